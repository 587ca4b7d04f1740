#include "editor/document/edit_run.h"

#include "player/ui/progress.h"

#include <QApplication>
#include <QDeadlineTimer>

namespace puzzlewright {
namespace {

void addToRun(EditRun& run, const LevelEdit& edit, int row, const Level& old)
{
    if (edit.suits && !edit.suits(old)) {
        ++run.report.ofAnotherKind;
        return;
    }
    Level level = old;
    if (const Result<void> done = edit.change(level); !done) {
        run.report.failures << Error{.message = done.error().message, .level = row + 1};
    } else if (level != old) {
        run.changed.emplace(row, std::move(level));
        ++run.report.changed;
    }
}

} // namespace

std::optional<EditRun> EditRun::over(const QList<Level>& levels, const QList<int>& rows, const LevelEdit& edit)
{
    using namespace std::chrono_literals;
    EditRun run{.report = {.text = edit.text}};
    const auto total = static_cast<int>(rows.size());
    int done = 0;
    for (const QDeadlineTimer frame(30ms); done < total && !edit.isSlow && !frame.hasExpired(); ++done) {
        addToRun(run, edit, rows[done], levels[rows[done]]);
    }
    if (done == total) {
        return run;
    }
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the document may change while we wait.
    const QList<Level> before = levels;
    const bool isFinished = waitWithProgress(QApplication::activeWindow(), edit.text, [&](const Monitor& monitor) {
        for (; done < total && monitor.proceed(done, total); ++done) {
            addToRun(run, edit, rows[done], before[rows[done]]);
        }
    });
    return isFinished && levels == before ? std::optional(std::move(run)) : std::nullopt;
}

} // namespace puzzlewright
