#include "player/ui/background_job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace puzzlewright {
namespace {

/// Not the global pool: with a thread for each core, two long searches would hold up every quick job.
QThreadPool& jobPool()
{
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(QThread::idealThreadCount() + 8);
        qAddPostRoutine([] { jobPool().waitForDone(); });
        return created;
    }();
    return *pool;
}

} // namespace

void BackgroundJob::cancel()
{
    m_stop.request_stop();
    m_isRunning = false;
}

void BackgroundJob::launch(std::function<void(const std::stop_token&)> task)
{
    cancel();
    m_stop = {};
    m_isRunning = true;
    jobPool().start([task = std::move(task), stop = m_stop.get_token()] {
        if (!stop.stop_requested()) {
            task(stop);
        }
    });
}

void BackgroundJob::deliver(const std::stop_token& stop, std::function<void()> callback)
{
    // A stop is only ever requested on the GUI thread, so there the test cannot race with the owner's end.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [stop, callback = std::move(callback)] {
            if (!stop.stop_requested()) {
                callback();
            }
        },
        Qt::QueuedConnection);
}

} // namespace puzzlewright
