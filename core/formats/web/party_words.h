#pragma once

#include "core/formats/web/web_words.h"

#include <vector>

namespace puzzlewright {

/// What a party's pages say besides the player's words.
[[nodiscard]] std::vector<WebWord> partyWords(bool isPlaytest);

} // namespace puzzlewright
