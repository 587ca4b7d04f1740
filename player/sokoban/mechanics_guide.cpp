#include "player/sokoban/mechanics_guide.h"

#include "core/render/tile_atlas.h"
#include "player/ui/banner.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>
#include <climits>

namespace puzzlewright {
namespace {

constexpr int guideCellSide = 26;

int stepsToNearest(const std::vector<Point>& cells, Point from)
{
    int least = INT_MAX;
    for (const Point cell : cells) {
        least = std::min(least, std::abs(cell.x - from.x) + std::abs(cell.y - from.y));
    }
    return least;
}

} // namespace

MechanicsGuide::MechanicsGuide(const Board& level, QWidget* parent)
    : QWidget(parent)
    , m_rules(rulesOf(level))
    , m_isMet(m_rules.size(), false)
    , m_sample(new QLabel)
    , m_text(plainLabel())
{
    m_sample->setFixedSize(2 * guideCellSide, guideCellSide);
    m_sample->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_text->setWordWrap(true);
    m_text->setFixedHeight(2 * fontMetrics().lineSpacing()); // So that the board stays still.
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 3);
    layout->setSpacing(10);
    layout->addWidget(m_sample);
    layout->addWidget(m_text, 1);
    if (m_rules.isEmpty()) {
        hide();
    }
}

void MechanicsGuide::setSkin(const Skin& skin)
{
    m_skin = skin;
    showRule(m_shown);
}

void MechanicsGuide::follow(const Board& position)
{
    // A rule is met a push away. Once known, it is told again only from next door.
    std::pair best(true, INT_MAX);
    qsizetype chosen = m_shown;
    for (qsizetype rule = 0; rule < m_rules.size(); ++rule) {
        const int steps = stepsToNearest(m_rules[rule].cells, position.start().value_or(Point{}));
        const bool isNear = m_shown < 0 || steps <= (m_isMet[rule] ? 1 : 2);
        if (const std::pair rank(m_isMet.at(rule), steps); isNear && rank < best) {
            best = rank;
            chosen = rule;
        }
    }
    if (chosen != m_shown || m_hasRemark) {
        showRule(chosen);
    }
}

void MechanicsGuide::explain(Point cell)
{
    const auto rule = std::ranges::find_if(
        m_rules, [cell](const LegendEntry& entry) { return stepsToNearest(entry.cells, cell) == 0; });
    if (rule != m_rules.end()) {
        showRule(rule - m_rules.begin());
    }
}

void MechanicsGuide::remark(const QString& text)
{
    m_sample->setPixmap(toneIcon(Tone::Warning, palette()).pixmap(QSize(20, 20), devicePixelRatio()));
    m_text->setText(text);
    m_hasRemark = true;
}

QString MechanicsGuide::text() const
{
    return m_text->text();
}

void MechanicsGuide::showRule(qsizetype rule)
{
    if (rule < 0) {
        return;
    }
    m_shown = rule;
    m_hasRemark = false;
    m_isMet[rule] = true;
    const LegendEntry& entry = m_rules[rule];
    QImage sample = renderBoard(entry.sample, qRound(guideCellSide * devicePixelRatio()), m_skin);
    sample.setDevicePixelRatio(devicePixelRatio());
    m_sample->setPixmap(QPixmap::fromImage(sample));
    m_text->setText(tr("%1: %2").arg(entry.name, entry.rule));
}

} // namespace puzzlewright
