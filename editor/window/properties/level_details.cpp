#include "editor/window/properties/level_details.h"

#include "editor/document/selected.h"

#include <QLayout>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>

#include <array>

namespace puzzlewright {
namespace {

struct SharedText {
    const char* field;
    QString DetailsForm::Texts::* inForm;
    QString Level::* inLevel;
};

constexpr std::array<SharedText, 3> sharedTexts{
    {{"author", &DetailsForm::Texts::author, &Level::author},
     {"notes", &DetailsForm::Texts::notes, &Level::notes},
     {"designNotes", &DetailsForm::Texts::designNotes, &Level::designNotes}}};

} // namespace

LevelDetails::LevelDetails(Document& document)
    : DetailsForm(true)
    , m_document(document)
    , m_otherTags(new QPushButton(tr("Tags That Only Some Have")))
{
    setObjectName("levelDetails");
    m_otherTags->setMenu(new QMenu(m_otherTags));
    designersPart()->layout()->addWidget(m_otherTags);
    connect(m_otherTags->menu(), &QMenu::aboutToShow, this, &LevelDetails::offerOtherTags);
    connect(this, &DetailsForm::edited, this, &LevelDetails::change);
    connect(&document, &Document::currentLevelChanged, this, &LevelDetails::refresh);
    refresh();
}

void LevelDetails::refresh()
{
    const Selected<Level> levels(m_document);
    Texts texts{.title = levels.setting(&Level::title).value, .tags = tagsOnAll(levels)};
    m_otherTags->setVisible(levels.any([&texts](const Level& level) { return level.tags.size() > texts.tags.size(); }));
    if (m_isTypingTags) {
        return;
    }
    m_ownTags.reset();
    QStringList mixed;
    for (const SharedText& shared : sharedTexts) {
        if (const Setting<QString> text = levels.setting(shared.inLevel); text.isMixed) {
            mixed << shared.field;
        } else {
            texts.*shared.inForm = text.value;
        }
    }
    setEnabled(!levels.parts().isEmpty());
    setTexts(texts);
    setSeveral(levels.parts().size() > 1, mixed);
}

void LevelDetails::change(const Texts& texts, const QString& field)
{
    if (field == "tags") {
        setSharedTags(texts.tags);
        return;
    }
    const auto shared =
        std::ranges::find_if(sharedTexts, [&field](const SharedText& each) { return field == each.field; });
    const SharedText typed = shared == sharedTexts.end() ? SharedText{"title", &Texts::title, &Level::title} : *shared;
    LevelEdit edit = editOf<Level>(tr("Edit Level Details"),
                                   [typed, text = texts.*typed.inForm](Level& level) { level.*typed.inLevel = text; });
    edit.mergeKey = field;
    m_document.changeSelected(edit);
}

void LevelDetails::setSharedTags(const QStringList& tags)
{
    if (!m_ownTags) {
        const Selected<Level> levels(m_document);
        const QStringList shared = tagsOnAll(levels);
        m_ownTags.emplace();
        for (const Level* level : levels.parts()) {
            QStringList& own = (*m_ownTags)[level->id] = level->tags;
            own.removeIf([&shared](const QString& tag) { return shared.contains(tag); });
        }
    }
    const QScopedValueRollback typing(m_isTypingTags, true);
    m_document.changeSelected(editOf<Level>(
        tr("Edit Tags"),
        [tags, own = *m_ownTags](Level& level) {
            level.tags = own.value(level.id) + tags;
            level.tags.removeDuplicates();
        },
        true));
}

QMap<QString, int> LevelDetails::tagCounts() const
{
    QMap<QString, int> counts;
    for (const int row : m_document.selectedRows()) {
        for (const QString& tag : m_document.pack().levels.at(row).tags) {
            ++counts[tag];
        }
    }
    return counts;
}

void LevelDetails::offerOtherTags()
{
    QMenu* menu = m_otherTags->menu();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const QMap<QString, int> counts = tagCounts();
    const qsizetype total = m_document.selectedRows().size();
    for (auto each = counts.begin(); each != counts.end(); ++each) {
        if (each.value() >= total) {
            continue;
        }
        const QString& tag = each.key();
        const QString share = tr("%L1 of %L2").arg(each.value()).arg(total);
        QMenu* choices = menu->addMenu(tr("%1 (%2)").arg(QString(tag).replace('&', "&&"), share));
        choices->addAction(tr("&Add to All"), this, [this, tag] {
            m_document.changeSelected(editOf<Level>(tr("Edit Tags"), [&tag](Level& level) {
                level.tags << tag;
                level.tags.removeDuplicates();
            }));
        });
        choices->addAction(tr("&Remove from All"), this, [this, tag] {
            m_document.changeSelected(
                editOf<Level>(tr("Edit Tags"), [&tag](Level& level) { level.tags.removeAll(tag); }));
        });
    }
}

} // namespace puzzlewright
