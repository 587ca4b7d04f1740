#include "core/base/limits.h"
#include "core/formats/common/fit.h"
#include "core/formats/common/source.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/sok/sok.h"
#include "core/formats/sok/sok_boards.h"
#include "core/formats/sok/sok_moves.h"
#include "core/formats/sok/sok_titles.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace puzzlewright {
namespace {

using namespace sok;

/// What the text around a board, or above the first, says about it.
class Description {
public:
    Description(bool isHeader, QList<Solution> stored = {})
        : solutions(std::move(stored))
        , m_isHeader(isHeader)
    {
    }

    void read(Lines lines)
    {
        for (const Line& line : lines) {
            read(line);
        }
    }

    /// Takes those from the front that stand before that line.
    void takeAsides(Lines& asides, int endNumber)
    {
        m_solution = -1;
        for (; !asides.empty() && asides.front().number < endNumber; asides = asides.subspan(1)) {
            note(asides.front().text);
        }
    }

    /// The title, unless a key has given another. Then it is a note, or nothing if it only counts the levels.
    void takeHeading(QStringView heading)
    {
        if (title.isEmpty()) {
            title = heading.toString();
        } else if (heading != title && std::ranges::any_of(heading, [](QChar c) { return c.isLetter(); })) {
            notes.prepend(u'\n').prepend(heading);
        }
    }

    void finish()
    {
        if (author.isEmpty()) {
            author = m_copyright;
        } else if (!m_copyright.isEmpty() && m_copyright != author) {
            notes += "Copyright: " + m_copyright;
        }
        trimLines(notes);
        for (Solution& solution : solutions) {
            trimLines(solution.notes);
        }
    }

    QString title;
    QString author;
    QString notes;
    QString game;
    QList<Solution> solutions;

private:
    static void trimLines(QString& text)
    {
        const auto isFilled = [](QChar character) { return character != u'\n'; };
        text.remove(0, std::find_if(text.cbegin(), text.cend(), isFilled) - text.cbegin());
        text.chop(std::find_if(text.crbegin(), text.crend(), isFilled) - text.crbegin());
        text.squeeze();
    }

    /// Notes belong to the solution above them, if there is one.
    void note(QStringView text)
    {
        QString& target = m_solution < 0 ? notes : solutions[m_solution].notes;
        if (!text.isEmpty() || !target.endsWith(u"\n\n")) {
            target += text;
            target += u'\n';
        }
    }

    void read(const Line& line)
    {
        if (line.kind == Kind::Moves) {
            ++m_solution;
        } else if (line.kind == Kind::Comment) {
            note(line.text.startsWith(u'\\') && needsEscape(line.text) ? line.text.sliced(1) : line.text);
        } else if (line.kind == Kind::Blank) {
            note({});
        } else if (line.kind == Kind::Text || (line.kind == Kind::Property && !take(propertyOf(line.text)))) {
            note(bareText(line.text));
        }
    }

    /// False for a property that is only a note to us.
    bool take(const Property& property)
    {
        const auto fill = [&property](QString& field) {
            const bool isFree = field.isEmpty();
            field = isFree ? property.value.toString() : field;
            return isFree;
        };
        switch (property.key) {
        case Key::Title:
            return fill(m_solution < 0 ? title : solutions[m_solution].name);
        case Key::Collection:
            return m_isHeader && fill(title);
        case Key::Author:
            return m_solution < 0 && fill(author);
        case Key::Copyright:
            return fill(m_copyright);
        case Key::SolutionName:
            if (m_solution >= 0) {
                solutions[m_solution].name = property.value.toString();
            }
            return m_solution >= 0;
        case Key::Comment:
            if (!property.value.isEmpty()) {
                note(property.value);
            }
            return true;
        case Key::Game:
            fill(game);
            return false;
        default:
            return property.value.isEmpty();
        }
    }

    bool m_isHeader;
    QString m_copyright;
    qsizetype m_solution = -1;
};

/// Without a key for it, a short first line that stands alone names the collection.
Description describeHeader(Lines header, Lines& asides, int endNumber)
{
    constexpr qsizetype longestTitle = 60;
    const auto isTitleKey = [](const Line& line) {
        const Key key = line.kind == Kind::Property ? propertyOf(line.text).key : Key::None;
        return key == Key::Title || key == Key::Collection;
    };
    Description description(true);
    const auto first = std::ranges::find_if(header, [](const Line& line) { return line.kind != Kind::Blank; });
    if (first != header.end() && first->kind == Kind::Text && first->text.size() <= longestTitle &&
        (first + 1 == header.end() || first[1].kind != Kind::Text) && std::ranges::none_of(header, isTitleKey)) {
        description.title = bareText(first->text).toString();
        first->kind = Kind::Used;
    }
    description.read(header);
    description.takeAsides(asides, endNumber);
    description.finish();
    return description;
}

bool isOtherGame(const QString& game)
{
    return QStringList{"hexoban", "trioban", "octoban", "multiban"}.contains(game, Qt::CaseInsensitive);
}

/// The lines before, between and after the boards.
std::vector<Lines> gapsAround(const std::vector<Lines>& boards, Lines lines)
{
    std::vector<Lines> gaps;
    Line* start = lines.data();
    for (const Lines board : boards) {
        gaps.emplace_back(start, board.data());
        start = board.data() + board.size();
    }
    gaps.emplace_back(start, lines.data() + lines.size());
    return gaps;
}

/// Null unless a board's row at that line is a spreadsheet's.
QChar separatorAt(const std::vector<Line>& lines, int number)
{
    const auto row = std::ranges::lower_bound(lines, number, {}, &Line::number);
    const QStringView marks = u",;\t";
    const auto* const mark =
        std::ranges::find_if(marks, [&](QChar each) { return row != lines.end() && row->text.count(each) >= 2; });
    return mark == marks.end() ? QChar() : *mark;
}

/// A spreadsheet fills every row up to the table's width, quotes some cells, and may begin with a line that names its
/// separator. What it returns may lie in `kept`.
QStringView textOfCells(QStringView line, QChar separator, QStringList& kept)
{
    if (line.startsWith(u"sep=") && line.size() == 5) {
        return {};
    }
    while (!separator.isNull() && line.endsWith(separator)) {
        line.chop(1);
    }
    if (separator.isNull() || line.size() < 2 || line.front() != u'"' || line.back() != u'"') {
        return line;
    }
    return kept.emplace_back(line.sliced(1).chopped(1).toString().replace("\"\"", "\""));
}

using BoardAt = std::function<Result<Board>(std::size_t index)>;

/// Solutions come out first, so that none of their lines is taken for a title.
Result<std::vector<Result<SokobanPuzzle>>> readPuzzles(const BoardAt& boardAt, const std::vector<Lines>& gaps,
                                                       PackCollector& collector)
{
    std::vector<Result<SokobanPuzzle>> puzzles;
    puzzles.reserve(gaps.size() - 1);
    const Board none;
    for (std::size_t index = 0; index + 1 < gaps.size(); ++index) {
        Result<Board> board = boardAt(index);
        auto solutions = collector.reserve(board ? board->width() * board->height() : 0).and_then([&] {
            return takeSolutions(gaps[index + 1], board ? *board : none, collector);
        });
        if (!solutions) {
            return failure(solutions.error());
        }
        if (board) {
            puzzles.emplace_back(SokobanPuzzle{std::move(*board), std::move(*solutions)});
        } else {
            puzzles.emplace_back(failure(board.error()));
        }
    }
    return puzzles;
}

Result<OpenedPack> readCollection(Scan& scan, const std::vector<Lines>& boards, const BoardAt& boardAt,
                                  PackCollector& collector)
{
    if (boards.size() > limits::levelsInPack) {
        return failure(PackCollector::tooManyLevels());
    }
    const std::vector<Lines> gaps = gapsAround(boards, scan.lines);
    auto puzzles = readPuzzles(boardAt, gaps, collector);
    if (!puzzles) {
        return failure(puzzles.error());
    }

    blankSeparators(gaps);
    const std::vector<Heading> headings = findHeadings(gaps);
    const auto ownPartOfGap = [&](std::size_t gap) {
        return gaps[gap].first(gaps[gap].size() - (gap < headings.size() ? headings[gap].lines.size() : 0));
    };
    const auto firstLineOf = [&](std::size_t level) {
        if (level == boards.size()) {
            return std::numeric_limits<int>::max();
        }
        return (headings[level].lines.empty() ? boards[level] : headings[level].lines).front().number;
    };
    Lines asides = scan.asides;
    const Description header = describeHeader(ownPartOfGap(0), asides, firstLineOf(0));
    collector.details() = {header.title, header.author, header.notes};

    for (std::size_t index = 0; index < boards.size(); ++index) {
        Result<SokobanPuzzle>& puzzle = (*puzzles)[index];
        if (!puzzle) {
            collector.skip(puzzle.error().message, puzzle.error().line);
            continue;
        }
        Line* const titleLine = headings[index].title;
        if (titleLine) {
            titleLine->kind = Kind::Used;
        }
        Description description(false, std::move(puzzle->solutions));
        description.read(headings[index].lines);
        description.read(ownPartOfGap(index + 1));
        description.takeAsides(asides, firstLineOf(index + 1));
        description.takeHeading(titleLine ? bareTitle(titleLine->text) : QStringView());
        description.finish();
        if (const QString& game = description.game.isEmpty() ? header.game : description.game; isOtherGame(game)) {
            collector.skip(QCoreApplication::translate("Sok", "It is a %1 level, which is not supported.").arg(game),
                           boards[index].front().number);
            continue;
        }
        Level level = importedLevel(std::move(puzzle->board));
        level.sokoban()->solutions = std::move(description.solutions);
        level.title = description.title;
        level.author = description.author;
        level.notes = description.notes;
        if (const auto added = collector.add(std::move(level)); !added) {
            return failure(added.error());
        }
    }
    return collector.finish();
}

} // namespace

Result<OpenedPack> readSok(const Source& source)
{
    auto scan = scanLines(source.text);
    if (!scan) {
        return failure(scan.error());
    }
    PackCollector collector(source);
    const std::vector<Lines> boards = findBoards(scan->lines);
    const int tabWidth = source.text.contains(u'\t') ? tabWidthOf(boards, source.options.monitor.stop) : usualTabWidth;
    const auto boardAt = [&](std::size_t index) { return readBoard(boards[index], tabWidth); };
    return readCollection(*scan, boards, boardAt, collector).map([tabWidth](OpenedPack opened) {
        opened.format = formatNamed("sok");
        if (tabWidth != usualTabWidth) {
            opened.warnings.prepend({tabStatement(tabWidth)});
        }
        return opened;
    });
}

Result<OpenedPack> readSokAround(const Source& source, std::vector<PlacedBoard> placed)
{
    auto scan = scanLines(source.text);
    if (!scan) {
        return failure(scan.error());
    }
    const QChar separator = placed.empty() ? QChar() : separatorAt(scan->lines, placed.front().firstLine);
    QStringList kept;
    for (Line& line : scan->lines) {
        if (line.kind == Kind::Text || line.kind == Kind::Property) {
            line.text = isPairOfNumbers(line.text) ? QStringView() : textOfCells(line.text, separator, kept);
            line.kind = kindOf(line.text);
        }
        if (line.kind == Kind::Row || line.kind == Kind::LooseRow) {
            line.kind = kindOfStrayRow(line.text);
        }
    }
    std::vector<Lines> boards;
    auto next = scan->lines.begin();
    for (const PlacedBoard& each : placed) {
        const auto first =
            std::find_if(next, scan->lines.end(), [&](const Line& l) { return l.number >= each.firstLine; });
        next = std::find_if(first, scan->lines.end(), [&](const Line& l) { return l.number > each.lastLine; });
        if (first == next) { // Its rows were taken for comments.
            return readSok(source);
        }
        boards.emplace_back(first, next);
    }
    PackCollector collector(source);
    const auto boardAt = [&](std::size_t index) {
        PlacedBoard& each = placed[index];
        if (!each.warning.isEmpty()) {
            collector.warn(each.warning, each.firstLine);
        }
        return std::move(each.board).map_error([&each](const Error& error) {
            return Error{.message = error.message, .line = each.firstLine};
        });
    };
    return readCollection(*scan, boards, boardAt, collector);
}

} // namespace puzzlewright
