#include "core/formats/pictures/photo_file.h"

#include "core/formats/common/source.h"

#include <QFileInfo>

namespace puzzlewright {

bool isPhotoFile(const Source& source)
{
    return Photo::readableSuffixes().contains(QFileInfo(source.path).suffix().toLower()) ||
           Photo::isSignature(source.bytes.left(Photo::signatureSize));
}

Result<OpenedPack> readPhotoFile(const Source& source)
{
    return Photo::fromFile(source.path).map([&](const Photo& photo) {
        const QString title = QFileInfo(source.path).completeBaseName();
        // The same photo is the same level each time, so a game of it resumes.
        const Level level{.id = QUuid::createUuidV5({}, photo.id()), .title = title, .puzzle = JigsawPuzzle{{photo}}};
        return OpenedPack{.pack = {.details = {.title = title}, .levels = {level}}};
    });
}

} // namespace puzzlewright
