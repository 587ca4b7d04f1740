#pragma once

#include <QStringView>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace puzzlewright {

/// How long `2(3(#-)#)` and the like are once decoded, without decoding them. It saturates far above
/// every limit. Nothing if a count has nothing to repeat or the brackets do not match.
[[nodiscard]] std::optional<std::int64_t> decodedLength(QStringView text);

/// The text must be ASCII, with a `decodedLength` that the caller can afford.
[[nodiscard]] std::string runLengthDecoded(QStringView text);

[[nodiscard]] std::string runLengthEncoded(std::string_view text);

} // namespace puzzlewright
