#include "tests/bench/peer.h"

#include "core/sokoban/board_text.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <fstream>

namespace puzzlewright::bench {
namespace {

QString textOfFiles(const QDir& folder)
{
    QString text;
    for (const QFileInfo& info : folder.entryInfoList(QDir::Files)) {
        QFile file(info.filePath());
        if (file.open(QIODevice::ReadOnly)) {
            text += QString::fromLatin1(file.readAll()) + '\n';
        }
    }
    return text;
}

std::optional<Moves> solutionIn(const QString& text, const Board& board)
{
    // A solution may be wrapped over several lines.
    static const QRegularExpression letters(R"(\b[lurdLURD]++\b(?:\r?\n[lurdLURD]++\b)*+)");
    for (const QRegularExpressionMatch& match : letters.globalMatch(text)) {
        Replay replayed = replay(board, match.captured().remove('\r').remove('\n').toStdString());
        if (replayed.solves) {
            return std::move(replayed.moves);
        }
    }
    return std::nullopt;
}

} // namespace

solver::Result Peer::solve(const Board& board, double cap) const
{
    const QTemporaryDir folder;
    std::ofstream level(folder.filePath("level.sok").toStdString());
    for (const std::string& row : rowsOf(board)) {
        level << row << '\n';
    }
    level.close();

    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(folder.filePath("output.txt"));
    process.setChildProcessModifier([bytes = static_cast<rlim_t>(memoryMib) << 20] {
        const rlimit memory{bytes, bytes};
        const rlimit fileSize{64 << 20, 64 << 20};
        const rlimit noCore{0, 0};
        setrlimit(RLIMIT_AS, &memory);
        setrlimit(RLIMIT_FSIZE, &fileSize);
        setrlimit(RLIMIT_CORE, &noCore);
    });
    process.startCommand(QString::fromStdString(command));
    if (!process.waitForStarted()) {
        qFatal("The peer does not start: %s", qPrintable(process.errorString()));
    }
    QElapsedTimer timer;
    timer.start();
    constexpr double startingUp = 0.3;
    if (!process.waitForFinished(static_cast<int>(1000 * (cap + startingUp)))) {
        process.kill();
        process.waitForFinished();
    }

    solver::Result result{.seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9};
    const QString text = textOfFiles(folder.path());
    const QRegularExpressionMatch time = QRegularExpression(QString::fromStdString(timePattern)).match(text);
    if (time.lastCapturedIndex() == 1) {
        result.seconds = time.captured(1).toDouble() / 1000;
    }
    if (std::optional<Moves> solution = solutionIn(text, board); solution && result.seconds <= cap) {
        result.verdict = solver::Verdict::Solvable;
        result.solution = std::move(*solution);
    }
    return result;
}

} // namespace puzzlewright::bench
