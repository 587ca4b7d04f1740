#pragma once

#include "core/play/table_game.h"
#include "player/picture/drawing/sprite_cache.h"
#include "player/picture/zoom_canvas.h"

#include <QIcon>
#include <QSet>

namespace puzzlewright {

/// Draws a table and its pieces on a canvas, and keeps the images that make this quick.
class TablePainter {
public:
    /// What the player is doing, of which the game knows nothing. Lengths are the table's.
    struct Interaction {
        QSet<int> selected;          ///< The first piece of each selected group.
        std::optional<QPointF> held; ///< How far the selection is lifted from its place.
        bool marksSelection = true;
        std::optional<QRectF> band;
        QList<int> pointedOut;
        double pointingLeft = 0; ///< Falls from 1 to 0 while those pieces are pointed out.
        bool isZooming = false;
    };

    TablePainter(const PieceSet& pieces, const TableGame& game, ZoomCanvas& canvas);

    void setColour(const QColor& colour) { m_colour = colour; }
    void setShowsGhost(bool isOn) { m_showsGhost = isOn; }
    void setShowsEdgesOnly(bool isOn) { m_showsEdgesOnly = isOn; }
    [[nodiscard]] QColor colour() const;
    [[nodiscard]] bool isShown(const PieceGroup& group) const;
    [[nodiscard]] bool isBusy() const { return m_sprites.isBusy(); }
    /// The part of the canvas that pieces with these cells may cover, with their tabs and shadows.
    [[nodiscard]] QRect onWidget(const QRectF& cells) const;

    /// Only during the canvas's paint event.
    void paint(const QRect& area, const Interaction& now);

private:
    void drawArea(QPainter& painter, const QRect& area, const Interaction& now);
    void drawTable(QPainter& painter) const;
    void drawGroup(QPainter& painter, SpriteCache::Frame& frame, const PieceGroup& group, const QRectF& exposed,
                   bool isChosen, const Interaction& now) const;
    void drawPadlock(QPainter& painter, const PieceGroup& group) const;
    void drawSelectionMark(QPainter& painter, const PieceGroup& group, QPointF lift) const;

    const PieceSet& m_pieces;
    const TableGame& m_game;
    ZoomCanvas& m_canvas;
    SpriteCache m_sprites;
    QIcon m_padlock;
    QColor m_colour;
    bool m_showsEdgesOnly = false;
    bool m_showsGhost = false;
    /// Thousands of pieces take longer than a frame, so this stands in, stretched, until a zoom comes to rest.
    QImage m_lastFrame;
    QTransform m_lastFrameView;
};

} // namespace puzzlewright
