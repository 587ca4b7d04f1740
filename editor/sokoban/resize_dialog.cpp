#include "editor/sokoban/resize_dialog.h"

#include "core/base/limits.h"
#include "core/sokoban/reshape.h"
#include "player/ui/widgets.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace puzzlewright {

ResizeDialog::ResizeDialog(const Board& board, QWidget* parent)
    : QDialog(parent)
    , m_bounds(board.bounds())
    , m_width(new QSpinBox)
    , m_height(new QSpinBox)
    , m_anchors(new QButtonGroup(this))
{
    setWindowTitle(tr("Resize Level"));
    const QStringList names{tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Centre"),
                            tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    auto* anchors = new QGridLayout;
    anchors->setSpacing(2);
    anchors->setColumnStretch(3, 1);
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QToolButton;
        button->setText(arrows[index]);
        button->setAccessibleName(names[index]);
        button->setCheckable(true);
        button->setChecked(index == 0);
        button->setFixedSize(30, 30);
        m_anchors->addButton(button, index);
        anchors->addWidget(button, index / 3, index % 3);
    }
    QLabel* warning = quietLabel();
    const auto warn = [this, warning, used = usedArea(board)] {
        warning->setText(
            used.isEmpty() || frame().intersected(used) == used ? QString() : tr("Part of the level will be cut off."));
    };
    for (const auto& [box, side] : {std::pair(m_width, board.width()), std::pair(m_height, board.height())}) {
        box->setRange(1, limits::boardSide);
        box->setValue(side);
        connect(box, &QSpinBox::valueChanged, this, warn);
    }
    connect(m_anchors, &QButtonGroup::idToggled, this, warn);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(tr("Anchor"), anchors);
    form->addRow(warning);
    form->addRow(buttons);
    setMinimumWidth(280);
    m_width->selectAll();
}

Rect ResizeDialog::frame() const
{
    const int anchor = m_anchors->checkedId();
    return {(m_bounds.width - m_width->value()) * (anchor % 3) / 2,
            (m_bounds.height - m_height->value()) * (anchor / 3) / 2, m_width->value(), m_height->value()};
}

} // namespace puzzlewright
