#include "core/formats/sok/sok_moves.h"

#include "core/base/limits.h"
#include "core/formats/common/source.h"
#include "core/formats/sok/run_length.h"
#include "core/sokoban/moves.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright {
namespace sok {
namespace {

/// No word is this long and made of l, u, r and d alone.
constexpr std::size_t surelyMoves = 12;

bool isMoveLine(const Line& line)
{
    return line.kind == Kind::Text && looksLikeMoves(bareText(line.text));
}

bool hasMovesAsValue(const Line& line)
{
    const Property property = line.kind == Kind::Property ? propertyOf(line.text) : Property();
    return property.key == Key::Solution && !property.value.isEmpty();
}

QString joined(std::span<const Line> lines)
{
    QString text;
    for (const Line& line : lines) {
        text += line.kind == Kind::Property ? propertyOf(line.text).value : bareText(line.text);
    }
    return text.removeIf([](QChar character) { return character.isSpace(); });
}

/// The line that names the moves at `start`, if any. A line against the board is more likely its title.
Line* nameAbove(Lines gap, std::size_t start)
{
    if (hasMovesAsValue(gap[start])) {
        return &gap[start];
    }
    const std::size_t back = start >= 2 && gap[start - 1].kind == Kind::Blank ? 2 : 1;
    if (start < back) {
        return nullptr;
    }
    Line& line = gap[start - back];
    if (line.kind == Kind::Property) {
        return propertyOf(line.text).key == Key::Solution ? &line : nullptr;
    }
    const bool opensParagraph = start > back && gap[start - back - 1].kind != Kind::Text;
    return line.kind == Kind::Text && (opensParagraph || announcesMoves(line.text)) ? &line : nullptr;
}

QString nameIn(const Line& line)
{
    QStringView name = bareText(line.text);
    if (line.kind == Kind::Property) {
        name = name.chopped(propertyOf(name).value.size()).trimmed().chopped(1).trimmed();
    }
    return name.compare(u"Solution", Qt::CaseInsensitive) == 0 ? QString() : name.toString();
}

bool solves(const Board& board, std::span<const Line> lines)
{
    const Result<std::string> moves = decodeMoves(lines);
    return moves && replay(board, *moves).solves;
}

Lines runOfMoves(Lines gap, std::size_t start, const Board& board)
{
    const Lines run(gap.begin() + start, std::find_if_not(gap.begin() + start + 1, gap.end(), isMoveLine));
    const Lines shorter = run.first(run.size() - 1);
    const bool mayEndWithTitle = &run.back() == &gap.back() && run.back().text.size() < qsizetype{surelyMoves};
    return !shorter.empty() && mayEndWithTitle && solves(board, shorter) && !solves(board, run) ? shorter : run;
}

} // namespace

Result<std::string> decodeMoves(std::span<const Line> lines)
{
    const QString text = joined(lines);
    const std::optional<std::int64_t> length = decodedLength(text);
    if (!length) {
        return failure(
            Error{QCoreApplication::translate("Sok", "The moves have a count or a bracket that belongs to nothing.")});
    }
    if (*length > limits::movesInSolution) {
        return failure(Error{QCoreApplication::translate("Sok", "There are more than the limit of %L1 moves.")
                                 .arg(limits::movesInSolution)});
    }
    return runLengthDecoded(text);
}

Result<QList<Solution>> takeSolutions(Lines gap, const Board& board, PackCollector& collector)
{
    QList<Solution> solutions;
    for (std::size_t start = 0; start < gap.size(); ++start) {
        if (!isMoveLine(gap[start]) && !hasMovesAsValue(gap[start])) {
            continue;
        }
        const Lines run = runOfMoves(gap, start, board);
        Line* name = nameAbove(gap, start);
        start += run.size() - 1;

        const QString text = joined(run);
        const bool isSure = (name && announcesMoves(name->text)) || text.size() >= qsizetype{surelyMoves};
        // A solution takes far more room than its letters, which matters in a file of very many.
        const auto room = std::min<qint64>(decodedLength(text).value_or(0), limits::movesInSolution) + sizeof(Solution);
        if (const auto claimed = collector.reserve(static_cast<qint64>(room)); !claimed) {
            return failure(claimed.error());
        }
        Result<std::string> moves = decodeMoves(run);
        if (!moves && isSure) {
            collector.warn(
                QCoreApplication::translate("Sok", "A solution was kept only as a note. %1").arg(moves.error().message),
                run.front().number);
        }
        if (!moves || !(isSure || replay(board, *moves).solves)) {
            continue;
        }
        solutions.append({name ? nameIn(*name) : QString(), std::move(*moves)});
        if (name) {
            name->kind = Kind::Used;
        }
        for (Line& line : run) {
            line.kind = &line == &run.back() ? Kind::Moves : Kind::Used;
        }
    }
    return solutions;
}

} // namespace sok

Result<std::string> movesFromText(const QString& text)
{
    auto scan = sok::scanLines(text);
    if (!scan) {
        return failure(scan.error());
    }
    const sok::Lines lines = scan->lines;
    for (sok::Line& line : lines) {
        line.text = sok::unquoted(line.text);
    }
    // The longest run: a title above may read as moves too.
    sok::Lines best;
    qsizetype bestSize = 0;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (sok::isMoveLine(*line) || sok::hasMovesAsValue(*line)) {
            const sok::Lines run(line, std::find_if_not(line + 1, lines.end(), sok::isMoveLine));
            if (const qsizetype size = sok::joined(run).size(); size > bestSize) {
                best = run;
                bestSize = size;
            }
            line += std::ssize(run) - 1;
        }
    }
    if (best.empty()) {
        return failure(Error{QCoreApplication::translate("Sok", "The text has no moves (the letters l, u, r and d).")});
    }
    return sok::decodeMoves(best);
}

} // namespace puzzlewright
