#pragma once

#include <QJsonObject>

#include <span>

namespace puzzlewright {

/// Its name in the scripts, and its English.
using WebWord = std::pair<const char*, const char*>;

/// The page's words in each language, by that language's tag. The guests at one party may not share one.
[[nodiscard]] QJsonObject webWords(bool hasMechanics, std::span<const WebWord> more = {});
/// What stands in the page where its script does not run, as HTML in every language.
[[nodiscard]] QString webFallback();

} // namespace puzzlewright
