#include "player/session/feedback_dialog.h"

#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace puzzlewright {

FeedbackDialog::FeedbackDialog(const Feedback& earlier, const QString& fate, QWidget* parent)
    : QDialog(parent)
    , m_comment(new QPlainTextEdit(earlier.comment))
{
    setWindowTitle(tr("Rate and Comment"));
    QFont large = font();
    large.setPointSizeF(1.8 * large.pointSizeF());
    auto* stars = new QHBoxLayout;
    stars->setSpacing(0);
    for (int rating = 1; rating <= Feedback::bestRating; ++rating) {
        QToolButton* star = m_stars.emplaceBack(new QToolButton);
        star->setAutoRaise(true);
        star->setFont(large);
        star->setAccessibleName(tr("%1 of 5 stars").arg(rating));
        star->setToolTip(star->accessibleName());
        connect(star, &QToolButton::clicked, this, [this, rating] { setRating(rating == m_rating ? 0 : rating); });
        stars->addWidget(star);
    }
    stars->addStretch();
    setRating(earlier.rating);

    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(tr("Comment"));
    m_comment->setTabChangesFocus(true);
    QLabel* note = quietLabel(fate);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this, note, buttons, fate] {
        const auto excess = static_cast<int>(m_comment->toPlainText().trimmed().size()) - Feedback::longestComment;
        note->setText(excess > 0 ? tr("That is %n character(s) too long.", nullptr, excess) : fate);
        buttons->button(QDialogButtonBox::Save)->setEnabled(excess <= 0);
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(tr("How much did you like this level?")));
    layout->addLayout(stars);
    layout->addWidget(m_comment, 1);
    layout->addWidget(note);
    layout->addWidget(buttons);
    m_comment->setFocus();
    resize(28 * fontMetrics().height(), 18 * fontMetrics().height());
}

Feedback FeedbackDialog::feedback() const
{
    return Feedback::cleaned(m_rating, m_comment->toPlainText(), QDateTime::currentMSecsSinceEpoch());
}

void FeedbackDialog::setRating(int rating)
{
    m_rating = rating;
    for (int star = 0; star < m_stars.size(); ++star) {
        m_stars[star]->setText(star < rating ? QStringLiteral("★") : QStringLiteral("☆"));
        m_stars[star]->setAccessibleDescription(star + 1 == rating ? tr("Chosen") : QString());
    }
}

} // namespace puzzlewright
