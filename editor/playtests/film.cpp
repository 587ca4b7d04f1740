#include "editor/playtests/film.h"

#include "core/cut/piece_image.h"
#include "core/photo/picture_render.h"
#include "core/play/sokoban_game.h"
#include "core/play/swap_game.h"
#include "core/play/table_game.h"
#include "core/play/tray_game.h"

#include <QPainter>

namespace puzzlewright {

Film::Film(Level level, Photo tiles)
    : m_level(std::move(level))
    , m_tiles(std::move(tiles))
{
    if (const Result<Cut> cut = cutPlanOf(m_level.puzzle).cut()) {
        constexpr QSize largest(1600, 1600);
        m_cut = *cut;
        m_picture = renderPicture(*pictureOf(m_level.puzzle), largest).value_or(QImage());
        blankOutside(m_picture, cutPlanOf(m_level.puzzle), Qt::white);
    }
}

QImage Film::frame(const QRectF& world, QSize bounds, const std::function<void(QPainter&)>& draw)
{
    QImage image(world.size().scaled(bounds, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(128, 128, 128, 48));
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setWindow(world.toAlignedRect());
    QBrush picture(m_picture);
    picture.setTransform(QTransform::fromScale(1.0 * m_cut->size().width() / m_picture.width(),
                                               1.0 * m_cut->size().height() / m_picture.height()));
    painter.setBrush(picture);
    painter.setPen(QPen(QColor(0, 0, 0, 70), 0));
    draw(painter);
    return image;
}

void Film::drawPieces(QPainter& painter, const QList<int>& pieces) const
{
    for (const int piece : pieces) {
        painter.drawPath(m_cut->outline(piece));
    }
}

QImage Film::built(const QList<int>& filled, QSize bounds)
{
    const QRectF whole({}, m_cut->size());
    return frame(whole, bounds, [&](QPainter& painter) {
        if (filled.size() == m_cut->count()) {
            painter.drawImage(whole, m_picture);
        } else {
            drawPieces(painter, filled);
        }
    });
}

QImage Film::boardFrame(const Board& board, QSize bounds)
{
    const int side = std::clamp(std::min(bounds.width() / board.width(), bounds.height() / board.height()), 2, 160);
    if (!m_atlas || m_atlas->side() != side) {
        m_atlas.emplace(Skin(m_tiles), side);
    }
    return m_atlas->draw(board, board.bounds());
}

QImage Film::replayed(const Attempt& attempt, qsizetype events, QSize bounds)
{
    if (!m_play || events < m_played) {
        Result<Playthrough> dealt =
            Playthrough::replay(m_level.puzzle, {attempt.puzzle, attempt.seed, attempt.lookalikes, attempt.from});
        if (!dealt) {
            return {};
        }
        m_play = std::move(*dealt);
        m_played = 0;
    }
    for (; m_played < events; ++m_played) {
        m_play->record(attempt.events[m_played]);
    }
    const PuzzleGame& game = m_play->game();
    if (const auto* sokoban = dynamic_cast<const SokobanGame*>(&game)) {
        return boardFrame(sokoban->state().position(), bounds);
    }
    if (const auto* swap = dynamic_cast<const SwapGame*>(&game); swap && !game.isSolved()) {
        return frame({{}, m_cut->size()}, bounds, [&](QPainter& painter) {
            for (int slot = 0; slot < m_cut->count(); ++slot) {
                const QPoint shift = m_cut->cell(slot).topLeft() - m_cut->cell(swap->tileIn(slot)).topLeft();
                painter.setWorldTransform(QTransform::fromTranslate(shift.x(), shift.y()));
                drawPieces(painter, {swap->tileIn(slot)});
            }
        });
    }
    if (const auto* table = dynamic_cast<const TableGame*>(&game); table && !game.isSolved()) {
        return frame(table->table(), bounds, [&](QPainter& painter) {
            for (const PieceGroup& group : table->groups()) {
                painter.setWorldTransform(group.toTable());
                drawPieces(painter, group.isOnTable() ? group.pieces : QList<int>());
            }
        });
    }
    const auto* tray = dynamic_cast<const TrayGame*>(&game);
    QList<int> filled;
    for (int slot = 0; slot < m_cut->count(); ++slot) {
        if (!tray || tray->isFilled(slot)) {
            filled << slot;
        }
    }
    return built(filled, bounds);
}

} // namespace puzzlewright
