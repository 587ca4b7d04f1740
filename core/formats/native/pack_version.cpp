#include "core/formats/native/pack_version.h"

#include "core/render/skin.h"

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

struct PackVersion {
    Q_DECLARE_TR_FUNCTIONS(PackVersion)
};

constexpr auto packMark = "puzzlewright-pack";
constexpr int newestPackVersion = 2;

/// Something that a build without it would misread, or drop when it saves.
struct PackFeature {
    const char* name; ///< In `needs`. A released name never comes to mean more: what is new gets a row of its own.
    bool (*isUsedBy)(const Pack&);
};

template <typename Kind, auto Uses>
bool byAnyLevel(const Pack& pack)
{
    return std::ranges::any_of(pack.levels, [](const Level& level) {
        const Kind* puzzle = std::get_if<Kind>(&level.puzzle);
        return puzzle && Uses(*puzzle);
    });
}

bool statesIntent(const SokobanPuzzle& puzzle)
{
    return !puzzle.rules.empty() || !puzzle.locks.empty() ||
           std::ranges::any_of(puzzle.solutions, &Solution::isIntended);
}

bool hasMechanics(const Pack& pack)
{
    const auto has = [](const SokobanPuzzle& puzzle) {
        return !puzzle.board.isPlain() || std::ranges::count(puzzle.rules, Rule::Kind::UsesMechanic, &Rule::kind) > 0;
    };
    return std::ranges::any_of(pack.levels, [&has](const Level& level) {
        return (level.sokoban() && has(*level.sokoban())) ||
               std::ranges::any_of(level.snapshots, has, &Snapshot::puzzle);
    });
}

bool hasLaterShape(const JigsawPuzzle& puzzle)
{
    return puzzle.style.family != squareFamily() && puzzle.style.family != classicFamily();
}

bool hasShaping(const JigsawPuzzle& puzzle)
{
    return puzzle.shaping != Shaping();
}

bool hasConnector(const JigsawPuzzle& puzzle)
{
    return puzzle.style.connector != Connector::Knob;
}

bool hasDetailedFigure(const JigsawPuzzle& puzzle)
{
    return std::ranges::any_of(puzzle.shaping.figures, &Figure::keepsDetail);
}

bool hasRealSize(const JigsawPuzzle& puzzle)
{
    return puzzle.millimetresWide > 0 || puzzle.leastNeck > 0;
}

bool hasProvenance(const Pack& pack)
{
    constexpr auto isPublished = [](const auto& puzzle) { return puzzle.provenance != Provenance(); };
    return byAnyLevel<JigsawPuzzle, isPublished>(pack) || byAnyLevel<SwapPuzzle, isPublished>(pack);
}

template <auto Uses>
bool byLevelOfAnyKind(const Pack& pack)
{
    return std::ranges::any_of(pack.levels, Uses);
}

bool hasCaptions(const Level& level)
{
    return pictureOf(level.puzzle) && !pictureOf(level.puzzle)->captions.isEmpty();
}

bool hasGift(const Level& level)
{
    return level.gift != Gift();
}

bool hasOtherCounts(const Level& level)
{
    return !level.otherCounts.isEmpty();
}

constexpr std::array packFeatures{
    PackFeature{"intent", byAnyLevel<SokobanPuzzle, statesIntent>},
    PackFeature{"shapes", byAnyLevel<JigsawPuzzle, hasLaterShape>},
    PackFeature{"shaping", byAnyLevel<JigsawPuzzle, hasShaping>},
    PackFeature{"connectors", byAnyLevel<JigsawPuzzle, hasConnector>},
    PackFeature{"figure-detail", byAnyLevel<JigsawPuzzle, hasDetailedFigure>},
    PackFeature{"real-size", byAnyLevel<JigsawPuzzle, hasRealSize>},
    PackFeature{"tiles", [](const Pack& pack) { return pack.details.tiles != Photo(); }},
    PackFeature{"tile-sheet", [](const Pack& pack) { return isTileSheet(pack.details.tiles.size()); }},
    PackFeature{"logo", [](const Pack& pack) { return pack.details.look.logo != Photo(); }},
    PackFeature{"background", [](const Pack& pack) { return pack.details.look.backgroundPicture != Photo(); }},
    PackFeature{"published-pictures", hasProvenance},
    PackFeature{"partial-help",
                [](const Pack& pack) { return pack.details.help != PlayerHelp::all(pack.details.help.hints); }},
    PackFeature{"targets", [](const Pack& pack) { return !pack.details.targets.isEmpty(); }},
    PackFeature{"mechanics", hasMechanics},
    PackFeature{"captions", byLevelOfAnyKind<hasCaptions>},
    PackFeature{"gifts", byLevelOfAnyKind<hasGift>},
    PackFeature{"piece-counts", byLevelOfAnyKind<hasOtherCounts>},
};

} // namespace

void putVersion(QJsonObject& root, const Pack& pack)
{
    QJsonArray needs;
    for (const PackFeature& feature : packFeatures) {
        if (feature.isUsedBy(pack)) {
            needs.append(feature.name);
        }
    }
    root["format"] = packMark;
    root["formatVersion"] = needs.isEmpty() ? 1 : newestPackVersion;
    putUnreservedField(root, "needs", needs);
}

Result<void> takeVersion(FieldTaker& root)
{
    const int version = root.rest.take("formatVersion").toInt();
    if (root.text("format") != packMark || version < 1) {
        return failure(
            Error{PackVersion::tr("pack.json is not a Puzzlewright pack: it lacks “format” or “formatVersion”.")});
    }
    if (version > newestPackVersion) {
        return failure(
            Error{PackVersion::tr("The pack has format version %1, and this Puzzlewright reads up to version "
                                  "%2. Open it with a newer Puzzlewright.")
                      .arg(version)
                      .arg(newestPackVersion)});
    }
    const QJsonArray needs = version == 1 ? QJsonArray() : root.take("needs", QJsonValue::Array).toArray();
    for (const auto& need : needs) {
        const QString name = root.expect("needs", need, QJsonValue::String).toString();
        if (!root.error &&
            std::ranges::none_of(packFeatures, [&name](const PackFeature& ours) { return name == ours.name; })) {
            return failure(
                Error{PackVersion::tr(
                          "The pack needs “%1”, which this Puzzlewright lacks. Open it with a newer Puzzlewright.")
                          .arg(name.left(40))});
        }
    }
    return root.error ? Result<void>(failure(*root.error)) : Result<void>();
}

} // namespace puzzlewright
