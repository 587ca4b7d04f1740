#include "player/view/play_view.h"

namespace puzzlewright {

QString timeText(std::chrono::milliseconds time)
{
    const auto tenths = time.count() / 100;
    return QString("%1:%2.%3").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar(u'0')).arg(tenths % 10);
}

} // namespace puzzlewright
