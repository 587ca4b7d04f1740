#include "editor/scan/picture_intake.h"

#include "core/pack/level.h"
#include "editor/document/document.h"
#include "editor/picture/picture_import.h"
#include "editor/scan/scan_dialog.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QFileInfo>

namespace puzzlewright {
namespace {

struct StudiedPicture {
    Photo photo;
    scan::Screenshot screenshot;
    std::optional<scan::ScannedBoard> found;
};

/// Empty if the user cancelled, or was told why it failed.
std::optional<StudiedPicture> studyPicture(QWidget* parent, const std::function<Result<Photo>()>& read)
{
    const auto studied = runWithProgress(parent, ScanDialog::tr("Opening the picture…"), [&](const Monitor& monitor) {
        return read().and_then([&](const Photo& photo) {
            return scan::Screenshot::of(photo).map([&](const scan::Screenshot& screenshot) {
                return StudiedPicture{photo, screenshot, screenshot.findBoard(monitor.stop)};
            });
        });
    });
    if (studied && !*studied) {
        showFailure(parent, ScanDialog::tr("The picture could not be opened."), studied->error().text());
    }
    return studied && *studied ? std::optional(**studied) : std::nullopt;
}

std::optional<StudiedPicture> studyFile(QWidget* parent, const QString& path)
{
    return studyPicture(parent, [&path] { return Photo::fromFile(path); });
}

/// False if the user cancelled.
bool offerLevel(QWidget* parent, Document& document, const StudiedPicture& picture, const QString& title)
{
    ScanDialog dialog(picture.screenshot, picture.found, parent);
    const int answer = dialog.exec();
    if (answer == QDialog::Accepted) {
        document.addLevels(ScanDialog::tr("Add Level from Screenshot"),
                           {Level{.title = title, .puzzle = SokobanPuzzle{dialog.board()}}});
    } else if (answer == ScanDialog::jigsawInstead) {
        addPictureLevel(document, PictureKind::Jigsaw, picture.photo, title);
    }
    return answer != QDialog::Rejected;
}

} // namespace

void receivePicture(QWidget* parent, Document& document, const HandedPicture& picture)
{
    const QString title = ScanDialog::tr("Pasted picture");
    const auto studied = studyPicture(parent, [&picture] { return picture.photo(); });
    if (studied && studied->found) {
        offerLevel(parent, document, *studied, title);
    } else if (studied) {
        addPictureLevel(document, PictureKind::Jigsaw, studied->photo, title);
    }
}

void receivePictures(QWidget* parent, Document& document, const QStringList& filesOrFolders)
{
    if (std::ranges::any_of(filesOrFolders, [](const QString& path) { return QFileInfo(path).isDir(); })) {
        addPictureLevels(parent, document, PictureKind::Jigsaw, filesOrFolders);
        return;
    }
    bool areScreenshots = false;
    for (qsizetype index = 0; index < filesOrFolders.size(); ++index) {
        const QString title = QFileInfo(filesOrFolders[index]).completeBaseName();
        const auto studied = studyFile(parent, filesOrFolders[index]);
        areScreenshots |= studied && studied->found;
        if (!areScreenshots && studied && filesOrFolders.size() == 1) {
            addPictureLevel(document, PictureKind::Jigsaw, studied->photo, title);
        } else if (!areScreenshots) {
            addPictureLevels(parent, document, PictureKind::Jigsaw, filesOrFolders.mid(studied ? 0 : 1));
        }
        if (!areScreenshots || (studied && !offerLevel(parent, document, *studied, title))) {
            return;
        }
    }
}

QAction* makeScreenshotAction(QWidget* parent, Document& document)
{
    QAction* action = makeAction(parent, "photo", ScanDialog::tr("Level from a Screensh&ot…"));
    QObject::connect(action, &QAction::triggered, parent, [parent, &document] {
        const QString path = askForPhoto(parent);
        if (const auto studied = path.isEmpty() ? std::nullopt : studyFile(parent, path)) {
            offerLevel(parent, document, *studied, QFileInfo(path).completeBaseName());
        }
    });
    return action;
}

} // namespace puzzlewright
