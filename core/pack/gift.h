#pragma once

#include <QString>
#include <QUrl>

namespace puzzlewright {

/// What a level keeps back until it is won.
struct Gift {
    bool isMystery = false; ///< Ask `Level::isMystery`.
    QString message;
    QString link; ///< As it was typed.

    /// Empty unless the link is http, https or mailto. No other is published or opened.
    [[nodiscard]] QUrl url() const;
    [[nodiscard]] bool hasReward() const { return !message.trimmed().isEmpty() || !url().isEmpty(); }

    bool operator==(const Gift&) const = default;
};

} // namespace puzzlewright
