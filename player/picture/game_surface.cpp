#include "player/picture/game_surface.h"

#include "player/picture/reference_picture.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QSplitter>
#include <QVBoxLayout>

namespace puzzlewright {

GameSurface::GameSurface(PieceSet pieces, Recorder& recorder)
    : m_pieces(std::move(pieces))
    , m_recorder(recorder)
{
}

void GameSurface::refresh()
{
    m_canvas->update();
}

QColor GameSurface::groundColour() const
{
    return canvasColour(palette());
}

ZoomPan& GameSurface::view()
{
    return m_canvas->view();
}

QRectF GameSurface::pictureRect() const
{
    return m_canvas->toWidget().mapRect(pictureInWorld()).translated(m_canvas->mapTo(this, QPoint()));
}

QAction* GameSurface::addToggle(const QString& iconName, const QString& text, Qt::Key key, std::optional<Aid> aid)
{
    QAction* action = makeAction(this, iconName, text, {key});
    action->setCheckable(true);
    if (aid) {
        m_aids.append({*aid, action});
        connect(action, &QAction::toggled, this, [this, aid](bool isOn) {
            if (isOn) {
                m_recorder.recordAid(*aid);
            }
        });
    }
    return action;
}

void GameSurface::limitAidsTo(const Aids& allowed)
{
    for (const auto& [aid, action] : std::as_const(m_aids)) {
        action->setChecked(allowed.contains(aid));
        action->setVisible(allowed.contains(aid));
    }
}

void GameSurface::withholdPicture()
{
    const auto remove = [](QAction* action) {
        action->setChecked(false);
        action->setVisible(false);
    };
    remove(m_showReference);
    for (const auto& [aid, action] : std::as_const(m_aids)) {
        if (aid == Aid::Ghost) {
            remove(action);
        }
    }
}

void GameSurface::layOut(ZoomCanvas* canvas, QWidget* tray)
{
    m_canvas = canvas;
    auto* reference = new ReferencePicture(m_pieces.picture, tray ? 0.8 : 1.5);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(reference);
    if (tray) {

        column->addWidget(tray, 1);
    } else {
        column->addStretch();
    }

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(canvas);
    splitter->addWidget(side);
    // Sizes larger than the room are shared out in proportion.
    splitter->setSizes({10'000, tray ? 3'500 : 2'400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(tray ? tray : canvas);

    m_showReference = addToggle("photo", tr("Reference Picture"), Qt::Key_V);
    m_showReference->setChecked(true);
    connect(m_showReference, &QAction::toggled, tray ? reference : side, &QWidget::setVisible);
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    addAction(separator);
    connect(makeAction(this, "zoom-out", tr("Zoom Out"), {Qt::Key_Minus}), &QAction::triggered, canvas,
            [canvas] { canvas->view().zoomBy(-2); });
    connect(makeAction(this, "zoom-in", tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}), &QAction::triggered, canvas,
            [canvas] { canvas->view().zoomBy(2); });
    connect(makeAction(this, "zoom-fit", tr("Fit to Window"), {Qt::Key_0}), &QAction::triggered, canvas,
            &ZoomCanvas::showAll);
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
