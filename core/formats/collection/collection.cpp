#include "core/formats/collection/collection.h"

#include "core/formats/collection/level_files.h"
#include "core/formats/common/fit.h"
#include "core/formats/grids/survey.h"
#include "core/formats/pictures/photo_file.h"
#include "core/report/credit.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace puzzlewright {
namespace collection {
namespace {

/// Files of one sort have the same: their folder, and their extension without its digits.
QString sortOf(const QString& path)
{
    const QFileInfo file(path);
    return file.path() + u'/' + file.suffix().toLower().removeIf([](QChar character) { return character.isDigit(); });
}

/// What maps refer to. It is read with them.
bool isPartOfMap(const Source& source)
{
    static const QStringList suffixes{"godot", "tiled-project", "tiled-session", "tj", "tres", "tsj", "tx", "world"};
    const QString suffix = QFileInfo(source.path).suffix().toLower();
    return suffixes.contains(suffix) ||
           (source.text.contains(u"tilecount") && !source.text.contains(u"layers") && !source.text.contains(u"<layer"));
}

bool isCode(const QString& path)
{
    static const QStringList languages{"c",   "cc",   "cpp",  "cs",    "dart", "gd",  "gdshader", "go",  "h",
                                       "hpp", "html", "java", "js",    "jsx",  "kt",  "lua",      "mjs", "php",
                                       "py",  "rb",   "rs",   "swift", "ts",   "tsx", "vue"};
    return languages.contains(QFileInfo(path).suffix().toLower());
}

/// Empty for the extensions that people give to files of boards. Any other may be a program's code or settings.
QString dialectOf(const QString& path)
{
    static const QStringList plain{"",    "csv", "dat", "lev", "level", "levels",
                                   "lvl", "map", "rle", "sok", "txt",   "xsb"};
    const QString suffix = isProse(path) ? "md" : sortOf(path).section(u'/', -1);
    return plain.contains(suffix) ? QString() : suffix;
}

/// Lines of settings can be bent into a board, with a symbol for each letter.
bool isFarFetched(const Result<OpenedPack>& opened)
{
    constexpr qsizetype mostSymbols = 12;
    const auto isClosed = [](const Level& level) { return isClosedLevel(level.sokoban()->board); };
    const bool isOfText = opened && opened->format == formatNamed("grids");
    return !opened || (isOfText && opened->symbols && opened->symbols->symbols.size() > mostSymbols) ||
           std::ranges::none_of(opened->pack.levels, isClosed);
}

/// No levels, and a warning if both its name and its content hint at some.
OpenedPack passedOver(const Source& file, const Result<OpenedPack>& opened)
{
    static const QRegularExpression telling("level|map|stage|puzzle", QRegularExpression::CaseInsensitiveOption);
    if (!QFileInfo(file.path).fileName().contains(telling) || (!opened && opened.error().line == 0)) {
        return {};
    }
    return {.warnings = {Error{
                QCoreApplication::translate("Merger", "It may hold levels, but none was clear. Open it by itself.")}}};
}

/// Among a whole project's files, drops what was made of a kind of file of which none is plainly a level.
void dropFarFetched(const std::vector<Source>& texts, const std::vector<std::vector<std::size_t>>& groups,
                    std::vector<Result<OpenedPack>>& packs)
{
    if (std::ranges::all_of(packs, isFarFetched)) {
        return;
    }
    for (const std::vector<std::size_t>& group : groups) {
        if (std::ranges::all_of(group, [&packs](std::size_t index) { return isFarFetched(packs[index]); })) {
            std::ranges::for_each(group,
                                  [&](std::size_t index) { packs[index] = passedOver(texts[index], packs[index]); });
        }
    }
}

OpenedPack leftUnread()
{
    return {.warnings = {Error{QCoreApplication::translate("Gatherer", "It was not read. Open it by itself.")}}};
}

std::vector<Result<OpenedPack>> readAlike(const Format& format, std::span<const Source> sources)
{
    if (!format.recognises && isCode(sources.front().path)) { // Its boards are in its literals, and its lines are none.
        return grids::Survey(grids::Setting::Program, sources).read(std::vector(sources.size(), true));
    }
    if (format.readTogether) {
        return format.readTogether(sources);
    }
    std::vector<Result<OpenedPack>> packs;
    for (const Source& source : sources) {
        const bool isPack = (format.holds & Format::DesignWork) != 0; // It may have picture puzzles.
        packs.push_back(isPack ? leftUnread() : format.read(source));
    }
    return packs;
}

/// Each file by its format, and all of one format together.
std::vector<Result<OpenedPack>> readEach(const std::vector<Source>& texts)
{
    std::map<std::pair<const Format*, QString>, std::vector<std::size_t>> groups;
    std::vector<Result<OpenedPack>> packs(texts.size());
    for (std::size_t index = 0; index < texts.size(); ++index) {
        constexpr qsizetype longestSource = 1'000'000; // More is a compiler's work, in which boards turn up by chance.
        if (isCode(texts[index].path) && texts[index].text.size() > longestSource) {
            packs[index] = leftUnread();
        } else if (!isPartOfMap(texts[index]) && !isPhotoFile(texts[index])) {
            const Format& format = formatOf(texts[index]);
            groups[{&format, format.recognises ? QString() : dialectOf(texts[index].path)}].push_back(index);
        }
    }
    std::vector<std::vector<std::size_t>> ofCode;
    for (const auto& [key, indexes] : groups) {
        if (!key.second.isEmpty()) {
            ofCode.push_back(indexes);
        }
        const Format& format = *key.first;
        std::vector<Source> sources;
        std::ranges::transform(indexes, std::back_inserter(sources), [&](std::size_t index) { return texts[index]; });
        std::vector<Result<OpenedPack>> read = readAlike(format, sources);
        for (std::size_t place = 0; place < indexes.size(); ++place) {
            Result<OpenedPack>& opened = packs[indexes[place]];
            opened = std::move(read[place]);
            if (!opened && format.recognises) { // It says that it holds levels.
                opened = OpenedPack{.warnings = {opened.error()}, .skippedLevels = 1};
            }
        }
    }
    dropFarFetched(texts, ofCode, packs);
    return packs;
}

class Merger {
    Q_DECLARE_TR_FUNCTIONS(Merger)

public:
    Merger(const Source& whole, const LevelFiles& files)
        : m_whole(whole)
        , m_files(files)
        , m_packs(readEach(files.texts))
        , m_collector(whole)
    {
    }

    Result<OpenedPack> merge()
    {
        if (m_whole.options.monitor.stop.stop_requested()) {
            return failure(cancelled());
        }
        survey();
        for (std::size_t index = 0; index < m_packs.size(); ++index) {
            const Source& file = m_files.texts[index];
            if (!m_packs[index]) {
                noteUnread(file.path, m_packs[index].error(), file.text.trimmed().isEmpty());
            } else if (auto added = add(file, std::move(*m_packs[index])); !added) {
                return failure(added.error());
            }
        }
        for (const Error& error : m_files.unread) {
            if (m_sorts.contains(sortOf(error.file)) || isArchive(error.file)) {
                m_merged.skippedLevels += isArchive(error.file) ? 0 : 1;
                warn(error.file, error);
            }
        }
        if (m_collector.levelCount() == 0) {
            return failure(m_merged.warnings.value(
                0, {tr("It is no pack, since it has no pack.json, and none of its files holds a level.")}));
        }
        return m_collector.finish().map([this](const OpenedPack& gathered) { return finished(gathered.pack); });
    }

private:
    void survey()
    {
        QSet<QString> authors;
        for (std::size_t index = 0; index < m_packs.size(); ++index) {
            const QString& path = m_files.texts[index].path;
            if (m_packs[index] && !m_packs[index]->pack.levels.isEmpty() && !isProse(path)) {
                m_sorts << sortOf(path);
                ++m_holders;
                authors << m_packs[index]->pack.details.author;
            }
        }
        m_collector.details().author = authors.size() == 1 ? *authors.begin() : QString();
    }

    Result<void> add(const Source& file, OpenedPack opened)
    {
        if (isProse(file.path) && m_holders > 0) {
            const auto isLevel = [](const Level& level) { return isClosedLevel(level.sokoban()->board); };
            if (std::ranges::any_of(opened.pack.levels, isLevel)) {
                warn(file.path,
                     {tr("Its boards were taken for examples, and left out. Open it by itself to have them.")});
            }
            return {};
        }
        if (isCopy(file, opened.pack)) {
            return {};
        }
        noteUndecodedText(file, opened);
        for (const Error& warning : std::as_const(opened.warnings)) {
            warn(file.path, warning);
        }
        m_merged.skippedLevels += opened.skippedLevels;
        m_merged.hasUndecodedText = m_merged.hasUndecodedText || opened.hasUndecodedText;
        m_merged.symbols = m_merged.symbols ? m_merged.symbols : opened.symbols;
        if (m_holders == 1 && opened.pack.levels.size() > 1) {
            m_collector.details() = opened.pack.details;
        }
        Result<void> done;
        for (Level level : creditedLevels(opened.pack, m_collector.details().author)) {
            if (opened.pack.levels.size() == 1) { // What such a file says, and its name, are about its level.
                const PackDetails& details = opened.pack.details;
                level.title = !level.title.isEmpty()    ? level.title
                              : details.title.isEmpty() ? titleOf(file.path)
                                                        : details.title;
                level.notes = (details.notes + u'\n' + level.notes).trimmed();
            }
            level.id = QUuid();
            done = done.and_then([&] { return m_collector.reserve(sizeOf(level)); }).and_then([&] {
                return m_collector.add(std::move(level));
            });
        }
        return done;
    }

    static qint64 sizeOf(const Level& level)
    {
        const SokobanPuzzle& puzzle = *level.sokoban();
        qint64 size = puzzle.board.width() * puzzle.board.height();
        for (const Solution& solution : puzzle.solutions) {
            size += std::ssize(solution.moves);
        }
        return size;
    }

    /// `screen.12` keeps its number.
    static QString titleOf(const QString& path)
    {
        const QFileInfo file(path);
        return file.suffix().toInt() > 0 ? file.fileName() : file.completeBaseName();
    }

    /// Games keep a map beside its export, as `1.tmx` and `1.json`.
    bool isCopy(const Source& file, const Pack& pack)
    {
        QList<Board> boards;
        for (const Level& level : pack.levels) {
            boards << level.sokoban()->board;
        }
        QList<Board>& namesakes = m_boardsByName[QFileInfo(file.path).path() + u'/' + titleOf(file.path)];
        return !boards.isEmpty() && std::exchange(namesakes, boards) == boards;
    }

    void noteUnread(const QString& path, const Error& error, bool isEmpty)
    {
        const bool isAmongLevels = m_sorts.contains(sortOf(path));
        if (isProse(path) || (error.line == 0 && (!isAmongLevels || isCode(path)))) {
            return;
        }
        m_merged.skippedLevels += error.line > 0 && isAmongLevels ? 1 : 0;
        warn(path,
             error.line > 0 ? error : Error{isEmpty ? tr("The file is empty.") : tr("No level was found in it.")});
    }

    void warn(const QString& path, Error warning)
    {
        warning.file = QDir(m_whole.path).relativeFilePath(QFileInfo(path).absoluteFilePath());
        m_merged.warnings << Error{warning.text()}; // Its file is the folder, which a window need not name.
    }

    OpenedPack finished(const Pack& pack)
    {
        constexpr qsizetype mostListed = 100;
        m_merged.pack = pack;
        m_merged.format = formatNamed("files");
        if (QString& title = m_merged.pack.details.title; title.isEmpty()) {
            const QFileInfo place(QDir(m_whole.path).absolutePath());
            title = place.isDir() ? place.fileName() : place.completeBaseName();
        }
        if (const auto more = static_cast<int>(m_merged.warnings.size() - mostListed); more > 0) {
            m_merged.warnings.resize(mostListed);
            m_merged.warnings << Error{tr("%n more warning(s) not listed.", nullptr, more)};
        }
        return std::move(m_merged);
    }

    const Source& m_whole;
    const LevelFiles& m_files;
    std::vector<Result<OpenedPack>> m_packs;
    PackCollector m_collector;
    OpenedPack m_merged;
    QSet<QString> m_sorts; ///< Of the files that hold levels.
    int m_holders = 0;
    QHash<QString, QList<Board>> m_boardsByName;
};

} // namespace
} // namespace collection

Result<OpenedPack> readLevelFolder(const Source& folder)
{
    return collection::filesInFolder(folder).and_then(
        [&](const auto& files) { return collection::Merger(folder, files).merge(); });
}

Result<OpenedPack> readLevelZip(const ZipReader& zip, const Source& source)
{
    return collection::filesInZip(zip, source).and_then([&](const auto& files) {
        return collection::Merger(source, files).merge();
    });
}

bool seemsLevelFolder(const QString& path)
{
    static const QRegularExpression name(
        R"(\.(sok|xsb|slc|rle|lvl|lev|tmx|tmj|ldtk|tscn|godot|p8)$|)"
        R"(^((level|map|stage|screen).*|\d+)\.(txt|csv|json|dat|map|\d+)$|^(levels|maps)$)",
        QRegularExpression::CaseInsensitiveOption);
    return !QDir(path).entryList(QDir::Files | QDir::Dirs).filter(name).isEmpty();
}

} // namespace puzzlewright
