#include "core/formats/engines/puzzlescript_game.h"

#include "core/formats/engines/puzzlescript_rules.h"
#include "core/formats/grids/symbol_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlewright::puzzlescript {
namespace {

bool isMarker(const QString& object)
{
    return object.startsWith(markerPrefix, Qt::CaseInsensitive) && object.size() > markerPrefix.size();
}

/// The feature, colours and markers that our own export means by these objects.
CellLayers ourExtrasOf(const QSet<QString>& objects)
{
    CellLayers layers;
    for (const Object& object : mechanicObjects()) {
        if (objects.contains(object.name.toLower())) {
            layers.feature = layers.feature ? layers.feature : object.meaning.feature;
            layers.boxColour = std::max(layers.boxColour, object.meaning.boxColour);
            layers.targetColour = std::max(layers.targetColour, object.meaning.targetColour);
        }
    }
    for (const QString& name : objects) {
        if (isMarker(name)) {
            layers.markers.insert(name.sliced(markerPrefix.size()).toStdString());
        }
    }
    return layers;
}

/// With a space around each sign, and without sounds and messages.
QString plainSideOf(QString side)
{
    static const QRegularExpression remark(R"(\bmessage\b.*|\bsfx\d+\b|\bcheckpoint\b|\borthogonal\s*(?=\[)|^\s*\+)");
    side.remove(remark);
    QString spaced;
    for (const QChar character : std::as_const(side)) {
        spaced += QStringView(u"[]|<>").contains(character) ? u' ' + QString(character) + u' ' : QString(character);
    }
    return spaced.simplified();
}

} // namespace

void Game::addObject(const QStringList& words)
{
    const QString name = words.front().toLower();
    m_spellings[name] = words.front();
    for (const QString& alias : words) {
        m_members[alias.toLower()] = {name};
    }
}

void Game::addLegendLine(const QString& name, const QStringList& words)
{
    m_members[name] = objectsOf(words);
}

void Game::addLayer(const QStringList& words)
{
    const Names layer = objectsOf(words);
    if (layer.intersects(objectsOf({"player"}))) {
        m_solid = layer;
    } else if (layer.intersects(objectsOf({"background"}))) {
        m_ground = layer;
    }
}

void Game::addRule(const QString& rule, int line)
{
    static const QRegularExpression push(
        R"(^\[ > (?<who>\S+) \| (?:stationary )?(?<what>\S+) \]\[ > \k<who> \| > \k<what> \]$)");
    static const QRegularExpression moved(R"((?:[<>^]|\b(?:v|moving|randomdir))\s(\S+))");
    m_rules << rule;
    const QString before = plainSideOf(rule.section("->", 0, 0));
    const QString after = plainSideOf(rule.section("->", 1));
    if (const QRegularExpressionMatch match = push.match(before + after);
        match.hasMatch() && objectsOf({match.captured(u"who")}) == objectsOf({"player"})) {
        m_pushed += objectsOf({match.captured(u"what")});
    } else if (!after.isEmpty() && after != before) {
        m_otherRuleLines << line;
        const Names kept = objectsOf(after.split(u' '));
        const bool replaces = after.contains(u'[');
        m_changed += replaces ? objectsOf(before.split(u' ')) - kept : Names();
        for (const QRegularExpressionMatch& each : moved.globalMatch(after)) {
            m_changed += objectsOf({each.captured(1)});
        }
    }
}

/// Of `all Target on Crate`, in either order, the box is the one that blocks the player.
void Game::addWinCondition(const QStringList& words, int line)
{
    m_winLines << line;
    if (words.size() == 4 && words[0] == u"all" && words[2] == u"on") {
        const Names first = objectsOf({words[1]});
        const Names second = objectsOf({words[3]});
        const bool isBoxFirst = first.intersects(m_solid);
        const Names& boxes = isBoxFirst ? first : second;
        if (isBoxFirst != second.intersects(m_solid) && !objectsOf({"player"}).contains(boxes)) {
            m_boxes += boxes;
            m_targets += isBoxFirst ? second : first;
            m_fillsTargets = !isBoxFirst;
        }
    }
}

bool Game::isOurs() const
{
    const Names names(m_members.keyBegin(), m_members.keyEnd());
    const Rulebook book(names);
    return (!book.objects.isEmpty() || std::ranges::any_of(names, isMarker)) &&
           std::ranges::equal(book.rules.filter(u"->"), m_rules, {},
                              [](const QString& rule) { return rule.toLower(); });
}

QList<Error> Game::differences() const
{
    QList<Error> found;
    if (const auto count = static_cast<int>(m_otherRuleLines.size()); count > 0) {
        found << Error{.message =
                           tr("The game has %n rule(s) that Sokoban lacks. Play and the verdict here ignore that.",
                              nullptr, count),
                       .line = m_otherRuleLines.front()};
    } else if (m_pushed.isEmpty() || (!m_boxes.isEmpty() && m_pushed != m_boxes)) {
        found << Error{tr("The game's rules do not let the player push just its boxes. Here the player does.")};
    }
    if (m_boxes.isEmpty() || m_winLines.size() > 1) {
        found << Error{
            .message =
                tr("The game's rule for winning is not Sokoban's. Here a level is won with its boxes on its targets."),
            .line = m_winLines.isEmpty() ? 0 : m_winLines.last()};
    }
    return found;
}

Legend Game::legend() const
{
    const bool hasOurNames = isOurs();
    Legend legend;
    for (const auto [symbol, objects] : m_members.asKeyValueRange()) {
        if (symbol.size() == 1) {
            legend[symbol] = hasOurNames ? ourExtrasOf(objects) : namedExtrasOf(objects);
            legend[symbol].cell = cellOf(objects);
        }
    }
    return legend;
}

Game::Names Game::objectsOf(const QStringList& words) const
{
    constexpr qsizetype mostObjects = 256;
    Names objects;
    for (const QString& word : words) {
        objects += objects.size() < mostObjects ? m_members.value(word) : Names();
    }
    return objects;
}

bool Game::isBox(const QString& object) const
{
    return m_boxes.isEmpty() ? m_pushed.contains(object) || cellNamed(m_spellings[object]) == Cell::Box
                             : m_boxes.contains(object);
}

bool Game::isTarget(const QString& object) const
{
    return m_boxes.isEmpty() ? cellNamed(m_spellings[object]) == Cell::Target : m_targets.contains(object);
}

/// What blocks the player, unless a rule moves it or takes it away.
bool Game::isWall(const QString& object) const
{
    return m_solid.contains(object) && (cellNamed(m_spellings[object]) == Cell::Wall ||
                                        (!m_changed.contains(object) && !m_pushed.contains(object)));
}

Cell Game::cellOf(const Names& objects) const
{
    const auto has = [&](bool (Game::*test)(const QString&) const) {
        return std::ranges::any_of(objects, [&](const QString& object) { return (this->*test)(object); });
    };
    const Cell ground = has(&Game::isTarget) ? Cell::Target : Cell::Floor;
    if (objects.intersects(objectsOf({"player"}))) {
        return withStart(ground);
    }
    return has(&Game::isBox) ? withBox(ground) : has(&Game::isWall) ? Cell::Wall : ground;
}

CellLayers Game::namedExtrasOf(const Names& objects) const
{
    CellLayers layers;
    QStringList others = (objects - objectsOf({"player"})).values();
    others.sort();
    for (const QString& object : cellOf(objects) == Cell::Wall ? QStringList() : others) {
        const Meaning meaning = meaningNamed(m_spellings[object]).value_or(Meaning());
        if (isBox(object)) {
            layers.boxColour = meaning.boxColour;
        } else if (isTarget(object)) {
            layers.targetColour = meaning.targetColour;
        } else if (meaning.feature && !layers.feature) {
            layers.feature = meaning.feature;
        } else if (!m_ground.contains(object) && meaning.cell != Cell::Floor) {
            layers.markers.insert((isMarker(object) ? object.sliced(markerPrefix.size()) : object).toStdString());
        }
    }
    return layers;
}

} // namespace puzzlewright::puzzlescript
