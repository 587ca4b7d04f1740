#include "player/ui/notes_strip.h"

#include "player/ui/widgets.h"

#include <QLabel>

namespace puzzlewright {

NotesStrip::NotesStrip()
    : m_label(plainLabel())
{
    m_label->setWordWrap(true);
    m_label->setAlignment(Qt::AlignHCenter);
    m_label->setContentsMargins(16, 0, 16, 6);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setAccessibleName(tr("Notes"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(m_label);
    hide();
}

void NotesStrip::setNotes(const QString& notes)
{
    constexpr int mostCharacters = 20'000; // To lay out a book would hold up the level.
    m_label->setText(notes.trimmed().left(mostCharacters));
    setHidden(m_label->text().isEmpty());
    fit();
}

void NotesStrip::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fit();
}

void NotesStrip::fit()
{
    setFixedHeight(std::clamp(m_label->heightForWidth(width()), 0, m_mostLines * fontMetrics().lineSpacing() + 10));
}

} // namespace puzzlewright
