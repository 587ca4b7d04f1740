<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>ArraysWriter</name>
    <message numerus="yes">
        <source>%n level(s) will be left out for a cell that the legend has no number for, such as a box on a target: %1. Add box-on-target to the legend.</source>
        <translation>
            <numerusform>%n level will be left out for a cell that the legend has no number for, such as a box on a target: %1. Add box-on-target to the legend.</numerusform>
            <numerusform>%n levels will be left out for a cell that the legend has no number for, such as a box on a target: %1. Add box-on-target to the legend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) wider than %1 cells will be left out: %2.</source>
        <translation>
            <numerusform>%n level wider than %1 cells will be left out: %2.</numerusform>
            <numerusform>%n levels wider than %1 cells will be left out: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AssistText</name>
    <message numerus="yes">
        <source>Turn %n idle box(es) into walls.</source>
        <translation>
            <numerusform>Turn %n idle box into a wall.</numerusform>
            <numerusform>Turn %n idle boxes into walls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level could be solved in %n push(es).</source>
        <translation>
            <numerusform>The level could be solved in %n push.</numerusform>
            <numerusform>The level could be solved in %n pushes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would still have %n push(es).</source>
        <translation>
            <numerusform>The best solution would still have %n push.</numerusform>
            <numerusform>The best solution would still have %n pushes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would go from %1 to %n push(es).</source>
        <translation>
            <numerusform>The best solution would go from %1 to %n push.</numerusform>
            <numerusform>The best solution would go from %1 to %n pushes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is space for at most %n box(es).</source>
        <translation>
            <numerusform>There is space for at most %n box.</numerusform>
            <numerusform>There is space for at most %n boxes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wall up %n cell(s).</source>
        <translation>
            <numerusform>Wall up %n cell.</numerusform>
            <numerusform>Wall up %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A solution of %n push(es) would bypass this: %1</source>
        <translation>
            <numerusform>A solution of %n push would bypass this: %1</numerusform>
            <numerusform>A solution of %n pushes would bypass this: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A shortcut of %n push(es) would beat the intended solution.</source>
        <translation>
            <numerusform>A shortcut of %n push would beat the intended solution.</numerusform>
            <numerusform>A shortcut of %n pushes would beat the intended solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses, hidden for up to %n more push(es)</source>
        <translation>
            <numerusform>%1 loses, hidden for up to %n more push</numerusform>
            <numerusform>%1 loses, hidden for up to %n more pushes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A simulated player starts over about %n time(s).</source>
        <translation>
            <numerusform>A simulated player starts over about once.</numerusform>
            <numerusform>A simulated player starts over about %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The straightest way found has %n move(s) away from the goal.</source>
        <translation>
            <numerusform>The straightest way found has %n move away from the goal.</numerusform>
            <numerusform>The straightest way found has %n moves away from the goal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The straightest way found has %n push(es) away from the targets.</source>
        <translation>
            <numerusform>The straightest way found has %n push away from the targets.</numerusform>
            <numerusform>The straightest way found has %n pushes away from the targets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level could be solved in %n move(s).</source>
        <translation>
            <numerusform>The level could be solved in %n move.</numerusform>
            <numerusform>The level could be solved in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would still have %n move(s).</source>
        <translation>
            <numerusform>The best solution would still have %n move.</numerusform>
            <numerusform>The best solution would still have %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would go from %1 to %n move(s).</source>
        <translation>
            <numerusform>The best solution would go from %1 to %n move.</numerusform>
            <numerusform>The best solution would go from %1 to %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warning: only %n different level(s) could be found. A larger size or more time gives more.</source>
        <translation>
            <numerusform>Warning: only %n different level could be found. A larger size or more time gives more.</numerusform>
            <numerusform>Warning: only %n different levels could be found. A larger size or more time gives more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warning: %n level(s) missed the grade. More boxes and more time give harder levels, and fewer boxes easier ones.</source>
        <translation>
            <numerusform>Warning: %n level missed the grade. More boxes and more time give harder levels, and fewer boxes easier ones.</numerusform>
            <numerusform>Warning: %n levels missed the grade. More boxes and more time give harder levels, and fewer boxes easier ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n push</numerusform>
            <numerusform>%n pushes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CutPaths</name>
    <message numerus="yes">
        <source>%n sheet(s) of %L1 × %L2 mm</source>
        <translation>
            <numerusform>%n sheet of %L1 × %L2 mm</numerusform>
            <numerusform>%n sheets of %L1 × %L2 mm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln piece(s)</source>
        <translation>
            <numerusform>%1: %Ln piece</numerusform>
            <numerusform>%1: %Ln pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EvidenceText</name>
    <message numerus="yes">
        <source>%1: lost %n attempt(s), unnoticed for %2</source>
        <translation>
            <numerusform>%1: lost %n attempt, unnoticed for %2</numerusform>
            <numerusform>%1: lost %n attempts, unnoticed for %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Piece %1: %2, with %n wrong drop(s)</source>
        <translation>
            <numerusform>Piece %1: %2, with %n wrong drop</numerusform>
            <numerusform>Piece %1: %2, with %n wrong drops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Testers: %1 tried, %2 solved, %3 gave up, %n still playing.</source>
        <translation>
            <numerusform>Testers: %1 tried, %2 solved, %3 gave up, %n still playing.</numerusform>
            <numerusform>Testers: %1 tried, %2 solved, %3 gave up, %n still playing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n comment</numerusform>
            <numerusform>%n comments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: lost %n attempt(s), with a warning</source>
        <translation>
            <numerusform>%1: lost %n attempt, with a warning</numerusform>
            <numerusform>%1: lost %n attempts, with a warning</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FigureForms</name>
    <message numerus="yes">
        <source>%n hole(s) in letters or figures are too small to cut, and are filled.</source>
        <translation>
            <numerusform>%n hole in a letter or a figure is too small to cut, and is filled.</numerusform>
            <numerusform>%n holes in letters or figures are too small to cut, and are filled.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message numerus="yes">
        <source>A tab was read as %n column(s), which closes the boards.</source>
        <translation>
            <numerusform>A tab was read as %n column, which closes the boards.</numerusform>
            <numerusform>A tab was read as %n columns, which closes the boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>The game has %n rule(s) that Sokoban lacks. Play and the verdict here ignore that.</source>
        <translation>
            <numerusform>The game has %n rule that Sokoban lacks. Play and the verdict here ignore it.</numerusform>
            <numerusform>The game has %n rules that Sokoban lacks. Play and the verdict here ignore them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IntentText</name>
    <message numerus="yes">
        <source>Every solution takes at least %n push(es).</source>
        <translation>
            <numerusform>Every solution takes at least %n push.</numerusform>
            <numerusform>Every solution takes at least %n pushes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bypassed in %n push(es).</source>
        <translation>
            <numerusform>Bypassed in %n push.</numerusform>
            <numerusform>Bypassed in %n pushes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No solution beats the intended %n push(es).</source>
        <translation>
            <numerusform>No solution beats the intended %n push.</numerusform>
            <numerusform>No solution beats the intended %n pushes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whether a solution beats the intended %n push(es) is undecided.</source>
        <translation>
            <numerusform>Whether a solution beats the intended %n push is undecided.</numerusform>
            <numerusform>Whether a solution beats the intended %n pushes is undecided.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A shortcut takes %n push(es), and the intended solution %1.</source>
        <translation>
            <numerusform>A shortcut takes %n push, and the intended solution %1.</numerusform>
            <numerusform>A shortcut takes %n pushes, and the intended solution %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) bypassed</source>
        <translation>
            <numerusform>%n rule bypassed</numerusform>
            <numerusform>%n rules bypassed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) proved</source>
        <translation>
            <numerusform>%n rule proved</numerusform>
            <numerusform>%n rules proved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KindText</name>
    <message numerus="yes">
        <source>%n Sokoban level(s) will be left out.</source>
        <translation>
            <numerusform>%n Sokoban level will be left out.</numerusform>
            <numerusform>%n Sokoban levels will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n box</numerusform>
            <numerusform>%n boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Jigsaw, %n piece(s)</source>
        <translation>
            <numerusform>Jigsaw, %n piece</numerusform>
            <numerusform>Jigsaw, %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jigsaw(s) will be left out.</source>
        <translation>
            <numerusform>%n jigsaw will be left out.</numerusform>
            <numerusform>%n jigsaws will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swap puzzle(s) will be left out.</source>
        <translation>
            <numerusform>%n swap puzzle will be left out.</numerusform>
            <numerusform>%n swap puzzles will be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%n stored solution(s) will be left out.</source>
        <translation>
            <numerusform>%n stored solution will be left out.</numerusform>
            <numerusform>%n stored solutions will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) that cannot be played will be left out: %1.</source>
        <translation>
            <numerusform>%n draft that cannot be played will be left out: %1.</numerusform>
            <numerusform>%n drafts that cannot be played will be left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format holds one level, so the %n other(s) will be left out.</source>
        <translation>
            <numerusform>The format holds one level, so the %n other will be left out.</numerusform>
            <numerusform>The format holds one level, so the %n others will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) with mechanics that the format cannot hold will be left out: %1.</source>
        <translation>
            <numerusform>%n level with mechanics that the format cannot hold will be left out: %1.</numerusform>
            <numerusform>%n levels with mechanics that the format cannot hold will be left out: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message numerus="yes">
        <source>%n more warning(s) not listed.</source>
        <translation>
            <numerusform>%n more warning not listed.</numerusform>
            <numerusform>%n more warnings not listed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Merging</name>
    <message numerus="yes">
        <source>Added %Ln level(s), from %1 to %2.</source>
        <translation>
            <numerusform>Added %Ln level, from %1 to %2.</numerusform>
            <numerusform>Added %Ln levels, from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack had %Ln of them already, as level(s) %1.</source>
        <translation>
            <numerusform>The pack had %Ln already, as level %1.</numerusform>
            <numerusform>The pack had %Ln of them already, as levels %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NeedsText</name>
    <message numerus="yes">
        <source>Not needed: solved without it in %n push(es)</source>
        <translation>
            <numerusform>Not needed: solved without it in %n push</numerusform>
            <numerusform>Not needed: solved without it in %n pushes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackCollector</name>
    <message numerus="yes">
        <source>%n more warning(s) not listed.</source>
        <translation>
            <numerusform>%n more warning not listed.</numerusform>
            <numerusform>%n more warnings not listed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PdfPages</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s), then the solutions</source>
        <translation>
            <numerusform>%Ln page, then the solutions</numerusform>
            <numerusform>%Ln pages, then the solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhotoCut</name>
    <message numerus="yes">
        <source>That makes %Ln piece(s).</source>
        <translation>
            <numerusform>That makes %Ln piece.</numerusform>
            <numerusform>That makes %Ln pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureImport</name>
    <message numerus="yes">
        <source>Add %n Jigsaw(s)</source>
        <translation>
            <numerusform>Add %n Jigsaw</numerusform>
            <numerusform>Add %n Jigsaws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n Swap Puzzle(s)</source>
        <translation>
            <numerusform>Add %n Swap Puzzle</numerusform>
            <numerusform>Add %n Swap Puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) could not be opened.</source>
        <translation>
            <numerusform>%n picture could not be opened.</numerusform>
            <numerusform>%n pictures could not be opened.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaytestSaving</name>
    <message numerus="yes">
        <source>The file shows the designer where this pack is hard. It holds your %n attempt(s) at it,
won or not: each move with its time, the help you took, your ratings and comments,
and a random number that tells your files from others&apos;. Nothing is sent.

Your name, if you wish to give it:</source>
        <translation>
            <numerusform>The file shows the designer where this pack is hard. It holds your %n attempt at it,
won or not: each move with its time, the help you took, your ratings and comments,
and a random number that tells your files from others&apos;. Nothing is sent.

Your name, if you wish to give it:</numerusform>
            <numerusform>The file shows the designer where this pack is hard. It holds your %n attempts at it,
won or not: each move with its time, the help you took, your ratings and comments,
and a random number that tells your files from others&apos;. Nothing is sent.

Your name, if you wish to give it:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pool</name>
    <message numerus="yes">
        <source>It gains %n solution(s), made to fit its board.</source>
        <translation>
            <numerusform>It gains %n solution, made to fit its board.</numerusform>
            <numerusform>It gains %n solutions, made to fit its board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n rule(s).</source>
        <translation>
            <numerusform>It gains %n rule.</numerusform>
            <numerusform>It gains %n rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n locked cell(s).</source>
        <translation>
            <numerusform>It gains %n locked cell.</numerusform>
            <numerusform>It gains %n locked cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n snapshot(s).</source>
        <translation>
            <numerusform>It gains %n snapshot.</numerusform>
            <numerusform>It gains %n snapshots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message numerus="yes">
        <source>%n box(es) cannot be reached.</source>
        <translation>
            <numerusform>%n box cannot be reached.</numerusform>
            <numerusform>%n boxes cannot be reached.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) cannot be reached.</source>
        <translation>
            <numerusform>%n target cannot be reached.</numerusform>
            <numerusform>%n targets cannot be reached.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) can never reach a target.</source>
        <translation>
            <numerusform>%n box can never reach a target.</numerusform>
            <numerusform>%n boxes can never reach a target.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) compete for too few targets.</source>
        <translation>
            <numerusform>%n box competes for too few targets.</numerusform>
            <numerusform>%n boxes compete for too few targets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) can never get a box.</source>
        <translation>
            <numerusform>%n target can never get a box.</numerusform>
            <numerusform>%n targets can never get a box.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) block each other: no push of them leads anywhere.</source>
        <translation>
            <numerusform>%n box is blocked: no push of it leads anywhere.</numerusform>
            <numerusform>%n boxes block each other: no push of them leads anywhere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Silhouettes</name>
    <message numerus="yes">
        <source>%n small hole(s) filled.</source>
        <translation>
            <numerusform>%n small hole is filled.</numerusform>
            <numerusform>%n small holes are filled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) joined by a bridge.</source>
        <translation>
            <numerusform>%n part is joined by a bridge.</numerusform>
            <numerusform>%n parts are joined by bridges.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n far part(s) cut separately.</source>
        <translation>
            <numerusform>%n far part is cut separately.</numerusform>
            <numerusform>%n far parts are cut separately.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n separate part(s) left out.</source>
        <translation>
            <numerusform>%n separate part is left out.</numerusform>
            <numerusform>%n separate parts are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Solutions</name>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n push</numerusform>
            <numerusform>%n pushes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TextBoard</name>
    <message numerus="yes">
        <source>%n draft(s) that text cannot show as a level will be left out.</source>
        <translation>
            <numerusform>%n draft that text cannot show as a level will be left out.</numerusform>
            <numerusform>%n drafts that text cannot show as a level will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) will get walls where the void blocks the way.</source>
        <translation>
            <numerusform>%n level will get walls where the void blocks the way.</numerusform>
            <numerusform>%n levels will get walls where the void blocks the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) will be left out: text needs walls above and below a board, and with them it would be past the size limit.</source>
        <translation>
            <numerusform>%n level will be left out: text needs walls above and below a board, and with them it would be past the size limit.</numerusform>
            <numerusform>%n levels will be left out: text needs walls above and below a board, and with them it would be past the size limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) at the size limit will stay open at an edge, which other programs may refuse.</source>
        <translation>
            <numerusform>%n level at the size limit will stay open at an edge, which other programs may refuse.</numerusform>
            <numerusform>%n levels at the size limit will stay open at an edge, which other programs may refuse.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::ClipboardActions</name>
    <message numerus="yes">
        <source>Copied %n level(s).</source>
        <translation>
            <numerusform>Copied %n level.</numerusform>
            <numerusform>Copied %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted move(s) solve this level.</source>
        <translation>
            <numerusform>The %n pasted move solves this level.</numerusform>
            <numerusform>The %n pasted moves solve this level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted move(s) do not solve this level.</source>
        <translation>
            <numerusform>The %n pasted move does not solve this level.</numerusform>
            <numerusform>The %n pasted moves do not solve this level.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::Document</name>
    <message numerus="yes">
        <source>%1 (%Ln level(s))</source>
        <translation>
            <numerusform>%1 (%Ln level)</numerusform>
            <numerusform>%1 (%Ln levels)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::DuplicatesDialog</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) with copies</source>
        <translation>
            <numerusform>%Ln puzzle with copies</numerusform>
            <numerusform>%Ln puzzles with copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also as level(s) %1</source>
        <translation>
            <numerusform>Also as level %1</numerusform>
            <numerusform>Also as levels %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Duplicate(s)</source>
        <translation>
            <numerusform>Remove %Ln Duplicate</numerusform>
            <numerusform>Remove %Ln Duplicates</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::EditPage</name>
    <message numerus="yes">
        <source>%n file(s) of attempts added.</source>
        <translation>
            <numerusform>%n file of attempts added.</numerusform>
            <numerusform>%n files of attempts added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::FeedbackDialog</name>
    <message numerus="yes">
        <source>That is %n character(s) too long.</source>
        <translation>
            <numerusform>That is %n character too long.</numerusform>
            <numerusform>That is %n characters too long.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::GeneratorDialog</name>
    <message numerus="yes">
        <source>Add %n Level(s)</source>
        <translation>
            <numerusform>Add %n Level</numerusform>
            <numerusform>Add %n Levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::LegendDialog</name>
    <message numerus="yes">
        <source>%n level(s) found.</source>
        <translation>
            <numerusform>%n level found.</numerusform>
            <numerusform>%n levels found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out.</source>
        <translation>
            <numerusform>%n was left out.</numerusform>
            <numerusform>%n were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelPanel</name>
    <message numerus="yes">
        <source>Delete %n Level(s)</source>
        <translation>
            <numerusform>Delete %n Level</numerusform>
            <numerusform>Delete %n Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n Level(s)</source>
        <translation>
            <numerusform>Duplicate %n Level</numerusform>
            <numerusform>Duplicate %n Levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::OlderVersions</name>
    <message numerus="yes">
        <source>Older version %1: %n attempt(s)</source>
        <translation>
            <numerusform>Older version %1: %n attempt</numerusform>
            <numerusform>Older version %1: %n attempts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PackChecks</name>
    <message numerus="yes">
        <source>The check found %n problem(s).</source>
        <translation>
            <numerusform>The check found %n problem.</numerusform>
            <numerusform>The check found %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Duplicate(s)</source>
        <translation>
            <numerusform>Remove %Ln Duplicate</numerusform>
            <numerusform>Remove %Ln Duplicates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln duplicate(s).</source>
        <translation>
            <numerusform>Removed %Ln duplicate.</numerusform>
            <numerusform>Removed %Ln duplicates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Their work went to the %Ln level(s) that lacked it.</source>
        <translation>
            <numerusform>%Ln level gained their work.</numerusform>
            <numerusform>%Ln levels gained their work.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PictureEditor</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flat or identical</source>
        <translation>
            <numerusform>%Ln flat or identical</numerusform>
            <numerusform>%Ln flat or identical</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PicturePlayView</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlaySession</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n push</numerusform>
            <numerusform>%n pushes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayTest</name>
    <message numerus="yes">
        <source>Store this solution? The %n step(s) that you undid could then not be redone.</source>
        <translation>
            <numerusform>Store this solution? The %n step that you undid could then not be redone.</numerusform>
            <numerusform>Store this solution? The %n steps that you undid could then not be redone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayerWindow</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s)</source>
        <translation>
            <numerusform>%n saved game</numerusform>
            <numerusform>%n saved games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PublishDialog</name>
    <message numerus="yes">
        <source>Only the %n selected level(s)</source>
        <translation>
            <numerusform>Only the selected level</numerusform>
            <numerusform>Only the %n selected levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target&apos;s %n level(s)</source>
        <translation>
            <numerusform>The target&apos;s level</numerusform>
            <numerusform>The target&apos;s %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PublishPreview</name>
    <message numerus="yes">
        <source>%n level(s), %1</source>
        <translation>
            <numerusform>%n level, %1</numerusform>
            <numerusform>%n levels, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::Publisher</name>
    <message numerus="yes">
        <source>The check left %n question(s) undecided. Check Pack names them.</source>
        <translation>
            <numerusform>The check left %n question undecided. Check Pack names it.</numerusform>
            <numerusform>The check left %n questions undecided. Check Pack names them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) would let players down:</source>
        <translation>
            <numerusform>%n level would let players down:</numerusform>
            <numerusform>%n levels would let players down:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Published %n target(s).</source>
        <translation>
            <numerusform>Published %n target.</numerusform>
            <numerusform>Published %n targets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Remark(s)</source>
        <translation>
            <numerusform>%n Remark</numerusform>
            <numerusform>%n Remarks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) could not be published. Any old file is as it was.</source>
        <translation>
            <numerusform>%n target could not be published. Any old file is as it was.</numerusform>
            <numerusform>%n targets could not be published. Any old file is as it was.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::RecoveryOffer</name>
    <message numerus="yes">
        <source>A new pack of %n level(s) was left unsaved on %1.</source>
        <translation>
            <numerusform>A new pack of %n level was left unsaved on %1.</numerusform>
            <numerusform>A new pack of %n levels was left unsaved on %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other pack(s) will be offered next.</source>
        <translation>
            <numerusform>%n other pack will be offered next.</numerusform>
            <numerusform>%n other packs will be offered next.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReplayDialog</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReportDialog</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::ResizeDialog</name>
    <message numerus="yes">
        <source>Resize %Ln Level(s)</source>
        <translation>
            <numerusform>Resize %Ln Level</numerusform>
            <numerusform>Resize %Ln Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Part of %Ln level(s) will be cut off.</source>
        <translation>
            <numerusform>Part of %Ln level will be cut off.</numerusform>
            <numerusform>Parts of %Ln levels will be cut off.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::SearchBar</name>
    <message numerus="yes">
        <source>%L1 of %Ln level(s)</source>
        <translation>
            <numerusform>%L1 of %Ln level</numerusform>
            <numerusform>%L1 of %Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::SelectionBar</name>
    <message numerus="yes">
        <source>%1: %Ln changed.</source>
        <translation>
            <numerusform>%1: %Ln changed.</numerusform>
            <numerusform>%1: %Ln changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of another kind passed over.</source>
        <translation>
            <numerusform>%Ln of another kind passed over.</numerusform>
            <numerusform>%Ln of another kind passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed, such as %1</source>
        <translation>
            <numerusform>%Ln failed: %1</numerusform>
            <numerusform>%Ln failed, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are editing %Ln level(s) at once.</source>
        <translation>
            <numerusform>You are editing %Ln level.</numerusform>
            <numerusform>You are editing %Ln levels at once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::SettingsClipboard</name>
    <message numerus="yes">
        <source>Paste onto %Ln level(s)</source>
        <translation>
            <numerusform>Paste onto %Ln level</numerusform>
            <numerusform>Paste onto %Ln levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) without a picture cannot take these.</source>
        <translation>
            <numerusform>%Ln level without a picture cannot take these.</numerusform>
            <numerusform>%Ln levels without a picture cannot take these.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::ShortcutDialog</name>
    <message numerus="yes">
        <source>They part after %n push(es).</source>
        <translation>
            <numerusform>They part after %n push.</numerusform>
            <numerusform>They part after %n pushes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanPanel</name>
    <message numerus="yes">
        <source>%1 × %2 cells, %n box(es)</source>
        <translation>
            <numerusform>%1 × %2 cells, %n box</numerusform>
            <numerusform>%1 × %2 cells, %n boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Versions: %n snapshot(s)</source>
        <translation>
            <numerusform>Versions: %n snapshot</numerusform>
            <numerusform>Versions: %n snapshots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanView</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n push</numerusform>
            <numerusform>%n pushes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::TestersPanel</name>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n attempt</numerusform>
            <numerusform>%n attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tester(s)</source>
        <translation>
            <numerusform>%n tester</numerusform>
            <numerusform>%n testers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::TruthsSection</name>
    <message numerus="yes">
        <source>%n box(es), marked Z, need never move.</source>
        <translation>
            <numerusform>%n box, marked Z, need never move.</numerusform>
            <numerusform>%n boxes, marked Z, need never move.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::VersionsDialog</name>
    <message numerus="yes">
        <source>%n cell(s) differ.</source>
        <translation>
            <numerusform>%n cell differs.</numerusform>
            <numerusform>%n cells differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ, but it is the same puzzle, perhaps turned or mirrored.</source>
        <translation>
            <numerusform>%n cell differs, but it is the same puzzle, perhaps turned or mirrored.</numerusform>
            <numerusform>%n cells differ, but it is the same puzzle, perhaps turned or mirrored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They play the same. %n cell(s) differ where the player cannot go.</source>
        <translation>
            <numerusform>They play the same. %n cell differs where the player cannot go.</numerusform>
            <numerusform>They play the same. %n cells differ where the player cannot go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not marked: %n more where the player cannot go.</source>
        <translation>
            <numerusform>Not marked: %n more where the player cannot go.</numerusform>
            <numerusform>Not marked: %n more where the player cannot go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The markers differ on %n cell(s).</source>
        <translation>
            <numerusform>The markers differ on %n cell.</numerusform>
            <numerusform>The markers differ on %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::WhatIfSection</name>
    <message numerus="yes">
        <source>%n cell(s) undecided.</source>
        <translation>
            <numerusform>%n cell undecided.</numerusform>
            <numerusform>%n cells undecided.</numerusform>
        </translation>
    </message>
</context>
</TS>
