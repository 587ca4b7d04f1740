#include "editor/scan/scan_dialog.h"

#include "core/base/limits.h"
#include "core/render/thumbnail.h"
#include "core/report/kind_report.h"
#include "editor/scan/scan_view.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/icons.h"
#include "player/ui/preferences.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>
#include <QToolButton>

namespace puzzlewright {
namespace {

constexpr QSize scanPreviewSize(230, 130);

/// It takes a click anywhere in its row, and not on its label alone.
class WideRadioButton : public QRadioButton {
public:
    using QRadioButton::QRadioButton;

protected:
    [[nodiscard]] bool hitButton(const QPoint& position) const override { return rect().contains(position); }
};

/// Blank, and over the middle of the picture.
scan::ScannedBoard boardToLayOn(QSize picture)
{
    constexpr int cells = 8;
    const double pitch = std::min(picture.width(), picture.height()) / (cells + 2.0);
    const auto middleOf = [pitch](int pixels) { return scan::Ruler{(pixels - cells * pitch) / 2, pitch, cells}; };
    return {{middleOf(picture.width()), middleOf(picture.height())}, Grid<int>({0, 0, cells, cells}), {Cell::Floor}};
}

QString scanVerdictOf(const Level& level, const std::stop_token& stop)
{
    const LevelVerdict judged = judge(level, {.timeLimit = std::chrono::seconds(1), .stop = stop});
    if (judged.verdict == solver::Verdict::Unknown) {
        return {};
    }
    return judged.verdict == solver::Verdict::Solvable ? ScanDialog::tr("It can be solved.") : judged.reason;
}

} // namespace

ScanDialog::ScanDialog(scan::Screenshot screenshot, const std::optional<scan::ScannedBoard>& found, QWidget* parent)
    : QDialog(parent)
    , m_screenshot(std::move(screenshot))
    , m_history{found.value_or(boardToLayOn(m_screenshot.image().size()))}
    , m_view(new ScanView(m_screenshot.image()))
    , m_meanings(new QButtonGroup(this))
    , m_columns(numberBox(tr("Columns"), 1, limits::boardSide))
    , m_rows(numberBox(tr("Rows"), 1, limits::boardSide))
    , m_preview(plainLabel())
    , m_verdict(quietLabel())
    , m_undo(makeAction(this, "undo", tr("Undo"), {Qt::CTRL | Qt::Key_Z}))
    , m_add(new QPushButton(tr("&Add Level")))
{
    setWindowTitle(tr("Level from a Screenshot"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_add, QDialogButtonBox::AcceptRole);
    QPushButton* jigsaw = buttons->addButton(tr("Make a &Jigsaw Instead"), QDialogButtonBox::ActionRole);
    auto* whole = new QCheckBox(tr("Show the &whole picture"));

    auto* left = new QVBoxLayout;
    if (!found) {
        auto* notice = new Banner(this);
        left->addWidget(notice);
        notice->showMessage(Tone::Warning, tr("No Sokoban board was found in this picture. If it shows one, drag the "
                                              "grid's corners to the board's, and set the columns and rows."));
    }
    left->addWidget(m_view, 1);
    left->addWidget(
        quietLabel(tr("Click a cell to correct all that look like it, or with Shift that one alone. Drag the "
                      "grid or its edges to move it. By keyboard: arrows and Space, and Ctrl+arrows.")));
    auto* middle = new QHBoxLayout;
    middle->setSpacing(12);
    middle->addLayout(left, 1);
    middle->addWidget(createSide());
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(whole);
    bottom->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(middle, 1);
    layout->addLayout(bottom);
    m_add->setDefault(true);
    m_view->setFocus();

    connect(m_view, &ScanView::cellChosen, this, &ScanDialog::correct);
    connect(m_view, &ScanView::latticeDragged, this,
            [this](const scan::Lattice& lattice) { read(lattice, scan::Snapping::On); });
    connect(m_view, &ScanView::latticeNudged, this,
            [this](const scan::Lattice& lattice) { read(lattice, scan::Snapping::Off); });
    connect(m_columns, &QSpinBox::valueChanged, this, &ScanDialog::recount);
    connect(m_rows, &QSpinBox::valueChanged, this, &ScanDialog::recount);
    connect(m_undo, &QAction::triggered, this, &ScanDialog::undo);
    connect(whole, &QCheckBox::toggled, m_view, &ScanView::showWholePicture);
    connect(jigsaw, &QPushButton::clicked, this, [this] { done(jigsawInstead); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
    whole->setChecked(!found);
}

QWidget* ScanDialog::createMeanings()
{
    constexpr int iconSide = 20;
    const TileAtlas atlas({}, 2 * iconSide);
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    // The first six have the keys of the editor's brushes.
    for (const Cell meaning : {Cell::Wall, Cell::Floor, Cell::Target, Cell::Box, Cell::Start, Cell::Void,
                               Cell::BoxOnTarget, Cell::StartOnTarget}) {
        Board sample(1, 1);
        sample.set({}, meaning);
        const QKeySequence key(Qt::Key_1 + layout->count());
        auto* button = new WideRadioButton(meaningName(meaning));
        button->setIcon(meaning == Cell::Void ? themedIcon("eraser")
                                              : QPixmap::fromImage(atlas.draw(sample, sample.bounds())));
        button->setIconSize({iconSide, iconSide});
        connect(makeAction(this, {}, button->text(), {key}), &QAction::triggered, button, &QRadioButton::click);
        m_meanings->addButton(button, static_cast<int>(meaning));
        auto* row = new QHBoxLayout;
        row->addWidget(button, 1);
        row->addWidget(quietLabel(key.toString()));
        layout->addLayout(row);
    }
    m_meanings->button(static_cast<int>(Cell::Wall))->setChecked(true);
    return list;
}

QWidget* ScanDialog::createSide()
{
    QAction* swap = makeAction(this, "swap", tr("Swap Boxes and Targets"), {Qt::Key_X});
    connect(swap, &QAction::triggered, this, [this] {
        scan::ScannedBoard scanned = m_history.back();
        scanned.swapBoxesAndTargets();
        take(std::move(scanned));
    });
    m_preview->setFixedSize(scanPreviewSize);
    m_preview->setAccessibleName(tr("Preview"));
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* side = new QWidget;
    side->setFixedWidth(std::max(scanPreviewSize.width(), 16 * fontMetrics().height()));
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("Correct cells to")));
    layout->addWidget(createMeanings());
    auto* commands = new QHBoxLayout;
    commands->addWidget(textButton(swap), 1);
    commands->addWidget(toolButton(m_undo));
    layout->addLayout(commands);
    layout->addSpacing(6);
    layout->addWidget(headingLabel(tr("Columns and rows")));
    layout->addWidget(timesRow(m_columns, m_rows));
    layout->addSpacing(6);
    layout->addWidget(m_preview, 0, Qt::AlignHCenter);
    layout->addWidget(m_verdict, 1);
    return side;
}

void ScanDialog::correct(Point cell, bool isAlone)
{
    scan::ScannedBoard scanned = m_history.back();
    const auto meaning = static_cast<Cell>(m_meanings->checkedId());
    if (isAlone) {
        scanned.setCell(cell, meaning);
    } else {
        scanned.setGroup(cell, meaning);
    }
    take(std::move(scanned));
}

void ScanDialog::recount()
{
    const auto divided = [](const scan::Ruler& ruler, int count) {
        return scan::Ruler{ruler.start, ruler.length() / count, count};
    };
    const scan::Lattice& lattice = m_view->lattice();
    read({divided(lattice.columns, m_columns->value()), divided(lattice.rows, m_rows->value())}, scan::Snapping::Off);
}

void ScanDialog::read(const scan::Lattice& lattice, scan::Snapping snapping)
{
    m_view->showLattice(lattice);
    m_add->setEnabled(false);
    m_judging.cancel();
    m_verdict->setText(tr("Reading…"));
    m_reading.start([screenshot = m_screenshot, lattice,
                     snapping](const std::stop_token& stop) { return screenshot.readBoard(lattice, snapping, stop); },
                    [this](scan::ScannedBoard scanned) { take(std::move(scanned)); });
}

void ScanDialog::take(scan::ScannedBoard scanned)
{
    if (scanned != m_history.back()) {
        m_history.push_back(std::move(scanned));
    }
    refresh();
}

void ScanDialog::undo()
{
    if (!m_reading.isRunning()) {
        m_history.pop_back();
    }
    refresh();
}

void ScanDialog::refresh()
{
    m_reading.cancel();
    const scan::ScannedBoard& scanned = m_history.back();
    const Level level{.puzzle = SokobanPuzzle{board()}};
    m_view->showBoard(scanned);
    showValue(m_columns, scanned.lattice.columns.count);
    showValue(m_rows, scanned.lattice.rows.count);
    m_undo->setEnabled(m_history.size() > 1);
    m_add->setEnabled(!level.sokoban()->board.bounds().isEmpty());
    m_verdict->clear();
    m_drawing.start(
        [level, ratio = devicePixelRatio(), look = Preferences::look()](const std::stop_token&) {
            return centredThumbnail(level, scanPreviewSize, ratio, Skin({}, look));
        },
        [this](const QImage& picture) { m_preview->setPixmap(QPixmap::fromImage(picture)); });
    m_judging.start([level](const std::stop_token& stop) { return scanVerdictOf(level, stop); },
                    [this](const QString& verdict) { m_verdict->setText(verdict); });
}

} // namespace puzzlewright
