#pragma once

#include "core/solver/solver.h"
#include "player/ui/theme.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace puzzlewright {

class Analysis;
class EditCanvas;

/// The strip under the canvas that says whether the board can be solved. Its height never changes.
class VerdictBadge : public QWidget {
    Q_OBJECT

public:
    /// The first actions are offered while there is a solution, and the others in their place while it has a shortcut.
    VerdictBadge(Analysis& analysis, const EditCanvas& canvas, const QList<QAction*>& solutionActions,
                 const QList<QAction*>& bypassActions);

    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;

    void refresh();

signals:
    void spareBoxesWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void presentSolvable(const solver::Result& result);
    void present(Tone tone, const QString& headline, const QString& detail);

    Analysis& m_analysis;
    const EditCanvas& m_canvas;
    Tone m_tone = Tone::Neutral;
    QLabel* m_headline;
    QLabel* m_detail;
    QWidget* m_solutionButtons;
    QWidget* m_bypassButtons;
    QPushButton* m_allowSpares;
    QPushButton* m_searchHarder;
    QPushButton* m_stop;
    QTimer m_progressTimer;
};

} // namespace puzzlewright
