#include "editor/assist/job_status.h"

#include "player/ui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace puzzlewright {

JobStatus::JobStatus(QWidget* parent)
    : QWidget(parent)
    , m_label(quietLabel())
    , m_bar(new QProgressBar)
    , m_stop(new QToolButton)
{
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(4);
    m_bar->setAccessibleName(tr("Progress"));
    m_stop->setText(tr("Stop"));
    connect(m_stop, &QToolButton::clicked, this, &JobStatus::stopRequested);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(3);
    layout->addWidget(m_label, 0, 0);
    layout->addWidget(m_bar, 1, 0);
    layout->addWidget(m_stop, 0, 1, 2, 1);
    showIdle();
}

void JobStatus::showRunning(const QString& text, int done, int total)
{
    m_label->setText(text);
    m_bar->setRange(0, total);
    m_bar->setValue(done);
    m_bar->show();
    m_stop->show();
    show();
}

void JobStatus::showIdle(const QString& text)
{
    m_label->setText(text);
    m_bar->hide();
    m_stop->hide();
    setHidden(text.isEmpty());
}

QString JobStatus::text() const
{
    return m_label->text();
}

} // namespace puzzlewright
