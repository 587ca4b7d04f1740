#pragma once

#include "core/cut/flowing/junctions.h"

namespace puzzlewright {

/// Two seams of a piece, or one twice, between which it is too thin.
using Pinch = std::array<int, 2>;

/// The worst place at which a piece's curves come nearer than `width`, other than in a blunt corner or round a tip.
/// Curves that cross do so too. Only those places count that have a seam which `mayGive`.
[[nodiscard]] std::optional<Pinch> pinchOf(int piece, const std::vector<Seam>& seams, const Cut::Graph& graph,
                                           double width, double unit, const std::function<bool(int seam)>& mayGive);

} // namespace puzzlewright
