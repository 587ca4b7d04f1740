#include "player/ui/speaker.h"

#include "player/ui/sounds.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QDeadlineTimer>
#include <QMediaDevices>

#include <memory>

namespace puzzlewright {
namespace {

thread_local bool isSpeakersThread = false;
QtMessageHandler earlierHandler = nullptr;

/// Qt warns of a missing sound server, in no category that could be turned off.
void passUnlessFromSpeaker(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (!isSpeakersThread || type == QtFatalMsg) {
        earlierHandler(type, context, message);
    }
}

/// Plays one sound at a time: a new one ends the one before.
class Voice : public QObject {
public:
    void play(Sound sound)
    {
        isSpeakersThread = true;
        m_sink.reset();
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return;
        }
        QAudioFormat format;
        format.setSampleRate(device.preferredFormat().sampleRate());
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        // A sound server may wait until its buffer is full.
        const QByteArray silence(format.bytesForDuration(300'000), '\0');
        m_samples = std::make_unique<QBuffer>();
        m_samples->setData(samplesOf(sound, format.sampleRate()) + silence);
        m_samples->open(QIODevice::ReadOnly);
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->start(m_samples.get());
    }

private:
    std::unique_ptr<QBuffer> m_samples;
    std::unique_ptr<QAudioSink> m_sink;
};

} // namespace

Speaker::Speaker()
{
    earlierHandler = qInstallMessageHandler(passUnlessFromSpeaker);
    auto* voice = new Voice;
    voice->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, voice, &QObject::deleteLater);
    m_thread.start();
    setSoundOutput([voice](Sound sound) {
        QMetaObject::invokeMethod(voice, [voice, sound, due = QDeadlineTimer(500)] {
            if (!due.hasExpired()) { // What a slow device has missed must not come all at once.
                voice->play(sound);
            }
        });
    });
}

Speaker::~Speaker()
{
    setSoundOutput({});
    m_thread.quit();
    m_thread.wait();
    qInstallMessageHandler(earlierHandler);
}

} // namespace puzzlewright
