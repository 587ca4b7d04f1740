#pragma once

#include "core/base/error.h"
#include "core/base/monitor.h"

#include <QPolygonF>

namespace puzzlewright {

struct Berth {
    int sheet = 0;
    QPointF shift;
};

/// Lets each ring, unturned, slide up a sheet to where it nests best against those before, at least `gap` from them.
[[nodiscard]] Result<QList<Berth>> packRings(const QList<QPolygonF>& rings, QSizeF room, double gap,
                                             const Monitor& monitor);

} // namespace puzzlewright
