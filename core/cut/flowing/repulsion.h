#pragma once

#include <QPointF>

#include <array>
#include <span>
#include <vector>

namespace puzzlewright {

/// A point of a line, at which it feels the others. There are many, so they are kept small.
struct Bead {
    float x = 0;
    float y = 0;
    float pushX = 0;
    float pushY = 0;

    [[nodiscard]] static Bead at(QPointF place)
    {
        return {static_cast<float>(place.x()), static_cast<float>(place.y())};
    }
    [[nodiscard]] QPointF place() const { return {x, y}; }
    [[nodiscard]] QPointF push() const { return {pushX, pushY}; }
};

/// Pushes the beads round each piece apart. Lengths are in units of a piece's side.
class Repulsion {
public:
    explicit Repulsion(double clearance)
        : m_clearance(static_cast<float>(clearance))
    {
    }

    void forgetPairs() { m_pairCount = 0; }
    /// Lists the pairs of a piece's beads that may meet in the next few rounds. `ring` has their numbers, in order.
    void addPairs(std::span<const Bead> beads, std::span<const int> ring);
    /// Adds to the pushes of those that are too near.
    void repel(std::span<Bead> beads) const;

private:
    static constexpr int lanes = 4;
    using Lanes = std::array<float, lanes>;

    /// Beads that follow each other, laid out so that the compiler can work on all at once.
    struct Cluster {
        Lanes x;
        Lanes y;
        Lanes walked;
        std::array<int, lanes> beads;
    };

    struct Disc {
        float x;
        float y;
        float radius;
    };

    struct Pair {
        int one;
        int other;
        float least; ///< How far apart they should be.
    };

    /// Gives the ring's length.
    float gatherClusters(std::span<const Bead> beads, std::span<const int> ring);
    void addPairs(const Cluster& earlier, const Cluster& later, float girth);

    float m_clearance;
    std::vector<Pair> m_pairs; ///< With room to spare.
    std::size_t m_pairCount = 0;
    std::vector<Cluster> m_clusters; ///< Of the piece in hand.
    std::vector<Disc> m_discs;       ///< Round each cluster.
    std::vector<int> m_near;
};

} // namespace puzzlewright
