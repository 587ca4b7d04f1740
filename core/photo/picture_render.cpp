#include "core/photo/picture_render.h"

#include "core/photo/decoders.h"

#include <QCoreApplication>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

/// How much the tilted photo must grow to leave no corner of its frame bare.
double enlargement(const Picture& picture)
{
    const QSizeF size = picture.photo.size();
    const double angle = qDegreesToRadians(std::abs(picture.tilt));
    return std::cos(angle) + std::sin(angle) * std::max(size.width() / size.height(), size.height() / size.width());
}

} // namespace

QTransform photoToFrame(const Picture& picture)
{
    const QPointF frameCentre = QRectF(picture.frame()).center();
    const double growth = enlargement(picture);
    return QTransform::fromTranslate(frameCentre.x(), frameCentre.y())
        .rotate(90 * picture.quarterTurns + picture.tilt)
        .scale(growth, growth)
        .translate(-picture.photo.size().width() / 2.0, -picture.photo.size().height() / 2.0);
}

QImage framePhoto(const QImage& photo, const Picture& picture, QSize size)
{
    const QRectF area = picture.area();
    const bool isAsShot = picture.quarterTurns == 0 && picture.tilt == 0 && area == QRectF(picture.frame());
    if (isAsShot && picture.captions.isEmpty() && photo.size() == size && photo.format() == QImage::Format_RGB32) {
        return photo;
    }
    QImage result(size, QImage::Format_RGB32);
    if (result.isNull()) {
        return result;
    }
    result.fill(picture.backdrop);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.tilt != 0 || photo.size() != picture.photo.size());
    painter.scale(size.width() / area.width(), size.height() / area.height());
    const QTransform fromPicture = painter.transform();
    painter.translate(-area.topLeft());
    painter.setTransform(photoToFrame(picture), true);
    painter.drawImage(QRectF(QPointF(), picture.photo.size()), photo);
    painter.setTransform(fromPicture);
    drawCaptions(painter, picture.captions, area.size());
    painter.end();
    return result;
}

Result<QImage> renderPicture(const Picture& picture, QSize bounds)
{
    if (picture.photo.isLost()) {
        return failure(Error{picture.photo.loss().reason});
    }
    if (picture.photo.isNull()) {
        return failure(Error{QCoreApplication::translate("Picture", "The level has no picture yet. Choose a photo.")});
    }
    QSize size = picture.size();
    if (bounds.isValid() && size.boundedTo(bounds) != size) {
        size = size.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1});
    }
    const double scale = std::min(1.0, enlargement(picture) * std::max(size.width(), size.height()) /
                                           std::max(picture.size().width(), picture.size().height()));
    const bool isWhole = picture.tilt == 0 && picture.area() == picture.frame();
    const QSize upright = picture.quarterTurns % 2 == 0 ? size : size.transposed();
    return picture.photo.decode(isWhole ? upright : (picture.photo.size() * scale).expandedTo({1, 1}))
        .and_then([&](const QImage& photo) {
            const QImage framed = framePhoto(photo, picture, size);
            return framed.isNull() ? Result<QImage>(failure(noMemoryError())) : framed;
        });
}

} // namespace puzzlewright
