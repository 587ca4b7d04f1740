#include "player/ui/progress.h"

#include "player/ui/background_job.h"
#include "player/ui/widgets.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>

namespace puzzlewright {

bool waitWithProgress(QWidget* parent, const QString& label, const std::function<void(const Monitor&)>& work)
{
    using namespace std::chrono_literals;
    std::stop_source stop;
    std::atomic<int> permille = -1;
    const Monitor monitor{stop.get_token(), [&permille](int done, int total) {
                              permille = total > 0 ? static_cast<int>(1000LL * done / total) : -1;
                          }};

    QEventLoop loop;
    BackgroundJob job;
    job.start(
        [&](const std::stop_token&) {
            work(monitor);
            return true;
        },
        [&loop](bool) { loop.quit(); });

    QTimer::singleShot(400ms, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!job.isRunning()) {
        return true;
    }

    QProgressDialog dialog(parent);
    dialog.setLabel(plainLabel(label));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setMinimumWidth(360);
    dialog.setAutoReset(false);
    dialog.setRange(0, 0);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        stop.request_stop();
        loop.quit();
    });
    QTimer ticker;
    ticker.callOnTimeout(&dialog, [&] {
        if (permille >= 0 && !stop.stop_requested()) {
            dialog.setMaximum(1000);
            dialog.setValue(permille);
        }
    });
    ticker.start(100ms);
    dialog.show();
    loop.exec();
    // Cancelled work still refers to the caller's variables until it has ended.
    while (job.isRunning()) {
        stop.request_stop();
        loop.processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
    return !stop.stop_requested();
}

} // namespace puzzlewright
