#include "player/picture/drawing/piece_sprite.h"

#include <QPainter>

#include <algorithm>
#include <vector>

namespace puzzlewright {
namespace {

constexpr double smallestWithShadow = 26;

/// How much of each pixel the piece covers, from 0 to 255.
struct Coverage {
    int width;
    int height;
    std::vector<uchar> values;

    explicit Coverage(const QImage& face)
        : width(face.width())
        , height(face.height())
        , values(static_cast<std::size_t>(width) * height)
    {
        const auto* pixels = reinterpret_cast<const QRgb*>(face.constBits());
        std::transform(pixels, pixels + values.size(), values.begin(), [](QRgb pixel) { return pixel >> 24; });
    }

    void blur(int radius)
    {
        blurRowsAndTranspose(radius);
        blurRowsAndTranspose(radius);
    }

private:
    void blurRowsAndTranspose(int radius)
    {
        std::vector<uchar> result(values.size());
        const int weight = 65536 / (2 * radius + 1) + 1;
        uchar* out = result.data();
        for (int y = 0; y < height; ++y) {
            const uchar* row = values.data() + y * width;
            int sum = 0;
            for (int x = -radius; x < width; ++x) {
                sum += x + radius < width ? row[x + radius] : 0;
                if (x >= 0) {
                    out[x * height + y] = static_cast<uchar>(sum * weight >> 16);
                }
                sum -= x >= radius ? row[x - radius] : 0;
            }
        }
        values = std::move(result);
        std::swap(width, height);
    }
};

/// Towards white for a positive `amount` and black for a negative one, in 256ths.
QRgb lit(QRgb pixel, int amount)
{
    const uint target = amount > 0 ? (pixel >> 24) * 0x010101 : 0;
    const uint share = std::abs(amount);
    const auto mixed = [&](uint mask) {
        return ((pixel & mask) * (256 - share) + (target & mask) * share) >> 8 & mask;
    };
    return (pixel & 0xff000000) | mixed(0xff00ff) | mixed(0x00ff00);
}

/// Blurred coverage is a height that rises from the outline. Its slope towards the light shades the rim.
void bevel(QImage& face, const Coverage& height, int strength)
{
    auto* pixels = reinterpret_cast<QRgb*>(face.bits());
    const uchar* heights = height.values.data();
    const int diagonal = height.width + 1;
    const int end = static_cast<int>(height.values.size()) - diagonal;
    for (int at = diagonal; at < end; ++at) {
        if (pixels[at] != 0) {
            const int slope = heights[at + diagonal] - heights[at - diagonal];
            const int groove = 255 - heights[at];
            if (const int amount = (slope - groove / 2) * strength / 256; amount != 0) {
                pixels[at] = lit(pixels[at], amount);
            }
        }
    }
}

QImage shadowOf(const Coverage& coverage)
{
    QImage shadow(coverage.width, coverage.height, QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(coverage.values, reinterpret_cast<QRgb*>(shadow.bits()),
                           [](uint value) { return value * 3 / 8 << 24; });
    return shadow;
}

} // namespace

QTransform spriteTransform(const Cut& cut, double scale, int turns)
{
    return QTransform::fromScale(scale, scale).rotate(360.0 * turns / cut.turnCount());
}

bool castsShadow(const Cut& cut, double scale)
{
    return std::min(cut.meanCellSize().width(), cut.meanCellSize().height()) * scale >= smallestWithShadow;
}

PieceSprite renderSprite(const PieceSet& pieces, int piece, double scale, int turns)
{
    const QSizeF cell = pieces.cut.meanCellSize() * scale;
    const double side = std::min(cell.width(), cell.height());
    const int rim = std::clamp(qRound(side / 70), 1, 3);
    const bool hasShadow = castsShadow(pieces.cut, scale);
    const int softness = hasShadow ? std::clamp(qRound(side / 40), 1, 6) : 0;
    const int room = rim + softness;

    const QTransform transform = spriteTransform(pieces.cut, scale, turns);
    const QPolygonF outline = transform.map(pieces.cut.polygon(piece, scale));
    const QRect bounds = outline.boundingRect().toAlignedRect().adjusted(-room, -room, room, room);
    QImage face(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    face.fill(Qt::transparent);
    QPainter painter(&face);
    painter.translate(-bounds.topLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // This colour stays only in the part-covered pixels just outside the picture's border.
    painter.setBrush(QColor(pieces.lookalikes.meanColour(piece)));
    painter.drawPolygon(outline);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.setTransform(transform, true);
    pieces.picture.draw(painter);
    painter.end();

    Coverage coverage(face);
    coverage.blur(rim);
    bevel(face, coverage, std::clamp(qRound(side * 3), 50, 80 + 25 * rim));
    PieceSprite sprite{face, {}, bounds.topLeft(), scale, turns};
    if (hasShadow) {
        coverage.blur(softness);
        sprite.shadow = shadowOf(coverage);
    }
    return sprite;
}

} // namespace puzzlewright
