#include "core/report/mechanic_text.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

struct MechanicText {
    Q_DECLARE_TR_FUNCTIONS(MechanicText)
};

} // namespace

QString titleOf(Mechanic mechanic)
{
    const std::array titles{MechanicText::tr("Ice"),
                            MechanicText::tr("Holes"),
                            MechanicText::tr("One-way floors"),
                            MechanicText::tr("Switches and doors"),
                            MechanicText::tr("Teleports"),
                            MechanicText::tr("Exit"),
                            MechanicText::tr("Colours")};
    return titles[static_cast<std::size_t>(mechanic)];
}

QString titleOf(Feature::Kind kind)
{
    const std::array titles{QString(),
                            MechanicText::tr("Ice"),
                            MechanicText::tr("Hole"),
                            MechanicText::tr("One-way floor"),
                            MechanicText::tr("Switch"),
                            MechanicText::tr("Door"),
                            MechanicText::tr("Teleport"),
                            MechanicText::tr("Exit")};
    return titles[static_cast<std::size_t>(kind)];
}

QString titleOf(Colour colour)
{
    const std::array titles{MechanicText::tr("No colour"), MechanicText::tr("Red"),    MechanicText::tr("Blue"),
                            MechanicText::tr("Green"),     MechanicText::tr("Yellow"), MechanicText::tr("Purple")};
    return titles[static_cast<std::size_t>(colour)];
}

} // namespace puzzlewright
