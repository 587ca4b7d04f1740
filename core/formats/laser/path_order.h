#pragma once

#include <QPainterPath>

namespace puzzlewright {

/// So that the head travels little between them. Some are reversed, and those that run on from each other are joined.
[[nodiscard]] QList<QPainterPath> inCuttingOrder(const QList<QPainterPath>& paths);

} // namespace puzzlewright
