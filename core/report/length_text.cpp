#include "core/report/length_text.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

struct Solutions {
    Q_DECLARE_TR_FUNCTIONS(Solutions)
};

} // namespace

QString lengthText(std::span<const Move> moves)
{
    const auto count = static_cast<int>(moves.size());
    return Solutions::tr("%1, %2").arg(Solutions::tr("%n push(es)", nullptr, pushCount(moves)),
                                       Solutions::tr("%n move(s)", nullptr, count));
}

QString abridged(const QStringList& items)
{
    constexpr int mostListed = 10;
    return items.mid(0, mostListed).join(", ") + (items.size() > mostListed ? ", …" : "");
}

} // namespace puzzlewright
