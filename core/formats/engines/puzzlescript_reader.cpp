#include "core/base/limits.h"
#include "core/formats/common/source.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/engines/puzzlescript.h"
#include "core/formats/engines/puzzlescript_game.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/grids/grid_levels.h"
#include "core/formats/grids/named_mechanics.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlewright {
namespace {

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
        if (!m_isOurs) {
            warnOfOtherRules();
        }
        return m_outcome.and_then([this] { return m_collector.finish(); });
    }

private:
    void warnOfOtherRules()
    {
        for (const Error& difference : m_game.differences()) {
            m_collector.warn(difference.message, difference.line);
        }
        if (m_hasMechanics) {
            m_collector.warn(tr(
                "Some objects became mechanics by their names. Those follow our rules, which may not be the game's."));
        }
        QStringList names;
        std::ranges::transform(m_markers, std::back_inserter(names), QString::fromStdString);
        if (!names.isEmpty()) {
            m_collector.warn(grids::markerWarning(names));
        }
    }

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
            declare(line, number);
        }
    }

    void declare(const QString& line, int number)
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
            if (m_linesOfObject == 1) {
                m_game.addObject(line.simplified().split(u' '));
            }
        } else if (const qsizetype sign = lower.indexOf(u'=', 1); m_section == u"legend" && sign > 0) {
            m_game.addLegendLine(lower.first(sign).trimmed(), lower.sliced(sign + 1).split(u' '));
        } else if (m_section == u"collisionlayers") {
            m_game.addLayer(QString(lower).replace(u',', u' ').split(u' '));
        } else if (m_section == u"winconditions") {
            m_game.addWinCondition(words, number);
        } else if (m_section == u"rules" && lower.contains(u"->")) {
            m_game.addRule(lower, number);
        }
    }

    Result<Board> boardOf(const grids::FoundGrid& grid)
    {
        return m_decoder->boardOf(grid, {}).map([this](Board board) {
            if (!m_isOurs) {
                grids::settleNamedMechanics(board);
            }
            m_hasMechanics = m_hasMechanics || !board.isClassic();
            for (const auto& [point, names] : board.markers()) {
                m_markers.insert(names.begin(), names.end());
            }
            board.setSpareBoxes(board.boxCount() > board.targetCount() && !board.has(Feature::Kind::Hole) &&
                                (m_isOurs || m_game.allowsSpareBoxes()));
            return board;
        });
    }

    void endLevel()
    {
        constexpr qsizetype longestTitle = 60;
        if (m_level.rows.empty() || !m_outcome) {
            return;
        }
        if (!m_decoder) {
            m_decoder.emplace(m_game.legend(), m_alphabet);
            m_isOurs = m_game.isOurs();
        }
        const grids::FoundGrid grid = std::exchange(m_level, {});
        QStringList messages = std::exchange(m_messages, {});
        Result<Board> board = boardOf(grid);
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
    puzzlescript::Game m_game;
    bool m_isOurs = false;
    bool m_hasMechanics = false;
    Markers m_markers;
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
    return head.contains(heading) && head.contains(u"objects", Qt::CaseInsensitive) &&
           head.contains(u"legend", Qt::CaseInsensitive);
}

Result<OpenedPack> readPuzzleScript(const Source& source)
{
    return GameReader(source).read();
}

} // namespace puzzlewright
