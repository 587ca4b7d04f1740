#include "core/solver/pruning/memory.h"

#include <algorithm>

namespace puzzlewright::solver {
namespace {

using Squares = std::vector<Square> Layout::*;

bool isWithin(const Layout& layout, const Layout& other, Squares squares)
{
    const auto placeIn = [](const Layout& own) {
        return [&own](Square square) { return std::pair(own.pointOf(square).y, own.pointOf(square).x); };
    };
    return std::ranges::includes(other.*squares, layout.*squares, {}, placeIn(other), placeIn(layout));
}

void carryOver(const LearntDeadlocks& known, const Layout& before, LearntDeadlocks& learnt, const Layout& layout,
               Meter& meter)
{
    constexpr std::size_t mostGroups = 20'000;
    std::vector<Square> squareNow(before.size, noSquare);
    for (const Square square : layout.floor) {
        squareNow[before.squareAt(layout.pointOf(square))] = square;
    }
    const auto carry = [&](std::vector<Word>& words) {
        bool isWhole = true;
        const std::vector<Word> old = std::exchange(words, std::vector<Word>((layout.size + wordBits - 1) / wordBits));
        for (std::size_t word = 0; word < old.size(); ++word) {
            meter.spend(1 + std::popcount(old[word]) / 4);
            for (Word rest = old[word]; rest != 0; rest &= rest - 1) {
                if (const Square square = squareNow[word * wordBits + std::countr_zero(rest)]; square == noSquare) {
                    isWhole = false;
                } else {
                    words[square / wordBits] |= Word{1} << square % wordBits;
                }
            }
        }
        return isWhole;
    };
    for (std::size_t index = 0; index < std::min(known.count(), mostGroups); ++index) {
        if (LearntDeadlocks::Group group = known.at(index); carry(group.boxes)) {
            carry(group.reach);
            learnt.add(std::move(group));
        }
    }
}

} // namespace

void Memory::recall(const Layout& layout, const std::shared_ptr<LearntBySense>& learnt, Meter& meter)
{
    constexpr std::size_t mostEditions = 8;
    const Editions earlier = editions();
    for (const auto& [sense, ends] : {std::pair(Sense::Push, &Layout::targets), {Sense::Pull, &Layout::boxes}}) {
        const auto side = static_cast<std::size_t>(sense);
        const Edition* richest = nullptr;
        for (const auto& edition : earlier) {
            meter.spend(std::ssize(layout.floor));
            if ((!richest || (*edition->learnt)[side].count() > (*richest->learnt)[side].count()) &&
                isWithin(layout, edition->layout, &Layout::floor) && isWithin(layout, edition->layout, ends)) {
                richest = edition.get();
            }
        }
        if (richest) {
            carryOver((*richest->learnt)[side], richest->layout, (*learnt)[side], layout, meter);
        }
    }
    const std::scoped_lock lock(m_mutex);
    m_editions.emplace_front(new Edition{layout, learnt});
    m_editions.resize(std::min(m_editions.size(), mostEditions));
}

void Memory::noteUnsolvable(const LearntBySense& learnt)
{
    for (const auto& edition : editions()) {
        if (edition->learnt.get() == &learnt) {
            edition->isUnsolvable = true;
        }
    }
}

bool Memory::knowsUnsolvable(const Layout& layout) const
{
    return std::ranges::any_of(editions(), [&layout](const auto& edition) {
        const Layout& known = edition->layout;
        return edition->isUnsolvable && layout.pointOf(layout.player) == known.pointOf(known.player) &&
               layout.boxes.size() == known.boxes.size() && isWithin(layout, known, &Layout::boxes) &&
               isWithin(layout, known, &Layout::targets) && isWithin(layout, known, &Layout::floor);
    });
}

Memory::Editions Memory::editions() const
{
    const std::scoped_lock lock(m_mutex);
    return m_editions;
}

std::shared_ptr<Memory> newMemory()
{
    return std::make_shared<Memory>();
}

} // namespace puzzlewright::solver
