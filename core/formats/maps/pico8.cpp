#include "core/formats/maps/pico8.h"

#include "core/formats/common/text_lines.h"
#include "core/formats/grids/symbol_names.h"
#include "core/formats/maps/map_set.h"
#include "core/sokoban/grid.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <map>

namespace puzzlewright {
namespace pico8 {
namespace {

constexpr int spriteCount = 256;
constexpr int ownRows = 32; ///< Of the map. The rest share their memory with the last half of the sprites.
constexpr Rect wholeMap{0, 0, 128, 2 * ownRows};

using Rooms = std::vector<Rect>;

struct Cartridge {
    explicit Cartridge(QStringView text)
    {
        QStringView section;
        int line = 0;
        int row = 0;
        forEachLine(text, [&](QStringView each) {
            each = each.trimmed();
            ++line;
            if (each.size() > 4 && each.startsWith(u"__") && each.endsWith(u"__") && !each.contains(u' ')) {
                section = each;
                row = 0;
            } else if (section == u"__lua__") {
                code += each.toString() + u'\n';
            } else if (!each.isEmpty()) {
                take(section, row++, QByteArray::fromHex(each.left(2 * wholeMap.width).toLatin1()), line);
            }
            return true;
        });
        dropSharedRowsOfArt();
    }

    void take(QStringView section, int row, const QByteArray& bytes, int line)
    {
        constexpr int firstSharedLine = 64;
        const bool isOwn = section == u"__map__" && row < ownRows;
        const bool isShared = section == u"__gfx__" && row >= firstSharedLine && row < 2 * firstSharedLine;
        for (int index = 0; index < bytes.size(); ++index) {
            const auto byte = static_cast<std::uint8_t>(bytes[index]);
            if (section == u"__gff__" && row < 2) {
                flags[row * wholeMap.width + index] = byte;
            } else if (isOwn) {
                sprites.set({index, row}, byte);
                lines[row] = line;
            } else if (isShared && index < wholeMap.width / 2) { // A line is half a row, with the low digit first.
                sprites.set({row % 2 * wholeMap.width / 2 + index, row / 2},
                            static_cast<std::uint8_t>(byte << 4 | byte >> 4));
                lines[row / 2] = line;
            }
        }
    }

    /// They are map if they use the sprites that the rest of it does.
    void dropSharedRowsOfArt()
    {
        std::bitset<spriteCount> used;
        int lead = 0;
        for (const Point cell : wholeMap) {
            if (cell.y < ownRows) {
                used.set(sprites.at(cell));
            } else if (sprites.at(cell) != 0) {
                lead += used[sprites.at(cell)] ? 1 : -9;
            }
        }
        for (const Point cell : lead < 0 ? Rect{0, ownRows, wholeMap.width, ownRows} : Rect()) {
            sprites.set(cell, 0);
        }
    }

    /// What holds the sprites in a room.
    [[nodiscard]] Rect contentOf(Rect room) const
    {
        Rect content;
        for (const Point cell : room) {
            content = sprites.at(cell) == 0 ? content : content.including(cell);
        }
        return content;
    }

    [[nodiscard]] std::array<int, spriteCount> countsIn(Rect room) const
    {
        std::array<int, spriteCount> counts{};
        for (const Point cell : room) {
            ++counts[sprites.at(cell)];
        }
        return counts;
    }

    Grid<std::uint8_t> sprites{wholeMap};
    std::array<std::uint8_t, spriteCount> flags{};
    std::array<int, wholeMap.height> lines{};
    QString code;
};

/// What holds the sprites that touch one at `seed`, if only by a corner.
Rect islandAt(const Cartridge& cartridge, Point seed, CellSet& seen)
{
    Rect island;
    for (std::vector<Point> pending{seed}; !pending.empty();) {
        const Point cell = pending.back();
        pending.pop_back();
        island = island.including(cell);
        for (const Point next : Rect::spanning(cell, cell).grownBy(1)) {
            if (cartridge.sprites.at(next) != 0 && !seen.at(next)) {
                seen.set(next, true);
                pending.push_back(next);
            }
        }
    }
    return island;
}

/// Rooms that empty cells part, each with what stands loose in it. Those side by side are taken from the left.
Rooms islandsOf(const Cartridge& cartridge)
{
    Rooms rooms;
    CellSet seen(wholeMap);
    for (const Point cell : wholeMap) {
        const auto holdsCell = [cell](Rect room) { return room.contains(cell); };
        if (cartridge.sprites.at(cell) != 0 && !seen.at(cell) && std::ranges::none_of(rooms, holdsCell)) {
            rooms.push_back(islandAt(cartridge, cell, seen));
        }
    }
    for (auto first = rooms.begin(); first != rooms.end();) {
        const int bottom = first->bottomRight().y;
        const auto end = std::find_if(first, rooms.end(), [bottom](Rect room) { return room.top > bottom; });
        std::ranges::sort(first, end, {}, &Rect::left);
        first = end;
    }
    return rooms;
}

Rooms latticeOf(Rect used, int width, int height)
{
    Rooms rooms;
    for (int top = 0; top <= used.bottomRight().y; top += height) {
        for (int left = 0; left <= used.bottomRight().x; left += width) {
            rooms.push_back({left, top, width, height});
        }
    }
    return rooms;
}

/// How well some sprite could be the start: in how many more rooms than not it is once, and off the edge.
int promiseOf(const Cartridge& cartridge, const Rooms& rooms)
{
    std::array<int, spriteCount> scores{};
    for (const Rect room : rooms) {
        const std::array<int, spriteCount> counts = cartridge.countsIn(room);
        const std::array<int, spriteCount> inner = cartridge.countsIn(room.grownBy(-1));
        const bool isBlank = std::ranges::count(counts, 0) > spriteCount - 3;
        for (int sprite = 1; sprite < spriteCount && !isBlank; ++sprite) {
            scores[sprite] += counts[sprite] == 1 && inner[sprite] == 1 ? 1 : -1;
        }
    }
    return std::ranges::max(scores);
}

/// The usual ways to cut a map first, then the lattices that promise most.
std::vector<Rooms> cutsOf(const Cartridge& cartridge)
{
    constexpr int screen = 16;
    constexpr std::size_t mostCuts = 6;
    const Rect used = cartridge.contentOf(wholeMap);
    std::vector<Rooms> cuts{latticeOf(used, screen, screen), islandsOf(cartridge),
                            latticeOf(used, screen / 2, screen / 2)};
    std::multimap<int, Rooms, std::greater<>> others;
    for (const Point size : Rect::spanning({5, 5}, {screen, screen})) {
        if (Rooms rooms = latticeOf(used, size.x, size.y); std::ranges::find(cuts, rooms) == cuts.end()) {
            others.emplace(promiseOf(cartridge, rooms), rooms);
        }
    }
    for (const auto& [promise, rooms] : others) {
        if (promise > 1 && cuts.size() < mostCuts) {
            cuts.push_back(rooms);
        }
    }
    return cuts;
}

bool hasStartAndBox(const Cartridge& cartridge, Rect room, const Legend& legend)
{
    const std::array<int, spriteCount> counts = cartridge.countsIn(room);
    const auto has = [&](bool (*test)(Cell)) {
        return std::ranges::any_of(legend, [&](const auto& entry) {
            const int sprite = entry.first.toInt();
            return test(entry.second.cell) && sprite > 0 && sprite < spriteCount && counts[sprite] > 0;
        });
    };
    return has(hasStart) && has(hasBox);
}

/// A room may be a title screen. By `legend`, if there is one yet, it is a level if it has a start and a box.
Result<void> addRooms(const Cartridge& cartridge, const Rooms& rooms, const Legend& legend, maps::MapSet& set)
{
    set.suggest(meaningsSuggestedBy(cartridge.code));
    QHash<int, grids::Symbol> symbols;
    for (const Rect room : rooms) {
        const Rect content = cartridge.contentOf(room);
        grids::Candidate map{
            .line = cartridge.lines[content.top], .layers = {{}}, .isSure = hasStartAndBox(cartridge, room, legend)};
        for (const Point cell : content) {
            const int sprite = cartridge.sprites.at(cell);
            if (sprite != 0 && !symbols.contains(sprite)) {
                const int flags = cartridge.flags[sprite];
                symbols.insert(sprite, set.symbolFor({.number = QString::number(sprite),
                                                      .family = flags == 0 ? QString() : QString::number(flags)}));
            }
            if (sprite != 0) {
                map.layers.front().things.push_back({cell, symbols[sprite]});
            }
        }
        if (std::min(content.width, content.height) >= 3) {
            set.add(std::move(map));
        }
    }
    return {};
}

} // namespace
} // namespace pico8

bool isPico8(const Source& source)
{
    return QStringView(source.text).trimmed().startsWith(u"pico-8 cartridge") && source.text.contains(u"__map__");
}

Result<OpenedPack> readPico8(const Source& source)
{
    const pico8::Cartridge cartridge(source.text);
    Source clean = source;
    clean.hasUndecodedText = false; // Older cartridges have symbols of their own in the code, which is not kept.
    const auto mapsOf = [&](const pico8::Rooms& rooms, const Legend& legend) {
        return maps::MapSet({&clean, 1}, [&](const Source&, maps::MapSet& set) {
            return pico8::addRooms(cartridge, rooms, legend, set);
        });
    };
    const std::vector<pico8::Rooms> cuts = pico8::cutsOf(cartridge);
    std::vector<int> fits;
    std::ranges::transform(cuts, std::back_inserter(fits), [&](const auto& rooms) { return mapsOf(rooms, {}).fit(); });
    const pico8::Rooms& best = cuts[std::ranges::max_element(fits) - fits.begin()];
    const Result<OpenedPack> first = mapsOf(best, {}).levels().front();
    return first && first->symbols ? mapsOf(best, first->symbols->legends.front()).levels().front() : first;
}

} // namespace puzzlewright
