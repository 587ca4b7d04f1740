#include "player/ui/number_typing.h"

#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace puzzlewright {
namespace {

class NumberTyping : public QObject {
public:
    NumberTyping(QAbstractSpinBox& box, QLineEdit& field)
        : QObject(&box)
        , m_box(box)
        , m_field(field)
    {
        box.installEventFilter(this);
        field.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == &m_box && event->type() == QEvent::FocusIn) {
            m_isEntering = static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
        } else if (watched == &m_box && event->type() == QEvent::KeyPress) {
            return typeDecimalSign(*static_cast<QKeyEvent*>(event));
        } else if (watched == &m_field && event->type() == QEvent::MouseButtonDblClick) {
            m_box.selectAll();
            return true;
        } else if (event->type() == QEvent::MouseButtonRelease) {
            if (watched == &m_field && m_isEntering && !m_field.hasSelectedText()) {
                m_box.selectAll();
            }
            m_isEntering = false;
        }
        return false;
    }

private:
    /// From a thousand on, the other sign parts groups of digits.
    bool typeDecimalSign(const QKeyEvent& key)
    {
        const auto* box = qobject_cast<QDoubleSpinBox*>(&m_box);
        const QString sign = m_box.locale().decimalPoint();
        if (!box || box->maximum() >= 1000 || key.text() == sign || (key.text() != u"." && key.text() != u",")) {
            return false;
        }
        QKeyEvent own(QEvent::KeyPress, key.key(), key.modifiers(), sign);
        QCoreApplication::sendEvent(&m_box, &own);
        return true;
    }

    QAbstractSpinBox& m_box;
    QLineEdit& m_field;
    bool m_isEntering = false;
};

} // namespace

void easeTyping(QAbstractSpinBox& box)
{
    const QString name = QStringLiteral("numberTyping");
    if (auto* field = box.findChild<QLineEdit*>(); field && !box.findChild<QObject*>(name)) {
        (new NumberTyping(box, *field))->setObjectName(name);
    }
}

} // namespace puzzlewright
