#include "core/formats/common/drafts.h"

#include <QCoreApplication>

namespace puzzlewright {

QStringList draftLosses(qsizetype drafts)
{
    if (drafts == 0) {
        return {};
    }
    const auto count = static_cast<int>(drafts); // lupdate overlooks a call that has a cast in it.
    return {
        QCoreApplication::translate("Drafts", "%n draft(s) that cannot be played will be left out.", nullptr, count)};
}

} // namespace puzzlewright
