#include "core/sokoban/mechanics.h"
#include "core/sokoban/trip.h"

namespace puzzlewright {
namespace {

void slide(Trip& trip)
{
    if (const Point next = trip.cell() + trip.direction(); trip.isAdmittedTo(next) && trip.isEmpty(next)) {
        trip.noteUse(Mechanic::Ice);
        trip.goOn();
    }
}

} // namespace

extern const FeatureType iceType{
    .kind = Feature::Kind::Ice, .name = "ice", .mechanic = Mechanic::Ice, .sharesWithTarget = true, .receive = slide};

} // namespace puzzlewright
