#pragma once

#include "core/formats/common/source.h"
#include "core/formats/grids/finding/facts.h"
#include "core/formats/grids/finding/form.h"
#include "core/formats/grids/interpretation.h"
#include "core/formats/grids/literals/value_tree.h"

#include <span>

namespace puzzlewright::grids {

/// Texts that are taken in one setting, and in the one form that makes the most levels of them all.
class Survey {
public:
    /// The sources must outlive it. It passes over those that are settled, if that is given.
    Survey(Setting setting, std::span<const Source> sources, std::vector<bool> isSettled = {});

    [[nodiscard]] Setting setting() const { return m_setting; }
    [[nodiscard]] Basis basis() const { return m_best.how.basis; }
    [[nodiscard]] bool edgeBlocks() const { return m_best.how.edgeBlocks; }
    [[nodiscard]] bool hasCellMark() const { return m_best.search.form.cellMark != 0; }
    [[nodiscard]] bool takesWholeTables() const { return m_best.search.form.tables != Form::Tables::Trimmed; }
    /// For each file, its boards that pass the test.
    [[nodiscard]] std::vector<int> countsOf(bool (*test)(const Board&));
    /// The usual symbols, side by side. Their own reader knows better where such a board ends.
    [[nodiscard]] bool isSokobanText() const;
    /// Something that may be a board, or a reason to refuse the text.
    [[nodiscard]] bool hasAnything();

    /// Of the files that are `wanted`. The others' results mean nothing.
    [[nodiscard]] std::vector<Result<OpenedPack>> read(const std::vector<bool>& wanted) &&;

private:
    struct Attempt {
        Search search;
        Interpretation how;
        int levels = 0;
        int candidates = 0;
        std::vector<Board> boards; ///< The first few.

        [[nodiscard]] int worth() const { return how.worthOf(levels); }
        /// No other form can do better.
        [[nodiscard]] bool isWhole() const { return levels >= candidates && worth() > levels; }
    };

    [[nodiscard]] Search searched(const Form& form, std::size_t mostGrids);
    [[nodiscard]] Attempt attempted(const Form& form);
    void chooseForm();
    [[nodiscard]] Attempt withBestPlaces(const Form& form);
    [[nodiscard]] bool mustStopTrying(qsizetype mostWork) const;
    Findings& allFindings();

    Setting m_setting;
    std::span<const Source> m_sources;
    std::vector<bool> m_isSettled;
    std::vector<Result<literals::ValueTree>> m_trees;
    FactReader m_factReader; ///< One for all forms: a compiled program has tens of thousands of names.
    Legend m_suggested;
    qsizetype m_work = 0; ///< Of all trials.
    Attempt m_best;
};

} // namespace puzzlewright::grids
