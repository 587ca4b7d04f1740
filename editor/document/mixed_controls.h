#pragma once

#include "editor/document/selected.h"
#include "player/ui/controls.h"

#include <QLineEdit>
#include <QSpinBox>

#include <functional>
#include <utility>

class QCheckBox;
class QComboBox;
class QLabel;

/// Controls for a `Setting`, which say so when the selected levels differ. Showing one sends no signal.
namespace puzzlewright {

/// What such a control says.
[[nodiscard]] QString mixedText();

/// Typing is part of the document's history, so a field must not get this event, and leaves Undo and Redo to the
/// window.
[[nodiscard]] bool claimsHistoryKey(const QEvent& event);

void showSetting(QCheckBox* box, Setting<bool> setting);
void showSetting(QComboBox* box, Setting<int> index);

/// A control that has no room for a word, with the word beside it.
class MixedRow : public QWidget {
public:
    explicit MixedRow(QWidget* control);
    void setMixed(bool isMixed);

private:
    QWidget* m_control;
    QLabel* m_mark;
};

/// The control must be in a `MixedRow`.
void showSetting(QSlider* slider, Setting<int> setting);
void showSetting(Choice* choice, Setting<int> index);

/// A spin box that is blank while levels differ. It steps from the value of the level on show.
template <typename Box>
class MixedBox : public Box {
public:
    using Value = decltype(std::declval<Box>().value());

    MixedBox(const QString& name, Value least, Value most)
    {
        this->setAccessibleName(name);
        this->setToolTip(name);
        this->setRange(least, most);
        QObject::connect(this->lineEdit(), &QLineEdit::textEdited, this,
                         [this] { m_hasEntry = m_isMixed && this->hasAcceptableInput(); });
    }

    /// Unlike `valueChanged`, it also hears when the value of the level on show is typed for the others.
    void onEntered(const std::function<void(Value)>& take)
    {
        const auto enter = [this, take](bool isEntered) {
            if (isEntered) {
                m_hasEntry = false;
                take(this->value());
            }
        };
        QObject::connect(this, &Box::valueChanged, this, [this, enter] { enter(m_hasEntry || !m_isMixed); });
        QObject::connect(this, &Box::editingFinished, this, [this, enter] { enter(m_hasEntry); });
    }

    void showSetting(Setting<Value> setting)
    {
        const QSignalBlocker quiet(this);
        const bool isBeingTyped = this->lineEdit()->isModified() && this->value() == setting.value;
        const QString typed = this->lineEdit()->text();
        const int caret = this->lineEdit()->cursorPosition();
        showValue(this, setting.value);
        m_hasEntry = false;
        if (m_isMixed != setting.isMixed) {
            m_isMixed = setting.isMixed;
            // Either would keep the field from being empty.
            this->setSuffix(std::exchange(m_suffix, this->suffix()));
            this->setSpecialValueText(std::exchange(m_specialText, this->specialValueText()));
            this->lineEdit()->setPlaceholderText(m_isMixed ? mixedText() : QString());
            if (isBeingTyped && !m_isMixed) { // Qt has just completed "1" to "1.0", which leaves no room for ".5".
                this->lineEdit()->setText(typed);
                this->lineEdit()->setCursorPosition(caret);
            }
        }
    }

    void stepBy(int steps) override
    {
        m_hasEntry = m_isMixed;
        Box::stepBy(steps);
    }

protected:
    bool event(QEvent* event) override { return claimsHistoryKey(*event) || Box::event(event); }

    [[nodiscard]] QString textFromValue(Value value) const override
    {
        return m_isMixed && value == this->value() ? QString() : Box::textFromValue(value);
    }

private:
    bool m_isMixed = false;
    bool m_hasEntry = false;
    QString m_suffix; ///< Put aside while it is mixed, as is the next.
    QString m_specialText;
};

using CountBox = MixedBox<QSpinBox>;
using MeasureBox = MixedBox<QDoubleSpinBox>;

/// For a side panel, whose width it does not decide.
[[nodiscard]] CountBox* countBox(const QString& name, int least, int most);

} // namespace puzzlewright
