#pragma once

#include "core/party/party_folder.h"
#include "core/playtest/playtest.h"

namespace puzzlewright::party {

/// The attempts and feedback of a party's admitted guests, also while it is going on. `pack` is the party's own, or
/// else is read.
[[nodiscard]] Result<playtest::Playtest> playtestOf(const PartyFolder& folder, const std::optional<Pack>& pack = {});

[[nodiscard]] bool holdsAttempts(const QString& path);
/// Reads a tester's file or a party's folder.
[[nodiscard]] Result<playtest::Playtest> readAttempts(const QString& path);

} // namespace puzzlewright::party
