#include "editor/window/properties/selection_bar.h"

#include "core/base/languages.h"
#include "editor/document/document.h"

namespace puzzlewright {

SelectionBar::SelectionBar(Document& document)
    : m_document(document)
{
    // Two lines from the start, or the canvas would jump when a report takes the second.
    setMinimumHeight(2 * fontMetrics().lineSpacing() + 20);
    connect(&document, &Document::currentLevelChanged, this, &SelectionBar::showSelection);
    connect(&document, &Document::severalEdited, this, &SelectionBar::showReport);
}

void SelectionBar::setInOverview(bool isInOverview)
{
    m_isInOverview = isInOverview;
    showSelection();
}

void SelectionBar::showSelection()
{
    if (m_document.selectedRows().size() > 1) {
        say(Tone::Neutral, m_isInOverview
                               ? tr("Right-click them for commands, or press F4 for their settings.")
                               : tr("Work on the canvas changes only level %L1.").arg(m_document.currentRow() + 1));
    } else {
        hide();
    }
}

void SelectionBar::showReport(const EditReport& report)
{
    QStringList news{tr("%1: %Ln changed.", nullptr, report.changed).arg(report.text)};
    if (report.ofAnotherKind > 0) {
        news << tr("%Ln of another kind passed over.", nullptr, report.ofAnotherKind);
    }
    if (!report.failures.isEmpty()) {
        news << tr("%Ln failed, such as %1", nullptr, static_cast<int>(report.failures.size()))
                    .arg(report.failures.first().text());
    }
    say(report.failures.isEmpty() ? Tone::Neutral : Tone::Warning, paragraphOf(news));
}

void SelectionBar::say(Tone tone, const QString& news)
{
    const auto count = static_cast<int>(m_document.selectedRows().size());
    showMessage(tone, tr("You are editing %Ln level(s) at once.", nullptr, count) + u'\n' + news);
    offer(tr("Only This One"), [this] { m_document.select({m_document.currentRow()}); });
}

} // namespace puzzlewright
