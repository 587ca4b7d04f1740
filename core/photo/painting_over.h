#pragma once

class QImage;
class QPainterPath;

namespace puzzlewright {

/// Replaces each pixel whose centre is outside `visible`. Near the rim it gets the nearest visible colour, so that
/// scaling shows no fringe and a print has its bleed; further out it is blank. The image has 32 bits to a pixel.
void paintOverAllBut(QImage& image, const QPainterPath& visible);

} // namespace puzzlewright
