#include "editor/picture/picture_import.h"

#include "core/formats/collection/collection.h"
#include "core/pack/level.h"
#include "core/pack/shaping_edits.h"
#include "editor/document/document.h"
#include "editor/picture/crop_geometry.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QImage>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>

namespace puzzlewright {
namespace {

struct PictureImport {
    Q_DECLARE_TR_FUNCTIONS(PictureImport)
};

QStringList namePatterns()
{
    QStringList patterns = Photo::readableSuffixes();
    return patterns.replaceInStrings(QRegularExpression("^"), "*.");
}

QStringList photosIn(const QString& path)
{
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    const QDir folder(path);
    QStringList names = folder.entryList(QDir::Files);
    names.removeIf([&folder](const QString& name) { return !holdsPhotos(folder.filePath(name)); });
    // English, because the C locale cannot put "2" before "10".
    QCollator order(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    order.setNumericMode(true);
    std::ranges::sort(names, order);
    for (QString& name : names) {
        name = folder.filePath(name);
    }
    return names;
}

QStringList askForPhotos(QWidget* parent, QFileDialog::FileMode mode)
{
    const QString key = QStringLiteral("folders/photos");
    QSettings settings;
    QFileDialog dialog(
        parent, PictureImport::tr("Choose a Photo"),
        settings.value(key, QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)).toString());
    dialog.setNameFilters(
        {PictureImport::tr("Pictures (%1)").arg(namePatterns().join(' ')), PictureImport::tr("All files (*)")});
    dialog.setFileMode(mode);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    settings.setValue(key, dialog.directory().absolutePath());
    return dialog.selectedFiles();
}

Level levelOf(PictureKind kind, const Photo& photo, const QString& title)
{
    const Picture picture{.photo = photo};
    return {.title = title,
            .puzzle = kind == PictureKind::Jigsaw ? Puzzle(JigsawPuzzle{picture}) : Puzzle(SwapPuzzle{picture})};
}

void addLevels(Document& document, PictureKind kind, const QList<Level>& levels)
{
    const int count = static_cast<int>(levels.size());
    document.addLevels(kind == PictureKind::Jigsaw ? PictureImport::tr("Add %n Jigsaw(s)", nullptr, count)
                                                   : PictureImport::tr("Add %n Swap Puzzle(s)", nullptr, count),
                       levels);
}

/// Empty if the user cancelled, or was told why it failed.
std::optional<Photo> openPhoto(QWidget* parent, const std::function<Result<Photo>()>& read)
{
    const auto photo =
        runWithProgress(parent, PictureImport::tr("Opening the picture…"), [&](const Monitor&) { return read(); });
    if (photo && !*photo) {
        showFailure(parent, PictureImport::tr("The picture could not be opened."), photo->error().text());
    }
    return photo && *photo ? std::optional(**photo) : std::nullopt;
}

/// False if that failed, or was cancelled.
bool studyPhoto(QWidget* parent, JigsawPuzzle& puzzle)
{
    if (!needsStudy(puzzle)) {
        return true;
    }
    const auto studied = runWithProgress(parent, PictureImport::tr("Studying the picture…"),
                                         [&puzzle](const Monitor&) { return withPhotoStudied(puzzle); });
    if (studied && *studied) {
        puzzle = **studied;
        return true;
    }
    if (studied) {
        showFailure(parent, PictureImport::tr("The cut stays as it is."), studied->error().text());
    }
    return false;
}

void usePhoto(QWidget* parent, Document& document, const std::optional<Photo>& photo)
{
    if (photo) {
        Puzzle puzzle = document.currentLevel()->puzzle;
        Picture& picture = *pictureOf(puzzle);
        auto* jigsaw = std::get_if<JigsawPuzzle>(&puzzle);
        const QSizeF realSize = jigsaw ? realSizeOf(*jigsaw) : QSizeF();
        const bool wasLost = std::exchange(picture.photo, *photo).isLost();
        if (!wasLost || !picture.frame().contains(picture.area())) { // The lost one, found again, is framed as it was.
            picture = {.photo = *photo, .backdrop = picture.backdrop, .captions = picture.captions};
        }
        if (jigsaw) {
            if (realSizeOf(*jigsaw) != realSize) {
                cropToRealSize(*jigsaw, realSize);
            }
            if (Shaping& shaping = jigsaw->shaping; shaping.outline == Outline::Transparency && !wasLost) {
                shaping.rings.clear();
                shaping.outline = photo->hasAlpha() ? shaping.outline : Outline::Rectangle;
            }
            if (!studyPhoto(parent, *jigsaw)) {
                return;
            }
        }
        document.changeCurrentPuzzle(PictureImport::tr("Replace Photo"), puzzle);
    }
}

} // namespace

// Beside a PNG, a JPEG is likely to be a worse copy of that.
HandedPicture::HandedPicture(const QMimeData& data)
    : file(data.data(data.hasFormat("image/png") ? "image/png" : "image/jpeg"))
    , pixels(file.isEmpty() ? data.imageData().value<QImage>() : QImage())
{
}

Result<Photo> HandedPicture::photo() const
{
    return file.isEmpty() ? Photo::fromImage(pixels) : Photo::fromBytes(file);
}

QString askForPhoto(QWidget* parent)
{
    return askForPhotos(parent, QFileDialog::ExistingFile).value(0);
}

void choosePictureLevels(QWidget* parent, Document& document, PictureKind kind)
{
    addPictureLevels(parent, document, kind, askForPhotos(parent, QFileDialog::ExistingFiles));
}

void addPictureLevels(QWidget* parent, Document& document, PictureKind kind, const QStringList& filesOrFolders)
{
    QList<Level> levels;
    QStringList failures;
    const bool isFinished =
        waitWithProgress(parent, PictureImport::tr("Opening pictures…"), [&](const Monitor& monitor) {
            QStringList paths;
            for (const QString& path : filesOrFolders) {
                paths += photosIn(path);
            }
            const int total = static_cast<int>(paths.size());
            for (int done = 0; done < total && monitor.proceed(done, total); ++done) {
                if (const Result<Photo> photo = Photo::fromFile(paths[done])) {
                    levels.append(levelOf(kind, *photo, QFileInfo(paths[done]).completeBaseName()));
                } else {
                    failures.append(photo.error().text());
                }
            }
        });
    if (isFinished && !levels.isEmpty()) {
        addLevels(document, kind, levels);
    }
    if (isFinished && !failures.isEmpty()) {
        constexpr int mostListed = 6;
        showFailure(parent,
                    PictureImport::tr("%n picture(s) could not be opened.", nullptr, static_cast<int>(failures.size())),
                    failures.mid(0, mostListed).join("\n\n"));
    }
}

void addPictureLevel(Document& document, PictureKind kind, const Photo& photo, const QString& title)
{
    addLevels(document, kind, {levelOf(kind, photo, title)});
}

void replacePhoto(QWidget* parent, Document& document, const QString& path)
{
    const QString chosen = path.isEmpty() ? askForPhoto(parent) : path;
    if (!chosen.isEmpty()) {
        usePhoto(parent, document, openPhoto(parent, [&] { return Photo::fromFile(chosen); }));
    }
}

void replacePhoto(QWidget* parent, Document& document, const HandedPicture& picture)
{
    usePhoto(parent, document, openPhoto(parent, [&picture] { return picture.photo(); }));
}

bool holdsPhotos(const QString& path)
{
    const QFileInfo place(path);
    if (place.isDir()) {
        return !QDir(path).exists("pack.json") && !seemsLevelFolder(path) &&
               !QDir(path).entryList(namePatterns(), QDir::Files).isEmpty();
    }
    QFile file(path);
    return Photo::readableSuffixes().contains(place.suffix().toLower()) ||
           (place.isFile() && file.open(QIODevice::ReadOnly) && Photo::isSignature(file.read(Photo::signatureSize)));
}

} // namespace puzzlewright
