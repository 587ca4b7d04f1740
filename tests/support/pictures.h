#pragma once

#include "core/base/random.h"
#include "core/cut/cut_plan.h"
#include "core/photo/photo.h"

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

[[nodiscard]] inline Photo photoOf(const QImage& image)
{
    return Photo::fromImage(image).value();
}

} // namespace puzzlewright::test
