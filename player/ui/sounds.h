#pragma once

#include <QByteArray>

#include <functional>

class QAction;
class QWidget;

namespace puzzlewright {

enum class Sound { Snap, Push, Win };

/// Does nothing while muted, or while there is no output.
void playSound(Sound sound);
/// The programs give it a `Speaker`.
void setSoundOutput(std::function<void(Sound)> output);
/// What it sets is remembered.
[[nodiscard]] QAction* makeMuteAction(QWidget* owner);

/// One channel of signed 16-bit samples.
[[nodiscard]] QByteArray samplesOf(Sound sound, int samplesPerSecond);

} // namespace puzzlewright
