#pragma once

#include "core/formats/common/source.h"

#include <QXmlStreamReader>

namespace puzzlewright {

/// Whether the text is XML whose root element has this name, in any letter case.
[[nodiscard]] bool hasXmlRoot(const Source& source, QStringView name);

/// Calls `read` with a reader that stands on the root element, and turns an XML error into ours.
/// Entities are refused, since a few of them can expand to gigabytes; a DTD is never fetched.
[[nodiscard]] Result<void> readXml(const Source& source, const std::function<Result<void>(QXmlStreamReader&)>& read);

/// Without the characters that XML cannot hold.
[[nodiscard]] QString xmlSafe(QString text);

} // namespace puzzlewright
