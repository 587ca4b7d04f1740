#include "core/base/languages.h"
#include "core/report/level_query.h"
#include "core/report/problem_text.h"
#include "tests/support/boards.h"

#include <QTest>
#include <QTranslator>

using namespace puzzlewright;
using namespace puzzlewright::test;
using solver::Verdict;

namespace {

Pack samplePack()
{
    return {{},
            {{.title = "Hard times", .puzzle = SokobanPuzzle{exactBoardOf("@$.")}, .tags = {"first try", "done"}},
             {.title = "Hall", .author = "Ann", .puzzle = SokobanPuzzle{exactBoardOf("@$$$------...")}},
             {.title = "Size: big", .puzzle = SokobanPuzzle{exactBoardOf("$$.")}, .tags = {"Undone"}},
             {.title = "Harbour", .puzzle = JigsawPuzzle{.cutSize = GridSize{6, 5}}}}};
}

/// A letter for each level: Yes, needs a Rating, needs a Verdict, or a dash.
QString matchesOf(const QString& text, bool knowsVerdicts = true)
{
    constexpr std::array verdicts{Verdict::Solvable, Verdict::Unknown, Verdict::Invalid, Verdict::Solvable};
    const LevelQuery query(text);
    const Pack pack = samplePack();
    QString letters;
    for (int row = 0; row < pack.levels.size(); ++row) {
        const LevelQuery::Known known{knowsVerdicts ? std::optional(verdicts[row]) : std::nullopt};
        letters += "YRV-"[static_cast<int>(query.match(pack.levels[row], row, known))];
    }
    return letters;
}

} // namespace

class LevelQueryTest : public QObject {
    Q_OBJECT

private slots:
    void levelsAreMatched_data()
    {
        QTest::addColumn<QString>("expected");
        for (const auto& [text, expected] : {std::pair("", "YYYY"),
                                             {"ann HALL", "-Y--"},
                                             {"4", "---Y"},
                                             {"unknown", "-Y--"},
                                             {"not ready", "--Y-"},
                                             {"\"unknown\"", "----"},
                                             {"verdict:unknown Verdict: not-ready", "-YY-"},
                                             {"verdict:solvable kind:sokoban", "Y---"},
                                             {"verdict:", "YYYY"},
                                             {"jigsaw", "---Y"},
                                             {"size:13", "-Y--"},
                                             {"size<=3", "Y-Y-"},
                                             {"boxes:2+", "-YY-"},
                                             {"boxes：１－２", "Y-Y-"},
                                             {"boxes>1 boxes<3", "--Y-"},
                                             {"boxes:1 boxes:3", "YY--"},
                                             {"pieces:25-100", "---Y"},
                                             {"tag:done", "Y---"},
                                             {"tag:undone tag:\"first try\"", "Y-Y-"},
                                             {"-tag:done", "-YYY"},
                                             {"hard", "YRR-"},
                                             {"difficulty:very hard boxes:3", "-R--"},
                                             {"size: big", "--Y-"}}) {
            QTest::newRow(text) << expected;
        }
    }

    void levelsAreMatched() { QTEST(matchesOf(QTest::currentDataTag()), "expected"); }

    void onlyLevelsThatMayMatchNeedASearch() { QCOMPARE(matchesOf("unknown boxes>1", false), "-VV-"); }

    void aRatingSettlesTheDifficulty()
    {
        const Level level = samplePack().levels.first();
        const assist::Difficulty rated = assist::difficultyOf(level.sokoban()->board);
        const assist::Difficulty unrated;
        const LevelQuery query("difficulty:very-easy");
        QCOMPARE(query.match(level, 0, {.difficulty = &rated}), LevelQuery::Match::Yes);
        QCOMPARE(query.match(level, 0, {.difficulty = &unrated}), LevelQuery::Match::No);
        QCOMPARE(LevelQuery("unrated").match(level, 0, {.difficulty = &unrated}), LevelQuery::Match::Yes);
    }

    void aMistypedFilterIsPointedOut()
    {
        QVERIFY(LevelQuery("hall boxes:many").complaint().contains("boxes:many"));
        QCOMPARE(LevelQuery("hall boxes:3 note:this").complaint(), "");
    }

    void sentencesAreSpacedAsTheirLanguageWants()
    {
        QCOMPARE(paragraphOf({"One.", "Two!", "Three."}), "One. Two! Three.");
        QCOMPARE(paragraphOf({"一。", "二！", "三。"}), "一。二！三。");
    }

    void everyChoiceIsUnderstoodInEveryLanguage()
    {
        for (const QString& language : languages()) {
            const std::unique_ptr<QTranslator> translator = translatorFor(language);
            QCoreApplication::installTranslator(translator.get());
            QCOMPARE(matchesOf(verdictText(Verdict::Invalid)), "--Y-");
            QCOMPARE(matchesOf("verdict:unknown"), "-Y--");
            for (const LevelQuery::Field field : LevelQuery::fields) {
                const QList<LevelQuery::Choice> choices = LevelQuery::choicesOf(field, samplePack());
                QVERIFY(!choices.isEmpty());
                for (const LevelQuery::Choice& choice : choices) {
                    const LevelQuery with(LevelQuery("hall").toggled(choice));
                    QVERIFY2(with.complaint().isEmpty(), qPrintable(choice.filter));
                    QCOMPARE(std::ranges::count_if(choices, [&with](const auto& each) { return with.has(each); }), 1);
                    QCOMPARE(with.toggled(choice), "hall");
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(LevelQueryTest)
#include "level_query_test.moc"
