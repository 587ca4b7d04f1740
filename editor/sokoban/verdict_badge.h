#pragma once

#include "player/ui/theme.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace puzzlewright {

class Analysis;

/// The strip under the canvas that says whether the board can be solved. Its height never changes.
class VerdictBadge : public QWidget {
    Q_OBJECT

public:
    /// The actions are offered while there is a solution.
    VerdictBadge(Analysis& analysis, const QList<QAction*>& solutionActions, QWidget* parent = nullptr);

    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void present(Tone tone, const QString& headline, const QString& detail);

    Analysis& m_analysis;
    Tone m_tone = Tone::Neutral;
    QLabel* m_headline;
    QLabel* m_detail;
    QWidget* m_solutionButtons;
    QPushButton* m_searchHarder;
    QPushButton* m_stop;
    QTimer m_progressTimer;
};

} // namespace puzzlewright
