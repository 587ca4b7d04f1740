#pragma once

#include "core/scan/screenshot.h"
#include "player/ui/background_job.h"

#include <QDialog>

class QAction;
class QButtonGroup;
class QLabel;
class QPushButton;
class QSpinBox;

namespace puzzlewright {

class ScanView;

/// Shows the level that was read in a screenshot, to be corrected before it is added.
class ScanDialog : public QDialog {
    Q_OBJECT

public:
    /// A result beside `Accepted` and `Rejected`.
    static constexpr int jigsawInstead = 2;

    /// With nothing found, it says so, and offers a grid to lay by hand.
    ScanDialog(scan::Screenshot screenshot, const std::optional<scan::ScannedBoard>& found, QWidget* parent);

    [[nodiscard]] Board board() const { return m_history.back().level(); }

private:
    [[nodiscard]] QWidget* createMeanings();
    [[nodiscard]] QWidget* createSide();
    void correct(Point cell, bool isAlone);
    void read(const scan::Lattice& lattice, scan::Snapping snapping);
    void recount();
    void take(scan::ScannedBoard scanned);
    void undo();
    void refresh();

    scan::Screenshot m_screenshot;
    std::vector<scan::ScannedBoard> m_history; ///< The present one last.
    ScanView* m_view;
    QButtonGroup* m_meanings;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QLabel* m_preview;
    QLabel* m_verdict;
    QAction* m_undo;
    QPushButton* m_add;
    BackgroundJob m_reading;
    BackgroundJob m_drawing;
    BackgroundJob m_judging;
};

} // namespace puzzlewright
