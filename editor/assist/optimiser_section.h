#pragma once

#include "core/assist/optimiser.h"
#include "core/pack/level.h"
#include "player/ui/background_job.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace puzzlewright {

class Analysis;
class Document;
class JobStatus;

/// Shortens one of the current level's stored solutions, and stores the result beside it. It builds on the solution
/// under the canvas where that is shorter, or where none is stored, so it never gives a worse one.
class OptimiserSection : public QWidget {
    Q_OBJECT

public:
    OptimiserSection(Document& document, const Analysis& analysis);

private:
    /// Empty unless the solver has one for this board.
    [[nodiscard]] Moves solversSolution() const;
    void showLevel();
    void enableStart();
    void start();
    void finish(assist::Shortened shortened, const Moves& before, solver::Goal goal);

    Document& m_document;
    const Analysis& m_analysis;
    QComboBox* m_solution;
    QComboBox* m_goal;
    QSpinBox* m_seconds;
    QPushButton* m_start;
    JobStatus* m_status;
    QUuid m_levelId;
    SokobanPuzzle m_puzzle;
    std::stop_source m_enough; ///< Ends the search but, unlike a cancel, keeps what it has found.
    BackgroundJob m_job;
};

} // namespace puzzlewright
