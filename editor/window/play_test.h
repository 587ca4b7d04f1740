#pragma once

#include "player/session/play_session.h"

#include <QHash>

namespace puzzlewright {

class Document;

/// Plays a copy of the document. A level's first win, or a better one, is stored in the draft as an undo step. An
/// unfinished game is taken up again for as long as the level is the same puzzle.
class PlayTest : public PlaySession {
    Q_OBJECT

public:
    explicit PlayTest(Document& document, QWidget* parent = nullptr);

    /// `proposal` takes the place of its puzzle.
    void playCurrentLevel(const std::optional<SokobanPuzzle>& proposal);
    void playFrom(Point cell);
    void watch(const std::string& lurd, const std::optional<SokobanPuzzle>& proposal, int from = 0);

signals:
    void statusChanged(const QString& text);

private:
    struct Unfinished {
        Attempt attempt;
        std::optional<Viewpoint> viewpoint;
    };

    void start(const std::optional<SokobanPuzzle>& proposal);
    /// False for a suggestion, and for a game begun away from the start.
    [[nodiscard]] bool isDraft(const Level& played) const;
    void recall(const Level& level, PlayOptions& options) const;
    void putAside();
    /// The draft of the level being played. Null unless it is a Sokoban level.
    [[nodiscard]] const SokobanPuzzle* draft() const;
    void prepareLevel();
    void takeWin();
    [[nodiscard]] bool mayEndRedo();
    void store(const Moves& solution);
    void takeBack(const Moves& solution);
    void keepPosition();

    Document& m_document;
    QAction* m_keep;
    QHash<QUuid, Unfinished> m_unfinished; ///< By the levels' ids.
    int m_storingStep = 0;                 ///< The undo stack's index after the last solution was stored.
};

} // namespace puzzlewright
