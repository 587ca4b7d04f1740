#pragma once

#include "core/base/random.h"
#include "core/solver/shortest/debts.h"
#include "core/solver/support/table.h"

namespace puzzlewright::solver {

/// A beam search that goes through a script step by step, with positions that differ from the script's in a few boxes.
/// At each step a position may make the script's step, leave it out, or first make steps of its own. So boxes move
/// sooner, later, by other ways, or in each other's stead. Whatever comes back to the script for less is kept.
class DetourSearch {
public:
    DetourSearch(Script script, const Taste& taste, const Layout& layout, EmptyFloor& floor, Meter& meter);

    void run();
    /// The cheapest solution so far, also after an interruption. It may be another at the script's own price.
    [[nodiscard]] Steps bestPushes() const;

private:
    using Hash = std::uint64_t;

    /// A hash of the strays and the player. A collision only loses a position, and nothing is proved here.
    struct Key {
        Hash value = 0;

        [[nodiscard]] Hash hash() const { return value; }
        bool operator==(const Key&) const = default;
    };
    /// A step, and the index in `m_trails` of the one before it. One that goes nowhere stands for that one.
    struct Trail {
        Index before = noIndex;
        Step step;
    };
    struct Node {
        Key key;
        Price cost = 0; ///< Above the script's, up to this step.
        Price rank = 0;
        Trail trail;
        Square player = 0;
        Strays strays;
    };
    /// The positions with one number of strays. They compete only with each other, since more strays mean wilder
    /// guesses.
    struct Tier {
        void admit(Price rank, int width);

        std::vector<Price> ranks; ///< A heap of the best, with the worst of them on top.
        Price ceiling = INT64_MAX;
        int expanded = 0;
    };
    struct Ending {
        Price cost = 0;
        Index trail = noIndex;
        int rejoinsAt = 0;
    };

    void chooseLine();
    void searchLine();
    void offer(Node& node);
    [[nodiscard]] bool isOnScript(const Node& node) const;
    [[nodiscard]] bool prefersNew(Price excess);
    void expand(Node node);
    [[nodiscard]] bool isAsleep(const Node& node);
    void look(const Node& node);
    void follow(const Node& node, int walk);
    void skip(const Node& node);
    void branch(const Node& node, Walks::Contact contact);
    [[nodiscard]] bool canFollow() const;
    [[nodiscard]] bool canMake(Step step) const;
    [[nodiscard]] bool jams(Step push) const;
    void movePlayer(Node& node, Square square) const;
    void shift(Node& node, Step step) const;
    [[nodiscard]] Price priceOf(int walk) const { return m_taste.move * (walk + 1) + m_taste.push; }

    const Script m_script;
    const Taste m_taste;
    EmptyFloor& m_floor;
    Meter& m_meter;
    Allowance m_allowance;
    Walks m_walks;
    Debts m_debts;
    Random m_random;
    SquareFlags m_isTarget;
    SquareMap<Hash> m_hashes;
    int m_stride;

    int m_now = 0;
    Step m_line; ///< The script's next steps, as one.
    int m_lineLength = 0;
    Table<Node> m_nodes;
    std::vector<std::pair<Price, Index>> m_open;
    std::array<Tier, Strays::capacity + 1> m_tiers;
    Pool<Node> m_next;
    Pool<Trail> m_trails;
    Ending m_best;
};

} // namespace puzzlewright::solver
