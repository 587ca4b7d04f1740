#include "player/picture/finale.h"

#include "core/base/random.h"
#include "player/ui/theme.h"

#include <QPainter>
#include <QTimer>

#include <algorithm>
#include <array>
#include <cmath>

namespace puzzlewright {
namespace {

constexpr double meltedAt = 0.6;
constexpr double arrivedAt = 1.4;
constexpr double endsAt = 4.5;

double eased(double seconds, double from, double to)
{
    return QEasingCurve(QEasingCurve::InOutCubic).valueForProgress((seconds - from) / (to - from));
}

} // namespace

Finale::Finale(ImagePyramid picture, const GameSurface& game)
    : m_picture(std::move(picture))
    , m_game(game)
{
    setAccessibleName(tr("The finished picture"));
    setFocusPolicy(Qt::StrongFocus);
    m_seconds.setStartValue(0.0);
    m_seconds.setEndValue(endsAt);
    m_seconds.setDuration(qRound(endsAt * 1000));
    connect(&m_seconds, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    m_seconds.start();
    QTimer::singleShot(qRound(arrivedAt * 1000), this, &Finale::covered);
}

void Finale::paintEvent(QPaintEvent* /*event*/)
{
    const double seconds = m_seconds.currentValue().toDouble();
    const QRectF from = m_game.pictureRect();
    const QRectF to = fittedInto(rect().adjusted(28, 28, -28, -28), m_picture.size());
    const double way = eased(seconds, meltedAt, arrivedAt);
    const QRectF target(from.topLeft() + (to.topLeft() - from.topLeft()) * way,
                        from.size() + (to.size() - from.size()) * way);

    QPainter painter(this);
    painter.setOpacity(eased(seconds, 0.1, meltedAt));
    painter.fillRect(rect(), m_game.groundColour());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 9));
    for (int spread = 2; spread <= 14; spread += 3) {
        painter.drawRoundedRect(target.adjusted(-spread, 4 - spread, spread, 4 + spread), spread, spread);
    }
    m_picture.draw(painter, target.toRect());
    drawConfetti(painter, seconds - meltedAt / 2);
}

void Finale::drawConfetti(QPainter& painter, double seconds) const
{
    static constexpr std::array<QRgb, 6> colours{0xff5d73, 0xffb830, 0x3ecf8e, 0x4d9bff, 0xa678ff, 0xffffff};
    if (seconds <= 0) {
        return;
    }
    painter.setOpacity(1 - eased(seconds, endsAt - 1.5, endsAt - meltedAt));
    Random random(1);
    for (int index = 0; index < 160; ++index) {
        // Shot from the two lower corners, slowed by the air, and then sinking.
        const bool isLeft = index % 2 == 0;
        const double flight = 1 - std::exp(-random.between(2.4, 3.6) * seconds);
        const double across = random.between(0.03, 0.62) * flight;
        const double up = random.between(0.45, 1.3) * flight - random.between(0.16, 0.26) * seconds;
        const double spin = random.between(3, 9) * seconds + index;
        painter.setTransform(
            QTransform::fromTranslate((isLeft ? across : 1 - across) * width() + 9 * std::sin(spin / 2),
                                      (1.02 - up) * height())
                .rotateRadians(spin * 0.6)
                .scale(1, std::cos(spin)));
        painter.fillRect(QRectF(-6, -3.5, 12, 7), QColor(colours[random.below(colours.size())]));
    }
}

} // namespace puzzlewright
