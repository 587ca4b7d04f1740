#include "editor/sokoban/reshape_actions.h"

#include "core/base/limits.h"
#include "editor/board/edit_canvas.h"
#include "editor/document/selected.h"
#include "editor/sokoban/resize_dialog.h"
#include "player/ui/widgets.h"

namespace puzzlewright {
namespace {

void reframePuzzle(SokobanPuzzle& puzzle, Rect frame)
{
    puzzle.board = reframed(puzzle.board, frame);
    puzzle.relocateMarks(shiftedBy(-frame.topLeft()));
}

void trimPuzzle(SokobanPuzzle& puzzle)
{
    const Point shift = -usedArea(puzzle.board).topLeft();
    puzzle.board = trimmed(puzzle.board);
    puzzle.relocateMarks(shiftedBy(shift));
}

Result<void> tidyPuzzle(SokobanPuzzle& puzzle)
{
    const std::optional<Point> start = puzzle.board.start();
    if (!start) {
        return failure(Error{ReshapeActions::tr("Place the start first: tidying keeps what the player can reach.")});
    }
    puzzle.board = tidied(puzzle.board);
    if (std::max(puzzle.board.width(), puzzle.board.height()) > limits::boardSide) {
        return failure(Error{ReshapeActions::tr("With its walls closed, the board would be larger than %1 × %1 cells.")
                                 .arg(limits::boardSide)});
    }
    puzzle.relocateMarks(shiftedBy(*puzzle.board.start() - *start));
    return {};
}

} // namespace

ReshapeActions::ReshapeActions(Document& document, EditCanvas& canvas, QWidget* page)
    : QObject(page)
    , m_document(document)
    , m_canvas(canvas)
{
    const auto add = [&](const QString& iconName, const QString& text, const QKeySequence& key, auto handler) {
        m_actions << makeAction(page, iconName, text, {key});
        connect(m_actions.last(), &QAction::triggered, this, handler);
    };
    add("rotate-right", tr("Rotate Right"), Qt::CTRL | Qt::Key_R, [this] { turn(Turn::Clockwise, tr("Rotate")); });
    add("rotate-left", tr("Rotate Left"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
        [this] { turn(Turn::Anticlockwise, tr("Rotate")); });
    add("flip-left-right", tr("Flip Left-Right"), Qt::SHIFT | Qt::Key_X,
        [this] { turn(Turn::FlipLeftRight, tr("Flip")); });
    add("flip-top-bottom", tr("Flip Top-Bottom"), Qt::SHIFT | Qt::Key_Y,
        [this] { turn(Turn::FlipTopBottom, tr("Flip")); });
    add("resize", tr("Resize…"), Qt::CTRL | Qt::ALT | Qt::Key_R, [this] { resize(); });
    add("trim", tr("Trim"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
        [this] { reshape(editOf<SokobanPuzzle>(tr("Trim"), trimPuzzle)); });
    add("tidy", tr("Tidy"), Qt::CTRL | Qt::Key_T, [this] { reshape(editOf<SokobanPuzzle>(tr("Tidy"), tidyPuzzle)); });
}

void ReshapeActions::turn(Turn turn, const QString& text)
{
    if (m_canvas.isVisible() && m_canvas.turnSelection(turn, text)) {
        return;
    }
    reshape(editOf<SokobanPuzzle>(text, [turn](SokobanPuzzle& puzzle) {
        const Rect bounds = puzzle.board.bounds();
        puzzle.board = turned(puzzle.board, turn);
        puzzle.relocateMarks([bounds, turn](Point cell, Layer) { return turnedPoint(cell, bounds, turn); });
        for (Solution& solution : puzzle.solutions) {
            solution.moves = turnedMoves(solution.moves, turn);
        }
    }));
}

void ReshapeActions::resize()
{
    const Selected<SokobanPuzzle> selected(m_document);
    QList<ResizeDialog::Extent> extents;
    for (const SokobanPuzzle* puzzle : selected.parts()) {
        extents.append({puzzle->board.bounds(), usedArea(puzzle->board)});
    }
    if (ResizeDialog dialog(extents, &m_canvas); dialog.exec() == QDialog::Accepted) {
        reshape(editOf<SokobanPuzzle>(tr("Resize"), [size = dialog.newSize()](SokobanPuzzle& puzzle) {
            reframePuzzle(puzzle, size.frameFor(puzzle.board.bounds()));
        }));
    }
}

void ReshapeActions::reshape(const LevelEdit& edit)
{
    m_canvas.select({});
    m_document.changeSelected(edit);
}

} // namespace puzzlewright
