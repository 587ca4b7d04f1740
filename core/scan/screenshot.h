#pragma once

#include "core/photo/photo.h"
#include "core/scan/search.h"

#include <QImage>

#include <memory>
#include <optional>
#include <stop_token>

namespace puzzlewright::scan {

/// A picture that may show a Sokoban level, in any game's art. Copies share their data, and are safe on any thread.
class Screenshot {
public:
    explicit Screenshot(const QImage& image);
    [[nodiscard]] static Result<Screenshot> of(const Photo& photo);

    /// Opaque, and scaled down if it was large. Lattices are in its pixels.
    [[nodiscard]] const QImage& image() const { return m_image; }

    /// Nothing if it shows no board. The counts of one that is found may still be wrong.
    [[nodiscard]] std::optional<ScannedBoard> findBoard(const std::stop_token& stop = {}) const;
    /// On a lattice that someone placed, whatever lies under it.
    [[nodiscard]] ScannedBoard readBoard(const Lattice& lattice, Snapping snapping,
                                         const std::stop_token& stop = {}) const;

private:
    QImage m_image;
    std::shared_ptr<const Raster> m_raster;
};

} // namespace puzzlewright::scan
