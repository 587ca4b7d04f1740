#pragma once

#include "core/party/party_folder.h"

namespace puzzlewright::party {

/// Puts what still reads of a damaged record in its place, and keeps the damaged file beside it. Gives what to tell
/// the organiser, which is empty if the record was whole. It fails and changes nothing if nothing reads.
/// `pack` is the folder's, and the caller holds its lock. `venue` counts only if the party's own is lost.
[[nodiscard]] Result<QString> rescueParty(const PartyFolder& folder, const Pack& pack, Venue venue);

} // namespace puzzlewright::party
