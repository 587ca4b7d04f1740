#include "core/formats/grids/symbol_names.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace puzzlewright {
namespace {

/// In lower case. A capital after a small letter begins a word.
QStringList wordsOfName(QStringView name)
{
    QString spaced;
    QChar previous;
    for (const QChar character : name) {
        if (character.isUpper() && previous.isLower()) {
            spaced += u' ';
        }
        spaced += character.isLetter() ? character.toLower() : QChar(u' ');
        previous = character;
    }
    return spaced.split(u' ', Qt::SkipEmptyParts);
}

const QHash<QString, Cell>& knownWords()
{
    static const QHash<QString, Cell> words = [] {
        // Indexed by Cell.
        constexpr std::array lists{"void outside nothing",
                                   "wall brick solid",
                                   "floor ground empty background grass",
                                   "target goal storage destination dest dot spot dock",
                                   "box crate",
                                   "",
                                   "start player pusher hero worker keeper man spawn"};
        QHash<QString, Cell> known;
        for (std::size_t cell = 0; cell < lists.size(); ++cell) {
            for (const QString& word : QString(lists[cell]).split(u' ', Qt::SkipEmptyParts)) {
                known.insert(word, static_cast<Cell>(cell));
            }
        }
        return known;
    }();
    return words;
}

} // namespace

std::optional<Cell> cellNamed(QStringView name)
{
    constexpr qsizetype longestName = 60;
    std::optional<Cell> named;
    bool isOnTarget = false;
    for (const QString& word : wordsOfName(name.left(longestName))) {
        if (const auto cell = knownWords().find(word); cell != knownWords().end()) {
            isOnTarget = isOnTarget || *cell == Cell::Target;
            named = std::max(named.value_or(*cell), *cell); // "Floor with a box" is a box.
        }
    }
    return named && isOnTarget ? withTarget(*named) : named;
}

bool isCustomary(const QString& symbol, Cell cell)
{
    // Indexed by Cell. O and X are used for anything.
    constexpr std::array<QStringView, 8> characters{u"", u"#w", u" -_.", u".gtd", u"$bc", u"*", u"@&pm", u"+"};
    return symbol.size() == 1 && characters[static_cast<int>(cell)].contains(symbol.front().toLower());
}

Legend meaningsSuggestedBy(QStringView text)
{
    constexpr qsizetype mostRead = 1 << 15;
    static const QRegularExpression nameFirst(
        R"(\b(?<name>[A-Za-z_]{3,30}+)['"]?[ \t]*+[:=][ \t]*+(?|(?<symbol>-?\d{1,3}+)\b|['"](?<symbol>.)['"]))");
    static const QRegularExpression symbolFirst(
        R"((?|(?<![\w.])(?<symbol>\d{1,3}+)[ \t]*+[:=-]?|['"](?<symbol>.)['"][ \t]*+[:=-]|(?<!\S)(?<symbol>\S) ?[:=]))"
        R"([ \t]*+['"]?(?<name>[A-Za-z_]{3,30}+(?:[ -]on[ -](?:a )?[A-Za-z]++)?))");
    const QString head = text.left(mostRead).toString();
    Legend suggested;
    for (const QRegularExpression& pattern : {nameFirst, symbolFirst}) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(head)) {
            if (const std::optional<Cell> cell = cellNamed(match.capturedView(u"name"))) {
                suggested.emplace(match.captured(u"symbol"), *cell);
            }
        }
    }
    return suggested;
}

} // namespace puzzlewright
