#include "core/formats/grids/any_text.h"

#include "core/base/limits.h"
#include "core/formats/common/fit.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/grids/grid_levels.h"
#include "core/formats/grids/line_grids.h"
#include "core/formats/grids/source_grids.h"
#include "core/formats/grids/symbol_names.h"
#include "core/formats/sok/sok.h"

#include <algorithm>

namespace puzzlewright {
namespace grids {
namespace {

/// A text taken in one setting.
struct Survey {
    Survey(Setting setting, const Source& source)
        : setting(setting)
    {
        Result<Findings> found = setting == Setting::Program ? findSourceGrids(source.text, source.options.arrays.width)
                                                             : Result<Findings>(findLineGrids(source.text));
        if (!found || found->grids.size() > limits::levelsInPack) {
            refusal = found ? PackCollector::tooManyLevels() : found.error();
            return;
        }
        findings = std::move(*found);
        findings.suggested = findings.grids.empty() ? Legend() : meaningsSuggestedBy(source.text);
        interpretation = interpret(findings, source.options);
    }

    [[nodiscard]] int countOf(bool (*test)(const Board&))
    {
        if (interpretation.basis == Basis::None) {
            return 0;
        }
        const Decoder decoder(interpretation.legends.front(), findings.alphabet);
        return static_cast<int>(std::ranges::count_if(findings.grids, [&](const FoundGrid& grid) {
            return decoder.boardOf(grid, interpretation.shaping).map(test).value_or(false);
        }));
    }

    /// The usual symbols, side by side. Their own reader knows better where such a board ends.
    [[nodiscard]] bool isSokobanText() const
    {
        const auto isOfText = [](const FoundGrid& grid) {
            return grid.form == FoundGrid::Form::Text &&
                   std::ranges::any_of(grid.rows, [](const Row& row) { return row.find(U"##") != Row::npos; });
        };
        return interpretation.basis == Basis::Usual && std::ranges::any_of(findings.grids, isOfText);
    }

    [[nodiscard]] bool hasAnything() const
    {
        return refusal || std::ranges::any_of(findings.grids, [this](const FoundGrid& grid) {
                   return (grid.mayBeBoard() && grid.fault != FoundGrid::Fault::NotLiteral) ||
                          (setting == Setting::Program && findings.isOfNumbers(grid));
               });
    }

    [[nodiscard]] Result<OpenedPack> read(const Source& source) &&
    {
        return refusal ? failure(*refusal) : levelsOf(std::move(findings), std::move(interpretation), setting, source);
    }

    Setting setting;
    Findings findings;
    Interpretation interpretation;
    std::optional<Error> refusal;
};

/// Takes a text in each of the three ways, and sees which finds the most levels.
class Trial {
public:
    Trial(const Source& source, bool isCutShort)
        : m_source(source)
        , m_sok(readSok(source))
        , m_program(Setting::Program, source)
    {
        const auto isClosed = [](const Level& level) { return isClosedLevel(level.sokoban()->board); };
        m_levels = m_sok ? static_cast<int>(std::ranges::count_if(m_sok->pack.levels, isClosed)) : 0;
        const int inProgram = m_program.countOf([](const Board&) { return true; });
        if (inProgram > 0 && inProgram + (isCutShort ? 1 : 0) >= m_levels) {
            m_winner = &m_program;
            m_levels = inProgram;
            return;
        }
        Survey& plain = m_plain.emplace(Setting::PlainText, source);
        const int inLines = plain.isSokobanText() ? 0 : plain.countOf(isClosedLevel);
        if (isClearlyMore(inLines, m_levels) || plain.interpretation.basis == Basis::Given) {
            m_winner = &plain;
            m_levels = inLines;
        }
    }

    [[nodiscard]] int levels() const { return m_levels; }
    /// Nothing for Sokoban text.
    [[nodiscard]] std::optional<Setting> setting() const
    {
        return m_winner ? std::optional(m_winner->setting) : std::nullopt;
    }

    [[nodiscard]] Result<OpenedPack> result() &&
    {
        if (m_winner || m_sok) {
            return m_winner ? std::move(*m_winner).read(m_source) : std::move(m_sok);
        }
        if (m_program.hasAnything()) {
            return std::move(m_program).read(m_source);
        }
        // Where it failed at a line, the reader of Sokoban text has said what is wrong there.
        const bool isExplained = m_sok.error().line > 0 && !m_source.options.mayGuess;
        const bool isUnread = m_plain->interpretation.basis == Basis::None && !m_plain->refusal;
        return isUnread && m_plain->hasAnything() && !isExplained ? std::move(*m_plain).read(m_source)
                                                                  : std::move(m_sok);
    }

private:
    const Source& m_source;
    Result<OpenedPack> m_sok;
    Survey m_program;
    std::optional<Survey> m_plain;
    Survey* m_winner = nullptr;
    int m_levels = 0;
};

} // namespace
} // namespace grids

Result<OpenedPack> readAnyText(const Source& source)
{
    constexpr qsizetype headSize = 1 << 14;
    constexpr int tellingLevels = 5;
    if (source.text.size() > 2 * headSize) { // A long text is read in one way only, if its beginning tells which.
        Source head{.text = source.text.first(headSize), .options = source.options};
        head.options.monitor.onProgress = {};
        if (const grids::Trial trial(head, true); trial.levels() >= tellingLevels) {
            return trial.setting() ? grids::Survey(*trial.setting(), source).read(source) : readSok(source);
        }
    }
    return grids::Trial(source, false).result();
}

} // namespace puzzlewright
