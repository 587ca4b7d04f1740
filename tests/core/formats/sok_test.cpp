#include "core/pack/solutions.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"
#include "tests/core/formats/format_checks.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// `%` stands for a small board.
QString withBoards(QString text)
{
    return text.replace('%', "#####\n#@$.#\n#####");
}

} // namespace

class SokTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryDialectOfABoard_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "######\n#@ $.#\n######";
        QTest::newRow("Windows") << "######\r\n#@ $.#\r\n######\r\n";
        QTest::newRow("old Mac") << "######\r#@ $.#\r######\r";
        QTest::newRow("converted twice") << "######\r\r\n#@ $.#\r\r\n######\r\r\n";
        QTest::newRow("double-spaced") << "######\n\n#@ $.#\n\n######\n";
        QTest::newRow("a stray blank line") << "######\n#@ $.#\n\n######\n";
        QTest::newRow("indented") << "\t  ######  \n\t  #@-$.#\n\t  ######";
        QTest::newRow("quoted") << "Try this:\n> > ######\n> > #@_$.#\n> > ######\nGood luck";
        QTest::newRow("forum") << "```\n######\n#@\u00a0$.#\n######\n```";
        QTest::newRow("forum tags") << "[CODE]######\n#@ $.#\n######[/CODE]";
        QTest::newRow("web page") << "<pre><code>######\n#@ $.#\n######</code></pre>";
        QTest::newRow("words beside") << "######   Level 1\n#@ $.# <- here\n######";
        QTest::newRow("under a heading") << "###  Level 1\n######\n#@ $.#\n######";
        QTest::newRow("letters") << "######\n#p b.#\n######";
        QTest::newRow("run lengths") << "2(3#)|#@-$.#|6#|";
        QTest::newRow("under a banner") << "##########\n# Levels #\n\n-----\n######\n#@ $.#\n######\n-----";
        QTest::newRow("drawn in a comment") << ":: ###\n:: #@#\n:: ###\n######\n#@ $.#\n######";
    }
    void readsEveryDialectOfABoard()
    {
        QFETCH(QString, text);
        QCOMPARE(boardsOf(packIn(text)), QStringList{"######|#@-$.#|######"});
    }

    void joinsOnlyWhatABlankLineHasCut()
    {
        const QString whole = "#####|#-.-#|#-$-#|#---#|#-@-#|#####";
        QCOMPARE(boardsOf(packIn("#####\n# . #\n# $ #\n\n#   #\n\n# @ #\n#####\n\n#####\n#@$.#\n#####")),
                 QStringList({whole, "#####|#@$.#|#####"}));
        QCOMPARE(packIn("#####\n#  .#\n#####\n\n#####\n#@$.#\n#####\n\n#####\n#$  #\n#####").levels.size(), 3);
    }

    void findsTitlesByTheFilesPattern_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("titles");
        QTest::newRow("above") << "A\n\n%\n\nB\n\n%" << "A,B";
        QTest::newRow("above, no blanks") << "A\n%\nB\n%" << "A,B";
        QTest::newRow("above, notes below") << "A\n\n%\nnote\n\nB\n\n%\nnote" << "A,B";
        QTest::newRow("above, with a subtitle") << "; 1\n'Easy'\n\n%\n\n; 2\n'Hard'\n\n%" << "1,2";
        QTest::newRow("below") << "%\n; A\n\n%\n; B" << "A,B";
        QTest::newRow("below, with a header") << "Set\n\n%\n; A\n\n%\n; B" << "A,B";
        QTest::newRow("below, spaced") << "Set\n\n%\n\n; 1\n\n%\n\n; 2" << "1,2";
        QTest::newRow("key overrides") << "; 1\n%\nTITLE : A\n\n; 2\n%\ntitle:B" << "A,B";
        QTest::newRow("keys above") << "Title: A\nAuthor: X\n%\n\nTitle: B\nAuthor: Y\n%" << "A,B";
        QTest::newRow("like a row") << "#50 (3)\n%\n\n1.\n%" << "#50 (3),1.";
        QTest::newRow("like moves") << "A\n\n%\n\ndull\n\n%" << "A,dull";
        QTest::newRow("after moves") << "A\n%\nSolution\nR\ndull\n%" << "A,dull";
        QTest::newRow("like a key") << "Time: nine\n\n%\n\nDate: with a box\n\n%" << "Time: nine,Date: with a box";
        QTest::newRow("one lacks it") << "A\n\n%\nnote\n\nB\n\n%\nnote\n\n%\nnote\n\nD\n\n%\nnote" << "A,B,,D";
        QTest::newRow("a solution's own") << "A\n\n%\n\nSolution\nR\nTitle: Short" << "A";
        QTest::newRow("keys in capitals") << ";One\n%\n;Two\n;COMMENT Hm\n;AUTHOR Ann\n%" << "One,Two";
        QTest::newRow("introduced") << "MapSetName: S\nLevelName: A\n%\n\nname: B\n%" << "A,B";
        QTest::newRow("above figures") << "Maze: 1\nLength: 50\n\n%\n\nMaze: 2\nLength: 43\n\n%" << "Maze: 1,Maze: 2";
        QTest::newRow("the first lacks it") << "%\nQuick.\n\nB\n\n%\nSlower.\n\nC\n\n%\nSlowest." << ",B,C";
        QTest::newRow("the first lacks it, one note") << "%\n\nB\n\n%\n\nC\n\n%\nSlowest." << ",B,C";
        QTest::newRow("the first lacks it, last words") << "%\n\nB\n%\n\nC\n%\n\nThe end" << ",B,C";
        QTest::newRow("below, then a note") << "%\nA\n\nQuick.\n\n%\nB\n\nSlow." << "A,B";
        QTest::newRow("counted below, one note") << "%\n; 1\n\nQuick.\n\n%\n; 2" << "1,2";
        QTest::newRow("separators") << "%\n=\n%\n; ~~~~\n%\n────" << ",,";
        QTest::newRow("separators and titles") << "A\n====\n%\n\n====\n???\n====\n%" << "A,???";
        QTest::newRow("a closing word") << "%\nEND\n\n%\nEND" << ",";
        QTest::newRow("none") << "%\n\n%" << ",";
    }
    void findsTitlesByTheFilesPattern()
    {
        QFETCH(QString, text);
        QFETCH(QString, titles);
        QCOMPARE(titlesOf(packIn(withBoards(text))).join(','), titles);
    }

    /// By the specification: the last line before a board, if it follows a blank one or is the only text there.
    void anotherProgramFindsEachTitleOnItsLevel()
    {
        QList<Level> levels;
        for (const QString title : {"", "Plain", "Time: nine", "Part 2: Cellar", "#5", "", ""}) {
            for (const QString author : {"Ann", ""}) {
                levels << levelOf("#####|#@$.#|#####", title);
                levels.last().author = author;
            }
        }
        std::ranges::stable_sort(levels, {}, &Level::author);
        const QStringList gaps = levelsAsText(levels).split(withBoards("%\n"));
        for (int row = 0; row < levels.size(); ++row) {
            const QStringList above = gaps[row].trimmed().split('\n');
            const bool hasTitleLine = above.size() == 1 || above[above.size() - 2].isEmpty();
            const QString key = gaps[row + 1].startsWith("Title: ") ? gaps[row + 1].section('\n', 0, 0).mid(7) : "";
            QCOMPARE(hasTitleLine && !above.last().isEmpty() ? above.last() : key, levels[row].title);
        }
        QCOMPARE(titlesOf(packIn(levelsAsText(levels))), titlesOf({{}, levels}));
    }

    void commentsAndWordsBesideABoardAreNotes()
    {
        const Pack pack = packIn(":: By Ann\n\n::::::\n:: Sokoban\n:: File Format 0.17\n:: Boards are...\n\n"
                                 "A\n\n#####  tiny\n#@$.#\n#####\n:: Too easy?\n\nB\n\n#####\n#.$@#\n#####");
        QCOMPARE(pack.details.notes, "By Ann");
        QCOMPARE(titlesOf(pack), QStringList({"A", "B"}));
        QCOMPARE(pack.levels[0].notes, "tiny\nToo easy?");
        QCOMPARE(pack.levels[1].notes, "");
        QCOMPARE(packIn(withBoards("; Old name\n%\nTitle: New name")).levels[0].notes, "Old name");
    }

    void readsSolutionsAndTheirNotes()
    {
        const Pack pack = packIn("################\n#@           $.#\n################\nby me\n\n"
                                 "Best\n3r2\n(4r)r\nTime: 00:01\n\nSolution: 12r\n\nSaveGame\nrr*r\n");
        const SokobanPuzzle& puzzle = *pack.levels.at(0).sokoban();
        const QList<Solution> expected{
            {"Best", std::string(12, 'r'), "Time: 00:01"}, {"", std::string(12, 'r')}, {"SaveGame", "rr*r"}};
        QVERIFY(puzzle.solutions == expected);
        QCOMPARE(workingSolutions(puzzle).size(), 2);
    }

    void reportsABrokenLevelAndKeepsTheOthers()
    {
        const auto opened = readPackFromText(withBoards("%\n\n#####\n#@x.#\n#####\n\n#####\n#@@.#\n#####\n\n"
                                                        " # # #\n# @ $ #\n # # #\n\n%\nGame: Trioban\n\n%"));
        QCOMPARE(opened->pack.levels.size(), 2);
        QCOMPARE(opened->skippedLevels, 4);
        QCOMPARE(opened->warnings[0].line, 6);
        QVERIFY(opened->warnings[1].message.contains("Multiban"));
        QVERIFY(opened->warnings[2].message.contains("Hexoban"));
        QVERIFY(opened->warnings[3].message.contains("Trioban"));
    }

    void refusesWhatIsPastALimit()
    {
        QVERIFY(errorIn("99999999999999999999#|#@$.#|5#").contains("256 × 256"));
        QVERIFY(errorIn("999(999(999(#|)))#@$.#").contains("256 × 256"));
        QVERIFY(errorIn(QString("#@$.#\n").repeated(257)).contains("256 × 256"));
        QVERIFY(errorIn(QString("#@$.#\nA\n").repeated(100'001) + "#\n#").contains("levels"));
        const auto opened = readPackFromText(withBoards("%\nSolution\n9999(9999(lr))"));
        QVERIFY(opened->pack.levels[0].sokoban()->solutions.isEmpty());
        QVERIFY(opened->warnings.at(0).message.contains("limit"));
        QVERIFY(errorIn(withBoards("%" + QString("\n\nSolution\n9999999l").repeated(26))).contains("cells and moves"));
    }

    void anyTextComesBackFromEveryFormat()
    {
        const QStringList texts{
            "#####",    "dull",        "Author: me",      "; 7",         ":: x",          "[code]",
            "4#</pre>", "####  x",     "<b>&amp;\"'</b>", "> ###",       "Comment:",      "Comment-End:",
            "Title: t", "5#|#@$.#|5#", "Solution",        "Solution: R", "一枝红杏",      "1",
            "\\#####",  "---",         "[1,2,3]",         "]]> ?>",      "Game: Hexoban", "```",
            "B",        "<!ENTITY"};
        Pack pack;
        pack.details = {"#####", "Comment:", "first\n#####\n#@$.#\n#####\n\nlast"};
        for (const QString& text : texts) {
            Level level = levelOf("#####|#@$.#|#####", text);
            level.author = text;
            level.notes = text + "\n\n  " + text;
            level.sokoban()->solutions = {{text, "R", text}, {"", "l*r"}};
            pack.levels << level << levelOf("######|#@$ .#|######");
        }
        for (const QString format : {"sok", "xsb", "rle", "slc"}) {
            const Pack back = through(format, pack);
            QCOMPARE(titlesOf(back), titlesOf(pack));
            QVERIFY2(back.details == pack.details, qPrintable(format));
            for (int row = 0; row < pack.levels.size(); ++row) {
                QCOMPARE(back.levels[row].author, pack.levels[row].author);
                QCOMPARE(back.levels[row].notes, pack.levels[row].notes);
                QVERIFY2(format == "slc" || back.levels[row].puzzle == pack.levels[row].puzzle,
                         qPrintable(format + ' ' + pack.levels[row].title));
            }
        }
    }

    void aDraftPlaysTheSameAfterText()
    {
        Random random(3);
        int playable = 0;
        for (int round = 0; round < 1500; ++round) {
            const Board draft = randomDraft(random);
            const QString text = levelsAsText({{.puzzle = SokobanPuzzle{draft}}});
            if (text.isEmpty() && !draft.start()) {
                continue;
            }
            const Pack back = packIn(text);
            QVERIFY2(back.levels.size() == 1, qPrintable(textOf(draft)));
            const Board& board = back.levels[0].sokoban()->board;
            QVERIFY2(board.boxCount() == draft.boxCount() && board.targetCount() == draft.targetCount(),
                     qPrintable(textOf(draft)));
            if (draft.start()) {
                QVERIFY2(tidied(board).playArea() == tidied(draft).playArea(), qPrintable(textOf(draft)));
                ++playable;
            }
        }
        QVERIFY(playable > 100);
    }

    void decodesPastedMoves()
    {
        QCOMPARE(*movesFromText("> dull\n>\n> Solution\n> 2(lU)1\n> 0r R\n"), "lUlUrrrrrrrrrrR");
        QCOMPARE(*movesFromText("Solution (2 pushes): uRR"), "uRR");
        QVERIFY(!movesFromText("hello"));
    }
};

QTEST_GUILESS_MAIN(SokTest)
#include "sok_test.moc"
