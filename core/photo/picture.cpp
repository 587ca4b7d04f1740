#include "core/photo/picture.h"

namespace puzzlewright {

QRect Picture::frame() const
{
    return {QPoint(), quarterTurns % 2 == 0 ? photo.size() : photo.size().transposed()};
}

Picture Picture::turned(bool clockwise) const
{
    Picture result = *this;
    result.quarterTurns = (quarterTurns + (clockwise ? 1 : 3)) % 4;
    if (!crop.isNull()) {
        const QPoint corner = clockwise ? QPoint(frame().bottom() - crop.bottom(), crop.left())
                                        : QPoint(crop.top(), frame().right() - crop.right());
        result.crop = QRect(corner, crop.size().transposed());
    }
    return result;
}

} // namespace puzzlewright
