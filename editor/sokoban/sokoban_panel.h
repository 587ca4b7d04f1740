#pragma once

#include "editor/board/analysis.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace puzzlewright {

/// Beside the canvas: the board's size, its problems and its stored solutions.
class SokobanPanel : public QWidget {
    Q_OBJECT

public:
    explicit SokobanPanel(const Analysis& analysis, QWidget* parent = nullptr);

signals:
    void problemChosen(const std::vector<puzzlewright::Point>& cells);
    void watchRequested(int solution);
    void removeRequested(int solution);

private:
    void showProblems(const std::vector<Problem>& problems, const Board& board);
    void showSolutions(const QList<Solution>& solutions, const QList<Replay>& replays);

    std::vector<Problem> m_problems;
    QLabel* m_size;
    QListWidget* m_problemList;
    QListWidget* m_solutionList;
    QAction* m_watch;
    QAction* m_copy;
    QAction* m_remove;
};

} // namespace puzzlewright
