#include "core/formats/grids/symbol_names.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

template <typename Meant>
QHash<QString, Meant> vocabularyOf(std::initializer_list<std::pair<Meant, const char*>> lists)
{
    QHash<QString, Meant> vocabulary;
    for (const auto& [meant, words] : lists) {
        for (const QString& word : QString(words).split(u' ')) {
            vocabulary.insert(word, meant);
            vocabulary.insert(word + (word.endsWith(u'x') || word.endsWith(u"ch") ? "es" : "s"), meant);
        }
    }
    return vocabulary;
}

const QHash<QString, Cell>& cellWords()
{
    static const auto words = vocabularyOf<Cell>(
        {{Cell::Void, "void outside nothing"},
         {Cell::Wall, "wall brick solid obstacle mur pared parede wand"},
         {Cell::Floor, "floor ground empty background grass road"},
         {Cell::Target, "target goal storage destination dest dot spot dock endpoint aim cible objectif ziel"},
         {Cell::Box, "box boxs crate cargo caisse caja caixa kiste"},
         {Cell::Start, "start player pusher hero worker keeper man spawn person character joueur jugador spieler"}});
    return words;
}

const QHash<QString, Feature::Kind>& featureKindsByWord()
{
    using Kind = Feature::Kind;
    static const auto words = vocabularyOf<Kind>({{Kind::Ice, "ice icy slippery"},
                                                  {Kind::Hole, "hole pit"},
                                                  {Kind::OneWay, "way oneway arrow"},
                                                  {Kind::Switch, "switch button plate"},
                                                  {Kind::Door, "door gate"},
                                                  {Kind::Teleport, "teleport teleporter portal warp"},
                                                  {Kind::Exit, "exit"}});
    return words;
}

/// As in `BOX_DONE`.
bool saysOnTarget(const QString& word)
{
    static const QStringList words{"ok", "done", "placed", "stored", "solved", "correct", "complete", "completed"};
    return words.contains(word);
}

template <typename Meant>
std::optional<Meant> firstNamed(const QStringList& words, std::optional<Meant> (*named)(std::string_view))
{
    for (const QString& word : words) {
        if (const std::optional<Meant> meant = named(word.toStdString())) {
            return meant;
        }
    }
    return std::nullopt;
}

Feature featureNamed(const QStringList& words)
{
    using Kind = Feature::Kind;
    const auto word =
        std::ranges::find_if(words, [](const QString& each) { return featureKindsByWord().contains(each); });
    const Kind kind = word == words.end() ? Kind::None : featureKindsByWord()[*word];
    if (kind == Kind::OneWay) {
        const std::optional<Direction> towards = firstNamed(words, directionNamed);
        return towards ? Feature::oneWay(*towards) : Feature();
    }
    const bool hasColour = kind == Kind::Switch || kind == Kind::Door || kind == Kind::Teleport;
    return {kind, hasColour ? firstNamed(words, colourNamed).value_or(Colour::Red) : Colour::None};
}

std::optional<Cell> cellAmong(const QStringList& words)
{
    std::optional<Cell> named;
    bool isOnTarget = false;
    for (const QString& word : words) {
        if (word == u"on" && !named) { // "Diamond on floor" is no floor.
            return std::nullopt;
        }
        isOnTarget = isOnTarget || (named == Cell::Box && saysOnTarget(word));
        if (const auto cell = cellWords().find(word); cell != cellWords().end()) {
            isOnTarget = isOnTarget || *cell == Cell::Target;
            const bool isBoxAtStart = named && std::min(*named, *cell) == Cell::Box;
            named = isBoxAtStart ? Cell::Box : std::max(named.value_or(*cell), *cell); // "Floor with a box" is a box.
        }
    }
    return named && isOnTarget ? withTarget(*named) : named;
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

QStringList wordsOfName(QStringView name)
{
    constexpr qsizetype longestName = 60;
    constexpr char16_t firstHan = 0x2e80;
    QStringList words;
    std::array<QChar, longestName> word;
    qsizetype length = 0;
    const auto endWord = [&] {
        if (length > 0) {
            words.emplace_back(word.data(), std::exchange(length, 0));
        }
    };
    QChar previous;
    for (const QChar character : name.left(longestName)) {
        const bool isAfterHan = previous.unicode() >= firstHan && previous.script() == QChar::Script_Han;
        if ((character.isUpper() && previous.isLower()) || isAfterHan || !character.isLetter()) {
            endWord();
        }
        if (character.isLetter()) {
            word[length++] = character.isLower() ? character : character.toLower();
        }
        previous = character;
    }
    endWord();
    return words;
}

std::optional<Cell> cellNamed(QStringView name)
{
    return name.size() < 3 ? std::nullopt : cellAmong(wordsOfName(name));
}

std::optional<Meaning> meaningNamed(QStringView name)
{
    const QStringList words = name.size() < 3 ? QStringList() : wordsOfName(name);
    const std::optional<Cell> cell = cellAmong(words);
    const Feature feature = cell == Cell::Wall ? Feature() : featureNamed(words);
    if (!cell && !feature) {
        return std::nullopt;
    }
    Meaning meaning(cell > Cell::Floor || !feature ? *cell : Cell::Void);
    meaning.feature = feature;
    if (const std::optional<Colour> colour = firstNamed(words, colourNamed); colour && !feature) {
        meaning.boxColour = hasBox(meaning.cell) ? *colour : Colour::None;
        meaning.targetColour = hasTarget(meaning.cell) ? *colour : Colour::None;
    }
    return meaning;
}

bool namesFigure(QStringView name)
{
    static const QRegularExpression figure(
        "^(count|cnt|num|number|total|size|width|height|speed|colou?r|img|image|sprite|texture|dir|direction|offset|"
        "time|moves|steps|pushes|level|max|min|scale|anchor|frame|score|id|index)s?$");
    return !wordsOfName(name).filter(figure).isEmpty(); // indexOf would compile the pattern anew.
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
        R"((?|(?<![\w.])(?<symbol>\d{1,3}+)[ \t]*+(?:[:=-]>?)?|['"](?<symbol>.)['"][ \t]*+(?:[:=-]>?|is an? |is the )|(?<!\S)(?<symbol>\S) ?[:=]))"
        R"([ \t]*+['"]?(?<name>[A-Za-z_]{3,30}+(?:[ -]on[ -](?:a )?[A-Za-z]++)?))");
    static const QRegularExpression alias(R"(\b(?<symbol>[A-Za-z_]{1,2}+) ?= ?\w++(?:\.|::)(?<name>[A-Za-z_]{3,30}+))");
    static const QRegularExpression chinese(
        R"((?<![\d.第])(?<symbol>\d{1,2}+)[ \t]*+(?:=>|[:：=.-])?[ \t]*+(?<name>\p{Han}{1,12}+))");
    static const QRegularExpression ofPlace(R"((?i:row|col|pos)|([a-z_][XY]|_[xy])$)");
    const QString head = text.left(mostRead).toString();
    Legend suggested;
    Legend others; // Such as `COIN = 8`, on or next to a line that names a cell.
    for (const QRegularExpression& pattern : {nameFirst, alias, symbolFirst, chinese}) {
        qsizetype listEnd = -1;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(head)) {
            constexpr qsizetype widestGap = 40;
            const QString name = match.captured(u"name");
            const std::optional<Meaning> meaning = meaningNamed(pattern == chinese ? inEnglish(name) : name);
            if ((!meaning && match.capturedStart() > listEnd) || namesFigure(name) || name.contains(ofPlace)) {
                continue;
            }
            listEnd = match.capturedEnd() + widestGap;
            if (meaning) {
                suggested.emplace(match.captured(u"symbol"), *meaning);
            } else if (!saysOnTarget(name.toLower())) {
                others.emplace(match.captured(u"symbol"), Meaning::marker(wordsOfName(name).join(u' ')));
            }
        }
    }
    std::erase_if(others, [](const auto& entry) { return entry.second.markers.begin()->empty(); });
    suggested.merge(others);
    return suggested;
}

} // namespace puzzlewright
