#include "core/pack/puzzle.h"

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

const auto& blankPuzzles()
{
    static const auto blanks = []<typename... Kinds>(const std::variant<Kinds...>&) {
        return std::array{Puzzle(Kinds())...};
    }(Puzzle());
    return blanks;
}

template <typename AnyPuzzle>
auto* pictureIn(AnyPuzzle& puzzle)
{
    decltype(pictureOf(puzzle)) picture = nullptr;
    std::visit(
        [&picture]<typename Kind>(Kind& ofKind) {
            if constexpr (PicturePuzzle<Kind>) {
                picture = &ofKind.picture;
            }
        },
        puzzle);
    return picture;
}

} // namespace

QLatin1String kindOf(const Puzzle& puzzle)
{
    return QLatin1String(std::visit([]<typename Kind>(const Kind&) { return Kind::kind; }, puzzle));
}

const KindTraits& traitsOf(const Puzzle& puzzle)
{
    return *std::visit([]<typename Kind>(const Kind&) { return &Kind::traits; }, puzzle);
}

bool isPlayable(const Puzzle& puzzle)
{
    return std::visit([](const auto& ofKind) { return ofKind.isPlayable(); }, puzzle);
}

QStringList kindNames(Trait trait)
{
    QStringList names;
    for (const Puzzle& blank : blankPuzzles()) {
        if (!trait || traitsOf(blank).*trait) {
            names << kindOf(blank);
        }
    }
    return names;
}

std::optional<Puzzle> blankPuzzle(const QString& kind)
{
    const auto& blanks = blankPuzzles();
    const auto found = std::ranges::find_if(blanks, [&kind](const Puzzle& blank) { return kindOf(blank) == kind; });
    return found == blanks.end() ? std::nullopt : std::optional(*found);
}

PuzzleKey puzzleKey(const Puzzle& puzzle)
{
    return std::visit(
        []<typename Kind>(const Kind& ofKind) {
            if constexpr (PicturePuzzle<Kind>) {
                if (ofKind.provenance.appliesTo(ofKind)) {
                    return ofKind.provenance.sourceKey;
                }
            }
            return keyOf(ofKind.identity());
        },
        puzzle);
}

const Picture* pictureOf(const Puzzle& puzzle)
{
    return pictureIn(puzzle);
}

Picture* pictureOf(Puzzle& puzzle)
{
    return pictureIn(puzzle);
}

CutPlan cutPlanOf(const Puzzle& puzzle)
{
    return std::visit(
        []<typename Kind>(const Kind& ofKind) {
            if constexpr (PicturePuzzle<Kind>) {
                return ofKind.cutPlan();
            } else {
                return CutPlan{.cutSize = GridSize{1, 1}};
            }
        },
        puzzle);
}

double millimetresWideOf(const Puzzle& puzzle)
{
    const auto* jigsaw = std::get_if<JigsawPuzzle>(&puzzle);
    return jigsaw ? jigsaw->millimetresWide : 0;
}

} // namespace puzzlewright
