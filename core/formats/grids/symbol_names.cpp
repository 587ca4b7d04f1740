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
        if ((character.isUpper() && previous.isLower()) || previous.script() == QChar::Script_Han) {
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

/// Many games of this kind are commented in Chinese. Empty unless the phrase begins with such a name.
QString inEnglish(QString phrase)
{
    static const std::array<std::pair<QRegularExpression, const char*>, 6> names{
        {{QRegularExpression("^(表示|代表|[为為是])"), ""},
         {QRegularExpression("[围圍]?[墙牆]"), "wall "},
         {QRegularExpression("目[的标標]|[终終]?[点點]"), "target "},
         {QRegularExpression("空|地板|路"), "floor "},
         {QRegularExpression("箱"), "box "},
         {QRegularExpression("小?人|玩家"), "start "}}};
    for (const auto& [chinese, english] : names) {
        phrase.replace(chinese, english);
    }
    return phrase.isEmpty() || phrase.front().script() == QChar::Script_Han ? QString() : phrase;
}

} // namespace

std::optional<Cell> cellNamed(QStringView name)
{
    constexpr qsizetype longestName = 60;
    std::optional<Cell> named;
    bool isOnTarget = false;
    for (const QString& word : wordsOfName(name.left(longestName))) {
        if (word == u"on" && !named) { // "Diamond on floor" is no floor.
            return std::nullopt;
        }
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
    static const QRegularExpression chinese(
        R"((?<![\d.第])(?<symbol>\d{1,2}+)[ \t]*+[:：=-]?[ \t]*+(?<name>\p{Han}{1,12}+))");
    static const QRegularExpression ofFigure(
        R"((?i:count|num|total|size|width|height|row|col|pos)|([a-z_][XY]|_[xy])$)");
    const QString head = text.left(mostRead).toString();
    Legend suggested;
    for (const QRegularExpression& pattern : {nameFirst, symbolFirst, chinese}) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(head)) {
            const QString name = match.captured(u"name");
            if (const std::optional<Cell> cell = cellNamed(pattern == chinese ? inEnglish(name) : name);
                cell && !name.contains(ofFigure)) {
                suggested.emplace(match.captured(u"symbol"), *cell);
            }
        }
    }
    return suggested;
}

} // namespace puzzlewright
