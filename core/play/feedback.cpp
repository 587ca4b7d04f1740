#include "core/play/feedback.h"

#include <QRegularExpression>

namespace puzzlewright {

Feedback Feedback::cleaned(int rating, const QString& comment, qint64 writtenAt)
{
    // Comments are printed to terminals, which would obey an escape sequence.
    static const QRegularExpression control(R"([^\P{Cc}\n])");
    QString text = QString::fromUtf8(comment.toUtf8()).replace(u'\t', u' ').remove(control).trimmed();
    if (text.size() > longestComment) {
        text.truncate(text.at(longestComment).isLowSurrogate() ? longestComment - 1 : longestComment);
    }
    return {rating >= 1 && rating <= bestRating ? rating : 0, text, writtenAt};
}

} // namespace puzzlewright
