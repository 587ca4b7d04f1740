#pragma once

#include "core/playtest/evidence.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QToolButton;

namespace puzzlewright {

class BoardView;
class Cut;
class PushMarks;

/// What testers did at one version of a level, and said of it. It marks the pushes that lost on that version's board.
class EvidenceView : public QWidget {
    Q_OBJECT

public:
    explicit EvidenceView(BoardView& board);

    /// `cut` is a picture's, if it is at hand.
    void setEvidence(const playtest::VersionEvidence& evidence, const QStringList& figures, const Cut* cut = nullptr);
    [[nodiscard]] const playtest::VersionEvidence& evidence() const { return m_evidence; }

signals:
    /// One of the plays, from just before that event.
    void watchRequested(int play, qsizetype event);

private:
    /// A list under its heading. Both are there only while it has entries.
    struct Section {
        QLabel* heading;
        QListWidget* list;

        void fill(const QStringList& entries, const QIcon& icon = {}) const;
    };

    [[nodiscard]] Section addSection(const QString& title, const std::function<void(int row)>& watch = {});
    void listPitfalls();
    void listLosses();
    void listPlays();
    void watchLoss(int pitfall, int loss);

    playtest::VersionEvidence m_evidence;
    QLabel* m_figures;
    Section m_reviews{};
    Section m_bypasses{};
    Section m_pitfalls{};
    Section m_losses{};
    Section m_pieces{};
    Section m_plays{};
    QToolButton* m_allPlays;
    PushMarks* m_marks;
    int m_pitfall = 0;
};

} // namespace puzzlewright
