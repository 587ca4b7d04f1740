#include "tests/support/outside_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QStringDecoder>

namespace puzzlewright::test {

QString projectFile(const QString& relativePath)
{
    return QDir::cleanPath(QFileInfo(QDir(PUZZLEWRIGHT_SOURCE_DIR), relativePath).absoluteFilePath());
}

QString builtProgram(const QString& name)
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/../../bin");
    const QString bundled = folder.filePath(name + ".app/Contents/MacOS/" + name);
    return QFileInfo::exists(bundled) ? bundled : folder.filePath(name);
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

bool maySkipWithoutEncoding(const QString& name)
{
    return !QStringDecoder(qPrintable(name)).isValid() && qEnvironmentVariableIsEmpty("PUZZLEWRIGHT_STRICT");
}

} // namespace puzzlewright::test
