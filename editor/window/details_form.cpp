#include "editor/window/details_form.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace puzzlewright {

DetailsForm::DetailsForm(int notesLines, QWidget* parent)
    : QWidget(parent)
    , m_title(new QLineEdit)
    , m_author(new QLineEdit)
    , m_notes(new QPlainTextEdit)
{
    m_title->setObjectName("title");
    m_notes->setTabChangesFocus(true);
    m_notes->setUndoRedoEnabled(false);
    m_notes->setFixedHeight(notesLines * fontMetrics().lineSpacing() + 12);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Author"), m_author);
    form->addRow(tr("Notes"), m_notes);

    // Only the field that was typed in is read back: the widgets would alter line ends in the others.
    const auto change = [this](QString Texts::* member, const QString& text, const QString& field) {
        m_texts.*member = text;
        emit edited(m_texts, field);
    };
    connect(m_title, &QLineEdit::textEdited, this,
            [change](const QString& text) { change(&Texts::title, text, "title"); });
    connect(m_author, &QLineEdit::textEdited, this,
            [change](const QString& text) { change(&Texts::author, text, "author"); });
    connect(m_notes, &QPlainTextEdit::textChanged, this,
            [this, change] { change(&Texts::notes, m_notes->toPlainText(), "notes"); });
    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_author, m_notes}) {
        field->installEventFilter(this);
    }
}

void DetailsForm::setTexts(const Texts& texts)
{
    for (const auto& [field, text] : {std::pair(m_title, texts.title), std::pair(m_author, texts.author)}) {
        if (field->text() != text) {
            field->setText(text);
            field->home(false);
        }
    }
    if (texts.notes != m_texts.notes) {
        const QSignalBlocker blocker(m_notes);
        m_notes->setPlainText(texts.notes);
    }
    m_texts = texts;
}

/// Typing is part of the document's history, so the fields leave Undo and Redo to the window.
bool DetailsForm::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace puzzlewright
