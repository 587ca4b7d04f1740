#include "core/formats/sok/sok_boards.h"

#include "core/base/limits.h"
#include "core/formats/common/fit.h"
#include "core/formats/common/text_board.h"
#include "core/formats/sok/run_length.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright::sok {
namespace {

qsizetype countOf(QStringView symbols, std::span<const Line> lines)
{
    qsizetype count = 0;
    for (const Line& line : lines) {
        for (const QChar symbol : symbols) {
            count += line.text.count(symbol);
        }
    }
    return count;
}

bool isRow(const Line& line)
{
    return line.kind == Kind::Row;
}

bool isRowLike(const Line& line)
{
    return isRow(line) || line.kind == Kind::LooseRow || line.kind == Kind::BrokenRow;
}

/// Whether no board can end at this row, so that the line beside it must be one of its rows too.
bool goesOnInto(const Line& row, const Line& line)
{
    const QStringView inner = row.text.trimmed();
    const bool isAlike = inner.size() == line.text.trimmed().size() && inner.contains(u' ');
    return isRow(row) && !inner.contains(u'|') && (isAlike || countOf(u"@+$.", {&row, 1}) > 0);
}

/// Rows with a typing error or a foreign symbol must spoil their board, not cut a part off it.
void markBrokenRows(Lines lines)
{
    const auto isOdd = [](const Line& line) {
        const QStringView text = line.kind == Kind::Text ? line.text.trimmed() : QStringView();
        return text.startsWith(u'#') || text.endsWith(u'#');
    };
    const auto isWalled = [](const Line& line) {
        return line.text.trimmed().startsWith(u'#') && line.text.count(u'#') >= 2;
    };
    const auto endsWalled = [&](const Line& line) { return isWalled(line) && line.text.trimmed().endsWith(u'#'); };
    for (auto first = lines.begin(); (first = std::find_if(first, lines.end(), isOdd)) != lines.end();) {
        const Lines run(first, std::find_if_not(first, lines.end(), isOdd));
        const Line* above = first == lines.begin() ? nullptr : &first[-1];
        first += std::ssize(run);
        const Line* below = first == lines.end() ? nullptr : &*first;
        const bool isBetween = above && below && isRow(*above) && isRow(*below) &&
                               (run.size() == 1 ? isWalled(run.front()) : std::ranges::all_of(run, endsWalled));
        if (isBetween || (above && goesOnInto(*above, run.front())) || (below && goesOnInto(*below, run.back()))) {
            std::ranges::for_each(run, [](Line& line) { line.kind = Kind::BrokenRow; });
        }
    }
}

/// Run-length files often have one level to a line, with nothing between.
bool isWholeLevel(const Line& line)
{
    return line.text.count(u'|') >= 2 && countOf(u"@+pP", {&line, 1}) > 0;
}

/// Whether a row without walls, next to the board's first or last, is a part of it and not an ornament.
bool completesBoard(const Line& line, Lines board)
{
    const auto has = [&line](QStringView symbols) { return countOf(symbols, {&line, 1}) > 0; };
    if (has(u"0123456789pPbBW")) {
        return has(u"*") && !has(u" ");
    }
    const bool isRule = line.text.trimmed().size() > 3 * std::max(board.front().text.size(), board.back().text.size());
    return has(u"@+$") || (has(u"*") && !isRule) || (has(u".") && countOf(u".+P", board) < countOf(u"$b", board));
}

Lines withoutOrnaments(Lines run)
{
    const auto hasWalls = [](const Line& line) { return line.kind != Kind::LooseRow; };
    auto first = std::ranges::find_if(run, hasWalls);
    if (first == run.end()) {
        return countOf(u"@+", run) == 1 && countOf(u"$", run) > 0 ? run : Lines();
    }
    auto last = std::find_if(run.rbegin(), run.rend(), hasWalls).base();
    for (int added = 0; added <= limits::boardSide; ++added) {
        if (first != run.begin() && completesBoard(first[-1], {first, last})) {
            --first;
        } else if (last != run.end() && completesBoard(*last, {first, last})) {
            ++last;
        } else {
            break;
        }
    }
    return {first, last};
}

/// A rule or a frame of `#` in a file's header is no level.
bool isLevel(Lines board)
{
    return std::ssize(board) + countOf(u"|", board) >= 3 || (countOf(u"@+pP", board) > 0 && countOf(u"$b", board) > 0);
}

/// The end of the run of rows that begins there.
std::size_t endOfRows(Lines lines, std::size_t start)
{
    std::size_t end = start + 1;
    while (end < lines.size() && isRowLike(lines[end]) && !(isWholeLevel(lines[end - 1]) && isWholeLevel(lines[end]))) {
        ++end;
    }
    return end;
}

/// Goes on past blank lines that cut a board: its part with the start is open, and together they are closed.
std::size_t endOfBoard(Lines lines, std::size_t start)
{
    constexpr int mostParts = 6;
    const auto isClosed = [](Lines rows) {
        const Result<Board> board = readBoard(rows, usualTabWidth);
        return board && !isOpenEdged(*board);
    };
    const auto goesOn = [lines](std::size_t end) {
        return end + 1 < lines.size() && lines[end].kind == Kind::Blank && isRow(lines[end + 1]);
    };
    const std::size_t firstEnd = endOfRows(lines, start);
    Lines withStart;
    std::size_t first = start;
    std::size_t end = firstEnd;
    for (int parts = 1; parts <= mostParts && goesOn(firstEnd); ++parts) {
        if (const Lines part = lines.subspan(first, end - first); countOf(u"@+pP", part) > 0) {
            if (!withStart.empty()) {
                break;
            }
            withStart = part;
        }
        if (parts > 1 && !withStart.empty() && !isClosed(withStart) && isClosed(lines.subspan(start, end - start))) {
            return end;
        }
        if (!goesOn(end)) {
            break;
        }
        first = end + 1;
        end = endOfRows(lines, first);
    }
    return firstEnd;
}

QString withPlainSpaces(QStringView line, int tabWidth)
{
    QString plain;
    for (const QChar character : line) {
        if (character == u'\t') {
            plain.resize(plain.size() + tabWidth - plain.size() % tabWidth, u' ');
        } else {
            plain += character.isSpace() ? QChar(u' ') : character;
        }
    }
    return plain;
}

void appendRows(const std::string& decoded, Rows& rows)
{
    constexpr std::string_view letters = "pPbBW";
    constexpr std::string_view symbols = "@+$*#";
    rows.emplace_back();
    for (const char symbol : std::string_view(decoded).substr(0, decoded.find_last_not_of(" |") + 1)) {
        const std::size_t letter = letters.find(symbol);
        if (symbol == '|') {
            rows.emplace_back();
        } else {
            rows.back() += letter == std::string_view::npos ? symbol : symbols[letter];
        }
    }
}

} // namespace

Kind kindOfStrayRow(QStringView text)
{
    return std::ranges::none_of(text, [](QChar c) { return c.isLetterOrNumber(); }) ? Kind::Blank : Kind::Text;
}

std::vector<Lines> findBoards(Lines lines)
{
    markBrokenRows(lines);
    std::vector<Lines> boards;
    for (std::size_t start = 0; start < lines.size() && std::ssize(boards) <= limits::levelsInPack;) {
        if (!isRowLike(lines[start])) {
            ++start;
            continue;
        }
        const std::size_t end = endOfBoard(lines, start);
        const Lines run = lines.subspan(start, end - start);
        const Lines board = withoutOrnaments(run);
        const bool isBoard = isLevel(board);
        for (Line& line : run) {
            if (!isBoard || &line < board.data() || &line >= board.data() + board.size()) {
                line.kind = kindOfStrayRow(line.text);
            }
        }
        if (isBoard) {
            boards.push_back(board);
        }
        start = end;
    }
    return boards;
}

int tabWidthOf(const std::vector<Lines>& boards, const std::stop_token& stop)
{
    constexpr std::size_t mostTried = 20;
    std::vector<Lines> sample;
    for (const Lines board : boards) {
        const auto hasTab = [](const Line& line) { return line.text.contains(u'\t'); };
        if (sample.size() < mostTried && std::ranges::any_of(board, hasTab)) {
            sample.push_back(board);
        }
    }
    const auto meritOf = [&](int tabWidth) {
        std::pair closedAndSound(0, 0);
        for (const Lines lines : sample) {
            if (const Result<Board> board = readBoard(lines, tabWidth); board && isClosedLevel(*board)) {
                ++closedAndSound.first;
                closedAndSound.second += isPlainlyUnsolvable(*board, stop) ? 0 : 1;
            }
        }
        return closedAndSound;
    };
    const auto usual = meritOf(usualTabWidth);
    const int other = usual.second < std::ssize(sample) ? std::ranges::max(otherTabWidths, {}, meritOf) : usualTabWidth;
    return meritOf(other) > usual ? other : usualTabWidth;
}

Result<Board> readBoard(Lines lines, int tabWidth)
{
    constexpr int longestLine = 2 * limits::boardSide * limits::boardSide; // Room for separators and indentation.
    const auto at = [](const Line& line, Error error) {
        error.line = line.number;
        return error;
    };
    Rows rows;
    for (const Line& line : lines) {
        if (line.kind == Kind::Blank) {
            continue;
        }
        if (line.kind == Kind::BrokenRow) {
            return failure(at(line, rowsError(RowsError::UnknownSymbol)));
        }
        const QString text = withPlainSpaces(line.text.left(longestLine + 1), tabWidth);
        if (decodedLength(text).value_or(longestLine + 1) > longestLine || rows.size() >= limits::boardSide) {
            return failure(at(line, boardTooLarge()));
        }
        appendRows(runLengthDecoded(text), rows);
    }
    return boardFromText(std::move(rows)).map_error([&](const Error& error) { return at(lines.front(), error); });
}

} // namespace puzzlewright::sok
