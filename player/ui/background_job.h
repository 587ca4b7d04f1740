#pragma once

#include <QtGlobal>

#include <functional>
#include <stop_token>
#include <utility>

namespace puzzlewright {

/// Runs one piece of work at a time off the GUI thread. Starting another, cancelling or destroying the job
/// asks the old work to stop and drops its results, without waiting: so `work` must capture by value.
/// The callbacks run on the GUI thread and may capture the job's owner.
class BackgroundJob {
public:
    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Calls `done(work(stopToken))`.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([this, work = std::move(work), done = std::move(done)](const std::stop_token& stop) mutable {
            deliver(stop, [this, done, result = work(stop)]() mutable {
                m_isRunning = false;
                done(std::move(result));
            });
        });
    }

    /// For results that come in parts: `work(stopToken, report)` may call `report(part)` any number of times.
    /// Each part reaches `onPart` in order, and then `done()` is called.
    template <typename Part, typename Work, typename Done>
    void stream(Work work, std::function<void(Part)> onPart, Done done)
    {
        start(
            [work = std::move(work), onPart = std::move(onPart)](const std::stop_token& stop) mutable {
                work(stop, std::function<void(Part)>([&](Part part) {
                         deliver(stop, [onPart, part = std::move(part)]() mutable { onPart(std::move(part)); });
                     }));
                return true;
            },
            [done = std::move(done)](bool) mutable { done(); });
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return m_isRunning; }

private:
    void launch(std::function<void(const std::stop_token&)> task);
    static void deliver(const std::stop_token& stop, std::function<void()> callback);

    std::stop_source m_stop;
    bool m_isRunning = false;
};

} // namespace puzzlewright
