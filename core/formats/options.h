#pragma once

#include "core/base/error.h"
#include "core/pack/pack.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>
#include <variant>

/// A format's options are data. The command line's flags, the editor's form and what is stored are all made from them.
/// Texts are for `QT_TRANSLATE_NOOP("Options", ...)`.
namespace puzzlewright {
namespace option {

struct Switch {
    using Value = bool;
    bool usual = false; ///< One that is usually on has the flag `--no-NAME`.
};

template <typename Number>
struct Range {
    using Value = Number;
    Number least = 0;
    Number most = 0;
    Number usual = 0;
    int decimals = 0;
};
using Count = Range<int>;
using Millimetres = Range<double>;

/// A width and a height in millimetres. Usually empty.
struct Sheet {
    using Value = QSize;
    int most = 0;
};

struct OneOf {
    using Value = int; ///< An index among the choices.
    struct Choice {
        const char* name;
        const char* label;
    };
    std::span<const Choice> choices;
    int usual = 0;
};

/// Usually empty.
struct Text {
    using Value = QString;
    Result<void> (*check)(const QString& text) = nullptr;
};

struct About {
    const char* name; ///< The flag without its dashes, and the key in JSON.
    const char* label;
    const char* help;
    const char* automatic = nullptr; ///< What zero or an empty value stands for, if it is allowed.
    Trait needs = nullptr;           ///< A form shows it only for a pack that has this.
    bool suitsOtherPacks = true;     ///< A form may begin with the value that was last chosen for another pack.
    /// Values for a form to offer. It begins with the first. `last` is undefined if none was ever chosen.
    QJsonArray (*proposals)(const Pack& pack, const QJsonValue& last) = nullptr;
};

} // namespace option

struct Option : option::About {
    std::variant<option::Switch, option::Count, option::Millimetres, option::Sheet, option::OneOf, option::Text> type;

    /// As it would be stored.
    [[nodiscard]] QJsonValue usual() const;
    /// The error says what the option takes.
    [[nodiscard]] Result<void> check(const QJsonValue& value) const;
    /// The checked value that was typed after the flag.
    [[nodiscard]] Result<QJsonValue> parse(const QString& text) const;
    /// Such as "a number from 0 to 5".
    [[nodiscard]] QString rangeText() const;
};

/// With its type known to the compiler, so that a writer cannot read it as another.
template <typename Type>
struct OptionOf : Option {
    constexpr OptionOf(const option::About& about, const Type& ofType)
        : Option{about, ofType}
    {
    }
};

using Options = QList<const Option*>;

/// Those that were chosen, by name. Each has passed its option's check.
class OptionValues {
public:
    /// Fails with the name of an option that is not among `options`, or that cannot take its value.
    [[nodiscard]] static Result<OptionValues> fromJson(const QJsonObject& object, const Options& options);
    [[nodiscard]] const QJsonObject& toJson() const { return m_chosen; }

    /// If the value does not pass, the option stays as it was.
    Result<void> set(const Option& option, const QJsonValue& value);
    [[nodiscard]] bool isChosen(const Option& option) const { return m_chosen.contains(option.name); }
    [[nodiscard]] QJsonValue valueOf(const Option& option) const;
    [[nodiscard]] OptionValues only(const Options& options) const;

    template <typename Type>
    [[nodiscard]] Type::Value operator[](const OptionOf<Type>& option) const
    {
        const QJsonValue value = valueOf(option);
        if constexpr (std::is_same_v<Type, option::Sheet>) {
            return {value[0].toInt(), value[1].toInt()};
        } else if constexpr (std::is_same_v<Type, option::OneOf>) {
            return static_cast<int>(namesOf(std::get<Type>(option.type)).indexOf(value.toString()));
        } else {
            return value.toVariant().value<typename Type::Value>();
        }
    }

    [[nodiscard]] static QStringList namesOf(const option::OneOf& type);

private:
    QJsonObject m_chosen;
};

/// Those that many formats have. They are applied before the writer gets the pack.
inline constexpr OptionOf<option::Switch> notesOption{
    {"notes", QT_TRANSLATE_NOOP("Options", "Notes"),
     QT_TRANSLATE_NOOP("Options", "The notes on the pack and its levels")},
    {true}};
inline constexpr OptionOf<option::Switch> solutionsOption{
    {.name = "solutions",
     .label = QT_TRANSLATE_NOOP("Options", "Solutions"),
     .help = QT_TRANSLATE_NOOP("Options", "The Sokoban solutions"),
     .needs = &KindTraits::hasSolutions},
    {true}};
inline constexpr OptionOf<option::Switch> tagsOption{
    {"tags", QT_TRANSLATE_NOOP("Options", "Tags"), QT_TRANSLATE_NOOP("Options", "The levels' tags")}, {true}};
inline constexpr OptionOf<option::Switch> privateOption{
    {"private", "", "Design notes, rules, tags, snapshots, locks, targets and hidden pixels"}, {true}};

} // namespace puzzlewright
