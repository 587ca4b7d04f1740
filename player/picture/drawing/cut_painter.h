#pragma once

#include "core/cut/cut.h"

#include <QColor>
#include <QPaintEvent>

class QPainter;

/// Drawing a cut on the screen. `toWidget` is from the picture's pixels to the painter's coordinates.
namespace puzzlewright {

/// Calls `paint` with an event for each strip of a region such as a diagonal pan leaves, whose bounds would be
/// the whole widget. False, with nothing painted, for a plain rectangle or an intricate region.
template <typename Paint>
bool paintsByStrips(const QRegion& region, Paint paint)
{
    if (region.rectCount() < 2 || region.rectCount() > 4) {
        return false;
    }
    for (const QRect& strip : region) {
        QPaintEvent event(strip);
        paint(&event);
    }
    return true;
}

/// The lines between the pieces that touch `exposed`, with no more detail than can be seen.
void drawCutLines(QPainter& painter, const Cut& cut, const QTransform& toWidget, const QRect& exposed,
                  const QColor& colour, const QColor& shade = {});

/// Makes one piece, or its slot, stand out. `strength` is from 0 to 1.
void drawPieceMark(QPainter& painter, const Cut& cut, int piece, const QTransform& toWidget, const QColor& colour,
                   double strength = 1);

/// How far outside its radius a beacon starts.
inline constexpr int beaconSweep = 90;

/// A ring that closes in on `centre` as `remaining` falls from 1 to 0, to lead the eye to a small piece.
void drawBeacon(QPainter& painter, QPointF centre, double radius, const QColor& colour, double remaining);

} // namespace puzzlewright
