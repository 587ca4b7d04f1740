#include "editor/files/legend_table.h"

#include "core/render/tile_atlas.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace puzzlewright {

LegendTable::LegendTable(const QStringList& symbols, QWidget* parent)
    : QWidget(parent)
    , m_symbols(symbols)
{
    constexpr int iconSide = 24;
    // Indexed by Cell.
    const QStringList names{tr("Void"), tr("Wall"),          tr("Floor"), tr("Target"),
                            tr("Box"),  tr("Box on target"), tr("Start"), tr("Start on target")};
    const TileAtlas atlas({}, 2 * iconSide);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    QList<QIcon> icons;
    for (int cell = 0; cell < names.size(); ++cell) {
        Board sample(1, 1);
        sample.set({0, 0}, static_cast<Cell>(cell));
        icons << (cell == 0 ? themedIcon("eraser") : QPixmap::fromImage(atlas.draw(sample, sample.bounds())));
        QLabel* heading = quietLabel(names[cell]);
        heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        grid->addWidget(heading, 0, cell + 1);
        grid->setColumnStretch(cell + 1, 1);
    }
    for (const QString& symbol : symbols) {
        const QString shown = symbol == u" " ? tr("space") : symbol.left(16);
        QLabel* label = headingLabel(shown);
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(2 * iconSide);
        grid->addWidget(label, m_rows.size() + 1, 0);
        auto* row = new QButtonGroup(this);
        for (int cell = 0; cell < names.size(); ++cell) {
            auto* button = new QToolButton;
            button->setCheckable(true);
            button->setAutoRaise(true);
            button->setIconSize({iconSide, iconSide});
            button->setAccessibleName(shown + ": " + names[cell]);
            button->setToolTip(plainToolTip(button->accessibleName()));
            row->addButton(button, cell);
            grid->addWidget(button, m_rows.size() + 1, cell + 1, Qt::AlignCenter);
            // The chosen ones must stand out among so many tiles.
            const QIcon faint(icons[cell].pixmap(button->iconSize() * 2, QIcon::Disabled));
            button->setIcon(faint);
            connect(button, &QToolButton::toggled, button,
                    [button, faint, full = icons[cell]](bool isChosen) { button->setIcon(isChosen ? full : faint); });
        }
        connect(row, &QButtonGroup::idClicked, this, &LegendTable::changed);
        m_rows << row;
    }
    grid->setRowStretch(m_rows.size() + 1, 1);
}

void LegendTable::setLegend(const Legend& legend)
{
    for (qsizetype row = 0; row < m_rows.size(); ++row) {
        const Cell cell = legend.contains(m_symbols[row]) ? legend.at(m_symbols[row]) : Cell::Floor;
        m_rows[row]->button(static_cast<int>(cell))->setChecked(true);
    }
}

Legend LegendTable::legend() const
{
    Legend chosen;
    for (qsizetype row = 0; row < m_rows.size(); ++row) {
        chosen[m_symbols[row]] = static_cast<Cell>(m_rows[row]->checkedId());
    }
    return chosen;
}

} // namespace puzzlewright
