#include "core/formats/sharing.h"

#include "core/base/languages.h"
#include "core/formats/common/text_board.h"
#include "core/formats/web/level_link.h"
#include "core/render/legend.h"
#include "core/render/thumbnail.h"
#include "core/report/kind_report.h"
#include "core/sokoban/reshape.h"

#include <QBuffer>
#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright {
namespace {

struct Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)
};

Result<WriteJob> sharingJob(const QString& format, const Pack& alone, const Monitor& monitor = {})
{
    if (const Format& chosen = *formatNamed(format); !chosen.canHold(alone.levels[0])) {
        return failure(Error{paragraphOf(lostLevels(chosen, alone, {}))});
    }
    WriteJob job = jobFor(*formatNamed(format), alone, {.monitor = monitor});
    if (job.pack.levels.isEmpty()) {
        return failure(Error{
            Sharing::tr("The level is not complete enough to be shared. %1").arg(judge(alone.levels[0], {}).reason)});
    }
    return job;
}

Result<QByteArray> sharedFile(const QString& format, const Pack& alone, const Monitor& monitor)
{
    return sharingJob(format, alone, monitor).and_then([&format](const WriteJob& job) {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        return formatNamed(format)->writeFile(job, file).map([&file] { return QByteArray(file.data()); });
    });
}

/// As the SOK writer has them.
Result<QString> boardLinesOf(const Level& level)
{
    const std::optional<Rows> rows = rowsToWrite(level.sokoban()->board);
    if (!rows) {
        return failure(nothingToWriteAsText());
    }
    QString text;
    for (const std::string& row : *rows) {
        text += QString::fromStdString(row.empty() ? "-" : row) + u'\n';
    }
    return text;
}

} // namespace

Pack levelAlone(const Pack& pack, int row)
{
    Level level = pack.levels[row];
    level.author = level.author.isEmpty() ? pack.details.author : level.author;
    return {pack.details, {level}};
}

Result<QImage> sharedPicture(const Pack& alone)
{
    return sharingJob("png", alone).and_then([](const WriteJob& job) -> Result<QImage> {
        constexpr int longestSide = 2048;
        const Level& level = job.pack.levels[0];
        const Skin skin(job.pack.details.tiles);
        if (const SokobanPuzzle* puzzle = level.sokoban()) {
            const Board board = trimmed(puzzle->board);
            return renderWithLegend(board, std::min(64, longestSide / std::max(board.width(), board.height())), skin);
        }
        QImage picture = thumbnailOf(level, {longestSide, longestSide});
        if (picture.isNull()) {
            return failure(Error{Sharing::tr("The level's photo could not be drawn.")});
        }
        return picture;
    });
}

Result<QString> sharedBoard(const Pack& alone)
{
    return sharingJob("sok", alone).and_then([](const WriteJob& job) { return boardLinesOf(job.pack.levels[0]); });
}

Result<ForumPost> sharedPost(const Pack& alone, const Monitor& monitor)
{
    return sharingJob("sok", alone, monitor).and_then([](const WriteJob& job) {
        Level level = job.pack.levels[0];
        const Moves solution = job.parOf(level);
        level.sokoban()->solutions = {{.moves = lurdOf(solution)}}; // The writer passes over an empty one.
        return boardLinesOf(level).map([&](const QString& board) {
            QString text = levelsAsText({level});
            text.replace(text.indexOf(board), board.size(), QString(board).replace(u' ', u'-'));
            return ForumPost{text, !solution.empty()};
        });
    });
}

Result<QByteArray> sharedAnimation(const Pack& alone, const Monitor& monitor)
{
    return sharedFile("gif", alone, monitor);
}

Result<QString> sharedLink(const Pack& alone, const QUrl& page, const Monitor& monitor)
{
    return sharingJob("html", alone, monitor).and_then([&page](const WriteJob& job) { return levelLink(job, page); });
}

Result<QByteArray> sharedPage(const Pack& alone, const Monitor& monitor)
{
    Pack named = alone; // A page needs a title, and has no file yet to take one from.
    named.details.title = alone.details.title.isEmpty() ? alone.levels[0].title : alone.details.title;
    return sharedFile("html", named, monitor);
}

} // namespace puzzlewright
