#include "player/picture/table/table_colour.h"

#include "player/ui/icons.h"

#include <QColorDialog>
#include <QSettings>

namespace puzzlewright {
namespace {

constexpr auto tableColourKey = "player/tableColour";

} // namespace

TableColourMenu::TableColourMenu(QWidget* parent)
    : QMenu(tr("Table Colour"), parent)
{
    setIcon(themedIcon("table-colour"));
    addAction(tr("Standard"), this, [this] { choose({}); });
    const std::array<std::pair<QString, QColor>, 6> colours{{{tr("White"), 0xf4f4f0},
                                                             {tr("Grey"), 0x7d838c},
                                                             {tr("Black"), 0x141518},
                                                             {tr("Green"), 0x2f6b4c},
                                                             {tr("Blue"), 0x3c5f8a},
                                                             {tr("Wood"), 0xb08a5e}}};
    for (const auto& entry : colours) {
        addAction(swatchIcon(entry.second), entry.first, this, [this, entry] { choose(entry.second); });
    }
    addAction(tr("Other…"), this, [this] {
        if (const QColor other = QColorDialog::getColor(colour(), parentWidget(), title()); other.isValid()) {
            choose(other);
        }
    });
}

QColor TableColourMenu::colour()
{
    return {QSettings().value(tableColourKey).toString()};
}

void TableColourMenu::choose(const QColor& colour)
{
    QSettings().setValue(tableColourKey, colour.isValid() ? colour.name() : QString());
    emit colourChanged(colour);
}

} // namespace puzzlewright
