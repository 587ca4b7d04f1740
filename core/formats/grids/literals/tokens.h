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

/// Splits a program into what most languages agree on, without their comments. It takes any text, and runs none.
/// YAML's indentation, TOML's and INI's sections and XML's elements are given the brackets that other languages have.
class Tokens {
public:
    explicit Tokens(QStringView text);

    /// A number is a word.
    [[nodiscard]] Token next();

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

/// With `\n`, `\"` and the like replaced.
[[nodiscard]] QString unescaped(QStringView text);

} // namespace puzzlewright::literals
