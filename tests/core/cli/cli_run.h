#pragma once

#include "tests/support/outside_files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace puzzlewright::test {

struct CliRun {
    int status = -1;
    QString out;
    QString err;

    /// The JSON on one line of standard output.
    [[nodiscard]] QJsonObject json(int line = 0) const
    {
        return QJsonDocument::fromJson(out.section('\n', line, line).toUtf8()).object();
    }
};

/// Runs the real program in `folder`, with its data there too and nothing else in its environment: no display, no
/// locale.
inline CliRun runCli(const QString& folder, const QString& arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setEnvironment({"HOME=" + folder, "XDG_DATA_HOME=" + folder + "/.local/share"});
    process.start(builtProgram("puzzlewright-cli"), QProcess::splitCommand(arguments));
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace puzzlewright::test
