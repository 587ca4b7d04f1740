#include "player/picture/game_surface.h"

#include "player/picture/zoom_canvas.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QPainter>
#include <QSplitter>
#include <QVBoxLayout>

namespace puzzlewright {
namespace {

/// As wide as it is given room, and as high as the picture then is.
class ReferencePicture : public QWidget {
public:
    explicit ReferencePicture(ImagePyramid picture)
        : m_picture(std::move(picture))
    {
        setMinimumSize(100, 60);
    }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override
    {
        const int natural = (width - 2 * margin) * m_picture.size().height() / m_picture.size().width() + 2 * margin;
        return std::min(natural, m_hasTray ? width * 4 / 5 : width * 3 / 2);
    }
    void leaveRoomForTray() { m_hasTray = true; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QRectF target = fittedInto(rect().adjusted(margin, margin, -margin, -margin), m_picture.size());
        QPainter painter(this);
        m_picture.draw(painter, target.toRect());
        // Rounds the corners smoothly, which clipping would not.
        QPainterPath surround;
        surround.addRect(rect());
        surround.addRoundedRect(target.toRect(), 6, 6);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(surround, palette().window());
    }

private:
    static constexpr int margin = 10;

    ImagePyramid m_picture;
    bool m_hasTray = false;
};

} // namespace

GameSurface::GameSurface(PieceSet pieces, Recorder& recorder)
    : m_pieces(std::move(pieces))
    , m_recorder(recorder)
{
}

QRectF GameSurface::pictureRect() const
{
    return m_canvas->toWidget().mapRect(pictureInWorld()).translated(m_canvas->mapTo(this, QPoint()));
}

QAction* GameSurface::addToggle(const QString& iconName, const QString& text, Qt::Key key, std::optional<Aid> aid)
{
    QAction* action = makeAction(this, iconName, text, {key});
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, [this, aid](bool isOn) {
        if (isOn && aid) {
            m_recorder.recordAid(*aid);
        }
    });
    return action;
}

void GameSurface::layOut(ZoomCanvas* canvas, QWidget* tray)
{
    m_canvas = canvas;
    auto* reference = new ReferencePicture(m_pieces.picture);
    reference->setAccessibleName(tr("Reference picture"));
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(reference);
    if (tray) {
        reference->leaveRoomForTray();
        column->addWidget(tray, 1);
    } else {
        column->addStretch();
    }

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(canvas);
    splitter->addWidget(side);
    // Sizes larger than the room are shared out in proportion.
    splitter->setSizes({10'000, tray ? 3'900 : 2'400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(tray ? tray : canvas);

    QAction* showReference = addToggle("photo", tr("Reference Picture"), Qt::Key_V);
    showReference->setChecked(true);
    connect(showReference, &QAction::toggled, tray ? reference : side, &QWidget::setVisible);
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    addAction(separator);
    connect(makeAction(this, "zoom-out", tr("Zoom Out"), {Qt::Key_Minus}), &QAction::triggered, canvas,
            [canvas] { canvas->view().zoomBy(-2); });
    connect(makeAction(this, "zoom-in", tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}), &QAction::triggered, canvas,
            [canvas] { canvas->view().zoomBy(2); });
    connect(makeAction(this, "zoom-fit", tr("Fit to Window"), {Qt::Key_0}), &QAction::triggered, &canvas->view(),
            &ZoomPan::zoomToFit);
}

std::optional<Side> sideOfKey(int key)
{
    switch (key) {
    case Qt::Key_Up:
        return Side::Top;
    case Qt::Key_Right:
        return Side::Right;
    case Qt::Key_Down:
        return Side::Bottom;
    case Qt::Key_Left:
        return Side::Left;
    default:
        return std::nullopt;
    }
}

bool isConfirmKey(int key)
{
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace puzzlewright
