#include "player/ui/widgets.h"

#include "player/ui/icons.h"

#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QTextDocument>
#include <QToolButton>

#include <algorithm>

namespace puzzlewright {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font;
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* quietLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

QWidget* divider(Qt::Orientation orientation)
{
    auto* line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal) {
        line->setFixedHeight(1);
    } else {
        line->setFixedWidth(1);
    }
    return line;
}

QWidget* spacer()
{
    auto* widget = new QWidget;
    widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return widget;
}

void makePrimary(QAbstractButton* button, bool isPrimary)
{
    button->setProperty("primary", isPrimary);
}

QAction* makeAction(QWidget* owner, const QString& iconName, const QString& text, const QList<QKeySequence>& keys)
{
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : themedIcon(iconName), text, owner);
    // Chinese puts a menu's letter after the text, as in "保存(&S)". On a button it would mean nothing.
    static const QRegularExpression appendedMnemonic(R"(\(&\w\))");
    if (text.contains(appendedMnemonic)) {
        action->setIconText(QString(text).remove(appendedMnemonic));
    }
    setShortcuts(action, keys);
    owner->addAction(action);
    return action;
}

void setShortcuts(QAction* action, const QList<QKeySequence>& usualKeys)
{
    QList<QKeySequence> keys = usualKeys;
    // Qt's Ctrl is Command there. Command+H hides the program, and the key called Delete is Qt's Backspace.
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS) {
        std::ranges::replace(keys, QKeySequence(Qt::CTRL | Qt::Key_H), QKeySequence(Qt::META | Qt::Key_H));
        std::ranges::replace(keys, QKeySequence(Qt::CTRL | Qt::Key_Delete), QKeySequence(Qt::CTRL | Qt::Key_Backspace));
    }
    action->setShortcuts(keys);
    if (!keys.isEmpty() && !keys.first().isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    }
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    return button;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void showFailure(QWidget* parent, const QString& headline, const QString& cause)
{
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(headline + "\n\n" + cause);
    box.exec();
}

} // namespace puzzlewright
