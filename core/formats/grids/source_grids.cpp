#include "core/formats/grids/source_grids.h"

#include "core/base/limits.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/grids/cell_lists.h"
#include "core/formats/grids/line_grids.h"
#include "core/formats/grids/source_tokens.h"
#include "core/formats/grids/string_blocks.h"
#include "core/formats/grids/symbol_names.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright::grids {
namespace {

using Fault = FoundGrid::Fault;

constexpr std::size_t mostCells = limits::boardSide * limits::boardSide;

bool isAmong(QStringView name, std::initializer_list<QStringView> names)
{
    return std::ranges::any_of(names, [name](QStringView each) {
        return each.size() == name.size() && each.compare(name, Qt::CaseInsensitive) == 0;
    });
}

/// `Tile.WALL` is `WALL`, and `2.0` is `2`.
QStringView lastPartOf(QStringView word)
{
    if (word.size() <= 2) {
        return word;
    }
    if (word.front().isDigit() || word.front() == u'-') {
        return word.endsWith(u".0") ? word.chopped(2) : word;
    }
    return word.sliced(std::max(word.lastIndexOf(u'.'), word.lastIndexOf(u':')) + 1);
}

QStringView withoutNumber(QStringView name)
{
    while (!name.isEmpty() && name.back().isDigit()) {
        name.chop(1);
    }
    return name;
}

/// What stands between a pair of brackets.
struct Frame {
    QChar opener;
    int line = 0;
    QStringView name;   ///< The variable or key last met, here or further out.
    int nesting = 0;    ///< Lists opened since then.
    QStringView callee; ///< The word before a parenthesis.
    bool isIndex = false;
    std::size_t firstGrid = 0;

    Row cells;
    int cellsLine = 0;
    int typedWidth = 0;
    bool wrapsCells = false;
    bool isLiteral = true;
    bool isCode = false;

    FoundGrid rows; ///< The lists of cells that have stood side by side.
    QStringView rowsCallee;
    std::vector<TextLine> lines; ///< Likewise the strings.

    QStringList titles;
    QStringList names;
    QStringList keys;
    QStringList authors;
    int width = 0;
};

class Scanner {
    Q_DECLARE_TR_FUNCTIONS(Scanner)

public:
    explicit Scanner(QStringView text)
        : m_tokens(text)
    {
    }

    Result<Findings> scan(int flatWidth)
    {
        constexpr std::size_t deepest = 200;
        for (Token token = m_tokens.next(); token.type != Token::Type::End; token = m_tokens.next()) {
            take(token);
            m_previous = token;
            if (m_open.size() > deepest || m_rowCount > limits::textFileLines) {
                return failure(Error{.message = tr("The file is past the limit of %L1 arrays, nested %2 deep.")
                                                    .arg(limits::textFileLines)
                                                    .arg(deepest),
                                     .line = token.line});
            }
        }
        while (m_open.size() > 1) {
            close(Fault::CutShort);
        }
        finish(m_open.back());
        ArrayLayout& stated = m_found.stated;
        stated.width = stated.legend.empty() ? 0 : stated.width; // A game's own `width` may well be in pixels.
        const int width = flatWidth > 0 ? flatWidth : stated.width;
        sortOutCellLists(m_found, m_lists, width > 0 ? width : ArrayLayout::defaultWidth);
        return std::move(m_found);
    }

private:
    void take(const Token& token)
    {
        Frame& frame = m_open.back();
        const bool isValue = m_previous.isSignAmong(u":=>");
        switch (token.type) {
        case Token::Type::Opener:
            open(token);
            break;
        case Token::Type::Closer:
            if (m_open.size() > 1) {
                close(Fault::None);
            }
            break;
        case Token::Type::WrappedCell:
            addCell(frame, token.text.front().unicode(), token.line);
            frame.wrapsCells = true;
            break;
        case Token::Type::Word:
            takeWord(lastPartOf(token.text), token.line, isValue);
            break;
        case Token::Type::Text:
            if (m_tokens.wasKey()) {
                m_lastWord = token.text;
                frame.keys << unescaped(token.text);
            } else if (!isValue || !takeSetting(token.text)) {
                takeText(token);
            }
            break;
        default:
            if (token.text.front() != u',') {
                frame.isLiteral = false;
                frame.isCode = frame.isCode || token.isSignAmong(u":=;");
            }
            if (token.isSignAmong(u":=")) {
                rename(frame);
            }
        }
    }

    void takeWord(QStringView word, int line, bool isValue)
    {
        Frame& frame = m_open.back();
        if (isValue && isAmong(frame.name, {u"width", u"w", u"cols", u"columns"})) {
            frame.width = word.toInt();
            m_found.stated.width = frame.name == u"width" ? frame.width : m_found.stated.width;
        }
        if (!word.isEmpty() && !word.front().isDigit() && !frame.isIndex) {
            m_lastWord = word;
        }
        if (!frame.isCode && m_open.size() > 1) {
            addCell(frame, m_found.alphabet.symbolFor(word), line);
        }
    }

    bool takeSetting(QStringView text)
    {
        Frame& frame = m_open.back();
        if (isAmong(frame.name, {u"legend"})) {
            m_found.stated.legend = parseLegend(unescaped(text)).value_or(Legend());
            return true;
        }
        QStringList* list = isAmong(frame.name, {u"title"})                               ? &frame.titles
                            : isAmong(frame.name, {u"name", u"levelname", u"level_name"}) ? &frame.names
                            : isAmong(frame.name, {u"author"})                            ? &frame.authors
                                                                                          : nullptr;
        if (list) {
            *list << unescaped(text).trimmed();
        }
        return list != nullptr;
    }

    void takeText(const Token& token)
    {
        Frame& frame = m_open.back();
        const QStringView text = token.text.contains(u'\\') ? keep(unescaped(token.text)) : token.text;
        const bool isCharacter = text.size() <= 1 || (text.size() <= 3 && text.front().isHighSurrogate());
        const bool isName = text.size() > 2 && text[0].isLetter() && text[1].isLetter() && text[0] != text[1] &&
                            text.back() != text[0] && !text.contains(u' ') && cellNamed(text);
        if (isCharacter || isName || (text.size() == 2 && isNumber(text))) {
            addCell(frame, m_found.alphabet.symbolFor(text), token.line);
            if (!text.isEmpty()) {
                return;
            }
        }
        const QString block = unfolded(text);
        if (block.isNull() && !text.contains(u'\n') && !text.contains(u'\r')) {
            addLine(frame, {text, token.line});
            return;
        }
        std::vector<TextLine> lines;
        const int step = token.text.contains(u'\n') ? 1 : 0;
        forEachLine(block.isNull() ? text : keep(block), [&](QStringView line) {
            lines.push_back({line, token.line + step * static_cast<int>(lines.size())});
            return lines.size() <= limits::textFileLines;
        });
        if (lines.size() >= 3) {
            removeMargin(lines, token.text);
            findLineGrids(lines, m_found);
            return;
        }
        for (const TextLine& line : lines) {
            if (!line.text.isEmpty() || lines.size() == 1) {
                addLine(frame, line);
            }
        }
    }

    QStringView keep(const QString& text) { return m_kept.emplace_back(text); }

    static void addCell(Frame& frame, Symbol symbol, int line)
    {
        if (frame.cells.empty()) {
            frame.cellsLine = line;
        } else if (frame.typedWidth == 0 && line != frame.cellsLine) {
            frame.typedWidth = static_cast<int>(frame.cells.size());
        }
        if (frame.cells.size() <= mostCells) {
            frame.cells += symbol;
        }
    }

    void addLine(Frame& frame, TextLine line)
    {
        frame.lines.push_back(line);
        ++m_rowCount;
    }

    void addRow(Frame& frame, Row cells, FoundGrid::RowNote note, QStringView callee)
    {
        if (callee != frame.rowsCallee) {
            endRows(frame);
        }
        frame.rowsCallee = callee;
        frame.rows.rows.push_back(std::move(cells));
        frame.rows.rowNotes.push_back(note);
        ++m_rowCount;
    }

    /// `row1`, `row2` and `map[3]` go on with the same thing.
    void rename(Frame& frame)
    {
        if (withoutNumber(frame.name) != withoutNumber(m_lastWord)) {
            endRows(frame);
            endLines(frame);
        }
        frame.name = m_lastWord;
        frame.nesting = 0;
    }

    void open(const Token& token)
    {
        const QChar opener = token.text.front();
        const bool followsWord = m_previous.type == Token::Type::Word;
        const QStringView name = m_open.back().name;
        const int nesting = m_open.back().nesting;
        Frame& frame = m_open.emplace_back();
        frame.opener = opener;
        frame.line = token.line;
        frame.name = name;
        frame.callee = opener == u'(' && followsWord ? m_previous.text : QStringView();
        frame.nesting = nesting + (frame.callee.isEmpty() ? 1 : 0);
        frame.isIndex = opener == u'[' && (followsWord || m_previous.type == Token::Type::Closer);
        frame.firstGrid = m_found.grids.size();
    }

    void close(Fault fault)
    {
        Frame& frame = m_open.back();
        if (frame.isCode || !handUp(frame, m_open[m_open.size() - 2], fault)) {
            const std::size_t finished = m_found.grids.size();
            finish(frame);
            for (FoundGrid& grid : std::span(m_found.grids).subspan(finished)) {
                grid.fault = std::max(grid.fault, fault);
            }
        }
        m_open.pop_back();
    }

    /// Whether the frame is no more than a cell, a row or a line of the one around it.
    bool handUp(Frame& frame, Frame& outer, Fault fault)
    {
        const auto isFilled = [](const TextLine& line) { return !line.text.isEmpty(); };
        if (m_found.grids.size() > frame.firstGrid) {
            return false;
        }
        if (!frame.rows.rows.empty()) {
            const bool isArgument = !frame.callee.isEmpty() && frame.rows.rows.size() == 1 && frame.lines.empty();
            if (isArgument) {
                addRow(outer, std::move(frame.rows.rows.front()), frame.rows.rowNotes.front(), frame.callee);
            }
            return isArgument;
        }
        if (std::ranges::any_of(frame.lines, isFilled)) {
            const bool isLine = frame.lines.size() == 1 && (frame.opener == u'(' || frame.cells.size() < 2);
            if (isLine) {
                addLine(outer, frame.lines.front());
            }
            return isLine;
        }
        handUpCells(frame, outer, fault);
        return true;
    }

    void handUpCells(Frame& frame, Frame& outer, Fault fault)
    {
        if (frame.nesting == 1 && frame.opener == u'[' && !frame.isIndex &&
            isAmong(frame.name, {u"origin", u"goallist"})) {
            std::vector<int>& list = isAmong(frame.name, {u"origin"}) ? m_lists.starts : m_lists.boxCounts;
            list.clear();
            for (const Symbol symbol : frame.cells) {
                list.push_back(m_found.alphabet.spellingOf(symbol).toInt());
            }
        } else if (frame.cells.size() <= (outer.wrapsCells && outer.rows.rows.empty() ? 3 : 1)) {
            if (!frame.isIndex && (!frame.cells.empty() || frame.opener == u'[')) {
                addCell(outer, stackOf(frame.cells), frame.line);
                outer.wrapsCells = outer.wrapsCells || (frame.callee.isEmpty() && !outer.isCode && m_open.size() > 3);
                outer.isLiteral = outer.isLiteral && frame.callee.isEmpty();
            }
        } else {
            fault = frame.isLiteral ? fault : Fault::NotLiteral;
            addRow(outer, std::move(frame.cells), {frame.line, frame.typedWidth, fault}, frame.callee);
        }
    }

    /// Some games list what lies on each cell, as in `["G", "B"]`.
    Symbol stackOf(const Row& cells)
    {
        if (cells.size() <= 1) {
            return cells.empty() ? U' ' : cells.front();
        }
        QStringList spellings;
        for (const Symbol symbol : cells) {
            spellings << m_found.alphabet.spellingOf(symbol);
        }
        return m_found.alphabet.symbolFor(spellings.join(u'+'));
    }

    void endRows(Frame& frame)
    {
        constexpr int smallestMap = 9;
        if (frame.rows.rows.empty()) {
            return;
        }
        FoundGrid grid = std::exchange(frame.rows, {});
        grid.isListed = isAmong(frame.name, {u"builder"}) && frame.rowsCallee.isEmpty();
        const bool isRows = frame.nesting >= 2 && (grid.isListed || grid.rows.size() > 1);
        grid.form = isRows ? FoundGrid::Form::Cells : FoundGrid::Form::Flat;
        grid.line = grid.rowNotes.front().line;
        for (const FoundGrid::RowNote& note : grid.rowNotes) {
            grid.fault = std::max(grid.fault, note.fault);
        }
        grid.noteSymbols();
        if (grid.isListed || widthOf(grid.rows) * std::ssize(grid.rows) >= smallestMap) {
            m_found.grids.push_back(std::move(grid));
        }
    }

    void endLines(Frame& frame)
    {
        const std::size_t before = m_found.grids.size();
        if (frame.lines.size() >= 3) {
            findLineGrids(frame.lines, m_found);
        }
        if (!frame.lines.empty() && !frame.cells.empty() && !frame.isCode && m_found.grids.size() == before &&
            before == frame.firstGrid) { // As in [WALL, "#@$.#", WALL].
            FoundGrid& grid = m_found.grids.emplace_back();
            grid.fault = Fault::Computed;
            grid.line = frame.line;
            for (const TextLine& line : frame.lines) {
                grid.rows.push_back(line.text.toString().toStdU32String());
            }
        }
        frame.lines.clear();
    }

    /// Gives the frame's grids what stands beside them.
    void finish(Frame& frame)
    {
        if (frame.lines.size() == 1 && !frame.isCode && !frame.opener.isNull()) { // As in ("Porch", rows).
            frame.names << frame.lines.front().text.toString();
        }
        endRows(frame);
        endLines(frame);
        const auto found = static_cast<qsizetype>(m_found.grids.size() - frame.firstGrid);
        if (found > 1 && found == frame.keys.size() &&
            frame.names.isEmpty()) { // As in {"Porch": rows, "Pantry": rows}.
            frame.names = frame.keys;
        }
        if (frame.titles.isEmpty() && frame.names.isEmpty() && frame.authors.isEmpty() && frame.width <= 0) {
            return;
        }
        std::vector<FoundGrid*> boards;
        for (FoundGrid& grid : std::span(m_found.grids).subspan(frame.firstGrid)) {
            grid.ownWidth = grid.ownWidth > 0 ? grid.ownWidth : frame.width;
            if (grid.mayBeBoard()) {
                boards.push_back(&grid);
            }
        }
        const auto share = [&boards](const QStringList& texts, QString FoundGrid::* field, QString& ofAll) {
            const bool isFree = std::ranges::all_of(boards, [field](auto* grid) { return (grid->*field).isEmpty(); });
            const qsizetype spare = texts.size() - std::ssize(boards); // One more, and the first is the collection's.
            const bool isEachNamed = isFree && (spare == 0 || (spare == 1 && boards.size() > 1));
            for (qsizetype index = 0; isEachNamed && index < std::ssize(boards); ++index) {
                boards[index]->*field = texts[index + spare];
            }
            if (isEachNamed ? spare == 1 : texts.size() == 1 && !boards.empty()) {
                ofAll = texts.front();
            }
        };
        share(frame.titles, &FoundGrid::title, m_found.title);
        if (frame.titles.isEmpty() || (boards.size() > 1 && frame.names.size() > 1)) {
            share(frame.names, &FoundGrid::title, m_found.title);
        }
        share(frame.authors, &FoundGrid::author, m_found.author);
    }

    Tokens m_tokens;
    Token m_previous;
    QStringView m_lastWord;
    std::vector<Frame> m_open{1};
    QStringList m_kept; ///< Strings that are not in the text as they stand.
    int m_rowCount = 0;
    SideLists m_lists;
    Findings m_found;
};

} // namespace

Result<Findings> findSourceGrids(QStringView text, int flatWidth)
{
    return Scanner(text).scan(flatWidth);
}

} // namespace puzzlewright::grids
