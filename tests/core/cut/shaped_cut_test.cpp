#include "core/cut/geometry/crossings.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/piece_image.h"
#include "core/cut/shaped/ground.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/cut/thin_parts.h"
#include "tests/support/pictures.h"

#include <QPainter>
#include <QTest>

#include <rapidcheck.h>

#include <map>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

int anyIn(int least, int most)
{
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

/// Half the time at an extreme, where a fault would show.
int anySetting()
{
    return anyIn(0, 1) == 0 ? 100 * anyIn(0, 1) : anyIn(0, 100);
}

Shape anyFigure()
{
    return figureNamed(figureNames().at(anyIn(0, static_cast<int>(figureNames().size()) - 1)));
}

/// With holes, and in any font alike.
Shape anyLetters()
{
    const auto box = [](double x, double y, double width, double height) {
        return QPolygonF(QRectF(x, y, width, height));
    };
    const double stroke = anyIn(2, 12);
    const Shape letters{box(-50, -25, 45, 50), box(-50 + stroke, -25 + stroke, 45 - 2 * stroke, 50 - 2 * stroke),
                        box(5, -30, 45, 60), box(5 + stroke, -30 + stroke, 45 - 2 * stroke, 30 - 1.5 * stroke),
                        box(5 + stroke, stroke / 2, 45 - 2 * stroke, 30 - 1.5 * stroke)};
    const Shape bar = anyIn(0, 1) == 0 ? Shape() : shapes::united({box(-50, 24, 100, 8)});
    return shapes::mapped(shapes::united(shapes::united(letters, Qt::OddEvenFill) + bar),
                          QTransform::fromScale(0.01, 0.01));
}

CutPlan planOf(const char* family, int pieces, QSize size = {600, 400}, Outline outline = Outline::Rectangle)
{
    CutPlan plan{size, PieceCount{pieces}, {cutFamilyNamed(family).value()}, {.outline = outline}};
    plan.shaping.guide = EdgeGuide::of(busyImage(size / 8).scaled(size), {});
    plan.fromPhoto = QTransform::fromScale(size.width(), size.width());
    return plan;
}

CutPlan anyPlan()
{
    const QSize size(anyIn(200, 520), anyIn(200, 360));
    const auto anyPlace = [size] { return QPointF(anyIn(0, size.width()), anyIn(0, size.height())) / size.width(); };
    CutPlan plan = planOf(cutFamilies()[anyIn(0, static_cast<int>(cutFamilies().size()) - 1)].name,
                          anyIn(2, anyIn(0, 2) == 0 ? 12 : 90), size,
                          static_cast<Outline>(anyIn(0, static_cast<int>(Outline::Drawn))));
    plan.style = {plan.style.family, anySetting(), anySetting(), *rc::gen::arbitrary<quint32>()};
    plan.style.connector =
        anyIn(0, 1) == 0 ? Connector::Knob : static_cast<Connector>(anyIn(1, static_cast<int>(Connector::Mixed)));
    plan.shaping.rings = anyFigure();
    for (int extras = anyIn(0, 4); extras > 0; --extras) {
        const QPointF place = anyPlace();
        switch (anyIn(0, 4)) {
        case 0:
            plan.shaping.kept.append({QList{place, (place + anyPlace()) / 2}, anyIn(1, 10) / 100.0});
            break;
        case 1:
            plan.shaping.corners.append({place, anyPlace()});
            break;
        case 2:
            plan.shaping.flips << place;
            plan.leastNeck = anyIn(0, 20) * plan.spacing() / 100;
            break;
        default:
            plan.shaping.figures.append({anyIn(0, 1) == 0 ? anyFigure() : anyLetters(), place, anyIn(2, 60) / 100.0,
                                         anyIn(0, 99) / 100.0, anyIn(0, 2) > 0});
            plan.leastNeck = anyIn(0, 1) == 0 ? plan.leastNeck : anyIn(1, 20) * plan.spacing() / 100;
        }
    }
    RC_PRE(!plan.problem());
    return plan;
}

std::vector<Crossing> crossingsOf(const Cut& cut)
{
    std::vector<QPointF> points;
    std::vector<Segment> segments;
    std::map<std::pair<double, double>, int> numbers;
    const auto numberOf = [&](QPointF point) {
        const auto [entry, isNew] = numbers.try_emplace({point.x(), point.y()}, points.size());
        if (isNew) {
            points.push_back(point);
        }
        return entry->second;
    };
    for (int edge = 0; edge < std::ssize(cut.edges()); ++edge) {
        const QPolygonF line = cut.curve(edge).flattened(4);
        for (qsizetype at = 1; at < line.size(); ++at) {
            segments.push_back({numberOf(line[at - 1]), numberOf(line[at])});
        }
    }
    return crossingsAmong(points, segments);
}

double cosineOfSharpestCorner(const Cut& cut, int piece)
{
    QList<Curve> ring;
    for (const int edge : cut.ring(piece)) {
        ring << (cut.edges()[edge].right == piece ? cut.curve(edge) : cut.curve(edge).reversed());
    }
    double cosine = -1;
    for (qsizetype at = 0; at < ring.size(); ++at) {
        const Curve back = ring[at].reversed();
        const Curve& on = ring[(at + 1) % ring.size()];
        const QPointF returning = plane::unit(back.points[1] - back.points[0]);
        const QPointF leaving = plane::unit(on.points[1] - on.points[0]);
        // Round a figure's tip the piece has the outside of the angle.
        cosine = std::max(cosine, plane::cross(leaving, returning) < 0 ? -1 : plane::dot(leaving, returning));
    }
    return cosine;
}

bool isInOnePart(const QImage& piece)
{
    QImage left = piece;
    int parts = 0;
    for (int start = 0; start < left.width() * left.height(); ++start) {
        QList<QPoint> open{{start % left.width(), start / left.width()}};
        parts += qAlpha(left.pixel(open.first())) > 0 ? 1 : 0;
        while (!open.isEmpty()) {
            if (const QPoint at = open.takeLast(); left.valid(at) && qAlpha(left.pixel(at)) > 0) {
                left.setPixel(at, 0);
                open << at + QPoint(1, 0) << at - QPoint(1, 0) << at + QPoint(0, 1) << at - QPoint(0, 1);
            }
        }
    }
    return parts == 1;
}

} // namespace

class ShapedCutTest : public QObject {
    Q_OBJECT

private slots:
    void piecesTileTheOutlineAndNoEdgesCross()
    {
        QVERIFY(rc::check([] {
            const CutPlan plan = anyPlan();
            const Cut cut = plan.cut().value();
            RC_ASSERT(crossingsOf(cut).empty());
            Shape pieces;
            for (int piece = 0; piece < cut.count(); ++piece) {
                pieces << cut.polygon(piece, 4);
                RC_ASSERT(plane::area(pieces.last()) > 0);
            }
            const Shape outline = Ground::of(plan, plan.roughCount()).outline;
            const Shape covered = shapes::united(pieces);
            RC_ASSERT(std::abs(shapes::area(pieces) - shapes::area(covered)) < 2);
            RC_ASSERT(shapes::subtracted(shapes::grown(outline, -0.2), covered).isEmpty());
            RC_ASSERT(shapes::subtracted(covered, shapes::grown(outline, 0.2)).isEmpty());
        }));
    }

    void neighboursAreMutualAndRingsClose()
    {
        QVERIFY(rc::check([] {
            const Cut cut = anyPlan().cut().value();
            for (int piece = 0; piece < cut.count(); ++piece) {
                RC_ASSERT(cut.count() == 1 || !cut.neighbours(piece).isEmpty());
                for (const int neighbour : cut.neighbours(piece)) {
                    RC_ASSERT(neighbour != piece && cut.neighbours(neighbour).contains(piece));
                }
                QList<Curve> ring;
                for (const int edge : cut.ring(piece)) {
                    ring << (cut.edges()[edge].right == piece ? cut.curve(edge) : cut.curve(edge).reversed());
                }
                for (qsizetype at = 0; at < ring.size(); ++at) {
                    RC_ASSERT(ring[at].points.back() == ring[(at + 1) % ring.size()].points.front());
                }
                for (const QPointF point : cut.polygon(piece)) {
                    RC_ASSERT(cut.piecesIn({point, QSizeF(0.1, 0.1)}).contains(piece));
                }
            }
        }));
    }

    void eachPieceIsOnePatchOfPixelsAndNoneIsShared()
    {
        const auto isSound = [](const Cut& cut) {
            const QImage picture = busyImage(cut.size());
            const PixelCut pixels(cut);
            std::vector<int> owners(static_cast<std::size_t>(picture.width()) * picture.height());
            for (int piece = 0; piece < cut.count(); ++piece) {
                const auto [image, position] = pixels.cutOut(picture, piece);
                for (int at = 0; at < image.width() * image.height(); ++at) {
                    const QPoint own(at % image.width(), at / image.width());
                    owners[(own + position).y() * picture.width() + (own + position).x()] +=
                        qAlpha(image.pixel(own)) / 255;
                }
                if (!isInOnePart(image)) {
                    return false;
                }
            }
            return std::ranges::max(owners) == 1 && (cut.hasOutline() || std::ranges::min(owners) == 1);
        };
        QVERIFY(rc::check([&] { RC_ASSERT(isSound(anyPlan().cut().value())); }));
        QVERIFY(isSound(cutOf({740, 540}, {37, 27})));
    }

    void theCountIsNearlyMetAndNoSliverIsLeft()
    {
        for (const CutFamily& family : cutFamilies()) {
            for (const Outline outline : {Outline::Rectangle, Outline::Rounded, Outline::Circle, Outline::Heart}) {
                for (const int wanted : {24, 150}) {
                    const CutPlan plan = planOf(family.name, wanted, {900, 600}, outline);
                    const Cut cut = plan.cut().value();
                    const QByteArray name = QString("%1 %2 %3: %4")
                                                .arg(family.name, outlineNames[static_cast<int>(outline)])
                                                .arg(wanted)
                                                .arg(cut.count())
                                                .toUtf8();
                    QVERIFY2(10 * std::abs(cut.count() - wanted) <= wanted, name);
                    for (int piece = 0; piece < cut.count(); ++piece) {
                        QVERIFY2(plane::area(cut.polygon(piece)) > 0.25 * shapes::area(outlineOf(plan)) / wanted, name);
                        const auto hasTab = [&cut](int edge) { return cut.edges()[edge].tabOwner != Cut::none; };
                        QVERIFY2(!family.hasTabs || std::ranges::any_of(cut.ring(piece), hasTab), name);
                    }
                }
            }
        }
    }

    void flowingPiecesAreEvenBluntAndHeld()
    {
        for (const Outline outline : {Outline::Rectangle, Outline::Circle}) {
            for (const quint32 seed : {1, 2, 3}) {
                CutPlan plan = planOf("flowing", 30 * static_cast<int>(seed), {900, 600}, outline);
                plan.style = {plan.style.family, 100 - 30 * static_cast<int>(seed), 33 * static_cast<int>(seed), seed};
                const Cut cut = plan.cut().value();
                QList<double> areas;
                for (int piece = 0; piece < cut.count(); ++piece) {
                    areas << plane::area(cut.polygon(piece));
                    const auto hasTab = [&cut](int edge) { return cut.edges()[edge].tabOwner != Cut::none; };
                    QCOMPARE_GE(std::ranges::count_if(cut.ring(piece), hasTab), 2);
                    QCOMPARE_LT(cosineOfSharpestCorner(cut, piece), 0.26); // 75 degrees.
                }
                QCOMPARE_LT(std::ranges::max(areas), 2.5 * std::ranges::min(areas));
            }
        }
    }

    void flowingLinesLeaveNoSliverBesideFigures()
    {
        constexpr double millimetre = 4;
        const Shape comb = shapes::subtracted(
            {QRectF(-50, -12, 100, 24)}, {QRectF(-40, -13, 8, 18), QRectF(-12, -5, 14, 18), QRectF(25, -13, 5, 16)});
        for (quint32 seed = 1; seed <= 6; ++seed) {
            CutPlan plan{{1600, 1200}, PieceCount{120}, {.family = cutFamilyNamed("flowing").value(), .seed = seed}};
            plan.fromPhoto = QTransform::fromScale(1600, 1600);
            plan.leastNeck = 3 * millimetre;
            plan.shaping.figures = {{figureNamed(seed % 2 == 0 ? "cat" : "tree"), {0.17, 0.18}, 0.17},
                                    {figureNamed(seed % 2 == 0 ? "moon" : "star"), {0.82, 0.56}, 0.17},
                                    {shapes::mapped(comb, QTransform::fromScale(0.01, 0.01)), {0.36, 0.58}, 0.36}};
            plan.shaping.kept = {{QList<QPointF>{{0.6, 0.2}, {0.61, 0.26}}, 0.07}};
            const Cut cut = plan.cut().value();
            const Ground ground = Ground::of(plan, plan.roughCount());
            const QPainterPath figures = shapes::pathOf(shapes::grown(ground.figures, 1));
            QList<double> areas;
            for (int piece = 0; piece < cut.count(); ++piece) {
                // A figure's own narrow bays are none of the lines' doing.
                const std::optional<QLineF> part =
                    thinnestPartOf(ringsOf(cut, piece, 2), 5 * millimetre, plan.leastNeck);
                QVERIFY(!part || (figures.contains(part->p1()) && figures.contains(part->p2())));
                if (const Shape own{cut.polygon(piece)};
                    shapes::area(shapes::intersected(own, ground.figures + ground.kept)) < shapes::area(own) / 2) {
                    areas << shapes::area(own);
                    QCOMPARE_LT(cosineOfSharpestCorner(cut, piece), 0.35); // 70 degrees.
                }
            }
            QCOMPARE_LT(std::ranges::max(areas), 2.5 * std::ranges::min(areas));
        }
    }

    void twoFlowingContoursOnOneEdgeAreParted()
    {
        CutPlan plan = planOf("flowing-contour", 73, {325, 213}, Outline::Heart);
        plan.style = {plan.style.family, 47, 100, 281'732};
        const Cut cut = plan.cut().value();
        QVERIFY(crossingsOf(cut).empty());
        for (int piece = 0; piece < cut.count(); ++piece) {
            QCOMPARE_LT(cosineOfSharpestCorner(cut, piece), 0.5);
        }
    }

    void aFlowingTabFlipsWhereItIsClicked()
    {
        CutPlan plan = planOf("flowing", 40);
        const Cut before = plan.cut().value();
        for (int edge = 0; edge < std::ssize(before.edges()); edge += 9) {
            if (const Cut::Edge sides = before.edges()[edge]; sides.tabOwner != Cut::none) {
                plan.shaping.flips = {before.tabAxis(edge).p1() / plan.size.width()};
                QCOMPARE(plan.cut()->edges()[edge].tabOwner, before.across(edge, sides.tabOwner));
            }
        }
    }

    void aFigureIsOnePieceAndNoCutCrossesWhatIsKept()
    {
        for (const CutFamily& family : cutFamilies()) {
            CutPlan plan = planOf(family.name, 80);
            plan.shaping.figures = {{figureNamed("cat"), {0.25, 0.3}, 0.25, 0.1}};
            plan.shaping.kept = {{QList<QPointF>{{0.65, 0.3}, {0.75, 0.4}}, 0.08}};
            const Cut cut = plan.cut().value();
            const Shape cat = shapes::mapped(plan.shaping.figures[0].placed(), plan.fromPhoto);
            const Shape face = shapes::brushed(plan.fromPhoto.map(plan.shaping.kept[0].line), 0.079 * 600);
            int cats = 0;
            int faces = 0;
            for (int piece = 0; piece < cut.count(); ++piece) {
                const Shape own{cut.polygon(piece)};
                const Shape differing = shapes::subtracted(own, cat) + shapes::subtracted(cat, own);
                cats += shapes::area(differing) < 0.03 * shapes::area(cat) ? 1 : 0;
                faces += shapes::subtracted(face, own).isEmpty() ? 1 : 0;
            }
            QVERIFY2(cats == 1, family.name);
            QVERIFY2(faces == 1, family.name);
        }
    }

    void noPieceHangsByAHairBesideAFigure()
    {
        CutPlan plan = planOf("classic", 24);
        for (int step = 0; step < 40; ++step) { // Its tip passes a line.
            plan.shaping.figures = {
                {{QList<QPointF>{{0, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}}, {0.42, 0.23 + step / 1000.0}, 0.16, 0}};
            const Cut cut = plan.cut().value();
            QVERIFY(!cut.clipsFigure());
            for (int piece = 0; piece < cut.count(); ++piece) {
                QCOMPARE(shapes::solid(shapes::grown({cut.polygon(piece)}, -2), 20).size(), 1);
            }
        }
        plan.shaping.figures[0].centre = {0.02, 0.3};
        QVERIFY(plan.cut()->clipsFigure());
    }

    void aFlipChangesOneTabAlone()
    {
        for (const char* family : {"classic", "hexagon", "cairo"}) {
            CutPlan plan = planOf(family, 24);
            const Cut before = plan.cut().value();
            const auto tabs = before.edges();
            const auto edge = static_cast<int>(
                std::ranges::find_if(
                    tabs, [](const Cut::Edge& each) { return each.tabOwner != Cut::none && each.left > 8; }) -
                tabs.begin());
            const Curve curve = before.curve(edge);
            plan.shaping.flips << (curve.points.front() + curve.points.back()) / 1200;
            const Cut after = plan.cut().value();
            QCOMPARE(after.count(), before.count());
            int changed = 0;
            for (int piece = 0; piece < after.count(); ++piece) {
                const Shape was{before.polygon(piece)};
                const Shape is{after.polygon(piece)};
                changed +=
                    shapes::area(shapes::subtracted(was, is) + shapes::subtracted(is, was)) > 0.02 * shapes::area(was)
                        ? 1
                        : 0;
            }
            QVERIFY2(changed == 2, family);
        }
    }

    void necksAreHeldAboveAWidth()
    {
        for (const char* family : {"classic", "hexagon", "cairo", "irregular", "radial", "contour", "flowing"}) {
            CutPlan plan = planOf(family, 96);
            QVERIFY(plan.cut()->thinnestNeck().value() < 8);
            plan.leastNeck = 8;
            QVERIFY2(plan.cut()->thinnestNeck().value() > 7.99, family);
        }
    }

    void eachConnectorHoldsEveryPieceAndKeepsTheNeck()
    {
        QSet<QByteArray> prints;
        for (int connector = 0; connector < std::ssize(connectorNames); ++connector) {
            CutPlan plan = planOf("classic", 24);
            plan.style.connector = static_cast<Connector>(connector);
            prints << fingerprintOf(plan.cut().value());
            plan.leastNeck = 14;
            const Cut cut = plan.cut().value();
            QCOMPARE_GT(cut.thinnestNeck().value(), 13.99);
            QVERIFY2(std::ranges::all_of(
                         cut.edges(),
                         [](const Cut::Edge& edge) { return edge.left == Cut::none || edge.tabOwner != Cut::none; }),
                     connectorNames[connector]);
        }
        QCOMPARE(prints.size(), std::ssize(connectorNames));
    }

    void aFigureKeepsItsHoleAndIsWidenedOnlyWhereItIsThin()
    {
        // A frame of 120 pixels, 24 thick, with a tail that is 60 long and 2.4 thick.
        const Shape frame = shapes::united(
            {QRectF(-50, -50, 100, 100), QRectF(-30, -30, 60, 60), QRectF(50, -1, 50, 2)}, Qt::OddEvenFill);
        CutPlan plan = planOf("classic", 60);
        plan.leastNeck = 8;
        plan.shaping.figures = {{shapes::mapped(frame, QTransform::fromScale(0.01, 0.01)), {0.5, 0.35}, 0.2, 0, true}};
        const auto isInFigure = [&plan](QPointF offset) {
            const Cut cut = plan.cut().value();
            const QPointF centre(300, 210);
            return std::ranges::any_of(cut.piecesIn({centre, QSizeF(1, 1)}), [&](int piece) {
                return cut.outline(piece).contains(centre - QPointF(48, 0)) &&
                       cut.outline(piece).contains(centre + offset);
            });
        };
        QVERIFY(isInFigure({48, 30}) && isInFigure({100, 3.9}) && isInFigure({100, -3.9}));
        QVERIFY(!isInFigure({0, 0}) && !isInFigure({-34, 0}) && !isInFigure({-62, 0}));
        plan.shaping.figures[0].keepsDetail = false;
        QVERIFY(isInFigure({0, 0}) && isInFigure({-62, 0}));
    }

    void contoursFollowThePicture()
    {
        const auto strengthAlong = [](const char* family) {
            const CutPlan plan = planOf(family, 60);
            const Cut cut = plan.cut().value();
            double sum = 0;
            double length = 0;
            for (const QPainterPath& line : cut.innerLines()) {
                const QPolygonF steps = line.toSubpathPolygons().first();
                for (qsizetype at = 1; at < steps.size(); ++at) {
                    const QLineF step(steps[at - 1], steps[at]);
                    sum += step.length() * plan.shaping.guide.at(step.center() / 600);
                    length += step.length();
                }
            }
            return sum / length;
        };
        QVERIFY(strengthAlong("contour") > 1.3 * strengthAlong("irregular"));
        QVERIFY(strengthAlong("flowing-contour") > 1.2 * strengthAlong("flowing"));
    }

    /// A change here makes saved games and cut puzzles differ from their stored levels.
    void aStoredLevelCutsTheSameForEver()
    {
        QByteArrayList prints;
        for (const CutFamily& family : cutFamilies()) {
            CutPlan plan = planOf(family.name, 60);
            plan.shaping.guide.strengths.fill(0);
            for (int at = 0; at < plan.shaping.guide.strengths.size(); at += 37) {
                plan.shaping.guide.strengths[at] = EdgeGuide::strongest;
            }
            prints << fingerprintOf(plan.cut().value());
            plan.shaping.outline = Outline::Heart;
            plan.shaping.figures = {{{QList<QPointF>{{0, -0.5}, {0.5, 0.4}, {-0.5, 0.4}}}, {0.4, 0.25}, 0.15, 0.1}};
            plan.shaping.kept = {{QList<QPointF>{{0.6, 0.2}, {0.62, 0.25}}, 0.04}};
            plan.shaping.corners = {{{0.5, 0.45}, {0.52, 0.46}}};
            plan.shaping.flips << QPointF(0.5, 0.4);
            plan.leastNeck = 5;
            prints << fingerprintOf(plan.cut().value());
        }
        QCOMPARE(prints.join(' '), "3106b04d29 6ab9177b84 d642f2863d 49dd918e8e c18ce25468 e5ae96440e b90666d983 "
                                   "9b7af177f6 4eeb74cebb 59719ddf5e c2b98628c7 1a93f4cbc0 385a2178a0 a512518899 "
                                   "b86e3f65e4 80ab9ecea9 5f33b73ba5 5116e5df46");
    }
};

QTEST_MAIN(ShapedCutTest)
#include "shaped_cut_test.moc"
