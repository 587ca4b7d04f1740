#include "editor/window/publishing/publisher.h"

#include "core/formats/gate.h"
#include "editor/document/document.h"
#include "editor/levels/level_list.h"
#include "editor/levels/level_panel.h"
#include "editor/window/edit_page.h"
#include "editor/window/publishing/publish_dialog.h"
#include "editor/window/reports.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/banner.h"
#include "player/ui/progress.h"
#include "player/ui/questions.h"
#include "player/ui/widgets.h"

#include <QApplication>
#include <QDesktopServices>
#include <QKeyEvent>
#include <QSet>
#include <QUrl>

#include <algorithm>

namespace puzzlewright {
namespace {

QString freeTargetName(const QString& wanted, const QList<Target>& targets)
{
    QString name = wanted;
    const auto hasName = [&name](const Target& other) { return other.name.compare(name, Qt::CaseInsensitive) == 0; };
    for (int number = 2; std::ranges::any_of(targets, hasName); ++number) {
        name = wanted + u' ' + QString::number(number);
    }
    return name;
}

/// Why the user must be asked first. Empty if there is no need.
QString doubtAbout(const Publication& publication)
{
    if (publication.replacesOtherWork()) {
        return Publisher::tr("It would replace something that was not published from this computer.");
    }
    return publication.needsPermission() ? Publisher::tr("It is outside the pack's folder, or an unusual file.")
                                         : QString();
}

} // namespace

Publisher::Publisher(Document& document, const DocumentFile& file, EditPage& page)
    : QObject(&page)
    , m_document(document)
    , m_file(file)
    , m_page(page)
    , m_publish(makeAction(&page, "export", tr("&Publish…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}))
    , m_publishAll(makeAction(&page, {}, tr("Publish All Tar&gets"), {Qt::CTRL | Qt::Key_E}))
{
    connect(m_publish, &QAction::triggered, this, &Publisher::openDialog);
    connect(m_publishAll, &QAction::triggered, this,
            [this] { m_document.pack().details.targets.isEmpty() ? openDialog() : publishAll(&m_page); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (focused && focused->window() == m_page.window()) {
            focused->installEventFilter(this);
        }
    });
    connect(&document, &Document::aboutToReset, this, [this] { m_passed.clear(); });
    connect(&document, &Document::rearranged, this, [this] {
        for (QAction* action : {m_publish, m_publishAll}) {
            action->setEnabled(m_document.currentLevel() != nullptr);
        }
    });
}

/// On Linux a text field would take Ctrl+E for "end of line", and nothing would be published.
bool Publisher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::ShortcutOverride &&
           m_publishAll->shortcut() == QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination());
}

void Publisher::openDialog()
{
    finishTyping();
    const QList<int> selected = m_page.levelPanel().list().selectedRows();
    PublishDialog dialog(m_document, m_file, selected.isEmpty() ? QList{m_document.currentRow()} : selected, &m_page);
    connect(&dialog, &PublishDialog::publishRequested, this, [&] { publishChoice(dialog); });
    connect(&dialog, &PublishDialog::publishAllRequested, this, [&] {
        dialog.accept();
        publishAll(&m_page);
    });
    dialog.exec();
}

void Publisher::publishChoice(PublishDialog& dialog)
{
    Target target = dialog.target();
    const QFileInfo place(placeOf(target, m_file.path()));
    const QList<Target>& saved = m_document.pack().details.targets;
    const auto there = std::ranges::find_if(
        saved, [&](const Target& other) { return placeOf(other, m_file.path()) == place.filePath(); });
    if (there != saved.end()) {
        target.id = there->id;
        target.name = there->name;
    }
    target.id = target.id.isNull() ? QUuid::createUuid() : target.id;
    const Result<Publication> publication = Publication::of(target, m_document.pack(), m_file.path());
    if (!publication) {
        showFailure(&dialog, tr("It could not be published."), publication.error().text());
        return;
    }
    const bool isOurs = there != saved.end() && there->format == target.format && doubtAbout(*publication).isEmpty();
    const bool isEmpty = !place.exists() || (place.isDir() && QDir(place.filePath()).isEmpty());
    const QString question = place.isDir() ? tr("The folder “%1” is not empty. Replace its files of the same names?")
                                           : tr("“%1” exists already. Replace it?");
    if (!isOurs && !isEmpty &&
        !isConfirmed(&dialog, question.arg(QDir::toNativeSeparators(place.filePath())), tr("Replace"))) {
        return;
    }
    Outcome outcome;
    const std::optional<Pack> pack = checked(&dialog, {target}, outcome);
    if (!pack) {
        dialog.reject(); // The level to mend is behind it.
        return;
    }
    publication->permit(); // The user has the path before their eyes.
    write(&dialog, *pack, {target}, outcome);
    if (!outcome.failures.isEmpty()) {
        showFailure(&dialog, tr("It could not be published."), outcome.failures.first());
    } else if (!outcome.written.isEmpty()) {
        dialog.rememberChoices();
        dialog.accept();
        if (dialog.isToBeKept()) {
            keep(target);
        }
        announce(outcome);
    }
}

void Publisher::publishAll(QWidget* parent)
{
    finishTyping();
    const QList<Target> targets = m_document.pack().details.targets;
    Outcome outcome;
    if (const std::optional<Pack> pack = checked(parent, targets, outcome);
        pack && askForPermissions(parent, targets)) {
        write(parent, *pack, targets, outcome);
        announce(outcome);
    }
}

std::optional<Pack> Publisher::checked(QWidget* parent, const QList<Target>& targets, Outcome& outcome)
{
    Pack pack = m_document.pack();
    Pack unchecked = pack;
    QList<Finding> findings;
    // Cancelling only skips the rest of the check: the designer still decides whether to publish.
    const bool isWhole = waitWithProgress(parent, tr("Checking the levels…"), [&](const Monitor& monitor) {
        QSet<QUuid> due;
        for (const Target& target : targets) {
            const Result<Publication> publication = Publication::of(target, pack, m_file.path());
            for (const Level& level :
                 publication ? chosenPart(publication->format(), publication->pack(), {}).levels : QList<Level>()) {
                due.insert(level.id);
            }
        }
        unchecked.levels.removeIf(
            [&](const Level& level) { return !due.contains(level.id) || m_passed.value(level.id) == level.puzzle; });
        findings = checkPack(unchecked, checkTimePerLevel, monitor);
    });
    const auto undecided = static_cast<int>(std::ranges::count(findings, Finding::Kind::Unknown, &Finding::kind));
    if (isWhole && undecided > 0) {
        outcome.remarks << tr("The check left %n question(s) undecided. Check Pack names them.", nullptr, undecided);
    }
    findings.removeIf([](const Finding& finding) { return !finding.isProblem(); });
    QSet<QUuid> faulty;
    for (Finding& finding : findings) {
        faulty.insert(unchecked.levels[finding.row].id);
        finding.row = m_document.rowOf(unchecked.levels[finding.row].id);
    }
    int answer = QDialog::Accepted;
    if (!isWhole || !findings.isEmpty()) {
        ReportDialog dialog(tr("Publish"),
                            faulty.isEmpty()
                                ? tr("The check was cut short, so some levels were not looked at.")
                                : tr("%n level(s) would let players down:", nullptr, static_cast<int>(faulty.size())),
                            parent);
        dialog.addFindings(findings, m_document);
        dialog.offer(tr("Publish Anyway"));
        if (!faulty.isEmpty()) {
            dialog.offerAlternative(tr("Leave Them Out This Time"));
        }
        answer = dialog.exec();
    }
    if (answer == QDialog::Rejected) {
        return std::nullopt;
    }
    const auto isLeftOut = [&](const Level& level) {
        return answer == ReportDialog::alternative && faulty.contains(level.id);
    };
    for (const Level& level : std::as_const(unchecked.levels)) {
        if (!isLeftOut(level)) {
            m_passed.insert(level.id, level.puzzle);
        }
    }
    pack.levels.removeIf(isLeftOut);
    return pack;
}

bool Publisher::askForPermissions(QWidget* parent, const QList<Target>& targets) const
{
    QList<Publication> waiting;
    QStringList paths;
    for (const Target& target : targets) {
        if (const auto publication = Publication::of(target, m_document.pack(), m_file.path());
            publication && !doubtAbout(*publication).isEmpty()) {
            waiting << *publication;
            paths << QDir::toNativeSeparators(publication->path()) + u'\n' + doubtAbout(*publication);
        }
    }
    if (waiting.isEmpty()) {
        return true;
    }
    ReportDialog dialog(tr("Publish"), tr("The pack wants to write to these places. Allow it only if you meant it to."),
                        parent);
    dialog.addRemarks(paths);
    dialog.offer(tr("Skip Them"));
    dialog.offerAlternative(tr("Allow"));
    const int answer = dialog.exec();
    if (answer == ReportDialog::alternative) {
        std::ranges::for_each(waiting.mid(0, ReportDialog::mostEntries), &Publication::permit);
    }
    return answer != QDialog::Rejected;
}

void Publisher::write(QWidget* parent, const Pack& pack, const QList<Target>& targets, Outcome& outcome) const
{
    waitWithProgress(parent, tr("Publishing…"), [&](const Monitor& monitor) {
        for (const Target& target : targets) {
            const auto writeOne = [&](const Publication& publication) -> Result<void> {
                if (!doubtAbout(publication).isEmpty()) {
                    return failure(Error{tr("You have not allowed its path.")});
                }
                return publication.write(monitor).map([&] {
                    outcome.written << publication.path();
                    for (const QString& loss : lostLevels(publication.format(), publication.pack(), {})) {
                        outcome.remarks << tr("%1: %2").arg(QFileInfo(publication.path()).fileName(), loss);
                    }
                });
            };
            const Result<void> written = Publication::of(target, pack, m_file.path()).and_then(writeOne);
            if (!written && monitor.stop.stop_requested()) {
                return;
            }
            if (!written) {
                outcome.failures << (target.name.isEmpty()
                                         ? written.error().text()
                                         : tr("%1: %2").arg(target.name.simplified(), written.error().text()));
            }
        }
    });
}

void Publisher::keep(Target target)
{
    PackDetails details = m_document.pack().details;
    const auto same = std::ranges::find_if(
        details.targets, [&](const Target& other) { return !target.name.isEmpty() && other.name == target.name; });
    if (same != details.targets.end()) {
        *same = target;
    } else {
        target.name = freeTargetName(QFileInfo(placeOf(target, m_file.path())).fileName(), details.targets);
        details.targets << target;
    }
    m_document.changeDetails(tr("Keep Target"), details);
}

void Publisher::announce(const Outcome& outcome)
{
    const auto count = static_cast<int>(outcome.written.size());
    if (count > 0) {
        const QFileInfo first(outcome.written.first());
        const QString news =
            count == 1 ? tr("Published %1.").arg(first.fileName()) : tr("Published %n target(s).", nullptr, count);
        m_page.showPassingMessage(outcome.failures.isEmpty() ? Tone::Good : Tone::Warning, news);
        m_page.banner().offer(tr("Open Folder"),
                              [first] { QDesktopServices::openUrl(QUrl::fromLocalFile(first.path())); });
    }
    if (count > 0 && !outcome.remarks.isEmpty()) {
        m_page.banner().offer(
            tr("%n Remark(s)", nullptr, static_cast<int>(outcome.remarks.size())), [this, remarks = outcome.remarks] {
                ReportDialog dialog(tr("Publish"), tr("It was published, with these remarks:"), &m_page);
                dialog.addRemarks(remarks);
                dialog.exec();
            });
    }
    if (const auto failed = static_cast<int>(outcome.failures.size())) {
        ReportDialog dialog(tr("Publish"),
                            tr("%n target(s) could not be published. Any old file is as it was.", nullptr, failed),
                            &m_page);
        dialog.addRemarks(outcome.failures, Tone::Bad);
        dialog.exec();
    }
}

} // namespace puzzlewright
