#pragma once

#include "core/photo/photo.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace puzzlewright {

class Document;

/// Shows the pack's Sokoban tiles, and takes others from a picture.
class TileSetSection : public QWidget {
    Q_OBJECT

public:
    explicit TileSetSection(Document& document);

private:
    void refresh();
    void choose();
    void saveTemplate();
    void use(const Photo& tiles);

    Document& m_document;
    QLabel* m_strip;
    QPushButton* m_reset;
};

} // namespace puzzlewright
