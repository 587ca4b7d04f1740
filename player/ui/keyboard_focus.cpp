#include "player/ui/keyboard_focus.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QLayout>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QSlider>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace puzzlewright {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int index = 0; QLayoutItem* item = layout.itemAt(index); ++index) {
        if (item->layout()) {
            addLaidOut(*item->layout(), widgets);
        } else if (item->widget()) {
            widgets << item->widget();
        }
    }
}

/// Those in its layout, and then the others from the top left.
QWidgetList childrenInReadingOrder(const QWidget& parent)
{
    QWidgetList children;
    if (parent.layout()) {
        addLaidOut(*parent.layout(), children);
    }
    QWidgetList others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&children](QWidget* child) { return child->isWindow() || children.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return children + others;
}

void addInReadingOrder(const QWidget& parent, QWidgetList& widgets)
{
    for (QWidget* child : childrenInReadingOrder(parent)) {
        widgets << child;
        addInReadingOrder(*child, widgets);
    }
}

bool isTabStop(const QWidget* widget)
{
    const bool isOnToolBar = qobject_cast<const QToolButton*>(widget) && qobject_cast<QToolBar*>(widget->parent());
    return widget->isVisible() && widget->isEnabled() && !widget->focusProxy() &&
           (isOnToolBar || (widget->focusPolicy() & Qt::TabFocus) != 0);
}

class FocusMark : public QWidget {
public:
    explicit FocusMark(QWidget& control)
        : QWidget(&control)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        control.installEventFilter(this);
        surround(control);
        show();
    }

protected:
    bool eventFilter(QObject* /*control*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) {
            surround(*parentWidget());
        } else if (event->type() == QEvent::FocusOut) {
            hide();
            deleteLater();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), palette().highlight()); }

private:
    void surround(const QWidget& control)
    {
        setGeometry(control.rect());
        setMask(QRegion(rect()) - rect().adjusted(2, 2, -2, -2));
    }
};

template <typename... Kinds>
bool isOneOf(const QWidget& widget)
{
    return (qobject_cast<const Kinds*>(&widget) || ...);
}

} // namespace

bool focusInReadingOrder(QWidget& window, bool isForwards)
{
    QWidgetList widgets;
    addInReadingOrder(window, widgets);
    if (!isForwards) {
        std::ranges::reverse(widgets);
    }
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(window.focusWidget()) + 1);
    const auto next = std::ranges::find_if(widgets, isTabStop);
    if (next == widgets.end()) {
        return false;
    }
    for (QWidget* above = (*next)->parentWidget(); above != &window; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureWidgetVisible(*next);
        }
    }
    (*next)->setFocus(isForwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void markFocus(QWidget& control)
{
    if (!control.isWindow() &&
        !isOneOf<QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QSlider, QTabBar>(control)) {
        new FocusMark(control);
    }
}

} // namespace puzzlewright
