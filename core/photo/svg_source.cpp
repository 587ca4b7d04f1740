#include "core/photo/svg_source.h"

#include "core/photo/photo.h"
#include "core/photo/scrub.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <zlib.h>

#include <array>

namespace puzzlewright {
namespace {

constexpr qsizetype largestSvg = 400'000'000;
constexpr int deepestElement = 200;
constexpr auto gzipMark = "\x1f\x8b";

/// As far as it is sound and within the limit.
QByteArray gunzipped(QByteArray packed)
{
    constexpr int withGzipHeader = 16 + MAX_WBITS;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray text;
    std::array<char, 16'384> chunk{};
    for (int state = inflateInit2(&stream, withGzipHeader); state == Z_OK && text.size() < largestSvg;) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunk.size();
        state = inflate(&stream, Z_NO_FLUSH);
        text.append(chunk.data(), std::ssize(chunk) - stream.avail_out);
    }
    inflateEnd(&stream);
    return text;
}

QByteArray dataOfAddress(const QString& address)
{
    const qsizetype comma = address.indexOf(u',');
    const QByteArray data = QByteArray::fromPercentEncoding(address.mid(comma + 1).toUtf8());
    return address.left(comma).endsWith(";base64", Qt::CaseInsensitive) ? QByteArray::fromBase64(data) : data;
}

class SvgCopier {
    Q_DECLARE_TR_FUNCTIONS(SvgCopier)

public:
    SvgCopier(const QByteArray& content, QString folder)
        : m_reader(content)
        , m_writer(&m_copy)
        , m_folder(std::move(folder))
    {
        m_reader.setNamespaceProcessing(false); // So that names and declarations are copied as they are.
    }

    Result<QByteArray> copy()
    {
        while (!m_reader.atEnd()) {
            copyToken();
        }
        if (m_hasOwnFont && m_hasText) {
            refuse(tr("The drawing brings a font of its own, which cannot be used. Turn its text into paths."));
        }
        if (!m_reader.hasError()) {
            return m_copy;
        }
        return failure(Error{m_reader.error() == QXmlStreamReader::CustomError
                                 ? m_reader.errorString()
                                 : tr("This is no SVG file that can be read. Line %1: %2")
                                       .arg(m_reader.lineNumber())
                                       .arg(m_reader.errorString())});
    }

private:
    void copyToken()
    {
        switch (m_reader.readNext()) {
        case QXmlStreamReader::StartElement:
            startElement();
            break;
        case QXmlStreamReader::EndElement:
            m_open.removeLast();
            m_writer.writeEndElement();
            break;
        case QXmlStreamReader::Characters:
            checkText();
            m_writer.writeCharacters(m_reader.text().toString());
            break;
        case QXmlStreamReader::ProcessingInstruction:
            if (m_reader.processingInstructionTarget() == u"xml-stylesheet") {
                refuseReference(m_reader.processingInstructionData().toString());
            }
            break;
        default:
            break;
        }
    }

    void startElement()
    {
        const QString name = m_reader.qualifiedName().toString().section(u':', -1);
        if (m_open.isEmpty() && name != "svg") {
            refuse(tr("This is no SVG file: it begins with <%1>.").arg(name.left(40)));
        }
        if (m_open.size() == deepestElement || m_copy.size() > largestSvg) {
            refuse(tr("The drawing is too large or too deeply nested."));
        }
        // In a switch, what follows stands in for it.
        if ((name == "foreignObject" && !m_open.contains("switch")) || name == "meshgradient") {
            refuseFeature('<' + name + '>');
        }
        m_open << name;
        m_writer.writeStartElement(m_reader.qualifiedName().toString());
        for (const QXmlStreamAttribute& attribute : m_reader.attributes()) {
            const QString key = attribute.qualifiedName().toString();
            QString value = attribute.value().toString();
            if (key.section(u':', -1) == "href") {
                value = checkedAddress(name, value.trimmed());
            } else if (!key.contains(u':')) {
                checkStyle(value);
            }
            m_writer.writeAttribute(key, value);
        }
    }

    void checkText()
    {
        if (m_reader.isWhitespace()) {
            return;
        }
        if (m_open.endsWith("style")) {
            checkStyle(m_reader.text().toString());
        }
        m_hasText = m_hasText || m_open.contains("text");
        for (const QString name : {"textPath", "flowRoot"}) {
            if (m_open.contains(name)) {
                refuseFeature('<' + name + '>');
            }
        }
    }

    /// The renderer could load none of these. They are refused so that nothing is missing unsaid.
    void checkStyle(QString style)
    {
        static const QRegularExpression font(R"(@font-face\s*\{[^}]*\})");
        static const QRegularExpression reference(R"((?:url\(|@import(?!\s*url))[\s'"]*+(?!#|data:)([^)'";]+))");
        m_hasOwnFont = m_hasOwnFont || style.contains(font);
        if (const QRegularExpressionMatch found = reference.match(style.remove(font)); found.hasMatch()) {
            refuseReference(found.captured(1));
        }
        if (style.contains("var(--")) {
            refuseFeature("var()");
        }
    }

    QString checkedAddress(const QString& element, const QString& address)
    {
        if (address.isEmpty() || address.startsWith(u'#')) {
            return address;
        }
        if (element == "image" || element == "feImage") {
            const Result<Photo> photo =
                address.startsWith("data:") ? Photo::fromBytes(dataOfAddress(address)) : photoBeside(address);
            if (photo) {
                const QByteArray bytes = photo->bytes();
                return (isPng(bytes) ? "data:image/png;base64," : "data:image/jpeg;base64,") + bytes.toBase64();
            }
            refuse(tr("A picture in the drawing cannot be used. %1").arg(photo.error().message));
        } else if (element == "use" || element == "include" || element.endsWith("Gradient") || element == "pattern") {
            refuseReference(address);
        }
        return {};
    }

    [[nodiscard]] Result<Photo> photoBeside(const QString& address) const
    {
        const QUrl url = QUrl::fromLocalFile(m_folder + u'/').resolved(QUrl(address));
        const QFileInfo place(url.toLocalFile());
        // By its name first, so that no other disk or host is even asked; then where a link leads.
        const bool isBeside = !m_folder.isEmpty() && place.path() == m_folder && place.isFile() &&
                              place.canonicalPath() == QDir(m_folder).canonicalPath();
        QFile file(place.filePath());
        if (!isBeside || !file.open(QIODevice::ReadOnly)) {
            return failure(Error{tr("“%1” is not a file beside the drawing. Embed it, or put it in the same folder.")
                                     .arg(address.left(120))});
        }
        return Photo::fromBytes(file.read(largestSvg));
    }

    void refuseReference(const QString& address)
    {
        refuse(tr("The drawing takes a part from “%1”. Save it with all its parts inside.").arg(address.left(120)));
    }

    void refuseFeature(const QString& feature)
    {
        refuse(
            tr("The drawing uses %1, which cannot be drawn faithfully. Turn that part into plain paths.").arg(feature));
    }

    void refuse(const QString& cause)
    {
        if (!m_reader.hasError()) {
            m_reader.raiseError(cause);
        }
    }

    QByteArray m_copy;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer;
    QString m_folder;
    QStringList m_open;
    bool m_hasOwnFont = false;
    bool m_hasText = false;
};

} // namespace

bool mayBeSvg(const QByteArray& content)
{
    const QByteArray head = content.left(1024).sliced(content.startsWith("\xef\xbb\xbf") ? 3 : 0).trimmed();
    return content.startsWith(gzipMark) || (head.startsWith('<') && content.contains("<svg"));
}

Result<QByteArray> selfContainedSvg(const QByteArray& content, const QString& folder)
{
    return SvgCopier(content.startsWith(gzipMark) ? gunzipped(content) : content,
                     folder.isEmpty() ? folder : QDir(folder).absolutePath())
        .copy();
}

} // namespace puzzlewright
