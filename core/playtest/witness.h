#pragma once

#include "core/play/playthrough.h"
#include "core/playtest/evidence.h"

namespace puzzlewright::playtest {

/// Watches the attempts at one level as they are replayed, for what is particular to its kind.
class Witness {
public:
    Witness() = default;
    virtual ~Witness() = default;
    Q_DISABLE_COPY_MOVE(Witness)

    /// `row` is the one that it gets among the plays.
    virtual void begin(const Playthrough& play, int row) = 0;
    /// After an event that was legal.
    virtual void see(const Playthrough& play, const Event& event) = 0;
    virtual void end(const Playthrough& /*play*/) {}
    virtual void testify(VersionEvidence& evidence) = 0;
};

[[nodiscard]] std::unique_ptr<Witness> witnessOf(const SokobanPuzzle& puzzle, const std::stop_token& stop);
[[nodiscard]] std::unique_ptr<Witness> pictureWitness(int pieceCount);

[[nodiscard]] std::optional<Duration> medianOf(QList<Duration> durations);
[[nodiscard]] std::unique_ptr<Witness> witnessOf(const PicturePuzzle auto& puzzle, const std::stop_token& /*stop*/)
{
    return pictureWitness(puzzle.cutPlan().count());
}

} // namespace puzzlewright::playtest
