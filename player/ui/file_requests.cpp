#include "player/ui/file_requests.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace puzzlewright {

FileRequests::FileRequests(QObject* parent)
    : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileRequests::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    emit opened(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace puzzlewright
