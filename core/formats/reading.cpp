#include "core/base/limits.h"
#include "core/formats/common/file_io.h"
#include "core/formats/common/source.h"
#include "core/formats/formats.h"
#include "core/formats/native/pack_file.h"
#include "core/formats/pictures/photo_file.h"
#include "core/formats/sok/sok.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>

#include <new>

namespace puzzlewright {
namespace {

struct Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)
};

Result<void> decode(Source& source)
{
    constexpr auto flags = QStringConverter::Flag::Stateless;
    const QString& named = source.options.encoding;
    QStringDecoder decoder =
        named.isEmpty()
            ? QStringDecoder(QStringConverter::encodingForData(source.bytes).value_or(QStringConverter::Utf8), flags)
            : QStringDecoder(qPrintable(named), flags);
    if (!decoder.isValid()) {
        return failure(
            Error{Reading::tr("The encoding “%1” is not known. Try Latin1, GBK, Big5 or Shift_JIS.").arg(named)});
    }
    source.text = decoder.decode(source.bytes);
    source.hasUndecodedText = decoder.hasError();
    if (source.text.contains(QChar::Null)) {
        return failure(Error{Reading::tr("It is neither a pack nor a text file of levels. If it is UTF-16 text "
                                         "without a byte order mark, name that encoding.")});
    }
    return {};
}

Result<OpenedPack> readSource(const Source& source)
{
    const auto claims = [&source](const Format& format) { return format.recognises && format.recognises(source); };
    const auto claimant = std::ranges::find_if(formats(), claims);
    const Format& format = claimant == formats().end() ? *formatNamed("grids") : *claimant;
    Result<OpenedPack> opened = format.read(source);
    if (!opened) {
        return opened;
    }
    opened->format = opened->format ? opened->format : &format;
    if (const Format* byName = formatForPath(source.path);
        byName && byName->read == opened->format->read && (byName->read == readSok || byName->read == readZippedPack)) {
        opened->format = byName; // These differ only in how they are written.
    }
    if (opened->hasUndecodedText) {
        const QString encoding = source.options.encoding.isEmpty() ? "UTF-8" : source.options.encoding;
        const qsizetype place = source.text.indexOf(QChar::ReplacementCharacter);
        opened->warnings.prepend(
            {.message = Reading::tr("Some text is not valid %1, so titles and notes may be garbled. Reopen the file "
                                    "with its encoding, such as Latin1, GBK or Shift_JIS.")
                            .arg(encoding),
             .line = place < 0 ? 0 : static_cast<int>(QStringView(source.text).first(place).count(u'\n')) + 1});
    }
    for (Error& warning : opened->warnings) {
        warning.file = source.path;
    }
    return opened;
}

Result<OpenedPack> readPath(const QString& path, const ReadOptions& options)
{
    Source source{.path = path, .options = options};
    if (QFileInfo(path).isDir()) {
        source.path = QDir(path).filePath(packIndexName);
        if (!QFileInfo::exists(source.path)) {
            return failure(Error{Reading::tr("The folder is not a pack: it has no pack.json.")});
        }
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
    return decode(source).and_then([&source] { return readSource(source); });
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

Result<OpenedPack> readPackFromText(const QString& text, const ReadOptions& options)
{
    if (text.size() > limits::textFileBytes) {
        return failure(
            Error{Reading::tr("The text is larger than the limit of %1 MiB.").arg(limits::textFileBytes >> 20)});
    }
    return readSource({.text = text, .options = options});
}

} // namespace puzzlewright
