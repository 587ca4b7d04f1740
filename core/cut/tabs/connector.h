#pragma once

#include <array>

namespace puzzlewright {

/// The form of a cut's tabs. Flowing families grow their own.
enum class Connector { Knob, Bulb, Ear, Mushroom, Dovetail, Hook, Mixed };

/// As `pack.json` and the command line spell them.
inline constexpr std::array connectorNames{"knob", "bulb", "ear", "mushroom", "dovetail", "hook", "mixed"};

} // namespace puzzlewright
