#include "core/base/places.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace puzzlewright {

QString userDataPath(const QString& within)
{
    const QDir chosen(qEnvironmentVariable("XDG_DATA_HOME"));
    return (chosen.isAbsolute() ? chosen : QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)))
        .filePath(within);
}

QString shippedPath(const QString& within)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" PUZZLEWRIGHT_SHIPPED "/" + within);
}

} // namespace puzzlewright
