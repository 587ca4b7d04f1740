#include "core/play/swap_game.h"
#include "core/play/table_game.h"
#include "core/play/tray_game.h"
#include "core/playtest/witness.h"

#include <QLineF>

#include <algorithm>

namespace puzzlewright::playtest {
namespace {

/// A loose piece that lies where another joined piece's neighbour would.
bool liesAgainstJoinedPieces(const TableGame& table, int piece)
{
    const QSizeF cell = table.cut().meanCellSize();
    const double reach = 1.15 * std::max(cell.width(), cell.height());
    const QPointF centre = table.centreOf(piece);
    return std::ranges::any_of(table.groups(), [&](const PieceGroup& group) {
        return !group.isLoose() && group.bounds().adjusted(-reach, -reach, reach, reach).contains(centre) &&
               std::ranges::any_of(group.pieces,
                                   [&](int other) { return QLineF(table.centreOf(other), centre).length() < reach; });
    });
}

class PictureWitness : public Witness {
public:
    explicit PictureWitness(int pieceCount)
        : m_pieces(pieceCount)
    {
    }

    void begin(const Playthrough& play, int /*row*/) override
    {
        m_placedAt = play.tally().clock;
        m_wasPlaced.assign(m_pieces.size(), false);
        m_isHome = homesIn(play.game());
    }

    void see(const Playthrough& play, const Event& event) override
    {
        const std::vector<bool> wasHome = std::exchange(m_isHome, homesIn(play.game()));
        if (event.type != Event::Type::Move) {
            return;
        }
        QList<int> placed;
        for (int piece = 0; piece < m_pieces.size(); ++piece) {
            if (m_isHome[piece] && !wasHome[piece] && !m_wasPlaced[piece]) {
                m_wasPlaced[piece] = true;
                placed << piece;
            }
        }
        for (const int piece : std::as_const(placed)) {
            ++m_pieces[piece].placings;
            m_pieces[piece].spent += (play.tally().clock - m_placedAt) / placed.size();
        }
        m_placedAt = placed.isEmpty() ? m_placedAt : play.tally().clock;
        for (const int piece : misplacedBy(event.values, play.game(), wasHome)) {
            ++m_pieces[piece].wrongDrops;
        }
    }

    void testify(VersionEvidence& evidence) override { evidence.pieces = m_pieces; }

private:
    /// On a table, a piece is at home once it has joined another.
    [[nodiscard]] std::vector<bool> homesIn(const PuzzleGame& game) const
    {
        const auto* tray = dynamic_cast<const TrayGame*>(&game);
        const auto* swap = dynamic_cast<const SwapGame*>(&game);
        const auto* table = dynamic_cast<const TableGame*>(&game);
        std::vector<bool> homes(m_pieces.size());
        for (int piece = 0; piece < m_pieces.size(); ++piece) {
            homes[piece] = tray   ? tray->isFilled(piece)
                           : swap ? swap->isRight(piece)
                                  : !table->groupOf(piece).isLoose();
        }
        return homes;
    }

    [[nodiscard]] QList<int> misplacedBy(const MoveCode& move, const PuzzleGame& game,
                                         const std::vector<bool>& wasHome) const
    {
        QList<int> pieces;
        if (const auto* table = dynamic_cast<const TableGame*>(&game)) {
            const int piece = move.last();
            if (move.size() == 4 && move.first() == 0 && !m_isHome[piece] && liesAgainstJoinedPieces(*table, piece)) {
                pieces << piece;
            }
        } else if (dynamic_cast<const TrayGame*>(&game)) {
            if (move.size() == 2 && m_isHome == wasHome) {
                pieces << move.first();
            }
        } else {
            for (int tile = 0; tile < m_pieces.size(); ++tile) {
                if (wasHome[tile] && !m_isHome[tile]) {
                    pieces << tile;
                }
            }
        }
        return pieces;
    }

    QList<PieceRecord> m_pieces;
    std::vector<bool> m_isHome;
    std::vector<bool> m_wasPlaced;
    Duration m_placedAt{};
};

} // namespace

std::unique_ptr<Witness> pictureWitness(int pieceCount)
{
    return std::make_unique<PictureWitness>(pieceCount);
}

} // namespace puzzlewright::playtest
