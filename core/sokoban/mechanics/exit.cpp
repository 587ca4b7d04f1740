#include "core/sokoban/mechanics.h"
#include "core/sokoban/trip.h"

namespace puzzlewright {
namespace {

void greetPlayer(Trip& trip)
{
    if (!trip.isBox()) {
        trip.noteUse(Mechanic::Exit);
    }
}

} // namespace

// That the player must end on one is part of `Board::isSolvedBy`.
extern const FeatureType exitType{
    .kind = Feature::Kind::Exit, .name = "exit", .mechanic = Mechanic::Exit, .receive = greetPlayer};

} // namespace puzzlewright
