#pragma once

#include "core/cut/families/mesh.h"
#include "core/cut/shaped/ground.h"

namespace puzzlewright {

/// The faces into which a mesh divides the ground. Each is one simple ring.
class Subdivision {
public:
    enum class Kind { Free, Figure, Kept, Outside };

    struct Face {
        Kind kind = Kind::Free;
        /// Half-edges, clockwise. Half-edge n runs against n ^ 1, and has its face on the right.
        std::vector<int> ring;
        double area = 0;
    };

    Subdivision(Mesh mesh, const Ground& ground);

    /// Removes the edges between each pair of faces, and numbers all faces anew.
    void join(const std::vector<std::pair<int, int>>& pairs);

    [[nodiscard]] int pieceCount() const;
    [[nodiscard]] const std::vector<Face>& faces() const { return m_faces; }
    [[nodiscard]] int faceOf(int half) const { return m_faceOf[half]; }
    [[nodiscard]] int halfCount() const { return static_cast<int>(m_origins.size()); }
    [[nodiscard]] int vertexOf(int half) const { return m_origins[half]; }
    [[nodiscard]] QPointF originOf(int half) const { return m_mesh.points[m_origins[half]]; }
    /// Whether more than two edges meet at its origin.
    [[nodiscard]] bool beginsAtCorner(int half) const { return m_degrees[m_origins[half]] > 2; }
    /// Its segment in the mesh, along which even half-edges run.
    [[nodiscard]] int segmentOf(int half) const { return m_segmentOf[half / 2]; }
    /// Whether it belongs to the outline, a figure or a kept area, and not to the family's lines.
    [[nodiscard]] bool isOnGround(int half) const { return m_ringOf[segmentOf(half)] >= 0; }
    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }

private:
    struct Stop {
        int segment = 0;
        double along = 0;
        int point = 0;
        int ring = -1; ///< The ring that the segment crosses there, if any.
    };

    void addRings(const Shape& rings, Kind onLeft);
    [[nodiscard]] std::vector<Stop> findStops();
    /// Adds a level line through each inner ring that would float in one face. False if there is none.
    bool addTies(const std::vector<Stop>& stops);
    void addEdges(const std::vector<Stop>& stops);
    void dropEdgesOutside();
    void dropLooseEnds();
    void traceFaces();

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
