#include "core/formats/native/bundled_packs.h"

#include "core/base/places.h"

#include <QDir>

namespace puzzlewright {

QStringList bundledPackPaths()
{
    const QDir levels(shippedPath("levels"));
    QStringList paths;
    for (const char* name : {"starter", "first-steps", "new-ground", "night-shift", "deep-storage", "fine-cuts"}) {
        if (levels.exists(name)) {
            paths << levels.filePath(name);
        }
    }
    return paths;
}

} // namespace puzzlewright
