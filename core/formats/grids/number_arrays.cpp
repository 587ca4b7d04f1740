#include "core/formats/grids/number_arrays.h"

#include "core/base/limits.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

class Scanner {
    Q_DECLARE_TR_FUNCTIONS(Scanner)

public:
    explicit Scanner(QStringView text)
        : m_rest(text)
    {
    }

    Result<Literals> scan()
    {
        constexpr std::size_t deepest = 32;
        int arrayCount = 0;
        for (QStringView token = next(); !token.isEmpty(); token = next()) {
            if (token == u"[") {
                m_open.push_back({m_name.toString().toLower(), m_line});
                ++arrayCount;
            } else if (token == u"]") {
                close();
            } else if (token != u",") {
                take(token);
            }
            if (m_open.size() > deepest || arrayCount > limits::textFileLines) {
                return failure(Error{.message = tr("The file is past the limit of %L1 arrays, nested %2 deep.")
                                                    .arg(limits::textFileLines)
                                                    .arg(deepest),
                                     .line = m_line});
            }
            m_followsName = token == u"=" || token == u":";
        }
        if (!m_open.empty()) {
            return failure(Error{.message = tr("An array is never closed with ]."), .line = m_open.back().line});
        }
        return std::move(m_found);
    }

private:
    QStringView cut(qsizetype length)
    {
        const QStringView token = m_rest.left(length);
        m_rest = m_rest.sliced(token.size());
        m_line += static_cast<int>(token.count(u'\n'));
        return token;
    }

    template <typename Predicate>
    [[nodiscard]] qsizetype lengthWhile(Predicate holds) const
    {
        return std::find_if_not(m_rest.begin() + 1, m_rest.end(), holds) - m_rest.begin();
    }

    /// A word, a number, a quoted string or one sign. Empty at the end.
    QStringView next()
    {
        const auto isInLine = [](QChar c) { return c != u'\n' && c != u'\r'; };
        const auto isInWord = [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'.' || c == u'-'; };
        while (!m_rest.isEmpty()) {
            const QChar first = m_rest.front();
            if (first.isSpace()) {
                cut(1);
            } else if (m_rest.startsWith(u"//")) {
                cut(lengthWhile(isInLine));
            } else if (m_rest.startsWith(u"/*")) {
                const qsizetype end = m_rest.indexOf(u"*/", 2);
                cut(end < 0 ? m_rest.size() : end + 2);
            } else if (first == u'"' || first == u'\'') {
                bool isEscaped = false;
                return cut(1 + lengthWhile([&](QChar c) {
                               return std::exchange(isEscaped, !isEscaped && c == u'\\') || (c != first && isInLine(c));
                           }));
            } else {
                return cut(isInWord(first) ? lengthWhile(isInWord) : 1);
            }
        }
        return {};
    }

    void take(QStringView token)
    {
        const bool isQuoted = token.size() >= 2 && (token.front() == u'"' || token.front() == u'\'');
        const QStringView value = isQuoted ? token.sliced(1).chopped(1) : token;
        bool isNumber = false;
        const int number = (value.endsWith(u".0") ? value.chopped(2) : value).toInt(&isNumber);
        if (!m_open.empty() && isNumber) {
            m_open.back().numbers.push_back(number);
        } else if (!m_open.empty()) {
            m_open.back().isPure = false;
        }
        if (m_followsName && m_open.empty() && (m_name == u"width" || m_name == u"legend")) {
            m_found.settings.insert(m_name.toString(), value.toString());
        }
        if (!isNumber && (isQuoted || value.front().isLetter())) {
            m_name = value.mid(value.lastIndexOf(u'.') + 1).left(40);
        }
    }

    void close()
    {
        if (m_open.empty()) {
            return;
        }
        NumberArray closed = std::move(m_open.back());
        m_open.pop_back();
        std::vector<NumberArray>& parent = m_open.empty() ? m_found.arrays : m_open.back().children;
        if (!closed.isPure && !closed.children.empty()) { // A list of objects, with maps in them.
            std::ranges::move(closed.children, std::back_inserter(m_found.arrays));
        } else if (!closed.numbers.empty() || !closed.children.empty()) {
            parent.push_back(std::move(closed));
        }
    }

    QStringView m_rest;
    int m_line = 1;
    QStringView m_name;
    bool m_followsName = false;
    std::vector<NumberArray> m_open;
    Literals m_found;
};

} // namespace

Result<Literals> scanLiterals(QStringView text)
{
    return Scanner(text).scan();
}

} // namespace puzzlewright
