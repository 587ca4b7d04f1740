#include "core/report/intent_text.h"

#include "core/report/mechanic_text.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

using assist::Standing;

struct IntentText {
    Q_DECLARE_TR_FUNCTIONS(IntentText)
};

bool isShortcut(const assist::IntentReport& report, Standing standing)
{
    return report.shortcut && report.shortcut->standing == standing;
}

} // namespace

QString cellText(Point cell)
{
    return IntentText::tr("(%1, %2)").arg(cell.x + 1).arg(cell.y + 1);
}

QString describe(const Rule& rule)
{
    switch (rule.kind) {
    case Rule::Kind::BoxCrosses:
        return IntentText::tr("Every solution pushes a box onto %1.").arg(cellText(rule.cell));
    case Rule::Kind::PlayerVisits:
        return IntentText::tr("Every solution steps onto %1.").arg(cellText(rule.cell));
    case Rule::Kind::BoxMoves:
        return IntentText::tr("Every solution moves the box at %1.").arg(cellText(rule.cell));
    case Rule::Kind::FillsLast:
        return IntentText::tr("Every solution fills %1 last.").arg(cellText(rule.cell));
    case Rule::Kind::UsesMechanic:
        return IntentText::tr("Every solution uses this mechanic: %1.").arg(titleOf(rule.mechanic));
    case Rule::Kind::AtLeastPushes:
        break;
    }
    return IntentText::tr("Every solution takes at least %n push(es).", nullptr, rule.pushes);
}

QString describeForList(const Rule& rule)
{
    return describe(rule).replace(cellText(rule.cell), cellText(rule.cell).replace(u' ', QChar::Nbsp));
}

QString standingText(const assist::Ruling& ruling, const Board& board)
{
    if (ruling.standing != Standing::Bypassed) {
        return ruling.standing == Standing::Proved ? IntentText::tr("Proved.")
                                                   : IntentText::tr("Undecided: the search reached its limit.");
    }
    if (ruling.rule.fits(board)) {
        return IntentText::tr("Bypassed in %n push(es).", nullptr, pushCount(ruling.bypass));
    }
    if (ruling.rule.kind == Rule::Kind::UsesMechanic) {
        return IntentText::tr("Bypassed: the level does not have it.");
    }
    if (!isGround(board.at(ruling.rule.cell))) {
        return IntentText::tr("Bypassed: there is no floor there.");
    }
    return ruling.rule.kind == Rule::Kind::BoxMoves ? IntentText::tr("Bypassed: there is no box there.")
                                                    : IntentText::tr("Bypassed: there is no target there.");
}

QString describe(const assist::Ruling& ruling, const Board& board)
{
    const QString rule = describe(ruling.rule).chopped(1);
    return IntentText::tr("“%1” – %2").arg(rule, standingText(ruling, board));
}

QString intendedText(const assist::IntentReport& report)
{
    if (!report.shortcut) {
        return IntentText::tr("The intended solution no longer solves the level.");
    }
    const int pushes = pushCount(report.intended);
    switch (report.shortcut->standing) {
    case Standing::Proved:
        return IntentText::tr("No solution beats the intended %n push(es).", nullptr, pushes);
    case Standing::Undecided:
        return IntentText::tr("Whether a solution beats the intended %n push(es) is undecided.", nullptr, pushes);
    case Standing::Bypassed:
        break;
    }
    return IntentText::tr("A shortcut takes %n push(es), and the intended solution %1.", nullptr,
                          pushCount(report.shortcut->bypass))
        .arg(pushes);
}

QString summaryOf(const assist::IntentReport& report)
{
    if (report.isIntendedBlocked) {
        return IntentText::tr("Intended way blocked");
    }
    if (isShortcut(report, Standing::Bypassed)) {
        return IntentText::tr("Has a shortcut");
    }
    const auto bypassed =
        static_cast<int>(std::ranges::count(report.rules, Standing::Bypassed, &assist::Ruling::standing));
    if (bypassed > 0) {
        return IntentText::tr("%n rule(s) bypassed", nullptr, bypassed);
    }
    if (report.standing() == Standing::Undecided) {
        return IntentText::tr("Intent undecided");
    }
    // Not that the level is solved as it was meant to be: other ways may be as short, and keep the rules.
    if (!report.rules.empty()) {
        return IntentText::tr("%n rule(s) proved", nullptr, static_cast<int>(report.rules.size()));
    }
    return report.shortcut ? IntentText::tr("No shorter way") : QString();
}

QString warningOf(const assist::IntentReport& report, const Board& board)
{
    if (report.isIntendedBlocked) {
        return intendedText(report);
    }
    for (const Standing standing : {Standing::Bypassed, Standing::Undecided}) {
        if (isShortcut(report, standing)) {
            return intendedText(report);
        }
        if (const auto found = std::ranges::find(report.rules, standing, &assist::Ruling::standing);
            found != report.rules.end()) {
            return describe(*found, board);
        }
    }
    return {};
}

} // namespace puzzlewright
