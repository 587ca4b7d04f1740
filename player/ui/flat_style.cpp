#include "player/ui/flat_style.h"

#include "player/ui/icons.h"
#include "player/ui/keyboard_focus.h"
#include "player/ui/number_typing.h"
#include "player/ui/theme.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFocusEvent>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QStyleOption>

namespace puzzlewright {
namespace {

constexpr int controlHeight = 28;
constexpr int listPadding = 4;
constexpr int menuArrowWidth = 14;

void drawRounded(QPainter* painter, const QRectF& rect, const QColor& fill, const QColor& line = {}, qreal radius = 5)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(line.isValid() ? QPen(line) : Qt::NoPen);
    painter->setBrush(fill);
    painter->drawRoundedRect(line.isValid() ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
    painter->restore();
}

QColor accent(const QStyleOption* option)
{
    return option->palette.color(QPalette::Highlight);
}

QColor shade(const QStyleOption* option, float alpha)
{
    return withAlpha(option->palette.color(QPalette::WindowText), alpha);
}

QColor outline(const QStyleOption* option)
{
    return option->state.testFlag(QStyle::State_HasFocus) ? accent(option) : option->palette.color(QPalette::Mid);
}

bool isPrimary(const QStyleOption* option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return option->state.testFlag(QStyle::State_Enabled) &&
           (isDefault || (widget && widget->property("primary").toBool()));
}

void drawPressFeedback(const QStyleOption* option, QPainter* painter)
{
    if (option->state.testFlag(QStyle::State_On)) {
        drawRounded(painter, option->rect, withAlpha(accent(option), 0.2F), withAlpha(accent(option), 0.6F));
    } else if (option->state.testFlag(QStyle::State_Sunken)) {
        drawRounded(painter, option->rect, shade(option, 0.15F));
    } else if (option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)) {
        drawRounded(painter, option->rect, shade(option, 0.08F));
    }
}

void drawChevron(const QStyleOption* option, QPainter* painter, const QRect& area, const QString& name)
{
    QRect square(0, 0, 12, 12);
    square.moveCenter(area.center());
    const bool isEnabled = option->state.testFlag(QStyle::State_Enabled);
    themedIcon(name).paint(painter, square, Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
}

void drawCheckBox(const QStyleOption* option, QPainter* painter)
{
    if (option->state.testFlag(QStyle::State_On)) {
        drawRounded(painter, option->rect, accent(option), {}, 3);
        themedIcon("check", Qt::white).paint(painter, option->rect.adjusted(1, 1, -1, -1));
    } else if (option->state.testFlag(QStyle::State_NoChange)) {
        drawRounded(painter, option->rect, accent(option), {}, 3);
        painter->fillRect(option->rect.left() + 3, option->rect.center().y(), option->rect.width() - 6, 2, Qt::white);
    } else {
        drawRounded(painter, option->rect, option->palette.color(QPalette::Base), shade(option, 0.4F), 3);
    }
}

void drawRadioButton(const QStyleOption* option, QPainter* painter)
{
    const qreal radius = option->rect.width() / 2.0;
    if (option->state.testFlag(QStyle::State_On)) {
        drawRounded(painter, option->rect, accent(option), {}, radius);
        drawRounded(painter, option->rect.adjusted(5, 5, -5, -5), Qt::white, {}, radius - 5);
    } else {
        drawRounded(painter, option->rect, option->palette.color(QPalette::Base), shade(option, 0.4F), radius);
    }
}

void drawSlider(const QStyleOption* option, QPainter* painter, const QRectF& handle)
{
    QRectF groove(option->rect.left() + 2, handle.center().y() - 2, option->rect.width() - 4, 4);
    drawRounded(painter, groove, option->palette.color(QPalette::Mid), {}, 2);
    groove.setRight(handle.center().x());
    drawRounded(painter, groove, accent(option), {}, 2);
    QRectF knob(0, 0, 14, 14);
    knob.moveCenter(handle.center());
    drawRounded(painter, knob, accent(option),
                option->state.testFlag(QStyle::State_HasFocus) ? shade(option, 1) : QColor(), 7);
}

void drawTab(const QStyleOption* option, QPainter* painter)
{
    const QRect& rect = option->rect;
    if (option->state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(rect.left() + 6, rect.bottom() - 1, rect.width() - 12, 2, accent(option));
    } else {
        drawPressFeedback(option, painter);
    }
}

/// Null for a button without a menu. The arrow stands after the text, or beside an icon that is above the text.
QRect menuArrowOf(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (!button || !button->features.testFlag(QStyleOptionToolButton::HasMenu)) {
        return {};
    }
    const QRect& rect = button->rect;
    return button->toolButtonStyle == Qt::ToolButtonTextUnderIcon
               ? QRect(rect.center().x() + 12, rect.top() + 8, menuArrowWidth, menuArrowWidth)
               : QRect(rect.right() - menuArrowWidth - 2, rect.top(), menuArrowWidth, rect.height());
}

bool isList(const QWidget* widget)
{
    return qobject_cast<const QListWidget*>(widget) != nullptr;
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("Fusion")
{
}

/// Qt tells the style of each change of focus.
bool FlatStyle::event(QEvent* event)
{
    if (QWidget* control = QApplication::focusWidget(); control && event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if ((reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) &&
            control->window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            markFocus(*control);
        }
    }
    return QProxyStyle::event(event);
}

void FlatStyle::polish(QWidget* widget)
{
    if (qobject_cast<QDialogButtonBox*>(widget)) {
        widget->setFocusProxy(nullptr); // In Qt 6.4 it makes Tab jump to one button, past the others.
    } else if (widget->objectName() == u"qt_toolbar_ext_button") {
        widget->setAccessibleName(QCoreApplication::translate("FlatStyle", "More"));
    } else if (qobject_cast<QSpinBox*>(widget) || qobject_cast<QDoubleSpinBox*>(widget)) {
        easeTyping(*static_cast<QAbstractSpinBox*>(widget));
    }
    QProxyStyle::polish(widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        if (isPrimary(option, widget)) {
            drawRounded(painter, option->rect, accent(option));
        } else if (!option->state.testFlag(State_AutoRaise)) {
            drawRounded(painter, option->rect, option->palette.color(QPalette::Button),
                        option->palette.color(QPalette::Mid));
        }
        if (option->state.testFlags(State_HasFocus | State_KeyboardFocusChange)) {
            drawRounded(painter, option->rect, Qt::transparent, shade(option, 1));
        }
        return drawPressFeedback(option, painter);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0) {
            drawRounded(painter, option->rect, option->palette.color(QPalette::Base), outline(option));
        }
        return;
    case PE_Frame:
        return drawRounded(painter, option->rect, Qt::transparent, outline(option), 2);
    case PE_IndicatorCheckBox:
        return drawCheckBox(option, painter);
    case PE_IndicatorRadioButton:
        return drawRadioButton(option, painter);
    case PE_IndicatorToolBarSeparator: {
        const QPoint centre = option->rect.center();
        const bool isInRow = option->state.testFlag(State_Horizontal);
        return painter->fillRect(isInRow ? QRect(centre.x(), centre.y() - 9, 1, 20)
                                         : QRect(centre.x() - 9, centre.y(), 20, 1),
                                 option->palette.mid());
    }
    case PE_PanelStatusBar:
        return painter->fillRect(0, 0, option->rect.width(), 1, option->palette.mid());
    case PE_PanelItemViewRow:
        if (!isList(widget)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        return;
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_ToolBar || element == CE_MenuBarEmptyArea) {
        return;
    }
    if (element == CE_Splitter) {
        return painter->fillRect(option->rect, option->palette.mid());
    }
    if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
        return painter->fillRect(option->rect.left(), option->rect.bottom(), option->rect.width(), 1,
                                 option->palette.mid());
    }
    if (element == CE_TabBarTabShape) {
        return drawTab(option, painter);
    }
    if (element == CE_MenuBarItem) {
        if (option->state.testFlag(State_Selected)) {
            drawRounded(painter, option->rect, shade(option, 0.12F));
        }
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        return drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette,
                            option->state.testFlag(State_Enabled), item->text, QPalette::WindowText);
    }
    if (element == CE_PushButtonLabel && isPrimary(option, widget)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        element == CE_ToolButtonLabel && button &&
        (button->toolButtonStyle == Qt::ToolButtonTextBesideIcon ||
         button->toolButtonStyle == Qt::ToolButtonTextUnderIcon)) {
        QStyleOptionToolButton label = *button;
        const bool isTile = button->toolButtonStyle == Qt::ToolButtonTextUnderIcon;
        const bool isSmall = button->state.testFlag(State_AutoRaise);
        label.rect -= !isTile ? QMargins(4, 0, 0, 0) : isSmall ? QMargins(0, 2, 0, 0) : QMargins(0, 12, 0, 4);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
        element == CE_ItemViewItem && item && isList(widget)) {
        if (item->state.testFlag(State_Selected)) {
            drawRounded(painter, item->rect, withAlpha(accent(option), 0.18F), withAlpha(accent(option), 0.6F));
        }
        QStyleOptionViewItem content = *item;
        content.state.setFlag(State_Selected, false);
        content.rect.adjust(0, listPadding, 0, -listPadding);
        return QProxyStyle::drawControl(element, &content, painter, widget);
    }
    if (element == CE_ProgressBarGroove) {
        return drawRounded(painter, option->rect, shade(option, 0.1F), {}, 3);
    }
    if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        element == CE_ProgressBarContents && bar && bar->maximum > bar->minimum) {
        QRectF filled = option->rect;
        filled.setWidth(filled.width() * std::max(0, bar->progress - bar->minimum) / (bar->maximum - bar->minimum));
        return drawRounded(painter, filled, accent(option), {}, 3);
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (control == CC_ComboBox) {
        drawRounded(painter, option->rect, option->palette.color(QPalette::Button), outline(option));
        drawChevron(option, painter, part(SC_ComboBoxArrow), "chevron-down");
    } else if (control == CC_SpinBox) {
        drawRounded(painter, option->rect, option->palette.color(QPalette::Base), outline(option));
        if (option->subControls.testFlag(SC_SpinBoxUp)) {
            drawChevron(option, painter, part(SC_SpinBoxUp), "chevron-up");
            drawChevron(option, painter, part(SC_SpinBoxDown), "chevron-down");
        }
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        const float strength = option->state.testFlag(State_MouseOver) ? 0.45F : 0.25F;
        drawRounded(painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), shade(option, strength), {}, 3);
    } else if (control == CC_Slider && option->state.testFlag(State_Horizontal)) {
        drawSlider(option, painter, part(SC_SliderHandle));
    } else if (const QRect arrow = menuArrowOf(option); !arrow.isNull()) {
        QStyleOptionToolButton button = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        button.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        if (button.toolButtonStyle == Qt::ToolButtonTextOnly) {
            button.text += QStringLiteral("    "); // Centred text makes way for the arrow.
        }
        QProxyStyle::drawComplexControl(control, &button, painter, widget);
        drawChevron(option, painter, arrow, "chevron-down");
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? rect.adjusted(4, 0, 0, 0) : rect;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(3, 0, -3, 0) : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize base = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return (base + QSize(14, 0)).expandedTo({0, controlHeight});
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
    case CT_HeaderSection:
    case CT_TabBarTab:
        return (base + QSize(6, 0)).expandedTo({0, controlHeight});
    case CT_ToolButton: {
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        if (menuArrowOf(option).isNull() || button->toolButtonStyle == Qt::ToolButtonTextUnderIcon) {
            return base + QSize(5, 5);
        }
        return base + QSize(button->toolButtonStyle == Qt::ToolButtonTextOnly ? 5 + menuArrowWidth : 9, 5);
    }
    case CT_ItemViewItem:
        return isList(widget) ? base + QSize(0, 2 * listPadding) : base;
    case CT_MenuItem:
        return base + QSize(8, 4);
    default:
        return base;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ToolBarIconSize:
        return 20;
    case PM_ScrollBarExtent:
        return 12;
    case PM_SplitterWidth:
        return 1;
    case PM_ToolBarItemSpacing:
        return 2;
    case PM_ToolBarSeparatorExtent:
        return 11;
    case PM_MenuVMargin:
        return 4;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return 16;
    case PM_MessageBoxIconSize:
        return 36;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    const QPalette palette = QApplication::palette();
    switch (which) {
    case SP_MessageBoxInformation:
        return themedIcon("info", palette.color(QPalette::Highlight));
    case SP_MessageBoxQuestion:
        return themedIcon("question", palette.color(QPalette::Highlight));
    case SP_MessageBoxWarning:
        return themedIcon("warning", toneColour(Tone::Warning, palette));
    case SP_MessageBoxCritical:
        return themedIcon("error", toneColour(Tone::Bad, palette));
    case SP_LineEditClearButton:
        return themedIcon("close");
    case SP_ToolBarHorizontalExtensionButton:
    case SP_ToolBarVerticalExtensionButton:
        return themedIcon("chevron-down");
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace puzzlewright
