#include "editor/picture/picture_canvas.h"

#include "core/cut/shaped/figure_forms.h"
#include "core/pack/level.h"
#include "core/photo/picture_render.h"
#include "editor/picture/caption_tool.h"
#include "editor/picture/crop_geometry.h"
#include "editor/picture/making_marks.h"
#include "editor/picture/shaping_tools.h"
#include "player/picture/drawing/cut_painter.h"
#include "player/picture/game_surface.h"
#include "player/ui/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr int gripReach = 10;
constexpr int previewSide = 3200;

QImage hatchTile()
{
    constexpr int side = 64;
    const QColor amber(0xf0, 0x9a, 0x1a);
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    tile.fill(withAlpha(amber, 0.25F));
    QPainter(&tile).fillRect(tile.rect(), QBrush(withAlpha(amber, 0.8F), Qt::BDiagPattern));
    return tile;
}

Qt::CursorShape cursorFor(Qt::Edges grip)
{
    const bool isSide = grip.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isEnd = grip.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (isSide && isEnd) {
        return grip.testFlag(Qt::LeftEdge) == grip.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }
    return isSide ? Qt::SizeHorCursor : isEnd ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

} // namespace

PictureCanvas::PictureCanvas()
    : m_tools(new ShapingTools(*this))
    , m_captionTool(new CaptionTool(*this))
{
    setAccessibleName(tr("Picture and cut"));
    setAccessibleDescription(tr("The arrow keys move the crop. With Shift they resize it."));
    setMouseTracking(true);
}

const Picture& PictureCanvas::picture() const
{
    return *pictureOf(m_puzzle);
}

void PictureCanvas::showPuzzle(const Puzzle& puzzle)
{
    const bool isNewPhoto = pictureOf(puzzle)->photo != picture().photo;
    m_puzzle = puzzle;
    m_drag.reset();
    if (picture().photo.isNull()) {
        m_decoding.cancel();
        m_photo = {};
        m_notice = tr("Drop a photo here.");
    } else {
        setWorld(picture().frame(), QSizeF(picture().frame().size()) / 40);
        if (isNewPhoto) {
            m_cut.reset();
            m_making.reset();
            m_measured = {};
            decodePhoto();
        }
    }
    recut();
}

void PictureCanvas::decodePhoto()
{
    m_photo = {};
    m_notice.clear();
    view().zoomToFit();
    m_decoding.start(
        [photo = picture().photo](const std::stop_token&) {
            QSize size = photo.size();
            while (std::max(size.width(), size.height()) > previewSide) {
                size = {(size.width() + 1) / 2, (size.height() + 1) / 2};
            }
            return photo.decode(size).map([&](const QImage& image) { return ImagePyramid(image, photo.size()); });
        },
        [this](const Result<ImagePyramid>& photo) {
            m_photo = photo.value_or(ImagePyramid());
            m_notice = photo ? QString() : photo.error().message;
            findFlatPieces();
            update();
        });
}

void PictureCanvas::setShadesFlatPieces(bool isOn)
{
    m_shadesFlatPieces = isOn;
    update();
}

void PictureCanvas::setShowsLinesAlone(bool isOn)
{
    m_showsLinesAlone = isOn;
    update();
}

int PictureCanvas::flatPieceCount() const
{
    return m_flat.picture == picture() ? m_flat.count : 0;
}

void PictureCanvas::recut()
{
    const CutPlan plan = cutPlanOf(m_puzzle);
    if (plan.isPlain() || plan.problem()) {
        m_cutting.cancel();
        m_cut.reset(); // First, so that the new cut can have its memory.
        if (const Result<Cut> cut = plan.cut()) {
            m_cut = *cut;
        }
    } else if (!m_cutting.isRunning() && (!m_cut || m_cutPlan != plan)) { // One is left to finish, as a search is.
        m_cutting.start([plan](const std::stop_token&) { return *plan.cut(); },
                        [this, plan](const Cut& cut) {
                            m_cut = cut;
                            m_cutPlan = plan;
                            recut();
                        });
    }
    m_cutPlan = plan.isPlain() || plan.problem() ? plan : m_cutPlan;
    findFlatPieces();
    measure();
    update();
    emit previewChanged();
}

void PictureCanvas::measure()
{
    const std::pair wanted(m_cutPlan, millimetresWideOf(m_puzzle));
    if (!m_cut || (m_cutPlan.isPlain() && wanted.second == 0)) { // A plain plan allows no tiny piece.
        m_measuring.cancel();
        m_making.reset();
        m_measured = {};
    } else if (!isCutting() && wanted != m_measured) {
        m_measured = wanted;
        m_measuring.start(
            [cut = *m_cut, wanted](const std::stop_token& stop) {
                Making making = Making::of(cut, wanted.second, stop);
                return std::pair(std::move(making), stop.stop_requested() ? QString() : figureLossesOf(wanted.first));
            },
            [this](const std::pair<Making, QString>& measured) {
                std::tie(m_making, m_figureLosses) = measured;
                update();
                emit previewChanged();
            });
    }
}

void PictureCanvas::findFlatPieces()
{
    if (!hasPhoto() || !m_cut || m_cut->size() != picture().size()) {
        m_comparing.cancel();
        m_flat = {};
        return;
    }
    // A search is left to finish, or a slider in motion would never see a result.
    if (m_comparing.isRunning()) {
        return;
    }
    m_comparing.start(
        [photo = m_photo.levelFor(1), picture = picture(), cut = *m_cut,
         isPlain = m_cutPlan.isPlain()](const std::stop_token&) {
            const QSize size = (cut.size() * (static_cast<double>(photo.width()) / picture.photo.size().width()));
            const Lookalikes lookalikes(framePhoto(photo, picture, size.expandedTo({1, 1})), cut);
            FlatPieces flat{picture};
            for (int piece = 0; piece < cut.count(); ++piece) {
                if (!lookalikes.hasTwin(piece) && !lookalikes.isFlat(piece)) {
                    continue;
                }
                ++flat.count;
                const QRect cell = cut.cell(piece);
                if (!isPlain) {
                    flat.outlines << cut.polygon(piece, 40 / cut.meanCellSize().width());
                } else if (!flat.runs.isEmpty() && flat.runs.last().topRight() + QPoint(1, 0) == cell.topLeft()) {
                    flat.runs.last() |= cell;
                } else {
                    flat.runs.append(cell);
                }
            }
            return flat;
        },
        [this, searched = m_puzzle, plan = m_cutPlan](FlatPieces flat) {
            m_flat = std::move(flat);
            if (searched != m_puzzle || plan != m_cutPlan) {
                findFlatPieces();
            }
            update();
            emit previewChanged();
        });
}

QRect PictureCanvas::cropOnWidget() const
{
    return toWidget().mapRect(QRectF(picture().area())).toRect();
}

std::optional<Qt::Edges> PictureCanvas::gripAt(QPoint point) const
{
    const QRect crop = cropOnWidget();
    if (!hasPhoto() || !crop.adjusted(-gripReach, -gripReach, gripReach, gripReach).contains(point)) {
        return std::nullopt;
    }
    Qt::Edges grip;
    grip.setFlag(Qt::RightEdge, point.x() > std::max(crop.right() - gripReach, crop.center().x()));
    grip.setFlag(Qt::LeftEdge, point.x() < std::min(crop.left() + gripReach, crop.center().x()));
    grip.setFlag(Qt::BottomEdge, point.y() > std::max(crop.bottom() - gripReach, crop.center().y()));
    grip.setFlag(Qt::TopEdge, point.y() < std::min(crop.top() + gripReach, crop.center().y()));
    return grip || picture().area() != picture().frame() ? std::optional(grip) : std::nullopt;
}

void PictureCanvas::preview(const QRect& crop)
{
    pictureOf(m_puzzle)->crop = crop;
    recut();
}

void PictureCanvas::previewShaping(const Shaping& shaping)
{
    std::get<JigsawPuzzle>(m_puzzle).shaping = shaping;
    recut();
}

void PictureCanvas::previewCaption(int index, const Caption& caption)
{
    pictureOf(m_puzzle)->captions[index] = caption;
    update();
}

QTransform PictureCanvas::pictureToWidget() const
{
    return QTransform::fromTranslate(picture().area().x(), picture().area().y()) * toWidget();
}

/// Here Delete is for the chosen figure or caption, and not for the Edit menu.
bool PictureCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        event->accept();
        return true;
    }
    return ZoomCanvas::event(event);
}

void PictureCanvas::mousePressEvent(QMouseEvent* event)
{
    if (const auto grip = gripAt(event->pos()); grip && event->button() == Qt::LeftButton) {
        m_drag = {picture().area(), *grip, toWorld(event->position())};
    } else if (!m_drag) {
        view().startPanning(*event);
    }
}

void PictureCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        const QPoint by = (toWorld(event->position()) - m_drag->start).toPoint();
        preview(draggedCrop(m_drag->from, m_drag->grip, by, picture().frame(), m_cropRatio));
    } else {
        const auto grip = gripAt(event->pos());
        setCursor(grip ? cursorFor(*grip) : Qt::ArrowCursor);
    }
}

void PictureCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const bool hasMoved = m_drag && m_drag->from != picture().area();
    m_drag.reset();
    if (hasMoved) {
        emit cropChosen(picture().area(), false);
    }
}

void PictureCanvas::keyPressEvent(QKeyEvent* event)
{
    if (const auto side = sideOfKey(event->key()); side && hasPhoto() && !m_drag) {
        const QPoint by = stepTowards(*side) * std::max(1, qRound(4 / scale()));
        const Qt::Edges resized = by.x() == 0 ? Qt::BottomEdge : Qt::RightEdge;
        const Qt::Edges grip = event->modifiers().testFlag(Qt::ShiftModifier) ? resized : Qt::Edges();
        emit cropChosen(draggedCrop(picture().area(), grip, by, picture().frame(), m_cropRatio), true);
    } else if (event->key() == Qt::Key_Escape && m_drag) {
        preview(std::exchange(m_drag, std::nullopt)->from);
    } else {
        ZoomCanvas::keyPressEvent(event);
    }
}

const QPixmap& PictureCanvas::shownPhoto(const QRect& frame)
{
    // Resampling is half the cost of a frame, and neither a new cut nor a new crop calls for it.
    const QRect visible = frame & rect();
    const QTransform transform =
        photoToFrame(picture()) * toWidget() * QTransform::fromTranslate(-visible.x(), -visible.y());
    const ShownKey key{transform, visible.size() * devicePixelRatio(), picture().backdrop,
                       m_photo.levelFor(1).cacheKey()};
    if (key != m_shownKey) {
        m_shownKey = key;
        m_shown = QPixmap(key.size);
        m_shown.setDevicePixelRatio(devicePixelRatio());
        m_shown.fill(picture().backdrop);
        QPainter painter(&m_shown);
        painter.setTransform(transform);
        m_photo.draw(painter);
    }
    return m_shown;
}

void PictureCanvas::drawCut(QPainter& painter) const
{
    const QTransform fromPicture = pictureToWidget();
    if (m_cut && m_cut->hasOutline()) {
        QPainterPath outside = m_cut->border();
        outside.addRect({{}, m_cut->size()});
        painter.fillPath(fromPicture.map(outside), withAlpha(canvasColour(palette()), 0.85F));
    }
    if (m_shadesFlatPieces && flatPieceCount() > 0) {
        painter.setBrushOrigin(toWidget().map(QPointF()));
        const QBrush hatching(hatchTile());
        for (const QRect& run : m_flat.runs) {
            const QRectF exact = fromPicture.mapRect(QRectF(run));
            const QRect shown = QRect(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1)) & rect();
            painter.fillRect(shown, hatching);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(hatching);
        for (const QPolygonF& outline : m_flat.outlines) {
            painter.drawPolygon(fromPicture.map(outline));
        }
        painter.setBrush(Qt::NoBrush);
    }
    if (m_cut) {
        drawCutLines(painter, *m_cut, fromPicture, rect(), QColor(255, 255, 255, 225), QColor(0, 0, 0, 130));
    }
    if (m_cut && m_cut->count() == m_notes.size()) {
        drawNotes(painter, fromPicture);
    }
}

void PictureCanvas::drawLinesAlone(QPainter& painter) const
{
    const QColor ink(0x202020);
    const QPainterPath border = pictureToWidget().map(m_cut->border());
    painter.fillRect(rect(), canvasColour(palette()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(border, Qt::white);
    painter.strokePath(border, QPen(ink, 1));
    painter.restore();
    drawCutLines(painter, *m_cut, pictureToWidget(), rect(), ink, {});
}

void PictureCanvas::setPieceNotes(QList<PieceNote> notes)
{
    m_notes = std::move(notes);
    update();
}

void PictureCanvas::drawNotes(QPainter& painter, const QTransform& fromPicture) const
{
    const QList<int> inView = m_cut->piecesIn(fromPicture.inverted().mapRect(QRectF(rect())));
    const bool isLegible = m_cut->meanCellSize().height() * fromPicture.m11() >= 1.5 * fontMetrics().height();
    painter.setPen(Qt::NoPen);
    for (const int piece : inView) {
        painter.setBrush(
            withAlpha(QColor(220, 30, 30), 0.75F * static_cast<float>(m_notes[piece].heat * m_notes[piece].heat)));
        painter.drawPolygon(fromPicture.map(m_cut->polygon(piece, fromPicture.m11())));
    }
    painter.setPen(Qt::white);
    for (const int piece : inView) {
        if (const QString& label = m_notes[piece].label; isLegible && !label.isEmpty()) {
            QRectF patch(0, 0, fontMetrics().horizontalAdvance(label) + 8, fontMetrics().height());
            patch.moveCenter(fromPicture.map(m_cut->centreOf(piece)));
            painter.fillRect(patch, QColor(0, 0, 0, 170));
            painter.drawText(patch, Qt::AlignCenter, label);
        }
    }
}

void PictureCanvas::drawHandles(QPainter& painter) const
{
    const QRectF crop = cropOnWidget();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), hasFocus() ? 2 : 1.5));
    painter.drawRect(crop);
    painter.setBrush(Qt::white);
    for (const double x : {crop.left(), crop.center().x(), crop.right()}) {
        for (const double y : {crop.top(), crop.center().y(), crop.bottom()}) {
            if (QPointF(x, y) != crop.center()) {
                painter.drawEllipse(QPointF(x, y), 5, 5);
            }
        }
    }
}

void PictureCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), canvasColour(palette()));
    if (!hasPhoto()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_notice);
        return;
    }
    const QRect frame = toWidget().mapRect(QRectF(picture().frame())).toRect();
    painter.drawPixmap((frame & rect()).topLeft(), shownPhoto(frame));
    painter.setTransform(pictureToWidget());
    drawCaptions(painter, picture().captions, picture().size());
    painter.resetTransform();
    for (const QRect& outside : QRegion(frame) - cropOnWidget()) {
        painter.fillRect(outside, withAlpha(canvasColour(palette()), 0.72F));
    }
    if (m_showsLinesAlone && m_cut) {
        drawLinesAlone(painter);
    } else {
        drawCut(painter);
    }
    if (m_making && !isCutting() && !m_measuring.isRunning()) {
        drawMakingMarks(painter, *m_making, pictureToWidget());
    }
    if (m_tools->tool() == ShapingTools::Tool::Crop) {
        drawHandles(painter);
        m_captionTool->paint(painter);
    }
    m_tools->paint(painter);
}

} // namespace puzzlewright
