#include "core/formats/grids/finding/program_grids.h"

#include "core/base/limits.h"
#include "core/formats/grids/finding/drafts.h"
#include "core/formats/grids/finding/places.h"
#include "core/formats/grids/finding/runs.h"
#include "core/formats/grids/literals/tokens.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

using literals::Value;

constexpr qsizetype workOfValue = 8;

bool isNamed(QStringView name, QStringView other)
{
    return name.size() == other.size() && name.compare(other, Qt::CaseInsensitive) == 0;
}

Value onlyItemOf(Value group)
{
    return group.weight() > 0 && (*group.begin()).end() == group.end() ? *group.begin() : Value();
}

/// The string of `list("#@$.#")`, `["#@$.#"]` or `strcpy(map[1], "#@$.#")`.
Value stringIn(Value group)
{
    constexpr int heaviest = 3;
    const auto isText = [](Value item) { return item.kind() == Value::Kind::Text && item.key().isEmpty(); };
    if (group.weight() > (group.bracket() == u'(' ? heaviest : 1) || std::ranges::count_if(group, isText) != 1 ||
        std::ranges::any_of(group, &Value::isGroup)) {
        return {};
    }
    return *std::ranges::find_if(group, isText);
}

/// A record's first item, if it is a short string with no key, as the name of an INI file's section is.
bool isHeading(Value item, Value record)
{
    constexpr qsizetype longest = 40;
    return item.kind() == Value::Kind::Text && item.key().isEmpty() && item.spelling().size() <= longest &&
           !record.at(1).key().isEmpty();
}

/// One group while its items are gone through.
struct Scope {
    Value group;
    std::size_t family = 0;
    std::size_t firstDraft = 0;
    std::size_t firstFact = 0;
    int listedDepth = 0; ///< 1 within our own `builder`, and 2 within one of its maps.

    QStringView name;      ///< The last key met. The rows that follow it with no key, or with the same, go together.
    QStringView array;     ///< That key, before its last index.
    bool isJoined = false; ///< Strings have followed it.
    QStringView callee;
    ListRun lists;
    std::vector<TextLine> strings;
    Value loneString;
    bool hasNames = false;   ///< Among the strings, which may then stand for rows.
    bool isComputed = false; ///< Some row surely is.
    bool endsInName = false;
    bool hasKeys = false;
    int fruitfulItems = 0;
};

class Walk {
public:
    Walk(FactReader& reader, Search& search)
        : m_search(search)
        , m_reader(reader)
    {
    }

    void walk(Value root)
    {
        visit(root, 1, 0);
        std::vector<FoundGrid>& grids = m_search.findings.grids;
        const auto first = std::ssize(grids);
        const bool hasListed = std::ranges::any_of(m_drafts, &FoundGrid::isListed, &Draft::grid);
        grids.reserve(grids.size() + (first == 0 ? m_drafts.size() : 0));
        for (Draft& draft : m_drafts) {
            if (draft.grid.isListed || !hasListed) {
                grids.push_back(finished(std::move(draft), m_search));
            }
        }
        giveSideLists(std::span(grids).subspan(first), hasListed);
        if (!m_strays.empty()) {
            grids.insert(grids.end(), m_strays.begin(), m_strays.end());
            std::ranges::stable_sort(grids.begin() + first, grids.end(), {}, &FoundGrid::line);
        }
        ArrayLayout& stated = m_search.findings.stated;
        stated.width = stated.legend.empty() ? 0 : m_statedWidth; // A game's own `width` may well be in pixels.
    }

private:
    /// An item that gave no level, or the lightest that gave one.
    struct Yield {
        std::vector<Value> barren;
        int lightest = 0;
        std::size_t family = 0;
    };

    void visit(Value group, std::size_t family, int listedDepth)
    {
        Scope scope{group, family, m_drafts.size(), m_facts.size(), listedDepth};
        Yield yield;
        if (const Value head = group.bracket() == u'{' ? group.at(0) : Value(); isHeading(head, group)) {
            m_facts.push_back({.kind = Fact::Kind::Name, .value = head});
        }
        for (const Value item : group) {
            m_search.work += workOfValue;
            if (takeSetting(item) || takeFact(item) || isPastLimit(scope)) {
                continue;
            }
            takeKey(item, scope);
            const std::size_t before = m_drafts.size();
            const std::size_t straysBefore = m_strays.size();
            if (take(item, scope) && (m_drafts.size() > before || !isNamedSince(straysBefore))) {
                noteYield(item, before, scope, yield);
            }
        }
        const bool isOnlyString = scope.strings.size() == 1 && !scope.hasKeys && !group.bracket().isNull();
        endRuns(scope);
        if (isOnlyString && scope.loneString && m_drafts.size() == scope.firstDraft + 1 && scope.fruitfulItems == 1) {
            m_facts.push_back({.kind = Fact::Kind::Name, .value = scope.loneString}); // As in ("Porch", rows).
        }
        nameStrays(scope, yield);
        close(scope);
    }

    /// `row1` and `row2` go on with the same grid, and so do `map[0]` and `map[1]`. `map1[0]` and `map2[0]` do not, and
    /// neither do `map1 = "..." + "..."` and `map2`.
    void takeKey(Value item, Scope& scope)
    {
        const QStringView key = item.key();
        const QStringView name = baseNameOf(key);
        if (name.isEmpty()) {
            scope.isJoined = scope.isJoined || (key.isEmpty() && item.kind() == Value::Kind::Text);
            return;
        }
        const QStringView array = key.left(std::max<qsizetype>(0, key.lastIndexOf(u'[')));
        if (name != scope.name || array != scope.array || scope.isJoined) {
            endRuns(scope);
        }
        std::tie(scope.name, scope.array, scope.hasKeys, scope.isJoined) = std::tuple(name, array, true, false);
    }

    /// An item that has been named for a part of it need not be named again.
    [[nodiscard]] bool isNamedSince(std::size_t straysBefore) const
    {
        return m_strays.size() > straysBefore && !m_drafts.empty() &&
               m_strays.back().family == m_drafts.back().grid.family;
    }

    bool isPastLimit(const Scope& scope)
    {
        constexpr int fewestOfGroup = 5;
        constexpr std::size_t rowsToGrid = 10;
        const std::size_t most = m_search.isTrial() ? m_search.mostGrids : limits::levelsInPack + 1;
        const bool isPast = (m_drafts.size() > most && scope.fruitfulItems >= fewestOfGroup) ||
                            scope.lists.lists.size() + scope.strings.size() > rowsToGrid * most;
        m_search.openings.isPartial = m_search.openings.isPartial || isPast;
        return isPast;
    }

    /// Those of our own arrays.
    bool takeSetting(Value item)
    {
        const QStringView key = lastPartOf(item.key());
        if (key == u"width") {
            m_statedWidth = item.toInt();
        } else if (isNamed(key, u"legend") && item.kind() == Value::Kind::Text) {
            m_search.findings.stated.legend = parseLegend(item.toString()).value_or(Legend());
            return true;
        } else if ((isNamed(key, u"origin") || isNamed(key, u"goalList")) && item.bracket() == u'[' &&
                   std::ranges::none_of(item, &Value::isGroup)) {
            const bool isOrigin = isNamed(key, u"origin");
            m_origins += isOrigin ? 1 : 0;
            (isOrigin ? m_starts : m_boxCounts) = item;
            return m_origins <= 1;
        }
        return false;
    }

    void giveSideLists(std::span<FoundGrid> grids, bool hasListed) const
    {
        const Value starts = m_origins == 1 || hasListed ? m_starts : Value();
        auto start = starts.begin();
        auto boxCount = m_boxCounts.begin();
        for (FoundGrid& grid : grids) {
            if ((starts || m_boxCounts) && (grid.isListed || m_search.findings.isOfNumbers(grid))) {
                grid.start = start == starts.end() ? std::nullopt : std::optional((*start++).toInt());
                grid.boxCount = boxCount == m_boxCounts.end() ? std::nullopt : std::optional((*boxCount++).toInt());
            }
        }
    }

    bool takeFact(Value item)
    {
        std::optional<Fact> fact = item.isGroup() || !item.key().isEmpty() ? m_reader.factIn(item) : std::nullopt;
        if (fact) {
            fact->draftsBefore = m_drafts.size();
            m_facts.push_back(std::move(*fact));
        }
        return fact.has_value();
    }

    /// Whether it stood by itself, and did not join the rows beside it.
    bool take(Value item, Scope& scope)
    {
        if (item.kind() == Value::Kind::Word) {
            const bool isName = !item.toNumber();
            scope.hasNames = scope.hasNames || isName;
            scope.endsInName = isName && !scope.strings.empty();
            return false;
        }
        if (const Value string = item.isGroup() ? stringIn(item) : item) {
            return takeString(string, item, scope);
        }
        const bool isBuilder = isNamed(lastPartOf(item.key()), u"builder");
        Value inner = item;
        while (inner.bracket() == u'(' && onlyItemOf(inner).isGroup()) {
            inner = onlyItemOf(inner);
        }
        if (std::optional<CellList> list = isBuilder ? std::nullopt : cellListOf(inner, m_search.findings.alphabet)) {
            takeList(std::move(*list), item, scope);
            return false;
        }
        if (!scope.hasKeys && item.weight() > 1 && !scope.lists.lists.empty() && item.bracket() == m_lastBracket &&
            std::ranges::none_of(item, &Value::isGroup)) {
            scope.isComputed = true; // A row of something else, among rows of cells.
            return false;
        }
        const int listedDepth = isBuilder && item.bracket() == u'[' ? 1 : scope.listedDepth == 1 ? 2 : 0;
        if (item.weight() > 0) {
            endLists(scope);
            visit(item, familyOf(item, scope), listedDepth);
        }
        return true;
    }

    [[nodiscard]] static std::size_t familyOf(Value item, const Scope& scope)
    {
        const QStringView name = baseNameOf(item.key().isEmpty() && item.isGroup() ? item.spelling() : item.key());
        return qHashMulti(0, scope.family, name) | 1U;
    }

    void takeList(CellList list, Value item, Scope& scope)
    {
        if (item.spelling() != scope.callee) {
            endLists(scope);
            scope.callee = item.spelling();
        }
        if (const std::optional<Place> place =
                scope.fruitfulItems == 1 && !scope.hasKeys ? placeOf(item) : std::nullopt) {
            m_facts.push_back({Fact::Kind::Places, cellName(Cell::Start), true, false, item, m_drafts.size()});
            return; // As in `[rows, [3, 4]]`.
        }
        bool isIndex = false;
        if (const int index = item.key().toInt(&isIndex); isIndex) {
            scope.lists.indices.push_back(index);
        }
        m_lastBracket = item.bracket();
        m_search.work += workOfValue * item.weight();
        scope.lists.lists.push_back(std::move(list));
    }

    bool takeString(Value string, Value item, Scope& scope)
    {
        m_search.work += string.spelling().size();
        const std::vector<TextLine> lines = linesOfString(string.spelling(), string.line(), m_kept, m_search);
        if (lines.size() >= 3) {
            endStrings(scope);
            std::vector<FoundGrid> grids = gridsInLines(lines, m_search);
            if (grids.empty() && !item.key().isEmpty()) { // It is named if the others under that key are levels.
                m_strays.push_back({.file = m_search.file,
                                    .line = item.line(),
                                    .family = familyOf(item, scope),
                                    .fault = FoundGrid::Fault::Other});
                return false;
            }
            add(std::move(grids), familyOf(item, scope));
            return true;
        }
        scope.isComputed = scope.isComputed || (item.isComputed() && string.spelling().size() < 3) ||
                           (scope.endsInName && !item.isGroup());
        scope.endsInName = false;
        scope.loneString = string;
        std::ranges::copy_if(lines, std::back_inserter(scope.strings),
                             [&lines](const TextLine& line) { return lines.size() == 1 || !line.text.isEmpty(); });
        return false;
    }

    void add(std::vector<FoundGrid> grids, std::size_t family, QStringView name = {})
    {
        for (FoundGrid& grid : grids) {
            grid.file = m_search.file;
            grid.family = family;
            m_drafts.push_back({.grid = std::move(grid), .name = name});
        }
    }

    /// The rows of a group that is cut short or partly computed are not all that it has.
    void addRun(std::vector<FoundGrid> grids, Scope& scope)
    {
        const bool isList = !scope.hasKeys && !scope.group.bracket().isNull();
        for (FoundGrid& grid : grids) {
            const bool isLastRow = grid.form != FoundGrid::Form::Flat && &grid == &grids.back();
            if (scope.group.isCutShort() && isLastRow) {
                grid.fault = FoundGrid::Fault::CutShort;
            } else if (scope.isComputed && isList && grid.form != FoundGrid::Form::Flat) {
                grid.fault = FoundGrid::Fault::Computed;
            }
        }
        add(std::move(grids), scope.name.isEmpty() ? scope.family : qHashMulti(0, scope.family, scope.name) | 1U,
            scope.name);
    }

    void endLists(Scope& scope)
    {
        if (!scope.lists.lists.empty()) {
            scope.lists.isListed = scope.listedDepth > 0;
            scope.lists.areRows = scope.listedDepth == 2;
            addRun(gridsInLists(std::exchange(scope.lists, {}), m_search), scope);
        }
    }

    void endStrings(Scope& scope)
    {
        if (scope.strings.empty()) {
            return;
        }
        std::vector<FoundGrid> grids = gridsInStrings(scope.strings, m_search);
        if (grids.empty() && (scope.hasNames || scope.isComputed) && !scope.hasKeys && scope.fruitfulItems == 0) {
            FoundGrid& grid = m_strays.emplace_back(); // As in [WALL, "#@$.#", WALL].
            grid.fault = FoundGrid::Fault::Computed;
            grid.file = m_search.file;
            grid.line = scope.group.line();
            for (const TextLine& line : scope.strings) {
                grid.rows.push_back(line.text.toString().toStdU32String());
            }
        }
        addRun(std::move(grids), scope);
        scope.strings.clear();
    }

    void endRuns(Scope& scope)
    {
        endLists(scope);
        endStrings(scope);
        scope.hasNames = scope.isComputed = scope.endsInName = false;
    }

    void noteYield(Value item, std::size_t draftsBefore, Scope& scope, Yield& yield)
    {
        const int weight = item.isGroup() ? item.weight() : static_cast<int>(item.spelling().size());
        if (m_drafts.size() == draftsBefore) {
            yield.barren.push_back(item);
            return;
        }
        yield.lightest = scope.fruitfulItems++ == 0 ? weight : std::min(yield.lightest, weight);
        yield.family = m_drafts.back().grid.family;
        if (m_search.isTrial() || m_search.form.stacksGrids) {
            for (Draft& draft : std::span(m_drafts).subspan(draftsBefore)) {
                draft.name = baseNameOf(item.key());
            }
        }
        FoundGrid& last = m_drafts.back().grid;
        if (item.hasQuotedKey() && m_drafts.size() == draftsBefore + 1 && last.title.isEmpty()) {
            m_keyed.push_back({draftsBefore, item, scope.group});
        }
    }

    /// In a list of like items, most of which are levels, the others are levels that we could not read.
    void nameStrays(const Scope& scope, const Yield& yield)
    {
        constexpr int mostTimesLighter = 4;
        if (yield.barren.empty() || scope.fruitfulItems < std::ssize(yield.barren)) {
            return;
        }
        const Value first = *scope.group.begin();
        const auto isLikeFirst = [first](Value item) {
            return item.kind() == first.kind() && item.bracket() == first.bracket() &&
                   baseNameOf(item.key()) == baseNameOf(first.key()) &&
                   (!item.isGroup() || item.spelling() == first.spelling());
        };
        if (!std::ranges::all_of(scope.group, isLikeFirst)) {
            return;
        }
        for (const Value item : yield.barren) {
            const qsizetype weight = item.isGroup() ? item.weight() : item.spelling().size();
            if (mostTimesLighter * weight >= yield.lightest && !(item.at(0).key().isEmpty() && holdsPlaces(item))) {
                m_strays.push_back({.file = m_search.file,
                                    .line = item.line(),
                                    .family = yield.family,
                                    .fault = item.isCutShort() ? FoundGrid::Fault::CutShort : FoundGrid::Fault::Other});
            }
        }
    }

    /// As in {"Porch": rows, "Pantry": rows}.
    void titleByKeys(const Scope& scope)
    {
        const auto own = std::ranges::find_if(m_keyed.rbegin(), m_keyed.rend(), [&scope](const Keyed& each) {
                             return each.group.begin() != scope.group.begin();
                         }).base();
        const auto count = static_cast<std::size_t>(m_keyed.end() - own);
        if (count > 1 && count == m_drafts.size() - scope.firstDraft && !m_search.form.stacksGrids) {
            for (const Keyed& each : std::span(own, m_keyed.end())) {
                m_drafts[each.draft].grid.title = literals::unescaped(each.item.key());
            }
        }
        m_keyed.erase(own, m_keyed.end());
    }

    void close(const Scope& scope)
    {
        titleByKeys(scope);
        const bool isRoot = scope.group.bracket().isNull();
        const std::span<Fact> facts = std::span(m_facts).subspan(scope.firstFact);
        const auto isBoard = [](const Draft& draft) {
            return draft.grid.rows.empty() || draft.grid.rows.size() >= 3 || draft.grid.form == FoundGrid::Form::Flat;
        };
        if (!facts.empty() && std::ranges::none_of(std::span(m_drafts).subspan(scope.firstDraft), isBoard)) {
            const int count = std::min(levelsListedIn(facts), limits::levelsInPack + 1);
            const FoundGrid grid{.file = m_search.file, .line = facts.front().value.line(), .family = scope.family};
            m_drafts.resize(count > 0 ? scope.firstDraft : m_drafts.size());
            m_drafts.insert(m_drafts.end(), count, {grid});
        }
        const std::size_t drafts = m_drafts.size() - scope.firstDraft;
        if (drafts == 0) { // What it says of places and sizes may be about a grid further out.
            const bool isAbout = scope.group.key().startsWith(u"meta") || scope.group.key() == u"info";
            const auto isOwn = [isAbout](const Fact& fact) {
                const bool isBare = fact.isLoose && fact.kind != Fact::Kind::Places;
                return isBare || (fact.kind < Fact::Kind::Width && !isAbout);
            };
            m_facts.erase(std::remove_if(m_facts.begin() + scope.firstFact, m_facts.end(), isOwn), m_facts.end());
            return;
        }
        if (drafts > 1 && (m_search.isTrial() || m_search.form.stacksGrids)) {
            stackLayers(m_drafts, scope.firstDraft, m_search);
        }
        for (Fact& fact : facts) { // At the top stand the game's own variables too.
            const bool isOfGame = isRoot && drafts == 1 && !m_drafts.back().grid.rows.empty();
            fact.isLoose = fact.isLoose || (isOfGame && fact.isOfPlaces());
            fact.kind = fact.isMarker && drafts > 1 ? Fact::Kind::None : fact.kind;
        }
        m_facts.erase(std::remove_if(m_facts.begin() + scope.firstFact, m_facts.end(),
                                     [](const Fact& fact) { return fact.kind == Fact::Kind::None; }),
                      m_facts.end());
        if (m_facts.size() > scope.firstFact) {
            shareOut(std::span(m_facts).subspan(scope.firstFact), m_drafts, scope.firstDraft, m_search);
            m_facts.resize(scope.firstFact);
        }
    }

    struct Keyed {
        std::size_t draft = 0;
        Value item;
        Value group;
    };

    Search& m_search;
    FactReader& m_reader;
    std::vector<Draft> m_drafts;
    std::vector<FoundGrid> m_strays; ///< They cannot be read, and take no share of the facts.
    std::vector<Fact> m_facts;       ///< Those that no grid has taken yet.
    std::vector<Keyed> m_keyed;      ///< The drafts that stand alone under a quoted key.
    QStringList m_kept;              ///< Strings that are not in the text as they stand.
    QChar m_lastBracket;
    Value m_starts;
    Value m_boxCounts;
    int m_origins = 0;
    int m_statedWidth = 0;
};

} // namespace

void findProgramGrids(const literals::ValueTree& tree, FactReader& reader, Search& search)
{
    Walk(reader, search).walk(tree.root());
}

} // namespace puzzlewright::grids
