#include "core/report/duplicates.h"

#include "core/sokoban/reshape.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>

namespace puzzlewright {
namespace {

std::string identityOf(const Level& level)
{
    return level.sokoban() ? canonicalForm(level.sokoban()->board) : level.key().toStdString();
}

/// Equal for duplicates, and much cheaper than their identity.
std::pair<int, std::size_t> roughIdentityOf(const Level& level)
{
    if (!level.sokoban()) {
        return {-1, 0};
    }
    const Board& board = level.sokoban()->board;
    return {board.boxCount() - board.boxesOnTargets(), pointsOf(board.playArea()).size()};
}

/// Its photo is lost, or was published and so lacks what the crop hides.
bool lacksItsPhoto(const Puzzle& puzzle)
{
    return std::visit(
        []<typename Kind>(const Kind& ofKind) {
            if constexpr (PicturePuzzle<Kind>) {
                return ofKind.picture.photo.isLost() || ofKind.provenance.appliesTo(ofKind);
            } else {
                return false;
            }
        },
        puzzle);
}

qsizetype workIn(const Level& level)
{
    const QStringList texts{level.title, level.notes, level.designNotes};
    const SokobanPuzzle* puzzle = level.sokoban();
    return texts.size() - texts.count(QString()) + level.tags.size() + level.snapshots.size() +
           (puzzle ? puzzle->solutions.size() + std::ssize(puzzle->rules) : 0);
}

} // namespace

QList<DuplicateSet> duplicateSets(const Pack& pack, const Arrivals& arrivals, const Monitor& monitor)
{
    QList<DuplicateSet> sets;
    std::unordered_map<std::string, qsizetype> places;
    const auto count = static_cast<int>(pack.levels.size());
    for (int row = 0; row < count && monitor.proceed(row, count); ++row) {
        const auto [place, isNew] = places.try_emplace(identityOf(pack.levels[row]), sets.size());
        (isNew ? sets.emplaceBack() : sets[place->second]).rows << row;
    }
    sets.removeIf([](const DuplicateSet& set) { return set.rows.size() < 2; });
    for (DuplicateSet& set : sets) {
        set.survivor = std::ranges::min(std::as_const(set.rows), {}, [&](int row) {
            const Level& level = pack.levels[row];
            return std::tuple(lacksItsPhoto(level.puzzle), arrivals.value(level.id), -workIn(level), row);
        });
    }
    return sets;
}

QList<int> rowsRepeatedBy(const QList<Level>& incoming, const Pack& pack, const Monitor& monitor)
{
    const auto total = static_cast<int>(incoming.size() + pack.levels.size());
    int done = 0;
    std::set<std::pair<int, std::size_t>> roughIdentities;
    std::unordered_map<std::string, QList<int>> unmatched;
    for (int index = 0; index < incoming.size() && !pack.levels.isEmpty() && monitor.proceed(done++, total); ++index) {
        roughIdentities.insert(roughIdentityOf(incoming[index]));
        unmatched[identityOf(incoming[index])] << index;
    }
    QList<int> rows(incoming.size(), -1);
    for (int row = 0; row < pack.levels.size() && monitor.proceed(done++, total); ++row) {
        if (!roughIdentities.contains(roughIdentityOf(pack.levels[row]))) {
            continue;
        }
        if (const auto match = unmatched.extract(identityOf(pack.levels[row]))) {
            for (const int index : std::as_const(match.mapped())) {
                rows[index] = row;
            }
        }
    }
    return rows;
}

} // namespace puzzlewright
