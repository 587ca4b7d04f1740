#include "core/formats/grids/finding/drafts.h"
#include "core/formats/grids/finding/places.h"
#include "core/formats/grids/symbol_names.h"

#include <QSet>

#include <algorithm>

namespace puzzlewright::grids {
namespace {

using Facts = std::vector<const Fact*>;

class Sharing {
public:
    Sharing(std::vector<Draft>& drafts, std::size_t first, Search& search)
        : m_drafts(std::span(drafts).subspan(first))
        , m_first(first)
        , m_search(search)
    {
    }

    void share(std::span<const Fact> facts)
    {
        std::map<std::pair<Fact::Kind, QString>, Facts> byKind;
        constexpr std::size_t mostKinds = 32;
        for (const Fact& fact : facts) {
            if (!fact.isMarker || byKind.size() < mostKinds) {
                byKind[{fact.kind, fact.thing}].push_back(&fact);
            }
        }
        for (const auto& [kind, alike] : byKind) {
            const bool isSecondBest =
                byKind.contains({Fact::Kind::Title, {}}) && (m_drafts.size() == 1 || alike.size() == 1);
            if (kind.first == Fact::Kind::Title || (kind.first == Fact::Kind::Name && !isSecondBest)) {
                shareTexts(alike, &FoundGrid::title, m_search.findings.title);
            } else if (kind.first == Fact::Kind::Author) {
                shareTexts(alike, &FoundGrid::author, m_search.findings.author);
            } else if (kind.first != Fact::Kind::Name) {
                shareOthers(alike);
            }
        }
    }

private:
    void shareTexts(const Facts& facts, QString FoundGrid::* field, QString& ofAll)
    {
        std::vector<FoundGrid*> boards;
        for (Draft& draft : m_drafts) {
            if (m_drafts.size() == 1 || draft.grid.rows.empty() || !draft.facts.empty() || draft.grid.mayBeBoard()) {
                boards.push_back(&draft.grid);
            }
        }
        const bool isFree = std::ranges::all_of(boards, [field](auto* grid) { return (grid->*field).isEmpty(); });
        const auto spare = std::ssize(facts) - std::ssize(boards); // One more, and the first is the collection's.
        const bool isEachNamed = isFree && (spare == 0 || (spare == 1 && boards.size() > 1));
        for (std::size_t index = 0; isEachNamed && index < boards.size(); ++index) {
            boards[index]->*field = facts[index + spare]->value.toString().trimmed();
        }
        if (isEachNamed ? spare == 1 : facts.size() == 1 && !boards.empty()) {
            ofAll = facts.front()->value.toString().trimmed();
        }
    }

    [[nodiscard]] bool isOneForEach(std::size_t count) const
    {
        return count == m_drafts.size() || (count > m_drafts.size() && m_search.openings.isPartial);
    }

    void shareOthers(const Facts& facts)
    {
        constexpr std::size_t mostSizes = 4;
        const Fact& first = *facts.front();
        const auto isList = [this](const Fact* fact) {
            return fact->kind != Fact::Kind::Typed && isOneForEach(fact->value.size());
        };
        if (m_drafts.size() == 1) {
            giveAllTo(m_drafts.front(), facts);
        } else if (isOneForEach(facts.size()) && first.kind != Fact::Kind::Typed) {
            for (std::size_t index = 0; index < m_drafts.size(); ++index) {
                m_drafts[index].facts.push_back(*facts[index]);
            }
        } else if (!first.isOfPlaces()) {
            for (Draft& draft : facts.size() <= mostSizes ? m_drafts : std::span<Draft>()) {
                giveAllTo(draft, facts);
            }
        } else if (const auto list = std::ranges::find_if(facts, isList); list != facts.end()) {
            shareList(**list);
        } else if (facts.size() > 1) {
            shareByPosition(facts);
        }
    }

    /// What is said further in counts: further out may be the game's own `player = {x: 0, y: 0}`.
    static void giveAllTo(Draft& draft, const Facts& facts)
    {
        const auto isAlike = [&first = *facts.front()](const Fact& own) {
            return own.kind == first.kind && own.thing == first.thing && own.kind != Fact::Kind::Typed;
        };
        if (std::ranges::none_of(draft.facts, isAlike)) {
            std::ranges::transform(facts, std::back_inserter(draft.facts), [](const Fact* fact) { return *fact; });
        }
    }

    /// As in `maps = [...]; starts = [...]`.
    void shareList(Fact fact)
    {
        const literals::Value list = fact.value;
        auto draft = m_drafts.begin();
        for (auto item = list.begin(); draft != m_drafts.end() && !fact.isMarker; ++item, ++draft) {
            fact.value = *item;
            giveAllTo(*draft, {&fact});
        }
    }

    /// Each goes to the grid after it if the first stands before all grids, and else to the grid before it.
    void shareByPosition(const Facts& facts)
    {
        const std::size_t shift = facts.front()->draftsBefore == m_first ? 0 : 1;
        for (const Fact* fact : facts) {
            if (const std::size_t index = fact->draftsBefore - m_first - shift; index < m_drafts.size()) {
                m_drafts[index].facts.push_back(*fact);
                m_drafts[index].facts.back().isLoose = true;
            }
        }
    }

    std::span<Draft> m_drafts;
    std::size_t m_first;
    Search& m_search;
};

/// Things of several types, on several rows: one row of a grid of records is no level yet.
bool isTypedLevel(std::span<const Fact> facts)
{
    constexpr int fewestThings = 9;
    QSet<QStringView> types;
    Rect extent;
    int count = 0;
    for (const Fact& fact : facts) {
        if (const std::optional<Place> place = fact.kind == Fact::Kind::Typed ? placeOf(fact.value) : std::nullopt) {
            types << place->type.spelling();
            extent = extent.including(place->numbers);
            ++count;
        }
    }
    return count >= fewestThings && types.size() >= 3 && std::min(extent.width, extent.height) >= 3;
}

bool hasSameSize(const FoundGrid& a, const FoundGrid& b)
{
    return !a.rows.empty() && a.form == b.form && a.rows.size() == b.rows.size() &&
           (a.form == FoundGrid::Form::Text || widthOf(a.rows) == widthOf(b.rows));
}

Symbol commonestOf(const FoundGrid& grid)
{
    std::map<Symbol, int> counts{{U' ', 0}};
    for (const Row& row : grid.rows) {
        std::ranges::for_each(row, [&counts](Symbol symbol) { ++counts[symbol]; });
    }
    return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

/// A cell's symbol gains what the upper layer has there, as in `2+boxes` or `2+b:1`.
void putOn(Draft& lower, const Draft& upper, QChar mark, Alphabet& alphabet)
{
    const Symbol nothing = commonestOf(upper.grid);
    const bool isMask = upper.grid.symbols.size() <= 2 && meaningNamed(upper.name);
    for (std::size_t y = 0; y < upper.grid.rows.size(); ++y) {
        Row& row = lower.grid.rows[y];
        const Row& above = upper.grid.rows[y];
        row.resize(std::max(row.size(), above.size()), U' ');
        for (std::size_t x = 0; x < above.size(); ++x) {
            if (above[x] != nothing && above[x] != U' ') {
                const QString own = alphabet.spellingOf(above[x]);
                const QString name = isMask ? upper.name.toString() : mark.isNull() ? own : mark + (u':' + own);
                row[x] = alphabet.symbolFor(row[x] == U' ' ? u'+' + name : alphabet.spellingOf(row[x]) + u'+' + name);
            }
        }
    }
    lower.grid.noteSymbols();
    lower.isStacked = true;
}

} // namespace

int levelsListedIn(std::span<const Fact> facts)
{
    const auto isGround = [](const Fact& fact) {
        return fact.thing == cellName(Cell::Wall) || fact.thing == cellName(Cell::Floor) ||
               fact.kind == Fact::Kind::Width;
    };
    const auto isOfPieces = [&](const Fact& fact) {
        return fact.kind == Fact::Kind::Places && fact.value.weight() > 0 && !isGround(fact) &&
               fact.thing != cellName(Cell::Start);
    };
    const auto first = std::ranges::find_if(facts, [&](const Fact& fact) {
        return isOfPieces(fact) &&
               (fact.thing.startsWith(cellName(Cell::Box)) || fact.thing.startsWith(cellName(Cell::Target)));
    });
    const auto isOtherPiece = [&](const Fact& fact) { return isOfPieces(fact) && fact.thing != first->thing; };
    if (first == facts.end() || std::ranges::none_of(facts, isOtherPiece) || std::ranges::none_of(facts, isGround)) {
        return isTypedLevel(facts) ? 1 : 0;
    }
    if (holdsListsOfPlaces(first->value)) {
        return first->value.size();
    }
    const auto isListLikeFirst = [&](const Fact& fact) {
        return isOfPieces(fact) && fact.thing == first->thing && !fact.value.key().isEmpty() && !placeOf(fact.value);
    };
    return std::max(1, static_cast<int>(std::ranges::count_if(facts, isListLikeFirst)));
}

void shareOut(std::span<const Fact> facts, std::vector<Draft>& drafts, std::size_t first, Search& search)
{
    Sharing(drafts, first, search).share(facts);
}

void stackLayers(std::vector<Draft>& drafts, std::size_t first, Search& search)
{
    constexpr std::size_t mostLayers = 6;
    const bool areFew = drafts.size() - first <= mostLayers;
    std::vector<std::vector<Draft*>> layers;
    for (Draft& draft : std::span(drafts).subspan(first)) {
        const auto own = std::ranges::find(layers, draft.name, [](const auto& layer) { return layer.front()->name; });
        if (!draft.isStacked && (areFew || !draft.name.isEmpty()) && layers.size() <= 4 * mostLayers) {
            (own == layers.end() || draft.name.isEmpty() ? layers.emplace_back() : *own).push_back(&draft);
        }
    }
    const auto isAlike = [](const std::vector<Draft*>& a, const std::vector<Draft*>& b) {
        return std::ranges::equal(a, b, hasSameSize, &Draft::grid, &Draft::grid);
    };
    for (auto lower = layers.begin(); lower != layers.end(); ++lower) {
        char16_t mark = 0;
        for (auto upper = lower + 1; upper != layers.end(); ++upper) {
            if (!isAlike(*lower, *upper)) {
                continue;
            }
            search.openings.mayStack = true;
            for (std::size_t index = 0; search.form.stacksGrids && index < upper->size(); ++index) {
                putOn(*(*lower)[index], *(*upper)[index], mark, search.findings.alphabet);
                (*upper)[index]->grid = {};
            }
            mark = mark == 0 ? u'b' : mark + 1;
        }
    }
    const auto isUsedUp = [](const Draft& draft) { return draft.grid.family == 0; };
    drafts.erase(std::remove_if(drafts.begin() + first, drafts.end(), isUsedUp), drafts.end());
}

} // namespace puzzlewright::grids
