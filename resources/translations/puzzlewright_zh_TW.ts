<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Arrays</name>
    <message>
        <source>“%1” does not fit in a legend. Give each number once, as in 0=floor,1=wall, with the names %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Level %1: %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels checked: %1. Problems: %2. Remarks: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backdrop must be a colour such as white or #204060.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the encoding with --encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together the files have more than the limit of %L1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level %1. The levels count from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s name does not tell the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Give --format with one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .png. For other formats, use convert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: %2, in %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 is not a Sokoban level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CutPaths</name>
    <message>
        <source>A kerf of %1 mm is too wide for pieces of %2 mm. Make the puzzle wider or cut fewer pieces.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>New folder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Western European)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Central European)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Cyrillic)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Simplified Chinese)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Traditional Chinese)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Japanese)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Korean)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen with Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the file&apos;s encoding, or type its name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be written. Your work is still open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileIo</name>
    <message>
        <source>It cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file has the name that the folder should get</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Puzzlewright pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzlewright pack folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sokoban collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XSB levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run-length text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing or cut paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF for printing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palapeli jigsaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder of piece pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All packs and levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right button, or Backspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle button, or Space and drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint by keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows and Enter; Shift drags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing Sokoban</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows, WASD or a click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, redo, restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Puzzlewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzlewright %1
A studio for Sokoban, jigsaw and tile-swap puzzles.

Made with Qt %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelPicture</name>
    <message>
        <source>The board is empty, so there is nothing to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be past the limit of %1 megapixels. Choose smaller cells.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackCheck</name>
    <message>
        <source>The same puzzle as level %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackCollector</name>
    <message>
        <source>The file has more than the limit of %L1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s boards and solutions come to more than the limit of %L1 cells and moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level was left out. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No level was found. A Sokoban board is drawn with # for walls, $ for boxes, . for targets and @ for the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s) not listed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackFile</name>
    <message>
        <source>The picture “%1” lies outside the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is not a Puzzlewright pack: it has no pack.json. If it holds level files, unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in the pack&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackJson</name>
    <message>
        <source>The field “%1” has a value of the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind “%1” is none of sokoban, jigsaw and swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack could not be opened again: it is past the limit of %L1 levels or %2 MiB of text. Split it into several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pack.json is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pack.json is not a Puzzlewright pack: it lacks “format” or “formatVersion”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has format version %1, and this Puzzlewright reads up to version %2. Open it with a newer Puzzlewright.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PdfPages</name>
    <message>
        <source>Sokoban puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push every box onto a target. You can push one box at a time, and never pull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>l, u, r and d step left, up, right and down. A capital pushes a box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution is known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm when printed at 100 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheet in row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>At this width the picture takes more than the limit of %1 sheets.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>This system&apos;s libheif cannot decode the picture: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is truncated or damaged. Copy or download the file again from its source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels, over the limit of %3 megapixels. Scale it down first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a picture, or it is truncated. JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF, BMP and SVG files can be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture cannot be opened: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is over the limit of %1 GB for a picture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The field “%1” has a value that it cannot take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no picture yet. Choose a photo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cut makes more than the limit of %L1 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture (%1 × %2 pixels) is too small for this cut, which leaves it in one piece. Choose more, or smaller, pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture (%1 × %2 pixels) is too small for %3 × %4 pieces: each needs at least %5 pixels a side. Choose fewer pieces or a larger picture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureImport</name>
    <message>
        <source>Choose a Photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add %n Jigsaw(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n Swap Puzzle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening pictures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) could not be opened.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>There is no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no boxes and no targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box and target counts differ: %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) cannot be reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) cannot be reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The walls are not closed. The void blocks the way instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every box starts on a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) can never reach a target.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) can never move.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No box can reach %n target(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) compete for too few targets.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every way of playing it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The folder cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>The encoding “%1” is not known. Try Latin1, GBK, Big5 or Shift_JIS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither a pack nor a text file of levels. If it is UTF-16 text without a byte order mark, name that encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some text is not valid %1, so titles and notes may be garbled. Reopen the file with its encoding, such as Latin1, GBK or Shift_JIS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder is not a pack: it has no pack.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Move Selection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 mm high, with pieces of %L2 × %L3 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each picture fills one page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it has the width below, on as many sheets as that takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sokoban solutions at the back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Cut Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each shared edge once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closed path for each piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kerf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the beam burns away. Pieces grow by half of it and are laid apart.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sok</name>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves have a count or a bracket that belongs to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solution was kept only as a note. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has no moves (the letters l, u, r and d).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a %1 level, which is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Solutions</name>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextBoard</name>
    <message>
        <source>The board is larger than the limit of %1 × %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has a symbol other than # @ + $ * . - _ and the space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has several starts. Levels for several players (Multiban) are not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has hexagonal cells (Hexoban), which are not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) that text cannot show as a level will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) will get walls where the void blocks the way.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No board is complete enough to be written as text. Save the drafts as a pack.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Writing</name>
    <message numerus="yes">
        <source>%n Sokoban level(s) will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jigsaw(s) will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swap puzzle(s) will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format holds one level, so the %n other(s) will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Titles will be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authors will be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes will be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stored solution(s) will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The setting that turns hints off will be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level that the format “%1” can hold.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ZipReader</name>
    <message>
        <source>The archive is damaged or cut short (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive&apos;s entry “%1” points outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive has no “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::Advice</name>
    <message>
        <source>The arrow shows the next push. Ask again to have it made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be solved from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Last Solvable Position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::AnalysisOverlays</name>
    <message>
        <source>Show Dead Squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Box Paths</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::ClipboardActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %n level(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted move(s) solve this level.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted move(s) do not solve this level.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a Level from Them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::DetailsForm</name>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::Document</name>
    <message>
        <source>A pack holds at most %L1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving over “%1” would lose something:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a New Pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else has changed the file since it was opened here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::EditCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move a cursor, Enter paints and Backspace erases. Hold Shift to drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board can be at most %1 × %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::Finale</name>
    <message>
        <source>The finished picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::GameSurface</name>
    <message>
        <source>Reference picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::JigsawPanel</name>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece width in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece height in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Irregularity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces start turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw other tabs with the same settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a tray, pieces go into slots. On a table, they lie loose and snap together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size (px)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Cut Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Piece Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Tab Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Irregularity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Play Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Piece Rotation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelList</name>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No levels yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelModel</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Jigsaw, %n piece(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Swap, %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelPanel</name>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Sokoban Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Jigsaw…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New S&amp;wap Puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searc&amp;h</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Level(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n Level(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::MainWindow</name>
    <message>
        <source>Design Sokoban, jigsaw and tile-swap puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack or collection to open, or photos to make puzzles of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen with En&amp;coding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Levels from File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Fol&amp;der…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Puzzlewright</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::PackExport</name>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check was cut short, so some levels were not looked at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you export:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every level can be solved, and none repeats another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The check found %n problem(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No level repeats another, even turned or mirrored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) repeat an earlier one, perhaps turned or mirrored.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::PictureCanvas</name>
    <message>
        <source>Picture and cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move the crop. With Shift they resize it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a photo here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::PictureEditor</name>
    <message>
        <source>Jigsaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that look the same are accepted in each other&apos;s places, but they make a dull puzzle. Crop them away or cut larger pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Photo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backdrop Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straighten: tilt the photo by this angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straighten Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the handles on the picture to crop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo&apos;s ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Crop and Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade Flat Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln flat or identical</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Crop Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backdrop Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Backdrop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Puzzle Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop here to replace this level&apos;s photo, or on the list to add a level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::PicturePlayView</name>
    <message>
        <source>Shuffle Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutting the picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the tiles look the same, so there is nothing to solve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this game and start again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PieceTray</name>
    <message>
        <source>Edge piece %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tray of pieces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayBoard</name>
    <message>
        <source>Sokoban board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlaySession</name>
    <message>
        <source>Previous Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved in %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Congratulations, that was the last level! %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayTest</name>
    <message>
        <source>Back to the Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Position as a New Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Store Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, move %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is now level %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sokoban &amp;Skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Warehouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::PropertiesPanel</name>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Level Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Pack Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players may ask for the next move and watch stored solutions, and are told when a position is lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::RecoveryOffer</name>
    <message>
        <source>A new pack was left unsaved on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to “%1” were left unsaved on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReportDialog</name>
    <message>
        <source>Not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1, “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything could be read as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReshapeActions</name>
    <message>
        <source>Rotate Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Left-Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Top-Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the start first: tidying keeps what the player can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its walls closed, the board would be larger than %1 × %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the level will be cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanEditor</name>
    <message>
        <source>&amp;Sokoban</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver&apos;s solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That solution is stored already.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanPanel</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch This Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete This Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 cells, %n box(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game in reverse, kept as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not solve the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked at move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Win a play-test, or store the solver&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanView</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull the boxes from the targets back to their places (V)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Moves %1    Pushes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves %1    Pulls %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step away from a box to pull it; hold Shift to leave it. Before the first pull, click any cell to begin there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapBoard</name>
    <message>
        <source>Swap board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 in place %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapPanel</name>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles show numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a single swap to a thorough mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Tile Numbers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapSurface</name>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swipe a tile towards its neighbour, or use Shift and the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::TableCanvas</name>
    <message>
        <source>Jigsaw table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::TableSurface</name>
    <message>
        <source>Turn Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Previous Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Next Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Loose Edge Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag pieces together. Right-click turns one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag pieces together. Scroll to zoom, right-drag to pan.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::Timeline</name>
    <message>
        <source>Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::ToolBox</name>
    <message>
        <source>Mirror Left-Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a Box, Target or Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::TrayBoard</name>
    <message>
        <source>Jigsaw board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::TraySurface</name>
    <message>
        <source>Turn Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge Pieces Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag pieces onto the board. Right-click turns one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or use Enter and the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::VerdictBadge</name>
    <message>
        <source>Keep Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 positions so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (fewest pushes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlewright::WelcomePage</name>
    <message>
        <source>What will you make?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop photos or a collection here, or paste a level from a forum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
