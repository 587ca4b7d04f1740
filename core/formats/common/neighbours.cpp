#include "core/formats/common/neighbours.h"

#include "core/base/limits.h"
#include "core/formats/common/file_io.h"

#include <QDir>
#include <QRegularExpression>

namespace puzzlewright {

QString Neighbours::pathOf(const Source& source, const QString& name)
{
    return QDir::cleanPath(QFileInfo(source.path).absoluteDir().filePath(QString(name).replace(u'\\', u'/')));
}

bool Neighbours::exists(const Source& source, const QString& name)
{
    // Only to look for a file on another computer would have Windows sign in there as the user.
    static const QRegularExpression remote(R"(^[/\\]([/\\]|\?\?))");
    if (name.contains(remote)) {
        return false;
    }
    const QString path = pathOf(source, name);
    // Nor is a pipe or a device a file, which might never end.
    return !source.path.isEmpty() && (source.zipped ? source.zipped->contains(path) : QFileInfo(path).isFile());
}

Result<Source> Neighbours::open(const Source& source, const QString& name)
{
    const QString path = pathOf(source, name);
    if (const auto known = m_opened.constFind(path); known != m_opened.cend()) {
        return *known;
    }
    if (!exists(source, name)) {
        return failure(Error{tr("The file “%1”, which the map refers to, was not found.").arg(name)});
    }
    const auto decode = [&](const QByteArray& bytes) -> Result<Source> {
        m_size += bytes.size();
        if (m_size > limits::textFileBytes) {
            return failure(tooMuchText());
        }
        return decoded({.path = path, .bytes = bytes, .options = source.options, .zipped = source.zipped});
    };
    const Result<QByteArray> bytes = m_size > limits::textFileBytes ? failure(tooMuchText())
                                     : source.zipped                ? Result<QByteArray>(source.zipped->value(path))
                                                                    : readFile(path, limits::textFileBytes);
    return *m_opened.insert(
        path, bytes.and_then(decode).map_error([&](const Error& error) { return unusable(name, error); }));
}

Error Neighbours::unusable(const QString& name, const Error& cause)
{
    return {tr("The file “%1”, which the map refers to, cannot be used. %2").arg(name, cause.message)};
}

} // namespace puzzlewright
