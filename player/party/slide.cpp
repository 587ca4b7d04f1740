#include "player/party/slide.h"

#include "player/picture/drawing/image_pyramid.h"

#include <QJsonObject>
#include <QWidget>

namespace puzzlewright {

QRectF cutOff(QRectF& room, Qt::Edge side, qreal length)
{
    QRectF strip = room;
    switch (side) {
    case Qt::TopEdge:
        strip.setHeight(length);
        room.setTop(strip.bottom());
        break;
    case Qt::LeftEdge:
        strip.setWidth(length);
        room.setLeft(strip.right());
        break;
    case Qt::RightEdge:
        strip.setLeft(room.right() - length);
        room.setRight(strip.left());
        break;
    case Qt::BottomEdge:
        strip.setTop(room.bottom() - length);
        room.setBottom(strip.top());
        break;
    }
    return strip;
}

Slide::Slide(QPainter& painter, const QWidget& screen)
    : m_painter(painter)
    , m_palette(screen.palette())
    , m_unit(std::min(0.032 * screen.height(), 0.018 * screen.width()))
{
    m_palette.setCurrentColorGroup(QPalette::Active); // A projector's window seldom has the focus.
}

void Slide::fill(const QRectF& area, const QColor& colour, qreal radius)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawRoundedRect(area, radius * m_unit, radius * m_unit);
}

void Slide::setFont(qreal size, bool isBold)
{
    QFont font = m_painter.font();
    font.setPixelSize(std::max(1, qRound(size * m_unit)));
    font.setBold(isBold);
    m_painter.setFont(font);
}

QRectF Slide::panel(const QRectF& area)
{
    const QMarginsF gap = QMarginsF(1, 1, 1, 1) * 0.35 * m_unit;
    fill(area - gap, m_palette.color(QPalette::Base), 0.6);
    return area - gap - QMarginsF(1, 0.4, 1, 0.4) * m_unit;
}

void Slide::heading(QRectF& room, const QString& text)
{
    write(cutOff(room, Qt::TopEdge, 2.2 * m_unit), text,
          {1, QPalette::PlaceholderText, Qt::AlignLeft | Qt::AlignVCenter, true});
}

qreal Slide::write(const QRectF& room, const QString& text, const Style& style)
{
    constexpr int mostShrinkings = 4;
    m_painter.setPen(m_palette.color(style.colour)); // Without a pen, Qt measures no text either.
    QRectF taken;
    for (int step = 0; step <= mostShrinkings; ++step) {
        setFont(style.size * (1 - 0.1 * step), style.isBold);
        taken = m_painter.boundingRect(room, style.flags, text);
        if (taken.width() <= room.width() &&
            (taken.height() <= room.height() || (style.flags & Qt::TextWordWrap) == 0)) {
            break;
        }
    }
    const bool isTooWide = taken.width() > room.width();
    m_painter.drawText(room, style.flags,
                       isTooWide ? m_painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width()))
                                 : text);
    m_words << text;
    return std::min(taken.width(), room.width());
}

void Slide::picture(const QRectF& room, const QImage& image)
{
    if (!image.isNull()) {
        m_painter.drawImage(fittedInto(room, image.size()), image);
    }
}

void Slide::code(const QRectF& room, const QJsonArray& rows)
{
    constexpr int quietMargin = 4;
    const auto side = static_cast<int>(rows.size()) + 2 * quietMargin;
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int y = 0; y < rows.size(); ++y) {
        const QString row = rows[y].toString();
        for (int x = 0; x < row.size(); ++x) {
            image.setPixelColor(x + quietMargin, y + quietMargin, row[x] == u'1' ? Qt::black : Qt::white);
        }
    }
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    picture(room, image);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
}

void Slide::names(const QRectF& room, const QJsonArray& names)
{
    const qreal size = names.size() <= 12 ? 1.4 : 1;
    const qreal gap = 0.4 * m_unit;
    QRectF chip(room.topLeft(), QSizeF(0, 1.8 * size * m_unit));
    for (const auto& name : names) {
        setFont(size, false);
        chip.setWidth(
            std::min(room.width(), m_painter.fontMetrics().horizontalAdvance(name.toString()) + chip.height()));
        if (chip.right() > room.right()) {
            chip.moveTo(room.left(), chip.bottom() + gap);
        }
        if (chip.bottom() > room.bottom()) {
            return;
        }
        fill(chip, m_palette.color(QPalette::Highlight), 0.9 * size);
        write(chip, name.toString(), {size, QPalette::HighlightedText});
        chip.moveLeft(chip.right() + gap);
    }
}

void Slide::ladder(const QRectF& room, const QJsonArray& rows, const Figure& figure)
{
    const qreal pitch = std::min(room.height() / 10, 2.4 * m_unit);
    QRectF rest = room;
    for (const auto& entry : rows) {
        const QJsonObject row = entry.toObject();
        QRectF line = cutOff(rest, Qt::TopEdge, pitch).adjusted(0, 0, 0, -0.2 * m_unit);
        fill(line, QColor(128, 128, 128, 20), 0.3);
        fill({line.topLeft(), QSizeF(line.width() * row["progress"].toInt() / 1000, line.height())},
             QColor(128, 128, 128, 44), 0.3);
        write(cutOff(line, Qt::LeftEdge, 2.4 * m_unit), QString::number(row["place"].toInt()),
              {1, QPalette::Highlight, Qt::AlignCenter, true});
        line.setRight(line.right() - 0.5 * m_unit);
        const qreal taken = write(line, figure(row), {1, QPalette::Text, Qt::AlignRight | Qt::AlignVCenter});
        write(line.adjusted(0, 0, -taken - 0.5 * m_unit, 0), row["name"].toString(),
              {1, QPalette::Text, Qt::AlignLeft | Qt::AlignVCenter});
    }
}

void Slide::podium(const QRectF& room, const QJsonArray& totals, const Figure& figure)
{
    constexpr std::array columns{1, 0, 2};
    for (int row = 0; row < std::min<qsizetype>(3, totals.size()); ++row) {
        const QJsonObject total = totals[row].toObject();
        const int place = total["place"].toInt();
        QRectF column(room.left() + columns[row] * room.width() / 3, room.top(), room.width() / 3, room.height());
        column.adjust(0.3 * m_unit, 0, -0.3 * m_unit, -0.6 * m_unit);
        QRectF step = cutOff(column, Qt::BottomEdge, std::min(room.height(), 22 * m_unit) * (0.85 - 0.18 * place));
        fill(step, m_palette.color(QPalette::Highlight), 0.5);
        write(cutOff(column, Qt::BottomEdge, 3 * m_unit), total["name"].toString(),
              {1.6, QPalette::Text, Qt::AlignCenter, true});
        write(cutOff(step, Qt::TopEdge, 4 * m_unit), QString::number(place),
              {2.6, QPalette::HighlightedText, Qt::AlignCenter, true});
        write(cutOff(step, Qt::TopEdge, 1.5 * m_unit), figure(total), {1, QPalette::HighlightedText});
    }
}

} // namespace puzzlewright
