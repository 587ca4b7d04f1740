#pragma once

#include <QUrl>

class QWidget;

/// The page at which this user's links play. Any exported page plays any link, so it belongs to no pack.
namespace puzzlewright {

/// Empty until one is given.
[[nodiscard]] QUrl linkAddress();
/// False if the user cancelled.
bool askLinkAddress(QWidget* parent);

} // namespace puzzlewright
