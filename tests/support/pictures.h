#pragma once

#include "core/base/random.h"
#include "core/cut/cut_plan.h"
#include "core/photo/photo.h"

#include <QCryptographicHash>
#include <QImage>

namespace puzzlewright::test {

/// Blocks of random colours, so that no two parts look alike.
[[nodiscard]] inline QImage busyImage(QSize size, quint64 seed = 1)
{
    Random random(seed);
    QImage blocks(size.width() / 5 + 1, size.height() / 5 + 1, QImage::Format_RGB32);
    for (int y = 0; y < blocks.height(); ++y) {
        for (int x = 0; x < blocks.width(); ++x) {
            blocks.setPixel(x, y, static_cast<QRgb>(random.next()) | 0xff000000);
        }
    }
    return blocks.scaled(size);
}

/// Plain blue down to `horizon`, and busy below it.
[[nodiscard]] inline QImage skyImage(QSize size, int horizon)
{
    QImage image = busyImage(size);
    std::fill_n(reinterpret_cast<QRgb*>(image.bits()), size.width() * horizon, qRgb(90, 150, 230));
    return image;
}

[[nodiscard]] inline Cut cutOf(QSize size, GridSize grid, CutStyle style = {})
{
    return CutPlan{size, grid, style}.cut().value();
}

/// Of every point of every edge, to a hundredth of a pixel.
[[nodiscard]] inline QByteArray fingerprintOf(const Cut& cut)
{
    QByteArray text;
    for (int edge = 0; edge < std::ssize(cut.edges()); ++edge) {
        text += QByteArray::number(cut.edges()[edge].left) + '|' + QByteArray::number(cut.edges()[edge].right);
        for (const QPointF point : cut.curve(edge).points) {
            text +=
                ' ' + QByteArray::number(qRound(100 * point.x())) + ',' + QByteArray::number(qRound(100 * point.y()));
        }
    }
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(10);
}

[[nodiscard]] inline Photo photoOf(const QImage& image)
{
    return Photo::fromImage(image).value();
}

} // namespace puzzlewright::test
