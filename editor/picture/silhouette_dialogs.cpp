#include "editor/picture/silhouette_dialogs.h"

#include "player/ui/controls.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>

namespace puzzlewright {
namespace {

struct SilhouetteDialogs {
    Q_DECLARE_TR_FUNCTIONS(SilhouetteDialogs)
};

class SilhouetteView : public QWidget {
public:
    explicit SilhouetteView(QSize size) { setMinimumSize(size); }

    void setSilhouette(const Silhouette& silhouette)
    {
        m_silhouette = silhouette;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr int margin = 8;
        const QRectF all = shapes::bounds(m_silhouette.shape + m_silhouette.leftOut);
        if (all.isEmpty()) {
            return;
        }
        const double scale = std::min((width() - 2 * margin) / all.width(), (height() - 2 * margin) / all.height());
        const QTransform way = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                   .scale(scale, scale)
                                   .translate(-all.center().x(), -all.center().y());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(way.map(shapes::pathOf(m_silhouette.shape)), palette().text());
        painter.fillPath(way.map(shapes::pathOf(m_silhouette.added)), toneColour(Tone::Good, palette()));
        const QColor lost = toneColour(Tone::Bad, palette());
        painter.setPen(QPen(lost, 1.5)); // So that the smallest island shows.
        painter.setBrush(lost);
        painter.drawPath(way.map(shapes::pathOf(m_silhouette.leftOut)));
    }

private:
    Silhouette m_silhouette;
};

} // namespace

std::optional<Shape> confirmSilhouette(QWidget* parent, const QList<Silhouette>& choices)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(SilhouetteDialogs::tr("The Shape to Cut"));
    auto* view = new SilhouetteView({440, 340});
    QLabel* notes = plainLabel();
    notes->setObjectName("notes");
    QLabel* key = quietLabel();
    key->setText(SilhouetteDialogs::tr("Green is added, and red is left out."));
    auto* parts = new Choice({SilhouetteDialogs::tr("Join Near Parts"), SilhouetteDialogs::tr("Join All"),
                              SilhouetteDialogs::tr("Keep the Largest")});
    auto* form = new QFormLayout(&dialog);
    for (QWidget* row : std::initializer_list<QWidget*>{view, key, parts, notes}) {
        form->addRow(row);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    parts->setVisible(choices.at(static_cast<int>(Parts::All)).shape !=
                      choices.at(static_cast<int>(Parts::Largest)).shape);
    Shape shape;
    const auto choose = [&](int index) {
        shape = choices[index].shape;
        parts->setChosen(index);
        view->setSilhouette(choices[index]);
        notes->setText(choices[index].notes.join(u'\n'));
    };
    QObject::connect(parts, &Choice::chosen, &dialog, choose);
    choose(static_cast<int>(Parts::Near));
    return dialog.exec() == QDialog::Accepted ? std::optional(shape) : std::nullopt;
}

} // namespace puzzlewright
