#include "core/formats/grids/literals/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlewright::literals {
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

/// Of the match at the beginning of a line, of which only the head is looked at.
qsizetype matchedLength(const QRegularExpression& pattern, QStringView text)
{
    constexpr qsizetype longestHead = 100;
    const QStringView head = text.left(longestHead);
    return pattern.match(head.first(lineLength(head)).toString()).capturedLength();
}

QStringView closerOfTag(QStringView tag)
{
    return tag.startsWith(u"<!--") ? u"-->" : u">";
}

} // namespace

Tokens::Tokens(QStringView text)
    : m_text(text)
    , m_dialect(dialectOf(text))
{
}

Tokens::Dialect Tokens::dialectOf(QStringView text)
{
    constexpr qsizetype mostRead = 1 << 12;
    static const QRegularExpression xml(R"(^\s*+<(\?xml|(?!(?i:html|head|body|script|template|div|style|meta))\w))");
    static const QRegularExpression ini(R"((?m)^\[[\w .-]++\] *+\R++[\w.]++ ?=)");
    static const QRegularExpression yaml(R"((: |- )\|[-+\d]{0,2} *\R|\w: *\R *- )");
    const QString head = text.left(mostRead).toString();
    if (head.contains(xml) && (head.contains(u"</") || head.contains(u"/>"))) {
        return Dialect::Xml;
    }
    if (head.contains(ini) && !head.startsWith(u"[gd_")) {
        return Dialect::Ini;
    }
    return head.contains(yaml) ? Dialect::Yaml : Dialect::Code;
}

Token Tokens::next()
{
    if (m_dialect == Dialect::Xml) {
        return m_isInTag ? readInTag() : readXml();
    }
    m_place += at(0) == u' ' ? 1 : 0;
    // Within brackets, most characters can begin neither a blank nor a comment.
    const char16_t first = m_depth > 0 ? at(0).unicode() : u'\0';
    const bool isPlain =
        first > u'#' && first < 128 && first != u'/' && first != u'-' && first != u';' && first != u'`';
    Token token = isPlain ? read() : readAny();
    m_previous = token;
    if (at(0) == u',' && token.type != Type::Sign && token.type != Type::Opener && token.type != Type::Index &&
        (token.length > 0 || token.type == Type::Text)) {
        token.hasComma = true;
        m_previous = take(Type::Sign, 1);
    }
    return token;
}

Token Tokens::readAny()
{
    skipBlanks();
    if (m_place == m_text.size()) {
        return m_blocks.isEmpty() ? Token() : closeBlock();
    }
    if (m_depth == 0 && m_startsLine) {
        if (const std::optional<Token> edge = m_dialect == Dialect::Yaml ? yamlEdge() : sectionEdge()) {
            return *edge;
        }
    }
    const std::optional<Token> value = m_depth == 0 && m_dialect != Dialect::Code ? unquotedValue() : std::nullopt;
    return value ? *value : read();
}

QStringView Tokens::previousWord() const
{
    return m_previous.type == Type::Word ? m_text.sliced(m_previous.start, m_previous.length) : QStringView();
}

void Tokens::skipBlanks()
{
    for (;;) {
        for (QChar blank = at(0); blank.isSpace(); blank = at(0)) {
            ++m_place;
            if (endsLine(blank)) {
                m_startsLine = true;
                m_lineStart = m_place;
            }
        }
        const qsizetype comment = commentLength();
        if (comment == 0) {
            return;
        }
        m_place += comment;
    }
}

inline Token Tokens::take(Type type, qsizetype length, qsizetype opening, qsizetype closing)
{
    const Token token{type, at(0).unicode(), m_startsLine, false, m_place + opening, length - opening};
    m_place += length + closing;
    m_startsLine = false;
    return token;
}

Token Tokens::implied(Type type, char16_t sign) const
{
    return {type, sign, true, false, m_place, 0};
}

Token Tokens::closeBlock()
{
    return implied(Type::Closer, m_blocks.takeLast().isList ? u']' : u'}');
}

std::optional<Token> Tokens::yamlEdge()
{
    static const QRegularExpression key(R"(^["']?[\w ]++["']?:(\s|$))");
    const qsizetype column = m_place - m_lineStart;
    const bool isDash = at(0) == u'-' && at(1).isSpace();
    const Block inner = m_blocks.isEmpty() ? Block() : m_blocks.last();
    if (inner.column > column || (inner.isList && inner.column == column && !isDash)) {
        return closeBlock();
    }
    if (isDash && inner.isList && inner.column == column) {
        const Token comma = implied(Type::Sign, u',');
        ++m_place;
        return comma;
    }
    if (isDash || (column > inner.column && matchedLength(key, rest()) > 0)) {
        m_blocks << Block{column, isDash};
        return implied(Type::Opener, isDash ? u'[' : u'{');
    }
    return std::nullopt;
}

/// TOML's `[[level]]` and INI's `[Room 1]` begin a record. The latter's name is its first item.
std::optional<Token> Tokens::sectionEdge()
{
    static const QRegularExpression toml(R"(^\[\[[\w.]++\]\]\s*$)");
    static const QRegularExpression ini(R"(^\[[\w .-]++\]\s*$)");
    const bool isToml = at(0) == u'[' && at(1) == u'[' && at(2).isLetter();
    const bool isIni = at(0) == u'[' && m_dialect == Dialect::Ini && m_place == m_lineStart;
    const qsizetype length = isToml || isIni ? matchedLength(isToml ? toml : ini, rest()) : 0;
    if (length == 0) {
        return std::nullopt;
    }
    if (m_previous.sign == u'{' && m_previous.length == 0) {
        return take(Type::Text, rest().indexOf(u']'), 1, 1);
    }
    if (!m_blocks.isEmpty()) {
        return closeBlock();
    }
    m_blocks << Block();
    const Token opener = implied(Type::Opener, u'{');
    m_place += isToml ? length : 0;
    return opener;
}

std::optional<Token> Tokens::unquotedValue()
{
    if (m_dialect == Dialect::Ini) {
        const bool isValue = !m_startsLine && m_previous.isSignAmong(u"=") && !QStringView(u"\"'[{(").contains(at(0));
        return isValue ? std::optional(take(Type::Text, lineLength(rest()))) : std::nullopt;
    }
    const bool followsKey = !m_startsLine && m_previous.isSignAmong(u":");
    if (at(0) == u'|' && (followsKey || (m_previous.isSignAmong(u",") && m_previous.length == 0))) {
        return take(Type::Text, yamlBlockLength(), lineLength(rest()));
    }
    return followsKey && at(0).isLetter() ? std::optional(take(Type::Text, lineLength(rest()))) : std::nullopt;
}

Token Tokens::read()
{
    switch (at(0).unicode()) {
    case u',':
        return take(Type::Sign, 1);
    case u'[':
        if (const qsizetype digits = digitsAt(1); digits > 0 && (m_previous.sign == u',' || m_previous.sign == u'{') &&
                                                  rest().sliced(1 + digits).startsWith(u"] = ")) {
            return take(Type::Index, 1 + digits, 1, 3);
        }
        if (at(4) == u']' && at(1) == at(3) && (at(1) == u'"' || at(1) == u'\'') && at(2) != u'\\' &&
            (m_previous.sign == u',' || m_previous.type == Type::Opener)) {
            return take(Type::Wrapped, 3, 2, 2);
        }
        if (const qsizetype length = opensLongBracket() ? lengthBefore(u"]]", 2) : -1; length >= 0) {
            return take(Type::Text, length, 2, 2);
        }
        [[fallthrough]];
    case u'{':
    case u'(':
        ++m_depth;
        return take(Type::Opener, 1);
    case u']':
    case u'}':
    case u')':
        m_depth = std::max(0, m_depth - 1);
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

/// An element is like a call: its name, then its attributes and content in brackets.
Token Tokens::readXml()
{
    while (m_place < m_text.size()) {
        if (at(0) != u'<') {
            const qsizetype length = lengthBefore(u"<", 0);
            const Token text = take(Type::Text, length < 0 ? rest().size() : length);
            if (!m_text.sliced(text.start, text.length).trimmed().isEmpty()) {
                return text;
            }
        } else if (at(1).isLetter()) {
            ++m_place;
            m_isInTag = true;
            m_startsLine = true;
            return m_previous = take(Type::Word, wordLength());
        } else {
            constexpr QStringView verbatim = u"<![CDATA[";
            const bool isVerbatim = rest().startsWith(verbatim);
            const bool isEnd = at(1) == u'/';
            const QStringView closer = isVerbatim ? QStringView(u"]]>") : closerOfTag(rest());
            const qsizetype length = lengthBefore(closer, 1);
            if (length < 0) {
                break;
            }
            const Token inner = take(Type::Text, length, isVerbatim ? verbatim.size() : 0, closer.size());
            if (isVerbatim || isEnd) {
                return isEnd ? implied(Type::Closer, u'}') : inner;
            }
        }
    }
    return {};
}

Token Tokens::readInTag()
{
    if (std::exchange(m_previous, {}).type == Type::Word) {
        return implied(Type::Opener, u'{');
    }
    while (at(0).isSpace()) {
        ++m_place;
    }
    if (m_place == m_text.size() || at(0) == u'>' || (at(0) == u'/' && at(1) == u'>')) {
        const bool isEmpty = at(0) == u'/';
        m_place = std::min(m_text.size(), m_place + (isEmpty ? 2 : 1));
        m_isInTag = false;
        return isEmpty ? implied(Type::Closer, u'}') : implied(Type::Sign, u',');
    }
    if (const qsizetype length = at(0) == u'"' || at(0) == u'\'' ? lengthBefore(rest().first(1), 1) : -1; length > 0) {
        return take(Type::Text, length, 1, 1);
    }
    const qsizetype length = wordLength();
    return length > 0 ? take(Type::Word, length) : take(Type::Sign, 1);
}

qsizetype Tokens::commentLength()
{
    const auto through = [this](QStringView closer) {
        const qsizetype length = lengthBefore(closer, 2);
        return length < 0 ? 0 : length + closer.size();
    };
    switch (at(0).unicode()) {
    case u'/':
        if (at(1) == u'*') {
            return through(u"*/");
        }
        return at(1) == u'/' && at(-1) != u':' ? lineLength(rest()) : 0;
    case u'#':
        return m_place == 0 || at(-1).isSpace() || at(-1) == u',' ? lineLength(rest()) : 0;
    case u';':
        return m_dialect == Dialect::Ini && m_startsLine ? lineLength(rest()) : 0;
    case u'-':
        if (at(1) == u'-' && at(2) == u'[' && at(3) == u'[') {
            return through(u"]]");
        }
        return at(1) == u'-' && (at(2).isSpace() || at(2) == u'-' || m_startsLine || at(-2) == u',')
                   ? lineLength(rest())
                   : 0;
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
        const bool isExponent = character == u'-' && length >= 2 && at(length - 1) == u'e' && at(length - 2).isDigit();
        if (character == u':' && at(length + 1) == u':' && length > 0) {
            ++length;
        } else if (!isApostrophe && !isExponent && (character != u'.' || length == 0)) {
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
    if (at(1) == u'(' && previousWord() == u"R") {
        if (const qsizetype length = lengthBefore(u")\"", 2); length >= 0) {
            return take(Type::Text, length, 2, 2);
        }
    }
    const bool isLifetime = (at(-1) == u'&' || at(-1) == u'<') && at(1).isLetter() && at(2) != quote;
    if (quote == u'\'' && (m_place < m_unquotedUntil || isLifetime)) {
        return take(Type::Sign, 1);
    }
    qsizetype length = 1;
    while (m_place >= m_unquotedUntil && m_place + length < m_text.size() && at(length) != quote &&
           !endsLine(at(length))) {
        length += at(length) == u'\\' ? (at(length + 1) == u'\r' && at(length + 2) == u'\n' ? 3 : 2) : 1;
    }
    if (at(length) == quote) {
        return take(Type::Text, length, 1, 1);
    }
    m_unquotedUntil = std::max(m_unquotedUntil, m_place + length);
    // Only where a value can stand: in prose, a quotation mark may well lack its partner.
    const QStringView word = previousWord();
    const bool mayGoOn = quote != u'\'' && (m_previous.type == Type::Opener || m_previous.isSignAmong(u"=,:@#+>") ||
                                            word == u"r" || word == u"return" || word == u"default");
    length = mayGoOn ? lengthBefore(rest().first(1), 1) : -1;
    return length < 0 ? take(Type::Sign, 1) : take(Type::Text, length, 1, 1);
}

/// It goes on while its lines are indented further than its key, or its dash.
qsizetype Tokens::yamlBlockLength() const
{
    const qsizetype parent = m_blocks.isEmpty() ? 0 : m_blocks.last().column;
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

} // namespace puzzlewright::literals
