#include "editor/window/pack_checks.h"

#include "editor/document/document.h"
#include "editor/levels/level_list.h"
#include "editor/levels/level_panel.h"
#include "editor/window/edit_page.h"
#include "editor/window/reports.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <algorithm>

namespace puzzlewright {

PackChecks::PackChecks(Document& document, EditPage& page)
    : QObject(&page)
    , m_document(document)
    , m_page(page)
    , m_check(makeAction(&page, "success", tr("&Check Pack"), {Qt::Key_F8}))
    , m_findDuplicates(makeAction(&page, {}, tr("&Find Duplicates")))
{
    connect(m_check, &QAction::triggered, this, &PackChecks::check);
    connect(m_findDuplicates, &QAction::triggered, this, &PackChecks::showDuplicates);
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

void PackChecks::showDuplicates()
{
    const auto findings =
        runWithProgress(&m_page, tr("Looking for duplicates…"),
                        [pack = m_document.pack()](const Monitor& monitor) { return findDuplicates(pack, monitor); });
    if (findings && findings->isEmpty()) {
        m_page.showPassingMessage(Tone::Good, tr("No level repeats another, even turned or mirrored."));
    } else if (findings) {
        const auto count = static_cast<int>(findings->size());
        ReportDialog dialog(tr("Duplicates"),
                            tr("%n level(s) repeat an earlier one, perhaps turned or mirrored.", nullptr, count),
                            &m_page);
        dialog.addFindings(*findings, m_document);
        dialog.offer(tr("Select Them"));
        if (dialog.exec() == QDialog::Accepted) {
            QList<int> rows;
            std::ranges::transform(*findings, std::back_inserter(rows), &Finding::row);
            m_document.setCurrentRow(rows.first());
            m_page.levelPanel().list().selectRows(rows);
            m_page.levelPanel().list().setFocus();
        }
    }
}

} // namespace puzzlewright
