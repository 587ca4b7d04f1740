#include "core/base/limits.h"
#include "core/formats/grids/finding/cell_lists.h"
#include "core/formats/grids/finding/drafts.h"
#include "core/formats/grids/finding/places.h"
#include "core/formats/grids/inference.h"
#include "core/formats/grids/layers.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace puzzlewright::grids {
namespace {

/// By what stands beside it, else as it was typed, else by its walls, else square.
int flatWidthOf(const Draft& draft)
{
    const Row& map = draft.grid.rows.front();
    const auto count = static_cast<int>(map.size());
    const auto divides = [count](int side) { return side >= 3 && count % side == 0 && count / side >= 3; };
    for (const Fact& fact : draft.facts) {
        if (const int side = fact.value.toInt(); !fact.isOfPlaces() && divides(side)) {
            return fact.kind == Fact::Kind::Width ? side : count / side;
        }
    }
    if (divides(draft.grid.ownWidth) || draft.grid.isListed) {
        return divides(draft.grid.ownWidth) ? draft.grid.ownWidth : 0;
    }
    const int byWalls = widthByWalls(map);
    const auto side = static_cast<int>(std::lround(std::sqrt(count)));
    return byWalls == 0 && side * side == count ? side : byWalls;
}

/// Some games list their things in pixels.
void scaleDown(std::vector<Thing>& things)
{
    int step = 0;
    const Point first = things.front().cell;
    for (const Thing& thing : things) {
        step = std::gcd(step, std::gcd(thing.cell.x - first.x, thing.cell.y - first.y));
    }
    constexpr int smallestTile = 4;
    for (Thing& thing : step >= smallestTile ? std::span(things) : std::span<Thing>()) {
        const Point offset = thing.cell - first;
        thing.cell = {first.x / step + offset.x / step, first.y / step + offset.y / step};
    }
}

class Placing {
public:
    Placing(const Draft& draft, Search& search, int width)
        : m_draft(draft)
        , m_search(search)
        , m_width(width)
    {
    }

    std::vector<Thing> things() &&
    {
        constexpr std::size_t mostThings = 4 * limits::boardSide * limits::boardSide;
        findUnderstudies();
        for (const Fact& fact : m_draft.facts) {
            if (!fact.isOfPlaces() || m_things.size() > mostThings || !isTaken(fact) ||
                (fact.isMarker && fact.isLoose && thingOf(fact) == fact.thing)) {
                continue;
            }
            if (fact.kind == Fact::Kind::Typed) {
                const Place place = *placeOf(fact.value);
                m_things.push_back({place.cellIn(m_search.form), symbolOfType(place.type)});
            } else {
                add(thingOf(fact),
                    fact.kind == Fact::Kind::Places ? cellsAt(fact.value, m_search.form, m_width) : paired(fact));
            }
        }
        m_search.cellsLeft -= std::ssize(m_things);
        return std::move(m_things);
    }

private:
    /// If no list is called boxes or targets, they may be those called `rocks` or `buttons`.
    void findUnderstudies()
    {
        const auto has = [this](Cell cell) {
            return std::ranges::any_of(m_draft.facts, [name = cellName(cell)](const Fact& fact) {
                return !fact.isMarker && fact.thing.contains(name);
            });
        };
        std::vector<const Fact*> others;
        for (const Fact& fact : m_draft.facts) {
            if (fact.isMarker || fact.thing == u"hole" || fact.thing.startsWith(u"switch")) {
                others.push_back(&fact);
            }
        }
        if (others.empty() || (has(Cell::Box) && has(Cell::Target))) {
            return;
        }
        m_search.openings.hasLoosePlaces = true;
        if (m_search.form.places == Form::Places::Anywhere || m_draft.grid.rows.empty()) {
            const bool lacksBoxes = !has(Cell::Box) && (has(Cell::Target) || others.size() > 1);
            m_boxes = lacksBoxes ? others.front() : nullptr;
            m_targets = has(Cell::Target) ? nullptr : others[lacksBoxes ? 1 : 0];
        }
    }

    [[nodiscard]] QString thingOf(const Fact& fact) const
    {
        return &fact == m_boxes ? cellName(Cell::Box) : &fact == m_targets ? cellName(Cell::Target) : fact.thing;
    }

    bool isTaken(const Fact& fact)
    {
        const Form::Places places = m_search.form.places;
        literals::Value leaf = fact.value;
        while (leaf.weight() > 0) {
            leaf = leaf.at(0);
        }
        m_search.openings.hasBarePairs = m_search.openings.hasBarePairs || (leaf.key().isEmpty() && !leaf.isGroup() &&
                                                                            !thingOf(fact).startsWith(u"marker"));
        (fact.isLoose ? m_search.openings.hasLoosePlaces : m_search.openings.hasPlaces) = true;
        return m_draft.grid.rows.empty() || places == Form::Places::Anywhere ||
               (places == Form::Places::Beside && !fact.isLoose);
    }

    /// Of `playerX` and `playerY`, or two such lists.
    [[nodiscard]] std::vector<Point> paired(const Fact& xs)
    {
        const bool isSure = xs.kind == Fact::Kind::Columns;
        const auto isInitial = [](const Fact& fact) { return fact.isLoose && fact.value.toInt(1) == 0; };
        if ((xs.kind != Fact::Kind::Xs && !isSure) || isInitial(xs) || m_paired.contains(xs.thing)) {
            return {};
        }
        m_paired << xs.thing;
        const auto ys = std::ranges::find_if(m_draft.facts, [&](const Fact& other) {
            return other.thing == xs.thing && !isInitial(other) &&
                   other.kind == (isSure ? Fact::Kind::Rows : Fact::Kind::Ys);
        });
        std::vector<Point> cells;
        const auto add = [&](literals::Value x, literals::Value y) {
            const auto bounded = [](literals::Value value) { return std::clamp(value.toInt(), -(1 << 20), 1 << 20); };
            cells.push_back(Place{{bounded(x), bounded(y)}, isSure}.cellIn(m_search.form));
        };
        if (ys == m_draft.facts.end()) {
            return cells;
        }
        if (!xs.value.isGroup()) {
            add(xs.value, ys->value);
        }
        for (auto x = xs.value.begin(), y = ys->value.begin(); x != xs.value.end() && y != ys->value.end(); ++x, ++y) {
            add(*x, *y);
        }
        return cells;
    }

    void add(const QString& thing, const std::vector<Point>& cells)
    {
        Findings& findings = m_search.findings;
        const bool isStart = thing == cellName(Cell::Start);
        if (cells.empty() || (isStart && m_hasStart && m_things[m_start].cell != Point())) {
            return;
        }
        if (!findings.named.contains(thing)) {
            findings.named.emplace(thing, parseMeaning(thing).value_or(Meaning()));
        }
        if (isStart && m_hasStart) { // The first was only a variable's initial value.
            m_things[m_start].cell = cells.front();
            return;
        }
        m_start = isStart ? m_things.size() : m_start;
        m_hasStart = m_hasStart || isStart;
        const Symbol symbol = findings.alphabet.symbolFor(thing);
        for (const Point cell : cells) {
            m_things.push_back({cell, symbol});
        }
    }

    /// With no grid, one that says nothing is worked out. Beside a grid, it is a marker.
    Symbol symbolOfType(literals::Value type)
    {
        Findings& findings = m_search.findings;
        const QString name = lastPartOf(type.spelling()).toString();
        if (m_draft.grid.rows.empty()) {
            return findings.alphabet.symbolFor(name);
        }
        const Meaning meaning = suggestedMeaning(name, findings).value_or(Meaning::marker(name));
        const QString spelling = meaningText(meaning);
        findings.named.emplace(spelling, meaning);
        return findings.alphabet.symbolFor(spelling);
    }

    const Draft& m_draft;
    Search& m_search;
    int m_width;
    std::vector<Thing> m_things;
    QSet<QString> m_paired;
    const Fact* m_boxes = nullptr;
    const Fact* m_targets = nullptr;
    bool m_hasStart = false;
    std::size_t m_start = 0;
};

/// Zeros if it is not given.
Point sizeGiven(const Draft& draft, const Form& form)
{
    Point size;
    for (const Fact& fact : draft.facts) {
        if (fact.kind == Fact::Kind::Width && fact.value.isGroup()) {
            size = placeOf(fact.value)->cellIn({.order = form.order});
        } else if (!fact.isOfPlaces()) {
            (fact.kind == Fact::Kind::Width ? size.x : size.y) = fact.value.toInt();
        }
    }
    return {std::clamp(size.x, 0, limits::boardSide + 1), std::clamp(size.y, 0, limits::boardSide + 1)};
}

FoundGrid withNoGrid(const Draft& draft, Search& search)
{
    const auto [width, height] = sizeGiven(draft, search.form);
    std::vector<Thing> things = Placing(draft, search, width).things();
    Candidate candidate{.file = draft.grid.file,
                        .line = draft.grid.line,
                        .title = draft.grid.title,
                        .author = draft.grid.author,
                        .area = {0, 0, width, height > 0 ? height : width},
                        .isSure = false};
    if (!things.empty()) {
        scaleDown(things);
    }
    if (width > limits::boardSide || height > limits::boardSide ||
        std::ranges::any_of(things, [&](const Thing& thing) { return !candidate.area.contains(thing.cell); })) {
        candidate.area = {};
    }
    candidate.layers.push_back({{}, std::move(things)});
    FoundGrid grid = stackedGrid(candidate, search.findings);
    grid.family = draft.grid.family;
    grid.isOnlyListed = true;
    return grid;
}

} // namespace

FoundGrid finished(Draft draft, Search& search)
{
    FoundGrid& grid = draft.grid;
    if (search.cellsLeft < 0 && !draft.facts.empty()) {
        grid.fault = FoundGrid::Fault::Other;
        grid.otherFault =
            QCoreApplication::translate("Decoding", "The file's sizes and blocks stand for too many cells.");
        return std::move(grid);
    }
    if (grid.rows.empty()) {
        FoundGrid listed = withNoGrid(draft, search);
        search.cellsLeft -= widthOf(listed.rows) * std::ssize(listed.rows);
        return listed;
    }
    int width = 0;
    if (grid.form == FoundGrid::Form::Flat) {
        grid.ownWidth = flatWidthOf(draft);
        width = search.flatWidth > 0 ? search.flatWidth : grid.ownWidth > 0 ? grid.ownWidth : ArrayLayout::defaultWidth;
    }
    if (!draft.facts.empty()) {
        grid.things = Placing(draft, search, width > 0 ? width : widthOf(grid.rows)).things();
    }
    return std::move(grid);
}

} // namespace puzzlewright::grids
