#include "core/sokoban/mechanics.h"
#include "core/sokoban/trip.h"

namespace puzzlewright {
namespace {

bool admitsItsWay(const Trip& trip, Point cell)
{
    return trip.before().featureAt(cell).towards == trip.direction();
}

} // namespace

extern const FeatureType oneWayType{.kind = Feature::Kind::OneWay,
                                    .name = "one-way",
                                    .mechanic = Mechanic::OneWay,
                                    .hasDirection = true,
                                    .admits = admitsItsWay,
                                    .receive = [](Trip& trip) { trip.noteUse(Mechanic::OneWay); }};

} // namespace puzzlewright
