#include "core/photo/drawing.h"

#include "core/photo/decoders.h"
#include "core/photo/svg_source.h"

#include <QCoreApplication>

#pragma push_macro("signals") // GLib has a field of this name.
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

constexpr double browserDpi = 96;

using SvgHandle = std::unique_ptr<RsvgHandle, decltype(&g_object_unref)>;

/// It frees the error.
Error refusalOf(GError* error)
{
    const auto held = owned(error, g_error_free);
    return {QCoreApplication::translate("Photo", "The drawing cannot be drawn: %1")
                .arg(QString::fromUtf8(held ? held->message : "").simplified().left(200))};
}

/// Without a base address, librsvg loads nothing but `data:`.
Result<SvgHandle> handleOf(const QByteArray& source)
{
    const auto stream =
        owned(g_memory_input_stream_new_from_data(source.data(), source.size(), nullptr), g_object_unref);
    GError* error = nullptr;
    // Its limit is 10 MB for an embedded picture. Entities and depth were checked when the source was copied.
    SvgHandle handle(
        rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error),
        g_object_unref);
    if (!handle) {
        return failure(refusalOf(error));
    }
    rsvg_handle_set_dpi(handle.get(), browserDpi);
    return handle;
}

/// The size that it states, or its view box, or else as far as its ink reaches.
std::pair<QSizeF, RsvgUnit> pageOf(RsvgHandle* handle)
{
    RsvgLength width{};
    gboolean hasBox = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(handle, nullptr, &width, nullptr, nullptr, &hasBox, &box);
    if (QSizeF size; rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.rwidth(), &size.rheight()) != 0) {
        return {size, width.unit};
    }
    if (hasBox != 0) {
        return {{box.width, box.height}, RSVG_UNIT_PX};
    }
    const RsvgRectangle window{0, 0, 1200, 900};
    rsvg_handle_get_geometry_for_layer(handle, nullptr, &window, &box, nullptr, nullptr);
    return {{box.x + box.width, box.y + box.height}, RSVG_UNIT_PX};
}

} // namespace

Result<Drawing> Drawing::of(const QByteArray& content, const QString& folder)
{
    Drawing drawing;
    return selfContainedSvg(content, folder)
        .and_then([&drawing](const QByteArray& source) { return handleOf(drawing.m_source = source); })
        .and_then([&drawing](const SvgHandle& handle) -> Result<Drawing> {
            const auto [size, unit] = pageOf(handle.get());
            if (!(std::min(size.width(), size.height()) > 1e-6 && std::max(size.width(), size.height()) < 1e8)) {
                return failure(Error{QCoreApplication::translate("Photo", "The drawing's page has no usable size.")});
            }
            drawing.m_size = size;
            drawing.m_hasRealSize = unit == RSVG_UNIT_MM || unit == RSVG_UNIT_CM || unit == RSVG_UNIT_IN;
            return drawing;
        });
}

QSize Drawing::usualPixels() const
{
    // A drawing has no pixels of its own, so one the size of an icon may as well be large enough to cut.
    constexpr int iconSide = 256;
    constexpr int enlargedSide = 1200;
    QSizeF size = m_size * (m_hasRealSize ? pixelsToMillimetre * 25.4 / browserDpi : 1);
    if (std::max(size.width(), size.height()) < iconSide) {
        size.scale(enlargedSide, enlargedSide, Qt::KeepAspectRatio);
    }
    return (size * std::min(1.0, std::sqrt(mostPixels / (size.width() * size.height())))).toSize().expandedTo({1, 1});
}

Result<QImage> Drawing::render(const QRectF& part, QSize pixels) const
{
    return handleOf(m_source).and_then([&](const SvgHandle& handle) -> Result<QImage> {
        QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
        if (image.isNull()) {
            return failure(noMemoryError());
        }
        image.fill(Qt::transparent);
        const auto surface =
            owned(cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(), image.height(),
                                                      static_cast<int>(image.bytesPerLine())),
                  cairo_surface_destroy);
        const auto canvas = owned(cairo_create(surface.get()), cairo_destroy);
        cairo_scale(canvas.get(), pixels.width() / part.width(), pixels.height() / part.height());
        cairo_translate(canvas.get(), -part.x(), -part.y());
        const RsvgRectangle page{0, 0, m_size.width(), m_size.height()};
        if (GError* error = nullptr; rsvg_handle_render_document(handle.get(), canvas.get(), &page, &error) == 0) {
            return failure(refusalOf(error));
        }
        cairo_surface_flush(surface.get());
        return image;
    });
}

} // namespace puzzlewright
