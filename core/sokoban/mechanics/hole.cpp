#include "core/sokoban/mechanics.h"
#include "core/sokoban/trip.h"

namespace puzzlewright {
namespace {

bool admitsBoxes(const Trip& trip, Point /*cell*/)
{
    return trip.isBox();
}

void swallow(Trip& trip)
{
    trip.noteUse(Mechanic::Hole);
    trip.fallIn();
}

} // namespace

extern const FeatureType holeType{.kind = Feature::Kind::Hole,
                                  .name = "hole",
                                  .mechanic = Mechanic::Hole,
                                  .startsEmpty = true,
                                  .admits = admitsBoxes,
                                  .receive = swallow};

} // namespace puzzlewright
