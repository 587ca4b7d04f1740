#include "core/formats/common/xml.h"

namespace puzzlewright {

bool hasXmlRoot(const Source& source, QStringView name)
{
    const QStringView text = QStringView(source.text).trimmed();
    const QString tag = u'<' + name.toString();
    return (text.startsWith(u"<?xml") || text.startsWith(u"<!") || text.startsWith(tag, Qt::CaseInsensitive)) &&
           text.contains(tag, Qt::CaseInsensitive);
}

Result<void> readXml(const Source& source, const std::function<Result<void>(QXmlStreamReader&)>& read)
{
    if (source.text.contains(u"<!ENTITY")) {
        return failure(Error{QCoreApplication::translate("Xml", "The file defines XML entities, which are not allowed. "
                                                                "Replace them by their text.")});
    }
    // The file declares its own encoding, unless the user knows better.
    const bool usesBytes = !source.bytes.isEmpty() && source.options.encoding.isEmpty();
    const bool startsWithBlank = !source.text.isEmpty() && source.text.front().isSpace();
    QXmlStreamReader xml = usesBytes ? QXmlStreamReader(startsWithBlank ? source.bytes.trimmed() : source.bytes)
                                     : QXmlStreamReader(source.text.trimmed());
    Result<void> result = xml.readNextStartElement() ? read(xml) : Result<void>();
    if (result && xml.hasError()) {
        return failure(
            Error{.message = QCoreApplication::translate("Xml", "The XML is damaged: %1").arg(xml.errorString()),
                  .line = static_cast<int>(xml.lineNumber())});
    }
    return result;
}

QString xmlSafe(QString text)
{
    return text.removeIf([](QChar character) {
        return (character < u' ' && character != u'\n' && character != u'\t') || character.unicode() >= 0xfffe;
    });
}

} // namespace puzzlewright
