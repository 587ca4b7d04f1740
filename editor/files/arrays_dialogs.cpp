#include "editor/files/arrays_dialogs.h"

#include "core/base/limits.h"
#include "core/formats/common/source.h"
#include "core/render/thumbnail.h"
#include "player/ui/background_job.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QValidator>

namespace puzzlewright {
namespace {

constexpr QSize previewSize(132, 112);
constexpr int mostPreviews = 12;

/// What a layout would give.
struct Outcome {
    bool isUsable = false;
    QStringList remarks;
    QList<QImage> pictures;
};

class LayoutDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ArraysDialog)

public:
    enum class Purpose { Import, Export };
    /// Runs off the GUI thread.
    using Trial = std::function<Outcome(const ArrayLayout&, const std::stop_token&)>;

    LayoutDialog(Purpose purpose, Trial trial, QWidget* parent)
        : QDialog(parent)
        , m_trial(std::move(trial))
    {
        const bool isImport = purpose == Purpose::Import;
        setWindowTitle(isImport ? tr("Import Number Arrays") : tr("Export Number Arrays"));
        m_width->setValidator(new QIntValidator(1, limits::boardSide, this));
        m_width->setPlaceholderText(isImport ? tr("As the file says, else 12") : tr("12, or the widest level"));
        Legend fullLegend = defaultLegend();
        fullLegend.insert(5, Cell::BoxOnTarget);
        m_legend->setEditable(true);
        m_legend->setCompleter(nullptr);
        m_legend->setInsertPolicy(QComboBox::NoInsert);
        m_legend->addItems({legendText(defaultLegend()), legendText(fullLegend), legendText(wallOneLegend())});
        m_legend->setCurrentIndex(isImport ? -1 : 0);
        m_legend->lineEdit()->setPlaceholderText(isImport ? tr("As the file says, else %1").arg(m_legend->itemText(0))
                                                          : QString());
        m_previews->setAccessibleName(tr("Preview"));
        m_previews->setFlow(QListView::LeftToRight);
        m_previews->setWrapping(true);
        m_previews->setResizeMode(QListView::Adjust);
        m_previews->setIconSize(previewSize);
        m_previews->setGridSize(previewSize + QSize(12, 12));
        m_previews->setMinimumHeight(2 * previewSize.height() + 32);
        m_remarks->setMinimumHeight(4 * fontMetrics().lineSpacing());
        m_remarks->setAlignment(Qt::AlignTop);

        auto* form = new QFormLayout(this);
        form->addRow(tr("Cells to a &row:"), m_width);
        form->addRow(tr("&Legend:"), m_legend);
        form->addRow(m_nestsRows);
        form->addRow(m_previews);
        form->addRow(m_remarks);
        form->addRow(m_buttons);
        form->setRowVisible(m_nestsRows, !isImport);
        form->setRowVisible(m_previews, isImport);
        setMinimumWidth(640);

        connect(m_width, &QLineEdit::textChanged, this, &LayoutDialog::tryLayout);
        connect(m_legend, &QComboBox::editTextChanged, this, &LayoutDialog::tryLayout);
        connect(m_nestsRows, &QCheckBox::toggled, this, &LayoutDialog::tryLayout);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        tryLayout();
    }

    [[nodiscard]] std::optional<ArrayLayout> ask()
    {
        return exec() == Accepted ? std::optional(m_layout) : std::nullopt;
    }

private:
    void tryLayout()
    {
        const QString text = m_legend->currentText().trimmed();
        const Result<Legend> legend = text.isEmpty() ? Legend() : parseLegend(text);
        if (!legend) {
            m_job.cancel();
            showOutcome({false, {legend.error().message}});
            return;
        }
        m_layout = {std::min(m_width->text().toInt(), limits::boardSide), *legend, m_nestsRows->isChecked()};
        m_job.start([trial = m_trial, layout = m_layout](const std::stop_token& stop) { return trial(layout, stop); },
                    [this](const Outcome& outcome) { showOutcome(outcome); });
    }

    void showOutcome(const Outcome& outcome)
    {
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(outcome.isUsable);
        m_remarks->setText(outcome.remarks.mid(0, 3).join(u'\n'));
        m_previews->clear();
        for (const QImage& picture : outcome.pictures) {
            auto* item = new QListWidgetItem(QPixmap::fromImage(picture), {}, m_previews);
            item->setSizeHint(m_previews->gridSize());
        }
    }

    Trial m_trial;
    ArrayLayout m_layout;
    QLineEdit* m_width = new QLineEdit;
    QComboBox* m_legend = new QComboBox;
    QCheckBox* m_nestsRows = new QCheckBox(tr("Write each map as an &array of rows"));
    QListWidget* m_previews = new QListWidget;
    QLabel* m_remarks = quietLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    BackgroundJob m_job;
};

/// Looks only at the file's beginning, so that the window need not wait.
bool holdsArrays(const QString& path)
{
    QFile file(path);
    Source head{path, QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray()};
    head.text = QString::fromUtf8(head.bytes);
    return !head.bytes.contains('\0') && &formatOf(head) == formatNamed("arrays");
}

Outcome previewOf(const Result<OpenedPack>& opened)
{
    if (!opened) {
        return {false, {opened.error().message}};
    }
    const QList<Level>& levels = opened->pack.levels;
    Outcome outcome{true, {LayoutDialog::tr("%n level(s) found.", nullptr, static_cast<int>(levels.size()))}};
    for (const Error& warning : opened->warnings) {
        outcome.remarks << Error{.message = warning.message, .line = warning.line}.text();
    }
    for (const Level& level : levels.mid(0, mostPreviews)) {
        outcome.pictures << thumbnailOf(level, previewSize * 2);
    }
    return outcome;
}

} // namespace

std::optional<ReadOptions> askReadOptions(QWidget* parent, const QString& path, ReadOptions options)
{
    if (!holdsArrays(path)) {
        return options;
    }
    const auto trial = [path, encoding = options.encoding](const ArrayLayout& layout, const std::stop_token& stop) {
        return previewOf(readPack(path, {encoding, layout, {stop}}));
    };
    const std::optional<ArrayLayout> layout = LayoutDialog(LayoutDialog::Purpose::Import, trial, parent).ask();
    options.arrays = layout.value_or(ArrayLayout());
    return layout ? std::optional(options) : std::nullopt;
}

std::optional<std::any> askArraySettings(QWidget* parent, const Pack& pack)
{
    const auto trial = [pack](const ArrayLayout& layout, const std::stop_token&) {
        return Outcome{true, losses(*formatNamed("arrays"), pack, {layout})};
    };
    const std::optional<ArrayLayout> layout = LayoutDialog(LayoutDialog::Purpose::Export, trial, parent).ask();
    return layout ? std::make_optional<std::any>(*layout) : std::nullopt;
}

} // namespace puzzlewright
