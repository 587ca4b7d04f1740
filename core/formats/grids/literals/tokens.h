#pragma once

#include <QList>
#include <QString>

#include <cstdint>
#include <optional>

namespace puzzlewright::literals {

struct Token {
    enum class Type : std::uint8_t {
        End,
        Opener,
        Closer,
        Word,
        Text,
        Sign,
        // A file may have millions of these two.
        Index,   ///< Lua's `[3] =`.
        Wrapped, ///< A letter in a list, as `["W"]`.
    };

    Type type = Type::End;
    char16_t sign = 0; ///< Of a bracket or a sign, which need not stand in the text.
    bool startsLine = false;
    bool hasComma = false; ///< After it. Half of all tokens would be commas.
    qsizetype start = 0;   ///< Of a `Text`, after its quotes.
    qsizetype length = 0;

    [[nodiscard]] bool isSignAmong(QStringView signs) const { return type == Type::Sign && signs.contains(sign); }
};

/// An entry that is only a whole number, such as `7`, `x: 7` or `[3] = 7`.
struct NumberEntry {
    QStringView key;
    QStringView number;
};

/// Splits a program into what most languages agree on, without their comments. It takes any text, and runs none.
/// YAML's indentation, TOML's and INI's sections and XML's elements are given the brackets that other languages have.
class Tokens {
public:
    explicit Tokens(QStringView text);

    /// A number is a word.
    [[nodiscard]] Token next();
    /// Where an entry begins: takes those that follow on the line and are only numbers, which is nearly all of a large
    /// file. It calls `visit(entry)` for each.
    template <typename Visit>
    void takeNumbers(Visit visit);
    /// Takes the `), (` between two lists that have this opener, and returns the second's place. Nothing if something
    /// else stands here.
    [[nodiscard]] std::optional<qsizetype> takeTurn(char16_t opener);

private:
    enum class Dialect { Code, Yaml, Ini, Xml };

    /// A list or a record that has no brackets of its own.
    struct Block {
        qsizetype column = 0;
        bool isList = false;
    };

    [[nodiscard]] static Dialect dialectOf(QStringView text);
    [[nodiscard]] QChar at(qsizetype offset) const
    {
        const qsizetype place = m_place + offset;
        return place >= 0 && place < m_text.size() ? m_text.data()[place] : QChar();
    }
    [[nodiscard]] QStringView rest() const { return m_text.sliced(m_place); }
    [[nodiscard]] QStringView previousWord() const;
    void skipBlanks();
    [[nodiscard]] Token take(Token::Type type, qsizetype length, qsizetype opening = 0, qsizetype closing = 0);
    [[nodiscard]] Token implied(Token::Type type, char16_t sign) const;
    [[nodiscard]] Token closeBlock();
    [[nodiscard]] std::optional<Token> yamlEdge();
    [[nodiscard]] std::optional<Token> sectionEdge();
    [[nodiscard]] std::optional<Token> unquotedValue();
    [[nodiscard]] Token readAny();
    [[nodiscard]] Token read();
    [[nodiscard]] qsizetype digitsAt(qsizetype offset) const;
    [[nodiscard]] NumberEntry numberEntry() const;
    [[nodiscard]] Token readXml();
    [[nodiscard]] Token readInTag();
    [[nodiscard]] qsizetype commentLength();
    [[nodiscard]] qsizetype wordLength() const;
    [[nodiscard]] Token quoted();
    [[nodiscard]] qsizetype yamlBlockLength() const;
    [[nodiscard]] bool opensLongBracket() const;
    /// The length up to `closer`, from after `opening` characters. Negative if it never comes.
    [[nodiscard]] qsizetype lengthBefore(QStringView closer, qsizetype opening);

    QStringView m_text;
    Dialect m_dialect;
    qsizetype m_place = 0;
    qsizetype m_lineStart = 0;
    bool m_startsLine = true; ///< Nothing has been read on this line, but for YAML's dashes.
    bool m_isInTag = false;
    int m_depth = 0; ///< Of the brackets that stand in the text.
    Token m_previous;
    QList<QStringView> m_missingClosers; ///< So that none is searched for twice.
    qsizetype m_unquotedUntil = 0;
    QList<Block> m_blocks;
};

inline qsizetype Tokens::digitsAt(qsizetype offset) const
{
    qsizetype length = 0;
    while (at(offset + length) >= u'0' && at(offset + length) <= u'9') {
        ++length;
    }
    return length;
}

/// It has no number if something else stands here.
inline NumberEntry Tokens::numberEntry() const
{
    const QChar* const here = m_text.data() + m_place;
    qsizetype offset = at(0) == u' ' ? 1 : 0;
    QStringView key;
    if (at(offset) == u'[') {
        key = {here + offset + 1, digitsAt(offset + 1)};
        offset += 1 + key.size();
        if (key.isEmpty() || at(offset) != u']' || at(offset + 1) != u' ' || at(offset + 2) != u'=') {
            return {};
        }
        offset += at(offset + 3) == u' ' ? 4 : 3;
    } else if (at(offset + 1) == u':' && at(offset).isLetter()) {
        key = {here + offset, 1};
        offset += at(offset + 2) == u' ' ? 3 : 2;
    }
    const qsizetype digits = digitsAt(offset);
    const QChar next = at(offset + digits);
    return {key, {here + offset, next == u',' || next == u')' || next == u']' || next == u'}' ? digits : 0}};
}

template <typename Visit>
void Tokens::takeNumbers(Visit visit)
{
    for (bool goesOn = m_depth > 0; goesOn;) {
        const NumberEntry entry = numberEntry();
        if (entry.number.isEmpty()) {
            return;
        }
        visit(entry);
        m_place = entry.number.end() - m_text.begin();
        goesOn = at(0) == u',';
        m_place += goesOn ? 1 : 0;
        // Before a closer, nothing asks what came last.
        m_previous = {.type = Token::Type::Sign, .sign = u',', .start = m_place - 1, .length = 1};
    }
}

inline std::optional<qsizetype> Tokens::takeTurn(char16_t opener)
{
    const char16_t closer = opener == u'(' ? u')' : opener == u'[' ? u']' : u'}';
    const qsizetype offset = at(2) == u' ' ? 3 : 2;
    if (m_depth == 0 || at(0) != closer || at(1) != u',' || at(offset) != opener ||
        !at(offset + 1).isLetterOrNumber()) {
        return std::nullopt;
    }
    m_previous = {.type = Token::Type::Opener, .sign = opener, .start = m_place + offset, .length = 1};
    m_place += offset + 1;
    return m_place - 1;
}

/// With `\n`, `\"` and the like replaced.
[[nodiscard]] QString unescaped(QStringView text);

} // namespace puzzlewright::literals
