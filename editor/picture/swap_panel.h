#pragma once

#include "editor/document/mixed_controls.h"

#include <QWidget>

class QCheckBox;
class QSlider;

namespace puzzlewright {

class PresetRow;

/// A swap puzzle's grid and how it is played.
class SwapPanel : public QWidget {
    Q_OBJECT

public:
    explicit SwapPanel(Document& document);

    void showSelection();

private:
    Document& m_document;
    PresetRow* m_presets;
    CountBox* m_columns;
    CountBox* m_rows;
    QSlider* m_shuffle;
    QCheckBox* m_numbers;
};

} // namespace puzzlewright
