#include "editor/assist/board_items.h"

#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/theme.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace puzzlewright {
namespace {

using assist::Effect;

constexpr qreal smallestSign = 16;
constexpr QRgb overlayGrey = 0x68717f;

struct Marking {
    QColor colour;
    QString sign;
};

Marking lookOf(const assist::Outcome& outcome)
{
    const QString amount = outcome.change == 0 ? QString() : QString::number(std::abs(outcome.change));
    switch (outcome.effect) {
    case Effect::Undecided:
        return {overlayGrey, QStringLiteral("?")};
    case Effect::Breaks:
        return {overlayRed, QStringLiteral("×")};
    case Effect::Solvable:
        return {overlayGreen, QStringLiteral("✓")};
    case Effect::Same:
        return {overlayGreen, QStringLiteral("=")};
    case Effect::Longer:
        return {overlayBlue, u'+' + amount};
    case Effect::Shorter:
        return {overlayAmber, u'−' + amount};
    case Effect::None:
    case Effect::Incomplete:
        break;
    }
    return {};
}

} // namespace

void drawOutcome(QPainter* painter, const QRectF& cell, const assist::Outcome& outcome)
{
    const Marking look = lookOf(outcome);
    if (!look.colour.isValid()) {
        return;
    }
    const bool isDecided = outcome.effect != Effect::Undecided;
    if (cell.width() < smallestSign) {
        painter->fillRect(cell, withAlpha(look.colour, isDecided ? 0.6F : 0.25F));
        return;
    }
    if (isDecided) {
        painter->fillRect(cell, withAlpha(look.colour, 0.2F));
    }
    const qreal height = std::max(smallestSign - 2, cell.height() * 0.36);
    QFont font = painter->font();
    font.setPixelSize(qRound(height * 0.74));
    font.setBold(true);
    const qreal width = QFontMetricsF(font).horizontalAdvance(look.sign) + height * 0.4;
    QRectF badge(0, 0, std::max(width, height), height);
    badge.moveCenter(cell.center());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(withAlpha(look.colour, isDecided ? 1 : 0.45F));
    painter->drawRoundedRect(badge, height / 2, height / 2);
    painter->setFont(font);
    painter->setPen(Qt::white);
    painter->drawText(badge, Qt::AlignCenter, look.sign);
}

WhatIfItem::WhatIfItem()
{
    setZValue(1); // Its numbers stay readable over the box paths.
    setFlag(ItemUsesExtendedStyleOption);
}

void WhatIfItem::setMap(assist::WhatIfMap map)
{
    prepareGeometryChange();
    m_map = std::move(map);
}

QRectF WhatIfItem::boundingRect() const
{
    return sceneRectOf(m_map.bounds());
}

void WhatIfItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const QTransform toView = painter->worldTransform();
    painter->setWorldTransform({}); // Text is laid out in pixels.
    for (const Point cell : cellsCovering(option->exposedRect).intersected(m_map.bounds())) {
        drawOutcome(painter, toView.mapRect(QRectF(cell.x, cell.y, 1, 1)), m_map.at(cell));
    }
    painter->setWorldTransform(toView);
}

EditsItem::EditsItem(const BoardView& view)
    : m_view(view)
{
    setFlag(ItemUsesExtendedStyleOption);
}

void EditsItem::setEdits(const Board& board, assist::Edits edits)
{
    prepareGeometryChange();
    m_edits = std::move(edits);
    m_sketch = assist::edited(board, m_edits);
}

QRectF EditsItem::boundingRect() const
{
    return sceneRectOf(m_sketch.touched());
}

void EditsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const Rect exposed = cellsCovering(option->exposedRect).intersected(m_sketch.touched());
    for (const Point cell : exposed) {
        if (m_sketch.at(cell) != m_sketch.original().at(cell)) {
            const Point onBoard = cell - m_sketch.bounds().topLeft();
            drawUnscaled(painter, QPointF(cell.x, cell.y),
                         m_view.atlas().draw(m_sketch.board(), Rect::spanning(onBoard, onBoard)));
        }
    }
    painter->setRenderHint(QPainter::Antialiasing);
    for (const assist::Edit& edit : m_edits) {
        for (const Point cell : {edit.from, edit.to}) {
            const Qt::PenStyle style = cell == edit.to ? Qt::SolidLine : Qt::DotLine;
            painter->setPen(QPen(QColor(overlayBlue), 0.08, style, Qt::RoundCap, Qt::RoundJoin));
            painter->drawRoundedRect(QRectF(cell.x + 0.05, cell.y + 0.05, 0.9, 0.9), 0.12, 0.12);
        }
    }
}

} // namespace puzzlewright
