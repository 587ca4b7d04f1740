#include "editor/window/storage/document_file.h"

#include "core/formats/native/bundled_packs.h"
#include "core/formats/publication.h"
#include "core/party/party_playtest.h"
#include "core/report/credit.h"
#include "editor/document/document.h"
#include "editor/picture/picture_import.h"
#include "editor/playtests/pack_evidence.h"
#include "editor/scan/picture_intake.h"
#include "editor/window/edit_page.h"
#include "editor/window/reports.h"
#include "editor/window/storage/level_intake.h"
#include "editor/window/storage/merging.h"
#include "editor/window/storage/recent_files.h"
#include "player/ui/banner.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/progress.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace puzzlewright {
namespace {

bool isBundled(const QString& path)
{
    const QFileInfo file(path);
    const QFileInfo folder = file.isDir() ? file : QFileInfo(file.path());
    return std::ranges::any_of(bundledPackPaths(),
                               [&folder](const QString& bundled) { return QFileInfo(bundled) == folder; });
}

LevelReader readerOf(const QString& path)
{
    return [path](const ReadOptions& options) { return readPack(path, options); };
}

/// With their credit. A file that cannot be read is a warning.
OpenedPack joined(const std::vector<Result<OpenedPack>>& packs, const QString& author)
{
    OpenedPack all{.pack = {{.author = author}}};
    for (const Result<OpenedPack>& opened : packs) {
        if (opened) {
            all.pack.levels << creditedLevels(opened->pack, author);
            all.skippedLevels += opened->skippedLevels;
            all.symbols = all.symbols ? all.symbols : opened->symbols;
        }
        all.warnings << (opened ? opened->warnings : QList{opened.error()});
    }
    return all;
}

bool haveOneLegend(const std::vector<Result<OpenedPack>>& packs)
{
    return std::ranges::all_of(packs, [&first = packs.front()](const Result<OpenedPack>& opened) {
        return opened && opened->symbols && opened->symbols->legends == first->symbols->legends;
    });
}

} // namespace

void finishTyping()
{
    const QWidget* typedIn = QApplication::focusWidget();
    if (auto* view =
            typedIn && typedIn->parent() ? qobject_cast<QAbstractItemView*>(typedIn->parent()->parent()) : nullptr) {
        view->setFocus();
    }
}

DocumentFile::DocumentFile(Document& document, EditPage& page)
    : QObject(&page)
    , m_document(document)
    , m_page(page)
{
}

QString DocumentFile::displayName() const
{
    if (m_origin.format) {
        return QFileInfo(m_origin.path).fileName();
    }
    const QString title = m_document.pack().details.title.simplified();
    return title.isEmpty() ? tr("Untitled") : title;
}

QString DocumentFile::baseName() const
{
    return m_origin.format ? QFileInfo(m_origin.path).completeBaseName() : m_document.pack().details.title;
}

bool DocumentFile::isText() const
{
    return m_origin.format && (m_origin.format->holds & Format::DesignWork) == 0;
}

bool DocumentFile::mayDiscard()
{
    finishTyping();
    if (!m_document.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_page);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to “%1”?").arg(displayName()));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void DocumentFile::newPack()
{
    if (mayDiscard()) {
        m_document.reset({});
        setFile({}, nullptr);
    }
}

void DocumentFile::open(const QString& path, const ReadOptions& options)
{
    const LevelIntake intake(m_page, readerOf(path), options);
    const std::optional<OpenedPack> opened =
        mayDiscard() ? readWithProgress(&m_page, path, intake.firstOptions()) : std::nullopt;
    if (!opened) {
        return;
    }
    intake.settle(*opened, [this, path, isFirst = std::make_shared<bool>(true)](const OpenedPack& levels) {
        const bool mayTake = *isFirst || mayDiscard();
        *isFirst = false;
        if (mayTake) {
            take(path, levels);
        }
        return mayTake;
    });
    if (opened->hasUndecodedText && m_page.banner().isVisible()) {
        m_page.banner().offer(tr("Reopen with Encoding…"), [this] { reopenWithEncoding(); });
    }
}

void DocumentFile::take(const QString& path, const OpenedPack& opened)
{
    Pack pack = opened.pack;
    for (Target& target : pack.details.targets) {
        target.path = target.path.isEmpty() ? QString() : targetPathFor(placeOf(target, path), path);
    }
    m_document.reset(std::move(pack));
    const Format& format = *opened.format;
    const QFileInfo file(path);
    setFile(format.writeFolder && !file.isDir() ? file.absolutePath() : file.absoluteFilePath(),
            format.holds & Format::Everyday && !isBundled(path) ? &format : nullptr);
    if (!isBundled(path)) {
        RecentFiles::remember(m_origin.path);
        startDialogsBeside(m_origin.path);
    }
    for (const Error& warning :
         format.holds& Format::DesignWork ? QList<Error>() : opened.warnings) { // A pack keeps even what it cannot use.
        m_origin.lostInReading << warning.text();
    }
    m_page.focusEditor();
    showWarnings(m_page.banner(), opened.warnings);
}

void DocumentFile::reopenWithEncoding()
{
    if (const std::optional<QString> encoding = askEncoding(&m_page)) {
        open(QString(m_origin.path), {.encoding = *encoding});
    }
}

void DocumentFile::receive(const QStringList& paths)
{
    QStringList photos;
    QStringList packs;
    QStringList attempts;
    for (const QString& path : paths) {
        (party::holdsAttempts(path) ? attempts : holdsPhotos(path) ? photos : packs) << path;
    }
    if (packs.size() == 1 && photos.isEmpty()) {
        open(packs.first());
    } else if (packs.size() == 1) {
        addLevelsFrom(packs.first());
    } else if (!packs.isEmpty()) {
        addLevelsFromAll(packs);
    }
    if (!attempts.isEmpty()) {
        m_page.evidence().receive(&m_page, attempts);
    }
    if (!photos.isEmpty()) {
        receivePictures(&m_page, m_document, photos);
    }
}

void DocumentFile::addLevelsFrom(const QString& path)
{
    const LevelIntake intake(m_page, readerOf(path));
    if (const std::optional<OpenedPack> opened = readWithProgress(&m_page, path, intake.firstOptions())) {
        intake.settle(*opened, intake.adding(m_document, tr("Add Levels")));
    }
}

void DocumentFile::addLevelsFromAll(const QStringList& paths)
{
    const QString author = m_document.pack().details.author;
    const LevelIntake ofAll(m_page, [paths, author](const ReadOptions& options) {
        const OpenedPack all = joined(readPacks(paths, options), author);
        return all.pack.levels.isEmpty() ? failure(all.warnings.value(0)) : Result<OpenedPack>(all);
    });
    auto packs = runWithProgress(&m_page, tr("Opening the files…"), [&](const Monitor& monitor) {
        ReadOptions options = ofAll.firstOptions();
        options.monitor = monitor;
        return readPacks(paths, options);
    });
    if (!packs) {
        return;
    }
    if (haveOneLegend(*packs)) {
        ofAll.settle(joined(*packs, author), ofAll.adding(m_document, tr("Add Levels")));
        return;
    }
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (Result<OpenedPack>& opened = (*packs)[index]) {
            opened = LevelIntake(m_page, readerOf(paths[index])).settled(*opened).value_or(OpenedPack());
        }
    }
    const OpenedPack all = joined(*packs, author);
    if (!mergeLevels(m_document, m_page, tr("Add Levels"), all.pack, all.warnings)) {
        showWarnings(m_page.banner(), all.warnings);
    }
}

void DocumentFile::adopt(Pack pack, Origin origin)
{
    m_document.reset(std::move(pack));
    m_document.undoStack().resetClean();
    m_origin = std::move(origin);
    emit pathChanged();
}

bool DocumentFile::save()
{
    finishTyping();
    if (!m_origin.format) {
        return saveAs(*formatNamed("pack"));
    }
    const QStringList reasons = reasonsNotToOverwrite();
    if (!reasons.isEmpty()) {
        ReportDialog dialog(tr("Save"), tr("Saving over “%1” would lose something:").arg(displayName()), &m_page);
        dialog.addRemarks(reasons);
        dialog.offer(tr("Save as a New Pack…"));
        dialog.offerAlternative(tr("Overwrite"));
        if (const int answer = dialog.exec(); answer != ReportDialog::alternative) {
            return answer == QDialog::Accepted && saveAs(*formatNamed("pack"));
        }
    }
    return writeTo(m_origin.path, *m_origin.format);
}

bool DocumentFile::saveAs(const Format& format)
{
    const QString path = askPathToWrite(&m_page, tr("Save As"), format, baseName());
    return !path.isEmpty() && writeTo(path, format);
}

Origin::Stamp DocumentFile::stampOnDisk() const
{
    const QFileInfo file(m_origin.format && m_origin.format->writeFolder
                             ? QDir(m_origin.path).filePath(m_origin.format->folderIndex)
                             : m_origin.path);
    return {file.lastModified(), file.size()};
}

QStringList DocumentFile::reasonsNotToOverwrite()
{
    QStringList reasons = m_origin.lostInReading;
    if (QFileInfo::exists(m_origin.path) && stampOnDisk() != m_origin.stamp) {
        reasons.prepend(tr("Something else has changed the file since it was opened here."));
    }
    waitWithProgress(&m_page, tr("Checking the levels…"), [&](const Monitor&) {
        reasons << losses(*m_origin.format, m_document.pack(), {.keepsDrafts = true});
    });
    return reasons;
}

bool DocumentFile::writeTo(const QString& path, const Format& format)
{
    const int savedStep = m_document.undoStack().index();
    Pack pack = m_document.pack();
    const QDir folder = format.writeFolder ? QDir(path) : QFileInfo(path).dir();
    for (Target& target : pack.details.targets) { // A file has all of them relative to itself.
        target.path = QDir::isAbsolutePath(target.path) ? folder.relativeFilePath(target.path) : target.path;
    }
    if (!writeWithProgress(&m_page, format, pack, path, {.keepsDrafts = true})) {
        return false;
    }
    if (m_document.undoStack().index() == savedStep) {
        m_document.undoStack().setClean();
    }
    setFile(QString(path), &format);
    RecentFiles::remember(path);
    emit m_page.statusChanged(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

void DocumentFile::setFile(const QString& path, const Format* format)
{
    m_origin = {path, format};
    m_origin.stamp = stampOnDisk();
    emit pathChanged();
}

} // namespace puzzlewright
