#include "editor/window/properties/properties_panel.h"

#include "editor/document/document.h"
#include "editor/window/properties/details_form.h"
#include "editor/window/properties/gift_dialog.h"
#include "editor/window/properties/help_section.h"
#include "editor/window/properties/level_details.h"
#include "editor/window/properties/look_dialog.h"
#include "editor/window/properties/tile_set_section.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

namespace puzzlewright {
namespace {

DetailsForm::Texts textsOf(const PackDetails& details)
{
    return {details.title, details.author, details.notes, details.designNotes};
}

PackDetails withTexts(PackDetails details, const DetailsForm::Texts& texts)
{
    details.title = texts.title;
    details.author = texts.author;
    details.notes = texts.notes;
    details.designNotes = texts.designNotes;
    return details;
}

QAction* makeGiftAction(Document& document, QWidget* owner)
{
    QAction* action = makeAction(owner, {}, {});
    const auto refresh = [&document, action] {
        const Level* level = document.currentLevel();
        action->setEnabled(level != nullptr);
        action->setText(level && level->traits().isCut ? PropertiesPanel::tr("Mystery, Message and Counts…")
                                                       : PropertiesPanel::tr("Message on Winning…"));
        const bool isWrapped = level && level->gift != Gift();
        action->setIcon(isWrapped ? toneIcon(Tone::Good, QGuiApplication::palette()) : QIcon());
        action->setToolTip({});
    };
    refresh();
    QObject::connect(&document, &Document::currentLevelChanged, action, refresh);
    QObject::connect(action, &QAction::triggered, owner, [&document, owner] {
        if (GiftDialog dialog(Selected<Level>{document}, owner); dialog.exec() == QDialog::Accepted) {
            document.changeSelected(dialog.edit());
        }
    });
    return action;
}

/// Scrolls only up and down: it is never narrower than its content, whatever the font and the language.
class Column : public QScrollArea {
public:
    explicit Column(QWidget* content)
    {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setWidget(content);
    }

    [[nodiscard]] QSize minimumSizeHint() const override
    {
        constexpr int narrowest = 270;
        const int needed = widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
        return {std::max(narrowest, needed), QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool viewportEvent(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

PropertiesPanel::PropertiesPanel(Document& document, QWidget* parent)
    : QTabWidget(parent)
    , m_document(document)
    , m_kindPanels(new QWidget)
    , m_kindDivider(divider())
    , m_editLook(makeAction(this, {}, tr("Logo, Colours and Messages…")))
    , m_editGift(makeGiftAction(document, this))
{
    setUsesScrollButtons(false);
    setDocumentMode(true);
    tabBar()->setExpanding(true);
    (new QVBoxLayout(m_kindPanels))->setContentsMargins({});
    addScrollingTab(createLevelTab(), tr("Level"));
    addScrollingTab(createPackTab(), tr("Pack"));
}

void PropertiesPanel::addKindPanel(QWidget* panel)
{
    m_kindPanels->layout()->addWidget(panel);
    panel->hide();
}

void PropertiesPanel::showKindPanel(QWidget* panel)
{
    for (QWidget* each : m_kindPanels->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        each->setVisible(each == panel);
    }
    for (QWidget* part : {m_kindPanels, m_kindDivider}) {
        part->setHidden(panel->layout()->isEmpty());
    }
}

int PropertiesPanel::addScrollingTab(QWidget* content, const QString& title)
{
    return addTab(new Column(content), title);
}

QWidget* PropertiesPanel::createLevelTab()
{
    auto* form = new LevelDetails(m_document);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setSpacing(10);
    layout->addWidget(form);
    layout->addWidget(divider());
    layout->addWidget(m_kindPanels);
    layout->addWidget(m_kindDivider);
    layout->addWidget(form->designersPart());
    layout->addStretch();
    return tab;
}

QWidget* PropertiesPanel::createPackTab()
{
    auto* form = new DetailsForm(false);
    form->setObjectName("packDetails");
    QWidget* look = textButton(m_editLook);
    connect(m_editLook, &QAction::triggered, this, [this] {
        PackDetails details = m_document.pack().details;
        if (LookDialog dialog(m_document.pack(), this);
            dialog.exec() == QDialog::Accepted && dialog.look() != details.look) {
            details.look = dialog.look();
            m_document.changeDetails(tr("Change the Look"), details);
        }
    });
    connect(form, &DetailsForm::edited, this, [this](const DetailsForm::Texts& texts, const QString& field) {
        m_document.changeDetails(tr("Edit Pack Details"), withTexts(m_document.pack().details, texts), field);
    });
    connect(&m_document, &Document::detailsChanged, this,
            [this, form] { form->setTexts(textsOf(m_document.pack().details)); });

    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setSpacing(10);
    layout->addWidget(form);
    layout->addWidget(look);
    layout->addWidget(divider());
    layout->addWidget(new HelpSection(m_document));
    layout->addWidget(divider());
    layout->addWidget(new TileSetSection(m_document));
    layout->addWidget(form->designersPart());
    layout->addStretch();
    return tab;
}

} // namespace puzzlewright
