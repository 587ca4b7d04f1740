#pragma once

#include "core/formats/formats.h"

#include <optional>

class QWidget;

namespace puzzlewright {

/// An `ArrayLayout` for an export, beginning with the `last` one if its legend fits. Empty if the user cancelled.
[[nodiscard]] std::optional<std::any> askArraySettings(QWidget* parent, const Pack& pack, const std::any& last);

} // namespace puzzlewright
