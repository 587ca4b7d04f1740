#include "core/pack/cut_settings.h"

#include "core/pack/shaping_edits.h"

namespace puzzlewright {
namespace {

template <typename Kind>
Kind asKind(const Puzzle& puzzle)
{
    const auto* same = std::get_if<Kind>(&puzzle);
    return same ? *same : Kind{.picture = *pictureOf(puzzle)};
}

JigsawPuzzle takingSettings(JigsawPuzzle puzzle, const JigsawPuzzle& settings)
{
    puzzle.cutSize = settings.cutSize;
    puzzle.style = settings.style;
    puzzle.mode = settings.mode;
    puzzle.rotatesPieces = settings.rotatesPieces;
    puzzle.millimetresWide = settings.millimetresWide;
    puzzle.leastNeck = settings.leastNeck;
    Shaping& shaping = puzzle.shaping;
    if (settings.shaping.outline == Outline::Drawn) {
        shaping.rings = settings.shaping.rings;
    } else if (settings.shaping.outline != shaping.outline) {
        shaping.rings.clear();
    }
    shaping.outline = settings.shaping.outline;
    if (!puzzle.style.family->followsPicture) {
        shaping.guide = {};
    }
    return puzzle;
}

SwapPuzzle takingSettings(SwapPuzzle puzzle, const SwapPuzzle& settings)
{
    puzzle.tiles = settings.tiles;
    puzzle.shuffle = settings.shuffle;
    puzzle.showsNumbers = settings.showsNumbers;
    return puzzle;
}

} // namespace

Puzzle cutSettingsOf(const Puzzle& puzzle)
{
    if (const auto* jigsaw = std::get_if<JigsawPuzzle>(&puzzle)) {
        return takingSettings(JigsawPuzzle(), *jigsaw);
    }
    return takingSettings(SwapPuzzle(), std::get<SwapPuzzle>(puzzle));
}

bool cutSettingsNeedStudy(const Puzzle& settings)
{
    const auto* jigsaw = std::get_if<JigsawPuzzle>(&settings);
    return jigsaw && (jigsaw->style.family->followsPicture || jigsaw->shaping.outline == Outline::Transparency);
}

Result<Puzzle> withCutSettings(const Puzzle& puzzle, const Puzzle& settings)
{
    if (const auto* jigsaw = std::get_if<JigsawPuzzle>(&settings)) {
        return withPhotoStudied(takingSettings(asKind<JigsawPuzzle>(puzzle), *jigsaw))
            .map([](const JigsawPuzzle& studied) { return Puzzle(studied); });
    }
    return Puzzle(takingSettings(asKind<SwapPuzzle>(puzzle), std::get<SwapPuzzle>(settings)));
}

} // namespace puzzlewright
