#pragma once

#include "core/cut/lookalikes.h"
#include "core/pack/level.h"
#include "core/report/making_report.h"
#include "player/picture/drawing/image_pyramid.h"
#include "player/picture/zoom_canvas.h"
#include "player/ui/background_job.h"

#include <QPixmap>

namespace puzzlewright {

class CaptionTool;
class ShapingTools;

/// The whole photo, with the crop's handles, the cut lines and the shading of flat pieces over it.
class PictureCanvas : public ZoomCanvas {
    Q_OBJECT

public:
    PictureCanvas();

    /// A jigsaw or a swap puzzle.
    void showPuzzle(const Puzzle& puzzle);
    /// As drawn, which during a drag is ahead of the document.
    [[nodiscard]] const Puzzle& puzzle() const { return m_puzzle; }
    /// Width to height; 0 for any.
    void setCropRatio(double ratio) { m_cropRatio = ratio; }
    void setShadesFlatPieces(bool isOn);
    void setShowsLinesAlone(bool isOn);

    struct PieceNote {
        double heat = 0; ///< From 0 to 1: how strongly the piece is tinted.
        QString label;
    };
    /// By piece. They show while the cut has just so many.
    void setPieceNotes(QList<PieceNote> notes);
    /// Null while the puzzle cannot be cut.
    [[nodiscard]] const Cut* cut() const { return m_cut ? &*m_cut : nullptr; }

    [[nodiscard]] bool hasPhoto() const { return !m_photo.isNull(); }
    [[nodiscard]] QTransform pictureToWidget() const;
    [[nodiscard]] ShapingTools& tools() const { return *m_tools; }
    /// Shows a jigsaw so, ahead of the document.
    void previewShaping(const Shaping& shaping);
    [[nodiscard]] CaptionTool& captionTool() const { return *m_captionTool; }
    /// Likewise.
    void previewCaption(int index, const Caption& caption);
    /// `cut()` is still that of an earlier puzzle.
    [[nodiscard]] bool isCutting() const { return m_cutting.isRunning(); }
    /// How many pieces are flat or look like another; 0 until that is known.
    [[nodiscard]] int flatPieceCount() const;
    /// How a jigsaw would come out: the last that was measured, or null.
    [[nodiscard]] const Making* making() const { return m_making ? &*m_making : nullptr; }
    /// What its figures lose by being too small, as sentences. It is measured along with `making()`.
    [[nodiscard]] QString figureLosses() const { return m_making ? m_figureLosses : QString(); }

signals:
    void cropChosen(const QRect& crop, bool isNudge);
    /// `puzzle()`, `flatPieceCount()` or `making()` has changed.
    void previewChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct CropDrag {
        QRect from;
        Qt::Edges grip;
        QPointF start; ///< In the frame.
    };
    struct FlatPieces {
        Picture picture;
        QList<QRect> runs;         ///< Of cells, in the picture.
        QList<QPolygonF> outlines; ///< In place of them, where cells overlap.
        int count = 0;
    };
    struct ShownKey {
        QTransform transform;
        QSize size;
        QRgb backdrop = 0;
        qint64 photo = 0;

        bool operator==(const ShownKey&) const = default;
    };

    [[nodiscard]] const Picture& picture() const;
    [[nodiscard]] QRect cropOnWidget() const;
    /// No edges inside the crop; empty where there is nothing to grip.
    [[nodiscard]] std::optional<Qt::Edges> gripAt(QPoint point) const;
    void preview(const QRect& crop);
    void decodePhoto();
    void recut();
    void findFlatPieces();
    void measure();
    /// The part of `frame` that is in view.
    [[nodiscard]] const QPixmap& shownPhoto(const QRect& frame);
    void drawCut(QPainter& painter) const;
    void drawLinesAlone(QPainter& painter) const;
    void drawNotes(QPainter& painter, const QTransform& fromPicture) const;
    void drawHandles(QPainter& painter) const;

    Puzzle m_puzzle = JigsawPuzzle();
    std::optional<Cut> m_cut; ///< Empty while the puzzle cannot be cut.
    CutPlan m_cutPlan;        ///< Of which `m_cut` was made.
    ImagePyramid m_photo;
    QPixmap m_shown;
    ShownKey m_shownKey;
    QString m_notice; ///< In place of the photo.
    double m_cropRatio = 0;
    std::optional<CropDrag> m_drag;
    bool m_shadesFlatPieces = true;
    bool m_showsLinesAlone = false;
    FlatPieces m_flat;
    std::optional<Making> m_making;
    QString m_figureLosses;
    std::pair<CutPlan, double> m_measured; ///< The plan and the width that were last given to `m_measuring`.
    QList<PieceNote> m_notes;
    BackgroundJob m_decoding;
    BackgroundJob m_measuring;
    BackgroundJob m_comparing;
    BackgroundJob m_cutting;
    ShapingTools* m_tools;
    CaptionTool* m_captionTool;
};

} // namespace puzzlewright
