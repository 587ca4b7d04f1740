#include "core/cut/shaped/figure_forms.h"

#include "core/base/languages.h"
#include "core/cut/geometry/bridges.h"
#include "core/cut/geometry/crossings.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/geometry/scanline.h"
#include "core/cut/geometry/stencil.h"
#include "core/cut/geometry/strokes.h"
#include "core/cut/shaped/ground.h"

#include <QCoreApplication>

#include <numeric>

namespace puzzlewright {
namespace {

struct FigureForms {
    Q_DECLARE_TR_FUNCTIONS(FigureForms)
};

/// Figures that may touch. The polygon library's time grows with the square of what it is given at once.
struct FigureGroup {
    Shape plain;
    Shape detailed;
    QPointF axis;      ///< Of a detailed one.
    double height = 0; ///< Its shorter side.
};

std::vector<FigureGroup> figureGroupsOf(const CutPlan& plan, double reach)
{
    const QList<Figure>& figures = plan.shaping.figures;
    std::vector<Shape> placed;
    std::vector<QRectF> halos;
    std::vector<int> groupOf(figures.size());
    std::iota(groupOf.begin(), groupOf.end(), 0);
    for (int one = 0; one < figures.size(); ++one) {
        placed.push_back(shapes::mapped(figures[one].placed(), plan.fromPhoto));
        halos.push_back(shapes::bounds(placed.back()).adjusted(-reach, -reach, reach, reach));
        for (int other = 0; other < one; ++other) {
            // The library's rounding depends on all that it is given, and releases gave it all plain figures at once.
            const bool arePlain = !figures[one].keepsDetail && !figures[other].keepsDetail;
            if (groupOf[one] != groupOf[other] && (arePlain || overlap(halos[one], halos[other]))) {
                std::ranges::replace(groupOf, int{groupOf[one]}, int{groupOf[other]});
            }
        }
    }
    std::vector<FigureGroup> groups(figures.size());
    for (int at = 0; at < figures.size(); ++at) {
        const Figure& figure = figures[at];
        FigureGroup& group = groups[groupOf[at]];
        if (!figure.keepsDetail) {
            group.plain << placed[at];
            continue;
        }
        const Shape rings = shapes::united(placed[at]);
        group.detailed << rings;
        if (rings.size() > 1 || group.axis.isNull()) { // One with holes has the say.
            const QPointF across =
                plan.fromPhoto.map(plane::headingAt(figure.turns) * figure.size) - plan.fromPhoto.map(QPointF());
            const QRectF own = shapes::bounds(figure.shape);
            group.axis = plane::unit(across);
            group.height = plane::length(across) * std::min(own.width(), own.height());
        }
    }
    std::erase_if(groups, [](const FigureGroup& group) { return group.plain.isEmpty() && group.detailed.isEmpty(); });
    return groups;
}

/// What lies between two strokes is wood too, and must not snap.
double narrowestSlotOf(double leastNeck, double gap)
{
    return std::max(gap / 2, leastNeck);
}

FigureForm formOf(const FigureGroup& group, double leastNeck, double gap)
{
    constexpr double gapsInHeight = 13; // Small letters among large pieces get narrower gaps, and so keep their holes.
    const Shape plain = shapes::united(group.plain);
    const Shape thickened = shapes::grown(plain, leastNeck / 2);
    if (group.detailed.isEmpty()) {
        return {plain, shapes::closed(thickened, gap / 4)};
    }
    const Shape drawn = shapes::united(shapes::solid(thickened) + group.detailed);
    const QTransform toUpright = shapes::levelling(group.axis);
    const Shape upright = shapes::mapped(drawn, toUpright);
    const double foot = shapes::footLevelOf(upright, gap / 50);
    const Shape sturdy = shapes::widened(upright, leastNeck, foot);
    const double narrowest = narrowestSlotOf(leastNeck, gap);
    // A piece is one ring, so what fills a hole must hang on to the piece outside.
    const shapes::Stencil stencil{1.02 * std::clamp(group.height / gapsInHeight, narrowest, gap), leastNeck, foot};
    // Closing blunts the corners a little, and a curve that was fitted round them would bulge.
    const Shape filled =
        shapes::simplified(shapes::united(shapes::closed(sturdy, narrowest / 2) + sturdy), narrowest / 200);
    const Shape form = shapes::stencilled(filled, sturdy, stencil);
    return {drawn, shapes::mapped(form, toUpright.transposed()), true, shapes::mapped(sturdy, toUpright.transposed())};
}

int filledHoleCountOf(const FigureForm& form)
{
    return static_cast<int>(std::ranges::count_if(form.drawn, [&form](const QPolygonF& ring) {
        return shapes::isHole(ring) && shapes::area(shapes::subtracted({ring}, form.cut)) < -plane::area(ring) / 5;
    }));
}

/// Parts have run together or are dropped, or a bay such as the mouth of an e is filled.
bool isBlurred(const FigureForm& form, double speck, double narrowest)
{
    const Shape filled = shapes::subtracted(form.cut, shapes::grown(shapes::solid(form.sturdy), narrowest / 50));
    return shapes::solid(form.cut, speck).size() < shapes::solid(form.drawn).size() ||
           !shapes::solid(filled, narrowest * narrowest).isEmpty();
}

} // namespace

Fineness Fineness::of(const CutPlan& plan, double pieceArea)
{
    return {std::max(0.1 * std::sqrt(pieceArea), plan.leastNeck), pieceArea / 40};
}

std::vector<FigureForm> figureFormsOf(const CutPlan& plan, double gap)
{
    std::vector<FigureForm> forms;
    for (const FigureGroup& group : figureGroupsOf(plan, plan.leastNeck + gap / 4 + 1)) {
        forms.push_back(formOf(group, plan.leastNeck, gap));
    }
    return forms;
}

QString figureLossesOf(const CutPlan& plan)
{
    if (std::ranges::none_of(plan.shaping.figures, &Figure::keepsDetail)) {
        return {};
    }
    const auto [gap, speck] = Fineness::of(plan, shapes::area(outlineOf(plan)) / plan.roughCount());
    int holes = 0;
    bool blurs = false;
    for (const FigureForm& form : figureFormsOf(plan, gap)) {
        holes += form.keepsDetail ? filledHoleCountOf(form) : 0;
        blurs = blurs || (form.keepsDetail && isBlurred(form, speck, narrowestSlotOf(plan.leastNeck, gap)));
    }
    QStringList sentences;
    if (holes > 0) {
        sentences << FigureForms::tr("%n hole(s) in letters or figures are too small to cut, and are filled.", nullptr,
                                     holes);
    }
    if (blurs) {
        sentences << FigureForms::tr("Parts of a figure are too fine to cut, and run together or are left out.");
    }
    if (!sentences.isEmpty()) {
        sentences << FigureForms::tr("Make the figure larger.");
    }
    return paragraphOf(sentences);
}

} // namespace puzzlewright
