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
namespace {

constexpr qreal widestRow = 24;

} // namespace

DifficultyPlot::DifficultyPlot(Document& document, const PackRatings& ratings)
    : m_document(document)
    , m_ratings(ratings)
{
    setAccessibleName(tr("Difficulty across the pack"));
    setFixedHeight(56);
    connect(&ratings, &PackRatings::changed, this, qOverload<>(&QWidget::update));
}

bool DifficultyPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const int row = rowAt(help->x()); row >= 0) {
        const Level& level = m_document.pack().levels[row];
        const assist::Difficulty* difficulty = m_ratings.find(level);
        text = QStringLiteral("%1. %2").arg(QString::number(row + 1), level.title);
        text += difficulty ? u'\n' + gradeText(*difficulty) : QString();
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void DifficultyPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal gradeHeight = (height() - 1.0) / assist::grades.size();
    for (int line = 0; line <= std::ssize(assist::grades); ++line) {
        painter.fillRect(QRect(0, qRound(line * gradeHeight), width(), 1), withAlpha(palette().mid().color(), 0.6F));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(palette().placeholderText().color(), 0.55F));
    // A pack with more levels than pixels is sampled.
    const int step = std::max(1, qFloor(1 / widthOfRow()));
    for (int row = 0; row < m_document.pack().levels.size(); row += step) {
        drawBar(painter, row, widthOfRow() * step);
    }
    if (m_document.currentLevel()) {
        painter.setBrush(palette().highlight());
        drawBar(painter, m_document.currentRow(), std::max(widthOfRow(), 3.0));
    }
}

void DifficultyPlot::mousePressEvent(QMouseEvent* event)
{
    const int row = rowAt(event->position().x());
    if (row >= 0 && m_document.pack().levels[row].sokoban()) {
        m_document.setCurrentRow(row);
    }
}

qreal DifficultyPlot::widthOfRow() const
{
    return std::min(widestRow, width() / std::max<qreal>(1, static_cast<qreal>(m_document.pack().levels.size())));
}

int DifficultyPlot::rowAt(qreal x) const
{
    const int row = qFloor(x / widthOfRow());
    return row >= 0 && row < m_document.pack().levels.size() ? row : -1;
}

void DifficultyPlot::drawBar(QPainter& painter, int row, qreal width) const
{
    const assist::Difficulty* difficulty = m_ratings.find(m_document.pack().levels[row]);
    if (const std::optional<double> score = difficulty ? difficulty->score() : std::nullopt) {
        const qreal tall = std::max(2.0, height() * *score / assist::Difficulty::topScore);
        const qreal gap = width >= 5 ? 2 : 0;
        painter.drawRoundedRect(QRectF(row * widthOfRow(), height() - tall, width - gap, tall), gap, gap);
    }
}

} // namespace puzzlewright
