#pragma once

#include <QWidget>

#include <functional>

namespace puzzlewright::test {

/// Carries out a real QDrag with the mouse. `whileOver` runs just before the button is let go.
void dragAndDrop(QWidget* source, QPoint from, QWidget* target, QPoint to, const std::function<void()>& whileOver = {});

} // namespace puzzlewright::test
