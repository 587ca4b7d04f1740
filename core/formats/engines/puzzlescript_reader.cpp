#include "core/base/limits.h"
#include "core/formats/common/source.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/engines/puzzlescript.h"
#include "core/formats/engines/puzzlescript_rules.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/grids/symbol_names.h"
#include "core/sokoban/reshape.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlewright {
namespace {

/// In lower case, as PuzzleScript takes them.
using Names = QSet<QString>;

bool isMarker(const QString& object)
{
    return object.startsWith(puzzlescript::markerPrefix, Qt::CaseInsensitive) &&
           object.size() > puzzlescript::markerPrefix.size();
}

/// What a game's declarations say about its objects.
class GameObjects {
public:
    void addObjectLine(const QStringList& words, bool startsObject)
    {
        for (const QString& alias : startsObject ? words.sliced(1) : QStringList()) {
            m_members[alias] = {words.front()};
        }
        if (startsObject) {
            m_members[words.front()] = {words.front()};
        }
    }

    void addLegendLine(const QString& name, const QStringList& words) { m_members[name] = objectsOf(words); }
    void addLayer(const QStringList& words)
    {
        if (const Names layer = objectsOf(words); layer.intersects(objectsOf({"player"}))) {
            m_solid = layer;
        }
    }

    /// Of `all Target on Crate`, in either order, the box is the one that blocks the player.
    void addWinCondition(const QStringList& words)
    {
        if (words.size() == 4 && words[0] == u"all" && words[2] == u"on") {
            Names first = objectsOf({words[1]});
            Names second = objectsOf({words[3]});
            if (first.intersects(m_solid) != second.intersects(m_solid)) {
                m_boxes += first.intersects(m_solid) ? first : second;
                m_targets += first.intersects(m_solid) ? second : first;
            }
        }
    }

    [[nodiscard]] Legend legend() const
    {
        Legend legend;
        for (const auto [name, objects] : m_members.asKeyValueRange()) {
            if (name.size() == 1) {
                legend[name] = cellOf(objects);
            }
        }
        return legend;
    }

    /// Whether it has objects of our mechanics, and just the rules that we write for them. Only then do their names
    /// say what they do.
    [[nodiscard]] bool hasOurMechanics(const QStringList& rules) const
    {
        const Names names(m_members.keyBegin(), m_members.keyEnd());
        const puzzlescript::Rulebook book(names);
        return (!book.objects.isEmpty() || std::ranges::any_of(names, isMarker)) &&
               std::ranges::equal(book.rules.filter(u"->"), rules, {},
                                  [](const QString& rule) { return rule.toLower(); });
    }

    /// The feature, colours and markers that our own export would mean by the symbol.
    [[nodiscard]] CellLayers mechanicsOf(char32_t symbol) const
    {
        CellLayers layers;
        const Names names = m_members.value(QString::fromUcs4(&symbol, 1));
        for (const puzzlescript::Object& object : puzzlescript::mechanicObjects()) {
            if (names.contains(object.name.toLower())) {
                layers.feature = layers.feature ? layers.feature : object.meaning.feature;
                layers.boxColour = std::max(layers.boxColour, object.meaning.boxColour);
                layers.targetColour = std::max(layers.targetColour, object.meaning.targetColour);
            }
        }
        for (const QString& name : names) {
            if (isMarker(name)) {
                layers.markers.insert(name.sliced(puzzlescript::markerPrefix.size()).toStdString());
            }
        }
        return layers;
    }

private:
    [[nodiscard]] Names objectsOf(const QStringList& words) const
    {
        constexpr qsizetype mostObjects = 256;
        Names objects;
        for (const QString& word : words) {
            objects += objects.size() < mostObjects ? m_members.value(word) : Names();
        }
        return objects;
    }

    [[nodiscard]] Cell cellOf(const Names& objects) const
    {
        const auto has = [&](const Names& stated, Cell cell) {
            const auto isNamedSo = [cell](const QString& name) { return cellNamed(name) == cell; };
            return m_boxes.isEmpty() ? std::ranges::any_of(objects, isNamedSo) : objects.intersects(stated);
        };
        const Cell ground = has(m_targets, Cell::Target) ? Cell::Target : Cell::Floor;
        if (objects.intersects(objectsOf({"player"}))) {
            return withStart(ground);
        }
        if (has(m_boxes, Cell::Box)) {
            return withBox(ground);
        }
        return objects.intersects(m_solid) ? Cell::Wall : ground;
    }

    QHash<QString, Names> m_members;
    Names m_solid;
    Names m_boxes;
    Names m_targets;
};

class GameReader {
    Q_DECLARE_TR_FUNCTIONS(GameReader)

public:
    explicit GameReader(const Source& source)
        : m_source(source)
        , m_collector(source)
    {
    }

    Result<OpenedPack> read()
    {
        int number = 0;
        forEachLine(m_source.text, [&](QStringView line) {
            take(line.trimmed(), ++number);
            return m_outcome.has_value();
        });
        endLevel();
        if (const auto count = static_cast<int>(m_rules.size()); count > 1 && !m_hasOurMechanics) {
            m_collector.warn(tr("The game has %n rule(s). Its levels were read as plain Sokoban.", nullptr, count));
        }
        return m_outcome.and_then([this] { return m_collector.finish(); });
    }

private:
    QString withoutComments(QStringView line)
    {
        if (m_commentDepth == 0 && !line.contains(u'(')) {
            return line.toString();
        }
        QString kept;
        for (const QChar character : line) {
            if (character == u'(' || (character == u')' && m_commentDepth > 0)) {
                m_commentDepth += character == u'(' ? 1 : -1;
            } else if (m_commentDepth == 0) {
                kept += character;
            }
        }
        return kept.trimmed();
    }

    void take(QStringView whole, int number)
    {
        static const QStringList sections{"objects", "legend",        "sounds", "collisionlayers",
                                          "rules",   "winconditions", "levels"};
        if (m_commentDepth == 0 && m_section == u"levels" && whole.startsWith(u"message", Qt::CaseInsensitive)) {
            endLevel();
            m_messages << whole.sliced(QStringView(u"message").size()).trimmed().toString();
            return;
        }
        const QString line = withoutComments(whole);
        const QString lower = line.toLower();
        if (whole.isEmpty()) {
            endLevel();
            m_linesOfObject = 0;
        } else if (sections.contains(lower)) {
            m_section = lower;
        } else if (line.count(u'=') == line.size()) {
            return;
        } else if (m_section == u"levels") {
            m_level.line = m_level.rows.empty() ? number : m_level.line;
            if (m_level.rows.size() <= limits::boardSide) {
                m_level.rows.push_back(lower.left(limits::boardSide + 1).toStdU32String());
            }
        } else {
            declare(line);
        }
    }

    void declare(const QString& line)
    {
        const QString lower = line.toLower().simplified();
        const QStringList words = lower.split(u' ');
        if (m_section.isEmpty()) {
            PackDetails& details = m_collector.details();
            if (QString* field = words[0] == u"title"    ? &details.title
                                 : words[0] == u"author" ? &details.author
                                                         : nullptr) {
                *field = line.sliced(words[0].size()).trimmed();
            }
        } else if (m_section == u"objects") {
            // A name, its colours, and perhaps five rows of pixels. The next name need not wait for an empty line.
            const bool isPixels = m_linesOfObject >= 2 && (lower.front().isDigit() || lower.front() == u'.');
            m_linesOfObject = m_linesOfObject >= 2 && !isPixels ? 1 : m_linesOfObject + 1;
            m_objects.addObjectLine(words, m_linesOfObject == 1);
        } else if (const qsizetype sign = lower.indexOf(u'=', 1); m_section == u"legend" && sign > 0) {
            m_objects.addLegendLine(lower.first(sign).trimmed(), lower.sliced(sign + 1).split(u' '));
        } else if (m_section == u"collisionlayers") {
            m_objects.addLayer(QString(lower).replace(u',', u' ').split(u' '));
        } else if (m_section == u"winconditions") {
            m_objects.addWinCondition(words);
        } else if (m_section == u"rules" && lower.contains(u"->")) {
            m_rules << lower;
        }
    }

    Result<Board> boardWithMechanics(grids::FoundGrid grid)
    {
        grid.form = grids::FoundGrid::Form::Cells; // Not trimmed, so that each cell stays where its symbol is.
        return m_decoder->boardOf(grid, {}).map([&](Board board) {
            addMechanics(board, grid);
            return trimmed(board);
        });
    }

    void addMechanics(Board& board, const grids::FoundGrid& grid)
    {
        for (const Point point : board.bounds()) {
            const grids::Row& row = grid.rows[point.y];
            const char32_t symbol = point.x < std::ssize(row) ? row[point.x] : U'.';
            if (!m_mechanics.contains(symbol)) {
                m_mechanics.insert(symbol, m_objects.mechanicsOf(symbol));
            }
            if (CellLayers layers = m_mechanics[symbol]; !layers.isPlain()) {
                layers.cell = board.at(point);
                board.setLayers(point, layers);
            }
        }
        board.setSpareBoxes(board.boxCount() > board.targetCount() && !board.has(Feature::Kind::Hole));
    }

    void endLevel()
    {
        constexpr qsizetype longestTitle = 60;
        if (m_level.rows.empty() || !m_outcome) {
            return;
        }
        if (!m_decoder) {
            m_decoder.emplace(m_objects.legend(), m_alphabet);
            m_hasOurMechanics = m_objects.hasOurMechanics(m_rules);
        }
        const grids::FoundGrid grid = std::exchange(m_level, {});
        QStringList messages = std::exchange(m_messages, {});
        Result<Board> board = m_hasOurMechanics ? boardWithMechanics(grid) : m_decoder->boardOf(grid, {});
        if (!board) {
            m_collector.skip(board.error().message, grid.line);
            return;
        }
        const int cells = board->width() * board->height();
        Level level = importedLevel(std::move(*board));
        level.title = !messages.isEmpty() && messages.last().size() <= longestTitle ? messages.takeLast() : QString();
        level.notes = messages.join(u'\n');
        m_outcome = m_collector.reserve(cells).and_then([&] { return m_collector.add(std::move(level)); });
    }

    const Source& m_source;
    PackCollector m_collector;
    Result<void> m_outcome;
    QString m_section;
    int m_commentDepth = 0;
    int m_linesOfObject = 0;
    QStringList m_rules;
    bool m_hasOurMechanics = false;
    QHash<char32_t, CellLayers> m_mechanics; ///< By symbol.
    GameObjects m_objects;
    grids::Alphabet m_alphabet;
    std::optional<grids::Decoder> m_decoder;
    grids::FoundGrid m_level;
    QStringList m_messages;
};

} // namespace

bool isPuzzleScript(const Source& source)
{
    constexpr qsizetype declarationsEnd = 1 << 18;
    static const QRegularExpression heading(R"((*ANYCRLF)^[ \t]*collisionlayers[ \t]*$)",
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::MultilineOption);
    const QString head = source.text.left(declarationsEnd);
    return head.contains(heading) && head.contains(u"objects", Qt::CaseInsensitive) && head.contains(u"->");
}

Result<OpenedPack> readPuzzleScript(const Source& source)
{
    return GameReader(source).read();
}

} // namespace puzzlewright
