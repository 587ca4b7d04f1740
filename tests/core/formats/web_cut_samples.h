#pragma once

#include "core/base/random.h"
#include "core/pack/pack.h"
#include "core/play/saved_numbers.h"
#include "core/play/slot_rows.h"
#include "core/play/table_layout.h"
#include "tests/support/pictures.h"

#include <QJsonArray>

namespace puzzlewright::test {

/// For the page's random player: every family from a tray and on a table, then an outline with a figure, then two
/// with many pieces, and one with a piece that is far larger than the others.
inline Pack webCutsPack(const Picture& picture)
{
    Pack pack{{.title = "Cuts"}};
    const auto add = [&](const QString& name, const CutFamily* family, int count, const Shaping& shaping = {}) {
        for (const JigsawMode mode : {JigsawMode::Tray, JigsawMode::Table}) {
            pack.levels << Level{.title = name + (mode == JigsawMode::Tray ? " tray" : " table"),
                                 .puzzle = JigsawPuzzle{.picture = picture,
                                                        .cutSize = PieceCount{count},
                                                        .style = {family},
                                                        .mode = mode,
                                                        .rotatesPieces = count < 20,
                                                        .shaping = shaping}};
        }
    };
    for (const CutFamily& family : cutFamilies()) {
        add(family.name, &family, 6);
    }
    const Shape diamond{QPolygonF{{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}}};
    add("shaped", classicFamily(), 6, {.outline = Outline::Circle, .figures = {{diamond, {0.5, 0.33}, 0.2}}});
    add("24 irregular", *cutFamilyNamed("irregular"), 24);
    add("300 classic", classicFamily(), 300);
    const Shape plank{QPolygonF{{-0.5, -0.1}, {0.5, -0.1}, {0.5, 0.1}, {-0.5, 0.1}}};
    add("plank", *cutFamilyNamed("flowing"), 24, {.figures = {{plank, {0.5, 0.33}, 0.7}}});
    return pack;
}

/// What the page's twins must make of this level: where the arrows lead, and where sorting lays random pieces.
inline QJsonObject aidsRecordedOn(const JigsawPuzzle& puzzle)
{
    const Cut cut = puzzle.cutPlan().cut().value();
    const SlotRows rows(cut);
    QJsonArray arrows;
    for (int slot = 0; slot < cut.count(); ++slot) {
        for (const Side side : {Side::Left, Side::Top, Side::Right, Side::Bottom}) {
            arrows.append(rows.towards(slot, side));
        }
    }
    TableGame game(cut, {busyImage(cut.size()), cut}, puzzle.rotatesPieces, 1, roomsOf(puzzle, cut));
    Random random(1);
    QJsonArray layouts;
    for (int round = 0; round < (puzzle.mode == JigsawMode::Table ? 12 : 0); ++round) {
        QList<int> pieces;
        for (int piece = 0; piece < cut.count(); ++piece) {
            pieces.append(QList<int>(random.below(2), piece));
        }
        const QPointF near = game.centreOf(random.below(cut.count()));
        const TableGame::Lay lay = round % 3 == 0   ? tidied(game, pieces)
                                   : round % 3 == 1 ? gathered(game, pieces, near)
                                                    : spread(game, pieces);
        layouts.append(QJsonObject{{"position", game.save()},
                                   {"pieces", numbersToJson(pieces)},
                                   {"near", QJsonObject{{"x", near.x()}, {"y", near.y()}}},
                                   {"move", numbersToJson(TableGame::code(lay))}});
        game.apply(lay);
        game.apply(TableGame::Slide{pieces, QPointF(random.between(-90, 90), random.between(-90, 90))});
        game.apply(TableGame::Stow{{random.below(cut.count())}});
    }
    return {{"arrows", arrows}, {"layouts", layouts}};
}

} // namespace puzzlewright::test
