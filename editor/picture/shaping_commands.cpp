#include "editor/picture/shaping_commands.h"

#include "editor/picture/letters_dialog.h"
#include "editor/picture/silhouette_dialogs.h"
#include "player/ui/progress.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>

namespace puzzlewright {
namespace {

struct ShapingCommands {
    Q_DECLARE_TR_FUNCTIONS(ShapingCommands)
};

/// `draw` gets the way from the drawing to the picture.
QPixmap pictureOfDrawing(const QWidget& parent, const QPainterPath& drawing, int side, int margin,
                         const std::function<void(QPainter&, const QTransform&)>& draw)
{
    QPixmap picture(QSize(side, side) * parent.devicePixelRatio());
    picture.setDevicePixelRatio(parent.devicePixelRatio());
    picture.fill(Qt::transparent);
    const QRectF bounds = drawing.boundingRect();
    const double scale = (side - 2 * margin) / std::max({bounds.width(), bounds.height(), 1e-9});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, QTransform::fromTranslate(side / 2.0, side / 2.0)
                      .scale(scale, scale)
                      .translate(-bounds.center().x(), -bounds.center().y()));
    return picture;
}

void showFault(QWidget* parent, const DrawingFault& fault)
{
    QMessageBox box(QMessageBox::Warning, {}, fault.message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    if (!fault.drawing.isEmpty()) {
        box.setIconPixmap(
            pictureOfDrawing(*parent, fault.drawing, 220, 14, [&](QPainter& painter, const QTransform& way) {
                painter.strokePath(way.map(fault.drawing), parent->palette().text().color());
                painter.setPen(QPen(toneColour(Tone::Bad, parent->palette()), 2.5));
                painter.drawEllipse(way.map(fault.place), 11, 11);
            }));
    }
    box.exec();
}

/// For each of `Parts`; or just one, if nothing had to be done to it.
Expected<QList<Silhouette>, DrawingFault> silhouetteChoicesOf(const QString& path, DrawingUse use)
{
    QList<Silhouette> choices;
    for (const Parts parts : {Parts::Near, Parts::All, Parts::Largest}) {
        const auto made = silhouetteOfSvg(path, use, parts);
        if (!made) {
            return failure(made.error());
        }
        choices << *made;
        if (choices.first().notes.isEmpty()) {
            break;
        }
    }
    return choices;
}

} // namespace

std::optional<Shape> askForSilhouette(QWidget* parent, DrawingUse use)
{
    const QString path = QFileDialog::getOpenFileName(parent, ShapingCommands::tr("Choose a Drawing"), {},
                                                      ShapingCommands::tr("SVG drawings (*.svg *.svgz)"));
    const auto read = path.isEmpty() ? std::nullopt
                                     : runWithProgress(parent, ShapingCommands::tr("Reading the drawing…"),
                                                       [&](const Monitor&) { return silhouetteChoicesOf(path, use); });
    if (!read) {
        return std::nullopt;
    }
    if (!*read) {
        showFault(parent, read->error());
        return std::nullopt;
    }
    const QList<Silhouette>& choices = **read;
    return choices.size() == 1 ? choices.first().shape : confirmSilhouette(parent, choices);
}

QMenu* figureMenu(QWidget* parent, const std::function<JigsawPuzzle()>& puzzle,
                  const std::function<void(const Shape&)>& add)
{
    auto* menu = new QMenu(parent);
    const auto fill = [=] {
        for (const QString& name : figureNames()) {
            const Shape shape = figureNamed(name);
            const QPainterPath path = shapes::pathOf(shape);
            const QPixmap icon = pictureOfDrawing(*parent, path, 32, 1, [&](QPainter& painter, const QTransform& way) {
                painter.fillPath(way.map(path), parent->palette().highlight());
            });
            menu->addAction(icon, figureTitle(name), [=] { add(shape); });
        }
        menu->addSeparator();
        menu->addAction(ShapingCommands::tr("&Letters…"), [=] {
            if (const std::optional<Shape> shape = askForLetters(parent, puzzle())) {
                add(*shape);
            }
        });
        menu->addAction(ShapingCommands::tr("From an &SVG File…"), [=] {
            if (const std::optional<Shape> shape = askForSilhouette(parent, DrawingUse::Figure)) {
                add(*shape);
            }
        });
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, fill, Qt::SingleShotConnection);
    return menu;
}

} // namespace puzzlewright
