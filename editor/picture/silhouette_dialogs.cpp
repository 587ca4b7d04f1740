#include "editor/picture/silhouette_dialogs.h"

#include "player/ui/controls.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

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

/// Gives the OK button.
QPushButton* addOkAndCancel(QDialog& dialog, QFormLayout& form)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form.addRow(buttons);
    return buttons->button(QDialogButtonBox::Ok);
}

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
    addOkAndCancel(dialog, *form);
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

std::optional<Shape> askForLetters(QWidget* parent)
{
    constexpr int mostLetters = 24;
    QDialog dialog(parent);
    dialog.setWindowTitle(SilhouetteDialogs::tr("Letters"));
    auto* text = new QLineEdit;
    text->setMaxLength(mostLetters);
    auto* font = new QFontComboBox;
    font->setEditable(false);
    font->setFontFilters(QFontComboBox::ScalableFonts);
    font->setCurrentFont(QFont(QFontInfo(dialog.font()).family()));
    auto* apart = new QCheckBox(SilhouetteDialogs::tr("Each letter is a piece"));
    auto* view = new SilhouetteView({440, 130});
    auto* form = new QFormLayout(&dialog);
    form->addRow(SilhouetteDialogs::tr("Letters"), text);
    form->addRow(SilhouetteDialogs::tr("Font"), font);
    form->addRow(QString(), apart);
    form->addRow(view);
    QPushButton* ok = addOkAndCancel(dialog, *form);
    Shape shape;
    const auto refresh = [&] {
        shape = silhouetteOfLetters(text->text(), {font->currentFont().family(), apart->isChecked()});
        view->setSilhouette({shape});
        ok->setEnabled(!shape.isEmpty());
    };
    QObject::connect(text, &QLineEdit::textChanged, &dialog, refresh);
    QObject::connect(font, &QFontComboBox::currentFontChanged, &dialog, refresh);
    QObject::connect(apart, &QCheckBox::toggled, &dialog, refresh);
    refresh();
    return dialog.exec() == QDialog::Accepted ? std::optional(shape) : std::nullopt;
}

} // namespace puzzlewright
