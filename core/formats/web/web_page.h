#pragma once

#include "core/formats/web/web_data.h"
#include "core/formats/web/web_words.h"

namespace puzzlewright {

/// Whether a page for the pack needs the art and the words of the mechanics, or a marker's pin.
[[nodiscard]] bool showsMechanics(const Pack& pack);

/// One HTML file that plays the pack in a browser, and asks the network for nothing.
[[nodiscard]] Result<void> writeWebPage(const WriteJob& job, QIODevice& out);
/// The same as a folder for a web server. It loads each picture when needed, and plays offline once visited.
[[nodiscard]] Result<void> writeWebSite(const WriteJob& job, const QDir& folder);
/// The page of a party that resources/web/party has by that name, in the look of a pack that has no levels.
[[nodiscard]] Result<void> writePartyPage(const WriteJob& job, const WebFiles& files, const QString& name,
                                          std::span<const WebWord> words, bool hasMechanics, QIODevice& out);

inline constexpr auto siteIndexName = "site.json";

/// HTML that shows the first level of the page at `address` in another page, and hears of a win.
[[nodiscard]] QString embeddingSnippet(const QString& address, const QString& title);

} // namespace puzzlewright
