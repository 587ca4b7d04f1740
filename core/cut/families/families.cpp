#include "core/cut/families/families.h"

#include <QCoreApplication>

#include <array>

namespace puzzlewright {

// Each family is defined in its own file.
Cut::Graph cutSquares(const CutPlan& plan);
Cut::Graph cutClassic(const CutPlan& plan);
Mesh squareMesh(const CutPlan& plan, const Ground& ground);
Mesh classicMesh(const CutPlan& plan, const Ground& ground);
Mesh hexagonMesh(const CutPlan& plan, const Ground& ground);
Mesh cairoMesh(const CutPlan& plan, const Ground& ground);
Mesh irregularMesh(const CutPlan& plan, const Ground& ground);
Mesh radialMesh(const CutPlan& plan, const Ground& ground);
Mesh contourMesh(const CutPlan& plan, const Ground& ground);
Mesh flowingMesh(const CutPlan& plan, const Ground& ground);
Mesh flowingContourMesh(const CutPlan& plan, const Ground& ground);

namespace {

constexpr std::array familyTable{
    CutFamily{"square", QT_TRANSLATE_NOOP("CutFamily", "Square"), false, true, 4, squareMesh, cutSquares},
    CutFamily{"classic", QT_TRANSLATE_NOOP("CutFamily", "Classic"), true, true, 4, classicMesh, cutClassic},
    CutFamily{"hexagon", QT_TRANSLATE_NOOP("CutFamily", "Hexagon"), true, true, 6, hexagonMesh},
    CutFamily{"cairo", QT_TRANSLATE_NOOP("CutFamily", "Cairo"), true, true, 4, cairoMesh},
    CutFamily{"irregular", QT_TRANSLATE_NOOP("CutFamily", "Irregular"), true, false, 6, irregularMesh},
    CutFamily{"radial", QT_TRANSLATE_NOOP("CutFamily", "Radial"), true, false, 6, radialMesh},
    CutFamily{"contour", QT_TRANSLATE_NOOP("CutFamily", "Contour"), true, false, 6, contourMesh, nullptr, true},
    CutFamily{"flowing", QT_TRANSLATE_NOOP("CutFamily", "Flowing"), true, false, 6, flowingMesh, nullptr, false, true},
    CutFamily{"flowing-contour", QT_TRANSLATE_NOOP("CutFamily", "Flowing contour"), true, false, 6, flowingContourMesh,
              nullptr, true, true},
};

} // namespace

QString CutFamily::title() const
{
    return QCoreApplication::translate("CutFamily", label);
}

std::span<const CutFamily> cutFamilies()
{
    return familyTable;
}

QStringList cutFamilyNames()
{
    QStringList names;
    for (const CutFamily& family : familyTable) {
        names << family.name;
    }
    return names;
}

Result<const CutFamily*> cutFamilyNamed(const QString& name)
{
    const QStringList names = cutFamilyNames();
    if (!names.contains(name)) {
        return failure(Error{QCoreApplication::translate("CutFamily", "The piece shape “%1” is not known. This "
                                                                      "Puzzlewright has these: %2.")
                                 .arg(name.left(40), names.join(", "))});
    }
    return &familyTable[names.indexOf(name)];
}

const CutFamily* squareFamily()
{
    return &familyTable[0];
}

const CutFamily* contourFamily()
{
    return &familyTable[6];
}

const CutFamily* classicFamily()
{
    return &familyTable[1];
}

} // namespace puzzlewright
