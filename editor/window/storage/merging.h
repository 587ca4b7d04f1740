#pragma once

#include "core/base/error.h"
#include "core/pack/pack.h"

namespace puzzlewright {

class Document;
class EditPage;

/// Adds another pack's levels, with their credit, as one undo step. It says what came in and what
/// was there already, and then the reader's warnings. False if the user cancelled, or the pack has no room.
bool mergeLevels(Document& document, EditPage& page, const QString& undoText, const Pack& source,
                 const QList<Error>& warnings = {});

} // namespace puzzlewright
