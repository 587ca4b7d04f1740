#include "core/formats/common/file_use.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace puzzlewright {
namespace {

bool isInUse([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_WIN
    const HANDLE alone = CreateFileW(QFileInfo(path).filesystemAbsoluteFilePath().c_str(), DELETE, 0, nullptr,
                                     OPEN_EXISTING, 0, nullptr);
    if (alone == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(alone);
#endif
    return false;
}

} // namespace

bool staysInUse(const QString& path)
{
    for (const QDeadlineTimer patience(3000); isInUse(path); QThread::msleep(50)) {
        if (patience.hasExpired()) {
            return true;
        }
    }
    return false;
}

} // namespace puzzlewright
