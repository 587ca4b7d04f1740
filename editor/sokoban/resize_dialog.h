#pragma once

#include "core/sokoban/board.h"

#include <QDialog>

class QButtonGroup;
class QSpinBox;

namespace puzzlewright {

/// Asks for a board's new size, and for the side or corner that stays in place.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    explicit ResizeDialog(const Board& board, QWidget* parent = nullptr);

    /// In the present board's coordinates.
    [[nodiscard]] Rect frame() const;

private:
    Rect m_bounds;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QButtonGroup* m_anchors;
};

} // namespace puzzlewright
