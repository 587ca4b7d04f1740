#pragma once

#include <QWidget>

#include <functional>

class QPushButton;
class QVBoxLayout;

namespace puzzlewright {

/// A page of large type in the middle of a seat's screen.
class SeatCard : public QWidget {
    Q_OBJECT

public:
    SeatCard();

    void addHeading(const QString& text, qreal size = 1.4);
    /// Nothing for no text.
    void addText(const QString& text);
    /// The same in small print.
    void addNote(const QString& text);
    void add(QWidget* widget);
    /// The first main one gets the focus, and Enter clicks whichever has it.
    QPushButton* addButton(const QString& text, std::function<void()> action, bool isMain = false);

private:
    QVBoxLayout* m_column;
};

} // namespace puzzlewright
