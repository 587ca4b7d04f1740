#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace puzzlewright {

/// A line of text about background work, with progress and a Stop button while it runs.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(QWidget* parent = nullptr);

    /// Without a `total`, the bar only shows that work goes on.
    void showRunning(const QString& text, int done = 0, int total = 0);
    /// An empty text hides the line.
    void showIdle(const QString& text = {});

    [[nodiscard]] QString text() const;

signals:
    void stopRequested();

private:
    QLabel* m_label;
    QProgressBar* m_bar;
    QToolButton* m_stop;
};

} // namespace puzzlewright
