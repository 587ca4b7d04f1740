#include "player/sokoban/advice.h"

#include "core/sokoban/paths.h"
#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/banner.h"

#include <algorithm>
#include <iterator>

namespace puzzlewright {
namespace {

/// The box's way. With mechanics the walk to it is a puzzle too, so that is shown first.
std::vector<std::vector<Point>> arrowsFor(const Board& position, const Moves& moves)
{
    std::vector<std::vector<Point>> arrows = boxPaths(position, moves);
    if (position.isClassic()) {
        return arrows;
    }
    std::vector<Point> walk{*position.start()};
    traceMoves(position, moves, [&walk](const Motion& motion) {
        if (!motion.box) {
            std::ranges::copy(motion.player.cells(), std::back_inserter(walk));
        }
    });
    if (walk.size() > 1) {
        arrows.insert(arrows.begin(), walk);
    }
    return arrows;
}

} // namespace

Advice::Advice(ShownGame game, Moves knownSolution, BoardView& board, Banner& banner, QObject* parent)
    : QObject(parent)
    , m_game(std::move(game))
    , m_coach(m_game, std::move(knownSolution))
    , m_banner(banner)
    , m_arrow(addItem<PathsItem>(board.scene()))
    , m_culprits(addItem<MarksItem>(board.scene(), MarksItem::Shape::Alert, overlayRed))
{
    m_arrow->keepBold();
    connect(&m_coach, &Coach::changed, this, [this] {
        m_wantsHint = m_wantsHint && m_coach.verdict();
        present();
    });
}

void Advice::update()
{
    m_coach.update();
    if (!m_arrow->paths().empty() && !m_game().level().isClassic()) { // The walk that is shown has become shorter.
        m_arrow->setPaths(arrowsFor(m_game().position(), m_coach.nextPush()));
    }
}

void Advice::hint()
{
    if (!m_arrow->paths().empty()) {
        emit movesRequested(m_coach.nextPush());
        return;
    }
    m_wantsHint = true;
    present();
}

void Advice::present()
{
    const std::optional<solver::Verdict> verdict = m_coach.verdict();
    const bool showsArrow = m_wantsHint && verdict == solver::Verdict::Solvable;
    const Moves hinted = showsArrow ? m_coach.nextPush() : Moves();
    m_arrow->setPaths(showsArrow ? arrowsFor(m_game().position(), hinted) : std::vector<std::vector<Point>>{});
    const bool mayWarn = m_warnsUnasked || m_wantsHint;
    m_culprits->setCells(mayWarn ? m_coach.culprits() : std::vector<Point>{});
    if (showsArrow) {
        emit aidGiven(Aid::Hint);
    }
    if (verdict == solver::Verdict::Unsolvable && mayWarn) {
        warnOfLoss();
    } else if (!m_wantsHint) {
        m_banner.hide();
    } else if (showsArrow && pushCount(hinted) == 0) {
        m_banner.showMessage(Tone::Neutral, tr("The arrow shows the way to the exit. Ask again to walk it."));
    } else if (showsArrow) {
        m_banner.showMessage(Tone::Neutral, tr("The arrow shows the next push. Ask again to have it made."));
    } else if (verdict) {
        m_banner.showMessage(Tone::Neutral, tr("No hint was found for this position."));
    } else {
        m_banner.showMessage(Tone::Neutral, tr("Looking for a hint…"));
    }
}

void Advice::warnOfLoss()
{
    if (m_coach.isLostFromStart()) {
        m_banner.showMessage(Tone::Bad, tr("This level cannot be solved."));
        return;
    }
    emit aidGiven(Aid::Warning);
    m_banner.showMessage(Tone::Warning, tr("The level cannot be solved from here."));
    m_banner.offer(tr("Back to the Last Solvable Position"),
                   [this] { m_coach.findLastSolvable([this](int move) { emit seekRequested(move); }); });
}

} // namespace puzzlewright
