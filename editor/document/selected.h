#pragma once

#include "editor/document/document.h"

#include <algorithm>
#include <functional>
#include <type_traits>

namespace puzzlewright {

/// The level itself, its `Picture`, or its puzzle as the kind `Part`. Null if it has none.
template <typename Part, typename AnyLevel>
[[nodiscard]] auto* partOf(AnyLevel& level)
{
    if constexpr (std::is_same_v<Part, Level>) {
        return &level;
    } else if constexpr (std::is_same_v<Part, Picture>) {
        return pictureOf(level.puzzle);
    } else {
        return std::get_if<Part>(&level.puzzle);
    }
}

/// The edit that lets `change` alter a level's `Part`, and passes over levels without one. `change` returns nothing,
/// or a `Result<void>`. With `merges`, a run of these is one undo step.
template <typename Part, typename Change>
[[nodiscard]] LevelEdit editOf(const QString& text, Change change, bool merges = false)
{
    return {.text = text,
            .suits = [](const Level& level) { return partOf<Part>(level) != nullptr; },
            .change = [change = std::move(change)](Level& level) -> Result<void> {
                if constexpr (std::is_void_v<std::invoke_result_t<Change, Part&>>) {
                    change(*partOf<Part>(level));
                    return {};
                } else {
                    return change(*partOf<Part>(level));
                }
            },
            .mergeKey = merges ? text : QString()};
}

/// A setting as several levels have it.
template <typename Value>
struct Setting {
    Value value{};        ///< That of the level on show.
    bool isMixed = false; ///< Another level has another.
};

/// The `Part` of each selected level that has one, to read until the document next changes.
template <typename Part>
class Selected {
public:
    explicit Selected(const Document& document)
    {
        for (const int row : document.selectedRows()) {
            if (const Part* part = partOf<Part>(document.pack().levels.at(row))) {
                m_parts.insert(row == document.currentRow() ? 0 : m_parts.size(), part);
            }
        }
    }

    /// That of the level on show comes first.
    [[nodiscard]] const QList<const Part*>& parts() const { return m_parts; }

    template <typename Test>
    [[nodiscard]] bool any(Test test) const
    {
        return std::ranges::any_of(m_parts, [&](const Part* part) { return std::invoke(test, *part); });
    }

    /// `get` is a member, or a function of the part.
    template <typename Get>
    [[nodiscard]] auto setting(Get get) const
    {
        Setting<std::decay_t<std::invoke_result_t<Get, const Part&>>> result;
        if (!m_parts.isEmpty()) {
            result.value = std::invoke(get, *m_parts.first());
            result.isMixed = any([&](const Part& part) { return std::invoke(get, part) != result.value; });
        }
        return result;
    }

private:
    QList<const Part*> m_parts;
};

[[nodiscard]] inline QStringList tagsOnAll(const Selected<Level>& levels)
{
    QStringList tags = levels.parts().isEmpty() ? QStringList() : levels.parts().first()->tags;
    tags.removeIf([&levels](const QString& tag) {
        return levels.any([&tag](const Level& level) { return !level.tags.contains(tag); });
    });
    return tags;
}

} // namespace puzzlewright
