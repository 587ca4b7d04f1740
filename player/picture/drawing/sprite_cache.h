#pragma once

#include "player/picture/drawing/piece_sprite.h"
#include "player/ui/background_job.h"

#include <QElapsedTimer>

#include <vector>

class QPainter;
class QWidget;

namespace puzzlewright {

/// Draws pieces on a widget without ever holding up a frame. Only pieces that come into view are rendered.
/// What does not fit into the frame's time is rendered in the background, while its last sprite, stretched,
/// stands in.
class SpriteCache {
public:
    SpriteCache(PieceSet pieces, QWidget* widget);

    /// One paint event's drawing. Positions are the widget's, and `scale` is from the picture to the widget.
    class Frame {
    public:
        /// During a zoom, a new sprite would be out of date at once, so the frame renders none that has a stand-in.
        Frame(SpriteCache& cache, double scale, bool isZooming = false);
        ~Frame();
        Q_DISABLE_COPY_MOVE(Frame)

        /// `origin` is where the picture's top left corner would be.
        void drawFace(QPainter& painter, int piece, QPointF origin, int turns = 0);
        void drawShadow(QPainter& painter, int piece, QPointF origin, int turns = 0, bool isLifted = false);
        /// Shadow and face, with the middle of the piece's cell at `centre`.
        void drawLoose(QPainter& painter, int piece, QPointF centre, int turns = 0, bool isLifted = false);

    private:
        [[nodiscard]] const PieceSprite& spriteOf(int piece, int turns);
        void copy(QPainter& painter, const PieceSprite& sprite, const QImage& image, QPointF origin) const;

        SpriteCache& m_cache;
        double m_pixelRatio;
        double m_scale; ///< To device pixels.
        bool m_hasShadows;
        bool m_isZooming;
        QElapsedTimer m_clock;
        QList<std::pair<int, int>> m_missing; ///< Pieces and their turns.
    };

    /// Whether some pieces are still drawn with stretched, older sprites.
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

private:
    struct Entry {
        PieceSprite sprite;
        quint64 lastFrame = 0;
    };

    void store(int piece, PieceSprite sprite);
    void renderInBackground(QList<std::pair<int, int>> wanted, double scale);
    void trim();

    PieceSet m_pieces;
    QWidget* m_widget;
    std::vector<Entry> m_entries; ///< By piece.
    quint64 m_frame = 0;
    qint64 m_bytes = 0;

    double m_jobScale = 0;
    BackgroundJob m_job;
};

} // namespace puzzlewright
