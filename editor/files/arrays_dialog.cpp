#include "editor/files/arrays_dialog.h"

#include "core/base/limits.h"
#include "core/formats/grids/arrays.h"
#include "player/ui/background_job.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QValidator>

namespace puzzlewright {
namespace {

class ArraysDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ArraysDialog)

public:
    ArraysDialog(const Pack& pack, const ArrayLayout& last, QWidget* parent)
        : QDialog(parent)
        , m_pack(pack)
    {
        setWindowTitle(tr("Export Number Arrays"));
        m_width->setValidator(new QIntValidator(1, limits::boardSide, this));
        m_width->setPlaceholderText(tr("12, or the widest level"));
        m_width->setText(last.width > 0 ? QString::number(last.width) : QString());
        m_nestsRows->setChecked(last.nestsRows);
        QStringList legends{legendText(legendFitting(pack, last.legend)), legendText(legendFitting(pack, {})),
                            legendText(wallOneLegend())};
        legends.removeDuplicates();
        m_legend->setEditable(true);
        m_legend->setCompleter(nullptr);
        m_legend->setInsertPolicy(QComboBox::NoInsert);
        m_legend->addItems(legends);
        m_remarks->setMinimumHeight(4 * fontMetrics().lineSpacing());
        m_remarks->setAlignment(Qt::AlignTop);

        auto* form = new QFormLayout(this);
        form->addRow(tr("Cells to a &row:"), m_width);
        form->addRow(tr("&Legend:"), m_legend);
        form->addRow(m_nestsRows);
        form->addRow(m_remarks);
        form->addRow(m_buttons);
        setMinimumWidth(640);

        connect(m_width, &QLineEdit::textChanged, this, &ArraysDialog::tryLayout);
        connect(m_legend, &QComboBox::editTextChanged, this, &ArraysDialog::tryLayout);
        connect(m_nestsRows, &QCheckBox::toggled, this, &ArraysDialog::tryLayout);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        tryLayout();
    }

    [[nodiscard]] const ArrayLayout& chosen() const { return m_layout; }

private:
    void tryLayout()
    {
        const QString text = m_legend->currentText().trimmed();
        const Result<Legend> legend = text.isEmpty() ? Legend() : parseLegend(text);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(legend.has_value());
        m_width->setEnabled(!m_nestsRows->isChecked());
        if (!legend) {
            m_job.cancel();
            m_remarks->setText(legend.error().message);
            return;
        }
        m_layout = {std::min(m_width->text().toInt(), limits::boardSide), *legend, m_nestsRows->isChecked()};
        m_job.start([pack = m_pack, layout = m_layout](
                        const std::stop_token&) { return losses(*formatNamed("arrays"), pack, {layout}); },
                    [this](const QStringList& remarks) { m_remarks->setText(remarks.join(u'\n')); });
    }

    Pack m_pack;
    ArrayLayout m_layout;
    QLineEdit* m_width = new QLineEdit;
    QComboBox* m_legend = new QComboBox;
    QCheckBox* m_nestsRows = new QCheckBox(tr("Write each map as an &array of rows"));
    QLabel* m_remarks = quietLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    BackgroundJob m_job;
};

} // namespace

std::optional<std::any> askArraySettings(QWidget* parent, const Pack& pack, const std::any& last)
{
    ArraysDialog dialog(pack, WriteOptions{last}.settingsAs<ArrayLayout>(), parent);
    return dialog.exec() == QDialog::Accepted ? std::make_optional<std::any>(dialog.chosen()) : std::nullopt;
}

} // namespace puzzlewright
