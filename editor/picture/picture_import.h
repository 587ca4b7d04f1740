#pragma once

#include <QStringList>

class QImage;
class QMimeData;
class QWidget;

/// Making picture levels from photos. Each call is one undo step, shows progress and reports failures.
namespace puzzlewright {

class Document;

enum class PictureKind { Jigsaw, Swap };

/// Asks for photos and makes a level of each.
void choosePictureLevels(QWidget* parent, Document& document, PictureKind kind);
/// A level of each photo, and of each photo in a folder, in the order of their names.
void addPictureLevels(QWidget* parent, Document& document, PictureKind kind, const QStringList& filesOrFolders);
void addPictureLevel(QWidget* parent, Document& document, PictureKind kind, const QMimeData& image);

/// Gives the current level another photo and keeps its cut. With no path, it asks for one.
void replacePhoto(QWidget* parent, Document& document, const QString& path = {});
void replacePhoto(QWidget* parent, Document& document, const QImage& image);

/// Whether this is a photo, or a folder of photos that is no pack. It goes by names alone, so it is quick.
[[nodiscard]] bool holdsPhotos(const QString& path);

} // namespace puzzlewright
