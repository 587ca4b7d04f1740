#pragma once

#include "player/ui/theme.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace puzzlewright {

/// A tinted strip that says something and offers what to do next, where a dialog would be in the way.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Shows plain text, in place of the earlier message and its buttons.
    void showMessage(Tone tone, const QString& text);
    /// Adds a button to the present message.
    QPushButton* offer(const QString& text, std::function<void()> action);
    /// As `offer`, for the one button that stands out.
    void offerMain(const QString& text, std::function<void()> action);
    /// Clicks the button that has the focus, or else the main one.
    void confirm();
    void offerDismiss();
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    QLabel* m_label;
    QHBoxLayout* m_buttons;
    QToolButton* m_dismiss;
    QPushButton* m_main = nullptr;
};

/// The icon that goes with a tone.
[[nodiscard]] QIcon toneIcon(Tone tone, const QPalette& palette);

} // namespace puzzlewright
