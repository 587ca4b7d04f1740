#pragma once

#include "core/pack/pack.h"

#include <any>
#include <optional>

class QWidget;

/// Each gives the format's settings, or nothing if the user cancelled.
namespace puzzlewright {

[[nodiscard]] std::optional<std::any> askPdfSettings(QWidget* parent, const Pack& pack);
/// A Sokoban drawing has no settings, and so no dialog.
[[nodiscard]] std::optional<std::any> askSvgSettings(QWidget* parent, const Pack& pack);

} // namespace puzzlewright
