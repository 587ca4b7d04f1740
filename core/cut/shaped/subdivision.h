#pragma once

#include "core/cut/families/mesh.h"
#include "core/cut/shaped/ground.h"

#include <functional>

namespace puzzlewright {

/// The faces into which a mesh divides the ground. Each is one simple ring.
class Subdivision {
public:
    enum class Kind { Free, Figure, Kept, Outside };

    struct Face {
        Kind kind = Kind::Free;
        std::vector<int>
            ring; ///< Half-edges, clockwise. Half-edge n runs against n ^ 1, and has its face on the right.
        double area = 0;
    };

    Subdivision(Mesh mesh, const Ground& ground);

    /// Joins each free face that is small or thin beside one of `usualArea` to a neighbour.
    void mergeSlivers(double usualArea);
    /// The smallest go first.
    void mergeDownTo(int count);

    [[nodiscard]] int pieceCount() const;
    [[nodiscard]] const std::vector<Face>& faces() const { return m_faces; }
    [[nodiscard]] int faceOf(int half) const { return m_faceOf[half]; }
    [[nodiscard]] int halfCount() const { return static_cast<int>(m_origins.size()); }
    [[nodiscard]] QPointF originOf(int half) const { return m_mesh.points[m_origins[half]]; }
    /// Whether more than two edges meet at its origin.
    [[nodiscard]] bool beginsAtCorner(int half) const { return m_degrees[m_origins[half]] > 2; }
    /// Its segment in the mesh, along which even half-edges run.
    [[nodiscard]] int segmentOf(int half) const { return m_segmentOf[half / 2]; }
    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }

private:
    struct Stop {
        int segment = 0;
        double along = 0;
        int point = 0;
        int ring = -1; ///< That it crosses there.
    };

    void addRings(const Shape& rings, Kind onLeft);
    [[nodiscard]] std::vector<Stop> findStops();
    /// Adds a level line through each inner ring that would float in one face. False if there is none.
    bool addTies(const std::vector<Stop>& stops);
    void addEdges(const std::vector<Stop>& stops);
    void dropEdgesOutside();
    void dropLooseEnds();
    void traceFaces();
    /// -1 if no neighbour can take it and stay a simple ring.
    [[nodiscard]] int partnerOf(int face) const;
    [[nodiscard]] bool meetAlongOneLine(int face, int other) const;
    /// The free face beyond a line that nearly meets one of the ground's rings, far from where they do meet; or -1.
    [[nodiscard]] int beyondPinch(int face, double width) const;
    /// Each of the faces takes part in one merge at most. False if there was none.
    bool merge(const std::vector<int>& faces, int most, const std::function<int(int)>& preferred = {});
    [[nodiscard]] std::vector<int> freeFacesBySize() const;

    struct Ring {
        QPolygonF points;
        Kind onLeft;
    };

    Mesh m_mesh;
    std::vector<Ring> m_rings;
    std::vector<int> m_ringOf;               ///< By segment; -1 for the others.
    std::vector<std::pair<int, int>> m_ties; ///< A segment, and its ring.

    std::vector<int> m_origins; ///< By half-edge.
    std::vector<int> m_segmentOf;
    std::vector<bool> m_isGone; ///< By edge.
    std::vector<int> m_degrees;
    std::vector<int> m_faceOf;
    std::vector<Face> m_faces;
};

} // namespace puzzlewright
