#include "editor/sokoban/verdict_badge.h"

#include "core/report/intent_text.h"
#include "core/report/length_text.h"
#include "core/report/problem_text.h"
#include "editor/board/analysis.h"
#include "editor/board/edit_canvas.h"
#include "player/ui/banner.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace puzzlewright {

namespace {

QWidget* buttonsFor(const QList<QAction*>& actions)
{
    auto* row = new QWidget;
    auto* buttons = new QHBoxLayout(row);
    buttons->setContentsMargins({});
    for (QAction* action : actions) {
        buttons->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    row->hide();
    return row;
}

/// Whether that setting would make a level of a board with too many boxes.
bool wantsSpareBoxes(const Board& board)
{
    const bool hasGoal = board.targetCount() > 0 || board.has(Feature::Kind::Exit);
    return hasGoal && board.boxCount() > board.targetCount() && !board.hasSpareBoxes() &&
           !board.has(Feature::Kind::Hole);
}

/// A line that ends in an ellipsis where it is too long.
class ElidedLine : public QLabel {
public:
    ElidedLine() { setTextFormat(Qt::PlainText); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawText(rect(), alignment(), fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

VerdictBadge::VerdictBadge(Analysis& analysis, const EditCanvas& canvas, const QList<QAction*>& solutionActions,
                           const QList<QAction*>& bypassActions)
    : m_analysis(analysis)
    , m_canvas(canvas)
    , m_headline(headingLabel())
    , m_detail(new ElidedLine)
    , m_solutionButtons(buttonsFor(solutionActions))
    , m_bypassButtons(buttonsFor(bypassActions))
    , m_allowSpares(new QPushButton(tr("Allow Spare Boxes")))
    , m_searchHarder(new QPushButton(tr("Keep Searching")))
    , m_stop(new QPushButton(tr("Stop")))
{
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
    layout->addWidget(m_bypassButtons);
    layout->addWidget(m_allowSpares);
    layout->addWidget(m_searchHarder);
    layout->addWidget(m_stop);
    setFixedHeight(2 * fontMetrics().height() + 20);

    m_allowSpares->hide();
    connect(m_allowSpares, &QPushButton::clicked, this, &VerdictBadge::spareBoxesWanted);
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
    const bool isBypassed = m_analysis.firstBypass().has_value();
    const bool isIntentOpen = m_analysis.intent() && m_analysis.intent()->standing() == assist::Standing::Undecided &&
                              !m_analysis.isSearching();
    m_solutionButtons->setVisible(result && !result->solution.empty() && !isBypassed);
    m_bypassButtons->setVisible(isBypassed);
    m_allowSpares->setVisible(wantsSpareBoxes(m_analysis.puzzle().board) && !m_canvas.isShowingProposal());
    m_searchHarder->setVisible(isIntentOpen || (result && result->verdict == solver::Verdict::Unknown &&
                                                result->cause != solver::Cause::OutOfMemory));
    if (!result) {
        m_progressTimer.start();
        return present(Tone::Neutral, tr("Thinking…"), {});
    }
    m_progressTimer.stop();
    if (result->verdict == solver::Verdict::Solvable) {
        return presentSolvable(*result);
    }
    constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Warning, Tone::Neutral}; // By Verdict.
    present(tones[static_cast<int>(result->verdict)], verdictText(result->verdict),
            describe(*result, m_analysis.puzzle().board));
}

void VerdictBadge::presentSolvable(const solver::Result& result)
{
    const QString length =
        result.isOptimal ? tr("%1 (fewest pushes)").arg(lengthText(result.solution)) : lengthText(result.solution);
    const QString solvable = verdictText(result.verdict);
    if (!m_analysis.hasIntent()) {
        return present(Tone::Good, solvable, length);
    }
    const assist::IntentReport report = m_analysis.intent().value_or(assist::IntentReport());
    const assist::Standing standing = report.standing().value_or(assist::Standing::Undecided);
    if (standing == assist::Standing::Undecided && (m_analysis.isSearching() || !m_analysis.intent())) {
        return present(Tone::Neutral, solvable + QStringLiteral(" · ") + tr("Checking the intent…"), length);
    }
    const bool isProved = standing == assist::Standing::Proved;
    present(isProved ? Tone::Good : Tone::Warning, solvable + QStringLiteral(" · ") + summaryOf(report),
            isProved ? length : warningOf(report, m_analysis.puzzle().board));
}

void VerdictBadge::present(Tone tone, const QString& headline, const QString& detail)
{
    m_tone = tone;
    m_headline->setText(m_canvas.isShowingProposal() ? tr("With this suggestion: %1").arg(headline) : headline);
    m_detail->setText(detail);
    setToolTip(plainToolTip(detail));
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
