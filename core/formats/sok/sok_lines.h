#pragma once

#include "core/base/error.h"

#include <QStringView>

#include <cstdint>
#include <span>
#include <vector>

namespace puzzlewright::sok {

enum class Kind : std::uint8_t {
    Blank,
    Text,       ///< A title or a note.
    Property,   ///< `Key: value`, with a key that level files are known to use.
    Comment,    ///< Within `Comment:` and `Comment-End:`, and so taken as it stands.
    CommentEnd, ///< Nothing after it belongs to the same paragraph.
    Row,        ///< A board row.
    LooseRow,   ///< Board symbols without walls: a row only where it lies in or against a board.
    BrokenRow,  ///< Where a row must stand, but with other symbols.
    Moves,
    Used, ///< Taken as a title or a solution's name.
};

struct Line {
    QStringView text;
    int number = 0;
    Kind kind = Kind::Text;
};

using Lines = std::span<Line>;

/// What a property means to us. `Other` ones are kept as notes.
enum class Key { None, Other, Title, Collection, Author, Copyright, Comment, CommentEnd, Game, Solution, SolutionName };

struct Property {
    Key key = Key::None;
    QStringView value;
};

struct Scan {
    /// Without mail quoting and forum tags, and with runs of blank lines as one.
    /// Each is classed by its own looks and by comment blocks; none is yet `Moves` or `Used`.
    std::vector<Line> lines;
    /// `::` comments and the words beside board rows, in order. They are notes, and no part of the file's pattern.
    std::vector<Line> asides;
};

[[nodiscard]] Result<Scan> scanLines(QStringView text);

/// `Blank`, `Text`, `Property`, `Row` or `LooseRow`.
[[nodiscard]] Kind kindOf(QStringView line);
[[nodiscard]] Property propertyOf(QStringView line);
/// Without the `;` of a comment and the space around.
[[nodiscard]] QStringView bareText(QStringView line);
/// Without the `Name:` or `LevelName:` with which some games introduce a title.
[[nodiscard]] QStringView bareTitle(QStringView line);
[[nodiscard]] QStringView unquoted(QStringView line);

/// Only the symbols of moves, with at least one letter. Words such as "dull" pass too.
[[nodiscard]] bool looksLikeMoves(QStringView line);
/// Such as "Best Solution 230/97" or "SaveGame".
[[nodiscard]] bool announcesMoves(QStringView line);

/// Whether a line of notes needs a backslash before it so that no reader takes it for anything else.
[[nodiscard]] bool needsEscape(QStringView line);

} // namespace puzzlewright::sok
