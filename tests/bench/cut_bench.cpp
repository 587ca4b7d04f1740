// How long each family takes to cut, how closely the contour family follows a picture, and what a laser has to do.
// Usage: cut_bench PHOTO...

#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/formats/laser/cut_sheets.h"
#include "core/pack/shaping_edits.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QGuiApplication>

#include <cstdio>
#include <ctime>

using namespace puzzlewright;

namespace {

JigsawPuzzle jigsawOf(const Photo& photo, const QString& family, int pieces)
{
    return {.picture = {photo}, .cutSize = PieceCount{pieces}, .style = {cutFamilyNamed(family).value()}};
}

/// Of processor time: the median over seeds, since a cut is remembered. It includes drawing every curve.
double millisecondsFor(JigsawPuzzle puzzle)
{
    std::array<double, 7> times{};
    for (double& time : times) {
        ++puzzle.style.seed;
        CutPlan plan = puzzle.cutPlan();
        const double scale = 6000.0 / plan.size.width();
        plan.size *= scale;
        plan.fromPhoto *= QTransform::fromScale(scale, scale);
        const std::clock_t start = std::clock();
        const Cut cut = plan.cut().value();
        for (int edge = 0; edge < std::ssize(cut.edges()); ++edge) {
            std::ignore = cut.curve(edge);
        }
        time = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void reportFigureTimes(const Photo& photo)
{
    std::printf("\n%-28s %10s %10s\n", "500 pieces, ms", "new", "released");
    for (const int count : {30, 100}) {
        JigsawPuzzle puzzle = jigsawOf(photo, "irregular", 500);
        const double height = 1.0 * photo.size().height() / photo.size().width();
        for (int at = 0; at < count; ++at) {
            const int row = at * 37 % 108 / 12;
            const int column = at * 37 % 12;
            puzzle.shaping.figures.append({figureNamed(figureNames().at(at % 8)),
                                           {(column + 1) / 13.0, (row + 1) * height / 10},
                                           0.055,
                                           at % 8 / 8.0,
                                           true});
        }
        const double detailed = millisecondsFor(puzzle);
        for (Figure& figure : puzzle.shaping.figures) {
            figure.keepsDetail = false;
        }
        std::printf("%3d %-24s %10.0f %10.0f\n", count, "figures", detailed, millisecondsFor(puzzle));
    }
}

/// The share of the inner cuts, tabs included, that lies where the picture's colour changes strongly.
double shareOnEdges(const JigsawPuzzle& puzzle, const EdgeGuide& guide)
{
    const CutPlan plan = puzzle.cutPlan();
    const QTransform toPhoto = plan.fromPhoto.inverted();
    const Cut cut = plan.cut().value();
    double onEdges = 0;
    double all = 0;
    for (int edge = 0; edge < std::ssize(cut.edges()); ++edge) {
        const QPolygonF line = cut.edges()[edge].left == Cut::none ? QPolygonF() : cut.curve(edge).inSteps(12);
        for (qsizetype at = 1; at < line.size(); ++at) {
            const QLineF step(line[at - 1], line[at]);
            all += step.length();
            onEdges += guide.at(toPhoto.map(step.center())) >= 0.5 ? step.length() : 0;
        }
    }
    return onEdges / all;
}

void reportTimes(const Photo& photo)
{
    std::printf("%-16s %9s %9s %12s\n", "ms", "1,000", "10,000", "1,000, heart");
    for (const QString& family : cutFamilyNames()) {
        JigsawPuzzle puzzle = withPhotoStudied(jigsawOf(photo, family, 1'000)).value();
        JigsawPuzzle fine = puzzle;
        fine.cutSize = PieceCount{10'000};
        const double plain = millisecondsFor(puzzle);
        puzzle.shaping.outline = Outline::Heart;
        std::printf("%-16s %9.1f %9.1f %12.1f\n", qPrintable(family), plain, millisecondsFor(fine),
                    millisecondsFor(puzzle));
    }
}

void reportLaserWork(const Photo& photo)
{
    std::printf("\n%-16s %9s %14s\n", "120 pieces", "travel %", "packed, fill %");
    for (const QString& family : cutFamilyNames()) {
        const JigsawPuzzle puzzle = withPhotoStudied(jigsawOf(photo, family, 120)).value();
        const CutSheet sheet = CutSheets::of(puzzle, {})->sheets.first();
        double cutting = 0;
        double travel = 0;
        QPointF head;
        for (const QPainterPath& path : sheet.inner + sheet.border) {
            travel += plane::length(QPointF(path.elementAt(0)) - head);
            cutting += path.length();
            head = path.currentPosition();
        }
        const QSizeF packed = CutSheets::of(puzzle, {.kerf = 0.15})->sheets.first().size;
        std::printf("%-16s %9.1f %14.0f  %.0f x %.0f mm\n", qPrintable(family), 100 * travel / cutting,
                    100 * sheet.size.width() * sheet.size.height() / packed.width() / packed.height(), packed.width(),
                    packed.height());
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList paths = QGuiApplication::arguments().mid(1);
    if (paths.isEmpty()) {
        qFatal("Usage: cut_bench PHOTO...");
    }
    reportTimes(Photo::fromFile(paths.first()).value());
    reportFigureTimes(Photo::fromFile(paths.first()).value());
    reportLaserWork(Photo::fromFile(paths.first()).value());
    std::printf("\n%-28s %10s %10s %10s\n", "300 pieces, % on edges", "irregular", "contour", "study, ms");
    for (const QString& path : paths) {
        const Photo photo = Photo::fromFile(path).value();
        QElapsedTimer clock;
        clock.start();
        const JigsawPuzzle contour = withPhotoStudied(jigsawOf(photo, "contour", 300)).value();
        const qint64 study = clock.elapsed();
        std::printf("%-28s %10.1f %10.1f %10lld\n", qPrintable(QFileInfo(path).fileName()),
                    100 * shareOnEdges(jigsawOf(photo, "irregular", 300), contour.shaping.guide),
                    100 * shareOnEdges(contour, contour.shaping.guide), study);
    }
    return 0;
}
