#pragma once

#include "core/formats/formats.h"

#include <optional>

class QWidget;

namespace puzzlewright {

/// For a file of number arrays, asks for their width and legend beside a live preview. For any other
/// file it gives `options` back at once. Empty if the user cancelled.
[[nodiscard]] std::optional<ReadOptions> askReadOptions(QWidget* parent, const QString& path, ReadOptions options = {});

/// An `ArrayLayout` for an export. Empty if the user cancelled.
[[nodiscard]] std::optional<std::any> askArraySettings(QWidget* parent, const Pack& pack);

} // namespace puzzlewright
