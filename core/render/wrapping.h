#pragma once

#include <QImage>

namespace puzzlewright {

/// A parcel of that shape, fitted into `bounds`. It stands for a mystery's picture.
[[nodiscard]] QImage wrappingPaper(QSize shape, QSize bounds);

} // namespace puzzlewright
