#include "editor/assist/difficulty_section.h"

#include "core/report/assist_text.h"
#include "editor/assist/difficulty_plot.h"
#include "editor/assist/job_status.h"
#include "editor/document/document.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QToolButton>

#include <numeric>

namespace puzzlewright {

DifficultySection::DifficultySection(Document& document, PackRatings& ratings)
    : m_document(document)
    , m_ratings(ratings)
    , m_grade(headingLabel())
    , m_measures(quietLabel())
    , m_status(new JobStatus)
    , m_sort(makeAction(this, "sort", tr("Sort the Pack by Difficulty")))
{
    m_grade->setObjectName("grade");
    m_grade->setToolTip(tr("An estimate of how hard people find it"));
    m_grade->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_measures->setMinimumHeight(4 * fontMetrics().lineSpacing()); // Or all below would jump with each stroke.
    m_measures->setAlignment(Qt::AlignTop);
    m_sort->setIconText(tr("Sort"));
    m_sort->setToolTip(m_sort->text());
    auto* underPlot = new QHBoxLayout;
    underPlot->addStrut(2 * fontMetrics().height());
    underPlot->addWidget(m_status, 1);
    underPlot->addWidget(toolButton(m_sort, Qt::ToolButtonTextBesideIcon), 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_grade);
    layout->addWidget(m_measures);
    layout->addWidget(new DifficultyPlot(document, m_ratings, DifficultyPlot::Size::Small));
    layout->addLayout(underPlot);

    connect(&m_ratings, &PackRatings::changed, this, &DifficultySection::refresh);
    connect(m_sort, &QAction::triggered, this, [this] {
        m_sortsWhenRated = true;
        m_ratings.setScope(this, PackRatings::Scope::Pack);
    });
    connect(m_status, &JobStatus::stopRequested, this, [this] {
        m_sortsWhenRated = false;
        m_ratings.setScope(this, PackRatings::Scope::CurrentLevel);
    });
    connect(&document, &Document::aboutToReset, this, [this] { m_sortsWhenRated = false; });
}

void DifficultySection::showEvent(QShowEvent* /*event*/)
{
    m_ratings.setScope(this, PackRatings::Scope::Pack);
}

void DifficultySection::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
        m_sortsWhenRated = false;
        m_ratings.setScope(this, PackRatings::Scope::Nothing);
    }
}

void DifficultySection::refresh()
{
    const Level* level = m_document.currentLevel();
    const Rating* rating = level ? m_ratings.find(*level) : nullptr;
    const assist::Difficulty* difficulty = rating ? &rating->difficulty : nullptr;
    m_grade->setText(difficulty ? gradeText(*difficulty) : tr("Rating…"));
    m_measures->setText(difficulty ? measuresText(*difficulty) : QString());

    const auto count = static_cast<int>(m_document.pack().levels.size());
    const bool isRatingOthers = difficulty && m_ratings.scope() == PackRatings::Scope::Pack && !m_ratings.isComplete();
    if (isRatingOthers) {
        m_status->showRunning(m_sortsWhenRated ? tr("Sorting…") : tr("Rating the pack…"), m_ratings.nextRow(), count);
    } else if (difficulty) {
        m_status->showIdle();
    }
    if (m_sortsWhenRated && m_ratings.isComplete()) {
        // Not from within the document's own signal.
        QMetaObject::invokeMethod(this, &DifficultySection::sort, Qt::QueuedConnection);
    }
}

/// Picture levels keep their places.
void DifficultySection::sort()
{
    if (!m_ratings.isComplete() || !m_sortsWhenRated) {
        return;
    }
    m_sortsWhenRated = false;
    const QList<Level>& levels = m_document.pack().levels;
    std::vector<int> rows;
    std::vector<std::optional<double>> scores;
    for (int row = 0; row < levels.size(); ++row) {
        if (levels[row].traits().hasSolutions) {
            rows.push_back(row);
            scores.push_back(m_ratings.scores()[row]);
        }
    }
    QList<int> order(levels.size());
    std::iota(order.begin(), order.end(), 0);
    const std::vector<int> sorted = assist::easiestFirst(scores);
    for (std::size_t place = 0; place < rows.size(); ++place) {
        order[rows[place]] = rows[sorted[place]];
    }
    m_document.reorderLevels(tr("Sort by Difficulty"), order);
}

} // namespace puzzlewright
