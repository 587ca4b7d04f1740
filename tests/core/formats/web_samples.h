#pragma once

#include "core/formats/native/features_json.h"
#include "core/pack/pack.h"
#include "tests/support/boards.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlewright::test {

/// What resources/web/tests plays: a slide into a hole, a door and a teleport, an exit alone, and colours.
inline Pack webMechanicsPack()
{
    const auto level = [](const char* title, const char* rows, const char* features, const char* solution) {
        const Board board = withFeatures(exactBoardOf(rows), QJsonDocument::fromJson(features).array()).value();
        return Level{.title = title, .puzzle = SokobanPuzzle{.board = board, .solutions = {{.moves = solution}}}};
    };
    Pack pack{{.title = "Mechanics"}};
    pack.levels << level("Slide", "##########|#@$----$.#|#--#######|####______",
                         R"([{"is": "ice", "cell": [3, 1]}, {"is": "ice", "cell": [4, 1]},
                             {"is": "hole", "cell": [5, 1]}])",
                         "RrrR")
                << level("Door", "_________|_########|_#@$-#--#|_#----#-#|_######-#|______###",
                         R"([{"is": "switch", "cell": [4, 2], "colour": "red"},
                             {"is": "door", "cell": [4, 3], "colour": "red"},
                             {"is": "teleport", "cell": [5, 3], "colour": "blue"},
                             {"is": "teleport", "cell": [6, 2], "colour": "blue"},
                             {"is": "exit", "cell": [7, 4]}])",
                         "Rdrrrdd")
                << level("Exit", "######|#-@--#|######",
                         R"([{"is": "one-way", "cell": [1, 1], "towards": "left"},
                             {"is": "one-way", "cell": [2, 1], "towards": "left"},
                             {"is": "exit", "cell": [4, 1]}])",
                         "rr")
                << level("Colours", "#######|#.$@$.#|#$----#|#######",
                         R"([{"is": "box-colour", "cell": [2, 1], "colour": "green"},
                             {"is": "target-colour", "cell": [1, 1], "colour": "green"},
                             {"is": "ice", "cell": [5, 1]},
                             {"is": "marker", "cell": [4, 2], "name": "boss trigger"}])",
                         "LrR");
    pack.levels[1].sokoban()->board.setSpareBoxes(true);
    pack.levels[3].sokoban()->board.setSpareBoxes(true);
    return pack;
}

/// One mystery with a caption, a message and three piece counts.
inline Pack webGiftPack(Picture picture)
{
    picture.captions = {Caption{.text = "生日快乐, Ann"}.typeset()};
    picture.crop = {0, 0, 590, 400};
    return {{.title = "For Ann", .look = {.welcome = "Open me"}},
            {{.puzzle = JigsawPuzzle{picture, GridSize{3, 2}},
              .gift = {true, "<b>We are going to 巴黎", "https://example.org/?a&b"},
              .otherCounts = {{24}, {4}}}}};
}

} // namespace puzzlewright::test
