#include "core/formats/maps/map_set.h"

#include "core/base/limits.h"
#include "core/formats/common/fit.h"
#include "core/formats/common/text_board.h"
#include "core/formats/grids/grid_levels.h"
#include "core/formats/grids/interpretation.h"
#include "core/formats/grids/symbol_names.h"
#include "core/sokoban/reshape.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace puzzlewright::maps {
namespace {

Meaning posed(Meaning meaning, Pose pose)
{
    if (meaning.feature.kind != Feature::Kind::OneWay) {
        return meaning;
    }
    Direction& towards = meaning.feature.towards;
    if (pose.isTransposed) {
        towards = turnedDirection(turnedDirection(towards, Turn::Clockwise), Turn::FlipLeftRight);
    }
    towards = pose.isFlippedLeftRight ? turnedDirection(towards, Turn::FlipLeftRight) : towards;
    towards = pose.isFlippedTopBottom ? turnedDirection(towards, Turn::FlipTopBottom) : towards;
    const long quarters = std::isfinite(pose.degrees) ? std::lround(std::fmod(pose.degrees, 360) / 90) + 4 : 0;
    for (long turn = 0; turn < quarters; ++turn) {
        towards = turnedDirection(towards, Turn::Clockwise);
    }
    return meaning;
}

/// So that a legend can spell it.
QString asSymbol(const QString& name)
{
    static const QRegularExpression separators(R"([,=+\s]+)");
    return name.trimmed().replace(separators, "_");
}

bool saysOn(const QString& name)
{
    static const QRegularExpression word(R"((?<![A-Za-z])(?i:on|in|at)(?![a-z])|(On|In|At)(?![a-z]))");
    return name.contains(word);
}

int closedLevelsIn(const std::vector<Result<OpenedPack>>& packs)
{
    int count = 0;
    for (const Result<OpenedPack>& opened : packs) {
        for (const Level& level : opened ? opened->pack.levels : QList<Level>()) {
            count += isClosedLevel(level.sokoban()->board) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

void Description::addProperty(const QString& key, const QString& value)
{
    static const QRegularExpression solid("solid|colli[ds]|block(s|ed|ing)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pushed("pushable|move?able", QRegularExpression::CaseInsensitiveOption);
    static const QStringList naming{"class", "entity", "kind", "name", "object", "prefab", "role", "type"};
    static const QStringList qualifying{"color", "colour", "dir", "direction", "facing", "towards"};
    if (value == u"true" || value == u"1") {
        isSolid = isSolid || key.contains(solid);
        hints << (key.contains(solid) ? QString() : key.contains(pushed) ? "box" : key);
    } else if (qualifying.contains(key, Qt::CaseInsensitive)) {
        qualities += u' ' + value;
    } else {
        (naming.contains(key, Qt::CaseInsensitive) ? names : hints) << value;
    }
}

QString Description::tellingName() const
{
    for (const QString& name : names + hints) {
        if (meaningNamed(name)) {
            return name + qualities;
        }
    }
    // An arrow is nothing of ours until it has a direction.
    const auto isTelling = [this](const QString& name) { return meaningNamed(name + qualities).has_value(); };
    const auto qualified = qualities.isEmpty() ? names.end() : std::ranges::find_if(names, isTelling);
    return qualified == names.end() ? QString() : *qualified + qualities;
}

MapSet::MapSet(std::span<const Source> sources, const std::function<Result<void>(const Source&, MapSet&)>& find)
    : m_sources(sources)
    , m_budget(sources.front())
{
    for (const Source& source : sources) {
        const auto before = std::ssize(m_maps);
        m_files.emplace_back();
        m_files.back().outcome = reserve(0).and_then([&] { return find(source, *this); });
        if (!m_files.back().outcome) {
            m_maps.erase(m_maps.begin() + before, m_maps.end());
        }
    }
    settleNames();
}

QString MapSet::numberFor(const QString& identity, const QString& preferred)
{
    QString& number = m_numbers[identity];
    if (number.isEmpty()) {
        number = m_takenNumbers.contains(preferred) ? preferred + u'/' + QString::number(m_numbers.size()) : preferred;
        m_takenNumbers << number;
    }
    return number;
}

grids::Symbol MapSet::symbolFor(const Description& description, Pose pose)
{
    if (m_sources.front().options.arrays.legend.contains(description.number)) {
        return m_findings.alphabet.symbolFor(description.number);
    }
    const QString name = description.stated ? QString() : description.tellingName();
    if (const std::optional<Meaning> meaning = description.stated ? description.stated : meaningNamed(name)) {
        const Meaning turned = posed(*meaning, pose);
        const bool isByName = !description.stated && turned == *meaning;
        const QString spelling = isByName ? asSymbol(name) : meaningText(turned);
        (description.stated ? m_findings.known : m_findings.named)[spelling] = turned;
        if (isByName && meaning->cell == withTarget(Cell::Box) && !saysOn(name)) {
            m_boxesTargets << spelling;
        }
        return m_findings.alphabet.symbolFor(spelling);
    }
    const auto named = std::ranges::find_if(description.names, [](const QString& n) { return !n.trimmed().isEmpty(); });
    const QString spelling = asSymbol(named == description.names.end() ? description.number : *named);
    const grids::Symbol symbol = m_findings.alphabet.symbolFor(spelling);
    if (description.isSolid) {
        m_solid << spelling;
    } else if (named != description.names.end()) {
        m_strangers << spelling;
    } else {
        m_unnamed << symbol;
    }
    if (const QString family = description.isSolid ? "solid" : description.family; !family.isEmpty()) {
        if (const grids::Symbol first = m_firstOfFamily.value(family, symbol); first == symbol) {
            m_firstOfFamily.insert(family, symbol);
        } else {
            m_kin.insert(symbol, first);
        }
    }
    return symbol;
}

Result<void> MapSet::reserve(qint64 things)
{
    constexpr qint64 weightOfThing = 50; // Unlike a board's cells, they take more than a byte each.
    if (m_sources.front().options.monitor.stop.stop_requested()) {
        return failure(cancelled());
    }
    return m_budget.reserve(weightOfThing * things);
}

Result<void> MapSet::place(grids::Layer& layer, const Description& object, Pose pose, const QPolygonF& outline)
{
    const QRectF bounds = outline.boundingRect();
    const grids::Symbol symbol = symbolFor(object, pose);
    const auto isSpread = [&] {
        const QString name = object.tellingName();
        const auto meaning = object.stated ? object.stated : meaningNamed(name.isEmpty() ? layer.name : name);
        return meaning ? !hasBox(meaning->cell) && !hasStart(meaning->cell) && meaning->markers.empty()
                       : object.isSolid;
    };
    if (!(std::max(bounds.width(), bounds.height()) >= 1.5) || !isSpread()) {
        layer.things.push_back({cellAt(bounds.center()), symbol});
        return reserve(1);
    }
    const Rect cells = Rect::spanning(cellAt(bounds.topLeft()), cellAt(bounds.bottomRight()));
    if (std::max(cells.width, cells.height) > limits::boardSide + 1) {
        return failure(boardTooLarge());
    }
    return reserve(qint64{cells.width} * cells.height * (1 + outline.size() / 8)).map([&] {
        for (const Point cell : cells) {
            if (outline.containsPoint({cell.x + 0.5, cell.y + 0.5}, Qt::OddEvenFill)) {
                layer.things.push_back({cell, symbol});
            }
        }
    });
}

void MapSet::add(grids::Candidate map)
{
    const auto isOutside = [&map](const grids::Thing& thing) { return !map.area.contains(thing.cell); };
    for (const grids::Layer& layer : map.layers) {
        if (!map.area.isEmpty() && std::ranges::any_of(layer.things, isOutside)) {
            warn(tr("What the layer “%1” has outside the map was left out.").arg(layer.name), map.line);
        }
    }
    map.file = static_cast<int>(m_files.size()) - 1;
    m_files.back().hasMap = true;
    m_files.back().hasSureMap = m_files.back().hasSureMap || map.isSure;
    m_maps.push_back(std::move(map));
}

void MapSet::warn(const QString& message, int line)
{
    constexpr qsizetype mostListed = 100;
    QList<Error>& warnings = m_files.back().warnings;
    if (warnings.size() < mostListed && std::ranges::find(warnings, message, &Error::message) == warnings.end()) {
        warnings << Error{.message = message, .line = line};
    }
}

void MapSet::warnOfHiddenLayer(const QString& name, int line)
{
    warn(tr("The hidden layer “%1” was left out.").arg(name), line);
}

void MapSet::miss(const Error& error)
{
    m_files.back().missing = m_files.back().missing.value_or(error);
    warn(error.message);
}

int MapSet::countOf(bool (*test)(Cell)) const
{
    int count = 0;
    for (const auto [symbol, things] : m_counts.asKeyValueRange()) {
        const Meaning* meaning = m_findings.certainMeaningOf(symbol);
        count += meaning && test(meaning->cell) ? things : 0;
    }
    return count;
}

void MapSet::settleNames()
{
    for (const grids::Candidate& map : m_maps) {
        for (const grids::Layer& layer : map.layers) {
            for (const grids::Thing& thing : layer.things) {
                ++m_counts[thing.symbol];
            }
            const std::optional<Meaning> ofLayer = meaningNamed(layer.name);
            const bool isTelling = ofLayer && *ofLayer != Meaning(Cell::Floor);
            for (const grids::Thing& thing : isTelling ? layer.things : std::vector<grids::Thing>()) {
                m_unnamed.remove(thing.symbol);
            }
        }
    }
    for (const QString& spelling : countOf(hasBox) > countOf(hasTarget) ? m_boxesTargets : QSet<QString>()) {
        m_findings.named[spelling].boxColour = Colour::None;
        m_findings.named[spelling].cell = Cell::Target;
    }
    settleSolids();
    const auto isWall = [](Cell cell) { return cell == Cell::Wall; };
    if (countOf(hasBox) > 0 && countOf(hasTarget) > 0 && countOf(hasStart) > 0 && countOf(isWall) > 0) {
        for (const QString& spelling : std::as_const(m_strangers)) {
            m_findings.named.emplace(spelling, Meaning::marker(spelling));
        }
    }
    m_kin.removeIf([this](const auto& kin) { return m_findings.certainMeaningOf(kin.key()) != nullptr; });
}

/// Once the pieces are known, a tile is a wall if it blocks and floor if it does not. Until then, either may be a
/// piece.
void MapSet::settleSolids()
{
    constexpr int leastWalls = 8;
    const int boxes = countOf(hasBox);
    int walls = 0;
    for (const QString& spelling : std::as_const(m_solid)) {
        m_findings.suggested[spelling] = Cell::Wall;
        walls += m_counts.value(m_findings.alphabet.symbolFor(spelling));
    }
    if (boxes == 0 || walls == 0 || countOf(hasStart) == 0) {
        return;
    }
    if (countOf(hasTarget) == 0) {
        QList<grids::Symbol> asMany = m_counts.keys(boxes);
        asMany.removeIf([this](grids::Symbol symbol) {
            return m_findings.certainMeaningOf(symbol) || m_solid.contains(m_findings.alphabet.spellingOf(symbol));
        });
        if (asMany.size() != 1) {
            return;
        }
        m_findings.named[m_findings.alphabet.spellingOf(asMany.front())] = Cell::Target;
        m_unnamed.remove(asMany.front());
        m_remarks << Error{tr("“%1” was taken for the target, since there is one for each box.")
                               .arg(m_findings.alphabet.spellingOf(asMany.front()))};
    }
    for (const QString& spelling : std::as_const(m_solid)) {
        m_findings.named[spelling] = Cell::Wall;
    }
    QStringList floors;
    for (const grids::Symbol symbol : walls >= leastWalls ? m_unnamed : QSet<grids::Symbol>()) {
        floors << m_findings.alphabet.spellingOf(symbol);
        m_findings.named[floors.last()] = Cell::Void; // What is bare is floor within the walls.
    }
    if (!floors.isEmpty()) {
        std::ranges::sort(floors, SymbolOrder());
        m_remarks << Error{tr("These tiles do not block, and were taken for floor: %1.").arg(floors.join(", "))};
    }
}

grids::Findings MapSet::findings(const Kin& kin) const
{
    grids::Findings findings = m_findings;
    for (grids::Candidate map : m_maps) {
        for (grids::Layer& layer : map.layers) {
            for (grids::Thing& thing : layer.things) {
                thing.symbol = kin.value(thing.symbol, thing.symbol);
            }
        }
        grids::addCandidate(findings, map);
    }
    return findings;
}

MapSet::Kin MapSet::kinOfWalls(const Legend& legend) const
{
    const auto meaningOf = [&](grids::Symbol symbol) {
        const auto found = legend.find(m_findings.alphabet.spellingOf(symbol));
        return found == legend.end() ? Meaning() : found->second;
    };
    Kin kin;
    for (const grids::Symbol first : m_firstOfFamily) {
        QList<grids::Symbol> family = m_kin.keys(first) << first;
        std::ranges::sort(family);
        const auto wall = std::ranges::find(family, Meaning(Cell::Wall), meaningOf);
        for (const grids::Symbol symbol : wall == family.end() ? QList<grids::Symbol>() : family) {
            if (const Meaning meaning = meaningOf(symbol);
                !meaning.isPlain() || meaning.cell == withTarget(Cell::Box)) {
                kin.insert(symbol, *wall);
            }
        }
    }
    return kin;
}

int MapSet::fit() const
{
    const auto levelsWith = [this](const Kin& kin) {
        grids::Findings found = findings(kin);
        return grids::interpret(found, m_sources.front().options, grids::Effort::Quick).levels;
    };
    return std::max(levelsWith(m_kin), m_kin.isEmpty() ? 0 : levelsWith({}));
}

std::vector<Result<OpenedPack>> MapSet::levels() const
{
    std::vector<Result<OpenedPack>> packs = grids::levelsOfEach(findings(m_kin), m_sources);
    if (const int closed = closedLevelsIn(packs); !m_kin.isEmpty() && closed < std::ssize(m_maps)) {
        if (auto apart = grids::levelsOfEach(findings({}), m_sources); closedLevelsIn(apart) > closed) {
            const auto read = std::ranges::find_if(apart, [](const auto& opened) { return opened && opened->symbols; });
            const Kin kin = read == apart.end() ? Kin() : kinOfWalls((*read)->symbols->legends.front());
            packs = kin.isEmpty() ? std::move(apart) : grids::levelsOfEach(findings(kin), m_sources);
        }
    }
    if (const auto first = std::ranges::find_if(packs, [](const auto& opened) { return opened.has_value(); });
        first != packs.end()) {
        (*first)->warnings += m_remarks;
    }
    for (std::size_t index = 0; index < packs.size(); ++index) {
        packs[index] = reported(m_files[index], std::move(packs[index]));
    }
    return packs;
}

Result<OpenedPack> MapSet::reported(const File& file, Result<OpenedPack> opened) const
{
    if (!file.outcome) {
        return failure(file.outcome.error());
    }
    if (opened) {
        opened->warnings += file.warnings;
        return opened;
    }
    if (!file.hasMap || (!file.hasSureMap && opened.error().line == 0)) {
        if (hasSeveralFiles()) {
            return OpenedPack();
        }
        opened = failure(Error{tr("No level was found: it has no map with walls, boxes, targets and a start.")});
    }
    if (file.missing) {
        opened.error().message = file.missing->message + u' ' + opened.error().message;
    }
    return opened;
}

Point cellAt(QPointF point)
{
    const auto whole = [](double cells) {
        constexpr double farthest = 1 << 24;
        constexpr double slack = 0.01; // A corner belongs to its cell, however it was rounded.
        return static_cast<int>(std::isnan(cells) ? 0 : std::floor(std::clamp(cells + slack, -farthest, farthest)));
    };
    return {whole(point.x()), whole(point.y())};
}

QString baseNameOf(const QString& path)
{
    return QString(path).replace(u'\\', u'/').section(u'/', -1).section(u'.', 0, 0);
}

QString withoutCount(QString name)
{
    while (!name.isEmpty() && (name.back().isDigit() || QStringView(u" _-#()").contains(name.back()))) {
        name.chop(1);
    }
    return name;
}

void describe(grids::Candidate& map, const QString& key, const QString& value)
{
    const QString name = key.toLower();
    if (name == u"title" || (name == u"name" && map.title.isEmpty())) {
        map.title = value;
    } else if (name == u"author") {
        map.author = value;
    } else if (name == u"notes") {
        map.notes = value;
    } else if (name == u"spareboxes") {
        map.hasSpareBoxes = value == u"true";
    }
}

} // namespace puzzlewright::maps
