#include "editor/document/mixed_controls.h"

#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>

namespace puzzlewright {

QString mixedText()
{
    return QCoreApplication::translate("Controls", "Mixed");
}

bool claimsHistoryKey(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

void showSetting(QCheckBox* box, Setting<bool> setting)
{
    const QSignalBlocker quiet(box);
    const Qt::CheckState state = setting.value ? Qt::Checked : Qt::Unchecked;
    box->setCheckState(setting.isMixed ? Qt::PartiallyChecked : state);
    box->setTristate(setting.isMixed);
}

void showSetting(QComboBox* box, Setting<int> index)
{
    const QSignalBlocker quiet(box);
    box->setPlaceholderText(mixedText());
    box->setCurrentIndex(index.isMixed ? -1 : index.value);
}

MixedRow::MixedRow(QWidget* control)
    : m_control(control)
    , m_mark(quietLabel(mixedText()))
{
    m_mark->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(control, 1);
    row->addWidget(m_mark);
    setFocusProxy(control);
    m_mark->hide();
}

void MixedRow::setMixed(bool isMixed)
{
    m_mark->setVisible(isMixed);
    m_control->setAccessibleDescription(isMixed ? mixedText() : QString());
}

void showSetting(QSlider* slider, Setting<int> setting)
{
    showValue(slider, setting.value);
    dynamic_cast<MixedRow&>(*slider->parentWidget()).setMixed(setting.isMixed);
}

void showSetting(Choice* choice, Setting<int> index)
{
    choice->setChosen(index.isMixed ? -1 : index.value);
    dynamic_cast<MixedRow&>(*choice->parentWidget()).setMixed(index.isMixed);
}

CountBox* countBox(const QString& name, int least, int most)
{
    auto* box = new CountBox(name, least, most);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace puzzlewright
