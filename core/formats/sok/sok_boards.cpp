#include "core/formats/sok/sok_boards.h"

#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/formats/sok/run_length.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright::sok {
namespace {

constexpr int tabWidth = 8;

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
    return isRow(line) || line.kind == Kind::LooseRow;
}

/// A row with a typing error must spoil its board, not split it into two.
bool isBrokenRow(Lines lines, std::size_t index)
{
    const QStringView text = lines[index].text.trimmed();
    return lines[index].kind == Kind::Text && text.startsWith(u'#') && text.count(u'#') >= 2 && index > 0 &&
           index + 1 < lines.size() && isRow(lines[index - 1]) && isRow(lines[index + 1]);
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
    auto first = std::ranges::find_if(run, isRow);
    if (first == run.end()) {
        return countOf(u"@+", run) == 1 && countOf(u"$", run) > 0 ? run : Lines();
    }
    auto last = std::find_if(run.rbegin(), run.rend(), isRow).base();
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

QString withPlainSpaces(QStringView line)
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

std::vector<Lines> findBoards(Lines lines)
{
    std::vector<Lines> boards;
    for (std::size_t start = 0; start < lines.size() && std::ssize(boards) <= limits::levelsInPack;) {
        if (!isRowLike(lines[start])) {
            ++start;
            continue;
        }
        std::size_t end = start + 1;
        while (end < lines.size() && (isRowLike(lines[end]) || isBrokenRow(lines, end)) &&
               !(isWholeLevel(lines[end - 1]) && isWholeLevel(lines[end]))) {
            ++end;
        }
        const Lines run = lines.subspan(start, end - start);
        const Lines board = withoutOrnaments(run);
        const bool isBoard = isLevel(board);
        for (Line& line : run) {
            if (!isBoard || &line < board.data() || &line >= board.data() + board.size()) {
                // A rule between levels separates them as an empty line does.
                const bool isRule = std::ranges::none_of(line.text, [](QChar c) { return c.isLetterOrNumber(); });
                line.kind = isRule ? Kind::Blank : Kind::Text;
            }
        }
        if (isBoard) {
            boards.push_back(board);
        }
        start = end;
    }
    return boards;
}

Result<Board> readBoard(Lines lines)
{
    constexpr int longestLine = 2 * limits::boardSide * limits::boardSide; // Room for separators and indentation.
    const auto at = [](const Line& line, Error error) {
        error.line = line.number;
        return error;
    };
    Rows rows;
    for (const Line& line : lines) {
        if (!isRowLike(line)) {
            return failure(at(line, rowsError(RowsError::UnknownSymbol)));
        }
        const QString text = withPlainSpaces(line.text.left(longestLine + 1));
        if (decodedLength(text).value_or(longestLine + 1) > longestLine || rows.size() >= limits::boardSide) {
            return failure(at(line, boardTooLarge()));
        }
        appendRows(runLengthDecoded(text), rows);
    }
    return boardFromText(std::move(rows)).map_error([&](const Error& error) { return at(lines.front(), error); });
}

} // namespace puzzlewright::sok
