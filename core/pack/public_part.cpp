#include "core/pack/public_part.h"

#include "core/cut/shaped/ground.h"
#include "core/cut/shaped/shaped_cut.h"
#include "core/pack/piece_choices.h"
#include "core/photo/picture_render.h"

#include <QHash>

namespace puzzlewright {
namespace {

/// What is left of a damaged file cannot be looked at, and so might show anything.
Photo withoutRemains(const Photo& photo)
{
    return photo.isLost() ? Photo::lost({photo.loss().path, {}, photo.loss().reason}) : photo;
}

Puzzle publicPuzzle(const SokobanPuzzle& puzzle)
{
    return SokobanPuzzle{puzzle.board, puzzle.solutions};
}

Puzzle publicPuzzle(PicturePuzzle auto puzzle)
{
    puzzle.picture.photo = withoutRemains(puzzle.picture.photo);
    return puzzle;
}

QTransform pictureToPhoto(const Picture& picture)
{
    return QTransform::fromTranslate(picture.area().x(), picture.area().y()) * photoToFrame(picture).inverted();
}

/// The edge guide and the opaque part are made from the whole photo, and show what it shows.
TracedCut replaceStudiesOfPhoto(JigsawPuzzle& puzzle)
{
    const CutPlan plan = puzzle.cutPlan();
    Shaping& shaping = puzzle.shaping;
    shaping.guide = {};
    if (shaping.outline != Outline::Drawn) {
        shaping.rings = shaping.outline == Outline::Transparency
                            ? shapes::mapped(outlineOf(plan), plan.fromPhoto.inverted())
                            : Shape();
    }
    return plan.problem() ? TracedCut() : traceCut(plan);
}

TracedCut replaceStudiesOfPhoto(SwapPuzzle& /*puzzle*/)
{
    return {};
}

void renewOwnKeys(const PicturePuzzle auto& puzzle, QList<OtherCount>& counts)
{
    for (OtherCount& count : counts) {
        if (count.provenance != Provenance()) {
            count.provenance.ownKey = keyOf(atCount(puzzle, count).identity());
        }
    }
}

void hidePixels(PicturePuzzle auto& puzzle)
{
    Picture& picture = puzzle.picture;
    const CutPlan plan = puzzle.cutPlan();
    const bool hidesSome =
        picture.area() != picture.frame() || picture.tilt != 0 || plan.shaping.outline != Outline::Rectangle;
    // A guide stays in a jigsaw that has since got another photo.
    const bool tellsOfAnother = !plan.shaping.guide.photo.isEmpty() && plan.shaping.guide.photo != picture.photo.id();
    if (puzzle.provenance.appliesTo(puzzle)) {
        return;
    }
    puzzle.provenance = {};
    if (!hidesSome && !tellsOfAnother && plan.shaping.rings.isEmpty()) {
        return;
    }
    const PuzzleKey sourceKey = keyOf(puzzle.identity());
    const TracedCut traced = replaceStudiesOfPhoto(puzzle);
    if (hidesSome && !picture.photo.isNull()) {
        picture.photo =
            picture.photo.showingOnly(shapes::pathOf(shapes::mapped(outlineOf(plan), pictureToPhoto(picture))));
    }
    puzzle.provenance = {sourceKey, keyOf(puzzle.identity()), traced};
}

void hidePixels(SokobanPuzzle& /*puzzle*/, QList<OtherCount>& /*counts*/) {}

/// The counts share the one photo, and each keeps its own key and cut.
void hidePixels(PicturePuzzle auto& puzzle, QList<OtherCount>& counts)
{
    const auto source = puzzle;
    hidePixels(puzzle);
    for (OtherCount& count : counts) {
        auto alone = atCount(source, count);
        hidePixels(alone);
        count.provenance = alone.provenance;
    }
    renewOwnKeys(puzzle, counts);
}

} // namespace

Pack withoutDesignWork(const Pack& pack)
{
    const PackDetails& details = pack.details;
    const PackLook& look = details.look;
    Pack kept{{.title = details.title,
               .author = details.author,
               .notes = details.notes,
               .help = details.help,
               .tiles = withoutRemains(details.tiles),
               .look = {withoutRemains(look.logo), look.accent, look.background, withoutRemains(look.backgroundPicture),
                        look.welcome, look.winMessage, look.finalMessage}}};
    kept.levels.reserve(pack.levels.size());
    for (const Level& level : pack.levels) {
        kept.levels.append(
            {.id = level.id,
             .title = level.title,
             .author = level.author,
             .notes = level.notes,
             .puzzle = std::visit([](const auto& puzzle) { return publicPuzzle(puzzle); }, level.puzzle),
             .tags = level.tags,
             .gift = {level.isMystery(), level.gift.message, level.gift.url().isEmpty() ? QString() : level.gift.link},
             .otherCounts = level.otherCounts});
    }
    return kept;
}

Pack withoutHiddenPixels(Pack pack)
{
    for (Level& level : pack.levels) {
        std::visit([&level](auto& puzzle) { hidePixels(puzzle, level.otherCounts); }, level.puzzle);
    }
    return pack;
}

Result<Pack> withStorablePhotos(Pack pack, const Monitor& monitor)
{
    QHash<QString, Photo> encoded; // By the id that it had.
    for (int row = 0; row < pack.levels.size(); ++row) {
        const Picture* picture = pictureOf(std::as_const(pack).levels[row].puzzle);
        if (!picture || picture->photo.isNull() || !picture->photo.bytes().isEmpty()) {
            continue;
        }
        if (!monitor.proceed(row, static_cast<int>(pack.levels.size()))) {
            return failure(cancelled());
        }
        const QString id = picture->photo.id();
        const Result<Photo> photo = encoded.contains(id) ? encoded[id] : picture->photo.storable();
        if (!photo) {
            return failure(Error{.message = photo.error().message, .level = row + 1});
        }
        encoded[id] = *photo;
        std::visit(
            [&photo, &counts = pack.levels[row].otherCounts]<typename Kind>(Kind& puzzle) {
                if constexpr (PicturePuzzle<Kind>) {
                    puzzle.picture.photo = *photo;
                    puzzle.provenance.ownKey = keyOf(puzzle.identity());
                    renewOwnKeys(puzzle, counts);
                }
            },
            pack.levels[row].puzzle);
    }
    return pack;
}

} // namespace puzzlewright
