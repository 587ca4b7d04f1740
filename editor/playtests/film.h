#pragma once

#include "core/pack/level.h"
#include "core/play/playthrough.h"
#include "core/render/tile_atlas.h"

namespace puzzlewright {

/// Pictures of a game that nobody plays here. They take time, so one thread other than the GUI's makes them.
class Film {
public:
    Film(Level level, Photo tiles);

    /// After so many of the attempt's events.
    [[nodiscard]] QImage replayed(const Attempt& attempt, qsizetype events, QSize bounds);
    /// As the last replayed picture has it. Null before the first.
    [[nodiscard]] const Playthrough* playthrough() const { return m_play ? &*m_play : nullptr; }

private:
    /// Draws in the picture's coordinates, of which `world` is to be seen.
    [[nodiscard]] QImage frame(const QRectF& world, QSize bounds, const std::function<void(QPainter&)>& draw);
    void drawPieces(QPainter& painter, const QList<int>& pieces) const;
    /// A jigsaw of which these slots are filled.
    [[nodiscard]] QImage built(const QList<int>& filled, QSize bounds);
    [[nodiscard]] QImage boardFrame(const Board& board, QSize bounds);

    Level m_level;
    Photo m_tiles;
    std::optional<Cut> m_cut;
    QImage m_picture;
    std::optional<TileAtlas> m_atlas;
    std::optional<Playthrough> m_play;
    qsizetype m_played = 0;
};

} // namespace puzzlewright
