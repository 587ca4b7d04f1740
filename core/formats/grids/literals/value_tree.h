#pragma once

#include "core/base/error.h"

#include <QStringView>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

/// The literals of a program or a data file, in any language. Nothing is run.
namespace puzzlewright::literals {

class ValueTree;

/// A place in a tree, which must outlive it. What is not there is `Nothing`, so that lookups can be chained.
class Value {
public:
    enum class Kind : std::uint8_t {
        Nothing,
        Word,  ///< A number or a name, `true` and `nil` too.
        Text,  ///< A string.
        Group, ///< What stands in brackets of any kind: a list, a record, a call's arguments or a block of code.
    };
    class Iterator;

    Value() = default;

    [[nodiscard]] Kind kind() const;
    explicit operator bool() const { return m_tree != nullptr; }
    [[nodiscard]] bool isGroup() const { return kind() == Kind::Group; }
    [[nodiscard]] int line() const;

    /// What stands before its `:`, `=` or `=>`, without quotes: `width`, `layer_0/tile_data`, `maps[2]`, or `3` for
    /// Lua's `[3]`. Empty if it has none.
    [[nodiscard]] QStringView key() const;
    [[nodiscard]] bool hasQuotedKey() const;
    /// A word, or what lies between a string's quotes as it was typed. Of a group, the name before its bracket, such
    /// as `Vector2`.
    [[nodiscard]] QStringView spelling() const;
    /// The spelling with its escapes replaced.
    [[nodiscard]] QString toString() const;
    /// These take a string too, `0x1f`, `2.0` and `2.5f`.
    [[nodiscard]] std::optional<double> toNumber() const;
    [[nodiscard]] int toInt(int otherwise = 0) const;
    [[nodiscard]] bool toBool(bool otherwise = false) const;
    /// Of a group of two small numbers and no more, such as `(3, 4)`.
    [[nodiscard]] std::optional<std::pair<int, int>> toSmallPair() const;

    /// `[`, `{` or `(`. Null for the root, and for what is no group.
    [[nodiscard]] QChar bracket() const;
    /// It is part of a sum or another expression, other than strings that are joined.
    [[nodiscard]] bool isComputed() const;
    /// The text ends before its closing bracket.
    [[nodiscard]] bool isCutShort() const;
    /// The values and keys in it, at any depth.
    [[nodiscard]] int weight() const;

    /// A group's items. These three take time in proportion to their number.
    [[nodiscard]] int size() const;
    [[nodiscard]] Value at(int index) const;
    /// The first with that key.
    [[nodiscard]] Value operator[](QStringView key) const;
    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] Iterator end() const;

private:
    friend class ValueTree;

    Value(const ValueTree* tree, std::uint32_t index)
        : m_tree(tree)
        , m_index(index)
    {
    }

    const ValueTree* m_tree = nullptr;
    std::uint32_t m_index = 0;
};

class Value::Iterator {
public:
    using value_type = Value;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(const ValueTree* tree, std::uint32_t index)
        : m_tree(tree)
        , m_index(index)
    {
    }

    Value operator*() const;
    Iterator& operator++();
    Iterator operator++(int)
    {
        const Iterator before = *this;
        ++*this;
        return before;
    }
    bool operator==(const Iterator&) const = default;

private:
    const ValueTree* m_tree = nullptr;
    std::uint32_t m_index = 0; ///< Of the item, or of its key.
};

class ValueTree {
public:
    static constexpr int deepest = 200;

    /// Takes any text, and fails only past a limit. The text must outlive the tree, which must not move once `root`
    /// has been called.
    [[nodiscard]] static Result<ValueTree> parse(QStringView text);

    /// A group of all that stands at the top: one item for JSON, and each statement's values for a program.
    [[nodiscard]] Value root() const { return {this, 0}; }

private:
    friend class Value;
    friend class Parser;

    /// In the order of the text, a key before its value and a group before its items.
    struct Node {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
        std::uint32_t weight = 0;
        Value::Kind kind = Value::Kind::Nothing; ///< `Nothing` for a key.
        char bracket = 0;
        bool hasKey = false;
        bool isComputed : 1 = false;
        bool isCutShort : 1 = false;
        bool isQuoted : 1 = false;
    };

    [[nodiscard]] QStringView spellingAt(std::uint32_t index) const
    {
        return {m_text.data() + m_nodes[index].start, static_cast<qsizetype>(m_nodes[index].length)};
    }

    QStringView m_text;
    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_lineStarts;
};

// A file may have millions of cells, and these are called for each.

/// Of one to four digits and nothing else.
[[nodiscard]] inline std::optional<int> smallNumberIn(QStringView text)
{
    int number = 0;
    for (const QChar digit : text.left(4)) {
        if (digit < u'0' || digit > u'9') {
            return std::nullopt;
        }
        number = 10 * number + (digit.unicode() - u'0');
    }
    return text.isEmpty() || text.size() > 4 ? std::nullopt : std::optional(number);
}

inline Value::Kind Value::kind() const
{
    return m_tree ? m_tree->m_nodes[m_index].kind : Kind::Nothing;
}

inline QStringView Value::key() const
{
    return m_tree && m_tree->m_nodes[m_index].hasKey ? m_tree->spellingAt(m_index - 1) : QStringView();
}

inline QStringView Value::spelling() const
{
    return m_tree ? m_tree->spellingAt(m_index) : QStringView();
}

inline bool Value::isComputed() const
{
    return m_tree && m_tree->m_nodes[m_index].isComputed;
}

inline int Value::weight() const
{
    return m_tree ? static_cast<int>(m_tree->m_nodes[m_index].weight) : 0;
}

inline std::optional<std::pair<int, int>> Value::toSmallPair() const
{
    const auto numberAt = [this](std::uint32_t index) {
        const ValueTree::Node& node = m_tree->m_nodes[index];
        return node.kind == Kind::Word && !node.isComputed ? smallNumberIn(m_tree->spellingAt(index)).value_or(-1) : -1;
    };
    const int first = weight() == 2 ? numberAt(m_index + 1) : -1;
    const int second = first < 0 ? -1 : numberAt(m_index + 2);
    return second < 0 ? std::nullopt : std::optional(std::pair(first, second));
}

inline Value::Iterator Value::begin() const
{
    return {m_tree, m_index + 1};
}

inline Value::Iterator Value::end() const
{
    return {m_tree, m_index + 1 + static_cast<std::uint32_t>(weight())};
}

inline Value Value::Iterator::operator*() const
{
    return {m_tree, m_index + (m_tree->m_nodes[m_index].kind == Kind::Nothing ? 1U : 0U)};
}

inline Value::Iterator& Value::Iterator::operator++()
{
    *this = (**this).end();
    return *this;
}

} // namespace puzzlewright::literals
