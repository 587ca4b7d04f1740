#pragma once

#include "core/assist/intent_check.h"

#include <QIcon>

class QListWidget;
class QPalette;

/// For the lists that say how rules stand.
namespace puzzlewright {

/// Nothing for what is still being searched.
[[nodiscard]] QIcon standingIcon(std::optional<assist::Standing> standing, const QPalette& palette);

/// The items stay, so that the selection and the scroll do while the brush moves. An empty list hides.
void resizeList(QListWidget* list, qsizetype count);

} // namespace puzzlewright
