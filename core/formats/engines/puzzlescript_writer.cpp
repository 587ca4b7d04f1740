#include "core/formats/engines/puzzlescript.h"
#include "core/formats/engines/puzzlescript_rules.h"
#include "core/render/skin.h"
#include "core/sokoban/mechanics.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QHash>
#include <QTextStream>

#include <algorithm>
#include <map>

namespace puzzlewright {
namespace {

using puzzlescript::Object;
using puzzlescript::Objects;

constexpr auto classicLegend = R"(LEGEND

. = Background
- = Floor
# = Wall
o = Floor and Target
$ = Floor and Crate
* = Floor and Target and Crate
@ = Floor and Player
+ = Floor and Target and Player
)";

constexpr auto gameSounds = R"(
SOUNDS

%1 move 41250907
endlevel 72803500
)";

/// The letters that a legend may take. Case does not count, V is a direction, and without S no row spells a keyword.
QString spareSymbols()
{
    QString symbols = "abcdefghijklmnpqrtuwxyz0123456789";
    for (const auto& [first, last] : {std::pair(0x3b1, 0x3c1), {0x430, 0x44f}, {0x4e00, 0x9fa5}}) {
        for (int code = first; code <= last; ++code) {
            symbols += QChar(code);
        }
    }
    return symbols;
}

/// Gives a symbol to each stack of objects that the levels have.
class GameLegend {
public:
    /// Nothing once the symbols have run out.
    std::optional<QChar> symbolFor(const CellLayers& layers)
    {
        constexpr std::string_view classicSymbols = ".#-o$*@+"; // Indexed by Cell.
        static const QString spare = spareSymbols();
        if (layers.isPlain()) {
            return QChar::fromLatin1(classicSymbols[static_cast<int>(layers.cell)]);
        }
        QStringList names = puzzlescript::namesIn(layers);
        for (const std::string& marker : layers.markers) {
            names << objectFor(marker);
        }
        const QString stack = names.join(" and ");
        if (!m_symbols.contains(stack)) {
            if (m_symbols.size() == spare.size()) {
                return std::nullopt;
            }
            m_symbols.insert(stack, spare[m_symbols.size()]);
            lines << m_symbols[stack] + (" = " + stack);
            for (const QString& name : std::as_const(names)) {
                used << name.toLower();
            }
            hasTargetOnFeature = hasTargetOnFeature || (layers.feature && names.contains("Target"));
        }
        return m_symbols[stack];
    }

    QStringList lines;
    QSet<QString> used; ///< In lower case.
    Objects markers;
    bool hasTargetOnFeature = false;

private:
    QString objectFor(const std::string& marker)
    {
        QString& name = m_markerNames[marker];
        if (name.isEmpty()) {
            Object object = puzzlescript::markerObject(marker);
            while (used.contains(object.name.toLower())) {
                object.name += u'_' + QString::number(markers.size() + 1);
            }
            name = object.name;
            used << name.toLower();
            markers << object;
        }
        return name;
    }

    QHash<QString, QChar> m_symbols;
    std::map<std::string, QString> m_markerNames;
};

/// Five pixels square, in the ten colours at most that an object may have.
QString pixelsOf(const Skin& skin, Sprite sprite)
{
    constexpr int side = 5;
    constexpr int mostColours = 10;
    const QImage image = skin.image(sprite, side).convertToFormat(QImage::Format_ARGB32);
    QStringList colours;
    QString pixels;
    for (int step = 1; pixels.isEmpty() || colours.size() > mostColours; step *= 2) {
        const auto rounded = [step](int channel) { return std::min(255, (channel + step / 2) / step * step); };
        colours.clear();
        pixels.clear();
        for (const Point point : Rect{0, 0, side, side}) {
            const QRgb pixel = image.pixel(point.x, point.y);
            const QString colour = QColor(rounded(qRed(pixel)), rounded(qGreen(pixel)), rounded(qBlue(pixel))).name();
            const bool isSeen = qAlpha(pixel) >= 128;
            if (isSeen && !colours.contains(colour)) {
                colours << colour;
            }
            pixels += (point.x == 0 ? "\n" : "") + (isSeen ? QString::number(colours.indexOf(colour)) : ".");
        }
    }
    return colours.isEmpty() ? "transparent" : colours.join(u' ') + pixels;
}

/// A parenthesis would open a comment.
QString gameText(const QString& text)
{
    return text.simplified().replace(u'(', u'[').replace(u')', u']');
}

Result<void> writeGameLevel(QTextStream& out, const Level& level, GameLegend& legend)
{
    for (const QString& message : {gameText(level.notes), gameText(level.title)}) {
        out << (message.isEmpty() ? QString() : "\nmessage " + message + u'\n');
    }
    // The game's edge blocks, but its background does not, and no rule can see the edge.
    const Board used = trimmed(level.sokoban()->board);
    const bool hasVoid = !used.cellsWhere([](Cell cell) { return cell == Cell::Void; }).empty();
    const Board board = hasVoid || !used.isClassic() ? walledIn(used) : used;
    for (const Point point : board.bounds()) {
        const std::optional<QChar> symbol = legend.symbolFor(board.layersAt(point));
        if (!symbol) {
            return failure(Error{QCoreApplication::translate(
                "PuzzleScript", "The levels have more different markers than a PuzzleScript game has symbols for.")});
        }
        out << (point.x == 0 ? "\n" : "") << *symbol;
    }
    out << '\n';
    return {};
}

QString linesOf(const QStringList& lines)
{
    return lines.isEmpty() ? QString() : lines.join(u'\n') + u'\n';
}

void writeDeclarations(QTextStream& out, const GameLegend& legend, const Skin& skin)
{
    const puzzlescript::Rulebook book(legend.used);
    out << linesOf(book.prelude) << "background_color #1e222b\n\nOBJECTS\n\nBackground\n#1e222b\n\n";
    for (const Object& object : puzzlescript::classicObjects() + book.objects + legend.markers) {
        // A tile set's target fills its square, and would hide the ice.
        const auto sprite =
            object.sprite == Sprite::Target && legend.hasTargetOnFeature ? Sprite::TargetMark : object.sprite;
        out << object.name << '\n' << (sprite && skin.hasOwn(*sprite) ? pixelsOf(skin, *sprite) : object.drawing);
        out << "\n\n";
    }
    out << classicLegend << linesOf(legend.lines + book.properties);
    out << QString(gameSounds).arg(book.objects.isEmpty() ? "Crate" : "Box");
    out << "\nCOLLISIONLAYERS\n\n" << linesOf(book.layers);
    for (const Object& marker : legend.markers) {
        out << marker.name << '\n';
    }
    out << "\nRULES\n\n" << linesOf(book.rules) << "\nWINCONDITIONS\n\n" << linesOf(book.winConditions);
}

} // namespace

bool puzzleScriptHolds(const Board& board)
{
    const auto isHeld = [&board](const FeatureType* type) {
        const auto standsForIt = [type](const Object& object) { return object.meaning.feature.kind == type->kind; };
        return !board.has(type->kind) || std::ranges::any_of(puzzlescript::mechanicObjects(), standsForIt);
    };
    return !(isComplete(board) && board.isSolved()) && std::ranges::all_of(featureTypes(), isHeld);
}

QStringList puzzleScriptLosses(const WriteJob& job)
{
    const auto hasOwnAuthor = [&job](const Level& level) {
        return !level.author.isEmpty() && level.author != job.pack.details.author;
    };
    QStringList sentences;
    if (std::ranges::any_of(job.pack.levels, hasOwnAuthor)) {
        sentences << QCoreApplication::translate("PuzzleScript", "The levels' own authors will be left out.");
    }
    if (!job.pack.details.notes.isEmpty()) {
        sentences << QCoreApplication::translate("PuzzleScript", "The pack's notes will be left out.");
    }
    return sentences;
}

Result<void> writePuzzleScript(const WriteJob& job, QIODevice& device)
{
    const QList<Level>& levels = job.pack.levels;
    const PackDetails& details = job.pack.details;
    const QString title = gameText(details.title);
    const QString author = gameText(details.author);
    GameLegend legend;
    QString maps;
    QTextStream mapsOut(&maps);
    for (int index = 0; index < levels.size(); ++index) {
        if (!job.monitor.proceed(index, static_cast<int>(levels.size()))) {
            return failure(cancelled());
        }
        if (Result<void> written = writeGameLevel(mapsOut, levels.at(index), legend); !written) {
            written.error().level = index + 1;
            return written;
        }
    }
    QTextStream out(&device);
    out << "title " << (title.isEmpty() ? gameText(QFileInfo(job.path).completeBaseName()) : title) << '\n';
    out << (author.isEmpty() ? QString() : "author " + author + u'\n');
    writeDeclarations(out, legend, Skin(details.tiles));
    out << "\nLEVELS\n" << maps;
    return {};
}

} // namespace puzzlewright
