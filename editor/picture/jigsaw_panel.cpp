#include "editor/picture/jigsaw_panel.h"

#include "core/base/limits.h"
#include "core/pack/shaping_edits.h"
#include "editor/picture/preset_row.h"
#include "editor/picture/shaping_commands.h"
#include "player/ui/controls.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSlider>

#include <cmath>

namespace puzzlewright {
namespace {

// The slider is logarithmic, so that 12 or 24 pieces are as easy to pick as 1,000 or 2,000.
constexpr int sliderSteps = 120;
constexpr double fewestPieces = 4;
constexpr int longestPieceSide = 99'999;

int countAt(int step)
{
    return qRound(fewestPieces * std::pow(limits::pieces / fewestPieces, static_cast<double>(step) / sliderSteps));
}

int stepFor(int count)
{
    return qRound(sliderSteps * std::log(count / fewestPieces) / std::log(limits::pieces / fewestPieces));
}

/// The slider makes pieces as square as they can be, rather than an exact number of them.
PieceCount squareCountNear(int count, QSize picture)
{
    const double side = std::sqrt(static_cast<double>(picture.width()) * picture.height() / count);
    const auto fitting = [&](int length) { return std::max(1, qRound(length / side)); };
    return {picture.isEmpty() ? count
                              : std::clamp(fitting(picture.width()) * fitting(picture.height()), 2, limits::pieces)};
}

int pieceCountOf(const JigsawPuzzle& puzzle)
{
    const auto* asked = std::get_if<PieceCount>(&puzzle.cutSize);
    return asked ? asked->count : puzzle.cutPlan().roughCount();
}

GridSize pieceGridOf(const JigsawPuzzle& puzzle)
{
    return puzzle.cutPlan().grid();
}

PieceSize pieceSizeOf(const JigsawPuzzle& puzzle)
{
    if (const auto* asked = std::get_if<PieceSize>(&puzzle.cutSize)) {
        return *asked;
    }
    const QSize size = puzzle.cutPlan().pieceSize().toSize();
    return {size.width(), size.height()};
}

/// For a change after which a photo may have to be studied, which takes time and may fail.
template <typename Change>
void reshapeSelected(Document& document, const QString& text, bool studiesPhotos, Change change)
{
    LevelEdit edit = editOf<JigsawPuzzle>(text, [change](JigsawPuzzle& puzzle) {
        change(puzzle);
        return withPhotoStudied(puzzle).map([&puzzle](const JigsawPuzzle& studied) { puzzle = studied; });
    });
    edit.isSlow = studiesPhotos || Selected<JigsawPuzzle>(document).any(needsStudy);
    document.changeSelected(edit);
}

QStringList shapeTitles()
{
    QStringList titles;
    std::ranges::transform(cutFamilies(), std::back_inserter(titles), &CutFamily::title);
    return titles;
}

} // namespace

JigsawPanel::JigsawPanel(Document& document)
    : m_document(document)
    , m_presets(new PresetRow(document))
    , m_sizeSlider(slider(tr("Cut size"), 0, sliderSteps))
    , m_count(countBox(tr("Number of pieces"), 2, limits::pieces))
    , m_columns(countBox(tr("Columns"), 1, limits::pieces))
    , m_rows(countBox(tr("Rows"), 1, limits::pieces))
    , m_pieceWidth(countBox(tr("Piece width in pixels"), 1, longestPieceSide))
    , m_pieceHeight(countBox(tr("Piece height in pixels"), 1, longestPieceSide))
    , m_shape(new QComboBox)
    , m_outline(new QComboBox)
    , m_connector(new QComboBox)
    , m_tabSize(slider(tr("Tab size"), 0, 100))
    , m_irregularity(slider(tr("Irregularity"), 0, 100))
    , m_recut(new QPushButton(themedIcon("dice"), tr("Recut")))
    , m_undoHandEdits(new QPushButton(tr("Undo Hand Edits")))
    , m_keepDetail(new QPushButton(tr("Keep Figures Slim")))
    , m_redraw(new QPushButton(tr("Redraw for Print")))
    , m_mode(new Choice({tr("Tray"), tr("Table")}))
    , m_rotates(new QCheckBox(tr("Pieces start turned")))
    , m_form(formOn(this))
{
    m_shape->setAccessibleName(tr("Shape"));
    m_shape->addItems(shapeTitles());
    m_outline->setAccessibleName(tr("Outline"));
    m_outline->addItems({tr("Rectangle"), tr("Rounded corners"), tr("Circle"), tr("Heart"), tr("An SVG file…"),
                         tr("The picture's own")});
    m_outline->setItemData(static_cast<int>(Outline::Transparency), tr("For a picture on a transparent ground"),
                           Qt::ToolTipRole);
    m_connector->setAccessibleName(tr("Connector"));
    m_connector->addItems(
        {tr("Knob"), tr("Bulb"), tr("Ear"), tr("Mushroom"), tr("Dovetail"), tr("Hook"), tr("Assorted")});
    m_keepDetail->setToolTip(tr("The least neck thickens these figures all round. Widen only their thin parts instead; "
                                "this moves the cut's lines."));
    m_redraw->setToolTip(tr("Draw the SVG picture again, with the pixels that its real size needs"));
    m_undoHandEdits->setToolTip(tr("Put all flipped tabs and moved corners back"));
    m_recut->setToolTip(tr("Draw other tabs with the same settings"));
    m_mode->setToolTip(tr("From a tray, pieces go into slots. On a table, they lie loose and snap together."));
    m_form->addRow(headingLabel(tr("Cut")));
    m_form->addRow(m_presets);
    m_form->addRow(new MixedRow(m_sizeSlider));
    m_form->addRow(tr("Pieces"), m_count);
    m_form->addRow(tr("Grid"), timesRow(m_columns, m_rows));
    m_form->addRow(tr("Size (px)"), timesRow(m_pieceWidth, m_pieceHeight));
    m_form->addRow(tr("Shape"), m_shape);
    m_form->addRow(tr("Outline"), m_outline);
    m_form->addRow(tr("Connector"), m_connector);
    m_form->addRow(tr("Tab size"), new MixedRow(m_tabSize));
    m_form->addRow(tr("Irregularity"), new MixedRow(m_irregularity));
    m_form->addRow(QString(), m_recut);
    m_form->addRow(QString(), m_undoHandEdits);
    m_form->addRow(QString(), m_keepDetail);
    m_form->addRow(QString(), m_redraw);
    m_form->addRow(headingLabel(tr("Play")));
    m_form->addRow(tr("Mode"), new MixedRow(m_mode));
    m_form->addRow(m_rotates);
    connectSize();
    connectShapeAndPlay();
    connectOffers();
}

void JigsawPanel::connectSize()
{
    const auto resize = [this](auto sizeFor) {
        m_document.changeSelected(editOf<JigsawPuzzle>(
            tr("Change Cut Size"), [&](JigsawPuzzle& puzzle) { puzzle.cutSize = sizeFor(puzzle); }, true));
    };
    const auto setCount = [resize](int count) { resize([count](const JigsawPuzzle&) { return PieceCount{count}; }); };
    connect(m_sizeSlider, &QSlider::valueChanged, this, [this, setCount](int step) {
        setCount(squareCountNear(countAt(step), pictureOf(m_document.currentLevel()->puzzle)->size()).count);
    });
    m_count->onEntered(setCount);
    // Each level keeps its own other side.
    const auto connectSide = [resize](CountBox* box, auto sizeOf, auto side) {
        box->onEntered([resize, sizeOf, side](int length) {
            resize([&](const JigsawPuzzle& puzzle) {
                auto size = sizeOf(puzzle);
                size.*side = length;
                return size;
            });
        });
    };
    connectSide(m_columns, pieceGridOf, &GridSize::columns);
    connectSide(m_rows, pieceGridOf, &GridSize::rows);
    connectSide(m_pieceWidth, pieceSizeOf, &PieceSize::width);
    connectSide(m_pieceHeight, pieceSizeOf, &PieceSize::height);
}

void JigsawPanel::connectShapeAndPlay()
{
    const auto edit = [this](const QString& text, auto change, bool merges = false) {
        m_document.changeSelected(editOf<JigsawPuzzle>(text, change, merges));
    };
    connect(m_shape, &QComboBox::activated, this, [this](int index) {
        const CutFamily* family = &cutFamilies()[index];
        const bool isContour = family->followsPicture;
        reshapeSelected(m_document, tr("Change Piece Shape"), isContour, [=](JigsawPuzzle& puzzle) {
            puzzle.style.family = family;
            puzzle.shaping.guide = isContour ? puzzle.shaping.guide : EdgeGuide();
        });
    });
    connect(m_outline, &QComboBox::activated, this, [this](int index) { chooseOutline(static_cast<Outline>(index)); });
    connect(m_undoHandEdits, &QPushButton::clicked, this, [edit] {
        edit(tr("Undo Hand Edits"), [](JigsawPuzzle& puzzle) {
            puzzle.shaping.flips.clear();
            puzzle.shaping.corners.clear();
        });
    });
    connect(m_connector, &QComboBox::activated, this, [edit](int index) {
        edit(tr("Change Connector"), [&](auto& puzzle) { puzzle.style.connector = static_cast<Connector>(index); });
    });
    connect(m_tabSize, &QSlider::valueChanged, this, [edit](int value) {
        edit(tr("Change Tab Size"), [&](auto& puzzle) { puzzle.style.tabSize = value; }, true);
    });
    connect(m_irregularity, &QSlider::valueChanged, this, [edit](int value) {
        edit(tr("Change Irregularity"), [&](auto& puzzle) { puzzle.style.irregularity = value; }, true);
    });
    connect(m_recut, &QPushButton::clicked, this, [edit] {
        edit(tr("Recut"), [](auto& puzzle) { puzzle.style.seed = QRandomGenerator::global()->generate(); });
    });
    connect(m_mode, &Choice::chosen, this, [edit](int index) {
        edit(tr("Change Play Mode"), [&](auto& puzzle) { puzzle.mode = static_cast<JigsawMode>(index); });
    });
    connect(m_rotates, &QCheckBox::clicked, this, [edit](bool isOn) {
        edit(tr("Change Piece Rotation"), [&](auto& puzzle) { puzzle.rotatesPieces = isOn; });
    });
}

/// Mends that change a level, and so wait to be asked for.
void JigsawPanel::connectOffers()
{
    connect(m_keepDetail, &QPushButton::clicked, this, [this] {
        m_document.changeSelected(editOf<JigsawPuzzle>(m_keepDetail->text(), [](JigsawPuzzle& puzzle) {
            for (Figure& figure : puzzle.shaping.figures) {
                figure.keepsDetail = true;
            }
        }));
    });
    connect(m_redraw, &QPushButton::clicked, this, [this] {
        LevelEdit edit = editOf<JigsawPuzzle>(m_redraw->text(), [](JigsawPuzzle& puzzle) {
            return withPhotoRedrawn(puzzle).map([&puzzle](const JigsawPuzzle& redrawn) { puzzle = redrawn; });
        });
        edit.isSlow = true;
        m_document.changeSelected(edit);
    });
}

void JigsawPanel::chooseOutline(Outline outline)
{
    const auto rings = outline == Outline::Drawn ? askForSilhouette(this, DrawingUse::Outline) : Shape();
    if (!rings) {
        showSelection();
        return;
    }
    reshapeSelected(m_document, tr("Change Outline"), outline == Outline::Transparency, [&](JigsawPuzzle& puzzle) {
        puzzle.shaping.outline = outline;
        puzzle.shaping.rings = *rings;
    });
}

void JigsawPanel::showSize(const Selected<JigsawPuzzle>& jigsaws)
{
    const JigsawPuzzle& shown = *jigsaws.parts().first();
    const Setting<int> count = jigsaws.setting(pieceCountOf);
    // Several steps give the same few pieces; the handle must not jump back from them.
    const bool isHandleRight = squareCountNear(countAt(m_sizeSlider->value()), shown.size()).count == count.value;
    showSetting(m_sizeSlider, {isHandleRight ? m_sizeSlider->value() : stepFor(count.value), count.isMixed});
    m_count->showSetting(count);
    const auto showSide = [&jigsaws](CountBox* box, auto sizeOf, auto side) {
        box->showSetting(jigsaws.setting([&](const JigsawPuzzle& puzzle) { return sizeOf(puzzle).*side; }));
    };
    showSide(m_columns, pieceGridOf, &GridSize::columns);
    showSide(m_rows, pieceGridOf, &GridSize::rows);
    showSide(m_pieceWidth, pieceSizeOf, &PieceSize::width);
    showSide(m_pieceHeight, pieceSizeOf, &PieceSize::height);
    for (const CountBox* box : {m_columns, m_pieceWidth}) { // Only some families have rows and columns.
        m_form->setRowVisible(box->parentWidget(), shown.style.family->cut != nullptr);
    }
}

void JigsawPanel::showSelection()
{
    using Jigsaw = const JigsawPuzzle&;
    const Selected<JigsawPuzzle> jigsaws(m_document);
    m_presets->showSelection();
    showSize(jigsaws);
    showSetting(m_shape, jigsaws.setting(
                             [](Jigsaw each) { return static_cast<int>(each.style.family - cutFamilies().data()); }));
    showSetting(m_outline, jigsaws.setting([](Jigsaw each) { return static_cast<int>(each.shaping.outline); }));
    m_form->setRowVisible(m_undoHandEdits, jigsaws.any([](Jigsaw each) {
        return !each.shaping.flips.isEmpty() || !each.shaping.corners.isEmpty();
    }));
    m_form->setRowVisible(m_keepDetail, jigsaws.any([](Jigsaw each) {
        return each.leastNeck > 0 && !std::ranges::all_of(each.shaping.figures, &Figure::keepsDetail);
    }));
    m_form->setRowVisible(m_redraw, jigsaws.any(needsRedrawing));
    showSetting(m_connector, jigsaws.setting([](Jigsaw each) { return static_cast<int>(each.style.connector); }));
    m_form->setRowVisible(m_connector, jigsaws.any([](Jigsaw each) { return each.style.family->takesConnector(); }));
    showSetting(m_tabSize, jigsaws.setting([](Jigsaw each) { return each.style.tabSize; }));
    showSetting(m_irregularity, jigsaws.setting([](Jigsaw each) { return each.style.irregularity; }));
    const bool hasTabs = jigsaws.any([](Jigsaw each) { return each.style.family->hasTabs; });
    for (QWidget* control : std::initializer_list<QWidget*>{m_tabSize, m_irregularity, m_recut}) {
        control->setEnabled(hasTabs);
    }
    showSetting(m_mode, jigsaws.setting([](Jigsaw each) { return static_cast<int>(each.mode); }));
    showSetting(m_rotates, jigsaws.setting(&JigsawPuzzle::rotatesPieces));
}

} // namespace puzzlewright
