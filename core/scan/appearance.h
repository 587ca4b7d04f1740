#pragma once

#include "core/scan/raster.h"

namespace puzzlewright::scan {

/// A cell at a glance: coarse enough to lose grain and a pixel's shift, and fine enough to keep a dot.
class Appearance {
public:
    static constexpr int side = 7;
    using Spots = std::array<Shade, side * side>;

    explicit Appearance(const Spots& spots);
    [[nodiscard]] static Appearance ofCell(const Raster& raster, const Lattice& lattice, int column, int row);

    [[nodiscard]] const Spots& spots() const { return m_spots; }
    [[nodiscard]] Shade mean() const { return m_mean; }
    /// The usual step from one spot to the next.
    [[nodiscard]] float busyness() const { return m_busyness; }
    [[nodiscard]] bool isPlain() const { return m_busyness < 1.5F; }

private:
    Spots m_spots;
    Shade m_mean;
    float m_busyness = 0;
};

/// From 0 to about 255. One spot that differs much counts for more than many that differ little.
[[nodiscard]] float distance(const Appearance& a, const Appearance& b);

/// What can be said of a thing on the floor in any game's art. Each runs from 0 to 1.
struct Figure {
    float bulk = 0;        ///< How much of the floor it hides, above all in the middle.
    float detail = 0;      ///< Against a plain tint.
    float centring = 0;    ///< How far its middle stands out from its rim, less how far the floor's does. From -1.
    float uprightness = 0; ///< How unlike itself it is upside down, as a person is.
};

[[nodiscard]] Figure figureOf(const Appearance& thing, const Appearance& floor);
/// From 0 to 1: how far two things on the floor have the same lines, or else the same colours.
[[nodiscard]] float likenessOf(const Appearance& a, const Appearance& b, const Appearance& floor);
/// From -1 to 1: whether two changes of colour go the same way, however much lighter or darker they make it.
[[nodiscard]] float likenessOfTint(Shade change, Shade other);
/// From -1 to 1: whether it is the floor that shows around a thing, or the target. 0 if neither does.
[[nodiscard]] float showingOfTarget(const Appearance& thing, const Appearance& floor, const Appearance& target);

} // namespace puzzlewright::scan
