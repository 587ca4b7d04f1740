#pragma once

#include "core/cut/shaped/subdivision.h"

namespace puzzlewright {

/// Joins each free face that is small or thin beside one of `usualArea` to a neighbour.
void mergeSlivers(Subdivision& division, double usualArea);
/// Joins each free face that a line nearly pinches in two against the ground to the face beyond that line.
void mergePinchedFaces(Subdivision& division, double usualArea);
/// Joins the smallest free faces to their neighbours until `count` pieces are left.
void mergeDownTo(Subdivision& division, int count);

} // namespace puzzlewright
