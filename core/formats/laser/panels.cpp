#include "core/formats/laser/panels.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <set>

namespace puzzlewright {
namespace {

/// Each is a place for the room on the picture, and takes the pieces that lie wholly in it.
using Windows = QList<QRectF>;

bool windowHolds(const QRectF& window, const QRectF& box)
{
    return (window + QMarginsF(1, 1, 1, 1) * 1e-6).contains(box);
}

bool fitsRoom(const QRectF& box, QSizeF room)
{
    return windowHolds({box.topLeft(), room}, box);
}

QList<QRectF> boxesOutside(const QRectF& window, QList<QRectF> boxes)
{
    boxes.removeIf([&window](const QRectF& box) { return windowHolds(window, box); });
    return boxes;
}

/// Finds the fewest windows that hold all boxes, which are always sorted by their left sides.
class WindowSearch {
public:
    WindowSearch(QSizeF room, const Monitor& monitor)
        : m_rooms{room, room.transposed()}
        , m_monitor(monitor)
    {
    }

    Windows fewestFor(const QList<QRectF>& boxes)
    {
        const Windows upright = inColumns(boxes, m_rooms[0]);
        const Windows turned = inColumns(boxes, m_rooms[1]);
        m_best = turned.size() < upright.size() ? turned : upright;
        cover(boxes, {});
        return m_best;
    }

private:
    /// A good first answer, as a grid would give it.
    static Windows inColumns(QList<QRectF> boxes, QSizeF room)
    {
        Windows windows;
        while (!boxes.isEmpty()) {
            const QSizeF size = fitsRoom(boxes.first(), room) ? room : room.transposed();
            const double left = boxes.first().left();
            double top = boxes.first().top();
            for (const QRectF& box : std::as_const(boxes)) {
                top = box.top() < top && windowHolds({{left, box.top()}, size}, box) ? box.top() : top;
            }
            windows << QRectF({left, top}, size);
            boxes = boxesOutside(windows.last(), boxes);
        }
        return windows;
    }

    /// Boxes of which no two can share a window need one each.
    [[nodiscard]] qsizetype leastWindowsFor(const QList<QRectF>& boxes) const
    {
        QList<QRectF> apart;
        for (const QRectF& box : boxes) {
            if (std::ranges::none_of(apart, [&](const QRectF& other) {
                    return fitsRoom(box | other, m_rooms[0]) || fitsRoom(box | other, m_rooms[1]);
                })) {
                apart << box;
            }
        }
        return apart.size();
    }

    /// Some window holds the first box. It loses nothing by beginning at that box's left side and at some box's top.
    [[nodiscard]] Windows windowsForFirstOf(const QList<QRectF>& boxes) const
    {
        const QRectF& first = boxes.first();
        Windows windows;
        for (const QSizeF size : m_rooms) {
            std::set<double> tops;
            for (const QRectF& box : boxes) {
                if (windowHolds({{first.left(), box.top()}, size}, box | first)) {
                    tops.insert(box.top());
                }
            }
            QRectF above;
            for (const double top : tops) {
                const QRectF window({first.left(), top}, size);
                const auto isGained = [&](const QRectF& box) {
                    return windowHolds(window, box) && !windowHolds(above, box);
                };
                if (std::ranges::any_of(boxes, isGained)) {
                    windows << window;
                    above = window;
                }
            }
        }
        return windows;
    }

    void cover(const QList<QRectF>& boxes, const Windows& taken)
    {
        if (taken.size() + leastWindowsFor(boxes) >= m_best.size()) {
            return;
        }
        if (boxes.isEmpty()) {
            m_best = taken;
            return;
        }
        std::multimap<qsizetype, QRectF> byBoxesLeft;
        for (const QRectF& window : windowsForFirstOf(boxes)) {
            byBoxesLeft.emplace(boxesOutside(window, boxes).size(), window);
            m_work += boxes.size();
        }
        for (const auto& [left, window] : byBoxesLeft) {
            m_work += left * m_best.size() / 4;
            if (m_work < mostWork && m_monitor.proceed(0, 1)) {
                cover(boxesOutside(window, boxes), taken + Windows{window});
            }
        }
    }

    /// In looks at a box, and not in time, so that every machine finds the same.
    static constexpr qsizetype mostWork = 3'000'000;

    std::array<QSizeF, 2> m_rooms;
    const Monitor& m_monitor;
    Windows m_best;
    qsizetype m_work = 0;
};

/// For each piece, of the windows that hold it, the one whose middle is nearest. So seams run through the overlaps.
QList<int> nearestWindows(const QList<QRectF>& boxes, const Windows& windows)
{
    QList<int> owners(boxes.size());
    QList<double> distances(boxes.size(), INFINITY);
    for (int window = 0; window < windows.size(); ++window) {
        QRectF used;
        for (const QRectF& box : boxes) {
            used |= windowHolds(windows[window], box) ? box : QRectF();
        }
        for (int piece = 0; piece < boxes.size(); ++piece) {
            const double distance = QLineF(used.center(), boxes[piece].center()).length();
            if (windowHolds(windows[window], boxes[piece]) && distance < distances[piece]) {
                distances[piece] = distance;
                owners[piece] = window;
            }
        }
    }
    return owners;
}

/// Moves each piece to the window that has most of its neighbours, if that holds it. Each move shortens the seams.
bool shortenSeams(const Cut& cut, const QList<QRectF>& boxes, const Windows& windows, QList<int>& owners)
{
    bool hasMoved = false;
    for (int piece = 0; piece < cut.count(); ++piece) {
        const auto neighbours = cut.neighbours(piece);
        const auto neighboursIn = [&](int window) {
            return std::ranges::count_if(neighbours, [&](int other) { return owners[other] == window; });
        };
        for (const int other : neighbours) {
            if (neighboursIn(owners[other]) > neighboursIn(owners[piece]) &&
                windowHolds(windows[owners[other]], boxes[piece])) {
                owners[piece] = owners[other];
                hasMoved = true;
            }
        }
    }
    return hasMoved;
}

} // namespace

Result<QList<Panel>> panelsOf(const Cut& cut, QSizeF room, const Monitor& monitor)
{
    QList<QRectF> boxes;
    for (int piece = 0; piece < cut.count(); ++piece) {
        boxes << cut.outline(piece).boundingRect();
        if (room.isEmpty() || !(fitsRoom(boxes.last(), room) || fitsRoom(boxes.last(), room.transposed()))) {
            return failure(Error{QCoreApplication::translate("CutPaths", "A piece is larger than the bed.")});
        }
    }
    QList<QRectF> sorted = boxes;
    std::ranges::stable_sort(sorted, {}, &QRectF::left);
    const Windows windows = WindowSearch(room, monitor).fewestFor(sorted);
    if (!monitor.proceed(0, 1)) {
        return failure(cancelled());
    }
    QList<int> owners = nearestWindows(boxes, windows);
    while (shortenSeams(cut, boxes, windows, owners)) {
    }
    QList<Panel> panels(windows.size());
    for (int piece = 0; piece < cut.count(); ++piece) {
        Panel& panel = panels[owners[piece]];
        panel.pieces << piece;
        panel.bounds |= boxes[piece];
        panel.isTurned = !fitsRoom(panel.bounds, room);
    }
    panels.removeIf([](const Panel& panel) { return panel.pieces.isEmpty(); });
    const double rowHeight = std::min(room.width(), room.height()) / 2;
    std::ranges::stable_sort(panels, {}, [rowHeight](const Panel& panel) {
        return std::pair(static_cast<int>(panel.bounds.top() / rowHeight), panel.bounds.left());
    });
    return panels;
}

} // namespace puzzlewright
