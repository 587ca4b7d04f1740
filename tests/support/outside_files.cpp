#include "tests/support/outside_files.h"

#include <QDir>
#include <QStandardPaths>

namespace puzzlewright::test {

QString projectFile(const QString& relativePath)
{
    return QDir::cleanPath(QDir(PUZZLEWRIGHT_SOURCE_DIR).filePath(relativePath));
}

QString outsideFile(const QString& relativePath)
{
    const QString path = projectFile("../shared/" + relativePath);
    return QFileInfo::exists(path) ? path : QString();
}

bool maySkipWithout(const QString& program)
{
    return QStandardPaths::findExecutable(program).isEmpty() && qEnvironmentVariableIsEmpty("PUZZLEWRIGHT_STRICT");
}

} // namespace puzzlewright::test
