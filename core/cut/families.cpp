#include "core/cut/families.h"

#include <QCoreApplication>

#include <array>

namespace puzzlewright {

// Each is a file of its own.
Cut::Graph cutSquares(const CutPlan& plan);
Cut::Graph cutClassic(const CutPlan& plan);

namespace {

constexpr std::array familyTable{
    CutFamily{"square", QT_TRANSLATE_NOOP("CutFamily", "Square"), false, cutSquares},
    CutFamily{"classic", QT_TRANSLATE_NOOP("CutFamily", "Classic"), true, cutClassic},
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

const CutFamily* classicFamily()
{
    return &familyTable[1];
}

} // namespace puzzlewright
