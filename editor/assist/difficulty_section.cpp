#include "editor/assist/difficulty_section.h"

#include "core/report/assist_text.h"
#include "editor/document/document.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>

namespace puzzlewright {

DifficultySection::DifficultySection(const Document& document, PackRatings& ratings)
    : m_document(document)
    , m_ratings(ratings)
    , m_grade(headingLabel())
    , m_measures(quietLabel())
{
    m_grade->setObjectName("grade");
    m_grade->setToolTip(tr("An estimate of how hard people find it"));
    m_grade->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_measures->setMinimumHeight(4 * fontMetrics().lineSpacing()); // Or all below would jump with each stroke.
    m_measures->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_grade);
    layout->addWidget(m_measures);

    connect(&m_ratings, &PackRatings::changed, this, &DifficultySection::refresh);
}

void DifficultySection::showEvent(QShowEvent* /*event*/)
{
    m_ratings.setScope(this, PackRatings::Scope::CurrentLevel);
}

void DifficultySection::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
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
}

} // namespace puzzlewright
