#include "editor/files/legend_dialog.h"

#include "core/base/languages.h"
#include "core/base/limits.h"
#include "core/render/thumbnail.h"
#include "core/report/kind_report.h"
#include "editor/files/legend_table.h"
#include "player/ui/controls.h"
#include "player/ui/preferences.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace puzzlewright {
namespace {

constexpr QSize choiceSize(190, 120);
constexpr QSize previewSize(112, 80);
constexpr qreal previewRatio = 2;
constexpr int mostPreviews = 12;

QString verdictText(const Level& level, const std::stop_token& stop)
{
    switch (judge(level, {.timeLimit = std::chrono::milliseconds(50), .stop = stop}).verdict) {
    case solver::Verdict::Solvable:
        return LegendDialog::tr("Solvable");
    case solver::Verdict::Unsolvable:
        return LegendDialog::tr("Unsolvable");
    case solver::Verdict::Invalid:
        return LegendDialog::tr("Incomplete");
    default:
        return {};
    }
}

} // namespace

struct LegendDialog::Preview {
    Result<OpenedPack> opened;
    QList<std::pair<QImage, QString>> levels;
};

LegendDialog::LegendDialog(LevelReader read, ReadOptions options, const SymbolReading& reading, QWidget* parent)
    : QDialog(parent)
    , m_read(std::move(read))
    , m_options(std::move(options))
    , m_legends(reading.legends)
    , m_choices(new QButtonGroup(this))
    , m_table(new LegendTable(reading.symbols))
    , m_width(numberBox(tr("Cells to a row"), 0, limits::boardSide))
    , m_pairs(new QComboBox)
    , m_levels(new QListWidget)
    , m_remarks(quietLabel())
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    constexpr int tallestTable = 290;
    setWindowTitle(tr("What the Symbols Mean"));
    m_table->setLegend(m_legends.first());
    m_width->setSpecialValueText(tr("Automatic"));
    m_width->setValue(m_options.arrays.width);
    m_pairs->addItems({tr("Automatic"), tr("Column, then row"), tr("Row, then column")});
    m_pairs->setCurrentIndex(static_cast<int>(m_options.arrays.pairs));
    m_levels->setAccessibleName(tr("Preview"));
    m_levels->setViewMode(QListView::IconMode);
    m_levels->setMovement(QListView::Static);
    m_levels->setWrapping(false);
    m_levels->setSelectionMode(QListView::NoSelection);
    m_levels->setFocusPolicy(Qt::NoFocus);
    m_levels->setIconSize(previewSize);
    m_levels->setGridSize(previewSize + QSize(12, 12 + fontMetrics().height()));
    m_levels->setFixedHeight(m_levels->gridSize().height() + 20);
    m_remarks->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_remarks->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_table);
    scroller->setMinimumHeight(std::min(tallestTable, m_table->sizeHint().height()));

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    if (m_legends.size() > 1) {
        layout->addWidget(
            quietLabel(tr("These readings fit equally well. Choose one, or click what each symbol stands for.")));
        layout->addWidget(createChoices());
    } else {
        layout->addWidget(quietLabel(reading.hasCoordinates ? tr("Click what each symbol stands for, and see that the "
                                                                 "coordinates put the pieces where they belong.")
                                                            : tr("Click what each symbol stands for.")));
    }
    layout->addWidget(scroller, 1);
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("Cells to a &row:"), m_width);
    form->setRowVisible(m_width, reading.hasFlatMaps);
    form->addRow(tr("&Coordinates:"), m_pairs);
    form->setRowVisible(m_pairs, reading.hasCoordinates);
    layout->addLayout(form);
    layout->addWidget(m_levels);
    layout->addWidget(m_remarks);
    layout->addWidget(m_buttons);
    setMinimumWidth(800);

    connect(m_table, &LegendTable::changed, this, &LegendDialog::tryLegend);
    connect(m_width, &QSpinBox::valueChanged, this, &LegendDialog::tryLegend);
    connect(m_pairs, &QComboBox::currentIndexChanged, this, &LegendDialog::tryLegend);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    tryLegend();
}

std::optional<OpenedPack> LegendDialog::ask()
{
    return exec() == Accepted ? std::move(m_opened) : std::nullopt;
}

QWidget* LegendDialog::createChoices()
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    QList<ReadOptions> readings;
    for (const Legend& legend : std::as_const(m_legends)) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize(choiceSize);
        button->setMinimumSize(choiceSize + QSize(24, 32 + fontMetrics().height()));
        button->setText(tr("Reading %1").arg(readings.size() + 1));
        button->setToolTip(plainToolTip(legendText(legend)));
        m_choices->addButton(button, static_cast<int>(readings.size()));
        layout->addWidget(button, 1, Qt::AlignCenter);
        readings << optionsWith(legend);
    }
    connect(m_choices, &QButtonGroup::idClicked, this, [this](int index) {
        m_table->setLegend(m_legends[index]);
        tryLegend();
    });
    const auto draw = [read = m_read, readings](const std::stop_token& stop) {
        QList<QImage> pictures;
        for (ReadOptions options : readings) {
            options.monitor = {stop};
            const Result<OpenedPack> opened = read(options);
            pictures << (opened ? centredThumbnail(opened->pack.levels.first(), choiceSize, previewRatio,
                                                   Skin({}, Preferences::look()))
                                : QImage());
        }
        return pictures;
    };
    m_choicesJob.start(draw, [this](const QList<QImage>& pictures) {
        for (int index = 0; index < pictures.size(); ++index) {
            m_choices->button(index)->setIcon(QPixmap::fromImage(pictures[index]));
        }
    });
    return row;
}

ReadOptions LegendDialog::optionsWith(const Legend& legend) const
{
    return {m_options.encoding, {m_width->value(), legend, static_cast<ArrayLayout::Pairs>(m_pairs->currentIndex())}};
}

void LegendDialog::tryLegend()
{
    const Legend legend = m_table->legend();
    m_choices->setExclusive(false);
    for (QAbstractButton* choice : m_choices->buttons()) {
        const auto agrees = [&legend](const auto& entry) {
            return !legend.contains(entry.first) || legend.at(entry.first) == entry.second;
        };
        choice->setChecked(std::ranges::all_of(m_legends[m_choices->id(choice)], agrees));
    }
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    auto work = [read = m_read, options = optionsWith(legend)](const std::stop_token& stop) mutable {
        options.monitor = {stop};
        Preview preview{read(options)};
        for (const Level& level : preview.opened ? preview.opened->pack.levels.mid(0, mostPreviews) : QList<Level>()) {
            preview.levels.emplaceBack(
                centredThumbnail(level, previewSize, previewRatio, Skin({}, Preferences::look())),
                verdictText(level, stop));
        }
        return preview;
    };
    m_job.start(work, [this](const Preview& preview) { showPreview(preview); });
}

void LegendDialog::showPreview(const Preview& preview)
{
    const auto placeless = [](const Error& error) {
        return Error{.message = error.message, .line = error.line}.text();
    };
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(preview.opened.has_value());
    m_levels->clear();
    for (const auto& [picture, verdict] : preview.levels) {
        new QListWidgetItem(QPixmap::fromImage(picture), verdict, m_levels);
    }
    if (!preview.opened) {
        m_remarks->setText(placeless(preview.opened.error()));
        return;
    }
    m_opened = *preview.opened;
    // What is wrong at a line matters more than a remark on the whole file.
    const QList<Error>& warnings = m_opened->warnings;
    const auto atLine = std::ranges::find_if(warnings, [](const Error& warning) { return warning.line > 0; });
    QStringList said{tr("%n level(s) found.", nullptr, static_cast<int>(m_opened->pack.levels.size()))};
    if (m_opened->skippedLevels > 0) {
        said << tr("%n left out.", nullptr, m_opened->skippedLevels);
    }
    said << placeless(atLine == warnings.end() ? warnings.value(0) : *atLine);
    m_remarks->setText(paragraphOf(said));
}

} // namespace puzzlewright
