#pragma once

#include "core/party/party_store.h"

/// These follow from the controls' secret, so that they need no storing, and released parties have them too.
namespace puzzlewright::party {

/// For a projector that takes the next step. It shows its address to the room, so it must not hold the controls'
/// secret.
[[nodiscard]] QByteArray presenterSecretOf(const PartySettings& settings);
/// Six digits.
[[nodiscard]] QString returnCodeOf(const PartySettings& settings, int guest);
/// The time that it takes says nothing of the secret.
[[nodiscard]] bool areSameSecrets(const QString& given, const QString& secret);

} // namespace puzzlewright::party
