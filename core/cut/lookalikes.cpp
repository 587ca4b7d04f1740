#include "core/cut/lookalikes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace puzzlewright {
namespace {

/// In a channel's 255 steps: above a JPEG's noise once averaged, and below what shows across a table.
constexpr int tolerance = 6;

using Samples = std::vector<QRgb>;

bool areClose(QRgb one, QRgb other)
{
    return std::abs(qGreen(one) - qGreen(other)) <= tolerance && std::abs(qRed(one) - qRed(other)) <= tolerance &&
           std::abs(qBlue(one) - qBlue(other)) <= tolerance;
}

class ColourSum {
public:
    void add(QRgb colour)
    {
        m_redAndBlue += (quint64{colour} & 0xff0000) << 16 | (colour & 0xff);
        m_green += colour >> 8 & 0xff;
        ++m_count;
    }

    [[nodiscard]] QRgb mean() const
    {
        return qRgb(static_cast<int>(static_cast<quint32>(m_redAndBlue >> 32) / m_count),
                    static_cast<int>(m_green / m_count),
                    static_cast<int>(static_cast<quint32>(m_redAndBlue) / m_count));
    }

private:
    quint64 m_redAndBlue = 0;
    quint32 m_green = 0;
    quint32 m_count = 0;
};

/// The point `distance` outside the cell, on the way from its centre to `goal`.
QPointF justBeyond(const QRectF& cell, QPointF goal, double distance)
{
    const QPointF way =
        goal == cell.center() ? QPointF(1, 0) : (goal - cell.center()) / QLineF(cell.center(), goal).length();
    const double toSide = 0.5 / std::max(std::abs(way.x()) / cell.width(), std::abs(way.y()) / cell.height());
    return cell.center() + way * (toSide + distance);
}

/// Reduces each piece to the mean colours of a grid of boxes.
class Sampler {
public:
    Sampler(const QImage& picture, const Cut& cut)
        : m_picture(picture)
        , m_cut(cut)
        , m_scale(static_cast<double>(picture.width()) / cut.size().width())
        , m_boxes(std::clamp(static_cast<int>(std::sqrt(4e5 / cut.count())), 8, 48))
        , m_stride(1 + static_cast<int>(std::sqrt(picture.width() * (picture.height() / 4e6))))
    {
    }

    [[nodiscard]] Samples samplesOf(int piece) const
    {
        Samples samples;
        const QRectF cell = m_cut.cell(piece);
        sample(cell, m_boxes, samples);
        const double reach = m_cut.overhang() / 3;
        for (const int edge : m_cut.ring(piece)) {
            if (m_cut.edges()[edge].tabOwner == piece) {
                const QPointF centre = justBeyond(cell, m_cut.centreOf(m_cut.across(edge, piece)), reach);
                sample({centre - QPointF(reach, reach), centre + QPointF(reach, reach)}, m_boxes / 4, samples);
            }
        }
        return samples;
    }

private:
    void sample(const QRectF& area, int boxes, Samples& samples) const
    {
        // Inwards, since scaling has mixed the pixels on a boundary with the neighbour's.
        const auto dividers = [&](double from, double to, int limit) {
            const int first = std::clamp(static_cast<int>(std::ceil(from * m_scale)), 0, limit - 1);
            const int end = std::min(static_cast<int>(to * m_scale), limit);
            QVarLengthArray<int, 64> result;
            for (int box = 0; box <= boxes; ++box) {
                result.append(first + std::max(1, end - first) * box / boxes);
            }
            return result;
        };
        const auto xs = dividers(area.left(), area.right(), m_picture.width());
        const auto ys = dividers(area.top(), area.bottom(), m_picture.height());
        const auto* pixels = reinterpret_cast<const QRgb*>(m_picture.constBits());
        const qsizetype pitch = m_picture.bytesPerLine() / 4;
        for (int row = 0; row < boxes; ++row) {
            const int bottom = std::max(ys[row + 1], ys[row] + 1);
            for (int column = 0; column < boxes; ++column) {
                const int left = xs[column];
                const int right = std::max(xs[column + 1], left + 1);
                ColourSum sum;
                for (int y = ys[row]; y < bottom; y += m_stride) {
                    for (int x = left; x < right; x += m_stride) {
                        sum.add(pixels[y * pitch + x]);
                    }
                }
                samples.push_back(sum.mean());
            }
        }
    }

    const QImage& m_picture;
    const Cut& m_cut;
    double m_scale;
    int m_boxes;
    int m_stride; ///< No screen shows every pixel of a large photo, so some can be skipped.
};

} // namespace

Lookalikes::Lookalikes(int count, const QList<Likeness>& likenesses)
    : m_pieces(count)
{
    for (int piece = 0; piece < count; ++piece) {
        m_pieces[piece].firstAlike = piece;
    }
    for (const auto [piece, firstAlike, period] : likenesses) {
        m_pieces[piece].firstAlike = firstAlike;
        m_pieces[piece].period = period;
        if (firstAlike != piece) {
            m_pieces[piece].hasTwin = m_pieces[firstAlike].hasTwin = true;
        }
    }
}

Lookalikes::Lookalikes(const QImage& picture, const Cut& cut)
    : Lookalikes(cut.count())
{
    // Alike pieces have close means, so each is compared only with the first piece of each class near it.
    struct Founder {
        int piece;
        QRgb mean;
        Samples samples;
    };
    std::map<int, std::vector<Founder>> foundersByKey;
    const Sampler sampler(picture, cut);
    for (int index = 0; index < cut.count(); ++index) {
        Samples samples = sampler.samplesOf(index);
        ColourSum sum;
        std::ranges::for_each(samples, [&](QRgb colour) { sum.add(colour); });
        Piece& piece = m_pieces[index];
        piece.meanColour = sum.mean();
        piece.isFlat = std::ranges::all_of(samples, [&](QRgb colour) { return areClose(colour, piece.meanColour); });

        piece.period = piece.isFlat ? cut.period() : 4;
        const int key = cut.formOf(index) * 512 + qGreen(piece.meanColour);
        const auto end = foundersByKey.upper_bound(key + tolerance);
        for (auto near = foundersByKey.lower_bound(key - tolerance); near != end; ++near) {
            for (const Founder& founder : near->second) {
                if (founder.piece < piece.firstAlike && areClose(founder.mean, piece.meanColour) &&
                    std::ranges::equal(founder.samples, samples, areClose)) {
                    piece.firstAlike = founder.piece;
                }
            }
        }
        if (piece.firstAlike == index) {
            foundersByKey[key].push_back({index, piece.meanColour, std::move(samples)});
        } else {
            piece.hasTwin = m_pieces[piece.firstAlike].hasTwin = true;
        }
    }
}

QList<Likeness> Lookalikes::likenesses() const
{
    QList<Likeness> found;
    for (int piece = 0; piece < count(); ++piece) {
        if (const Likeness own{piece, classOf(piece), m_pieces[piece].period}; own != Likeness{piece, piece}) {
            found.append(own);
        }
    }
    return found;
}

int Lookalikes::countWithTwins() const
{
    return static_cast<int>(std::ranges::count_if(m_pieces, &Piece::hasTwin));
}

bool Lookalikes::areAllAlike() const
{
    return std::ranges::all_of(m_pieces, [](const Piece& piece) { return piece.firstAlike == 0; });
}

} // namespace puzzlewright
