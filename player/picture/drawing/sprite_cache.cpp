#include "player/picture/drawing/sprite_cache.h"

#include <QPainter>
#include <QWidget>

#include <algorithm>

namespace puzzlewright {
namespace {

/// A frame that has taken this long renders no more sprites itself.
constexpr qint64 millisecondsForRendering = 8;

constexpr qint64 millisecondsBetweenBatches = 80;
constexpr qint64 mostBytes = qint64{128} << 20;

qint64 bytesOf(const PieceSprite& sprite)
{
    return sprite.face.sizeInBytes() + sprite.shadow.sizeInBytes();
}

} // namespace

SpriteCache::SpriteCache(PieceSet pieces, QWidget* widget)
    : m_pieces(std::move(pieces))
    , m_widget(widget)
    , m_entries(m_pieces.cut.count())
{
}

void SpriteCache::store(int piece, PieceSprite sprite)
{
    // With the screen's ratio, a painter copies the images pixel for pixel.
    sprite.face.setDevicePixelRatio(m_widget->devicePixelRatio());
    sprite.shadow.setDevicePixelRatio(m_widget->devicePixelRatio());
    m_bytes += bytesOf(sprite) - bytesOf(m_entries[piece].sprite);
    m_entries[piece].sprite = std::move(sprite);
}

void SpriteCache::renderInBackground(QList<std::pair<int, int>> wanted, double scale)
{
    using Batch = std::vector<std::pair<int, PieceSprite>>;
    if (m_job.isRunning() && m_jobScale == scale) {
        return;
    }
    m_jobScale = scale;
    m_job.stream<Batch>(
        [pieces = m_pieces, wanted = std::move(wanted), scale](const std::stop_token& stop, const auto& report) {
            Batch batch;
            QElapsedTimer clock;
            clock.start();
            for (auto next = wanted.begin(); next != wanted.end() && !stop.stop_requested(); ++next) {
                batch.emplace_back(next->first, renderSprite(pieces, next->first, scale, next->second));
                if (clock.hasExpired(millisecondsBetweenBatches) || next + 1 == wanted.end()) {
                    report(std::exchange(batch, {}));
                    clock.restart();
                }
            }
        },
        [this](Batch batch) {
            for (auto& [piece, sprite] : batch) {
                store(piece, std::move(sprite));
            }
            m_widget->update();
        },
        [this] { m_widget->update(); });
}

void SpriteCache::trim()
{
    if (m_bytes <= mostBytes) {
        return;
    }
    for (int piece = 0; piece < m_pieces.cut.count(); ++piece) {
        if (m_entries[piece].lastFrame != m_frame) {
            store(piece, {});
        }
    }
}

SpriteCache::Frame::Frame(SpriteCache& cache, double scale, bool isZooming)
    : m_cache(cache)
    , m_pixelRatio(cache.m_widget->devicePixelRatio())
    , m_scale(scale * m_pixelRatio)
    , m_hasShadows(castsShadow(cache.m_pieces.cut, m_scale))
    , m_isZooming(isZooming)
{
    ++cache.m_frame;
    m_clock.start();
}

SpriteCache::Frame::~Frame()
{
    if (!m_missing.isEmpty()) {
        m_cache.renderInBackground(std::move(m_missing), m_scale);
    }
    m_cache.trim();
}

const PieceSprite& SpriteCache::Frame::spriteOf(int piece, int turns)
{
    Entry& entry = m_cache.m_entries[piece];
    const bool isCurrent = entry.sprite.scale == m_scale && entry.sprite.turns == turns;
    if (!isCurrent && entry.lastFrame != m_cache.m_frame) {
        const bool needsNoBetter = m_isZooming && !entry.sprite.face.isNull();
        if (!needsNoBetter && !m_clock.hasExpired(millisecondsForRendering)) {
            m_cache.store(piece, renderSprite(m_cache.m_pieces, piece, m_scale, turns));
        } else {
            m_missing.append({piece, turns});
        }
    }
    entry.lastFrame = m_cache.m_frame;
    return entry.sprite;
}

void SpriteCache::Frame::copy(QPainter& painter, const PieceSprite& sprite, const QImage& image, QPointF origin) const
{
    const QPoint corner = (origin * m_pixelRatio).toPoint();
    if (sprite.scale == m_scale) {
        painter.drawImage(QPointF(corner + sprite.offset) / m_pixelRatio, image);
    } else {
        const double stretch = m_scale / sprite.scale / m_pixelRatio;
        painter.drawImage(QRectF(origin + QPointF(sprite.offset) * stretch, QSizeF(image.size()) * stretch), image);
    }
}

void SpriteCache::Frame::drawFace(QPainter& painter, int piece, QPointF origin, int turns)
{
    if (const PieceSprite& sprite = spriteOf(piece, turns); !sprite.face.isNull() && sprite.turns == turns) {
        copy(painter, sprite, sprite.face, origin);
    } else {
        const QRectF cell = m_cache.m_pieces.cut.cell(piece);
        painter.fillRect(spriteTransform(m_cache.m_pieces.cut, m_scale / m_pixelRatio, turns)
                             .mapRect(cell)
                             .translated(origin)
                             .toRect(),
                         QColor(m_cache.m_pieces.lookalikes.meanColour(piece)));
    }
}

void SpriteCache::Frame::drawShadow(QPainter& painter, int piece, QPointF origin, int turns, bool isLifted)
{
    if (!m_hasShadows) {
        return;
    }
    if (const PieceSprite& sprite = spriteOf(piece, turns); !sprite.shadow.isNull() && sprite.turns == turns) {
        copy(painter, sprite, sprite.shadow, origin + (isLifted ? QPointF(3, 6) : QPointF(1, 2)));
    }
}

void SpriteCache::Frame::drawLoose(QPainter& painter, int piece, QPointF centre, int turns, bool isLifted)
{
    const QRectF cell = m_cache.m_pieces.cut.cell(piece);
    const QPointF origin =
        centre - spriteTransform(m_cache.m_pieces.cut, m_scale / m_pixelRatio, turns).map(cell.center());
    drawShadow(painter, piece, origin, turns, isLifted);
    drawFace(painter, piece, origin, turns);
}

} // namespace puzzlewright
