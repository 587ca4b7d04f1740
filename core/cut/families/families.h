#pragma once

#include "core/base/error.h"
#include "core/cut/cut.h"
#include "core/cut/families/mesh.h"

#include <QStringList>

#include <span>

namespace puzzlewright {

struct CutPlan;
struct Ground;

/// A way to cut a picture, which users know as the pieces' shape.
struct CutFamily {
    const char* name;  ///< As `pack.json` and the command line spell it.
    const char* label; ///< For `QT_TRANSLATE_NOOP("CutFamily", ...)`.
    bool hasTabs;      ///< Only then do the style's tab size, irregularity and seed matter.
    bool isRegular;    ///< Its pieces repeat, so that some may look alike.
    int turnCount;     ///< How many turns make a full circle.
    Mesh (*mesh)(const CutPlan& plan, const Ground& ground);
    /// For a family of rows and columns, the quick way to cut a plain rectangle. Null for the others.
    Cut::Graph (*cut)(const CutPlan& plan) = nullptr;
    bool followsPicture = false; ///< It needs the photo's `EdgeGuide`.
    bool flows = false;          ///< Its lines are grown into curves, where others get tabs set into them.

    [[nodiscard]] QString title() const;
    [[nodiscard]] bool takesConnector() const { return hasTabs && !flows; }
};

/// The one table. The pack's reader, the editor's panel and `cut` are built from it.
[[nodiscard]] std::span<const CutFamily> cutFamilies();
[[nodiscard]] QStringList cutFamilyNames();
/// The error names the shape, and those that there are.
[[nodiscard]] Result<const CutFamily*> cutFamilyNamed(const QString& name);

[[nodiscard]] const CutFamily* squareFamily();
[[nodiscard]] const CutFamily* classicFamily();
[[nodiscard]] const CutFamily* contourFamily();

} // namespace puzzlewright
