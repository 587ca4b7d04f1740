#pragma once

#include "core/pack/picture_puzzle.h"

#include <QWidget>

class QCheckBox;
class QSlider;
class QSpinBox;

namespace puzzlewright {

class Choice;
class Document;

/// A swap puzzle's grid and how it is played.
class SwapPanel : public QWidget {
    Q_OBJECT

public:
    explicit SwapPanel(Document& document);

    void showPuzzle(const SwapPuzzle& puzzle);

private:
    Choice* m_difficulty;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QSlider* m_shuffle;
    QCheckBox* m_numbers;
};

} // namespace puzzlewright
