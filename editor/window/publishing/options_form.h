#pragma once

#include "core/formats/options.h"

#include <QWidget>

namespace puzzlewright {

/// A control for each of a format's options that means something for the pack.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    OptionsForm(const Options& options, const Pack& pack, const OptionValues& last);

    [[nodiscard]] const OptionValues& values() const { return m_values; }
    /// Why what has been typed cannot be taken. Empty if all is well.
    [[nodiscard]] QString problem() const { return m_problems.isEmpty() ? QString() : m_problems.first(); }

signals:
    void changed();

private:
    QWidget* controlFor(const Option& option, const option::Switch& type, const QJsonArray& proposals);
    template <typename Number>
    QWidget* controlFor(const Option& option, const option::Range<Number>& type, const QJsonArray& proposals);
    QWidget* controlFor(const Option& option, const option::Sheet& type, const QJsonArray& proposals);
    QWidget* controlFor(const Option& option, const option::OneOf& type, const QJsonArray& proposals);
    QWidget* controlFor(const Option& option, const option::Text& type, const QJsonArray& proposals);
    void take(const Option& option, const QJsonValue& value);

    OptionValues m_values;
    QMap<const Option*, QString> m_problems;
};

} // namespace puzzlewright
