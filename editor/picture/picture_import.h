#pragma once

#include "core/photo/photo.h"

#include <QImage>
#include <QStringList>

class QMimeData;
class QWidget;

/// Making picture levels from photos. Each call is one undo step, shows progress and reports failures.
namespace puzzlewright {

class Document;

enum class PictureKind { Jigsaw, Swap };

/// A picture from the clipboard or a drag, taken while that lasts. Decoding it is left for later.
struct HandedPicture {
    explicit HandedPicture(const QMimeData& data);

    [[nodiscard]] Result<Photo> photo() const;

    QByteArray file;
    QImage pixels; ///< If it came as no file that we know.
};

/// Empty if the user cancelled.
[[nodiscard]] QString askForPhoto(QWidget* parent);
/// Asks for photos and makes a level of each.
void choosePictureLevels(QWidget* parent, Document& document, PictureKind kind);
/// A level of each photo, and of each photo in a folder, in the order of their names.
void addPictureLevels(QWidget* parent, Document& document, PictureKind kind, const QStringList& filesOrFolders);
void addPictureLevel(Document& document, PictureKind kind, const Photo& photo, const QString& title);

/// Gives the current level another photo and keeps its cut. With no path, it asks for one.
void replacePhoto(QWidget* parent, Document& document, const QString& path = {});
void replacePhoto(QWidget* parent, Document& document, const HandedPicture& picture);

/// Whether this is a photo, or a folder of photos that is no pack.
[[nodiscard]] bool holdsPhotos(const QString& path);

} // namespace puzzlewright
