#pragma once

#include <QStringList>

class QAction;
class QWidget;

/// Pictures that come without a word on what they are for. One that shows a Sokoban board is offered as that level, and
/// any other becomes a jigsaw.
namespace puzzlewright {

class Document;
struct HandedPicture;

void receivePicture(QWidget* parent, Document& document, const HandedPicture& picture);
/// The first decides for all: they are screenshots, which are offered in turn, or photos.
void receivePictures(QWidget* parent, Document& document, const QStringList& filesOrFolders);

/// Asks for a screenshot, and offers it even if no board is found in it.
[[nodiscard]] QAction* makeScreenshotAction(QWidget* parent, Document& document);

} // namespace puzzlewright
