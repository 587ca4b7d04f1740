#include "editor/window/properties/look_dialog.h"

#include "editor/picture/picture_import.h"
#include "editor/window/properties/look_preview.h"
#include "player/ui/icons.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace puzzlewright {

LookDialog::LookDialog(const Pack& pack, QWidget* parent)
    : QDialog(parent)
    , m_look(pack.details.look)
    , m_form(new QFormLayout)
{
    setWindowTitle(tr("The Pack's Look"));
    m_form->setSpacing(8);
    addPhotoRow(tr("Logo"), &PackLook::logo);
    addColourRow(tr("Accent colour"), &PackLook::accent);
    addColourRow(tr("Background colour"), &PackLook::background);
    addPhotoRow(tr("Background picture"), &PackLook::backgroundPicture);
    addTextRow(tr("Welcome"), tr("Shown above the levels"), &PackLook::welcome);
    addTextRow(tr("After a win"), tr("Revealed each time a level is solved"), &PackLook::winMessage);
    addTextRow(tr("At the end"), tr("Revealed once every level is solved"), &PackLook::finalMessage);

    auto* preview = new LookPreview(pack);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    makePrimary(buttons->button(QDialogButtonBox::Ok));
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(18);
    layout->addLayout(m_form, 0, 0);
    layout->addWidget(preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 4);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &LookDialog::changed, preview, [this, preview] { preview->setLook(m_look); });
    emit changed();
    resize(940, 560);
}

std::pair<QPushButton*, QAction*> LookDialog::addChooserRow(const QString& name)
{
    auto* chooser = new QPushButton;
    chooser->setAutoDefault(false);
    chooser->setAccessibleName(name);
    QAction* clear = makeAction(this, "close", tr("Remove: %1").arg(name));
    auto* row = new QHBoxLayout;
    row->addWidget(chooser, 1);
    row->addWidget(toolButton(clear));
    m_form->addRow(name, row);
    return {chooser, clear};
}

void LookDialog::addPhotoRow(const QString& name, Photo PackLook::* photo)
{
    const auto row = addChooserRow(name);
    const auto use = [this, photo](const Photo& chosen) {
        m_look.*photo = chosen;
        emit changed();
    };
    connect(row.first, &QPushButton::clicked, this, [this, use] {
        const QString path = askForPhoto(this);
        const auto read = [&path](const Monitor&) { return Photo::fromFile(path); };
        const auto chosen = path.isEmpty() ? std::nullopt : runWithProgress(this, tr("Opening the picture…"), read);
        if (chosen && *chosen) {
            use(**chosen);
        } else if (chosen) {
            showFailure(this, tr("The picture cannot be used."), chosen->error().text());
        }
    });
    connect(row.second, &QAction::triggered, this, [use] { use({}); });
    connect(this, &LookDialog::changed, this, [this, row, photo] {
        row.first->setText((m_look.*photo).isNull() ? tr("Choose…") : tr("Replace…"));
        row.second->setEnabled(m_look.*photo != Photo());
    });
}

void LookDialog::addColourRow(const QString& name, QColor PackLook::* colour)
{
    const auto row = addChooserRow(name);
    const auto use = [this, colour](const QColor& chosen) {
        m_look.*colour = chosen;
        emit changed();
    };
    connect(row.first, &QPushButton::clicked, this, [this, use, name, colour] {
        const QColor before = m_look.*colour;
        QColorDialog picker(before.isValid() ? before : palette().highlight().color(), this);
        picker.setWindowTitle(name);
        connect(&picker, &QColorDialog::currentColorChanged, this, use);
        use(picker.exec() == QDialog::Accepted ? picker.selectedColor().toRgb() : before);
    });
    connect(row.second, &QAction::triggered, this, [use] { use({}); });
    connect(this, &LookDialog::changed, this, [this, row, colour] {
        const QColor shown = m_look.*colour;
        row.first->setText(shown.isValid() ? shown.name() : tr("Choose…"));
        row.first->setIcon(shown.isValid() ? swatchIcon(shown) : QIcon());
        row.second->setEnabled(shown.isValid());
    });
}

void LookDialog::addTextRow(const QString& name, const QString& example, QString PackLook::* text)
{
    auto* field = new QPlainTextEdit(m_look.*text);
    field->setPlaceholderText(example);
    field->setAccessibleName(name);
    field->setTabChangesFocus(true);
    m_form->addRow(name, field);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, text] {
        m_look.*text = field->toPlainText();
        emit changed();
    });
}

} // namespace puzzlewright
