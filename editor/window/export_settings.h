#pragma once

#include "core/formats/formats.h"

#include <optional>

class QWidget;

namespace puzzlewright {

/// Asks for the format's own settings, if it has any. Empty if the user cancelled.
[[nodiscard]] std::optional<std::any> askExportSettings(QWidget* parent, const Format& format, const Pack& pack);

} // namespace puzzlewright
