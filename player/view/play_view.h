#pragma once

#include "core/pack/level.h"
#include "core/render/skin.h"

#include <QJsonObject>
#include <QWidget>

#include <chrono>

namespace puzzlewright {

struct PlayOptions {
    bool allowsHints = true;
    Skin skin = Skin::Warehouse;
};

struct PlayResult {
    std::chrono::milliseconds time{};
    int moves = 0;
    int pushes = 0;       ///< Sokoban only.
    std::string solution; ///< Sokoban only: LURD letters.
};

/// One game of one level, on its own copy, with its own controls and counters.
/// It leaves Esc to its host, except while there is something of its own to cancel.
class PlayView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The game so far; empty if there is nothing to resume.
    [[nodiscard]] virtual QJsonObject saveState() const = 0;
    /// Resumes a game. A state that does not fit the level is ignored.
    virtual void restoreState(const QJsonObject& state) = 0;
    /// The player's own fewest moves and pushes, for the views that show them.
    virtual void setRecord(int /*moves*/, int /*pushes*/) {}
    virtual void setSkin(Skin /*skin*/) {}

signals:
    /// The game moved on, was taken back or began anew. A winning move sends this before `won`.
    void stateChanged();
    void won(const puzzlewright::PlayResult& result);
};

/// Minutes, seconds and tenths.
[[nodiscard]] QString timeText(std::chrono::milliseconds time);

} // namespace puzzlewright
