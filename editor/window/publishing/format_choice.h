#pragma once

#include "core/formats/formats.h"

#include <QListWidget>

namespace puzzlewright {

/// Whether the format takes this level when it is used so.
[[nodiscard]] bool suits(const Format& format, const Format::Use& use, const Level& level);

/// The formats that serve one purpose for a pack, each with a line on whom it suits.
class FormatChoice : public QListWidget {
    Q_OBJECT

public:
    FormatChoice();

    /// Lists them, and chooses `wanted` if it is among them, or else the first.
    void offer(Purpose purpose, const Pack& pack, const Format* wanted);
    [[nodiscard]] const Format& format() const { return *m_offered.at(currentRow()).first; }
    [[nodiscard]] const Format::Use& use() const { return *m_offered.at(currentRow()).second; }

    /// Whether any format does.
    [[nodiscard]] static bool serves(Purpose purpose, const Pack& pack) { return !offeredFor(purpose, pack).isEmpty(); }

signals:
    void chosen();

private:
    using Offers = QList<std::pair<const Format*, const Format::Use*>>;

    [[nodiscard]] static Offers offeredFor(Purpose purpose, const Pack& pack);

    Offers m_offered;
};

} // namespace puzzlewright
