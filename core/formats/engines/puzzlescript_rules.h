#pragma once

#include "core/formats/engines/puzzlescript_objects.h"

#include <QSet>

namespace puzzlewright::puzzlescript {

/// Our rules in PuzzleScript's words, as far as a game's objects call for them. The lists are the lines of sections.
struct Rulebook {
    /// `used` has the names of the levels' objects, in lower case.
    explicit Rulebook(const QSet<QString>& used);

    Objects objects; ///< Beyond the classic ones.
    QStringList prelude;
    QStringList properties; ///< For the legend.
    QStringList layers;
    QStringList rules;
    QStringList winConditions;
};

} // namespace puzzlewright::puzzlescript
