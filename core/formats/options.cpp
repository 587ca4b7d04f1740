#include "core/formats/options.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

struct OptionText {
    Q_DECLARE_TR_FUNCTIONS(OptionText)
};

/// For each type: its usual value, whether it takes a value, what a typed text stands for, and its range in words.
template <typename Type>
struct Handling;

template <>
struct Handling<option::Switch> {
    option::Switch type;

    [[nodiscard]] QJsonValue usual() const { return type.usual; }
    static bool takes(const QJsonValue& value) { return value.isBool(); }
    static QJsonValue typed(const QString& text) { return text == u"true"; }
    static QString range() { return OptionText::tr("true or false"); }
};

template <typename Number>
struct Handling<option::Range<Number>> {
    static constexpr bool isWhole = std::is_integral_v<Number>;
    option::Range<Number> type;

    [[nodiscard]] QJsonValue usual() const { return type.usual; }
    [[nodiscard]] bool takes(const QJsonValue& value) const
    {
        const double number = value.toDouble(NAN);
        return number >= type.least && number <= type.most && (!isWhole || number == std::floor(number));
    }
    static QJsonValue typed(const QString& text)
    {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        return isNumber ? number : QJsonValue();
    }
    [[nodiscard]] QString range() const
    {
        return (isWhole ? OptionText::tr("a whole number from %1 to %2") : OptionText::tr("a number from %1 to %2"))
            .arg(type.least)
            .arg(type.most);
    }
};

template <>
struct Handling<option::Sheet> {
    option::Sheet type;

    static QJsonValue usual() { return QJsonArray(); }
    [[nodiscard]] bool takes(const QJsonValue& value) const
    {
        const Handling<option::Count> side{{1, type.most}};
        return value.toArray().size() == 2 && side.takes(value[0]) && side.takes(value[1]);
    }
    static QJsonValue typed(const QString& text)
    {
        static const QRegularExpression pattern(R"(^\s*(\d{1,8})\s*[xX×]\s*(\d{1,8})\s*$)");
        const QRegularExpressionMatch match = pattern.match(text);
        return QJsonArray{match.captured(1).toInt(), match.captured(2).toInt()};
    }
    [[nodiscard]] QString range() const
    {
        return OptionText::tr("two whole numbers up to %1, such as 300x200").arg(type.most);
    }
};

template <>
struct Handling<option::OneOf> {
    option::OneOf type;

    [[nodiscard]] QJsonValue usual() const { return type.choices[type.usual].name; }
    [[nodiscard]] bool takes(const QJsonValue& value) const
    {
        return OptionValues::namesOf(type).contains(value.toString());
    }
    static QJsonValue typed(const QString& text) { return text.toLower(); }
    [[nodiscard]] QString range() const
    {
        return OptionText::tr("one of %1").arg(OptionValues::namesOf(type).join(", "));
    }
};

template <>
struct Handling<option::Text> {
    option::Text type;

    static QJsonValue usual() { return QString(""); }
    static bool takes(const QJsonValue& value) { return value.isString(); }
    static QJsonValue typed(const QString& text) { return text.trimmed(); }
    static QString range() { return OptionText::tr("text"); }
};

template <typename Ask>
auto handle(const Option& option, Ask ask)
{
    return std::visit([&ask]<typename Type>(const Type& type) { return ask(Handling<Type>{type}); }, option.type);
}

} // namespace

QJsonValue Option::usual() const
{
    return handle(*this, [](const auto& handling) { return handling.usual(); });
}

QString Option::rangeText() const
{
    return handle(*this, [](const auto& handling) { return handling.range(); });
}

Result<void> Option::check(const QJsonValue& value) const
{
    if (value == usual()) {
        return {};
    }
    if (!handle(*this, [&value](const auto& handling) { return handling.takes(value); })) {
        return failure(Error{OptionText::tr("The option “%1” takes %2.").arg(name, rangeText())});
    }
    const auto* text = std::get_if<option::Text>(&type);
    return text && text->check ? text->check(value.toString()) : Result<void>();
}

Result<QJsonValue> Option::parse(const QString& text) const
{
    const QJsonValue value = handle(*this, [&text](const auto& handling) { return handling.typed(text); });
    return check(value).map([&value] { return QJsonValue(value); });
}

Result<OptionValues> OptionValues::fromJson(const QJsonObject& object, const Options& options)
{
    OptionValues values;
    for (const QString& name : object.keys()) {
        const auto found =
            std::ranges::find_if(options, [&name](const Option* option) { return name == option->name; });
        if (found == options.end()) {
            return failure(Error{OptionText::tr("The format has no option “%1”.").arg(name.left(40))});
        }
        if (const Result<void> taken = values.set(**found, object[name]); !taken) {
            return failure(taken.error());
        }
    }
    return values;
}

Result<void> OptionValues::set(const Option& option, const QJsonValue& value)
{
    return option.check(value).map([&] { m_chosen[option.name] = value; });
}

QJsonValue OptionValues::valueOf(const Option& option) const
{
    return isChosen(option) ? m_chosen[option.name] : option.usual();
}

OptionValues OptionValues::only(const Options& options) const
{
    OptionValues kept;
    for (const Option* option : options) {
        if (isChosen(*option)) {
            kept.m_chosen[option->name] = valueOf(*option);
        }
    }
    return kept;
}

QStringList OptionValues::namesOf(const option::OneOf& type)
{
    QStringList names;
    std::ranges::transform(type.choices, std::back_inserter(names), &option::OneOf::Choice::name);
    return names;
}

} // namespace puzzlewright
