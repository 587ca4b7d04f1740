#include "core/assist/coaching.h"
#include "core/assist/intent_check.h"
#include "core/assist/reach.h"
#include "core/assist/solved_start.h"
#include "core/assist/traps.h"
#include "core/pack/solutions.h"
#include "core/play/sokoban_game.h"
#include "core/playtest/witness.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

namespace puzzlewright::playtest {
namespace {

using solver::Verdict;

constexpr std::uint64_t nodesForPosition = 20'000;

/// The solver's verdicts on one level's positions. Testers meet the same few again and again.
class Verdicts {
public:
    Verdicts(const SokobanPuzzle& puzzle, const std::stop_token& stop)
        : m_level(puzzle.board)
        , m_options{.nodeLimit = nodesForPosition, .stop = stop}
    {
    }

    Verdict after(std::span<const Move> moves)
    {
        Position position(m_level);
        for (const Move move : moves) {
            std::ignore = step(m_level, position, move.direction);
        }
        const auto [known, isNew] = m_known.try_emplace(position);
        if (isNew) {
            const Position standard = assist::standardised(m_level, position);
            const auto [same, isUnsolved] = m_byRegion.try_emplace(standard);
            if (isUnsolved) {
                same->second = assist::solvePosition(position.shownOn(m_level), m_options).verdict;
            }
            known->second = same->second;
        }
        return known->second;
    }

private:
    Board m_level;
    solver::Options m_options;
    std::unordered_map<Position, Verdict> m_known;
    std::unordered_map<Position, Verdict> m_byRegion;
};

class SokobanWitness : public Witness {
public:
    SokobanWitness(const SokobanPuzzle& puzzle, const std::stop_token& stop)
        : m_puzzle(puzzle)
        , m_intendedPushes(pushCount(assist::asItPlays(puzzle.board, intentOf(puzzle).solution)))
        , m_verdicts(puzzle, stop)
    {
    }

    void begin(const Playthrough& play, int row) override
    {
        m_play = row;
        m_wasWarned = false;
        m_line.clear();
        m_moments.clear();
        m_examined = 0;
        m_met.clear();
        m_isUndecided = false;
        see(play, {});
    }

    void see(const Playthrough& play, const Event& event) override
    {
        const std::span<const Move> made = static_cast<const SokobanGame&>(play.game()).state().movesMade();
        if (made.size() < m_line.size()) {
            examine();
            if (m_loss && std::ssize(made) <= m_loss->before) {
                closeLoss(play, true);
            }
            m_line.resize(made.size());
            m_examined = made.size();
            m_wasWarned = m_wasWarned && m_loss;
        }
        if (event.type == Event::Type::Aid && event.values.first() == static_cast<int>(Aid::Warning)) {
            m_wasWarned = true;
        }
        m_line.insert(m_line.end(), made.begin() + std::ssize(m_line), made.end());
        m_moments.resize(made.size(), {play.tally().clock, play.attempt().events.size() - 1});
    }

    void end(const Playthrough& play) override
    {
        if (play.game().isSolved()) {
            noteBypasses();
        } else if (examine(); m_loss) {
            closeLoss(play, false);
        }
        m_undecided += m_isUndecided ? 1 : 0;
    }

    void testify(VersionEvidence& evidence) override
    {
        for (auto& [place, pitfall] : m_pitfalls) {
            std::ranges::stable_sort(pitfall.losses, std::greater(), &Loss::unnoticed);
            QList<Duration> times;
            for (const Loss& loss : std::as_const(pitfall.losses)) {
                if (loss.unnoticed) {
                    times << *loss.unnoticed;
                }
            }
            pitfall.medianUnnoticed = medianOf(times);
            evidence.pitfalls << pitfall;
        }
        std::ranges::stable_sort(evidence.pitfalls, std::greater(), [](const Pitfall& pitfall) {
            return std::pair(pitfall.attempts, pitfall.medianUnnoticed);
        });
        for (const auto& [rule, bypass] : m_bypasses) {
            evidence.bypasses << bypass;
        }
        evidence.undecided = m_undecided;
    }

private:
    using Place = std::tuple<Point, Direction, bool>; ///< A pitfall's cell and move.

    struct Moment {
        Duration clock{};
        qsizetype event = 0;
    };

    /// Finds the move that lost the line, if one has. It is called only where play turns back or ends.
    void examine()
    {
        if (m_loss) {
            if (m_line.size() > m_loss->moves.size()) {
                m_loss->moves = lurdOf(m_line);
            }
            return;
        }
        const std::vector<int> suspects = movesThatMayLose(m_puzzle.board, m_line, static_cast<int>(m_examined));
        const auto verdictAt = [this](std::size_t count) { return m_verdicts.after(std::span(m_line).first(count)); };
        const Verdict last = suspects.empty() ? Verdict::Solvable : verdictAt(suspects.back() + 1);
        if (last != Verdict::Unsolvable) {
            m_isUndecided = m_isUndecided || last == Verdict::Unknown;
            return;
        }
        const int fatal = *std::ranges::partition_point(
            suspects, [&](int move) { return verdictAt(move + 1) != Verdict::Unsolvable; });
        if (const Verdict before = verdictAt(fatal); before == Verdict::Solvable) {
            m_loss = {m_play, m_moments[fatal].event, lurdOf(m_line), fatal};
        } else {
            m_isUndecided = m_isUndecided || before == Verdict::Unknown;
        }
    }

    void closeLoss(const Playthrough& play, bool wasTakenBack)
    {
        Loss loss = *std::exchange(m_loss, std::nullopt);
        if (!m_wasWarned) {
            loss.unnoticed = play.tally().clock - m_moments[loss.before].clock;
        }
        loss.wasTakenBack = wasTakenBack;
        const Move move = m_line[loss.before];
        Point cell;
        traceMoves(m_puzzle.board, std::span(m_line).first(loss.before + 1),
                   [&cell](const Motion& motion) { cell = assist::markedCell(motion.player.from, motion.move); });
        const Place place(cell, move.direction, move.movesBox);
        Pitfall& pitfall = m_pitfalls.try_emplace(place, Pitfall{cell, move}).first->second;
        pitfall.attempts += m_met.insert(place).second ? 1 : 0;
        pitfall.losses << loss;
    }

    void noteBypasses()
    {
        const auto note = [this](std::optional<int> rule) {
            Bypass& bypass = m_bypasses[rule];
            if (bypass.attempts++ == 0 || solver::isShorter(m_line, bypass.moves, solver::Goal::FewestPushes)) {
                bypass = {rule, bypass.attempts, m_play, m_line};
            }
        };
        if (pushCount(m_line) < m_intendedPushes) {
            note(std::nullopt);
        }
        for (int rule = 0; rule < std::ssize(m_puzzle.rules); ++rule) {
            if (!m_puzzle.rules[rule].isKeptBy(m_line, m_puzzle.board)) {
                note(rule);
            }
        }
    }

    SokobanPuzzle m_puzzle;
    int m_intendedPushes;
    Verdicts m_verdicts;
    std::map<Place, Pitfall> m_pitfalls;
    std::map<std::optional<int>, Bypass> m_bypasses;
    int m_undecided = 0;

    // Of the attempt that is being watched.
    int m_play = 0;
    Moves m_line;
    std::vector<Moment> m_moments; ///< Of each move of the line.
    std::size_t m_examined = 0;
    std::optional<Loss> m_loss;
    bool m_wasWarned = false; ///< Since the line was last one that could be won.
    std::set<Place> m_met;
    bool m_isUndecided = false;
};

} // namespace

std::unique_ptr<Witness> witnessOf(const SokobanPuzzle& puzzle, const std::stop_token& stop)
{
    return std::make_unique<SokobanWitness>(puzzle, stop);
}

} // namespace puzzlewright::playtest
