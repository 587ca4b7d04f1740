#pragma once

class QWidget;

namespace puzzlewright {

class Document;
class PackRatings;

/// Puts the easiest Sokoban levels first, as one undo step, after rating those that need it. Picture levels keep their
/// places.
void sortByDifficulty(Document& document, const PackRatings& ratings, QWidget* parent);

} // namespace puzzlewright
