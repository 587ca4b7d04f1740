#pragma once

#include "core/base/error.h"

#include <QByteArray>

namespace puzzlewright {

/// Whether it begins as an SVG file does, plain or compressed.
[[nodiscard]] bool mayBeSvg(const QByteArray& content);

/// The same drawing, with each of its pictures inside it in a form that every renderer reads. It may name no file but
/// the pictures directly in `folder`, and none if that is empty. What we would draw wrongly is refused.
[[nodiscard]] Result<QByteArray> selfContainedSvg(const QByteArray& content, const QString& folder);

} // namespace puzzlewright
