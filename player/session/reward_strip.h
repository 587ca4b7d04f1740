#pragma once

#include "core/pack/gift.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace puzzlewright {

class NotesStrip;

/// The messages and the link that a win reveals.
class RewardStrip : public QWidget {
    Q_OBJECT

public:
    RewardStrip();

    /// With `waits`, a finished picture first has the window to itself.
    void reveal(const Gift& gift, bool waits);
    /// Below those that are revealed, or about to be.
    void addMessage(const QString& message);
    void clear();

private:
    void refresh();

    NotesStrip* m_text;
    QPushButton* m_link;
    QStringList m_messages;
    QUrl m_url;
    QTimer m_wait;
};

} // namespace puzzlewright
