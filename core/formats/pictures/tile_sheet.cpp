#include "core/formats/pictures/tile_sheet.h"

#include "core/formats/common/file_io.h"

#include <QDir>

#include <algorithm>

namespace puzzlewright {

TileSheet::TileSheet(const WriteJob& job)
    : m_place(job.path)
    , m_skin(job.pack.details.tiles)
{
}

Result<void> TileSheet::write(int count) const
{
    return writePng(m_skin.strip(count), m_place.dir().filePath(fileName()));
}

bool needsAllSprites(const Pack& pack)
{
    return std::ranges::any_of(pack.levels,
                               [](const Level& level) { return level.sokoban() && !level.sokoban()->board.isPlain(); });
}

Result<void> writePng(const QImage& image, const QString& path)
{
    return writeFile(path, [&image](QIODevice& out) {
        return image.save(&out, "png") ? Result<void>() : failure(Error{out.errorString()});
    });
}

} // namespace puzzlewright
