#include "core/base/limits.h"
#include "core/formats/collection/collection.h"
#include "core/formats/common/file_io.h"
#include "core/formats/common/fit.h"
#include "core/formats/common/source.h"
#include "core/formats/formats.h"
#include "core/formats/native/pack_file.h"
#include "core/formats/pictures/photo_file.h"
#include "core/formats/sok/sok.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <map>
#include <new>

namespace puzzlewright {
namespace {

struct Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)
};

/// Gives what a reader has read its format, and its warnings their file.
Result<OpenedPack> completed(Result<OpenedPack> opened, const Source& source, const Format& format)
{
    if (!opened) {
        return opened;
    }
    opened->format = opened->format ? opened->format : &format;
    if (const Format* byName = formatForPath(source.path);
        byName && byName->writeFile && opened->format->writeFile && byName->read == opened->format->read &&
        (byName->read == readSok || byName->read == readZippedPack)) {
        opened->format = byName; // These differ only in how they are written.
    }
    if (!source.text.isEmpty()) {
        noteUndecodedText(source, *opened);
    }
    for (Error& warning : opened->warnings) {
        warning.file = source.path;
    }
    return opened;
}

Result<OpenedPack> readSource(const Source& source)
{
    const Format& format = formatOf(source);
    return completed(format.read(source), source, format);
}

/// `packs` has each as it was read alone. They are replaced only if none loses a level by it.
void shareLegend(const Format& format, const std::vector<Source>& sources,
                 const std::vector<Result<OpenedPack>*>& packs)
{
    const auto levelsIn = [](const Result<OpenedPack>& opened) {
        const auto isClosed = [](const Level& level) { return isClosedLevel(level.sokoban()->board); };
        return opened ? std::ranges::count_if(opened->pack.levels, isClosed) : -1;
    };
    std::vector<Result<OpenedPack>> together = format.readTogether(sources);
    for (std::size_t index = 0; index < packs.size(); ++index) {
        if (!together[index] || together[index]->pack.levels.isEmpty() ||
            levelsIn(together[index]) < levelsIn(*packs[index])) {
            return;
        }
    }
    for (std::size_t index = 0; index < packs.size(); ++index) {
        *packs[index] = completed(std::move(together[index]), sources[index], format);
    }
}

Result<OpenedPack> readPath(const QString& path, const ReadOptions& options)
{
    Source source{.path = path, .options = options};
    if (QFileInfo(path).isDir()) {
        if (!QDir(path).exists(packIndexName)) {
            return completed(readLevelFolder(source), source, *formatNamed("files"));
        }
        source.path = QDir(path).filePath(packIndexName);
    } else if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
        source.bytes = file.read(Photo::signatureSize);
    }
    if (isZip(source) || isPhotoFile(source)) {
        return readSource(source);
    }
    Result<QByteArray> bytes = readFile(source.path, limits::textFileBytes);
    if (!bytes) {
        return failure(bytes.error());
    }
    if (bytes->isEmpty()) {
        return failure(Error{Reading::tr("The file is empty.")});
    }
    source.bytes = std::move(*bytes);
    if (QFileInfo(source.path).fileName() == packIndexName) {
        source.options.encoding.clear();
    }
    return decoded(std::move(source)).and_then(readSource);
}

} // namespace

Result<OpenedPack> readPack(const QString& path, const ReadOptions& options)
{
    try {
        return readPath(path, options).map_error([&path](Error error) {
            error.file = path;
            return error;
        });
    } catch (const std::bad_alloc&) {
        return failure(Error{Reading::tr("There is not enough memory to read it."), path});
    }
}

std::vector<Result<OpenedPack>> readPacks(const QStringList& paths, const ReadOptions& options)
{
    std::vector<Result<OpenedPack>> packs;
    packs.reserve(paths.size());
    std::map<const Format*, std::pair<std::vector<Source>, std::vector<Result<OpenedPack>*>>> groups;
    qint64 room = paths.size() > 1 ? limits::textFileBytes : 0;
    for (const QString& path : paths) {
        Result<OpenedPack>& alone = packs.emplace_back(readPack(path, options));
        if (room == 0 || (alone && !alone->symbols) || !QFileInfo(path).isFile()) {
            continue;
        }
        const auto decode = [&](const QByteArray& bytes) {
            return decoded({.path = path, .bytes = bytes, .options = options});
        };
        if (const Result<Source> source = readFile(path, room).and_then(decode)) {
            room -= source->bytes.size();
            auto& [sources, results] = groups[&formatOf(*source)];
            sources.push_back(*source);
            results.push_back(&alone);
        }
    }
    for (const auto& [format, group] : groups) {
        if (format->readTogether && group.first.size() > 1) {
            shareLegend(*format, group.first, group.second);
        }
    }
    return packs;
}

Result<OpenedPack> readPackFromText(const QString& text, const ReadOptions& options)
{
    if (text.size() > limits::textFileBytes) {
        return failure(
            Error{Reading::tr("The text is larger than the limit of %1 MiB.").arg(limits::textFileBytes >> 20)});
    }
    return readSource({.text = text, .options = options});
}

} // namespace puzzlewright
