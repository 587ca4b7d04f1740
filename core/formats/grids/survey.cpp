#include "core/formats/grids/survey.h"

#include "core/base/limits.h"
#include "core/formats/common/fit.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/grids/finding/line_grids.h"
#include "core/formats/grids/finding/program_grids.h"
#include "core/formats/grids/grid_levels.h"
#include "core/formats/grids/symbol_names.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

constexpr std::size_t gridsToTry = 60;
constexpr std::int64_t cellsForNothing = 4 * limits::boardSide * limits::boardSide;
constexpr std::int64_t cellsForCharacter = 4;
// A trial ends after a few grids, but goes through nearly all of a compiled program, where they lie far apart. Each
// form has a dozen placings, which must leave some of the work to the other forms.
constexpr qsizetype workForPlacings = 25'000'000;
constexpr qsizetype workForForms = 2 * workForPlacings;

/// The commonest few.
std::vector<char16_t> marksAmong(const std::map<char16_t, int>& counts)
{
    constexpr std::size_t mostTried = 4;
    std::vector<char16_t> marks;
    for (const auto& [mark, count] : counts) {
        marks.insert(marks.end(), count > 0 ? 1 : 0, mark);
    }
    // Spaces are in most boards.
    std::ranges::stable_sort(marks, std::greater(), [&](char16_t mark) { return mark == u' ' ? 0 : counts.at(mark); });
    marks.resize(std::min(marks.size(), mostTried));
    return marks;
}

/// Those that differ from `form` in one way that would matter.
std::vector<Form> formsBeside(const Form& form, const Openings& openings)
{
    std::vector<Form> forms;
    for (const char16_t mark :
         form.rowMark == 0 && form.cellMark == 0 ? marksAmong(openings.rowMarks) : std::vector<char16_t>()) {
        forms.emplace_back(form).rowMark = mark;
    }
    for (const char16_t mark : form.cellMark == 0 ? marksAmong(openings.cellMarks) : std::vector<char16_t>()) {
        forms.emplace_back(form).cellMark = mark;
    }
    for (const char16_t mark : form.cellMark == 0 ? marksAmong(openings.tableMarks) : std::vector<char16_t>()) {
        for (const auto tables : {Form::Tables::Whole, Form::Tables::PartedByEmptyRows}) {
            forms.push_back({.cellMark = mark, .hasHeadings = false, .tables = tables});
        }
    }
    if (openings.hasHeadings && form.hasHeadings) {
        forms.emplace_back(form).hasHeadings = false;
    }
    if (form.rowMark == 0 && form.cellMark == 0) {
        if (openings.hasLongRows) {
            forms.emplace_back(form).lists = Form::Lists::Rows;
            forms.emplace_back(form).lists = Form::Lists::FlatMaps;
        }
        if (openings.mayBeDoubleWidth) {
            forms.emplace_back(form).cellWidth = 2;
        }
    }
    if (openings.mayStack) {
        forms.emplace_back(form).stacksGrids = true;
    }
    return forms;
}

/// Nearly every line or string has its mark, so it holds even if no legend makes levels.
bool isEvident(const Form& form, const Openings& plain)
{
    const auto isInMost = [](const std::map<char16_t, int>& counts, char16_t mark, int all) {
        return counts.contains(mark) && 5 * counts.at(mark) >= 4 * all;
    };
    if (form.rowMark != 0) {
        return form.cellMark == 0 && form.rowMark == u'|' && isInMost(plain.rowMarks, form.rowMark, plain.longStrings);
    }
    if (form.tables != Form::Tables::Trimmed) {
        return isInMost(plain.tableMarks, form.cellMark, plain.lines);
    }
    return form.hasHeadings && !form.stacksGrids && isInMost(plain.cellMarks, form.cellMark, plain.lines);
}

/// Then its blank cells only fill the table up.
bool hasFloorOfItsOwn(const FoundGrid& grid, const Legend& legend, const Alphabet& alphabet)
{
    return std::ranges::any_of(grid.symbols, [&](Symbol symbol) {
        const auto entry = legend.find(alphabet.spellingOf(symbol));
        return symbol != U' ' && entry != legend.end() && entry->second == Cell::Floor;
    });
}

/// With no grid to fit, the other order is only the mirror image.
bool isOnlyListed(const Findings& findings)
{
    return std::ranges::all_of(findings.grids, &FoundGrid::isOnlyListed);
}

int unsolvableAmong(const std::vector<Board>& boards, const std::stop_token& stop)
{
    return static_cast<int>(std::ranges::count_if(
        boards, [&stop](const Board& board) { return hasCorneredBox(board) || isPlainlyUnsolvable(board, stop); }));
}

std::vector<Form> placingsOf(Form form, const Openings& openings, bool isOrderSet)
{
    const Form usual = form;
    std::vector<Form> forms;
    for (const auto places : {Form::Places::Beside, Form::Places::None, Form::Places::Anywhere}) {
        const bool matters = places == Form::Places::Anywhere ? openings.hasLoosePlaces : openings.hasPlaces;
        for (const auto order : {Form::Order::ColumnFirst, Form::Order::RowFirst, Form::Order::Index}) {
            for (const int firstNumber : {usual.firstNumber, 1 - usual.firstNumber}) {
                const bool isFirst = order == usual.order && firstNumber == usual.firstNumber;
                if (matters && (!isOrderSet || order == usual.order) &&
                    (places == Form::Places::None ? isFirst : !isFirst || places != Form::Places::Beside)) {
                    std::tie(form.places, form.order, form.firstNumber) = std::tuple(places, order, firstNumber);
                    forms.push_back(form);
                }
            }
        }
    }
    return forms;
}

} // namespace

Survey::Survey(Setting setting, std::span<const Source> sources, std::vector<bool> isSettled)
    : m_setting(setting)
    , m_sources(sources)
    , m_isSettled(std::move(isSettled))
{
    m_isSettled.resize(sources.size());
    constexpr std::size_t mostAskedForNames = 8;
    for (const Source& source : setting == Setting::Program ? sources : std::span<const Source>()) {
        m_trees.push_back(literals::ValueTree::parse(source.text));
    }
    for (const Source& source : sources.first(std::min(sources.size(), mostAskedForNames))) {
        m_suggested.merge(meaningsSuggestedBy(source.text));
    }
    chooseForm();
}

Search Survey::searched(const Form& form, std::size_t mostGrids)
{
    Search search{.form = form,
                  .mostGrids = mostGrids,
                  .flatWidth = m_sources.front().options.arrays.width,
                  .cellsLeft = cellsForNothing,
                  .findings = {.setting = m_setting, .suggested = m_suggested}};
    for (; search.file < std::ssize(m_sources) && search.findings.grids.size() <= mostGrids; ++search.file) {
        search.cellsLeft += search.isTrial() ? 0 : cellsForCharacter * m_sources[search.file].text.size();
        if (m_isSettled[search.file]) {
            continue;
        }
        if (m_setting == Setting::PlainText) {
            findLineGrids(m_sources[search.file].text, search);
        } else if (m_trees[search.file]) {
            findProgramGrids(*m_trees[search.file], m_factReader, search);
        }
    }
    search.openings.isPartial =
        search.openings.isPartial || search.findings.grids.size() > mostGrids || search.cellsLeft < 0;
    return search;
}

Survey::Attempt Survey::attempted(const Form& form)
{
    constexpr std::size_t mostBoards = 6;
    Attempt attempt{searched(form, gridsToTry)};
    Findings& findings = attempt.search.findings;
    m_work += attempt.search.work;
    attempt.how = interpret(findings, m_sources.front().options, Effort::Quick);
    const Decoder decoder(attempt.how.legends.front(), findings);
    for (const FoundGrid& grid : findings.grids) {
        attempt.candidates += grid.isListed || grid.mayBeBoard() || widthOf(grid.rows) > limits::boardSide ? 1 : 0;
        if (grid.isWholeTable && hasFloorOfItsOwn(grid, attempt.how.legends.front(), findings.alphabet)) {
            continue;
        }
        Result<Board> board = attempt.how.basis == Basis::None ? Board() : decoder.boardOf(grid, attempt.how.shaping);
        if (board && (grid.start || attempt.how.edgeBlocks ? isComplete(*board) : isClosedLevel(*board))) {
            ++attempt.levels;
            attempt.boards.insert(attempt.boards.end(), attempt.boards.size() < mostBoards ? 1 : 0, *board);
        }
    }
    return attempt;
}

bool Survey::mustStopTrying(qsizetype mostWork) const
{
    return m_work > mostWork || m_sources.front().options.monitor.stop.stop_requested();
}

/// Coordinates that are swapped or off by one often fall on floor too, and then the solver decides.
Survey::Attempt Survey::withBestPlaces(const Form& form)
{
    const std::stop_token& stop = m_sources.front().options.monitor.stop;
    const bool isOrderSet = m_sources.front().options.arrays.pairs != ArrayLayout::Pairs::WorkedOut;
    Attempt best = attempted(form);
    const Openings openings = best.search.openings;
    std::optional<int> lost;
    bool isTied = false;
    for (const Form& other : placingsOf(form, openings, isOrderSet)) {
        if (mustStopTrying(workForPlacings) ||
            (best.isWhole() && (other.places != best.search.form.places || !openings.hasBarePairs))) {
            continue;
        }
        Attempt next = attempted(other);
        const bool isRival = next.worth() == best.worth() && next.levels > 0 && openings.hasBarePairs &&
                             next.boards != best.boards && other.places == best.search.form.places &&
                             !isOnlyListed(best.search.findings);
        lost = isRival && !lost ? unsolvableAmong(best.boards, stop) : lost;
        const std::optional<int> nextLost = isRival ? std::optional(unsolvableAmong(next.boards, stop)) : std::nullopt;
        if (next.worth() > best.worth() || (isRival && nextLost < lost)) {
            best = std::move(next);
            lost = nextLost;
            isTied = false;
        } else {
            isTied = isTied || (isRival && nextLost == lost && other.order != best.search.form.order);
        }
    }
    best.search.openings = openings;
    best.search.findings.hasOtherOrder = isTied;
    best.search.findings.hasCoordinates = openings.hasPlaces || best.search.form.places == Form::Places::Anywhere;
    return best;
}

void Survey::chooseForm()
{
    constexpr std::size_t mostTried = 24;
    const bool isRowFirst = m_sources.front().options.arrays.pairs == ArrayLayout::Pairs::RowFirst;
    const Form usual{.order = isRowFirst ? Form::Order::RowFirst : Form::Order::ColumnFirst,
                     .firstNumber = m_sources.front().path.endsWith(u".lua") ? 1 : 0};
    m_best = withBestPlaces(usual);
    if (m_setting == Setting::PlainText && isSokobanText()) {
        return;
    }
    const Openings plain = m_best.search.openings;
    // A mark that is taken for a symbol may pass for a wall.
    const auto merit = [&plain](const Attempt& attempt) {
        const auto symbols = static_cast<int>(attempt.how.legends.front().size());
        const bool isUsual = attempt.how.basis == Basis::Usual;
        const bool keepsEdges = attempt.how.edgeBlocks && attempt.search.form.tables != Form::Tables::Trimmed;
        return std::tuple(attempt.worth(), attempt.levels > 0 && keepsEdges, attempt.levels > 0 && isUsual,
                          attempt.levels > 0 ? -symbols : int{isEvident(attempt.search.form, plain)},
                          attempt.how.shaping.tabWidth == usualTabWidth);
    };
    const auto isSettled = [this] {
        const auto isFlatText = [](const FoundGrid& grid) { return grid.form == FoundGrid::Form::Flat; };
        const Search& search = m_best.search;
        const bool mayHideMark = search.form.rowMark == 0 && !marksAmong(search.openings.rowMarks).empty() &&
                                 std::ranges::any_of(search.findings.grids, isFlatText);
        return m_best.isWhole() && !mayHideMark && m_best.how.shaping.tabWidth == usualTabWidth;
    };
    std::vector<Form> forms = formsBeside(usual, plain);
    const std::size_t nearest = forms.size();
    for (std::size_t index = 0;
         index < std::min(forms.size(), mostTried) && !isSettled() && !mustStopTrying(workForForms); ++index) {
        const Form form = forms[index];
        Attempt next = withBestPlaces(form);
        if (index < nearest && (form.rowMark != 0 || form.cellMark != 0)) {
            std::ranges::copy(formsBeside(form, next.search.openings), std::back_inserter(forms));
        }
        // Cut up in some way, a draft in the usual symbols will always fit some legend.
        const bool isByChance = m_best.how.basis == Basis::Usual && next.how.basis != Basis::Usual &&
                                !isClearlyMore(next.levels, std::max(1, m_best.levels));
        if (merit(next) > merit(m_best) && !isByChance) {
            m_best = std::move(next);
        }
    }
}

Findings& Survey::allFindings()
{
    if (m_best.search.openings.isPartial) {
        Search whole = searched(m_best.search.form, Search::unlimited);
        whole.findings.hasCoordinates = m_best.search.findings.hasCoordinates;
        whole.findings.hasOtherOrder = m_best.search.findings.hasOtherOrder;
        m_best.search = std::move(whole);
        m_best.search.openings.isPartial = false;
    }
    return m_best.search.findings;
}

std::vector<int> Survey::countsOf(bool (*test)(const Board&))
{
    std::vector<int> counts(m_sources.size());
    if (basis() != Basis::None) {
        Findings& findings = allFindings();
        const Decoder decoder(m_best.how.legends.front(), findings);
        for (const FoundGrid& grid : findings.grids) {
            counts[grid.file] += decoder.boardOf(grid, m_best.how.shaping).map(test).value_or(false) ? 1 : 0;
        }
    }
    return counts;
}

bool Survey::isSokobanText() const
{
    const auto isOfText = [](const FoundGrid& grid) {
        return grid.form == FoundGrid::Form::Text &&
               std::ranges::any_of(grid.rows, [](const Row& row) { return row.find(U"##") != Row::npos; });
    };
    return basis() == Basis::Usual && std::ranges::any_of(m_best.search.findings.grids, isOfText);
}

bool Survey::hasAnything()
{
    const Findings& findings = allFindings();
    const auto isSomething = [&](const FoundGrid& grid) {
        const bool isOfNumbers = m_setting == Setting::Program && findings.isOfNumbers(grid);
        return isOfNumbers || grid.isListed || (grid.mayBeBoard() && grid.fault != FoundGrid::Fault::NotLiteral);
    };
    return std::ranges::any_of(m_trees, [](const auto& tree) { return !tree; }) ||
           std::ranges::any_of(findings.grids, isSomething);
}

std::vector<Result<OpenedPack>> Survey::read(const std::vector<bool>& wanted) &&
{
    Findings findings = std::move(allFindings());
    if (findings.grids.size() > limits::levelsInPack) {
        return {m_sources.size(), failure(PackCollector::tooManyLevels())};
    }
    std::erase_if(findings.grids, [&wanted](const FoundGrid& grid) { return !wanted[grid.file]; });
    std::vector<std::optional<Error>> refusals;
    for (const auto& tree : std::exchange(m_trees, {})) {
        refusals.push_back(tree ? std::nullopt : std::optional(tree.error()));
    }
    std::vector<Result<OpenedPack>> results = levelsOfEach(std::move(findings), m_sources);
    for (std::size_t file = 0; file < refusals.size(); ++file) {
        if (refusals[file]) {
            results[file] = failure(*refusals[file]);
        }
    }
    return results;
}

} // namespace puzzlewright::grids
