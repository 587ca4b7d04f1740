#include "editor/assist/difficulty_plot.h"

#include "core/report/assist_text.h"
#include "editor/assist/pack_ratings.h"
#include "editor/document/document.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace puzzlewright {

DifficultyPlot::DifficultyPlot(Document& document, const PackRatings& ratings)
    : m_document(document)
    , m_ratings(ratings)
{
    setAccessibleName(tr("Difficulty across the pack"));
    setFixedHeight(10 * fontMetrics().height());
    connect(&ratings, &PackRatings::changed, this, qOverload<>(&QWidget::update));
}

bool DifficultyPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const int row = rowAt(help->x()); row >= 0) {
        const Level& level = m_document.pack().levels[row];
        lines << QStringLiteral("%1. %2").arg(QString::number(row + 1), level.title);
        if (const Rating* rating = m_ratings.find(level)) {
            lines << gradeText(rating->difficulty);
        }
        if (const std::optional<double> measured = m_ratings.measured(row)) {
            lines << tr("As played: %1").arg(scoreText(*measured));
        }
        const std::vector<assist::Jump> jumps = assist::jumpsIn(m_ratings.scores());
        if (const auto jump = std::ranges::find(jumps, row, &assist::Jump::index); jump != jumps.end()) {
            lines << tr("A jump of %L1 from the level before").arg(jump->rise, 0, 'f', 1);
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), this);
    return true;
}

void DifficultyPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawScale(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBars(painter);
    drawJumps(painter);
    drawMeasured(painter);
}

void DifficultyPlot::mousePressEvent(QMouseEvent* event)
{
    if (const int row = rowAt(event->position().x()); row >= 0) {
        m_document.setCurrentRow(row);
    }
}

QRectF DifficultyPlot::plotArea() const
{
    int widest = 0;
    for (const assist::Grade grade : assist::grades) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(gradeName(grade)));
    }
    return rect().adjusted(widest + 10, fontMetrics().height() + 8, 0, -fontMetrics().height() - 2);
}

qreal DifficultyPlot::widthOfRow() const
{
    return std::min(56.0, plotArea().width() / std::max<qreal>(1, std::ssize(m_ratings.scores())));
}

int DifficultyPlot::rowAt(qreal x) const
{
    const int row = qFloor((x - plotArea().left()) / widthOfRow());
    return row >= 0 && row < std::ssize(m_ratings.scores()) ? row : -1;
}

QRectF DifficultyPlot::barOf(int row, double score, qreal width) const
{
    const QRectF area = plotArea();
    const qreal tall = std::max(2.0, area.height() * score / assist::Difficulty::topScore);
    return {area.left() + row * widthOfRow(), area.bottom() - tall, width >= 5 ? width - 2 : width, tall};
}

void DifficultyPlot::drawScale(QPainter& painter) const
{
    const QRectF area = plotArea();
    const qreal gradeHeight = (area.height() - 1) / assist::grades.size();
    painter.setPen(palette().placeholderText().color());
    for (int line = 0; line <= std::ssize(assist::grades); ++line) {
        const int y = qRound(area.bottom() - 1 - line * gradeHeight);
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), withAlpha(palette().mid().color(), 0.6F));
        if (line > 0) {
            painter.drawText(QRectF(0, y, area.left() - 8, gradeHeight), Qt::AlignRight | Qt::AlignVCenter,
                             gradeName(assist::grades[line - 1]));
        }
    }
    const auto count = static_cast<int>(m_ratings.scores().size());
    const qreal room = fontMetrics().horizontalAdvance(QString::number(count)) * 1.5 + 6;
    const qreal rowWidth = widthOfRow();
    int step = 1;
    for (int round = 0; step * rowWidth < room && step < count; ++round) {
        step = round % 3 == 1 ? step / 2 * 5 : step * 2; // 1, 2, 5, 10 and so on.
    }
    for (int number = step; number <= count; number += step) {
        const qreal middle = std::min(area.left() + (number - 0.5) * rowWidth, area.right() - room / 3);
        painter.drawText(QRectF(middle - room, area.bottom(), 2 * room, height() - area.bottom()), Qt::AlignCenter,
                         QString::number(number));
    }
}

void DifficultyPlot::drawBars(QPainter& painter) const
{
    const std::span scores(m_ratings.scores());
    const qreal rowWidth = widthOfRow();
    const qreal radius = rowWidth >= 5 ? 2 : 0;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(palette().placeholderText().color(), 0.55F));
    // Where levels have to share a bar, it shows the hardest.
    const auto step = static_cast<std::size_t>(std::max(1, qCeil(3 / rowWidth)));
    for (std::size_t row = 0; row < scores.size(); row += step) {
        if (const auto score = std::ranges::max(scores.subspan(row, std::min(step, scores.size() - row)))) {
            painter.drawRoundedRect(barOf(static_cast<int>(row), *score, rowWidth * step), radius, radius);
        }
    }
    if (const int row = m_document.currentRow(); row >= 0 && scores[row]) {
        painter.setBrush(palette().highlight());
        painter.drawRoundedRect(barOf(row, *scores[row], std::max(rowWidth, 3.0)), radius, radius);
    }
}

void DifficultyPlot::drawMeasured(QPainter& painter) const
{
    const qreal rowWidth = widthOfRow();
    constexpr qreal radius = 4.5;
    bool hasAny = false;
    painter.setPen(QPen(palette().base(), 1.5));
    painter.setBrush(toneColour(Tone::Bad, palette()));
    for (int row = 0; row < std::ssize(m_ratings.scores()); ++row) {
        if (const std::optional<double> score = m_ratings.measured(row)) {
            const QRectF bar = barOf(row, *score, rowWidth);
            painter.drawEllipse(QPointF(bar.center().x(), std::clamp(bar.top(), radius, height() - radius)), radius,
                                radius);
            hasAny = true;
        }
    }
    if (hasAny) {
        const QString key = tr("Bars: predicted. Dots: as testers played.");
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop, key);
    }
}

void DifficultyPlot::drawJumps(QPainter& painter) const
{
    constexpr qreal side = 8;
    const QColor colour = toneColour(Tone::Warning, palette());
    const qreal rowWidth = widthOfRow();
    const qreal labelWidth = fontMetrics().horizontalAdvance("+0.0");
    const qreal left = plotArea().left();
    qreal taken = -side;
    for (const assist::Jump& jump : assist::jumpsIn(m_ratings.scores())) {
        if (const qreal x = left + jump.index * rowWidth; x >= taken + side) { // Or flags would hide each other.
            taken = x;
            const QRectF bar = barOf(jump.index, *m_ratings.scores()[jump.index], rowWidth);
            const QPointF tip(bar.center().x(), std::max(0.0, bar.top() - side));
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF{tip, tip + QPointF(side / 2, side - 2), tip + QPointF(-side / 2, side - 2)});
            if (rowWidth >= labelWidth / 2) {
                painter.setPen(colour);
                painter.drawText(QRectF(tip.x() - labelWidth, 0, 2 * labelWidth, tip.y()),
                                 Qt::AlignHCenter | Qt::AlignBottom, u'+' + locale().toString(jump.rise, 'f', 1));
            }
        }
    }
}

} // namespace puzzlewright
