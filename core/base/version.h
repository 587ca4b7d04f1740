#pragma once

namespace puzzlewright {

[[nodiscard]] const char* version();

} // namespace puzzlewright
