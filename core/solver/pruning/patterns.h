#pragma once

#include "core/solver/board/maze.h"
#include "core/solver/pruning/learnt_deadlocks.h"
#include "core/solver/support/pool.h"

namespace puzzlewright::solver {

/// Groups of boxes that are proved dead while the player is in a given region, whatever other boxes there are.
template <int Words>
class Patterns {
public:
    using Set = Bits<Words>;

    Patterns(const Layout& layout, LearntDeadlocks& learnt, Meter& meter)
        : m_learnt(learnt)
        , m_meter(meter)
        , m_allowance(meter, layout.size * sizeof(std::vector<Mention>))
        , m_patterns(meter)
        , m_bySquare(layout.size)
    {
    }

    void add(const Set& boxes, const Set& reach)
    {
        const std::size_t words = (m_bySquare.size() + wordBits - 1) / wordBits;
        m_learnt.add(
            {{boxes.words.data(), boxes.words.data() + words}, {reach.words.data(), reach.words.data() + words}});
        catchUp();
    }

    /// Takes in what other searches have learnt.
    void catchUp()
    {
        while (count() < m_learnt.count()) {
            const LearntDeadlocks::Group group = m_learnt.at(count());
            Pattern pattern;
            std::ranges::copy(group.boxes, pattern.boxes.words.begin());
            std::ranges::copy(group.reach, pattern.reach.words.begin());
            m_allowance.add(sizeof(Pattern) + sizeof(group) + 2 * sizeof(Mention) * pattern.boxes.count());
            const Index index = m_patterns.add(pattern);
            for (const Square box : pattern.boxes) {
                m_bySquare[box].push_back({outlineOf(pattern.boxes), index});
            }
        }
    }

    [[nodiscard]] Index count() const { return m_patterns.size(); }

    /// Looks only at the patterns with a box on `square`.
    [[nodiscard]] bool matchAt(Square square, const Set& boxes, Square player) const
    {
        const std::vector<Mention>& mentions = m_bySquare[square];
        m_meter.spend(1 + std::ssize(mentions) / 16);
        const Word absent = ~outlineOf(boxes);
        return std::ranges::any_of(mentions, [&](const Mention& mention) {
            return (mention.outline & absent) == 0 && matches(mention.pattern, boxes, player);
        });
    }

    /// The boxes of a pattern that matches, among those that came after the first `count`; or none.
    [[nodiscard]] Set matchSince(Index count, const Set& boxes, Square player) const
    {
        m_meter.spend((m_patterns.size() - count) / 6);
        for (Index index = count; index < m_patterns.size(); ++index) {
            if (matches(index, boxes, player)) {
                return m_patterns[index].boxes;
            }
        }
        return {};
    }

private:
    struct Pattern {
        Set boxes;
        Set reach;
    };

    struct Mention {
        Word outline;
        Index pattern;
    };

    /// The set folded into one word, which rules most patterns out.
    static Word outlineOf(const Set& boxes)
    {
        Word outline = 0;
        for (const Word word : boxes.words) {
            outline |= word;
        }
        return outline;
    }

    [[nodiscard]] bool matches(Index index, const Set& boxes, Square player) const
    {
        const Pattern& pattern = m_patterns[index];
        return pattern.boxes.isWithin(boxes) && pattern.reach.has(player);
    }

    LearntDeadlocks& m_learnt;
    Meter& m_meter;
    Allowance m_allowance;
    Pool<Pattern> m_patterns;
    std::vector<std::vector<Mention>> m_bySquare;
};

} // namespace puzzlewright::solver
