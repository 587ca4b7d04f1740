#include "core/formats/grids/any_text.h"

#include "core/formats/common/fit.h"
#include "core/formats/grids/survey.h"
#include "core/formats/sok/sok.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace puzzlewright {
namespace grids {
namespace {

/// Takes texts in each of the three ways, and sees for each which finds the most levels.
class Trial {
public:
    Trial(std::span<const Source> sources, bool isCutShort)
        : m_sources(sources)
        , m_program(Setting::Program, sources)
        , m_settings(sources.size())
    {
        const auto isLevel = [test = m_program.edgeBlocks() ? isComplete : isClosedLevel](const Level& level) {
            return test(level.sokoban()->board);
        };
        const std::vector<int> inProgram = m_program.countsOf([](const Board&) { return true; });
        for (std::size_t file = 0; file < sources.size(); ++file) {
            const Result<OpenedPack>& sok = m_results.emplace_back(readSok(sources[file]));
            m_levels.push_back(sok ? static_cast<int>(std::ranges::count_if(sok->pack.levels, isLevel)) : 0);
            if (inProgram[file] > 0 && inProgram[file] + (isCutShort ? 1 : 0) >= m_levels[file]) {
                m_settings[file] = Setting::Program;
                m_levels[file] = inProgram[file];
            }
        }
        if (std::ranges::find(m_settings, std::optional<Setting>()) != m_settings.end()) {
            tryPlainText();
        }
    }

    [[nodiscard]] int levelsOfFirst() const { return m_levels.front(); }
    /// Nothing for Sokoban text.
    [[nodiscard]] std::optional<Setting> settingOfFirst() const { return m_settings.front(); }

    [[nodiscard]] std::vector<Result<OpenedPack>> results() &&
    {
        for (std::size_t file = 0; file < m_sources.size(); ++file) {
            if (!m_settings[file] && !m_results[file]) {
                m_settings[file] = lastResortFor(m_results[file].error());
            }
        }
        takeFrom(std::move(m_program));
        if (m_plain) {
            takeFrom(std::move(*m_plain));
        }
        return std::move(m_results);
    }

private:
    void tryPlainText()
    {
        std::vector<bool> isSettled; // Whole files of Sokoban text have no say in the symbols of the others.
        for (std::size_t file = 0; file < m_sources.size(); ++file) {
            const Result<OpenedPack>& sok = m_results[file];
            const bool isWhole = sok && sok->skippedLevels == 0 && m_levels[file] == sok->pack.levels.size();
            isSettled.push_back(m_settings[file] || (isWhole && m_sources.size() > 1));
        }
        Survey& plain = m_plain.emplace(Setting::PlainText, m_sources, isSettled);
        if (plain.isSokobanText()) {
            return;
        }
        const std::vector<int> inLines = plain.countsOf(plain.edgeBlocks() ? isComplete : isClosedLevel);
        for (std::size_t file = 0; file < m_sources.size(); ++file) {
            const bool isOpenSokoban =
                plain.edgeBlocks() && !plain.takesWholeTables() && plain.basis() != Basis::Given && m_results[file];
            if (!isSettled[file] && !isOpenSokoban &&
                (isClearlyMore(inLines[file], m_levels[file]) || plain.basis() == Basis::Given)) {
                m_settings[file] = Setting::PlainText;
                m_levels[file] = inLines[file];
            }
        }
    }

    /// For a text that has no level in any way: the one that can best say why.
    std::optional<Setting> lastResortFor(const Error& ofSokobanText)
    {
        if (!m_lastResorts) {
            m_lastResorts = {m_program.hasAnything(), m_plain->hasAnything()};
        }
        const bool hasSiblings = m_sources.size() > 1 && m_plain->basis() == Basis::Inferred;
        if (m_lastResorts->first && !hasSiblings) {
            return Setting::Program;
        }
        // Where it failed at a line, the reader of Sokoban text has said what is wrong there.
        const bool isExplained = ofSokobanText.line > 0 && !m_sources.front().options.mayGuess;
        const bool isUnread =
            (m_plain->basis() == Basis::None || m_plain->hasCellMark()) && m_lastResorts->second && !isExplained;
        return hasSiblings || isUnread ? std::optional(Setting::PlainText) : std::nullopt;
    }

    void takeFrom(Survey survey)
    {
        std::vector<bool> wanted;
        wanted.reserve(m_settings.size());
        for (const std::optional<Setting> setting : m_settings) {
            wanted.push_back(setting == survey.setting());
        }
        if (std::ranges::find(wanted, true) == wanted.end()) {
            return;
        }
        std::vector<Result<OpenedPack>> results = std::move(survey).read(wanted);
        for (std::size_t file = 0; file < wanted.size(); ++file) {
            if (wanted[file]) {
                m_results[file] = std::move(results[file]);
            }
        }
    }

    std::span<const Source> m_sources;
    Survey m_program;
    std::optional<Survey> m_plain;
    std::vector<std::optional<Setting>> m_settings;
    std::vector<Result<OpenedPack>> m_results; ///< At first, as Sokoban text.
    std::vector<int> m_levels;
    std::optional<std::pair<bool, bool>> m_lastResorts; ///< Whether the two surveys have anything.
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
        if (const grids::Trial trial({&head, 1}, true); trial.levelsOfFirst() >= tellingLevels) {
            const std::optional<grids::Setting> setting = trial.settingOfFirst();
            return setting ? std::move(grids::Survey(*setting, {&source, 1}).read({true}).front()) : readSok(source);
        }
    }
    return std::move(readAnyTexts({&source, 1}).front());
}

std::vector<Result<OpenedPack>> readAnyTexts(std::span<const Source> sources)
{
    return sources.empty() ? std::vector<Result<OpenedPack>>() : grids::Trial(sources, false).results();
}

} // namespace puzzlewright
