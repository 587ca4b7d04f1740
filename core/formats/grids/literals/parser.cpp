#include "core/base/limits.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/grids/literals/tokens.h"
#include "core/formats/grids/literals/value_tree.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright::literals {

/// Knows no grammar but this: a group is entries between commas, semicolons or line ends, and an entry is terms, the
/// first of which may have a key. A term that turns out to be a key, a type or a callee is taken back.
class Parser {
    Q_DECLARE_TR_FUNCTIONS(Parser)

public:
    explicit Parser(QStringView text)
        : m_text(text)
        , m_tokens(text)
    {
        constexpr qsizetype usualLengthOfValue = 2;
        m_nodes.reserve(text.size() / usualLengthOfValue);
        m_nodes.push_back({.kind = Kind::Group});
        m_frames.emplace_back();
    }

    Result<ValueTree> parse() &&
    {
        constexpr std::size_t mostValues = 50'000'000;
        ValueTree tree;
        tree.m_text = m_text;
        forEachLine(m_text, [&](QStringView line) {
            tree.m_lineStarts.push_back(static_cast<std::uint32_t>(line.data() - m_text.data()));
            return tree.m_lineStarts.size() <= limits::textFileLines;
        });
        for (Token token = m_tokens.next(); token.type != Token::Type::End; token = m_tokens.next()) {
            take(token);
            if (token.hasComma || token.type == Token::Type::Opener) {
                takeNumbers();
            }
            if (m_frames.size() > ValueTree::deepest || m_nodes.size() > mostValues) {
                const auto line = std::ranges::upper_bound(tree.m_lineStarts, token.start) - tree.m_lineStarts.begin();
                return failure(Error{.message = tr("The file is past the limit of %L1 values, nested %2 deep.")
                                                    .arg(mostValues)
                                                    .arg(ValueTree::deepest),
                                     .line = static_cast<int>(line)});
            }
        }
        while (m_frames.size() > 1) {
            m_nodes[m_frames.back().node].isCutShort = true;
            close(m_text.size());
        }
        m_nodes.front().weight = static_cast<std::uint32_t>(m_nodes.size() - 1);
        tree.m_nodes = std::move(m_nodes);
        return tree;
    }

private:
    using Kind = Value::Kind;
    using Node = ValueTree::Node;

    struct Frame {
        std::uint32_t node = 0;
        std::size_t firstTerm = 0;
        std::optional<Node> key; ///< Waits for its value.
        bool mayBeTyped = false; ///< The entry's key had a colon, as in `levels: Level[] = ...`.
        Token sign;              ///< Since the last term.
        bool isMethod = false;   ///< The group is the arguments of one, as in `.split("")`.
    };

    [[nodiscard]] char16_t charAt(qsizetype place) const
    {
        return place >= 0 && place < m_text.size() ? m_text[place].unicode() : u'\0';
    }
    [[nodiscard]] static qsizetype endOf(const Node& node) { return node.start + node.length; }
    [[nodiscard]] Node* lastTerm()
    {
        return m_terms.size() > m_frames.back().firstTerm ? &m_nodes[m_terms.back()] : nullptr;
    }
    [[nodiscard]] bool isName(const Node* node) const
    {
        return node && node->kind == Kind::Word && !QChar::isDigit(charAt(node->start)) && charAt(node->start) != u'-';
    }
    /// Such as `[8]` or `(int[])`.
    [[nodiscard]] static bool isOfType(const Node* node)
    {
        return node && node->kind == Kind::Group && node->bracket != '{' && node->weight <= 1;
    }

    /// A short way through numbers and lists of them, from where an entry begins.
    void takeNumbers()
    {
        for (bool goesOn = true; goesOn; goesOn = takeNextList()) {
            m_tokens.takeNumbers([this](const NumberEntry& entry) { takeNumber(entry); });
        }
    }

    /// Closes a list that is a whole entry and opens the next, in the same frame.
    bool takeNextList()
    {
        Frame& frame = m_frames.back();
        const char bracket = m_nodes[frame.node].bracket;
        const bool isWholeEntry = m_frames.size() > 1 && frame.firstTerm == m_frames.end()[-2].firstTerm + 1;
        const std::optional<qsizetype> start = isWholeEntry ? m_tokens.takeTurn(bracket) : std::nullopt;
        if (!start) {
            return false;
        }
        m_nodes[frame.node].weight = static_cast<std::uint32_t>(m_nodes.size() - frame.node - 1);
        frame.node = m_terms.back() = static_cast<std::uint32_t>(m_nodes.size());
        frame.isMethod = m_frames.end()[-2].mayBeTyped = false;
        m_nodes.push_back({.start = static_cast<std::uint32_t>(*start), .kind = Kind::Group, .bracket = bracket});
        return true;
    }

    void takeNumber(const NumberEntry& entry)
    {
        const auto nodeOf = [this](QStringView part, Kind kind, bool hasKey) {
            return Node{.start = static_cast<std::uint32_t>(part.data() - m_text.data()),
                        .length = static_cast<std::uint32_t>(part.size()),
                        .kind = kind,
                        .hasKey = hasKey};
        };
        if (!entry.key.isEmpty()) {
            m_nodes.push_back(nodeOf(entry.key, Kind::Nothing, false));
        }
        m_nodes.push_back(nodeOf(entry.number, Kind::Word, !entry.key.isEmpty()));
    }

    /// A whole entry with no more to it than a cell.
    bool takeCell(const Token& token)
    {
        Frame& frame = m_frames.back();
        const bool isCell = token.hasComma && (token.type == Token::Type::Word || token.type == Token::Type::Text) &&
                            m_terms.size() == frame.firstTerm && frame.sign.type == Token::Type::End;
        if (isCell) {
            if (frame.key) {
                m_nodes.push_back(*frame.key);
            }
            m_nodes.push_back({.start = static_cast<std::uint32_t>(token.start),
                               .length = static_cast<std::uint32_t>(token.length),
                               .kind = token.type == Token::Type::Word ? Kind::Word : Kind::Text,
                               .hasKey = frame.key.has_value()});
            frame.key.reset();
            frame.mayBeTyped = false;
        }
        return isCell;
    }

    void take(const Token& token)
    {
        if (takeCell(token)) {
            return;
        }
        if (token.startsLine && lastTerm() && m_frames.back().sign.type == Token::Type::End &&
            (token.type == Token::Type::Text || !QStringView(u"{.+=").contains(token.sign))) {
            endEntry();
        }
        m_frames.back().mayBeTyped = m_frames.back().mayBeTyped && !token.startsLine;
        switch (token.type) {
        case Token::Type::Opener:
            open(token);
            break;
        case Token::Type::Closer:
            takeCloser(token);
            break;
        case Token::Type::Word:
            takeWord(token);
            break;
        case Token::Type::Text:
            takeText(token);
            break;
        case Token::Type::Wrapped:
            takeWrapped(token);
            break;
        case Token::Type::Index:
            m_frames.back().key = {.start = static_cast<std::uint32_t>(token.start),
                                   .length = static_cast<std::uint32_t>(token.length)};
            break;
        default:
            takeSign(token);
        }
        if (token.hasComma) {
            endEntry();
        }
    }

    Node& add(Kind kind, qsizetype start, qsizetype length)
    {
        Frame& frame = m_frames.back();
        Node node{
            .start = static_cast<std::uint32_t>(start), .length = static_cast<std::uint32_t>(length), .kind = kind};
        if (frame.sign.type == Token::Type::Sign) {
            if (Node* last = lastTerm(); last && frame.sign.isSignAmong(u"*/%?-")) {
                last->isComputed = node.isComputed = true;
            }
            frame.sign = {};
        }
        if (frame.key) {
            m_nodes.push_back(*frame.key);
            frame.key.reset();
            node.hasKey = true;
        }
        m_terms.push_back(static_cast<std::uint32_t>(m_nodes.size()));
        return m_nodes.emplace_back(node);
    }

    /// Its key waits again.
    Node takeBack()
    {
        const Node node = m_nodes[m_terms.back()];
        m_nodes.resize(m_terms.back());
        m_terms.pop_back();
        if (node.hasKey) {
            m_frames.back().key = m_nodes.back();
            m_nodes.pop_back();
        }
        return node;
    }

    void endEntry()
    {
        Frame& frame = m_frames.back();
        if (frame.sign.type == Token::Type::Sign && !lastTerm()) { // As YAML's `~`.
            add(Kind::Word, frame.sign.start, frame.sign.length);
        }
        m_terms.resize(frame.firstTerm);
        frame.key.reset();
        frame.mayBeTyped = false;
        frame.sign = {};
    }

    void takeWord(const Token& token)
    {
        Frame& frame = m_frames.back();
        Node* last = lastTerm();
        if (last && last->kind == Kind::Word && !token.startsLine && frame.sign.isSignAmong(u"|+")) {
            last->length = static_cast<std::uint32_t>(token.start + token.length - last->start); // As `BOX | GOAL`.
            frame.sign = {};
            return;
        }
        const QStringView word = m_text.sliced(token.start, token.length);
        if (word.size() > 1 && charAt(token.start + token.length) == u' ' &&
            (word == u"new" || word == u"return" || (word == u"to" && last))) {
            return;
        }
        add(Kind::Word, token.start, token.length);
    }

    void takeWrapped(const Token& token)
    {
        Node& group = add(Kind::Group, token.start, 0);
        group.bracket = '[';
        group.weight = 1;
        m_nodes.push_back({.start = static_cast<std::uint32_t>(token.start), .length = 1, .kind = Kind::Text});
    }

    void takeText(const Token& token)
    {
        constexpr qsizetype longestPrefix = 2; // As in `L"..."` and `r#"..."#`.
        if (const Node* last = lastTerm(); isName(last) && last->length <= longestPrefix &&
                                           token.start - endOf(*last) <= 3 && charAt(endOf(*last)) != u' ') {
            takeBack();
        }
        add(Kind::Text, token.start, token.length);
    }

    void takeSign(const Token& token)
    {
        if (token.sign == u',' || token.sign == u';') {
            endEntry();
            return;
        }
        const char16_t before = charAt(token.start - 1);
        const bool isComparison = token.sign == u'=' && (charAt(token.start + 1) == u'=' || before == u'=' ||
                                                         before == u'!' || before == u'<');
        if (token.sign == u':' && charAt(token.start + 1) != u'=') {
            takeKey(token);
        } else if (token.sign == u'=' && !isComparison) {
            takeAssignment(token);
        } else if (token.sign != u':' && !(token.sign == u'>' && before == u'=')) {
            m_frames.back().sign = token;
        }
    }

    void takeAssignment(const Token& token)
    {
        Frame& frame = m_frames.back();
        frame.sign = {};
        if (takePathAsKey(token)) {
            return;
        }
        const Node* last = lastTerm();
        const bool isLambda = last && last->bracket == '(' && charAt(token.start + 1) == u'>';
        if (!frame.mayBeTyped && !isLambda) {
            takeKey(token);
            return;
        }
        while (lastTerm()) {
            takeBack();
        }
        frame.mayBeTyped = false;
    }

    /// Godot's keys, such as `0:0/0/custom_data_0`.
    bool takePathAsKey(const Token& token)
    {
        constexpr qsizetype longestPath = 200;
        const qsizetype end = token.start - (charAt(token.start - 1) == u' ' ? 1 : 0);
        const auto isOfPath = [](QChar each) { return each.isLetterOrNumber() || QStringView(u"_/:.").contains(each); };
        qsizetype start = end;
        while (m_frames.size() == 1 && end - start < longestPath && isOfPath(charAt(start - 1))) {
            --start;
        }
        if ((start > 0 && charAt(start - 1) != u'\n' && charAt(start - 1) != u'\r') ||
            !m_text.sliced(start, end - start).contains(u'/')) {
            return false;
        }
        while (lastTerm() && lastTerm()->start >= start) {
            takeBack();
        }
        endEntry();
        m_frames.back().key = {.start = static_cast<std::uint32_t>(start),
                               .length = static_cast<std::uint32_t>(end - start)};
        return true;
    }

    void takeKey(const Token& token)
    {
        const Node* last = lastTerm();
        const bool isIndex = last && last->bracket == '[' && last->weight == 1;
        m_frames.back().sign = {};
        if (!last || (last->kind == Kind::Group && !isIndex)) {
            endEntry();
            return;
        }
        const Node key = m_nodes.back();
        takeBack();
        endEntry();
        m_frames.back().key = {.start = key.start, .length = key.length, .isQuoted = key.kind == Kind::Text};
        m_frames.back().mayBeTyped = token.sign == u':' && isName(&key);
    }

    void open(const Token& token)
    {
        Node callee{.start = static_cast<std::uint32_t>(token.start)};
        const bool isMacro = m_frames.back().sign.isSignAmong(u"!");
        const bool mayBeCall = token.sign != u'[' || isMacro;
        if (mayBeCall && (m_frames.back().sign.type == Token::Type::End || m_frames.back().sign.isSignAmong(u"!>"))) {
            while (isName(lastTerm()) || (token.sign == u'{' && isOfType(lastTerm()))) {
                const Node term = takeBack();
                callee = callee.length == 0 && term.length > 0 ? term : callee;
            }
        }
        const bool isMethod = token.sign == u'(' && callee.length > 0 && charAt(callee.start - qsizetype{1}) == u'.';
        add(Kind::Group, callee.start, callee.length).bracket = static_cast<char>(token.sign);
        m_frames.push_back({.node = m_terms.back(), .firstTerm = m_terms.size(), .isMethod = isMethod});
    }

    /// One that a regular expression or a comment has left without its partner must not spoil all that follows.
    void takeCloser(const Token& token)
    {
        constexpr std::size_t mostUnclosed = 3;
        const char opener = token.sign == u']' ? '[' : token.sign == u'}' ? '{' : '(';
        for (std::size_t count = 1; count < m_frames.size() && count <= mostUnclosed; ++count) {
            if (m_nodes[m_frames[m_frames.size() - count].node].bracket == opener) {
                for (; count > 0; --count) {
                    close(token.start + token.length);
                }
                return;
            }
        }
    }

    void close(qsizetype end)
    {
        endEntry();
        const Frame frame = m_frames.back();
        m_frames.pop_back();
        Node& group = m_nodes[frame.node];
        group.weight = static_cast<std::uint32_t>(m_nodes.size() - frame.node - 1);
        if (m_terms.size() < m_frames.back().firstTerm + 2) {
            return;
        }
        Node& before = m_nodes[m_terms[m_terms.size() - 2]];
        const qsizetype gap = group.start - endOf(before);
        if (frame.isMethod && (group.weight == 0 || (group.weight == 1 && m_nodes.back().length <= 2))) {
            takeBack(); // It only converts or splits what stands before it.
        } else if (group.bracket == '[' && group.length == 0 && isName(&before) &&
                   group.weight <= (gap == 0 ? 3U : 1U) && gap <= 1) {
            before.length = static_cast<std::uint32_t>(end - before.start);
            takeBack();
        }
    }

    QStringView m_text;
    Tokens m_tokens;
    std::vector<Node> m_nodes;
    std::vector<Frame> m_frames;
    std::vector<std::uint32_t> m_terms; ///< Those of each frame's present entry.
};

Result<ValueTree> ValueTree::parse(QStringView text)
{
    return Parser(text).parse();
}

} // namespace puzzlewright::literals
