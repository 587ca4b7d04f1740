#include "editor/sokoban/verdict_badge.h"

#include "core/report/length_text.h"
#include "core/report/problem_text.h"
#include "editor/board/analysis.h"
#include "player/ui/banner.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace puzzlewright {

VerdictBadge::VerdictBadge(Analysis& analysis, const QList<QAction*>& solutionActions, QWidget* parent)
    : QWidget(parent)
    , m_analysis(analysis)
    , m_headline(headingLabel())
    , m_detail(plainLabel())
    , m_solutionButtons(new QWidget)
    , m_searchHarder(new QPushButton(tr("Keep Searching")))
    , m_stop(new QPushButton(tr("Stop")))
{
    auto* buttons = new QHBoxLayout(m_solutionButtons);
    buttons->setContentsMargins({});
    for (QAction* action : solutionActions) {
        buttons->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel* label : {m_headline, m_detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        words->addWidget(label);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(50, 6, 10, 6);
    layout->addLayout(words, 1);
    layout->addWidget(m_solutionButtons);
    layout->addWidget(m_searchHarder);
    layout->addWidget(m_stop);
    setFixedHeight(2 * fontMetrics().height() + 20);

    connect(m_searchHarder, &QPushButton::clicked, &analysis, &Analysis::searchHarder);
    connect(m_stop, &QPushButton::clicked, &analysis, &Analysis::stop);
    connect(&analysis, &Analysis::resultChanged, this, &VerdictBadge::refresh);
    m_progressTimer.setInterval(250);
    m_progressTimer.callOnTimeout(this, [this] {
        m_detail->setText(tr("%L1 positions so far").arg(m_analysis.nodesSoFar()));
        m_stop->show();
    });
}

QString VerdictBadge::headline() const
{
    return m_headline->text();
}

QString VerdictBadge::detail() const
{
    return m_detail->text();
}

void VerdictBadge::refresh()
{
    const std::optional<solver::Result>& result = m_analysis.result();
    m_stop->hide();
    m_solutionButtons->setVisible(result && !result->solution.empty());
    m_searchHarder->setVisible(result && result->verdict == solver::Verdict::Unknown &&
                               result->cause != solver::Cause::OutOfMemory);
    if (!result) {
        m_progressTimer.start();
        return present(Tone::Neutral, tr("Thinking…"), {});
    }
    m_progressTimer.stop();
    const Board& board = m_analysis.puzzle().board;
    switch (result->verdict) {
    case solver::Verdict::Solvable: {
        const QString length = lengthText(result->solution);
        return present(Tone::Good, tr("Solvable"), result->isOptimal ? tr("%1 (fewest pushes)").arg(length) : length);
    }
    case solver::Verdict::Unsolvable:
        return present(Tone::Bad, tr("Unsolvable"), describe(*result, board));
    case solver::Verdict::Unknown:
        return present(Tone::Warning, tr("Unknown"), describe(*result, board));
    case solver::Verdict::Invalid:
        return present(Tone::Neutral, tr("Not ready"), describe(*result, board));
    }
}

void VerdictBadge::present(Tone tone, const QString& headline, const QString& detail)
{
    m_tone = tone;
    m_headline->setText(headline);
    m_detail->setText(detail);
    setToolTip(detail);
    setAccessibleName(headline);
    setAccessibleDescription(detail);
    update();
}

void VerdictBadge::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor colour = toneColour(m_tone, palette());
    painter.fillRect(rect(), withAlpha(colour, 0.12F));
    const QIcon icon = m_analysis.result() ? toneIcon(m_tone, palette()) : themedIcon("thinking", colour);
    icon.paint(&painter, QRect(13, (height() - 26) / 2, 26, 26));
}

} // namespace puzzlewright
