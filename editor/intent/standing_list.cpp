#include "editor/intent/standing_list.h"

#include "player/ui/banner.h"
#include "player/ui/icons.h"

#include <QListWidget>

namespace puzzlewright {

using assist::Standing;

QIcon standingIcon(std::optional<Standing> standing, const QPalette& palette)
{
    if (standing.value_or(Standing::Undecided) == Standing::Undecided) {
        return themedIcon(standing ? "question" : "thinking", palette.placeholderText().color());
    }
    return toneIcon(standing == Standing::Proved ? Tone::Good : Tone::Bad, palette);
}

void resizeList(QListWidget* list, qsizetype count)
{
    while (list->count() > count) {
        delete list->takeItem(list->count() - 1);
    }
    while (list->count() < count) {
        list->addItem(QString());
    }
    list->setHidden(count == 0);
}

} // namespace puzzlewright
