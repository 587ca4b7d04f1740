#pragma once

#include "core/formats/formats.h"
#include "core/render/skin.h"

#include <QFileInfo>

namespace puzzlewright {

/// The picture of a pack's tiles that an export for an engine puts beside its main file.
class TileSheet {
public:
    explicit TileSheet(const WriteJob& job);

    [[nodiscard]] QString fileName() const { return m_place.completeBaseName() + "-tiles.png"; }
    [[nodiscard]] int side() const { return m_skin.ownSide(); }
    /// The first so many sprites, in a row.
    [[nodiscard]] Result<void> write(int count) const;

private:
    QFileInfo m_place;
    Skin m_skin;
};

/// Whether some level has a mechanic or a marker. If none has, the classic tiles are enough.
[[nodiscard]] bool needsAllSprites(const Pack& pack);

[[nodiscard]] Result<void> writePng(const QImage& image, const QString& path);

} // namespace puzzlewright
