#pragma once

#include "core/base/error.h"
#include "core/base/monitor.h"
#include "core/formats/grids/array_layout.h"
#include "core/formats/options.h"

#include <QStringList>

#include <span>

class QDir;
class QImage;
class QIODevice;

namespace puzzlewright {

struct Format;
struct Source;

struct ReadOptions {
    QString encoding; ///< Empty: by the byte order mark, else UTF-8.
    ArrayLayout arrays;
    Monitor monitor;
    bool mayGuess = false; ///< If no legend makes levels of a file's grids, take some legend: the user will correct it.
};

/// How the symbols of a file were taken, where that was open.
struct SymbolReading {
    QList<Legend> legends; ///< The one taken, then those that fit as well.
    QStringList symbols;   ///< All that the boards use.
    bool hasFlatMaps = false;
    bool isInDoubt = false;
    bool hasCoordinates = false;
};

struct OpenedPack {
    Pack pack;
    QList<Error> warnings;
    const Format* format = nullptr;
    bool hasUndecodedText = false; ///< Saving over the source would lose that text: ask first.
    int skippedLevels = 0;         ///< Each has a warning. Saving over the source would lose them too.
    std::optional<SymbolReading> symbols;
};

struct WriteOptions {
    OptionValues options; ///< Those that the format does not declare are passed over.
    Monitor monitor;
    bool keepsDrafts = false; ///< For a collection that is saved, and not published.
};

/// What a writer is given, by `jobFor`. Unless the format is the designer's own, the pack has at least one level, and
/// only what may be published. A writer stops with `cancelled()` once the monitor says so.
struct WriteJob : WriteOptions {
    Pack pack;
    QString path; ///< Where the result will end up, for a format with a file beside its main one.
    /// The solution whose length is a Sokoban level's par, or no moves. It may take a search.
    std::function<Moves(const Level&)> parOf;
    bool showsSolutions = true; ///< Otherwise the pack has none, and of a par only the length may be written.
};

/// What something is published for.
enum class Purpose { Play, Engine, OtherPrograms, Paper, Laser };

struct Format {
    enum Content {
        ManyLevels = 1 << 0, ///< Without it, the first level of a kind that it holds is written.
        Titles = 1 << 1,
        Authors = 1 << 2,
        Notes = 1 << 3,
        Solutions = 1 << 4,
        DesignWork = 1 << 5, ///< Anything at all comes back exactly. It is the working file, and never published.
        Everyday =
            1 << 6, ///< People keep their levels in it, so Save may write it. A game's source is not ours to replace.
        Tiles = 1 << 7,
        Text = 1 << 8, ///< It is read whole, within the limit for a text file.
        Tags = 1 << 9,
        Look = 1 << 10,      ///< And what help players get.
        Mechanics = 1 << 11, ///< And markers. Without it, a level that is not classic is left out by name.
    };

    struct Use {
        Purpose purpose;
        const char* suits;     ///< Whom, in a line. For `QT_TRANSLATE_NOOP("Formats", ...)`.
        Trait needs = nullptr; ///< If it serves this purpose for only some of its kinds.
        bool isUsual = false;  ///< It is offered first.
    };

    QString name;           ///< As the command line spells it.
    const char* label = ""; ///< For `QT_TRANSLATE_NOOP("Formats", ...)`.
    QStringList extensions; ///< Without the dot, the usual one first. None for a folder.
    QStringList kinds;      ///< Of puzzle, that it can be written with.
    int holds = 0;          ///< `Content` flags.
    Options options;
    QList<Use> uses;

    bool (*recognises)(const Source&) = nullptr;
    Result<OpenedPack> (*read)(const Source&) = nullptr;
    /// If the files of a folder or a zip share one legend. A result for each.
    std::vector<Result<OpenedPack>> (*readTogether)(std::span<const Source>) = nullptr;

    /// A format has one of these two. What they write replaces the old file only once it is whole.
    Result<void> (*writeFile)(const WriteJob&, QIODevice&) = nullptr;
    Result<void> (*writeFolder)(const WriteJob&, const QDir&) = nullptr;
    QString folderIndex; ///< The JSON file that names the folder's other files.

    /// If it holds `Mechanics`, but not those of every board.
    bool (*holdsRulesOf)(const Board&) = nullptr;
    /// What only this format would change or leave out.
    QStringList (*ownLosses)(const WriteJob&) = nullptr;
    /// Its first screen, page or sheets, within `bounds`. Without this, text shows itself and all else its level.
    Result<QImage> (*preview)(const WriteJob&, QSize bounds) = nullptr;

    [[nodiscard]] QString title() const;
    /// Such as "Sokoban collection (*.sok *.txt)".
    [[nodiscard]] QString nameFilter() const;
    [[nodiscard]] bool canHold(const Level& level) const;
};

/// The one table. File dialogs, drops and `convert` are all built from it.
[[nodiscard]] std::span<const Format> formats();
/// Null if there is none.
[[nodiscard]] const Format* formatNamed(const QString& name);
/// By the extension; a folder, or a name without one, means a pack folder. Null if there is none.
[[nodiscard]] const Format* formatForPath(const QString& path);
/// For an Open dialog: all readable files first, then each format, then any file.
[[nodiscard]] QStringList openFilters();

/// Reads a file, whose format is recognised by its content, a pack folder, or a folder or a zip of level files.
[[nodiscard]] Result<OpenedPack> readPack(const QString& path, const ReadOptions& options = {});
/// Each as `readPack` does, but with one legend for the files whose symbols must be worked out, if one fits them all.
[[nodiscard]] std::vector<Result<OpenedPack>> readPacks(const QStringList& paths, const ReadOptions& options = {});
/// Reads levels from text in any text format, such as a pasted forum post.
[[nodiscard]] Result<OpenedPack> readPackFromText(const QString& text, const ReadOptions& options = {});

/// The one gate. It takes out the levels that the format cannot hold, what the options leave out, and, unless the
/// format is the designer's own, drafts and all that is private. A writer never sees the rest, so it cannot leak it.
[[nodiscard]] WriteJob jobFor(const Format& format, const Pack& pack, const WriteOptions& options = {});
/// The sentences that say what writing `pack` in `format` will leave out or change. Usually none.
[[nodiscard]] QStringList losses(const Format& format, const Pack& pack, const WriteOptions& options = {});
/// Of those, the ones about whole levels.
[[nodiscard]] QStringList lostLevels(const Format& format, const Pack& pack, const WriteOptions& options);
/// If it fails or is cancelled, what was at `path` stays whole.
[[nodiscard]] Result<void> writePack(const Format& format, const Pack& pack, const QString& path,
                                     const WriteOptions& options = {});
/// The classic Sokoban levels as plain SOK text, for the clipboard.
[[nodiscard]] QString levelsAsText(const QList<Level>& levels);
/// The LURD letters of a pasted move string, which may be wrapped, quoted, titled or run-length encoded.
[[nodiscard]] Result<std::string> movesFromText(const QString& text);

} // namespace puzzlewright
