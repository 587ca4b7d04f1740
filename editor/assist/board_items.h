#pragma once

#include "core/assist/edits.h"
#include "core/assist/what_if.h"

#include <QGraphicsItem>

namespace puzzlewright {

class BoardView;

/// The what-if map, as a tint and a sign on each cell.
class WhatIfItem : public QGraphicsItem {
public:
    WhatIfItem();

    void setMap(assist::WhatIfMap map);
    [[nodiscard]] const assist::WhatIfMap& map() const { return m_map; }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    assist::WhatIfMap m_map;
};

/// Draws one cell of the map, or of its legend.
void drawOutcome(QPainter* painter, const QRectF& cell, const assist::Outcome& outcome);

/// Shows the board as some edits would leave it, with a frame around each change.
class EditsItem : public QGraphicsItem {
public:
    explicit EditsItem(const BoardView& view);

    void setEdits(const Board& board, assist::Edits edits);
    [[nodiscard]] const assist::Edits& edits() const { return m_edits; }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const BoardView& m_view;
    assist::Edits m_edits;
    Sketch m_sketch{Board()};
};

} // namespace puzzlewright
