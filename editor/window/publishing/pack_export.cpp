#include "editor/window/publishing/pack_export.h"

#include "core/formats/formats.h"
#include "editor/document/document.h"
#include "editor/levels/level_list.h"
#include "editor/levels/level_panel.h"
#include "editor/window/edit_page.h"
#include "editor/window/publishing/snippet_dialog.h"
#include "editor/window/reports.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/icons.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QDir>
#include <QMenu>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr std::chrono::seconds timePerLevel{1};

} // namespace

PackExport::PackExport(Document& document, const DocumentFile& file, EditPage& page)
    : QObject(&page)
    , m_document(document)
    , m_file(file)
    , m_page(page)
    , m_menu(new QMenu(tr("&Export"), &page))
    , m_again(makeAction(&page, {}, tr("Export &Again"), {Qt::CTRL | Qt::Key_E}))
    , m_check(makeAction(&page, "success", tr("&Check Pack"), {Qt::Key_F8}))
    , m_findDuplicates(makeAction(&page, {}, tr("&Find Duplicates")))
{
    m_menu->setObjectName("export");
    m_menu->setIcon(themedIcon("export"));
    setLast({});
    connect(m_again, &QAction::triggered, this, &PackExport::exportAgain);
    connect(&file, &DocumentFile::pathChanged, this, [this] {
        if (m_last) { // The same pack, under a new name.
            m_last->rememberFor(m_file.path());
        } else {
            setLast(PastExport::of(m_file.path()));
        }
    });
    m_onlySelected = m_menu->addAction(tr("Only the Selected Levels"));
    m_onlySelected->setCheckable(true);
    m_menu->addAction(m_again);
    connect(&document, &Document::aboutToReset, this, [this] {
        m_onlySelected->setChecked(false);
        setLast({});
    });
    for (const bool takesWholePack : {true, false}) {
        m_menu->addSection(takesWholePack ? tr("Whole Pack") : tr("This Level"));
        for (const Format& format : formats()) {
            if ((format.writeFile || format.writeFolder) &&
                takesWholePack == ((format.holds & Format::ManyLevels) != 0)) {
                m_menu
                    ->addAction(tr("%1…").arg(format.title()), this,
                                [this, &format] { exportAs(format, rowsFor(format)); })
                    ->setData(format.name);
            }
        }
    }
    QAction* embedding = m_menu->addAction(tr("To Embed in Your Site…"), this, &PackExport::embed);
    connect(m_menu, &QMenu::aboutToShow, this, [this, embedding] {
        enableFormats();
        embedding->setEnabled(m_document.currentLevel() != nullptr);
    });
    connect(m_check, &QAction::triggered, this, &PackExport::check);
    connect(m_findDuplicates, &QAction::triggered, this, &PackExport::showDuplicates);
}

/// Empty for the whole pack.
QList<int> PackExport::rowsFor(const Format& format) const
{
    if ((format.holds & Format::ManyLevels) == 0 && m_document.currentLevel()) {
        return {m_document.currentRow()};
    }
    return m_onlySelected->isChecked() ? m_page.levelPanel().list().selectedRows() : QList<int>();
}

Pack PackExport::packOf(const QList<int>& rows) const
{
    Pack pack = m_document.pack();
    if (!rows.isEmpty()) {
        pack.levels.clear();
        for (const int row : rows) {
            pack.levels << m_document.pack().levels[row];
        }
    }
    return pack;
}

void PackExport::enableFormats()
{
    for (QAction* action : m_menu->actions()) {
        if (const Format* format = formatNamed(action->data().toString())) {
            action->setEnabled(std::ranges::any_of(packOf(rowsFor(*format)).levels,
                                                   [format](const Level& level) { return format->canHold(level); }));
        }
    }
}

void PackExport::embed()
{
    if (exportAs(*formatNamed("html"), {m_document.currentRow()})) {
        showEmbeddingSnippet(&m_page, m_last->path, m_document.currentLevel()->title);
    }
}

bool PackExport::exportAs(const Format& format, const QList<int>& rows)
{
    const Pack pack = packOf(rows);
    std::optional<OptionValues> settings = askExportSettings(&m_page, format, pack);
    if (!settings) {
        return false;
    }
    const WriteOptions options{*settings};
    // Cancelling the check only skips the rest of it: the designer still decides whether to export.
    QStringList remarks;
    QList<Finding> findings;
    if (!waitWithProgress(&m_page, tr("Checking the levels…"), [&](const Monitor& monitor) {
            remarks = losses(format, pack, options);
            findings = checkPack(pack, timePerLevel, monitor);
        })) {
        remarks << tr("The check was cut short, so some levels were not looked at.");
    }
    const bool isPart = pack.levels.size() != m_document.pack().levels.size();
    if (isPart) {
        // A duplicate's message would number its twin within the part.
        findings.removeIf([](const Finding& finding) { return finding.kind == Finding::Kind::Duplicate; });
        for (Finding& finding : findings) {
            finding.row = rows[finding.row];
        }
        if ((format.holds & Format::ManyLevels) != 0 && m_onlySelected->isChecked()) {
            remarks.prepend(tr("Only the %n selected level(s) will be exported.", nullptr, rows.size()));
        }
    }
    if (!remarks.isEmpty() || !findings.isEmpty()) {
        ReportDialog dialog(tr("Export"), tr("Before you export:"), &m_page);
        dialog.addRemarks(remarks);
        dialog.addFindings(findings, m_document);
        dialog.offer(tr("Export Anyway"));
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
    }
    const QString path =
        askPathToWrite(&m_page, tr("Export"), format, isPart ? pack.levels.first().title : m_file.baseName());
    PastExport job{.format = &format, .path = path, .settings = *settings, .acceptedLosses = remarks};
    for (const int row : rows) {
        job.levels << m_document.pack().levels[row].id;
    }
    if (path.isEmpty() || !write(job, pack)) {
        return false;
    }
    job.rememberFor(m_file.path());
    setLast(job);
    return true;
}

/// With no question, so that it can follow each edit. It warns only of new losses.
void PackExport::exportAgain()
{
    const PastExport job = *m_last;
    const QSet<QUuid> chosen(job.levels.begin(), job.levels.end());
    Pack pack = m_document.pack();
    pack.levels.removeIf([&chosen](const Level& level) { return !chosen.isEmpty() && !chosen.contains(level.id); });
    if (pack.levels.isEmpty()) {
        m_page.showPassingMessage(Tone::Warning, tr("The levels that were exported last are no longer in the pack."));
        return;
    }
    const auto remarks = runWithProgress(&m_page, tr("Checking the levels…"), [&](const Monitor&) {
        QStringList found = losses(*job.format, pack, job.options());
        found.removeIf([&job](const QString& loss) { return job.acceptedLosses.contains(loss); });
        return found;
    });
    if (remarks && write(job, pack) && !remarks->isEmpty()) {
        m_page.showPassingMessage(Tone::Warning, remarks->join(u' '));
    }
}

bool PackExport::write(const PastExport& job, const Pack& pack)
{
    const bool isWritten = writeWithProgress(&m_page, *job.format, pack, job.path, job.options());
    if (isWritten) {
        emit m_page.statusChanged(tr("Exported to %1").arg(QDir::toNativeSeparators(job.path)));
    }
    return isWritten;
}

void PackExport::setLast(std::optional<PastExport> last)
{
    m_last = std::move(last);
    m_again->setEnabled(m_last.has_value());
    m_again->setText(m_last ? tr("Export &Again to %1").arg(QFileInfo(m_last->path).fileName().replace(u'&', "&&"))
                            : tr("Export &Again"));
}

void PackExport::check()
{
    const auto findings =
        runWithProgress(&m_page, tr("Checking the levels…"), [pack = m_document.pack()](const Monitor& monitor) {
            return checkPack(pack, timePerLevel, monitor);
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

void PackExport::showDuplicates()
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
