#pragma once

#include "core/pack/pack.h"
#include "core/play/attempt.h"
#include "player/ui/background_job.h"

#include <QElapsedTimer>
#include <QImage>
#include <QJsonObject>
#include <QTimer>

namespace puzzlewright {

class Film;
class PartyLink;

/// The board on the projector: a together round's picture, or the winning attempt again and again.
class Exhibit : public QObject {
    Q_OBJECT

public:
    Exhibit(Pack pack, PartyLink& link, QObject* parent);

    [[nodiscard]] bool isOn() const { return m_film != nullptr; }
    [[nodiscard]] bool isReplay() const { return m_attempt.has_value(); }
    /// The latest. Later ones fit into `bounds`.
    [[nodiscard]] const QImage& frame(QSize bounds);

signals:
    void changed();

private:
    void follow(const QJsonObject& state);
    void open(const QJsonObject& round);
    void renderIfDue();
    /// With a fraction while one is being shown.
    [[nodiscard]] qreal eventsDue() const;

    Pack m_pack;
    int m_step = -1;
    std::shared_ptr<Film> m_film;
    std::optional<Attempt> m_attempt;
    QList<int> m_filled;
    bool m_showsGhost = false;
    QSize m_bounds;
    std::pair<qreal, QSize> m_shown;
    QImage m_frame;
    QElapsedTimer m_running;
    QTimer m_beat;
    BackgroundJob m_job;
};

} // namespace puzzlewright
