#include "core/report/needs_text.h"

#include "core/report/mechanic_text.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

struct NeedsText {
    Q_DECLARE_TR_FUNCTIONS(NeedsText)
};

} // namespace

QString needText(const assist::Need& need)
{
    switch (need.standing) {
    case assist::Standing::Proved:
        return need.makesNoDifference ? NeedsText::tr("No effect: the shortest solution is the same without it")
                                      : NeedsText::tr("Needed");
    case assist::Standing::Undecided:
        return NeedsText::tr("Undecided");
    case assist::Standing::Bypassed:
        break;
    }
    return NeedsText::tr("Not needed: solved without it in %n push(es)", nullptr, pushCount(need.bypass));
}

QString describeNeed(const assist::Need& need)
{
    return NeedsText::tr("%1 – %2.").arg(titleOf(need.rule.mechanic), needText(need));
}

} // namespace puzzlewright
