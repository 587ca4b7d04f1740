#include "tests/support/drawn_screenshots.h"

#include "core/base/random.h"

#include <QBuffer>
#include <QPainter>

namespace puzzlewright::test {
namespace {

enum class Walls { Flat, Bricks, Blocks, Outlined, Fronted, Stones, Count };
enum class Floors { Flat, Ruled, Chequered, Speckled, Planks, Count };
enum class Targets { Dot, Ring, Cross, Tint, Frame, Count };
enum class Boxes { Crate, Barrel, Parcel, Count };
enum class Backdrops { Flat, Floor, Gradient, Count };
enum class Device { None, Window, Phone, Count };

template <typename Choice>
Choice anyOf(Random& random)
{
    return static_cast<Choice>(random.below(static_cast<int>(Choice::Count)));
}

/// Paints each cell in a unit square.
class Artist {
public:
    explicit Artist(Random& random)
        : m_random(random)
        , m_walls(anyOf<Walls>(random))
        , m_floors(anyOf<Floors>(random))
        , m_targets(anyOf<Targets>(random))
        , m_boxes(anyOf<Boxes>(random))
        , m_backdrop(anyOf<Backdrops>(random))
        , m_isDark(random.below(2) == 0)
        , m_hue(random.below(360))
    {
    }

    [[nodiscard]] QString description() const
    {
        return QString("walls %1, floors %2, targets %3, boxes %4, backdrop %5")
            .arg(static_cast<int>(m_walls))
            .arg(static_cast<int>(m_floors))
            .arg(static_cast<int>(m_targets))
            .arg(static_cast<int>(m_boxes))
            .arg(static_cast<int>(m_backdrop));
    }

    void paintBackdrop(QPainter& painter, QRect area) const
    {
        QLinearGradient gradient(area.topLeft(), area.bottomRight());
        gradient.setColorAt(0, m_backdrop == Backdrops::Floor ? floor() : colour(200, 60, m_isDark ? 15 : 245));
        gradient.setColorAt(1, m_backdrop == Backdrops::Gradient ? colour(240, 120, m_isDark ? 60 : 190)
                                                                 : gradient.stops().first().second);
        painter.fillRect(area, gradient);
    }

    void paintCell(QPainter& painter, const Board& board, Point point)
    {
        const Cell cell = board.at(point);
        if (cell == Cell::Wall) {
            paintWall(painter, board, point);
        } else if (isGround(cell) || m_backdrop == Backdrops::Floor) {
            paintFloor(painter, point);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        if (hasTarget(cell)) {
            paintTarget(painter);
        }
        if (hasBox(cell)) {
            paintBox(painter, hasTarget(cell) ? colour(110, 190, 125) : colour(40, 190, 135));
        } else if (hasStart(cell)) {
            paintPlayer(painter);
        }
    }

private:
    static constexpr QRectF unit{0, 0, 1, 1};

    [[nodiscard]] QColor colour(int hue, int saturation, int lightness) const
    {
        return QColor::fromHsl((m_hue + hue) % 360, saturation, lightness);
    }
    [[nodiscard]] QColor floor() const { return colour(0, 50, m_isDark ? 50 : 210); }

    void scatter(QPainter& painter, const QColor& ink, int count, double size)
    {
        for (int speck = 0; speck < count; ++speck) {
            const double x = m_random.between(0, 1 - size);
            painter.fillRect(QRectF(x, m_random.between(0, 1 - size), size, size), ink);
        }
    }

    void paintFloor(QPainter& painter, Point point)
    {
        const bool isShaded = m_floors == Floors::Chequered && (point.x + point.y) % 2 == 0;
        const QColor line = m_isDark ? floor().lighter(140) : floor().darker(118);
        painter.fillRect(unit, isShaded ? floor().darker(m_isDark ? 125 : 108) : floor());
        if (m_floors == Floors::Ruled) {
            painter.fillRect(QRectF(0, 0, 1, 0.05), line);
            painter.fillRect(QRectF(0, 0, 0.05, 1), line);
        } else if (m_floors == Floors::Speckled) {
            scatter(painter, line, 14, 0.08);
        } else if (m_floors == Floors::Planks) {
            for (const double y : {0.0, 0.333, 0.667}) {
                painter.fillRect(QRectF(0, y, 1, 0.06), line);
            }
        }
    }

    static void paintBricks(QPainter& painter, const QColor& mortar, int fromCourse)
    {
        for (int course = fromCourse; course < 4; ++course) {
            painter.fillRect(QRectF(0, course * 0.25, 1, 0.05), mortar);
            for (const double x : {0.0, 0.5}) {
                painter.fillRect(QRectF(x + (course % 2) * 0.25, course * 0.25, 0.05, 0.25), mortar);
            }
        }
    }

    void paintWall(QPainter& painter, const Board& board, Point point)
    {
        const QColor stone = colour(160, 70, 120);
        const std::array rims{QRectF(0, 0, 0.14, 1), QRectF(0, 0, 1, 0.14), QRectF(0.86, 0, 0.14, 1),
                              QRectF(0, 0.86, 1, 0.14)};
        painter.fillRect(unit, stone);
        for (const Direction side : directions) {
            const bool isLit = side == Direction::Left || side == Direction::Up;
            if (m_walls == Walls::Blocks || (m_walls == Walls::Outlined && board.at(point + side) != Cell::Wall)) {
                painter.fillRect(rims[static_cast<int>(side)], isLit ? stone.lighter(135) : stone.darker(170));
            }
        }
        if (m_walls == Walls::Bricks) {
            paintBricks(painter, stone.darker(220), 0);
        } else if (m_walls == Walls::Fronted && board.at(point + Direction::Down) != Cell::Wall) {
            painter.fillRect(QRectF(0, 0.5, 1, 0.5), stone.darker(150));
            paintBricks(painter, stone.darker(220), 2);
        } else if (m_walls == Walls::Stones) {
            scatter(painter, stone.darker(135), 6, 0.22);
        }
    }

    void paintTarget(QPainter& painter) const
    {
        const QColor ink = colour(300, 200, 135);
        painter.setBrush(m_targets == Targets::Dot ? QBrush(ink) : QBrush());
        painter.setPen(QPen(ink, 0.08));
        if (m_targets == Targets::Dot || m_targets == Targets::Ring) {
            const double radius = m_targets == Targets::Dot ? 0.1 : 0.28;
            painter.drawEllipse(unit.center(), radius, radius);
        } else if (m_targets == Targets::Cross) {
            painter.drawLines({QLineF(0.3, 0.3, 0.7, 0.7), QLineF(0.3, 0.7, 0.7, 0.3)});
        } else if (m_targets == Targets::Tint) {
            painter.fillRect(unit, QColor(ink.red(), ink.green(), ink.blue(), 110));
        } else {
            painter.drawRect(QRectF(0.12, 0.12, 0.76, 0.76));
        }
    }

    void paintBox(QPainter& painter, const QColor& wood) const
    {
        painter.setBrush(wood);
        painter.setPen(QPen(wood.darker(190), 0.07));
        if (m_boxes == Boxes::Crate) {
            painter.drawRect(QRectF(0.06, 0.06, 0.88, 0.88));
            painter.drawLines({QLineF(0.1, 0.1, 0.9, 0.9), QLineF(0.1, 0.9, 0.9, 0.1)});
        } else if (m_boxes == Boxes::Barrel) {
            painter.drawEllipse(unit.center(), 0.4, 0.4);
            painter.drawEllipse(unit.center(), 0.2, 0.2);
        } else {
            painter.drawRoundedRect(QRectF(0.18, 0.18, 0.64, 0.64), 0.1, 0.1);
        }
    }

    void paintPlayer(QPainter& painter) const
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour(220, 220, 130));
        painter.drawRoundedRect(QRectF(0.25, 0.42, 0.5, 0.5), 0.12, 0.12);
        painter.setBrush(QColor(235, 175, 130));
        painter.drawEllipse(QPointF(0.5, 0.27), 0.19, 0.19);
    }

    Random& m_random;
    Walls m_walls;
    Floors m_floors;
    Targets m_targets;
    Boxes m_boxes;
    Backdrops m_backdrop;
    bool m_isDark;
    int m_hue;
};

/// Strokes that pass for a line of text, and need no font.
void scribble(QPainter& painter, QPoint start, int letters, const QColor& ink, Random& random)
{
    painter.setPen(QPen(ink, 2));
    for (int stroke = 0; stroke < 3 * letters; ++stroke) {
        const QPoint letter = start + QPoint(stroke / 3 * 11, 0);
        std::array<QPoint, 2> ends;
        for (QPoint& end : ends) {
            end.setX(letter.x() + 7 * random.below(2));
            end.setY(letter.y() + 6 * random.below(3));
        }
        painter.drawLine(ends[0], ends[1]);
    }
}

void paintDevice(QPainter& painter, QRect screen, Device device, Random& random)
{
    painter.fillRect(0, 0, screen.width(), 30, device == Device::Phone ? Qt::black : Qt::lightGray);
    scribble(painter, {10, 9}, 9, Qt::darkGray, random);
    scribble(painter, {20, 44}, 16, Qt::gray, random);
    for (int button = 0; button < 4; ++button) {
        const QRect area(20 + button * (screen.width() - 30) / 4, screen.height() - 48, (screen.width() - 70) / 4, 36);
        painter.fillRect(area, QColor(70, 110, 190));
        scribble(painter, area.topLeft() + QPoint(8, 12), 3, Qt::white, random);
    }
    painter.setPen(QPen(Qt::darkGray, 4));
    painter.drawRect(screen);
}

QImage compressed(const QImage& image, int quality)
{
    QBuffer file;
    image.save(&file, "JPEG", quality);
    return QImage::fromData(file.data());
}

} // namespace

DrawnScreenshot drawnScreenshot(const Board& board, int seed)
{
    Random random(seed);
    Artist artist(random);
    const auto device = anyOf<Device>(random);
    const int cellWidth = 20 + random.below(29);
    const QSize cell(cellWidth, random.below(5) == 0 ? cellWidth * 4 / 5 : cellWidth);
    const QSize size(board.width() * cell.width(), board.height() * cell.height());
    QMargins around;
    if (device != Device::None) {
        const int side = 6 + random.below(device == Device::Phone ? 20 : 150);
        const int above = device == Device::Phone ? size.width() / 2 : 0;
        around = {side, 70 + above + random.below(40), side, 90 + above};
    }

    QImage image(size.grownBy(around), QImage::Format_RGB32);
    QPainter painter(&image);
    artist.paintBackdrop(painter, image.rect());
    for (const Point point : board.bounds()) {
        painter.save();
        painter.translate(around.left() + point.x * cell.width(), around.top() + point.y * cell.height());
        painter.scale(cell.width(), cell.height());
        artist.paintCell(painter, board, point);
        painter.restore();
    }
    if (device != Device::None) {
        paintDevice(painter, image.rect(), device, random);
    }
    painter.end();

    const double scale = random.below(3) == 0 ? 1 : random.between(0.7, 1.6);
    const int quality = random.below(2) == 0 ? 100 : 50 + random.below(40);
    image = image.scaled(image.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return {quality < 100 ? compressed(image, quality) : image,
            QRectF(QPointF(around.left(), around.top()) * scale, QSizeF(size) * scale),
            QString("seed %1: %2, cells %3x%4, scale %5, quality %6")
                .arg(seed)
                .arg(artist.description())
                .arg(cell.width())
                .arg(cell.height())
                .arg(scale)
                .arg(quality)};
}

} // namespace puzzlewright::test
