#include "editor/window/pack_checks.h"

#include "core/report/pooling.h"
#include "editor/document/document.h"
#include "editor/levels/level_panel.h"
#include "editor/window/duplicates_dialog.h"
#include "editor/window/edit_page.h"
#include "editor/window/reports.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <algorithm>

namespace puzzlewright {
namespace {

void removeDuplicates(Document& document, EditPage& page, const QList<DuplicateSet>& sets)
{
    std::map<int, Level> enriched;
    QList<int> rows;
    const auto pool = [&, &pack = document.pack()](const Monitor& monitor) {
        for (int index = 0; index < sets.size() && monitor.proceed(index, static_cast<int>(sets.size())); ++index) {
            const DuplicateSet& set = sets[index];
            if (Level level = pooled(pack, set).level; level != pack.levels[set.survivor]) {
                enriched.emplace(set.survivor, std::move(level));
            }
            std::ranges::remove_copy(set.rows, std::back_inserter(rows), set.survivor);
        }
    };
    if (!waitWithProgress(&page, PackChecks::tr("Removing duplicates…"), pool)) {
        return;
    }
    const auto removedCount = static_cast<int>(rows.size());
    const auto enrichedCount = static_cast<int>(enriched.size());
    const QUuid firstSurvivor = document.pack().levels[sets.first().survivor].id;
    const QString text = PackChecks::tr("Remove %Ln Duplicate(s)", nullptr, removedCount);
    document.undoStack().beginMacro(text);
    document.changeLevels(text, std::move(enriched));
    document.removeLevels(text, rows);
    document.undoStack().endMacro();
    document.setCurrentRow(document.rowOf(firstSurvivor));

    QString news = PackChecks::tr("Removed %Ln duplicate(s).", nullptr, removedCount);
    if (enrichedCount > 0) {
        news += u' ' + PackChecks::tr("Their work went to the %Ln level(s) that lacked it.", nullptr, enrichedCount);
    }
    page.showPassingMessage(Tone::Good, news);
}

} // namespace

PackChecks::PackChecks(Document& document, EditPage& page)
    : QObject(&page)
    , m_document(document)
    , m_page(page)
    , m_check(makeAction(&page, "success", tr("&Check Pack"), {Qt::Key_F8}))
    , m_findDuplicates(makeAction(&page, {}, tr("&Find Duplicates")))
{
    connect(m_check, &QAction::triggered, this, &PackChecks::check);
    connect(m_findDuplicates, &QAction::triggered, this, [this] { reviewDuplicates(m_document, m_page); });
}

void PackChecks::check()
{
    const auto findings =
        runWithProgress(&m_page, tr("Checking the levels…"), [pack = m_document.pack()](const Monitor& monitor) {
            return checkPack(pack, checkTimePerLevel, monitor);
        });
    if (findings && findings->isEmpty()) {
        m_page.showPassingMessage(Tone::Good,
                                  tr("Every level can be solved and keeps its intent, and none repeats another."));
    } else if (findings) {
        ReportDialog dialog(tr("Check Pack"),
                            tr("The check found %n problem(s).", nullptr, static_cast<int>(findings->size())), &m_page);
        dialog.addFindings(*findings, m_document);
        dialog.exec();
    }
}

void reviewDuplicates(Document& document, EditPage& page, const QSet<QUuid>& ids)
{
    const Pack& pack = document.pack();
    const Arrivals& arrivals = page.levelPanel().arrivals();
    auto sets = runWithProgress(&page, PackChecks::tr("Looking for duplicates…"),
                                [&](const Monitor& monitor) { return duplicateSets(pack, arrivals, monitor); });
    if (!sets) {
        return;
    }
    const auto isMeant = [&](int row) { return ids.isEmpty() || ids.contains(pack.levels[row].id); };
    sets->removeIf([&](const DuplicateSet& set) { return std::ranges::none_of(set.rows, isMeant); });
    if (sets->isEmpty()) {
        page.showPassingMessage(Tone::Good, PackChecks::tr("No level repeats another, even turned or mirrored."));
    } else if (DuplicatesDialog dialog(pack, arrivals, *sets, &page); dialog.exec() == QDialog::Accepted) {
        removeDuplicates(document, page, dialog.chosenSets());
    }
}

} // namespace puzzlewright
