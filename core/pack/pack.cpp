#include "core/pack/pack.h"

#include <algorithm>

namespace puzzlewright {

QList<Photo> Pack::photos() const
{
    QList<Photo> all{details.tiles, details.look.logo, details.look.backgroundPicture};
    for (const Level& level : levels) {
        if (const Picture* picture = pictureOf(level.puzzle)) {
            all << picture->photo;
        }
    }
    all.removeAll(Photo());
    return all;
}

bool Pack::has(Trait trait) const
{
    return std::ranges::any_of(levels, [trait](const Level& level) { return level.traits().*trait; });
}

} // namespace puzzlewright
