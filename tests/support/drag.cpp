#include "tests/support/drag.h"

#include "tests/support/input.h"

#include <QApplication>
#include <QDrag>
#include <QTest>
#include <QTimer>

namespace puzzlewright::test {

void dragAndDrop(QWidget* source, QPoint from, QWidget* target, QPoint to, const std::function<void()>& whileOver)
{
    const QPoint nudge(QApplication::startDragDistance() + 2, 0);
    // QDrag::exec runs its own event loop, so every step is queued and none waits for the one before to return.
    const QList<std::function<void()>> steps{
        [&] { moveMouse(source, from + nudge); },
        [&] { moveMouse(source, from + nudge + QPoint(1, 1)); },
        [&] { moveMouse(target, to + QPoint(1, 0)); },
        [&] { moveMouse(target, to); },
        whileOver ? whileOver : [] {},
        [&] { releaseMouse(target, to); },
    };
    qsizetype next = 0;
    QObject context;
    std::function<void()> advance = [&] {
        const qsizetype index = next++;
        if (next < steps.size()) {
            QTimer::singleShot(1, &context, advance);
        }
        steps[index]();
    };
    pressMouse(source, from);
    QTimer::singleShot(1, &context, advance);
    QTimer::singleShot(std::chrono::seconds(20), &context, &QDrag::cancel);
    QVERIFY(QTest::qWaitFor([&] { return next == steps.size(); }, 30'000));
}

} // namespace puzzlewright::test
