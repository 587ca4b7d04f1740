#include "editor/window/properties/details_form.h"

#include "editor/document/mixed_controls.h"
#include "editor/document/tags.h"
#include "player/ui/widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace puzzlewright {

DetailsForm::DetailsForm(bool hasTags, QWidget* parent)
    : QWidget(parent)
    , m_title(new QLineEdit)
    , m_author(new QLineEdit)
    , m_notes(new QPlainTextEdit)
    , m_designNotes(new QPlainTextEdit)
    , m_tags(new QLineEdit)
    , m_designersPart(new QWidget)
{
    m_title->setObjectName("title");
    m_author->setObjectName("author");
    m_tags->setObjectName("tags");
    m_designNotes->setObjectName("designNotes");
    m_designNotes->setAccessibleName(tr("Design notes"));
    m_tags->setAccessibleName(tr("Tags"));
    m_designNotes->setToolTip(tr("Only a Puzzlewright pack holds them, and no player shows them"));
    setSeveral(false, {});
    if (!hasTags) {
        m_tags->hide();
    }
    for (QPlainTextEdit* field : {m_notes, m_designNotes}) {
        field->setTabChangesFocus(true);
        field->setUndoRedoEnabled(false);
        field->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
        field->setSizePolicy(QSizePolicy::Expanding,
                             QSizePolicy::Fixed); // Or the form spreads its rows over spare room.
    }

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Author"), m_author);
    form->addRow(tr("Notes"), m_notes);
    auto* column = new QVBoxLayout(m_designersPart);
    column->setContentsMargins({});
    column->addWidget(headingLabel(hasTags ? tr("Design notes and tags") : tr("Design notes")));
    column->addWidget(m_designNotes);
    column->addWidget(m_tags);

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
    connect(m_designNotes, &QPlainTextEdit::textChanged, this,
            [this, change] { change(&Texts::designNotes, m_designNotes->toPlainText(), "designNotes"); });
    connect(m_tags, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_texts.tags = tagsIn(text);
        emit edited(m_texts, "tags");
    });
    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_author, m_notes, m_designNotes, m_tags}) {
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
    for (const auto& [field, member] :
         {std::pair(m_notes, &Texts::notes), std::pair(m_designNotes, &Texts::designNotes)}) {
        if (texts.*member != m_texts.*member) {
            const QSignalBlocker blocker(field);
            field->setPlainText(texts.*member);
        }
    }
    if (texts.tags != m_texts.tags) {
        m_tags->setText(tagsText(texts.tags));
    }
    m_texts = texts;
}

void DetailsForm::setSeveral(bool isSeveral, const QStringList& mixed)
{
    const QString replaces = tr("Mixed. Typing here replaces them all.");
    m_title->setEnabled(!isSeveral);
    m_author->setPlaceholderText(mixed.contains("author") ? mixedText() : QString());
    m_notes->setPlaceholderText(mixed.contains("notes") ? replaces : tr("Shown to players"));
    m_designNotes->setPlaceholderText(mixed.contains("designNotes") ? replaces : tr("For you alone"));
    for (const QPlainTextEdit* field : {m_notes, m_designNotes}) {
        field->viewport()->update(); // Qt does not when one placeholder follows another.
    }
    m_tags->setPlaceholderText(isSeveral ? tr("Tags for all of them") : tr("Tags, with commas between"));
}

bool DetailsForm::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return claimsHistoryKey(*event);
}

} // namespace puzzlewright
