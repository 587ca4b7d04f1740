#include "core/formats/godot/resource_text.h"

#include <QCoreApplication>
#include <QStringTokenizer>

#include <algorithm>
#include <cmath>

namespace puzzlewright::godot {
namespace {

class ResourceParser {
    Q_DECLARE_TR_FUNCTIONS(ResourceParser)

public:
    explicit ResourceParser(QStringView text)
        : m_rest(text)
    {
    }

    Result<std::vector<Section>> read()
    {
        std::vector<Section> sections;
        while (!m_isBroken && skipSpace()) {
            if (m_rest.front() == u';') {
                until(u"\r\n");
            } else if (m_rest.front() == u'[') {
                sections.push_back(heading());
            } else if (sections.empty()) {
                m_isBroken = true;
            } else {
                readField(sections.back().properties, u"\r\n");
            }
        }
        if (m_isBroken) {
            return failure(Error{.message = tr("The scene is damaged or cut short."), .line = m_line});
        }
        return sections;
    }

private:
    QStringView take(qsizetype length)
    {
        const QStringView taken = m_rest.left(length);
        m_line += static_cast<int>(taken.count(u'\n'));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    /// False at the end of the text.
    bool skipSpace()
    {
        take(std::ranges::find_if_not(m_rest, [](QChar character) { return character.isSpace(); }) - m_rest.begin());
        return !m_rest.isEmpty();
    }

    QStringView until(QStringView ends) { return take(std::ranges::find_first_of(m_rest, ends) - m_rest.begin()); }

    /// Up to one of `ends` that is outside all strings and brackets.
    QStringView value(QStringView ends)
    {
        qsizetype size = 0;
        qsizetype depth = 0;
        bool isQuoted = false;
        for (; size < m_rest.size() && (isQuoted || depth > 0 || !ends.contains(m_rest[size])); ++size) {
            const QChar character = m_rest[size];
            isQuoted = isQuoted != (character == u'"');
            if (isQuoted) {
                size += character == u'\\' ? 1 : 0;
            } else {
                depth += int{QStringView(u"([{").contains(character)} - int{QStringView(u")]}").contains(character)};
            }
        }
        m_isBroken = m_isBroken || isQuoted || depth != 0;
        return m_isBroken ? QStringView() : take(size);
    }

    void readField(Fields& fields, QStringView ends)
    {
        const QString key = contentOf(value(u"=\r\n").trimmed());
        m_isBroken = m_isBroken || take(1) != u"=" || !skipSpace();
        fields[key] = value(ends).trimmed().toString();
    }

    Section heading()
    {
        Section section{.line = m_line};
        take(1);
        section.tag = until(u" \t\r\n]").toString();
        while (!m_isBroken && skipSpace() && m_rest.front() != u']') {
            readField(section.attributes, u" \t\r\n]");
        }
        m_isBroken = m_isBroken || take(1) != u"]";
        return section;
    }

    QStringView m_rest;
    int m_line = 1;
    bool m_isBroken = false;
};

QStringView argumentsOf(QStringView call)
{
    return call.endsWith(u')') ? call.chopped(1).sliced(call.indexOf(u'(') + 1).trimmed() : call;
}

} // namespace

QString Section::attribute(const QString& key) const
{
    return contentOf(valueIn(attributes, key));
}

Result<std::vector<Section>> sectionsOf(QStringView text)
{
    return ResourceParser(text).read();
}

QString valueIn(const Fields& fields, const QString& key)
{
    const auto found = fields.find(key);
    return found == fields.end() ? QString() : found->second;
}

QString contentOf(QStringView value)
{
    value = argumentsOf(value);
    const qsizetype start = value.indexOf(u'"') + 1;
    if (!value.endsWith(u'"') || start == value.size()) {
        return value.toString();
    }
    return value.chopped(1).sliced(start).toString().replace("\\\"", "\"").replace("\\\\", "\\");
}

QPointF pointOf(QStringView value, QPointF absent)
{
    const QStringView numbers = argumentsOf(value);
    const qsizetype comma = numbers.indexOf(u',');
    const QPointF point(numbers.left(comma).toDouble(), numbers.sliced(comma + 1).toDouble());
    return comma > 0 && std::isfinite(point.x()) && std::isfinite(point.y()) ? point : absent;
}

QByteArray bytesOf(QStringView value)
{
    const QStringView numbers = argumentsOf(value);
    if (numbers.startsWith(u'"')) {
        return QByteArray::fromBase64(numbers.toLatin1());
    }
    const int width = value.contains(u"ByteArray") ? 1 : 4;
    QByteArray bytes;
    for (const QStringView number : qTokenize(numbers, u',', Qt::SkipEmptyParts)) {
        const qint64 whole = number.toLongLong();
        for (int byte = 0; byte < width; ++byte) {
            bytes += static_cast<char>(whole >> (8 * byte));
        }
    }
    return bytes;
}

} // namespace puzzlewright::godot
