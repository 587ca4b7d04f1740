#include "core/base/languages.h"
#include "core/base/limits.h"
#include "core/formats/grids/arrays.h"
#include "core/report/length_text.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QTextStream>

#include <algorithm>

namespace puzzlewright {
namespace {

struct ArraysWriter {
    Q_DECLARE_TR_FUNCTIONS(ArraysWriter)
};

/// That legend, or the default for an empty one, with a number added for each kind of cell that a level needs.
Legend legendFitting(const Pack& pack, Legend legend)
{
    legend = legend.empty() ? defaultLegend() : legend;
    const auto hasBoxOnTarget = [](const Level& level) {
        return level.sokoban() && level.sokoban()->board.boxesOnTargets() > 0;
    };
    int number = 0;
    for (const Cell cell : {Cell::Wall, Cell::Floor, Cell::Target, Cell::Box, Cell::BoxOnTarget}) {
        const bool isNeeded = cell != Cell::BoxOnTarget || std::ranges::any_of(pack.levels, hasBoxOnTarget);
        while (isNeeded && !hasSymbolFor(legend, cell)) {
            legend.emplace(QString::number(number++), cell);
        }
    }
    return legend;
}

QJsonArray legendsFor(const Pack& pack, const QJsonValue& last)
{
    QStringList legends{legendText(legendFitting(pack, parseLegend(last.toString()).value_or(Legend()))),
                        legendText(legendFitting(pack, {})), legendText(wallOneLegend())};
    legends.removeDuplicates();
    return QJsonArray::fromStringList(legends);
}

Result<void> checkLegend(const QString& text)
{
    return parseLegend(text).map([](const Legend&) {});
}

constexpr OptionOf<option::Text> legendOption{
    {.name = "output-legend",
     .label = QT_TRANSLATE_NOOP("Options", "Legend"),
     .help = QT_TRANSLATE_NOOP("Options", "What the symbols mean in the arrays written, such as 0=floor,1=wall"),
     .proposals = legendsFor},
    {checkLegend}};
constexpr OptionOf<option::Count> arrayWidthOption{
    {.name = "output-array-width",
     .label = QT_TRANSLATE_NOOP("Options", "Cells to a row"),
     .help = QT_TRANSLATE_NOOP("Options", "Cells to a row in the arrays written. By default 12, or the widest level"),
     .automatic = QT_TRANSLATE_NOOP("Options", "12, or the widest level")},
    {.least = 1, .most = limits::boardSide}};
constexpr OptionOf<option::Switch> nestedRowsOption{
    {.name = "nested-rows",
     .label = QT_TRANSLATE_NOOP("Options", "Each map as an array of rows"),
     .help = QT_TRANSLATE_NOOP("Options", "Each map as an array of rows")},
    {}};

/// What will be written, and what cannot be.
struct Plan {
    ArrayLayout layout;
    bool nestsRows = false;
    std::vector<Board> boards;
    QStringList tooWide; ///< Level numbers.
    QStringList inexpressible;
};

/// For each kind of cell what is written, or nothing.
using Spellings = std::array<QString, static_cast<int>(Cell::StartOnTarget) + 1>;

QString quotedForScript(QString text)
{
    return u'"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

/// The start need not be in the legend, since `origin` has it. Void may be floor once it is walled off.
Spellings spellingsOf(const Legend& legend)
{
    Spellings spellings;
    for (std::size_t index = 0; index < spellings.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const Cell substitute = cell == Cell::Void ? Cell::Floor : hasStart(cell) ? vacated(cell) : cell;
        const auto found = std::ranges::find(legend, Meaning(hasSymbolFor(legend, cell) ? cell : substitute),
                                             &Legend::value_type::second);
        if (found != legend.end()) {
            spellings[index] = hasOnlyNumbers(legend) ? found->first : quotedForScript(found->first);
        }
    }
    return spellings;
}

bool canExpress(const Board& board, const Spellings& spellings)
{
    for (const Point point : board.bounds()) {
        if (spellings[static_cast<int>(board.at(point))].isEmpty()) {
            return false;
        }
    }
    return !spellings[static_cast<int>(Cell::Void)].isEmpty() && !usedArea(board).isEmpty();
}

Plan planFor(const WriteJob& job)
{
    Plan plan{{job.options[arrayWidthOption], parseLegend(job.options[legendOption]).value_or(Legend())},
              job.options[nestedRowsOption]};
    ArrayLayout& layout = plan.layout;
    layout.legend = layout.legend.empty() ? defaultLegend() : layout.legend;
    const bool hasVoid = hasSymbolFor(layout.legend, Cell::Void);
    const Spellings spellings = spellingsOf(layout.legend);
    const bool mayGrow = layout.width <= 0 || plan.nestsRows;
    layout.width = layout.width > 0 ? layout.width : ArrayLayout::defaultWidth;
    int number = 0;
    for (const Level& level : job.pack.levels) {
        ++number;
        Board board = hasVoid ? level.sokoban()->board : walledIn(level.sokoban()->board);
        board = board.width() > layout.width ? trimmed(board) : board;
        if (!canExpress(board, spellings)) {
            plan.inexpressible << QString::number(number);
        } else if (board.width() > layout.width && !mayGrow) {
            plan.tooWide << QString::number(number);
        } else {
            layout.width = std::max(layout.width, board.width());
            plan.boards.push_back(std::move(board));
        }
    }
    return plan;
}

QStringList leftOutBy(const Plan& plan)
{
    QStringList sentences;
    if (const auto count = static_cast<int>(plan.inexpressible.size())) {
        sentences << ArraysWriter::tr("%n level(s) will be left out for a cell that the legend has no number for, such "
                                      "as a box on a target: %1. Add box-on-target to the legend.",
                                      nullptr, count)
                         .arg(abridged(plan.inexpressible));
    }
    if (const auto count = static_cast<int>(plan.tooWide.size())) {
        sentences << ArraysWriter::tr("%n level(s) wider than %1 cells will be left out: %2.", nullptr, count)
                         .arg(plan.layout.width)
                         .arg(abridged(plan.tooWide));
    }
    return sentences;
}

void writeMap(QTextStream& out, const Board& board, int width, bool nestsRows, const Spellings& spellings)
{
    out << "  [";
    for (int y = 0; y < board.height(); ++y) {
        out << (y > 0 ? ",\n   " : "") << (nestsRows ? "[" : "");
        for (int x = 0; x < width; ++x) {
            out << (x > 0 ? "," : "") << spellings[static_cast<int>(board.at({x, y}))];
        }
        out << (nestsRows ? "]" : "");
    }
    out << ']';
}

} // namespace

Options arrayOptions()
{
    return {&legendOption, &arrayWidthOption, &nestedRowsOption};
}

OptionValues withLayoutAsRead(OptionValues options, const ArrayLayout& read)
{
    if (!options.isChosen(arrayWidthOption)) {
        options.set(arrayWidthOption, read.width);
    }
    if (!options.isChosen(legendOption) && hasOnlyNumbers(read.legend)) {
        options.set(legendOption, legendText(read.legend));
    }
    return options;
}

QStringList arrayLosses(const WriteJob& job)
{
    const Plan plan = planFor(job);
    QStringList sentences = leftOutBy(plan);
    if (job.options[arrayWidthOption] == 0 && plan.layout.width > ArrayLayout::defaultWidth && !plan.nestsRows) {
        sentences
            << ArraysWriter::tr("The maps will be %1 cells wide, to fit the widest level.").arg(plan.layout.width);
    }
    return sentences;
}

Result<void> writeArrays(const WriteJob& job, QIODevice& device)
{
    const Plan plan = planFor(job);
    if (plan.boards.empty()) {
        return failure(Error{ArraysWriter::tr("No level is left to write. %1").arg(paragraphOf(leftOutBy(plan)))});
    }
    const bool isScript = job.path.endsWith(u".js", Qt::CaseInsensitive);
    const auto nameOf = [isScript](const char* name) { return QString(isScript ? "var %1 = " : "\"%1\": ").arg(name); };
    const char* const separator = isScript ? ";\n" : ",\n";

    const Spellings spellings = spellingsOf(plan.layout.legend);
    QTextStream out(&device);
    QStringList starts;
    QStringList boxCounts;
    out << (isScript ? "" : "{\n") << nameOf("builder") << "[\n";
    for (const Board& board : plan.boards) {
        if (!job.monitor.proceed(static_cast<int>(starts.size()), static_cast<int>(plan.boards.size()))) {
            return failure(cancelled());
        }
        const int width = plan.nestsRows ? board.width() : plan.layout.width;
        out << (starts.isEmpty() ? "" : ",\n");
        writeMap(out, board, width, plan.nestsRows, spellings);
        starts << QString::number(board.start() ? board.start()->y * width + board.start()->x : -1);
        boxCounts << QString::number(board.boxCount());
    }
    out << "\n]" << separator;
    if (plan.layout.width != ArrayLayout::defaultWidth || plan.layout.legend != defaultLegend()) {
        if (!plan.nestsRows) { // Maps in rows have each their own width, and `origin` goes by that.
            out << nameOf("width") << plan.layout.width << separator;
        }
        out << nameOf("legend") << quotedForScript(legendText(plan.layout.legend)) << separator;
    }
    out << nameOf("origin") << '[' << starts.join(", ") << ']' << separator;
    out << nameOf("goalList") << '[' << boxCounts.join(", ") << ']' << (isScript ? ";\n" : "\n}\n");
    return {};
}

} // namespace puzzlewright
