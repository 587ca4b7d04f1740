#include "editor/sokoban/resize_dialog.h"

#include "core/base/limits.h"
#include "player/ui/widgets.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace puzzlewright {

ResizeDialog::ResizeDialog(const QList<Extent>& boards, QWidget* parent)
    : QDialog(parent)
    , m_width(new QSpinBox)
    , m_height(new QSpinBox)
    , m_anchors(new QButtonGroup(this))
{
    const auto count = static_cast<int>(boards.size());
    setWindowTitle(count == 1 ? tr("Resize Level") : tr("Resize %Ln Level(s)", nullptr, count));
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
    const auto warn = [this, warning, boards, count] {
        const auto cutOff = static_cast<int>(std::ranges::count_if(boards, [size = newSize()](const Extent& board) {
            return !board.used.isEmpty() && size.frameFor(board.bounds).intersected(board.used) != board.used;
        }));
        const QString text = count == 1 ? tr("Part of the level will be cut off.")
                                        : tr("Part of %Ln level(s) will be cut off.", nullptr, cutOff);
        warning->setText(cutOff == 0 ? QString() : text);
    };
    Rect largest;
    for (const Extent& board : boards) {
        largest.width = std::max(largest.width, board.bounds.width);
        largest.height = std::max(largest.height, board.bounds.height);
    }
    for (const auto& [box, side] : {std::pair(m_width, largest.width), std::pair(m_height, largest.height)}) {
        box->setRange(1, limits::boardSide);
        box->setValue(side);
    }
    connect(m_width, &QSpinBox::valueChanged, this, warn);
    connect(m_height, &QSpinBox::valueChanged, this, warn);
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

ResizeDialog::NewSize ResizeDialog::newSize() const
{
    return {m_width->value(), m_height->value(), m_anchors->checkedId()};
}

Rect ResizeDialog::NewSize::frameFor(Rect bounds) const
{
    return {(bounds.width - width) * (anchor % 3) / 2, (bounds.height - height) * (anchor / 3) / 2, width, height};
}

} // namespace puzzlewright
