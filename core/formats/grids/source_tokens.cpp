#include "core/formats/grids/source_tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlewright::grids {
namespace {

using Type = Token::Type;

bool endsLine(QChar character)
{
    return character == u'\n' || character == u'\r';
}

qsizetype lineLength(QStringView text)
{
    return std::ranges::find_if(text, endsLine) - text.begin();
}

qsizetype indentOf(QStringView line, QStringView blanks = u" ")
{
    return std::ranges::find_if_not(line, [blanks](QChar each) { return blanks.contains(each); }) - line.begin();
}

/// By a block of text, or by a list under a key.
bool isYaml(QStringView text)
{
    constexpr qsizetype mostRead = 1 << 12;
    static const QRegularExpression sign(R"((: |- )\|[-+\d]{0,2} *\R|\w: *\R *- )");
    return sign.match(text.left(mostRead).toString()).hasMatch();
}

} // namespace

Tokens::Tokens(QStringView text)
    : m_text(text)
    , m_isYaml(isYaml(text))
{
}

Token Tokens::next()
{
    for (;;) {
        while (at(0).isSpace()) {
            skip(1);
        }
        const qsizetype comment = commentLength();
        if (comment == 0) {
            const std::optional<Token> edge = recordEdge();
            return m_previous = edge ? *edge : read();
        }
        skip(comment);
    }
}

bool Tokens::wasKey() const
{
    qsizetype offset = 0;
    while (at(offset) == u' ') {
        ++offset;
    }
    return at(offset) == u':' || (at(offset) == u'=' && at(offset + 1) == u'>');
}

QChar Tokens::at(qsizetype offset) const
{
    const qsizetype place = m_place + offset;
    return place >= 0 && place < m_text.size() ? m_text[place] : QChar();
}

void Tokens::skip(qsizetype length)
{
    for (const qsizetype end = m_place + length; m_place < end; ++m_place) {
        m_line += endsLine(m_text[m_place]) && (at(0) == u'\n' || !endsLine(at(1))) ? 1 : 0;
    }
}

Token Tokens::take(Type type, qsizetype length, qsizetype opening, qsizetype closing)
{
    const Token token{type, m_text.sliced(m_place + opening, length - opening), m_line};
    if (type == Type::Text) {
        skip(length + closing);
    } else {
        m_place += length + closing;
    }
    return token;
}

/// YAML's `- key:` and TOML's `[[name]]` begin a record, which is given the braces that it has in other languages.
std::optional<Token> Tokens::recordEdge()
{
    if (m_place == m_text.size() && !m_recordIndents.isEmpty()) {
        m_recordIndents.removeLast();
        return Token{Type::Closer, u"}", m_line};
    }
    if (!m_isYaml && (at(0) != u'[' || at(1) != u'[' || !at(2).isLetter())) {
        return std::nullopt;
    }
    qsizetype indent = 0;
    while (at(-1 - indent) == u' ') {
        ++indent;
    }
    if (m_place > indent && !endsLine(at(-1 - indent))) {
        return std::nullopt;
    }
    static const QRegularExpression start(R"(^(- +(?=\w+:)|\[\[[\w.]+\]\]\s*$))");
    const qsizetype length = start.match(rest().first(lineLength(rest())).toString()).capturedLength();
    if (!m_recordIndents.isEmpty() && (m_isYaml ? indent <= m_recordIndents.last() : length > 0)) {
        m_recordIndents.removeLast();
        return Token{Type::Closer, u"}", m_line};
    }
    if (length == 0) {
        return std::nullopt;
    }
    m_recordIndents << indent;
    m_place += length;
    return Token{Type::Opener, u"{", m_line};
}

Token Tokens::read()
{
    if (m_place == m_text.size()) {
        return {};
    }
    if (m_isYaml && m_previous.line == m_line && m_previous.isSignAmong(u":-")) {
        if (at(0) == u'|') {
            return take(Type::Text, yamlBlockLength(), lineLength(rest()));
        }
        if (at(0).isLetter() && m_previous.isSignAmong(u":")) {
            return take(Type::Text, lineLength(rest()));
        }
    }
    switch (at(0).unicode()) {
    case u'[':
        if (at(4) == u']' && at(1) == at(3) && (at(1) == u'"' || at(1) == u'\'') && at(2) != u'\\' &&
            (m_previous.type == Type::Opener || m_previous.isSignAmong(u","))) {
            return take(Type::WrappedCell, 3, 2, 2);
        }
        if (const qsizetype length = opensLongBracket() ? lengthBefore(u"]]", 2) : -1; length >= 0) {
            return take(Type::Text, length, 2, 2);
        }
        return take(Type::Opener, 1);
    case u'{':
    case u'(':
        return take(Type::Opener, 1);
    case u']':
    case u'}':
    case u')':
        return take(Type::Closer, 1);
    case u'"':
    case u'\'':
    case u'`':
        return quoted();
    default:
        const qsizetype length = wordLength();
        return length > 0 ? take(Type::Word, length) : take(Type::Sign, 1);
    }
}

qsizetype Tokens::commentLength()
{
    switch (at(0).unicode()) {
    case u'/':
        if (at(1) == u'*') {
            const qsizetype length = lengthBefore(u"*/", 2);
            return length < 0 ? 0 : length + 2;
        }
        return at(1) == u'/' && at(-1) != u':' ? lineLength(rest()) : 0;
    case u'#':
        return m_place == 0 || at(-1).isSpace() || at(-1) == u',' ? lineLength(rest()) : 0;
    case u'-':
        return at(1) == u'-' && at(2).isSpace() ? lineLength(rest()) : 0;
    case u'`':
        return at(1) == u'`' && at(2) == u'`' ? 3 : 0; // A forum's code fence.
    default:
        return 0;
    }
}

qsizetype Tokens::wordLength() const
{
    qsizetype length = at(0) == u'-' && at(1).isDigit() ? 1 : 0;
    for (;; ++length) {
        const QChar character = at(length);
        if (character.isLetterOrNumber() || character == u'_') {
            continue;
        }
        const bool isApostrophe = length >= 2 && (character == u'\'' || character == u'`') && at(length + 1).isLetter();
        if (character == u':' && at(length + 1) == u':' && length > 0) {
            ++length;
        } else if (!isApostrophe && (character != u'.' || length == 0)) {
            return length;
        }
    }
}

Token Tokens::quoted()
{
    const QChar quote = at(0);
    if (at(1) == quote && at(2) == quote) {
        const qsizetype length = lengthBefore(rest().first(3), 3);
        return length < 0 ? take(Type::Sign, 3) : take(Type::Text, length, 3, 3);
    }
    if (m_previous.text == u"R" && at(1) == u'(') {
        if (const qsizetype length = lengthBefore(u")\"", 2); length >= 0) {
            return take(Type::Text, length, 2, 2);
        }
    }
    if (m_place < m_unquotedUntil && quote == u'\'') {
        return take(Type::Sign, 1);
    }
    qsizetype length = 1;
    while (m_place >= m_unquotedUntil && m_place + length < m_text.size() && at(length) != quote &&
           !endsLine(at(length))) {
        length += at(length) == u'\\' ? 2 : 1;
    }
    if (at(length) == quote) {
        return take(Type::Text, length, 1, 1);
    }
    m_unquotedUntil = std::max(m_unquotedUntil, m_place + length);
    // Only where a value can stand: in prose, a quotation mark may well lack its partner.
    const bool mayGoOn =
        quote != u'\'' && (m_previous.type == Type::Opener || m_previous.isSignAmong(u"=,:@#+>") ||
                           m_previous.text == u"r" || m_previous.text == u"return" || m_previous.text == u"default");
    length = mayGoOn ? lengthBefore(rest().first(1), 1) : -1;
    return length < 0 ? take(Type::Sign, 1) : take(Type::Text, length, 1, 1);
}

/// It goes on while its lines are indented further than its key, or its dash.
qsizetype Tokens::yamlBlockLength() const
{
    const QStringView before = m_text.first(m_place);
    const QStringView head =
        before.sliced(std::find_if(before.rbegin(), before.rend(), endsLine).base() - before.begin());
    const qsizetype parent = std::min<qsizetype>(indentOf(head, u" -"), m_previous.text.data() - head.data());
    qsizetype length = lineLength(rest());
    while (length < rest().size()) {
        const QStringView next = rest().sliced(length + 1);
        const QStringView line = next.first(lineLength(next));
        if (indentOf(line) <= parent && indentOf(line) < line.size()) {
            break;
        }
        length += 1 + line.size();
    }
    return length;
}

/// Lua's string of several lines, as opposed to two arrays.
bool Tokens::opensLongBracket() const
{
    if (at(1) != u'[') {
        return false;
    }
    constexpr QStringView ofArrays = u"[]{}(),\"'/";
    qsizetype offset = 2;
    while (at(offset).isSpace()) {
        ++offset;
    }
    const qsizetype first = offset;
    while (!at(offset).isNull() && !endsLine(at(offset)) && !ofArrays.contains(at(offset))) {
        ++offset;
    }
    return endsLine(at(offset)) && offset - first >= 3;
}

qsizetype Tokens::lengthBefore(QStringView closer, qsizetype opening)
{
    if (m_missingClosers.contains(closer)) {
        return -1;
    }
    const qsizetype length = rest().indexOf(closer, opening);
    if (length < 0) {
        m_missingClosers << closer;
    }
    return length;
}

QString unescaped(QStringView text)
{
    QString plain;
    plain.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != u'\\' || at + 1 == text.size()) {
            plain += text[at];
            continue;
        }
        const QChar code = text[++at];
        bool isHex = false;
        const ushort unit = code == u'u' && at + 4 < text.size() ? text.sliced(at + 1, 4).toUShort(&isHex, 16) : 0;
        if (isHex) {
            plain += QChar(unit);
            at += 4;
        } else if (endsLine(code)) {
            at += code == u'\r' && text.sliced(at).startsWith(u"\r\n") ? 1 : 0;
        } else {
            const qsizetype known = QStringView(u"nrt").indexOf(code);
            plain += known < 0 ? code : QStringView(u"\n\r\t")[known];
        }
    }
    return plain;
}

} // namespace puzzlewright::grids
