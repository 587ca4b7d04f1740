#pragma once

#include "core/sokoban/board.h"

#include <QDialog>

class QButtonGroup;
class QSpinBox;

namespace puzzlewright {

/// Asks for the new size of some boards, and for the side or corner that stays in place.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    struct Extent {
        Rect bounds;
        Rect used;
    };
    struct NewSize {
        int width = 0;
        int height = 0;
        int anchor = 0; ///< Of three by three, in reading order.

        /// In the coordinates of a board with those bounds.
        [[nodiscard]] Rect frameFor(Rect bounds) const;
    };

    /// It starts at a size that holds every board.
    explicit ResizeDialog(const QList<Extent>& boards, QWidget* parent = nullptr);

    [[nodiscard]] NewSize newSize() const;

private:
    QSpinBox* m_width;
    QSpinBox* m_height;
    QButtonGroup* m_anchors;
};

} // namespace puzzlewright
