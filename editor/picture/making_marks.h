#pragma once

class QPainter;
class QTransform;

namespace puzzlewright {

struct Making;

/// Rings each weak part and tiny piece, and gives the width of the thinnest part.
void drawMakingMarks(QPainter& painter, const Making& making, const QTransform& toWidget);

} // namespace puzzlewright
