#pragma once

#include "core/formats/common/neighbours.h"
#include "core/formats/grids/layers.h"

#include <QPolygonF>

/// What the readers of engines' maps share.
namespace puzzlewright::maps {

/// What a file says about one sort of tile or object.
struct Description {
    QString number;    ///< What tells it from the others, if it has no name.
    QStringList names; ///< That the designer gave it, the most telling first.
    QStringList hints; ///< Such as its picture's name. They count only if they say what it is.
    QString qualities; ///< Its colour or direction, if that is given apart from its name.
    QString family;    ///< Shared by tiles that may be one thing in several looks, such as a wall's corners.
    bool isSolid = false;
    std::optional<Meaning> stated; ///< In our own terms.

    /// A custom property, with `true` for one that is set.
    void addProperty(const QString& key, const QString& value);
    /// The first name or hint that says what it is. Empty if none does.
    [[nodiscard]] QString tellingName() const;
};

/// How a tile is placed, in the order in which these apply.
struct Pose {
    bool isTransposed = false;
    bool isFlippedLeftRight = false;
    bool isFlippedTopBottom = false;
    double degrees = 0; ///< Clockwise.
};

/// The maps of all the files that are opened together.
class MapSet {
    Q_DECLARE_TR_FUNCTIONS(MapSet)

public:
    /// `sources` must outlive it. There is at least one.
    MapSet(std::span<const Source> sources, const std::function<Result<void>(const Source&, MapSet&)>& find);

    [[nodiscard]] Neighbours& neighbours() { return m_neighbours; }
    [[nodiscard]] bool hasSeveralFiles() const { return m_sources.size() > 1; }
    /// `preferred`, unless another tileset's tile, which `identity` tells apart, was given that number before.
    [[nodiscard]] QString numberFor(const QString& identity, const QString& preferred);
    [[nodiscard]] grids::Symbol symbolFor(const Description& description, Pose pose = {});
    void suggest(Legend meanings) { m_findings.suggested.merge(meanings); }

    /// Claims room for so many things: a few bytes can stand for millions. It also fails once reading is cancelled.
    [[nodiscard]] Result<void> reserve(qint64 things);
    /// Puts an object with that outline, measured in cells, where its middle is. Walls and floors fill their outline.
    [[nodiscard]] Result<void> place(grids::Layer& layer, const Description& object, Pose pose,
                                     const QPolygonF& outline);
    void add(grids::Candidate map);
    /// About the file that is being read.
    void warn(const QString& message, int line = 0);
    void warnOfHiddenLayer(const QString& name, int line = 0);
    /// For a file that a map refers to. It is also the error if no level comes of the map.
    void miss(const Error& error);

    /// How many of the maps can be read as levels, by a quick look.
    [[nodiscard]] int fit() const;
    /// For each source. Among several, one that holds no map has no levels and no error.
    [[nodiscard]] std::vector<Result<OpenedPack>> levels() const;

private:
    /// The symbols that are read as others.
    using Kin = QHash<grids::Symbol, grids::Symbol>;

    struct File {
        Result<void> outcome;
        QList<Error> warnings;
        std::optional<Error> missing;
        bool hasMap = false;
        bool hasSureMap = false;
    };

    [[nodiscard]] int countOf(bool (*test)(Cell)) const;
    void settleNames();
    void settleSolids();
    /// Where a family has walls and a piece too: those of it that were given no part, or one that any symbol fits.
    [[nodiscard]] Kin kinOfWalls(const Legend& legend) const;
    [[nodiscard]] grids::Findings findings(const Kin& kin) const;
    [[nodiscard]] Result<OpenedPack> reported(const File& file, Result<OpenedPack> opened) const;

    std::span<const Source> m_sources;
    std::vector<File> m_files; ///< The last is being read.
    Neighbours m_neighbours;
    PackCollector m_budget;
    grids::Findings m_findings; ///< Without the maps.
    std::vector<grids::Candidate> m_maps;
    QHash<QString, QString> m_numbers; ///< By identity.
    QSet<QString> m_takenNumbers;
    QHash<QString, grids::Symbol> m_firstOfFamily;
    QHash<grids::Symbol, int> m_counts;
    QSet<grids::Symbol> m_unnamed; ///< And not solid.
    Kin m_kin;                     ///< To the first of its family.
    QList<Error> m_remarks;
    QSet<QString> m_solid;
    QSet<QString> m_strangers;    ///< Named, but not as anything that we know.
    QSet<QString> m_boxesTargets; ///< Such as `CrateGoal`: a box on its target, or the target for a box.
};

/// The cell that holds a point which is measured in cells.
[[nodiscard]] Point cellAt(QPointF point);
/// Without folders and extension.
[[nodiscard]] QString baseNameOf(const QString& path);
/// `Box` for `Box12` and `Box (2)`.
[[nodiscard]] QString withoutCount(QString name);
/// Takes a title, an author, notes and spare boxes from a map's own property.
void describe(grids::Candidate& map, const QString& key, const QString& value);

} // namespace puzzlewright::maps
