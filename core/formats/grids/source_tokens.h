#pragma once

#include <QList>
#include <QString>

#include <algorithm>
#include <optional>

namespace puzzlewright::grids {

struct Token {
    enum class Type {
        End,
        Opener,
        Closer,
        Word,
        Text,
        Sign,
        WrappedCell, ///< Such as `["W"]`, of which a file may have millions.
    };

    Type type = Type::End;
    QStringView text; ///< Of a `Text`, what lies between its quotes.
    int line = 0;

    [[nodiscard]] bool isSignAmong(QStringView signs) const
    {
        return type == Type::Sign && std::ranges::find(signs, text[0]) != signs.end();
    }
};

/// Splits a program into what most languages agree on, without their comments. It takes any text, and runs none.
class Tokens {
public:
    explicit Tokens(QStringView text);

    /// A number is a word.
    [[nodiscard]] Token next();
    /// Whether the token that was just given is followed by `:` or `=>`, as a key is.
    [[nodiscard]] bool wasKey() const;

private:
    [[nodiscard]] QChar at(qsizetype offset) const;
    [[nodiscard]] QStringView rest() const { return m_text.sliced(m_place); }
    void skip(qsizetype length);
    [[nodiscard]] Token take(Token::Type type, qsizetype length, qsizetype opening = 0, qsizetype closing = 0);
    [[nodiscard]] std::optional<Token> recordEdge();
    [[nodiscard]] Token read();
    [[nodiscard]] qsizetype commentLength();
    [[nodiscard]] qsizetype wordLength() const;
    [[nodiscard]] Token quoted();
    [[nodiscard]] qsizetype yamlBlockLength() const;
    [[nodiscard]] bool opensLongBracket() const;
    /// The length up to `closer`, from after `opening` characters. Negative if it never comes.
    [[nodiscard]] qsizetype lengthBefore(QStringView closer, qsizetype opening);

    QStringView m_text;
    bool m_isYaml;
    qsizetype m_place = 0;
    int m_line = 1;
    Token m_previous;
    QList<QStringView> m_missingClosers; ///< So that none is searched for twice.
    qsizetype m_unquotedUntil = 0;
    QList<qsizetype> m_recordIndents;
};

/// With `\n`, `\"` and the like replaced.
[[nodiscard]] QString unescaped(QStringView text);

} // namespace puzzlewright::grids
