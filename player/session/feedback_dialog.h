#pragma once

#include "core/play/feedback.h"

#include <QDialog>

class QPlainTextEdit;
class QToolButton;

namespace puzzlewright {

/// Asks a tester for a rating of a level, and a comment.
class FeedbackDialog : public QDialog {
    Q_OBJECT

public:
    /// `fate` says where it goes.
    FeedbackDialog(const Feedback& earlier, const QString& fate, QWidget* parent);

    [[nodiscard]] Feedback feedback() const;

private:
    void setRating(int rating);

    int m_rating = 0;
    QList<QToolButton*> m_stars;
    QPlainTextEdit* m_comment;
};

} // namespace puzzlewright
