#pragma once

#include <QThread>

namespace puzzlewright {

/// While it lives, `playSound` is heard. The device is sought at the first sound and on a thread of its own, so a
/// machine that has none never waits for it, and says nothing of it.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

private:
    QThread m_thread;
};

} // namespace puzzlewright
