#include "editor/picture/picture_editor.h"

#include "core/pack/shaping_edits.h"
#include "editor/document/mixed_controls.h"
#include "editor/picture/caption_bar.h"
#include "editor/picture/caption_tool.h"
#include "editor/picture/crop_geometry.h"
#include "editor/picture/jigsaw_panel.h"
#include "editor/picture/making_section.h"
#include "editor/picture/picture_canvas.h"
#include "editor/picture/picture_import.h"
#include "editor/picture/puzzle_edits.h"
#include "editor/picture/shaping_commands.h"
#include "editor/picture/shaping_tools.h"
#include "editor/picture/swap_panel.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/menu_button.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QActionGroup>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace puzzlewright {
namespace {

constexpr int ownRatioRow = 1;

/// Empty unless the drag is of just one photo. Several, or a folder, are the window's to add as levels.
QString photoPathIn(const QMimeData& data)
{
    const QString path = data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
    return QFileInfo(path).isFile() && holdsPhotos(path) ? path : QString();
}

Picture unframed(const Picture& picture)
{
    return {.photo = picture.photo, .backdrop = picture.backdrop, .captions = picture.captions};
}

void resetFraming(SwapPuzzle& puzzle)
{
    puzzle.picture = unframed(puzzle.picture);
}

/// A real size turns back with the picture, and keeps the crop that it needs.
void resetFraming(JigsawPuzzle& puzzle)
{
    QSizeF size = realSizeOf(puzzle);
    if (!size.isEmpty() && puzzle.picture.quarterTurns % 2 == 1) {
        size.transpose();
        puzzle.millimetresWide = std::clamp(size.width(), 10.0, JigsawPuzzle::mostMillimetres);
    }
    puzzle.picture = unframed(puzzle.picture);
    cropToRealSize(puzzle, size);
}

} // namespace

PictureEditor::PictureEditor(Document& document)
    : m_document(document)
    , m_canvas(new PictureCanvas)
    , m_captionBar(new CaptionBar(document, *m_canvas))
    , m_ratio(new QComboBox)
    , m_tilt(new MeasureBox(tr("Straighten"), -Picture::maxTilt, Picture::maxTilt))
    , m_problem(new Banner)
    , m_summary(plainLabel())
    , m_flatNote(quietLabel())
    , m_panel(new QWidget(this))
    , m_puzzlePanel(new QWidget(this))
    , m_kind(new Choice({tr("Jigsaw"), tr("Swap")}))
    , m_jigsawPanel(new JigsawPanel(document))
    , m_making(new MakingSection(document))
    , m_swapPanel(new SwapPanel(document))
{
    setAcceptDrops(true);
    setFocusProxy(m_canvas);
    m_summary->setObjectName("cutSummary");
    m_flatNote->setWordWrap(false);
    m_flatNote->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_flatNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_flatNote->setToolTip(tr("Pieces that look the same are accepted in each other's places, but they make a dull "
                              "puzzle. Crop them away or cut larger pieces."));
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(12, 7, 12, 7);
    footer->addWidget(m_summary);
    footer->addWidget(m_flatNote, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(divider());
    layout->addWidget(m_canvas, 1);
    layout->addWidget(m_captionBar);
    layout->addWidget(m_problem);
    layout->addWidget(divider());
    layout->addLayout(footer);
    fillPanels();

    connect(m_canvas, &PictureCanvas::cropChosen, this, &PictureEditor::setCrop);
    connect(m_canvas, &PictureCanvas::previewChanged, this, &PictureEditor::showSummary);
}

QToolBar* PictureEditor::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setAccessibleName(tr("Picture tools"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QMenu* photoMenu = makeMenu(this, "photo", tr("Photo"), {});
    bar->addWidget(new MenuButton(photoMenu));
    const auto add = [&](const QString& icon, const QString& text, const QList<QKeySequence>& keys, auto slot) {
        QAction* action = makeAction(this, icon, text, keys);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    const auto turn = [this](bool clockwise) {
        m_document.changeSelected(
            editOfEitherCut(tr("Rotate Picture"), [clockwise](auto& puzzle) { puzzle = puzzle.turned(clockwise); }));
    };
    add("photo", tr("Replace Photo…"), {Qt::CTRL | Qt::Key_P}, [this] { replacePhoto(this, m_document); });
    m_backdrop = add("fill", tr("Backdrop Colour…"), {Qt::Key_B}, &PictureEditor::chooseBackdrop);
    m_addCaption = add("caption", tr("Add a Caption"), {Qt::Key_T}, [this] {
        takeCropTool();
        m_captionBar->addCaption();
    });
    m_nextCaption = add({}, tr("Choose the Next Caption"), {Qt::SHIFT | Qt::Key_T}, [this] {
        takeCropTool();
        m_captionBar->chooseNext();
    });
    add("rotate-left", tr("Rotate Left"), {Qt::Key_BracketLeft}, [turn] { turn(false); });
    add("rotate-right", tr("Rotate Right"), {Qt::Key_BracketRight}, [turn] { turn(true); });

    m_tilt->setToolTip(tr("Straighten: tilt the photo by this angle"));
    m_tilt->setDecimals(1);
    m_tilt->setSingleStep(0.5);
    m_tilt->setSuffix(QStringLiteral("°"));
    m_tilt->onEntered([this](double degrees) {
        m_document.changeSelected(
            editOf<Picture>(tr("Straighten Picture"), [&](Picture& picture) { picture.tilt = degrees; }, true));
    });
    bar->addWidget(m_tilt);

    m_ratio->setAccessibleName(tr("Crop ratio"));
    m_ratio->addItem(tr("Free crop"), 0.0);
    m_ratio->addItem(tr("Photo's ratio"), 1.0);
    for (const QSize ratio : {QSize(1, 1), {4, 3}, {3, 2}, {16, 9}, {3, 4}, {2, 3}, {9, 16}}) {
        m_ratio->addItem(QStringLiteral("%1 : %2").arg(ratio.width()).arg(ratio.height()),
                         static_cast<double>(ratio.width()) / ratio.height());
    }
    connect(m_ratio, &QComboBox::activated, this, &PictureEditor::chooseRatio);
    bar->addWidget(m_ratio);
    m_reset = add("uncrop", tr("Reset Crop and Rotation"), {Qt::Key_Backslash}, [this] {
        m_document.changeSelected(editOfEitherCut(m_reset->text(), [](auto& puzzle) { resetFraming(puzzle); }));
    });
    photoMenu->addActions(actions());
    addShapingTools(*bar);
    bar->addWidget(spacer());
    QAction* shade = add("dead-squares", tr("Shade Flat Pieces"), {Qt::Key_F},
                         [this](bool isOn) { m_canvas->setShadesFlatPieces(isOn); });
    shade->setCheckable(true);
    shade->setChecked(true);
    QAction* lines =
        add("paths", tr("Lines Alone"), {Qt::Key_L}, [this](bool isOn) { m_canvas->setShowsLinesAlone(isOn); });
    lines->setCheckable(true);
    bar->addWidget(new MenuButton(makeMenu(this, "show", tr("Show"), {shade, lines})));
    return bar;
}

void PictureEditor::addShapingTools(QToolBar& bar)
{
    using Tool = ShapingTools::Tool;
    ShapingTools& tools = m_canvas->tools();
    auto* group = new QActionGroup(this);
    const auto addTool = [&](Tool tool, const char* icon, const QString& text, Qt::Key key, const QString& help) {
        QAction* action = group->addAction(makeAction(this, icon, text, {key}));
        action->setCheckable(true);
        action->setChecked(tool == tools.tool());
        connect(action, &QAction::triggered, this, [this, &tools, tool, help] {
            tools.setTool(tool);
            m_canvas->captionTool().choose(-1);
            m_canvas->setFocus();
            emit statusChanged(help);
        });
        return action;
    };
    addTool(Tool::Crop, "crop", tr("Crop"), Qt::Key_C, {});
    QAction* hand =
        addTool(Tool::Hand, "pointer", tr("Adjust the Cut"), Qt::Key_A,
                tr("Click a tab to flip it. Drag a corner, a figure, or a figure's handle to turn and scale it."));
    hand->setIconText(tr("Adjust"));
    addTool(Tool::Keep, "keep-whole", tr("Keep an Area Whole"), Qt::Key_K,
            tr("Paint what no cut may cross. The right button takes a stroke away."))
        ->setIconText(tr("Keep Whole"));
    QAction* figures = makeAction(this, "figure", tr("Add a Figure Piece"));
    figures->setIconText(tr("Figure"));
    figures->setToolTip(figures->text());
    const auto shown = [this] {
        const auto* jigsaw = std::get_if<JigsawPuzzle>(&m_canvas->puzzle());
        return jigsaw ? *jigsaw : JigsawPuzzle();
    };
    figures->setMenu(figureMenu(this, shown, [this, hand](const Shape& shape) {
        editCurrent<JigsawPuzzle>(m_document, tr("Add a Figure Piece"),
                                  [&](JigsawPuzzle& puzzle) { puzzle = withFigure(puzzle, shape); });
        hand->trigger();
        m_canvas->tools().chooseFigure(static_cast<int>(cutPlanOf(m_canvas->puzzle()).shaping.figures.size()) - 1);
    }));
    m_shapingActions = group->actions() << figures << bar.addSeparator();
    bar.addActions(group->actions() << figures);
    qobject_cast<QToolButton*>(bar.widgetForAction(figures))->setPopupMode(QToolButton::InstantPopup);
    connect(&tools, &ShapingTools::edited, this, [this](const Shaping& shaping, const QString& text) {
        editCurrent<JigsawPuzzle>(m_document, text, [&shaping](JigsawPuzzle& puzzle) { puzzle.shaping = shaping; });
    });
}

/// Captions are chosen and moved with it.
void PictureEditor::takeCropTool()
{
    m_shapingActions.first()->setChecked(true);
    m_canvas->tools().setTool(ShapingTools::Tool::Crop);
}

void PictureEditor::fillPanels()
{
    auto* making = new QVBoxLayout(m_panel);
    making->setContentsMargins({});
    making->addWidget(m_making);
    auto* column = new QVBoxLayout(m_puzzlePanel);
    column->setSpacing(12);
    column->addWidget(new MixedRow(m_kind));
    column->addWidget(m_jigsawPanel);
    column->addWidget(m_swapPanel);
    column->addStretch();
    connect(m_kind, &Choice::chosen, this, [this](int index) { changeKind(index == 0); });
}

void PictureEditor::addSetting(QAction* action)
{
    auto* column = qobject_cast<QVBoxLayout*>(m_puzzlePanel->layout());
    column->insertWidget(column->count() - 1, textButton(action));
}

void PictureEditor::showLevel(const Level& level)
{
    const Picture& picture = *pictureOf(level.puzzle);
    if (m_levelId != level.id) {
        m_levelId = level.id;
        m_ratio->setCurrentIndex(0);
        m_canvas->captionTool().choose(-1);
    }
    showRatio(level.puzzle);
    const Selected<Picture> pictures(m_document);
    m_tilt->showSetting(pictures.setting(&Picture::tilt));
    m_reset->setEnabled(pictures.any(
        [](const Picture& each) { return each.quarterTurns != 0 || each.tilt != 0 || !each.crop.isNull(); }));
    m_backdrop->setVisible(pictures.any([](const Picture& each) { return each.photo.hasAlpha(); }));

    const auto* jigsaw = std::get_if<JigsawPuzzle>(&level.puzzle);
    const qsizetype jigsaws = Selected<JigsawPuzzle>(m_document).parts().size();
    showSetting(m_kind, {jigsaw ? 0 : 1, jigsaws > 0 && jigsaws < pictures.parts().size()});
    m_jigsawPanel->setVisible(jigsaw != nullptr);
    m_making->setVisible(jigsaw != nullptr);
    if (!jigsaw && !m_shapingActions.first()->isChecked()) {
        m_shapingActions.first()->trigger();
    }
    for (QAction* action : std::as_const(m_shapingActions)) {
        action->setVisible(jigsaw && !picture.photo.isNull());
    }
    m_swapPanel->setVisible(jigsaw == nullptr);
    if (jigsaw) {
        m_jigsawPanel->showSelection();
        m_making->showSelection();
    } else {
        m_swapPanel->showSelection();
    }
    m_addCaption->setEnabled(!picture.photo.isNull() && picture.captions.size() < Caption::mostOnPicture);
    m_nextCaption->setVisible(!picture.captions.isEmpty());
    m_canvas->showPuzzle(level.puzzle);
    m_captionBar->refresh();
}

QList<LevelMaker> PictureEditor::levelMakers()
{
    return {
        {"jigsaw", tr("New &Jigsaw…"), [this] { choosePictureLevels(window(), m_document, PictureKind::Jigsaw); }},
        {"swap", tr("New S&wap Puzzle…"), [this] { choosePictureLevels(window(), m_document, PictureKind::Swap); }}};
}

void PictureEditor::showSummary()
{
    const CutPlan cut = cutPlanOf(m_canvas->puzzle());
    const bool isJigsaw = std::holds_alternative<JigsawPuzzle>(m_canvas->puzzle());
    const auto times = [](int first, int second) { return QStringLiteral("%1 × %2").arg(first).arg(second); };
    const int count = m_canvas->cut() ? m_canvas->cut()->count() : cut.roughCount();
    QStringList facts{isJigsaw ? tr("%Ln piece(s)", nullptr, count) : tr("%Ln tile(s)", nullptr, count),
                      cut.isPlain() ? times(cut.grid().columns, cut.grid().rows) : QString(),
                      tr("%1 pixels").arg(times(std::max(0, cut.size.width()), std::max(0, cut.size.height()))),
                      m_canvas->isCutting() ? tr("Cutting…") : QString()};
    if (m_canvas->cut() && m_canvas->cut()->clipsFigure()) {
        facts << tr("The outline or a kept area cuts into a figure");
    }
    facts.removeAll(QString());
    m_summary->setText(facts.join("   ·   "));
    if (isJigsaw) {
        m_making->showFigures(m_canvas->making());
    }
    const int flat = m_canvas->flatPieceCount();
    m_flatNote->setText(flat > 0 ? tr("%Ln flat or identical", nullptr, flat) : QString());
    if (m_canvas->tools().isDragging()) {
        return; // A banner that came or went would move the picture under the pointer.
    }
    if (const Photo& photo = pictureOf(m_canvas->puzzle())->photo; photo.isLost()) {
        m_summary->clear();
        m_problem->showMessage(Tone::Bad, tr("This level needs its photo. %1").arg(photo.loss().reason));
        m_problem->offer(tr("Find the Photo…"), [this] { replacePhoto(this, m_document); });
    } else if (const auto problem = cut.problem()) {
        m_problem->showMessage(Tone::Bad, *problem);
    } else if (const Making* making = m_canvas->making(); making && !making->speckWarning().isEmpty()) {
        m_problem->showMessage(Tone::Warning, making->speckWarning());
    } else if (!m_canvas->figureLosses().isEmpty()) {
        m_problem->showMessage(Tone::Warning, m_canvas->figureLosses());
    } else {
        m_problem->hide();
    }
}

void PictureEditor::setCrop(const QRect& crop, bool merges)
{
    editCurrent<Picture>(
        m_document, tr("Crop Picture"),
        [&](Picture& picture) { picture.crop = crop == picture.frame() ? QRect() : crop; }, merges);
}

void PictureEditor::chooseRatio()
{
    const double ratio = m_ratio->currentData().toDouble();
    const bool isOwn = m_ratio->currentIndex() == ownRatioRow;
    m_canvas->setCropRatio(ratio);
    if (ratio == 0) {
        return;
    }
    m_document.changeSelected(editOf<Picture>(tr("Crop Picture"), [=](Picture& picture) {
        if (!picture.photo.isNull()) {
            const QRect crop = isOwn ? picture.frame() : largestCrop(picture.frame(), ratio, picture.area().center());
            picture.crop = crop == picture.frame() ? QRect() : crop;
        }
    }));
}

void PictureEditor::showRatio(const Puzzle& puzzle)
{
    const Picture& picture = *pictureOf(puzzle);
    const auto* jigsaw = std::get_if<JigsawPuzzle>(&puzzle);
    const QSizeF real = jigsaw ? realSizeOf(*jigsaw) : QSizeF();
    m_ratio->setEnabled(real.isEmpty());
    m_ratio->setItemText(0, real.isEmpty() ? tr("Free crop")
                                           : QStringLiteral("%L1 × %L2").arg(real.width()).arg(real.height()));
    m_ratio->setToolTip(real.isEmpty() ? tr("Drag the handles on the picture to crop it")
                                       : tr("A crop keeps the real size, which is set in the Level tab"));
    if (!real.isEmpty()) {
        m_ratio->setCurrentIndex(0);
        m_canvas->setCropRatio(real.width() / real.height());
        return;
    }
    m_ratio->setItemData(ownRatioRow, static_cast<double>(picture.frame().width()) / picture.frame().height());
    // An undo or a turn may have left a crop of other proportions.
    const auto fits = [&](int row) {
        const double ratio = m_ratio->itemData(row).toDouble();
        return std::abs(picture.size().width() - picture.size().height() * ratio) <= 1 + ratio;
    };
    if (m_ratio->currentIndex() > 0 && !fits(m_ratio->currentIndex())) {
        int row = m_ratio->count() - 1;
        while (row > ownRatioRow && !fits(row)) {
            --row;
        }
        m_ratio->setCurrentIndex(row > ownRatioRow ? row : 0);
    }
    m_canvas->setCropRatio(m_ratio->currentData().toDouble());
}

void PictureEditor::chooseBackdrop()
{
    const QColor colour = QColorDialog::getColor(pictureOf(m_canvas->puzzle())->backdrop, this, tr("Backdrop Colour"));
    if (colour.isValid()) {
        m_document.changeSelected(editOf<Picture>(tr("Change Backdrop"), [&](Picture& picture) {
            picture.backdrop = picture.photo.hasAlpha() ? colour.rgb() : picture.backdrop;
        }));
    }
}

void PictureEditor::changeKind(bool toJigsaw)
{
    LevelEdit edit = editOf<Level>(tr("Change Puzzle Kind"), [this, toJigsaw](Level& level) {
        if (toJigsaw == std::holds_alternative<JigsawPuzzle>(level.puzzle)) {
            return;
        }
        auto& [jigsaw, swap] = m_earlierCuts[level.id];
        Puzzle changed = toJigsaw ? Puzzle(jigsaw) : Puzzle(swap);
        *pictureOf(changed) = *pictureOf(level.puzzle);
        if (toJigsaw) {
            swap = std::get<SwapPuzzle>(level.puzzle);
        } else {
            jigsaw = std::get<JigsawPuzzle>(level.puzzle);
        }
        jigsaw.picture = swap.picture = {};
        level.puzzle = std::move(changed);
    });
    edit.suits = [](const Level& level) { return level.traits().isCut; };
    m_document.changeSelected(edit);
}

void PictureEditor::zoomBy(int steps)
{
    m_canvas->view().zoomBy(steps);
}

void PictureEditor::zoomToFit()
{
    m_canvas->view().zoomToFit();
}

void PictureEditor::dragEnterEvent(QDragEnterEvent* event)
{
    if (!photoPathIn(*event->mimeData()).isEmpty() || event->mimeData()->hasImage()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        emit statusChanged(tr("Drop here to replace this level's photo, or on the list to add a level."));
    }
}

void PictureEditor::dropEvent(QDropEvent* event)
{
    const QString path = photoPathIn(*event->mimeData());
    const auto image = path.isEmpty() ? std::optional(HandedPicture(*event->mimeData())) : std::nullopt;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the photo came from does not wait for us.
    QTimer::singleShot(0, this, [this, path, image] {
        if (image) {
            replacePhoto(this, m_document, *image);
        } else {
            replacePhoto(this, m_document, path);
        }
    });
}

} // namespace puzzlewright
