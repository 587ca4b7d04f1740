#include "editor/window/publishing/target_list.h"

#include "core/formats/publication.h"
#include "editor/document/document.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace puzzlewright {
namespace {

struct TargetState {
    int row = 0;
    Tone tone = Tone::Neutral;
    QString text;
    QString detail;
};

TargetState stateOf(const Pack& pack, int row, const QString& packPath)
{
    const Result<Publication> publication = Publication::of(pack.details.targets[row], pack, packPath);
    if (!publication) {
        return {row, Tone::Bad, TargetList::tr("Cannot be published"), publication.error().message};
    }
    const QString path = QDir::toNativeSeparators(publication->path());
    return publication->isStale() ? TargetState{row, Tone::Warning, TargetList::tr("Out of date"), path}
                                  : TargetState{row, Tone::Good, TargetList::tr("Up to date"), path};
}

} // namespace

TargetList::TargetList(Document& document, QString packPath)
    : m_document(document)
    , m_packPath(std::move(packPath))
    , m_list(sideList(tr("Targets")))
{
    m_list->setObjectName("targets");
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_list->setWordWrap(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    QAction* renaming = makeAction(m_list, "rename", tr("Rename Target…"), {Qt::Key_F2});
    QAction* removing = makeAction(m_list, "delete", tr("Remove Target"), {QKeySequence::Delete});
    auto* all = new QPushButton(tr("Publish All"));
    all->setAutoDefault(false);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(all, 1);
    for (QAction* action : {renaming, removing}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        buttons->addWidget(toolButton(action));
        connect(m_list, &QListWidget::itemSelectionChanged, action,
                [this, action] { action->setEnabled(!m_list->selectedItems().isEmpty()); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("Targets")));
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    connect(all, &QPushButton::clicked, this, &TargetList::publishAllRequested);
    connect(renaming, &QAction::triggered, this, &TargetList::rename);
    connect(removing, &QAction::triggered, this, &TargetList::remove);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* item = m_list->selectedItems().value(0)) {
            emit chosen(m_list->row(item));
        }
    });
    connect(&document, &Document::detailsChanged, this, &TargetList::refresh);
    refresh();
}

void TargetList::clearChoice()
{
    m_list->clearSelection();
}

void TargetList::refresh()
{
    const QList<Target>& targets = m_document.pack().details.targets;
    m_list->clearSelection();
    m_list->clear();
    for (const Target& target : targets) {
        new QListWidgetItem(toneIcon(Tone::Neutral, palette()), target.name.simplified() + u'\n', m_list);
    }
    if (targets.isEmpty()) {
        hide();
    }
    m_job.stream<TargetState>(
        [pack = m_document.pack(), packPath = m_packPath](const std::stop_token& stop, const auto& report) {
            for (int row = 0; row < pack.details.targets.size() && !stop.stop_requested(); ++row) {
                report(stateOf(pack, row, packPath));
            }
        },
        [this](const TargetState& state) {
            QListWidgetItem* item = m_list->item(state.row);
            item->setText(item->text() + state.text);
            item->setIcon(toneIcon(state.tone, palette()));
            item->setToolTip(plainToolTip(state.detail));
        },
        [] {});
}

void TargetList::rename()
{
    PackDetails details = m_document.pack().details;
    Target& target = details.targets[m_list->row(m_list->selectedItems().first())];
    const std::optional<QString> name = askName(this, tr("Rename Target"), target.name);
    const auto hasName = [&](const Target& other) {
        return &other != &target && other.name.compare(*name, Qt::CaseInsensitive) == 0;
    };
    if (name && std::ranges::any_of(std::as_const(details.targets), hasName)) {
        showFailure(this, tr("Another target has that name."), {});
    } else if (name) {
        target.name = *name;
        m_document.changeDetails(tr("Rename Target"), details);
    }
}

void TargetList::remove()
{
    PackDetails details = m_document.pack().details;
    details.targets.removeAt(m_list->row(m_list->selectedItems().first()));
    m_document.changeDetails(tr("Remove Target"), details);
}

} // namespace puzzlewright
