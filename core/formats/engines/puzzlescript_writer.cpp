#include "core/formats/engines/puzzlescript.h"
#include "core/render/skin.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTextStream>

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

struct GameObject {
    const char* name;
    Sprite sprite;
    const char* drawing; ///< Our own tiles would be a blur at five pixels.
};

constexpr auto gameObjects = std::to_array<GameObject>({
    {"Floor", Sprite::Floor, "#ece4d4 #e2d8c4\n00001\n00001\n00001\n00001\n11111"},
    {"Target", Sprite::Target, "#2a9d6f\n.....\n.000.\n.0.0.\n.000.\n....."},
    {"Wall", Sprite::WallFront, "#5f6f8c #46536b\n00100\n11111\n00001\n11111\n00100"},
    {"Crate", Sprite::Box, "#9a6224 #e0a050\n00000\n01110\n01.10\n01110\n00000"},
    {"Player", Sprite::Player, "#f2b632 #f3c9a0 #2f6fde #2a3140\n.000.\n.111.\n22222\n.222.\n.3.3."},
});

constexpr auto gameRules = R"(LEGEND

. = Background
- = Floor
# = Wall
o = Floor and Target
$ = Floor and Crate
* = Floor and Target and Crate
@ = Floor and Player
+ = Floor and Target and Player

SOUNDS

Crate move 41250907
endlevel 72803500

COLLISIONLAYERS

Background
Floor
Target
Player, Wall, Crate

RULES

[ > Player | Crate ] -> [ > Player | > Crate ]

WINCONDITIONS

all Target on Crate

LEVELS
)";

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

void writeGameLevel(QTextStream& out, const Level& level)
{
    constexpr std::string_view symbols = ".#-o$*@+"; // Indexed by Cell.
    for (const QString& message : {gameText(level.notes), gameText(level.title)}) {
        out << (message.isEmpty() ? QString() : "\nmessage " + message + u'\n');
    }
    // The game's edge blocks, but its background does not.
    const Board used = trimmed(level.sokoban()->board);
    const bool hasVoid = !used.cellsWhere([](Cell cell) { return cell == Cell::Void; }).empty();
    const Board board = hasVoid ? walledIn(used) : used;
    for (const Point point : board.bounds()) {
        out << (point.x == 0 ? "\n" : "") << symbols[static_cast<int>(board.at(point))];
    }
    out << '\n';
}

} // namespace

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
    QTextStream out(&device);
    out << "title " << (title.isEmpty() ? gameText(QFileInfo(job.path).completeBaseName()) : title) << '\n';
    out << (author.isEmpty() ? QString() : "author " + author + u'\n');
    out << "background_color #1e222b\n\nOBJECTS\n\nBackground\n#1e222b\n\n";
    const Skin skin(details.tiles);
    for (const GameObject& object : gameObjects) {
        out << object.name << '\n' << (skin.isOwn() ? pixelsOf(skin, object.sprite) : object.drawing) << "\n\n";
    }
    out << gameRules;
    for (int index = 0; index < levels.size(); ++index) {
        if (!job.monitor.proceed(index, static_cast<int>(levels.size()))) {
            return failure(cancelled());
        }
        writeGameLevel(out, levels.at(index));
    }
    return {};
}

} // namespace puzzlewright
