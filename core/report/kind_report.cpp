#include "core/report/kind_report.h"

#include "core/assist/solved_start.h"
#include "core/pack/solutions.h"
#include "core/report/mechanic_text.h"
#include "core/report/problem_text.h"
#include "core/sokoban/mechanics.h"
#include "core/sokoban/portable_rows.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace puzzlewright {
namespace {

using solver::Verdict;

struct KindText {
    Q_DECLARE_TR_FUNCTIONS(KindText)
};

template <typename Kind>
struct Report;

template <>
struct Report<SokobanPuzzle> {
    const SokobanPuzzle& puzzle;

    [[nodiscard]] LevelVerdict verdict(const solver::Options& options) const
    {
        solver::Result result{Verdict::Solvable, isComplete(puzzle.board) ? bestSolution(puzzle) : Moves()};
        if (result.solution.empty()) {
            result = assist::solveAsPlayed(puzzle.board, options);
        }
        LevelVerdict judged{result.verdict, describe(result, puzzle.board)};
        if (result.verdict == Verdict::Solvable || result.verdict == Verdict::Unknown) {
            judged.intent = assist::checkIntent(puzzle.board, intentOf(puzzle), {result.solution}, options);
        }
        return judged;
    }

    static QString title() { return KindText::tr("Sokoban"); }
    static QString summary() { return KindText::tr("Solvable"); }
    static QString caption() { return title(); }
    static QString leftOut(int count) { return KindText::tr("%n Sokoban level(s) will be left out.", nullptr, count); }

    [[nodiscard]] QString content() const
    {
        QStringList parts{KindText::tr("%n box(es)", nullptr, puzzle.board.boxCount()),
                          KindText::tr("%n solution(s)", nullptr, static_cast<int>(workingSolutions(puzzle).size()))};
        const MechanicSet present = mechanicsOf(puzzle.board);
        for (const Mechanic mechanic : allMechanics) {
            if (present.contains(mechanic)) {
                parts << titleOf(mechanic).toLower();
            }
        }
        return parts.join(", ");
    }

    [[nodiscard]] QJsonObject facts() const
    {
        const Rows rows = plainRows(puzzle.board);
        QJsonArray board;
        std::size_t width = 0;
        for (const std::string& row : rows) {
            board.append(QString::fromStdString(row));
            width = std::max(width, row.size());
        }
        return {{"width", static_cast<int>(width)},
                {"height", board.size()},
                {"boxes", puzzle.board.boxCount()},
                {"targets", puzzle.board.targetCount()},
                {"solutions", workingSolutions(puzzle).size()},
                {"board", board}};
    }
};

struct PictureReport {
    explicit PictureReport(const PicturePuzzle auto& puzzle)
        : plan(puzzle.cutPlan())
        , photo(puzzle.picture.photo)
    {
    }

    [[nodiscard]] LevelVerdict verdict(const solver::Options& /*options*/) const
    {
        const std::optional<QString> problem =
            photo.isLost() ? KindText::tr("It needs its photo. %1").arg(photo.loss().reason) : plan.problem();
        return problem ? LevelVerdict{Verdict::Invalid, *problem} : LevelVerdict{Verdict::Solvable};
    }

    [[nodiscard]] QString content() const
    {
        return photo.isLost() ? KindText::tr("needs its photo") : KindText::tr("%n piece(s)", nullptr, plan.count());
    }

    [[nodiscard]] QJsonObject facts() const
    {
        return {{"width", plan.size.width()},
                {"height", plan.size.height()},
                {"columns", plan.grid().columns},
                {"rows", plan.grid().rows},
                {"pieces", plan.count()}};
    }

    CutPlan plan;
    Photo photo;
};

template <>
struct Report<JigsawPuzzle> : PictureReport {
    using PictureReport::PictureReport;

    static QString title() { return KindText::tr("Jigsaw"); }
    [[nodiscard]] QString summary() const { return KindText::tr("Jigsaw, %n piece(s)", nullptr, plan.count()); }
    [[nodiscard]] QString caption() const { return KindText::tr("%Ln piece(s)", nullptr, plan.count()); }
    static QString leftOut(int count) { return KindText::tr("%n jigsaw(s) will be left out.", nullptr, count); }
};

template <>
struct Report<SwapPuzzle> : PictureReport {
    using PictureReport::PictureReport;

    static QString title() { return KindText::tr("Swap"); }

    [[nodiscard]] QString summary() const
    {
        return KindText::tr("Swap, %1 × %2").arg(plan.grid().columns).arg(plan.grid().rows);
    }

    [[nodiscard]] QString caption() const { return KindText::tr("%Ln tile(s)", nullptr, plan.count()); }
    static QString leftOut(int count) { return KindText::tr("%n swap puzzle(s) will be left out.", nullptr, count); }
};

template <typename Ask>
auto askReport(const Puzzle& puzzle, Ask ask)
{
    return std::visit([&ask]<typename Kind>(const Kind& ofKind) { return ask(Report<Kind>{ofKind}); }, puzzle);
}

} // namespace

LevelVerdict judge(const Level& level, const solver::Options& options)
{
    return askReport(level.puzzle, [&options](const auto& report) { return report.verdict(options); });
}

QString kindTitleOf(const Puzzle& puzzle)
{
    return askReport(puzzle, [](const auto& report) { return report.title(); });
}

QString summaryOf(const Puzzle& puzzle)
{
    return askReport(puzzle, [](const auto& report) { return report.summary(); });
}

QString captionOf(const Puzzle& puzzle)
{
    return askReport(puzzle, [](const auto& report) { return report.caption(); });
}

QString contentOf(const Puzzle& puzzle)
{
    return askReport(puzzle, [](const auto& report) { return report.content(); });
}

QJsonObject factsOf(const Puzzle& puzzle)
{
    return askReport(puzzle, [](const auto& report) { return report.facts(); });
}

QString leftOutText(const Puzzle& puzzle, int count)
{
    return askReport(puzzle, [count](const auto& report) { return report.leftOut(count); });
}

} // namespace puzzlewright
