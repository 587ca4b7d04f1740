#include "core/formats/collection/level_files.h"

#include "core/base/limits.h"
#include "core/formats/common/archive.h"
#include "core/formats/common/file_io.h"
#include "core/formats/native/pack_file.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace puzzlewright::collection {
namespace {

using Contents = QHash<QString, QByteArray>;

bool isHousekeeping(const QString& name)
{
    return name.startsWith(u'.') || name == u"__MACOSX" || name == u"node_modules" || name == u"__pycache__";
}

/// Puts `2` before `10`, the same on every system: each run of digits has its length before it.
QString sortingKeyOf(const QString& path)
{
    QString key;
    QString digits;
    for (const QChar character : path.toCaseFolded() + u'/') {
        if (character >= u'0' && character <= u'9') {
            digits = digits == u"0" ? QString(character) : digits + character;
            continue;
        }
        key += digits.isEmpty() ? QString() : QString(u'0') + QChar(static_cast<char16_t>(digits.size())) + digits;
        key += character == u'/' ? QChar(1) : character == u'.' ? QChar(2) : character; // "a.txt" before "a-2.txt".
        digits.clear();
    }
    return key;
}

/// Decodes the files that it is given, within the limit for one.
class Gatherer {
    Q_DECLARE_TR_FUNCTIONS(Gatherer)

public:
    explicit Gatherer(const Source& whole)
        : m_whole(whole)
    {
    }

    /// False once it is of no use to go on.
    bool add(const QString& name, const Result<QByteArray>& bytes)
    {
        const QString path = QDir(m_whole.path).filePath(name);
        const Result<Source> text = bytes.and_then([&](const QByteArray& content) {
            return decoded({.path = path, .bytes = content, .options = m_whole.options});
        });
        if (isArchive(name)) {
            m_files.unread << Error{tr("It was not read. Open it by itself."), path};
        } else if (text) {
            m_size += bytes->size();
            m_files.texts.push_back(*text);
            m_files.texts.back().options.monitor.onProgress = {};
        } else {
            m_files.unread << Error{text.error().message, path};
        }
        m_outcome = m_size > limits::textFileBytes                  ? failure(tooMuchText())
                    : m_whole.options.monitor.proceed(++m_count, 0) ? m_outcome
                                                                    : failure(cancelled());
        return m_outcome.has_value();
    }

    Result<LevelFiles> finish()
    {
        std::vector<std::pair<QString, std::size_t>> order;
        order.reserve(m_files.texts.size());
        for (const Source& text : m_files.texts) {
            order.emplace_back(sortingKeyOf(text.path) + text.path, order.size());
        }
        std::ranges::sort(order);
        LevelFiles sorted{.unread = m_files.unread};
        for (const auto& [key, index] : order) {
            sorted.texts.push_back(std::move(m_files.texts[index]));
        }
        return m_outcome.map([&sorted] { return std::move(sorted); });
    }

    [[nodiscard]] static Error tooManyFiles()
    {
        return {tr("It has more than the limit of %L1 files.").arg(limits::levelsInPack)};
    }

private:
    const Source& m_whole;
    LevelFiles m_files;
    qint64 m_size = 0;
    int m_count = 0;
    Result<void> m_outcome;
};

Result<QStringList> namesIn(const QDir& top, const Monitor& monitor)
{
    QStringList names;
    qsizetype count = 0;
    for (QStringList pending{top.path()}; !pending.isEmpty();) {
        const QFileInfoList entries =
            QDir(pending.takeLast()).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Name);
        count += entries.size();
        if (count > limits::levelsInPack || monitor.stop.stop_requested()) {
            return failure(monitor.stop.stop_requested() ? cancelled() : Gatherer::tooManyFiles());
        }
        for (const QFileInfo& entry : entries) {
            if (entry.isDir() && !entry.isSymLink() && !isHousekeeping(entry.fileName())) {
                pending << entry.filePath();
            } else if (entry.isFile() && mayHoldLevels(entry.fileName())) {
                names << top.relativeFilePath(entry.absoluteFilePath());
            }
        }
    }
    return names;
}

/// A link in a folder from someone else must not pull in the user's own files.
Result<QByteArray> readWithin(const QDir& top, const QString& name)
{
    const QFileInfo file(top.filePath(name));
    if (file.isSymLink() && pointsOutside(QDir(top.canonicalPath()).relativeFilePath(file.canonicalFilePath()))) {
        return failure(Error{QCoreApplication::translate("Gatherer", "It was not read. Open it by itself.")});
    }
    return readFile(file.filePath(), limits::textFileBytes);
}

} // namespace

Result<LevelFiles> filesInFolder(const Source& folder)
{
    const QDir top(folder.path);
    return namesIn(top, folder.options.monitor).and_then([&](const QStringList& names) {
        Gatherer gatherer(folder);
        for (const QString& name : names) {
            if (!gatherer.add(name, readWithin(top, name))) {
                break;
            }
        }
        return gatherer.finish();
    });
}

Result<LevelFiles> filesInZip(const ZipReader& zip, const Source& source)
{
    if (zip.names().size() > limits::levelsInPack) {
        return failure(Gatherer::tooManyFiles());
    }
    QSet<QString> names;
    for (const QString& name : zip.names()) {
        if (!name.endsWith(u'/') &&
            std::ranges::none_of(name.split(u'/'),
                                 [](const QString& part) { return part != u"." && isHousekeeping(part); }) &&
            mayHoldLevels(name)) {
            names << name;
        }
    }
    Gatherer gatherer(source);
    zip.readEach(names, limits::textFileBytes, [&gatherer](const QString& name, const Result<QByteArray>& bytes) {
        return gatherer.add(QDir::cleanPath(QString(name).replace(u'\\', u'/')), bytes);
    });
    return gatherer.finish().map([](LevelFiles files) {
        const auto contents = std::make_shared<Contents>();
        for (Source& text : files.texts) {
            contents->insert(QDir::cleanPath(QFileInfo(text.path).absoluteFilePath()), text.bytes);
            text.zipped = contents;
        }
        return files;
    });
}

bool mayHoldLevels(const QString& path)
{
    static const QStringList others =
        Photo::readableSuffixes() +
        QString("ase aseprite psd xcf kra ico icns blend fbx obj glb gltf wav ogg mp3 flac mid mp4 webm ttf otf woff "
                "woff2 fnt "
                "pdf doc docx exe dll so dylib a o lib class jar pyc wasm pck apk db import uid meta lock css")
            .split(u' ');
    return !others.contains(QFileInfo(path).suffix().toLower());
}

bool isArchive(const QString& path)
{
    const QFileInfo file(path);
    return file.fileName() == packIndexName || QStringList{"pwpack", "pwpub", "zip"}.contains(file.suffix().toLower());
}

bool isProse(const QString& path)
{
    static const QRegularExpression name(
        R"(^(read.?me|licen[sc]e|copying|change(log|s)|authors|credits)\b|\.(md|rst)$)",
        QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().contains(name);
}

} // namespace puzzlewright::collection
