#pragma once

#include "core/base/monitor.h"

#include <QString>

#include <optional>
#include <type_traits>

class QWidget;

namespace puzzlewright {

/// Runs `work` off the GUI thread and returns once it has ended; false if the user cancelled.
/// The window keeps painting, input waits, and a dialog with Cancel appears if the work takes a while.
bool waitWithProgress(QWidget* parent, const QString& label, const std::function<void(const Monitor&)>& work);

/// The same for work with a result, which is empty if the user cancelled. `work` may capture by reference.
template <typename Work>
[[nodiscard]] auto runWithProgress(QWidget* parent, const QString& label, Work work)
{
    std::optional<std::invoke_result_t<Work, const Monitor&>> result;
    if (!waitWithProgress(parent, label, [&](const Monitor& monitor) { result = work(monitor); })) {
        result.reset();
    }
    return result;
}

} // namespace puzzlewright
