#include "core/formats/sok/sok_lines.h"

#include "core/base/limits.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/sok/run_length.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>
#include <array>
#include <optional>

namespace puzzlewright::sok {
namespace {

enum Symbol : unsigned { Foreign = 1, Space = 2, Wall = 4, Piece = 8, Gap = 16, Letter = 32, Count = 64, Bar = 128 };

constexpr std::array<unsigned, 128> symbolClasses = [] {
    std::array<unsigned, 128> classes{};
    classes.fill(Foreign);
    const auto assign = [&classes](std::string_view symbols, Symbol symbolClass) {
        for (const char symbol : symbols) {
            classes[symbol] = symbolClass;
        }
    };
    assign(" \t", Space);
    assign("#", Wall);
    assign("@+$*.", Piece);
    assign("-_", Gap);
    assign("pPbBW", Letter);
    assign("0123456789()", Count);
    assign("|", Bar);
    return classes;
}();

unsigned symbolsIn(QStringView line)
{
    unsigned found = 0;
    for (qsizetype index = 0; index < line.size() && !(found & Foreign); ++index) {
        const QChar character = line[index];
        if (character.unicode() < symbolClasses.size()) {
            found |= symbolClasses[character.unicode()];
        } else { // Forums keep a board's shape with no-break spaces.
            found |= character.isSpace() ? Space : Foreign;
        }
    }
    return found;
}

/// The format asks for a wall or a box on a target at both ends of a row.
bool hasClosedEnds(QStringView line)
{
    const auto isCell = [](QChar symbol) { return (symbolsIn({&symbol, 1}) & (Wall | Piece | Letter)) != 0; };
    const auto first = std::find_if(line.begin(), line.end(), isCell);
    const auto last = std::find_if(line.rbegin(), line.rend(), isCell);
    constexpr QStringView ends = u"#*BW";
    return first != line.end() && ends.contains(*first) && ends.contains(*last);
}

std::optional<Kind> rowKindOf(QStringView line)
{
    const unsigned symbols = symbolsIn(line);
    if (symbols & Foreign || !(symbols & (Wall | Piece | Gap | Letter)) || (symbols & Count && !decodedLength(line))) {
        return std::nullopt;
    }
    if (symbols & Wall) {
        const bool mayBeTitle = symbols & (Count | Letter) && !(symbols & Bar);
        return !mayBeTitle || hasClosedEnds(line) ? Kind::Row : Kind::LooseRow;
    }
    if (symbols & Letter) {
        const bool hasLetterWalls = line.contains(u'W') && line.trimmed().size() >= 3 && hasClosedEnds(line);
        return hasLetterWalls ? std::optional(Kind::Row) : std::nullopt;
    }
    return symbols & Count && line.contains(u'.') ? std::nullopt : std::optional(Kind::LooseRow); // "1." is a title.
}

Key keyNamed(QStringView spelling)
{
    static const QHash<QString, Key> keys = [] {
        QHash<QString, Key> known{{"title", Key::Title},
                                  {"collection", Key::Collection},
                                  {"mapsetname", Key::Collection},
                                  {"set", Key::Collection},
                                  {"author", Key::Author},
                                  {"copyright", Key::Copyright},
                                  {"comment", Key::Comment},
                                  {"commentend", Key::CommentEnd},
                                  {"game", Key::Game},
                                  {"solutionname", Key::SolutionName}};
        for (const char* other : {"authorcomment",
                                  "authormail",
                                  "authorpage",
                                  "boxorder",
                                  "date",
                                  "datecreated",
                                  "dateoflastchange",
                                  "difficulty",
                                  "email",
                                  "goalorder",
                                  "homepage",
                                  "optimality",
                                  "optimizer",
                                  "ownsolution",
                                  "solutioncomment",
                                  "solver",
                                  "time",
                                  "url",
                                  "view",
                                  "website"}) {
            known.insert(other, Key::Other);
        }
        return known;
    }();
    QString name = spelling.toString().toLower();
    name.removeIf([](QChar character) { return character.isSpace() || character == u'-' || character == u'_'; });
    return keys.value(name, Key::None);
}

/// Some games write `;AUTHOR Ann`, with capitals in place of the colon.
Property shoutedProperty(QStringView text)
{
    for (const auto& [word, key] :
         {std::pair(QStringView(u"TITLE "), Key::Title), {u"AUTHOR ", Key::Author}, {u"COMMENT ", Key::Comment}}) {
        if (text.startsWith(word) && !text.sliced(word.size()).trimmed().startsWith(u':')) {
            return {key, text.sliced(word.size()).trimmed()};
        }
    }
    return {};
}

bool isQuotedMail(QStringView text)
{
    bool hasQuotedRow = false;
    forEachLine(text, [&](QStringView line) {
        hasQuotedRow = line.trimmed().startsWith(u'>') && rowKindOf(unquoted(line)) == Kind::Row;
        return !hasQuotedRow;
    });
    return hasQuotedRow;
}

/// The tags with which forums and web pages set a board apart, alone or against its first and last rows.
QStringView withoutForumTags(QStringView line)
{
    constexpr std::array<QStringView, 3> openings{u"[code]", u"<pre>", u"<code>"};
    constexpr std::array<QStringView, 3> closings{u"[/code]", u"</pre>", u"</code>"};
    if (!line.contains(u']') && !line.contains(u'>')) {
        return line;
    }
    QStringView inner = line;
    for (std::size_t tag = 0; tag < openings.size(); ++tag) {
        if (inner.trimmed().startsWith(openings[tag], Qt::CaseInsensitive)) {
            inner = inner.sliced(inner.indexOf(openings[tag], 0, Qt::CaseInsensitive) + openings[tag].size());
        }
        if (inner.trimmed().endsWith(closings[tag], Qt::CaseInsensitive)) {
            inner = inner.first(inner.lastIndexOf(closings[tag], Qt::CaseInsensitive));
        }
    }
    return inner.trimmed().isEmpty() || rowKindOf(inner) == Kind::Row ? inner : line;
}

/// The length of the board row with which a line such as `#@$ .#   by Ann` begins, or 0.
qsizetype rowBeforeWords(QStringView line)
{
    constexpr qsizetype shortestRow = 4; // Fewer walls than this may be a Markdown heading.
    const qsizetype end = line.lastIndexOf(u'#') + 1;
    const QStringView row = line.first(end);
    const QStringView rest = line.sliced(end);
    const bool isSetApart = rest.startsWith(u"  ") || rest.startsWith(u'\t') ||
                            (rest.startsWith(u' ') && rest.size() > 1 && !rest[1].isLetterOrNumber());
    return isSetApart && row.trimmed().size() >= shortestRow && rowKindOf(row) == Kind::Row ? end : 0;
}

void takeWordsBesideRows(Scan& scan)
{
    const auto take = [&scan](auto first, const auto& last) {
        for (bool touchesRow = false; first != last; ++first) {
            const qsizetype end = touchesRow && first->kind == Kind::Text ? rowBeforeWords(first->text) : 0;
            if (end > 0) {
                scan.asides.push_back({first->text.sliced(end).trimmed(), first->number});
                *first = {first->text.first(end), first->number, Kind::Row};
            }
            touchesRow = first->kind == Kind::Row;
        }
    };
    take(scan.lines.begin(), scan.lines.end());
    take(scan.lines.rbegin(), scan.lines.rend());
    std::ranges::sort(scan.asides, {}, &Line::number);
}

/// `Comment:` opens a block only if a `Comment-End:` follows before the next `Comment:`.
void markCommentBlocks(Lines lines)
{
    Line* opening = nullptr;
    for (Line& line : lines) {
        if (line.kind == Kind::Row && opening && !propertyOf(opening->text).value.isEmpty()) {
            opening = nullptr;
        }
        const Key key = line.kind == Kind::Property ? propertyOf(line.text).key : Key::None;
        if (key == Key::Comment) {
            opening = &line;
        } else if (key == Key::CommentEnd) {
            line.kind = Kind::CommentEnd;
            for (Line& inner : opening ? Lines(opening + 1, &line) : Lines()) {
                inner.kind = Kind::Comment;
            }
            opening = nullptr;
        }
    }
}

/// Some forums and mail programs put an empty line after every line.
void undoDoubleSpacing(std::vector<Line>& lines)
{
    const auto isFilled = [](const Line& line) { return line.kind != Kind::Blank; };
    const auto rowsTouch = [](const Line& a, const Line& b) { return a.kind == Kind::Row && b.kind == Kind::Row; };
    const auto isWholeBoard = [](const Line& line) { return line.kind == Kind::Row && line.text.contains(u'|'); };
    if (std::ranges::adjacent_find(lines, rowsTouch) != lines.end() || std::ranges::any_of(lines, isWholeBoard) ||
        std::ranges::count(lines, Kind::Row, &Line::kind) < 3) {
        return;
    }
    std::size_t kept = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const bool isSingle = index + 1 < lines.size() && lines[index + 1].number == lines[index].number + 1;
        if (isFilled(lines[index]) || !isSingle) {
            lines[kept++] = lines[index];
        }
    }
    lines.resize(kept);
}

} // namespace

Result<Scan> scanLines(QStringView text)
{
    const bool isQuoted = text.contains(u'>') && isQuotedMail(text);
    Scan scan;
    std::vector<Line>& lines = scan.lines;
    const auto isWithinLimit = [&] { return lines.size() + scan.asides.size() <= limits::textFileLines; };
    int number = 0;
    bool isInSpecification = false; // Many files begin with a copy of it, which says nothing about their levels.
    std::size_t asidesBeforeRun = 0;
    forEachLine(text, [&](QStringView line) {
        ++number;
        line = withoutForumTags(isQuoted ? unquoted(line) : line);
        if (line.trimmed().startsWith(u"::")) {
            isInSpecification = isInSpecification || line.contains(u"File Format 0.", Qt::CaseInsensitive);
            if (isInSpecification) {
                scan.asides.resize(asidesBeforeRun);
            } else if (line.trimmed().count(u':') < line.trimmed().size()) {
                scan.asides.push_back({line.trimmed().sliced(2).trimmed(), number});
            }
            return isWithinLimit();
        }
        isInSpecification = false;
        asidesBeforeRun = scan.asides.size();
        const bool repeatsBlank = !lines.empty() && lines.back().text.trimmed().isEmpty() && line.trimmed().isEmpty();
        if (!repeatsBlank) {
            lines.push_back({line, number, kindOf(line)});
        }
        return isWithinLimit();
    });
    if (!isWithinLimit()) {
        return failure(Error{QCoreApplication::translate("Sok", "The file has more than the limit of %L1 lines.")
                                 .arg(limits::textFileLines)});
    }
    markCommentBlocks(lines);
    takeWordsBesideRows(scan);
    undoDoubleSpacing(lines);
    return scan;
}

Kind kindOf(QStringView line)
{
    if (const auto row = rowKindOf(line)) {
        return *row;
    }
    const QStringView bare = bareText(line);
    if (bare.isEmpty() || bare.startsWith(u"```") || bare == u"\x1a") { // A forum's code fence, and DOS's end mark.
        return Kind::Blank;
    }
    return propertyOf(line).key == Key::None ? Kind::Text : Kind::Property;
}

Property propertyOf(QStringView line)
{
    constexpr qsizetype longestKey = 80;
    const QStringView bare = bareText(line);
    const QStringView head = bare.left(longestKey);
    const auto colon = std::ranges::find_if(head, [](QChar c) { return c == u':' || c == u'：'; }) - head.begin();
    if (const Property remark = line.trimmed().startsWith(u';') ? shoutedProperty(bare) : Property();
        remark.key != Key::None) {
        return remark;
    }
    if (colon == head.size()) {
        return {};
    }
    const QStringView value = bare.sliced(colon + 1).trimmed();
    const Key key = keyNamed(bare.first(colon));
    if (key == Key::None && announcesMoves(bare.first(colon)) && (value.isEmpty() || looksLikeMoves(value))) {
        return {Key::Solution, value};
    }
    return {key, value};
}

QStringView bareText(QStringView line)
{
    line = line.trimmed();
    while (line.startsWith(u';')) {
        line = line.sliced(1);
    }
    return line.trimmed();
}

QStringView bareTitle(QStringView line)
{
    line = bareText(line);
    for (const QStringView key : {QStringView(u"name:"), {u"levelname:"}, {u"level name:"}}) {
        if (line.startsWith(key, Qt::CaseInsensitive)) {
            return line.sliced(key.size()).trimmed();
        }
    }
    return line;
}

QStringView unquoted(QStringView line)
{
    while (line.trimmed().startsWith(u'>')) {
        line = line.sliced(line.indexOf(u'>') + 1);
    }
    return line;
}

bool looksLikeMoves(QStringView line)
{
    constexpr std::string_view letters = "lurdLURD";
    constexpr std::string_view others = "0123456789()[]{}* \t";
    bool hasLetter = false;
    for (const QChar character : line) {
        const bool isLetter = letters.find(character.toLatin1()) != std::string_view::npos;
        if (!isLetter && others.find(character.toLatin1()) == std::string_view::npos) {
            return false;
        }
        hasLetter = hasLetter || isLetter;
    }
    return hasLetter;
}

bool announcesMoves(QStringView line)
{
    constexpr std::array<QStringView, 7> words{u"solution", u"savegame", u"saved game", u"snapshot",
                                               u"moves",    u"lurd",     u"答案"};
    return std::ranges::any_of(words, [line](QStringView word) { return line.contains(word, Qt::CaseInsensitive); });
}

bool needsEscape(QStringView line)
{
    while (line.startsWith(u'\\')) {
        line = line.sliced(1);
    }
    const Key key = propertyOf(line).key;
    return key == Key::Comment || key == Key::CommentEnd || key == Key::Title || line.trimmed().startsWith(u"::") ||
           rowKindOf(unquoted(line)) == Kind::Row || looksLikeMoves(line) ||
           withoutForumTags(unquoted(line)).size() != unquoted(line).size();
}

} // namespace puzzlewright::sok
