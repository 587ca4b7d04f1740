#include "core/cut/flowing/connectors.h"

#include "core/base/random.h"
#include "core/cut/geometry/plane.h"

namespace puzzlewright {
namespace {

/// Control points about the origin: x along the seam, y out from it. It is drawn in even strides, each after a turn
/// of so many degrees outward.
struct FlowingConnector {
    QPolygonF points;
    int tip = 0;
    double room = 0; ///< The length of seam that it takes.

    FlowingConnector(std::initializer_list<int> turns, int tip, double stride, double room)
        : tip(tip)
        , room(room)
    {
        points << QPointF();
        int heading = 0;
        for (const int turn : turns) {
            points << points.last() + plane::headingAt((heading += turn) / 360.0) * stride;
        }
        const QPointF along = plane::unit(points.last());
        const QPointF middle = points.last() / 2;
        for (QPointF& point : points) {
            point = {plane::dot(point - middle, along), plane::cross(along, point - middle)};
        }
        points.translate(0, -0.55 * points.boundingRect().center().y()); // Its neck lies on the seam.
    }
};

struct Connectors {
    FlowingConnector bulb{{55, 80, -54, -54, -54, -54, -54, 80}, 4, 0.19, 0.62};
    /// Two heads, each in the other's neck.
    FlowingConnector clasp{{55, 60, -55, -55, -55, -55, -40, 40, 55, 55, 55, 55, -60}, 4, 0.17, 0.8};
    std::array<FlowingConnector, 3> rarer{{
        {{65, 85, -75, -75, -50, 90, -50, -75, -75, 85}, 5, 0.175, 0.72}, // An earlet.
        {{65, 88, -80, -55, -40, -55, -80, 88}, 4, 0.205, 0.66},          // A mushroom.
        {{80, 20, -30, -45, -55, -65, -65, 45, 75}, 4, 0.18, 0.68},       // A curl.
    }};
};

/// The way that a seam takes before it grows.
class Course {
public:
    Course(const Seam& seam, double unit, const StrandOrder& order)
        : m_line(seam.line)
    {
        for (QPointF& point : m_line) {
            point /= unit;
        }
        if (!order.keepsToLine) {
            const double pull = 0.4 * plane::length(m_line.last() - m_line.first());
            m_line = Curve{{m_line.first(), m_line.first() + order.headings[0] * pull,
                            m_line.last() + order.headings[1] * pull, m_line.last()}}
                         .inSteps(6);
        }
        m_length = plane::length(m_line);
    }

    [[nodiscard]] double length() const { return m_length; }

    [[nodiscard]] QPointF at(double distance) const
    {
        for (qsizetype next = 1; next < m_line.size() && distance < m_length; ++next) {
            const QPointF step = m_line[next] - m_line[next - 1];
            const double stride = plane::length(step);
            if (distance < stride) {
                return m_line[next - 1] + step * (std::max(0.0, distance) / stride);
            }
            distance -= stride;
        }
        return m_line.last();
    }

private:
    QPolygonF m_line;
    double m_length = 0;
};

class StrandMaker {
public:
    StrandMaker(const Seam& seam, double unit, const StrandOrder& order)
        : m_course(seam, unit, order)
        , m_order(order)
        , m_random(seam.seed)
    {
    }

    Strand make()
    {
        const double length = m_course.length();
        const double handle = std::min(0.15, 0.27 * length);
        addFlat(m_course.at(0));
        addFlat(m_course.at(0) + m_order.headings[0] * handle);
        m_reached = handle;
        const int count = m_order.bulge == Bulge::None ? 0 : 1 + static_cast<int>(length / 1.35);
        for (int index = 0; index < count; ++index) {
            const double room = length / count;
            addConnector((index + 0.5) * room, room,
                         (m_order.bulge == Bulge::Right) == (m_order.isOneSided || index % 2 == 0));
        }
        runTo(length - handle);
        addFlat(m_course.at(length) + m_order.headings[1] * handle);
        addFlat(m_course.at(length));
        m_strand.isTaut = m_order.keepsToLine && count == 0;
        m_strand.pliancy = m_order.pliancy;
        return std::move(m_strand);
    }

private:
    void addFlat(QPointF point) { m_strand.nodes.push_back({.flat = point, .memory = m_order.keepsToLine ? 1 : 0.3}); }

    /// Adds the nodes between the last and that distance.
    void runTo(double distance)
    {
        const int steps = qRound((distance - m_reached) / (m_order.keepsToLine ? 0.12 : 0.17));
        for (int step = 1; step < steps; ++step) {
            addFlat(m_course.at(m_reached + (distance - m_reached) * step / steps));
        }
    }

    const FlowingConnector& anyForm(double room)
    {
        static const Connectors forms;
        const auto isChosen = [&](const FlowingConnector& form, double chance) {
            return !m_order.isPlain && room > 0.9 * form.room * m_order.boldness && m_random.between(0, 1) < chance;
        };
        const FlowingConnector& rarer = forms.rarer[m_random.below(forms.rarer.size())];
        return !m_order.isOneSided && isChosen(forms.clasp, 0.3 + 0.4 * m_order.variety) ? forms.clasp
               : isChosen(rarer, 0.2 + 0.8 * m_order.variety)                            ? rarer
                                                                                         : forms.bulb;
    }

    void addConnector(double middle, double room, bool isToRight)
    {
        const FlowingConnector& form = anyForm(room);
        // On a short seam the shoulders would fold back over its ends, which then serve in their place.
        const int dropped = room < (m_order.isPlain ? 0.62 : 0.55) ? 1 : 0;
        const double size = std::min(m_order.boldness * (1 + m_random.between(-0.2, 0.1) * m_order.variety),
                                     room / form.room * (dropped > 0 ? 1.15 : 1));
        const double lean = m_random.between(-0.22, 0.22) * m_order.variety;
        const bool isMirrored = m_random.below(2) == 0;
        middle += m_random.between(-0.25, 0.25) * std::max(0.0, room - form.room * size);
        const double half = form.points.last().x() * size;
        const QPointF along = plane::unit(m_course.at(middle + room / 3) - m_course.at(middle - room / 3));
        const QPointF out = plane::toTheRight(along) * (isToRight ? 1 : -1);
        const QPointF origin = m_course.at(middle) + out * (dropped > 0 || m_order.isOneSided ? 0.06 * size : 0);
        runTo(middle - half);
        const auto count = static_cast<int>(form.points.size());
        if (m_strand.tip == 0) {
            m_strand.tip =
                static_cast<int>(m_strand.nodes.size()) + (isMirrored ? count - 1 - form.tip : form.tip) - dropped;
            m_strand.isTipToRight = isToRight;
        }
        for (int index = dropped; index < count - dropped; ++index) {
            const QPointF point = form.points[isMirrored ? count - 1 - index : index] * size;
            const QPointF flat = m_course.at(middle + half * (2.0 * index / (count - 1) - 1));
            const double x = (isMirrored ? -point.x() : point.x()) + lean * point.y();
            m_strand.nodes.push_back(
                {flat, origin + along * x + out * point.y() - flat, {}, index == 0 || index + 1 == count ? 0.4 : 1});
        }
        m_reached = middle + half;
    }

    Course m_course;
    const StrandOrder& m_order;
    Random m_random;
    Strand m_strand;
    double m_reached = 0; ///< How far along the course the last node is.
};

} // namespace

Strand strandFor(const Seam& seam, double unit, const StrandOrder& order)
{
    return StrandMaker(seam, unit, order).make();
}

} // namespace puzzlewright
