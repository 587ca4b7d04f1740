#include "core/solver/shortest/reorder.h"

#include <algorithm>

namespace puzzlewright::solver {
namespace {

/// The pushes from `middle` up to `end` go before those from `begin` up to `middle`.
struct StretchSwap {
    int begin = 0;
    int middle = 0;
    int end = 0;
    int saving = 0; ///< A guess, from the three walks that join the stretches.
};

class Reorderer {
public:
    Reorderer(Script& script, const Layout& layout, EmptyFloor& floor, Meter& meter)
        : m_script(script)
        , m_floor(floor)
        , m_meter(meter)
        , m_walks(layout, meter)
        , m_lastNeeded(layout, -1)
        , m_isChanged(layout)
    {
        m_walks.setBoxes(layout.boxes);
    }

    void run()
    {
        for (int begin = 0; begin < m_script.size(); ++begin) {
            while (isJoint(begin) && swapAt(begin)) {
            }
            m_walks.move(m_script.steps[begin]);
        }
    }

private:
    static constexpr int longestStretch = 1'000;
    static constexpr std::size_t mostMiddles = 32;
    static constexpr std::size_t mostTries = 12;

    /// A straight line of pushes is never cut.
    [[nodiscard]] bool isJoint(int index) const
    {
        return index == 0 || index == m_script.size() || m_script.walks[index] > 0;
    }

    [[nodiscard]] bool hasRoom(Step push) const
    {
        return m_walks.hasBox(push.from) && m_walks.isFree(push.to) && m_walks.isFree(m_script.playerBefore(push));
    }

    /// Here and below, the boxes stand as before `begin`.
    bool swapAt(int begin)
    {
        listSwaps(begin);
        std::ranges::stable_sort(m_swaps, std::greater(), &StretchSwap::saving);
        m_swaps.resize(std::min(m_swaps.size(), mostTries));
        return std::ranges::any_of(m_swaps, [&](const StretchSwap& swap) { return makeIfShorter(swap); });
    }

    /// The joints whose push could be made first, in order. Of many, those that save the most walking at the outset.
    void listMiddles(int begin)
    {
        const int last = std::min(m_script.size(), begin + longestStretch);
        m_meter.countNode();
        m_meter.spend((last - begin) / 2);
        const int longest = *std::max_element(m_script.walks.begin() + begin, m_script.walks.begin() + last);
        m_walks.explore(m_script.walkStart(begin), m_script.walks[begin] + longest);
        m_middles.clear();
        for (int middle = begin + 1; middle < last; ++middle) {
            if (isJoint(middle) && m_walks.hasReached(m_script.walkEnd(middle)) && hasRoom(m_script.steps[middle])) {
                const int walk = m_walks.lengthTo(m_script.walkEnd(middle));
                m_middles.push_back({begin, middle, middle, m_script.walks[begin] + m_script.walks[middle] - walk});
            }
        }
        if (m_middles.size() > mostMiddles) {
            std::ranges::stable_sort(m_middles, std::greater(), &StretchSwap::saving);
            m_middles.resize(mostMiddles);
            std::ranges::sort(m_middles, {}, &StretchSwap::middle);
        }
    }

    void listSwaps(int begin)
    {
        listMiddles(begin);
        m_swaps.clear();
        ++m_listing;
        int index = begin;
        for (const StretchSwap& swap : m_middles) {
            for (; index < swap.middle; ++index) {
                const Step push = m_script.steps[index];
                m_lastNeeded[push.from] = m_lastNeeded[push.to] = m_lastNeeded[m_script.walkEnd(index)] = m_listing;
            }
            listBestEnd(begin, swap.middle, swap.saving);
        }
    }

    /// Plays the second stretch for as long as it can go first. It may end wherever it has left the squares that the
    /// first one needs as they were.
    void listBestEnd(int begin, int middle, int saving)
    {
        const int last = std::min(m_script.size(), middle + longestStretch);
        StretchSwap best;
        int clashes = 0;
        int end = middle;
        while (end < last && hasRoom(m_script.steps[end])) {
            const Step push = m_script.steps[end++];
            m_walks.move(push);
            clashes += change(push.from) + change(push.to);
            if (clashes == 0 && isJoint(end)) {
                const int total = saving + m_script.walks[end] - guessWalk(end, begin) - guessWalk(middle, end);
                best = total > best.saving ? StretchSwap{begin, middle, end, total} : best;
            }
        }
        m_meter.spend(1 + end - middle);
        while (end > middle) {
            const Step push = m_script.steps[--end];
            m_walks.moveBack(push);
            m_isChanged[push.from] = m_isChanged[push.to] = 0;
        }
        if (best.saving > 0) {
            m_swaps.push_back(best);
        }
    }

    /// Notes that a box has come or gone, and gives how many more clashes that makes.
    int change(Square square)
    {
        m_isChanged[square] ^= 1;
        return m_lastNeeded[square] == m_listing ? 2 * m_isChanged[square] - 1 : 0;
    }

    /// From the start of one of the script's walks to the end of another.
    int guessWalk(int from, int to)
    {
        return to == m_script.size() ? 0 : m_floor.walk(m_script.walkStart(from), m_script.walkEnd(to));
    }

    bool makeIfShorter(const StretchSwap& swap)
    {
        constexpr int patience = 8; // Later walks may make up for so many moves.
        m_meter.countNode();
        const int count = swap.end - swap.begin;
        const auto oldIndex = [&](int place) {
            return place == count ? swap.end : swap.begin + (place + swap.middle - swap.begin) % count;
        };
        // Each of the three joining walks takes the place of any of the old ones, so those are credited at once.
        int saving = m_script.walks[swap.begin] + m_script.walks[swap.middle] + m_script.walks[swap.end];
        Square player = m_script.walkStart(swap.begin);
        m_newWalks.clear();
        int played = 0;
        for (int place = 0; place <= count; ++place) {
            const int index = oldIndex(place);
            saving += index == swap.begin || index == swap.middle || index == swap.end ? 0 : m_script.walks[index];
            const std::optional<int> walk =
                index == m_script.size() ? 0 : m_walks.between(player, m_script.walkEnd(index), saving + patience);
            if (!walk) {
                break;
            }
            saving -= *walk;
            m_newWalks.push_back(*walk);
            if (place < count) {
                m_walks.move(m_script.steps[index]);
                player = m_script.steps[index].from;
                ++played;
            }
        }
        while (played > 0) {
            m_walks.moveBack(m_script.steps[oldIndex(--played)]);
        }
        if (std::ssize(m_newWalks) <= count || saving <= 0) {
            return false;
        }
        const auto steps = m_script.steps.begin();
        std::rotate(steps + swap.begin, steps + swap.middle, steps + swap.end);
        std::ranges::copy(m_newWalks, m_script.walks.begin() + swap.begin);
        return true;
    }

    Script& m_script;
    EmptyFloor& m_floor;
    Meter& m_meter;
    Walks m_walks;
    int m_listing = 0;
    SquareMap<int> m_lastNeeded; ///< The last listing whose first stretch has a box or the player push there.
    SquareFlags m_isChanged;
    std::vector<StretchSwap> m_middles; ///< Their second stretches are still empty.
    std::vector<StretchSwap> m_swaps;
    std::vector<int> m_newWalks;
};

} // namespace

bool reorder(Script& script, const Layout& layout, EmptyFloor& floor, Meter& meter)
{
    const int before = script.moveCount();
    Reorderer(script, layout, floor, meter).run();
    return script.moveCount() < before;
}

} // namespace puzzlewright::solver
