#pragma once

#include "core/assist/optimiser.h"
#include "core/pack/level.h"
#include "player/ui/background_job.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace puzzlewright {

class Document;
class JobStatus;

/// Shortens one of the current level's stored solutions, and stores the result beside it.
class OptimiserSection : public QWidget {
    Q_OBJECT

public:
    explicit OptimiserSection(Document& document);

private:
    void showLevel();
    void start();
    void finish(const assist::Shortened& shortened, const Moves& before, solver::Goal goal);

    Document& m_document;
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
