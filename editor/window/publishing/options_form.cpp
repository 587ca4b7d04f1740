#include "editor/window/publishing/options_form.h"

#include "player/ui/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace puzzlewright {
namespace {

QString optionText(const char* text)
{
    return QCoreApplication::translate("Options", text);
}

/// Below its range lies 0, which stands for "automatic". Steps leap the gap, and so does clearing the field.
class RangeBox : public QDoubleSpinBox {
public:
    explicit RangeBox(double least)
        : m_least(least)
    {
    }

    void stepBy(int steps) override
    {
        const double next = value() + steps * singleStep();
        setValue(next >= m_least ? next : steps > 0 ? m_least : minimum());
        selectAll();
    }

    void fixup(QString& input) const override
    {
        if (!specialValueText().isEmpty() && input.chopped(input.endsWith(suffix()) ? suffix().size() : 0).isEmpty()) {
            input = specialValueText();
        }
    }

private:
    double m_least;
};

} // namespace

OptionsForm::OptionsForm(const Options& options, const Pack& pack, const OptionValues& last)
{
    QFormLayout* form = formOn(this);
    for (const Option* option : options) {
        if (option->needs && !pack.has(option->needs)) {
            continue;
        }
        const QJsonArray proposals = option->proposals ? option->proposals(pack, last.toJson()[option->name])
                                                       : QJsonArray{last.valueOf(*option)};
        m_values.set(*option, proposals.first());
        QWidget* control =
            std::visit([&](const auto& type) { return controlFor(*option, type, proposals); }, option->type);
        control->setObjectName(option->name);
        control->setAccessibleName(optionText(option->label));
        control->setToolTip(optionText(option->help));
        if (std::holds_alternative<option::Switch>(option->type)) {
            form->addRow(control);
        } else {
            form->addRow(optionText(option->label), control);
        }
    }
}

QWidget* OptionsForm::controlFor(const Option& option, const option::Switch& /*type*/, const QJsonArray& proposals)
{
    auto* box = new QCheckBox(optionText(option.label));
    box->setChecked(proposals.first().toBool());
    connect(box, &QCheckBox::toggled, this, [this, &option](bool isOn) { take(option, isOn); });
    return box;
}

template <typename Number>
QWidget* OptionsForm::controlFor(const Option& option, const option::Range<Number>& type, const QJsonArray& proposals)
{
    auto* box = new RangeBox(type.least);
    box->setDecimals(type.decimals);
    box->setRange(option.automatic ? 0 : type.least, type.most);
    box->setSingleStep(type.decimals > 1 ? 0.01 : 1);
    box->setSuffix(std::is_integral_v<Number> ? QString() : tr(" mm"));
    box->setSpecialValueText(option.automatic ? optionText(option.automatic) : QString());
    box->setValue(proposals.first().toDouble());
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &option](double value) { take(option, value); });
    return box;
}

QWidget* OptionsForm::controlFor(const Option& option, const option::Sheet& type, const QJsonArray& proposals)
{
    const std::array sides{numberBox(tr("Width in millimetres"), 0, type.most),
                           numberBox(tr("Height in millimetres"), 0, type.most)};
    for (int index = 0; index < std::ssize(sides); ++index) {
        sides[index]->setSuffix(tr(" mm"));
        sides[index]->setSpecialValueText(optionText(option.automatic));
        sides[index]->setValue(proposals.first().toArray().at(index).toInt());
        connect(sides[index], &QSpinBox::valueChanged, this, [this, &option, sides] {
            const QJsonArray size{sides[0]->value(), sides[1]->value()};
            take(option, size == QJsonArray{0, 0} ? option.usual() : size);
        });
    }
    return timesRow(sides[0], sides[1]);
}

QWidget* OptionsForm::controlFor(const Option& option, const option::OneOf& type, const QJsonArray& proposals)
{
    auto* box = new QComboBox;
    for (const auto& [name, label] : type.choices) {
        box->addItem(optionText(label), QString(name));
    }
    box->setCurrentIndex(box->findData(proposals.first().toString()));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, &option, box] { take(option, box->currentData().toString()); });
    return box;
}

QWidget* OptionsForm::controlFor(const Option& option, const option::Text& /*type*/, const QJsonArray& proposals)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(QJsonValue(proposals).toVariant().toStringList());
    box->lineEdit()->setCursorPosition(0);
    connect(box, &QComboBox::editTextChanged, this,
            [this, &option](const QString& text) { take(option, text.trimmed()); });
    return box;
}

void OptionsForm::take(const Option& option, const QJsonValue& value)
{
    m_problems.remove(&option);
    if (const Result<void> taken = m_values.set(option, value); !taken) {
        const bool isText = std::holds_alternative<option::Text>(option.type);
        m_problems[&option] =
            isText ? taken.error().message : tr("%1 takes %2.").arg(optionText(option.label), option.rangeText());
    }
    emit changed();
}

} // namespace puzzlewright
