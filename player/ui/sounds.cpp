#include "player/ui/sounds.h"

#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QCoreApplication>
#include <QSettings>

#include <cmath>
#include <limits>
#include <numbers>

namespace puzzlewright {
namespace {

constexpr auto mutedKey = "muted";

struct Note {
    double hertz;
    double startsAt;
    double seconds;
};

/// The page's shell/sound.js has the same. The note that ends last comes last.
QList<Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Snap:
        return {{1320, 0, 0.04}, {880, 0.02, 0.08}};
    case Sound::Push:
        return {{294, 0, 0.05}, {196, 0, 0.1}};
    case Sound::Win:
        return {{523, 0.1, 0.5}, {659, 0.22, 0.5}, {784, 0.34, 0.5}, {1047, 0.46, 0.9}};
    }
    return {};
}

double waveOf(const Note& note, double at)
{
    constexpr double loudness = 0.12;
    constexpr double attack = 0.004;
    const double age = at - note.startsAt;
    if (age < 0 || age > note.seconds) {
        return 0;
    }
    const double volume = age < attack ? age / attack : std::pow(0.01, (age - attack) / (note.seconds - attack));
    return loudness * volume * std::sin(2 * std::numbers::pi * note.hertz * age);
}

std::function<void(Sound)>& soundOutput()
{
    static std::function<void(Sound)> output;
    return output;
}

} // namespace

void playSound(Sound sound)
{
    if (soundOutput() && !QSettings().value(mutedKey).toBool()) {
        soundOutput()(sound);
    }
}

void setSoundOutput(std::function<void(Sound)> output)
{
    soundOutput() = std::move(output);
}

QAction* makeMuteAction(QWidget* owner)
{
    QAction* mute = makeAction(owner, "sound", QCoreApplication::translate("Sounds", "Mute"));
    mute->setCheckable(true);
    mute->setIconVisibleInMenu(false);
    QObject::connect(mute, &QAction::toggled, mute,
                     [mute](bool isOn) { mute->setIcon(themedIcon(isOn ? "sound-off" : "sound")); });
    QObject::connect(mute, &QAction::triggered, mute, [](bool isOn) { QSettings().setValue(mutedKey, isOn); });
    mute->setChecked(QSettings().value(mutedKey).toBool());
    return mute;
}

QByteArray samplesOf(Sound sound, int samplesPerSecond)
{
    const QList<Note> notes = notesOf(sound);
    QByteArray samples;
    for (int index = 0; index < (notes.last().startsAt + notes.last().seconds) * samplesPerSecond; ++index) {
        double sum = 0;
        for (const Note& note : notes) {
            sum += waveOf(note, static_cast<double>(index) / samplesPerSecond);
        }
        const auto sample = static_cast<qint16>(sum * std::numeric_limits<qint16>::max());
        samples.append(reinterpret_cast<const char*>(&sample), sizeof sample);
    }
    return samples;
}

} // namespace puzzlewright
