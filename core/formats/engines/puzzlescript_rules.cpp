#include "core/formats/engines/puzzlescript_rules.h"

#include <algorithm>

// A slide takes one `again` turn for each cell. The player slides along behind a box and does not wait for it, which
// ends the same, since it enters only cells that the box has left. The player is Busy until all has come to rest, and
// that holds back its teleport, the doors and the win.
namespace puzzlewright::puzzlescript {
namespace {

class RuleWriter {
public:
    explicit RuleWriter(Rulebook& book)
        : m_book(book)
        , m_hasIce(has(Kind::Ice))
    {
        for (const Object& object : std::as_const(book.objects)) {
            const CellLayers& meaning = object.meaning;
            (meaning.feature ? m_features : meaning.boxColour == Colour::None ? m_targets : m_crates) << object.name;
        }
    }

    void write()
    {
        if (m_book.objects.isEmpty()) {
            m_book.rules << "[ > Player | Crate ] -> [ > Player | > Crate ]";
            m_book.winConditions << "all Target on Crate";
        } else {
            m_book.properties << "Box = " + m_crates.join(" or ") << "Piece = Player or Box";
            writeTargets();
            writePush();
            writeSlides();
            writeStops();
            writeArrivals();
            writeTeleports();
            writeDoors();
            writeExits();
        }
        m_book.layers << "Background" << "Floor" << m_features.join(", ") << m_targets.join(", ")
                      << "Player, Wall, " + m_crates.join(", ") << m_unseenLayers;
        m_book.layers.removeAll(QString());
    }

private:
    using Kind = Feature::Kind;

    [[nodiscard]] QList<Feature> all(Kind kind) const
    {
        QList<Feature> features;
        for (const Object& object : std::as_const(m_book.objects)) {
            if (object.meaning.feature.kind == kind) {
                features << object.meaning.feature;
            }
        }
        return features;
    }

    [[nodiscard]] bool has(Kind kind) const { return !all(kind).isEmpty(); }
    [[nodiscard]] QString notBusy() const { return m_hasIce ? " no Busy" : ""; }

    void explain(const QString& comment) { m_book.rules << (m_book.rules.isEmpty() ? "(" : "\n(") + comment + u')'; }

    void addUnseenLayer(const QStringList& names)
    {
        for (const QString& name : names) {
            m_book.objects << Object{name, std::nullopt, "transparent"};
        }
        m_unseenLayers << names.join(", ");
    }

    void writeTargets()
    {
        m_book.winConditions << "all Target on Box";
        for (const Colour colour : allColours) {
            if (m_targets.contains(nameWith(colour, "Target"))) {
                m_book.winConditions << QString("all %1Target on %1Crate").arg(nameWith(colour, ""));
            }
        }
    }

    void stop(const QString& who, const QString& obstacle, const QString& ways = {})
    {
        m_book.rules << ways + QString("[ > %1 | %2 ] -> [ stationary %1 | %2 ]").arg(who, obstacle);
    }

    void stopAtArrows(const QString& who)
    {
        for (const Feature arrow : all(Kind::OneWay)) {
            QString ways;
            for (const Direction way : directions) {
                ways += way == arrow.towards ? QString() : QString::fromLatin1(nameOf(way)) + u' ';
            }
            stop(who, nameWith(arrow.towards, "Arrow"), ways);
        }
    }

    void writePush()
    {
        explain(has(Kind::OneWay) ? "A key pushes a box, unless an arrow under it keeps the player out"
                                  : "A key pushes a box");
        stopAtArrows("Player");
        m_book.rules << "[ > Player | Box ] -> [ > Player | > Box ]";
    }

    void writeSlides()
    {
        if (!m_hasIce) {
            return;
        }
        explain("What slides goes on. This comes after the push, since sliding never pushes");
        QStringList slides;
        for (const Direction way : directions) {
            slides << nameWith(way, "Slide");
            m_book.rules
                << QString("[ Piece %1 ] -> [ %2 Piece ]").arg(slides.last(), QString::fromLatin1(nameOf(way)));
        }
        m_book.properties << "Slide = " + slides.join(" or ");
        addUnseenLayer(slides);
        addUnseenLayer({"Busy"});
        m_book.winConditions << "no Busy";
    }

    void writeStops()
    {
        // Walls and boxes block by themselves, but only after the rules have marked the cell ahead as entered.
        const bool marksCells = m_hasIce || has(Kind::Teleport);
        if (marksCells || has(Kind::OneWay) || has(Kind::Door) || has(Kind::Hole)) {
            explain("What keeps a piece out");
        }
        stopAtArrows("Piece");
        for (const Feature door : all(Kind::Door)) {
            stop("Piece", nameWith(door.colour, "Door"));
        }
        if (has(Kind::Hole)) {
            stop("Player", "Hole");
        }
        if (marksCells) {
            stop("Piece", "Wall");
            stop("Box", "Box");
            stop("Player", "stationary Box");
        }
    }

    void writeArrivals()
    {
        if (m_hasIce) {
            explain("What enters ice slides, and the player is busy until all has come to rest");
            for (const Direction way : directions) {
                m_book.rules << QString("%1 [ > Piece | Ice ] -> [ > Piece | Ice %2 ]")
                                    .arg(QString::fromLatin1(nameOf(way)), nameWith(way, "Slide"));
            }
            m_book.rules << "late [ Busy ] -> [ ]"
                         << "late [ Player ] [ Slide ] -> [ Player Busy ] [ Slide ] again";
        }
        if (has(Kind::Hole)) {
            explain("A box fills a hole");
            m_book.rules << "late [ Box Hole ] -> [ ]";
        }
    }

    void writeTeleports()
    {
        if (!has(Kind::Teleport)) {
            return;
        }
        explain("What enters a teleport goes to its twin, if that is free");
        for (const Feature teleport : all(Kind::Teleport)) {
            const QString name = nameWith(teleport.colour, "Teleport");
            m_book.rules
                << QString("[ > Piece | %1 ] -> [ > Piece | %1 Entered ]").arg(name)
                << QString("late [ %1 Entered Piece%2 ] [ %1 no Piece ] -> [ %1 ] [ %1 Piece ]").arg(name, notBusy());
        }
        m_book.rules << QString("late [ Entered%1 ] -> [ ]").arg(notBusy());
        addUnseenLayer({"Entered"});
    }

    void writeDoors()
    {
        if (!has(Kind::Door)) {
            return;
        }
        explain("Between moves, a door opens unless it is empty and one of its switches is too");
        const QString atRest = m_hasIce ? "[ Player no Busy ] " : "";
        const QString kept = m_hasIce ? "[ Player ] " : "";
        for (const Feature door : all(Kind::Door)) {
            for (const QString rule :
                 {"late %1[ %3Door ] -> %2[ %3OpenDoor ]",
                  "late %1[ %3Switch no Piece ] [ %3OpenDoor no Piece ] -> %2[ %3Switch ] [ %3Door ]"}) {
                m_book.rules << rule.arg(atRest, kept, nameWith(door.colour, ""));
            }
            m_book.objects << openDoorObject(door.colour);
            m_features << m_book.objects.last().name;
        }
        m_book.prelude << "run_rules_on_level_start";
    }

    void writeExits()
    {
        if (!has(Kind::Exit)) {
            return;
        }
        explain("If a level has an exit, the player must end on one");
        m_book.rules << "late [ Away ] -> [ ]" << "late [ Player no Exit ] [ Exit ] -> [ Player Away ] [ Exit ]";
        addUnseenLayer({"Away"});
        m_book.winConditions << "no Away";
    }

    Rulebook& m_book;
    bool m_hasIce;
    QStringList m_features;
    QStringList m_targets{"Target"};
    QStringList m_crates{"Crate"};
    QStringList m_unseenLayers;
};

} // namespace

Rulebook::Rulebook(const QSet<QString>& used)
{
    std::ranges::copy_if(mechanicObjects(), std::back_inserter(objects),
                         [&used](const Object& object) { return used.contains(object.name.toLower()); });
    RuleWriter(*this).write();
}

} // namespace puzzlewright::puzzlescript
