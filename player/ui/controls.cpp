#include "player/ui/controls.h"

#include "player/ui/widgets.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace puzzlewright {

namespace {

class FittedList : public QListWidget {
protected:
    void updateGeometries() override
    {
        QListWidget::updateGeometries();
        setFixedHeight(std::min(contentsSize().height() + spacing(), 24 * fontMetrics().lineSpacing()));
    }
};

/// A list measures its rows at its own width, but draws them narrower, and a line that then wraps would be cut off.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem narrower = option;
        narrower.rect.adjust(0, 0, -option.fontMetrics.height(), 0);
        return QStyledItemDelegate::sizeHint(narrower, index);
    }
};

QListWidget* asSideList(QListWidget* list, const QString& name)
{
    list->setAccessibleName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->viewport()->setAutoFillBackground(false);
    list->setWordWrap(true);
    list->setItemDelegate(new WrappingDelegate(list));
    list->setResizeMode(QListView::Adjust);
    list->setSpacing(2);
    list->setIconSize({18, 18});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return list;
}

} // namespace

Choice::Choice(const QStringList& texts)
    : m_buttons(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (int index = 0; index < texts.size(); ++index) {
        auto* button = new QToolButton;
        button->setText(texts[index]);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_buttons->addButton(button, index);
        row->addWidget(button, 1);
    }
    connect(m_buttons, &QButtonGroup::idClicked, this, &Choice::chosen);
}

void Choice::setChosen(int index)
{
    // An exclusive group will not let go of its last button.
    m_buttons->setExclusive(false);
    for (QAbstractButton* button : m_buttons->buttons()) {
        button->setChecked(m_buttons->id(button) == index);
    }
    m_buttons->setExclusive(true);
}

QListWidget* sideList(const QString& name)
{
    return asSideList(new QListWidget, name);
}

QListWidget* fittedList(const QString& name)
{
    return asSideList(new FittedList, name);
}

std::optional<QString> askName(QWidget* parent, const QString& title, const QString& name)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(QCoreApplication::translate("Controls", "Name"));
    dialog.setTextValue(name);
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 64, 0); // Or its title is cut off.
    const QString typed = dialog.exec() == QDialog::Accepted ? dialog.textValue().simplified() : QString();
    return typed.isEmpty() ? std::nullopt : std::optional(typed);
}

QToolButton* textButton(QAction* action)
{
    QToolButton* button =
        toolButton(action, action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(false);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QSpinBox* numberBox(const QString& name, int least, int most)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(least, most);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

QSlider* slider(const QString& name, int least, int most)
{
    auto* result = new QSlider(Qt::Horizontal);
    result->setAccessibleName(name);
    result->setRange(least, most);
    return result;
}

QWidget* timesRow(QSpinBox* first, QSpinBox* second)
{
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(first, 1);
    row->addWidget(plainLabel(QStringLiteral("×")));
    row->addWidget(second, 1);
    widget->setFocusProxy(first);
    return widget;
}

QFormLayout* formOn(QWidget* widget)
{
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

} // namespace puzzlewright
