#pragma once

#include <QScrollArea>

class QLabel;

namespace puzzlewright {

/// A designer's notes for players, across the top of a page. It hides if there are none, and scrolls past a few lines.
class NotesStrip : public QScrollArea {
    Q_OBJECT

public:
    NotesStrip();

    void setNotes(const QString& notes);
    void setMostLines(int lines) { m_mostLines = lines; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QLabel* m_label;
    int m_mostLines = 4;
};

} // namespace puzzlewright
