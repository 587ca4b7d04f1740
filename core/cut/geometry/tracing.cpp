#include "core/cut/geometry/tracing.h"

#include <QImage>

#include <algorithm>
#include <vector>

namespace puzzlewright {
namespace {

class BorderTracer {
public:
    explicit BorderTracer(const QImage& cover)
        : m_cover(cover)
        , m_isTraced(static_cast<std::size_t>(cover.width()) * cover.height())
    {
    }

    Shape trace()
    {
        Shape rings;
        const int width = m_cover.width();
        for (int y = 0; y < m_cover.height(); ++y) {
            const uchar* row = m_cover.constScanLine(y);
            for (int x = 0; x < width; ++x) {
                if (row[x] >= half && (x == 0 || row[x - 1] < half) && !m_isTraced[y * width + x]) {
                    rings << ringFrom({x, y});
                }
            }
        }
        return rings;
    }

private:
    static constexpr int half = 128;
    static constexpr QPoint left{-1, 0};

    [[nodiscard]] int coverAt(QPoint pixel) const
    {
        return m_cover.valid(pixel) ? m_cover.constScanLine(pixel.y())[pixel.x()] : 0;
    }

    /// Walks from a pixel's left side along the covered pixels, with those on the right hand.
    QPolygonF ringFrom(QPoint start)
    {
        QPolygonF ring;
        QPoint at = start;
        QPoint out = left;
        do {
            if (out == left) {
                m_isTraced[at.y() * m_cover.width() + at.x()] = true;
            }
            const double reach = (coverAt(at) + coverAt(at + out)) / 255.0 - 0.5;
            ring << QPointF(at) + QPointF(0.5, 0.5) + QPointF(out) * std::clamp(reach, 0.01, 0.99);
            const QPoint ahead(-out.y(), out.x());
            if (coverAt(at + ahead + out) >= half) {
                at += ahead + out;
                out = -ahead;
            } else if (coverAt(at + ahead) >= half) {
                at += ahead;
            } else {
                out = ahead;
            }
        } while (at != start || out != left);
        return ring;
    }

    const QImage& m_cover;
    std::vector<bool> m_isTraced; ///< By pixel, for its left side.
};

} // namespace

Shape tracedFrom(const QImage& cover)
{
    return BorderTracer(cover).trace();
}

} // namespace puzzlewright
