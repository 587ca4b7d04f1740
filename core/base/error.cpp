#include "core/base/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QStringList>

namespace puzzlewright {

QString Error::text() const
{
    QStringList place;
    if (!file.isEmpty()) {
        place << QDir::toNativeSeparators(file);
    }
    if (line > 0) {
        place << QCoreApplication::translate("Error", "line %1").arg(line);
    }
    if (level > 0) {
        place << QCoreApplication::translate("Error", "level %1").arg(level);
    }
    return place.isEmpty() ? message : place.join(", ") + ": " + message;
}

Error cancelled()
{
    return {QCoreApplication::translate("Error", "Cancelled.")};
}

} // namespace puzzlewright
