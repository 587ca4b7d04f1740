#include "core/formats/grids/finding/facts.h"

#include "core/formats/grids/finding/cell_lists.h"
#include "core/formats/grids/finding/places.h"
#include "core/formats/grids/symbol_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace puzzlewright::grids {
namespace {

using FactKind = Fact::Kind;
using literals::Value;

/// Each pattern is for a name's words, with spaces between them.
FactKind kindNamed(const QString& words)
{
    static const std::array<std::pair<QRegularExpression, FactKind>, 9> kinds{
        {{QRegularExpression("^title$"), FactKind::Title},
         {QRegularExpression("^(level ?)?name$"), FactKind::Name},
         {QRegularExpression("^author$"), FactKind::Author},
         {QRegularExpression("^((map|grid|level|board|num|n) ?)?(width|w|cols|columns|size)$"), FactKind::Width},
         {QRegularExpression("^((map|grid|level|board|num|n) ?)?(height|h|rows)$"), FactKind::Height},
         {QRegularExpression("(^|^p| )x$"), FactKind::Xs},
         {QRegularExpression("(^|^p| )y$"), FactKind::Ys},
         {QRegularExpression("(^| )(col|column|c)$"), FactKind::Columns},
         {QRegularExpression("(^| )(row|r)$"), FactKind::Rows}}};
    const auto* const found = std::ranges::find_if(kinds, [&](const auto& kind) { return words.contains(kind.first); });
    return found == kinds.end() ? FactKind::Places : found->second;
}

Fact roleNamed(QStringView name)
{
    static const QRegularExpression ofStart("^(p ?[xy]|[xy]|row|col|column|pos|position|init|initial|origin|begin)$");
    static const QRegularExpression ofNoThing(
        "solution|path|route|hint|camera|delta|vector|point|dim|bound|shape|par$");
    const QString words = wordsOfName(name).join(u' ');
    Fact role{kindNamed(words)};
    if (!role.isOfPlaces()) {
        return role;
    }
    std::optional<Meaning> meaning = meaningNamed(name);
    static const QRegularExpression ofTargets(R"(\b(correct|right|end|ends|final|finish|win|success)\b)");
    const bool isOfBoxes = !meaning || meaning == Meaning(Cell::Box);
    if ((meaning == Meaning(Cell::BoxOnTarget) && !words.contains(u" on ")) ||
        (isOfBoxes && words.contains(ofTargets))) {
        // As in `boxTargets` and `endPositions`.
        meaning = Cell::Target;
    }
    if (words.isEmpty() || namesFigure(name) || meaning == Meaning()) {
        return {};
    }
    if (meaning || words.contains(ofStart)) {
        role.thing = meaningText(meaning.value_or(Cell::Start));
        role.isLoose = !meaning;
        return role;
    }
    role.thing = meaningText(Meaning::marker(words));
    role.isMarker = true;
    return role.kind == FactKind::Places && !words.contains(ofNoThing) ? role : Fact();
}

bool isListOfRealPlaces(Value value)
{
    return value.weight() > 0 && std::ranges::all_of(value, [](Value item) {
               const std::optional<Place> place = item.isGroup() ? placeOf(item) : std::nullopt;
               return place && !place->type;
           });
}

bool fits(const Fact& role, Value value)
{
    const auto isNumber = [](Value each) { return each.toNumber() && !each.isComputed(); };
    switch (role.kind) {
    case FactKind::None:
        return false;
    case FactKind::Title:
    case FactKind::Name:
    case FactKind::Author:
        return value.kind() == Value::Kind::Text;
    case FactKind::Width:
    case FactKind::Height:
        return isNumber(value) || (role.kind == FactKind::Width && value.weight() == 2 && placeOf(value));
    case FactKind::Places:
        if (role.isMarker || role.thing == cellName(Cell::Floor)) {
            return isListOfRealPlaces(value) || (role.isMarker && !value.at(0).key().isEmpty() && placeOf(value));
        }
        return holdsPlaces(value) || holdsListsOfPlaces(value) ||
               (isNumber(value) && role.thing == cellName(Cell::Start));
    default:
        return isNumber(value) || (!role.isLoose && value.weight() > 0 && std::ranges::all_of(value, isNumber));
    }
}

} // namespace

const Fact& FactReader::roleOf(QStringView name)
{
    const auto met = m_roles.constFind(name);
    return met == m_roles.cend() ? *m_roles.insert(name, roleNamed(name)) : *met;
}

std::optional<Fact> FactReader::factIn(Value item)
{
    const QStringView key = baseNameOf(item.key());
    const QStringView name = key.isEmpty() && item.isGroup() ? item.spelling() : key;
    // An element with only a text in it, as XML's `<title>`, stands for that text.
    const bool isElement = key.isEmpty() && item.bracket() == u'{' && item.weight() == 1;
    const Value value = isElement ? item.at(0) : item;
    const std::optional<Place> place = item.isGroup() ? placeOf(item) : std::nullopt;
    const bool isNamedCall = place || isElement || item.bracket() == u'{';
    Fact fact = name.isEmpty() || (key.isEmpty() && !isNamedCall) ? Fact() : roleOf(name);
    if (place && place->type && (fact.thing.isEmpty() || fact.isMarker)) {
        return Fact{.kind = FactKind::Typed, .value = item};
    }
    constexpr qsizetype longestNumber = 3; // A `<row>` of digits is none.
    if (!fits(fact, value) || (isElement && fact.isOfPlaces() && value.spelling().size() > longestNumber) ||
        (fact.isMarker && key.isEmpty())) {
        return std::nullopt;
    }
    fact.value = value;
    fact.isLoose = fact.isLoose || (fact.kind == FactKind::Places && value.kind() == Value::Kind::Word);
    return fact;
}

} // namespace puzzlewright::grids
