#pragma once

#include "core/cut/shaped/shaping.h"
#include "core/pack/provenance.h"

#include <QJsonObject>

#include <optional>

namespace puzzlewright {

/// Only what is not at its default. docs/picture-puzzles.md has the fields. They enter a puzzle's key, too.
[[nodiscard]] QJsonObject toJson(const Shaping& shaping);
/// Nothing if a field is malformed or past a limit.
[[nodiscard]] std::optional<Shaping> shapingFromJson(const QJsonObject& object);

[[nodiscard]] QJsonObject toJson(const Provenance& provenance);
[[nodiscard]] std::optional<Provenance> provenanceFromJson(const QJsonObject& object);

} // namespace puzzlewright
