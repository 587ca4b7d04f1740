#pragma once

#include "editor/document/mixed_controls.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QPushButton;
class QSlider;

namespace puzzlewright {

class PresetRow;

/// A jigsaw's cut and how it is played. The three ways to give the size all show; the last one typed rules.
class JigsawPanel : public QWidget {
    Q_OBJECT

public:
    explicit JigsawPanel(Document& document);

    void showSelection();

private:
    void connectSize();
    void connectShapeAndPlay();
    void connectOffers();
    void chooseOutline(Outline outline);
    void showSize(const Selected<JigsawPuzzle>& jigsaws);

    Document& m_document;
    PresetRow* m_presets;
    QSlider* m_sizeSlider;
    CountBox* m_count;
    CountBox* m_columns;
    CountBox* m_rows;
    CountBox* m_pieceWidth;
    CountBox* m_pieceHeight;
    QComboBox* m_shape;
    QComboBox* m_outline;
    QComboBox* m_connector;
    QSlider* m_tabSize;
    QSlider* m_irregularity;
    QPushButton* m_recut;
    QPushButton* m_undoHandEdits;
    QPushButton* m_keepDetail;
    QPushButton* m_redraw;
    Choice* m_mode;
    QCheckBox* m_rotates;
    QFormLayout* m_form;
};

} // namespace puzzlewright
