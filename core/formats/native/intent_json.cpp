#include "core/formats/native/intent_json.h"

#include "core/base/limits.h"
#include "core/formats/native/features_json.h"

#include <algorithm>

namespace puzzlewright {
namespace {

struct IntentJson {
    Q_DECLARE_TR_FUNCTIONS(IntentJson)
};

/// Where a level's unknown fields hold those of its rules, by `keyOf`.
constexpr QLatin1String unknownRuleFields("intent/unknown");

/// By Rule::Kind.
const QStringList& ruleNames()
{
    static const QStringList names{"box-crosses", "player-visits",   "box-moves",
                                   "fills-last",  "at-least-pushes", "uses"};
    return names;
}

/// Cells move with the board, so a rule is known by its kind and by how many of that kind come before it.
QString ruleKeyOf(std::span<const Rule> upToIt)
{
    const Rule::Kind kind = upToIt.back().kind;
    return ruleNames()[static_cast<int>(kind)] + QString::number(std::ranges::count(upToIt, kind, &Rule::kind));
}

Result<Rule> takeRule(QJsonObject& object)
{
    const QString name = object.take("rule").toString();
    const qsizetype kind = ruleNames().indexOf(name.trimmed().toLower());
    if (kind < 0) {
        return failure(Error{IntentJson::tr("The rule “%1” is not known. This Puzzlewright has these: %2.")
                                 .arg(name.left(40), ruleNames().join(", "))});
    }
    Rule rule{static_cast<Rule::Kind>(kind)};
    if (rule.kind == Rule::Kind::UsesMechanic) {
        const Result<Mechanic> mechanic = mechanicIn(object.take("mechanic"));
        if (!mechanic) {
            return failure(mechanic.error());
        }
        rule.mechanic = *mechanic;
    } else if (!rule.hasCell()) {
        rule.pushes = object.take("pushes").toInt(-1);
        if (rule.pushes < 0) {
            return failure(Error{IntentJson::tr("The rule “%1” needs “pushes”, a whole number from 0.").arg(name)});
        }
    } else if (const std::optional<Point> cell = cellIn(object.take("cell"))) {
        rule.cell = *cell;
    } else {
        return failure(Error{IntentJson::tr("The rule “%1” needs a “cell”, such as [4, 2].").arg(name)});
    }
    return rule;
}

bool areRules(const QJsonValue& value)
{
    const QJsonArray list = value.toArray();
    const auto isRule = [](const QJsonValue& each) { return each.toObject().contains("rule"); };
    return value == QJsonArray() || std::any_of(list.begin(), list.end(), isRule);
}

} // namespace

void putRules(QJsonObject& fields, const Rules& rules)
{
    const QJsonObject unknown = fields.take(unknownRuleFields).toObject();
    QJsonArray list;
    for (const Rule& rule : rules) {
        QJsonObject object = unknown[ruleKeyOf(std::span(rules).first(list.size() + 1))].toObject();
        object["rule"] = ruleNames()[static_cast<int>(rule.kind)];
        if (rule.hasCell()) {
            object["cell"] = QJsonArray{rule.cell.x, rule.cell.y};
        } else if (rule.kind == Rule::Kind::UsesMechanic) {
            object["mechanic"] = QString::fromStdString(std::string(nameOf(rule.mechanic)));
        } else {
            object["pushes"] = rule.pushes;
        }
        list.append(object);
    }
    putUnreservedField(fields, "intent", list);
}

Result<Rules> takeRules(FieldTaker& fields, PackCollector& collector)
{
    const QJsonArray list = fields.takeIf("intent", areRules).toArray();
    if (const QJsonValue other = fields.rest.value("intent"); !other.isUndefined() && !other.isNull()) {
        collector.warn(IntentJson::tr("The “intent” of level %1 is not a list of rules. It is kept, but not checked.")
                           .arg(collector.levelCount() + 1));
    }
    if (list.size() > limits::rulesInLevel) {
        return failure(Error{IntentJson::tr("There are more than the limit of %L1 rules.").arg(limits::rulesInLevel)});
    }
    Rules rules;
    QJsonObject unknown;
    for (const auto& value : list) {
        QJsonObject object = value.toObject();
        const Result<Rule> rule = takeRule(object);
        if (!rule) {
            return failure(rule.error());
        }
        rules.push_back(*rule);
        if (!object.isEmpty()) {
            unknown[ruleKeyOf(rules)] = object;
        }
    }
    fields.rest.remove(unknownRuleFields);
    if (!unknown.isEmpty()) {
        fields.rest[unknownRuleFields] = unknown;
    }
    return rules;
}

void putLocks(QJsonObject& fields, const Locks& locks)
{
    QJsonArray cells;
    for (const Point cell : locks) {
        cells.append(QJsonArray{cell.x, cell.y});
    }
    putUnreservedField(fields, "locks", cells);
}

Locks takeLocks(FieldTaker& fields)
{
    const auto areCells = [](const QJsonValue& value) {
        const QJsonArray list = value.toArray();
        return value.isArray() && std::all_of(list.begin(), list.end(), cellIn);
    };
    Locks locks;
    for (const QJsonArray list = fields.takeIf("locks", areCells).toArray(); const auto& cell : list) {
        locks.insert(*cellIn(cell));
    }
    return locks;
}

} // namespace puzzlewright
