<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Arrays</name>
    <message>
        <source>“%1” does not fit in a legend. Give each number or letter once, as in 0=floor,1=wall or X=wall,space=floor, with the names %2.</source>
        <translation>「%1」不能用在圖例中。每個數字或字母只寫一次，如 0=floor,1=wall 或 X=wall,space=floor，可用的名稱有 %2。</translation>
    </message>
</context>
<context>
    <name>ArraysWriter</name>
    <message numerus="yes">
        <source>%n level(s) will be left out for a cell that the legend has no number for, such as a box on a target: %1. Add box-on-target to the legend.</source>
        <translation>
            <numerusform>有 %n 個關卡含有圖例中沒有編號的格子（如目標點上的箱子），將被略過：%1。請在圖例中加入 box-on-target。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) wider than %1 cells will be left out: %2.</source>
        <translation>
            <numerusform>將略過 %n 個寬度超過 %1 格的關卡：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The maps will be %1 cells wide, to fit the widest level.</source>
        <translation>為容納最寬的關卡，地圖寬度將為 %1 格。</translation>
    </message>
    <message>
        <source>No level is left to write. %1</source>
        <translation>沒有可寫入的關卡。%1</translation>
    </message>
</context>
<context>
    <name>AssistText</name>
    <message>
        <source>Remove the wall at %1.</source>
        <translation>拆除 %1 處的牆。</translation>
    </message>
    <message>
        <source>Add a wall at %1.</source>
        <translation>在 %1 處加一堵牆。</translation>
    </message>
    <message>
        <source>Move the box from %1 to %2.</source>
        <translation>把箱子從 %1 移到 %2。</translation>
    </message>
    <message>
        <source>Move the target from %1 to %2.</source>
        <translation>把目標點從 %1 移到 %2。</translation>
    </message>
    <message>
        <source>Move the start to %1.</source>
        <translation>把起點移到 %1。</translation>
    </message>
    <message>
        <source>Remove the box at %1 and the target at %2.</source>
        <translation>去掉 %1 處的箱子和 %2 處的目標點。</translation>
    </message>
    <message>
        <source>Turn the idle box at %1 into a wall.</source>
        <translation>把 %1 處不用推的箱子變成牆。</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n idle box(es) into walls.</source>
        <translation>
            <numerusform>把 %n 個不用推的箱子變成牆。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 of %3</source>
        <translation>%1，%L2 / %3</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>非常簡單</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>非常困難</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>無評級</translation>
    </message>
    <message>
        <source>A short search finds no solution, and none is stored.</source>
        <translation>短時間搜尋未找到解法，也沒有已收錄的解法。</translation>
    </message>
    <message>
        <source>Only a level that can be solved has a difficulty.</source>
        <translation>只有可解的關卡才有難度。</translation>
    </message>
    <message>
        <source>Not decided yet.</source>
        <translation>尚未判定。</translation>
    </message>
    <message>
        <source>The level would be unsolvable.</source>
        <translation>關卡將無解。</translation>
    </message>
    <message numerus="yes">
        <source>The level could be solved in %n push(es).</source>
        <translation>
            <numerusform>關卡將可以推 %n 次過關。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would still have %n push(es).</source>
        <translation>
            <numerusform>最優解仍需推 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would go from %1 to %n push(es).</source>
        <translation>
            <numerusform>最優解將從推 %1 次變為推 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solvable in %1</source>
        <translation>可解：%1</translation>
    </message>
    <message>
        <source>A generated level is from %1 to %2 cells wide and high, walls included.</source>
        <translation>產生關卡的寬和高為 %1 至 %2 格（含牆）。</translation>
    </message>
    <message numerus="yes">
        <source>There is space for at most %n box(es).</source>
        <translation>
            <numerusform>最多隻能容納 %n 個箱子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>已最佳化</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步數</translation>
    </message>
    <message>
        <source>Fewest pushes</source>
        <translation>最少推動</translation>
    </message>
    <message>
        <source>Shortened from %1 to %2.</source>
        <translation>已從「%1」縮短為「%2」。</translation>
    </message>
    <message>
        <source>Nothing shorter than %1 was found.</source>
        <translation>沒有找到比「%1」更短的解法。</translation>
    </message>
    <message>
        <source>It is not proved optimal.</source>
        <translation>尚未證明它是最優解。</translation>
    </message>
    <message>
        <source>It is proved that no solution has fewer moves.</source>
        <translation>已證明不存在步數更少的解法。</translation>
    </message>
    <message>
        <source>It is proved that no solution has fewer pushes.</source>
        <translation>已證明不存在推動更少的解法。</translation>
    </message>
    <message>
        <source>Generated %1-%2</source>
        <translation>產生關卡 %1-%2</translation>
    </message>
    <message>
        <source>Generated by Puzzlewright, as level %1 from seed %2.</source>
        <translation>由 Puzzlewright 產生，是種子 %2 的第 %1 關。</translation>
    </message>
    <message>
        <source>The level would lack a start, or its boxes and targets would not match.</source>
        <translation>關卡會缺少起點，或者箱子與目標點的數量不一致。</translation>
    </message>
    <message numerus="yes">
        <source>Wall up %n cell(s).</source>
        <translation>
            <numerusform>把 %n 個格子砌成牆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A solution of %n push(es) would bypass this: %1</source>
        <translation>
            <numerusform>會有推 %n 次的解法繞過這一條：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The room has no floor, and its walls enclose nothing.</source>
        <translation>房間沒有地板，牆也沒有圍住任何地方。</translation>
    </message>
    <message>
        <source>More boxes or targets than that are locked.</source>
        <translation>鎖定的箱子或目標點比這個數量多。</translation>
    </message>
    <message>
        <source>Taken away with the box or target at %1: %2</source>
        <translation>連同 %1 的箱子或目標點一起去掉：%2</translation>
    </message>
    <message>
        <source>The intended solution would be blocked.</source>
        <translation>預期解法將被擋住。</translation>
    </message>
    <message numerus="yes">
        <source>A shortcut of %n push(es) would beat the intended solution.</source>
        <translation>
            <numerusform>會出現 %n 次推動的捷徑，勝過預期解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>未評級</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses, hidden for up to %n more push(es)</source>
        <translation>
            <numerusform>%1 導致死局，之後還能再推 %n 次而不露破綻</numerusform>
        </translation>
    </message>
    <message>
        <source>A simulated player seldom gets to the end, so the score is an estimate.</source>
        <translation>模擬玩家很少能玩到最後，因此分數是推算的。</translation>
    </message>
    <message numerus="yes">
        <source>A simulated player starts over about %n time(s).</source>
        <translation>
            <numerusform>模擬玩家大約要重來 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>A simulated player sometimes has to start over.</source>
        <translation>模擬玩家有時需要重來。</translation>
    </message>
    <message>
        <source>There is little room to turn round.</source>
        <translation>騰挪空間很小。</translation>
    </message>
    <message numerus="yes">
        <source>The straightest way found has %n move(s) away from the goal.</source>
        <translation>
            <numerusform>找到的最直接的解法中，有 %n 步是遠離目標的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The straightest way found has %n push(es) away from the targets.</source>
        <translation>
            <numerusform>找到的最直接的解法中，有 %n 次要把箱子推離目標點。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hardly anything misleads the player.</source>
        <translation>幾乎沒有會誤導玩家的地方。</translation>
    </message>
    <message>
        <source>%1 at %2: move it to %3.</source>
        <translation>%2 處的%1：移到 %3。</translation>
    </message>
    <message>
        <source>%1 at %2: make it plain floor.</source>
        <translation>%2 處的%1：改為一般地板。</translation>
    </message>
    <message>
        <source>With mechanics, the score is only a rough guide.</source>
        <translation>含有機關時，分數僅供粗略參考。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>走一步 %1</translation>
    </message>
    <message>
        <source>%1 loses: there is no way back</source>
        <translation>%1 會失敗：無路可退</translation>
    </message>
    <message>
        <source>The level would lack a start or a goal, or something would lack its counterpart.</source>
        <translation>關卡將缺少起點或目標，或有東西缺少與之配對的一方。</translation>
    </message>
    <message numerus="yes">
        <source>The level could be solved in %n move(s).</source>
        <translation>
            <numerusform>關卡可用 %n 步解開。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would still have %n move(s).</source>
        <translation>
            <numerusform>最佳解仍為 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would go from %1 to %n move(s).</source>
        <translation>
            <numerusform>最佳解將從 %1 步變為 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels are generated by playing in reverse, which cannot be done with mechanics. Choose new rooms, or a level without mechanics.</source>
        <translation>關卡是透過逆向遊玩產生的，而含有機關時無法逆向遊玩。請選擇新房間，或選擇沒有機關的關卡。</translation>
    </message>
</context>
<context>
    <name>Attempt</name>
    <message>
        <source>The attempt is damaged: see its “%1”.</source>
        <translation>遊玩紀錄已損毀：請檢查其中的「%1」。</translation>
    </message>
    <message>
        <source>The attempt has more than the limit of %L1 events.</source>
        <translation>此遊玩紀錄超過了 %L1 個事件的上限。</translation>
    </message>
    <message>
        <source>All the tiles look the same, so there is nothing to solve.</source>
        <translation>所有方塊看起來都一樣，沒有可拼的內容。</translation>
    </message>
    <message>
        <source>The attempt is at another puzzle.</source>
        <translation>此遊玩紀錄屬於另一道謎題。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Level %1: %2: %3</source>
        <translation>第 %1 關：%2：%3</translation>
    </message>
    <message>
        <source>Levels checked: %1. Problems: %2. Remarks: %3.</source>
        <translation>已檢查關卡：%1。問題：%2。提示：%3。</translation>
    </message>
    <message>
        <source>The backdrop must be a colour such as white or #204060.</source>
        <translation>背景必須是一種顏色，例如 white 或 #204060。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 個關卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Name the encoding with --encoding.</source>
        <translation>請用 --encoding 指定編碼。</translation>
    </message>
    <message>
        <source>Together the files have more than the limit of %L1 levels.</source>
        <translation>這些檔案合計超過了 %L1 個關卡的上限。</translation>
    </message>
    <message>
        <source>There is no level %1. The levels count from 1 to %2.</source>
        <translation>沒有第 %1 關。關卡編號為 1 到 %2。</translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation>無法把結果寫到標準輸出。</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>錯誤：%1</translation>
    </message>
    <message>
        <source>The output&apos;s name does not tell the format.</source>
        <translation>無法從輸出名稱判斷格式。</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>沒有「%1」這種格式。</translation>
    </message>
    <message>
        <source>%1 Give --format with one of: %2.</source>
        <translation>%1 請用 --format 指定以下格式之一：%2。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .png. For other formats, use convert.</source>
        <translation>輸出名稱必須以 .png 結尾。其他格式請使用 convert。</translation>
    </message>
    <message>
        <source>Level %1: %2, in %3 s</source>
        <translation>第 %1 關：%2，用時 %3 秒</translation>
    </message>
    <message>
        <source>Level %1 is not a Sokoban level.</source>
        <translation>第 %1 關不是推箱子關卡。</translation>
    </message>
    <message>
        <source>Level %1: %2 (%3)</source>
        <translation>關卡 %1：%2（%3）</translation>
    </message>
    <message>
        <source>Level %1 cannot be solved, so it has no grade.</source>
        <translation>關卡 %1 無解，因此沒有評級。</translation>
    </message>
    <message>
        <source>Generated levels</source>
        <translation>產生的關卡</translation>
    </message>
    <message>
        <source>Level %1 of %2: %3; %4</source>
        <translation>第 %1 / %2 關：%3；%4</translation>
    </message>
    <message>
        <source>Warning: the time limit cut the work short, so this seed may give other levels next time. For levels that always repeat, give --effort in place of --time-limit.</source>
        <translation>警告：時間限制使工作提前結束，同一種子下次可能得到不同的關卡。如需結果可重現，請用 --effort 代替 --time-limit。</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>關卡 %1：%2</translation>
    </message>
    <message>
        <source>The time ran out. Allow more with --time-limit.</source>
        <translation>時間已用完。可用 --time-limit 延長。</translation>
    </message>
    <message>
        <source>The search for the best solution reached a limit, so there may be a shorter one.</source>
        <translation>最優解的搜尋達到了限制，可能還有更短的解法。</translation>
    </message>
    <message>
        <source>Warning: time ran short on level %1, so its score may change with a longer --time-limit.</source>
        <translation>警告：第 %1 關的時間不足，加長 --time-limit 後評分可能改變。</translation>
    </message>
    <message>
        <source>No level was found. Ask for fewer boxes, or allow more time.</source>
        <translation>沒有找到關卡。請減少箱子，或給予更多時間。</translation>
    </message>
    <message numerus="yes">
        <source>Warning: only %n different level(s) could be found. A larger size or more time gives more.</source>
        <translation>
            <numerusform>警告：只找到 %n 個不同的關卡。加大尺寸或延長時間可以找到更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warning: %n level(s) missed the grade. More boxes and more time give harder levels, and fewer boxes easier ones.</source>
        <translation>
            <numerusform>警告：有 %n 個關卡不符合指定難度。箱子越多、時間越長，關卡越難；箱子越少則越容易。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no solution to shorten. %1</source>
        <translation>沒有可以縮短的解法。%1</translation>
    </message>
    <message>
        <source>Nobody has solved this level here yet.</source>
        <translation>這臺裝置上還沒有人完成這一關。</translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>推 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>The party %1 goes on. Add --new for another.</source>
        <translation>繼續聚會 %1。加上 --new 可另開一場。</translation>
    </message>
    <message>
        <source>Puzzle Party</source>
        <translation>解謎聚會</translation>
    </message>
    <message>
        <source>Level %1 is unrated.</source>
        <translation>關卡 %1 未評級。</translation>
    </message>
    <message>
        <source>Guests join at: %1</source>
        <translation>來賓加入地址：%1</translation>
    </message>
    <message>
        <source>The projector:  %1</source>
        <translation>投影畫面：    %1</translation>
    </message>
    <message>
        <source>Your controls:  %1</source>
        <translation>主持控制檯：  %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>“%1” is no file, and none of these: %2.</source>
        <translation>「%1」不是檔案，也不是以下任何一項：%2。</translation>
    </message>
    <message>
        <source>The shape “%1” has no choice of connector. Leave out --connector, or choose one of these shapes: %2.</source>
        <translation>形狀「%1」不能選擇榫形。請去掉 --connector，或改用以下形狀之一：%2。</translation>
    </message>
    <message>
        <source>It is the command&apos;s own source, and writing over it would lose something. %1 Choose another output.</source>
        <translation>這是命令本身的來源檔，覆寫它會遺失內容。%1請選擇其他輸出位置。</translation>
    </message>
    <message>
        <source>Some of it could not be read.</source>
        <translation>其中有些內容無法讀取。</translation>
    </message>
    <message>
        <source>The other levels would be gone.</source>
        <translation>其他關卡會遺失。</translation>
    </message>
    <message>
        <source>It has no targets. Publish it once in the editor and save it, or use convert.</source>
        <translation>它沒有發佈項目。請先在編輯器中發佈一次並儲存，或改用 convert。</translation>
    </message>
    <message>
        <source>There is no target “%1”. The pack has these: %2.</source>
        <translation>沒有發佈項目「%1」。關卡包中有：%2。</translation>
    </message>
    <message>
        <source>It is outside the pack&apos;s folder, hidden, linked or of another type. If that is meant, give --allow-outside.</source>
        <translation>它在關卡包的資料夾之外，或是隱藏檔、連結、其他類型的檔案。如確有此意，請加上 --allow-outside。</translation>
    </message>
    <message>
        <source>Warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>%1: wrote %2</source>
        <translation>%1：已寫入 %2</translation>
    </message>
    <message>
        <source>Error: the target “%1” was not published. %2</source>
        <translation>錯誤：發佈項目「%1」未能發佈。%2</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>The font “%1” is not installed.</source>
        <translation>未安裝字型「%1」。</translation>
    </message>
    <message>
        <source>The pack&apos;s puzzles have changed, so this is a new party. For the unfinished one, add --reopen %1.</source>
        <translation>謎題已變更，因此這是一場新的聚會。要繼續未結束的那一場，請加上 --reopen %1。</translation>
    </message>
    <message>
        <source>The party is being stored again.</source>
        <translation>聚會已恢復儲存。</translation>
    </message>
    <message>
        <source>The party cannot be stored, and the guests wait until it can: %1</source>
        <translation>無法儲存聚會，來賓需等到能儲存為止：%1</translation>
    </message>
    <message>
        <source>With a clicker: %1</source>
        <translation>用簡報筆控制：%1</translation>
    </message>
    <message>
        <source>Keep the last two to yourself. Ctrl+C stops the host, and the same command takes the party up again.</source>
        <translation>最後兩個連結請勿外傳。按 Ctrl+C 停止主持，再次執行同一命令即可繼續這場聚會。</translation>
    </message>
    <message>
        <source>No Sokoban board was found in this picture. It must show one whole board from above, with the player. In the editor, you can lay the grid by hand.</source>
        <translation>這張圖片中沒有找到推箱子地圖。圖片須俯視顯示一整張地圖，並且有玩家。在編輯器中可以手動放置格線。</translation>
    </message>
    <message>
        <source>Compare the level with the picture. %1</source>
        <translation>請對照圖片檢查關卡。%1</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>Credit</name>
    <message>
        <source>Anonymous</source>
        <translation>佚名</translation>
    </message>
</context>
<context>
    <name>CutFamily</name>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>The piece shape “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>無法辨識拼塊形狀「%1」。此版本的 Puzzlewright 支援：%2。</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六邊形</translation>
    </message>
    <message>
        <source>Cairo</source>
        <translation>開羅五邊形</translation>
    </message>
    <message>
        <source>Irregular</source>
        <translation>不規則</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射狀</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>沿畫面輪廓</translation>
    </message>
    <message>
        <source>Flowing</source>
        <translation>流線</translation>
    </message>
    <message>
        <source>Flowing contour</source>
        <translation>流線，沿畫面輪廓</translation>
    </message>
</context>
<context>
    <name>CutPaths</name>
    <message>
        <source>A kerf of %1 mm is too wide for pieces of %2 mm. Make the puzzle wider or cut fewer pieces.</source>
        <translation>%1 公釐的切縫對 %2 公釐的拼塊來說太寬。請加寬拼圖或減少塊數。</translation>
    </message>
    <message>
        <source>A piece is larger than the bed.</source>
        <translation>有拼塊大於工作臺。</translation>
    </message>
    <message>
        <source>In panels, neighbours share one cut, so each joint has %L1 mm of play. Pieces that are laid apart have none.</source>
        <translation>分板切割時，相鄰拼塊共用一條切線，每處接縫有 %L1 公釐間隙。分開排放的拼塊則沒有間隙。</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of %L1 × %L2 mm</source>
        <translation>
            <numerusform>%n 張板材，%L1 × %L2 公釐</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation>%1，正面朝下</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln piece(s)</source>
        <translation>
            <numerusform>%1：%Ln 塊</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decoding</name>
    <message>
        <source>The file ends in the middle of the map.</source>
        <translation>檔案在地圖中間就結束了。</translation>
    </message>
    <message>
        <source>The map holds something other than whole numbers or single letters.</source>
        <translation>地圖中含有整數和單一字母以外的內容。</translation>
    </message>
    <message>
        <source>The number %1 is not in the legend %2. Set the file&apos;s own legend.</source>
        <translation>數字 %1 不在圖例 %2 中。請設定該檔案自己的圖例。</translation>
    </message>
    <message>
        <source>The symbol “%1” is not in the legend %2. Set the file&apos;s own legend.</source>
        <translation>符號「%1」不在圖例 %2 中。請設定該檔案自己的圖例。</translation>
    </message>
    <message>
        <source>The map has several starts. Is the legend right?</source>
        <translation>地圖有多個起點。圖例是否正確？</translation>
    </message>
    <message>
        <source>The program computes some of the map&apos;s rows. Write them out.</source>
        <translation>地圖中有些列由程式計算得出。請把它們直接寫出來。</translation>
    </message>
    <message>
        <source>It stands among the levels, but has no board that can be read.</source>
        <translation>它與其他關卡並列，但沒有可讀取的地圖。</translation>
    </message>
    <message>
        <source>“%1” is listed in column %2 of row %3, where there is no room for it.</source>
        <translation>「%1」被列在第 %3 列第 %2 欄，但那裡放不下它。</translation>
    </message>
    <message>
        <source>The file&apos;s sizes and blocks stand for too many cells.</source>
        <translation>檔案中的尺寸和區塊代表的格子太多。</translation>
    </message>
    <message>
        <source>Its symbols differ from those of the others. Open it by itself.</source>
        <translation>它的符號與其他關卡不同。請單獨開啟它。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>EvidenceText</name>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Attempts: %1. Undos: %2. Restarts: %3.</source>
        <translation>嘗試 %1 次，撤銷 %2 次，重來 %3 次。</translation>
    </message>
    <message>
        <source>Median time to solve: %1.</source>
        <translation>解開用時中位數：%1。</translation>
    </message>
    <message>
        <source>Median time to give up: %1.</source>
        <translation>放棄前用時中位數：%1。</translation>
    </message>
    <message>
        <source>Attempts with a hint or a solution: %1.</source>
        <translation>用過提示或看過解法的嘗試：%1 次。</translation>
    </message>
    <message>
        <source>Testers who went no further: %1.</source>
        <translation>止步於此的試玩者：%1 人。</translation>
    </message>
    <message>
        <source>Attempts in which the search could not place a loss: %1.</source>
        <translation>搜尋無法確定何時陷入死局的嘗試：%1 次。</translation>
    </message>
    <message numerus="yes">
        <source>%1: lost %n attempt(s), unnoticed for %2</source>
        <translation>
            <numerusform>%1：%n 次死局，%2 後才察覺</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1（另有 %2 次）</translation>
    </message>
    <message>
        <source>%1 broke this rule: %2</source>
        <translation>%1 繞過了這條規則：%2</translation>
    </message>
    <message>
        <source>%1 beat the intended solution, with %2.</source>
        <translation>%1 的解法比預期解法更短：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Piece %1: %2, with %n wrong drop(s)</source>
        <translation>
            <numerusform>拼塊 %1：%2，放錯 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Piece %1: %2</source>
        <translation>拼塊 %1：%2</translation>
    </message>
    <message>
        <source>Testers: %1 tried, %2 solved, %3 gave up.</source>
        <translation>試玩者：%1 人嘗試，%2 人完成，%3 人放棄。</translation>
    </message>
    <message numerus="yes">
        <source>Testers: %1 tried, %2 solved, %3 gave up, %n still playing.</source>
        <translation>
            <numerusform>試玩者：%1 人嘗試，%2 人完成，%3 人放棄，%n 人仍在玩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tester %1</source>
        <translation>試玩者 %1</translation>
    </message>
    <message>
        <source>%1 left here</source>
        <translation>%1 人止步於此</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n 則評論</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 playing</source>
        <translation>%1 人正在玩</translation>
    </message>
    <message>
        <source>Before an edit: %1</source>
        <translation>修改之前：%1</translation>
    </message>
    <message>
        <source>Older versions only</source>
        <translation>僅有舊版本的記錄</translation>
    </message>
    <message>
        <source>Mean rating: %L1 of 5.</source>
        <translation>平均評分：%L1（滿分 5）。</translation>
    </message>
    <message>
        <source>Attempts at older versions: %1.</source>
        <translation>舊版本上的嘗試：%1 次。</translation>
    </message>
    <message>
        <source>%1 solved it in %2, with %3</source>
        <translation>%1 用時 %2 完成，共 %3</translation>
    </message>
    <message>
        <source>%1 gave up after %2, at %3</source>
        <translation>%1 玩了 %2 後放棄，走了 %3</translation>
    </message>
    <message>
        <source>%1 is still playing after %2, at %3</source>
        <translation>%1 仍在玩，已用 %2，走了 %3</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: lost %n attempt(s), with a warning</source>
        <translation>
            <numerusform>%1：導致 %n 次嘗試陷入死局，均有警告</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 played on for %2</source>
        <translation>%1 又玩了 %2</translation>
    </message>
    <message>
        <source>%1 was warned</source>
        <translation>%1 收到了警告</translation>
    </message>
    <message>
        <source>%1, and went back</source>
        <translation>%1，然後退回</translation>
    </message>
    <message>
        <source>%1, and is still playing</source>
        <translation>%1，現在仍在玩</translation>
    </message>
    <message>
        <source>%1, and stopped</source>
        <translation>%1，然後停下</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>FeaturesJson</name>
    <message>
        <source>The feature “%1” needs a “%2”.</source>
        <translation>機關「%1」需要「%2」。</translation>
    </message>
    <message>
        <source>The colour “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>無法識別顏色「%1」。此版本的 Puzzlewright 支援：%2。</translation>
    </message>
    <message>
        <source>The direction “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>無法識別方向「%1」。此版本的 Puzzlewright 支援：%2。</translation>
    </message>
    <message>
        <source>The feature “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>無法識別機關「%1」。此版本的 Puzzlewright 支援：%2。</translation>
    </message>
    <message>
        <source>The mechanic “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>無法識別機關「%1」。此版本的 Puzzlewright 支援：%2。</translation>
    </message>
    <message>
        <source>The feature “%1” needs a “cell” on the board, such as [4, 2].</source>
        <translation>機關「%1」需要地圖上的一個「cell」，例如 [4, 2]。</translation>
    </message>
    <message>
        <source>The feature “%1” cannot share the cell [%2, %3] with the one before it.</source>
        <translation>機關「%1」不能與前面的機關同在格子 [%2, %3]。</translation>
    </message>
</context>
<context>
    <name>FigureForms</name>
    <message numerus="yes">
        <source>%n hole(s) in letters or figures are too small to cut, and are filled.</source>
        <translation>
            <numerusform>文字或造型中有 %n 個孔太小，無法切割，已被填補。</numerusform>
        </translation>
    </message>
    <message>
        <source>Parts of a figure are too fine to cut, and run together or are left out.</source>
        <translation>造型的某些部分太細，無法切割，會連成一片或被略去。</translation>
    </message>
    <message>
        <source>Make the figure larger.</source>
        <translation>請放大該造型。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>New folder:</source>
        <translation>新資料夾：</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (Western European)</source>
        <translation>%1 (西歐)</translation>
    </message>
    <message>
        <source>%1 (Central European)</source>
        <translation>%1 (中歐)</translation>
    </message>
    <message>
        <source>%1 (Cyrillic)</source>
        <translation>%1 (西里爾文)</translation>
    </message>
    <message>
        <source>%1 (Simplified Chinese)</source>
        <translation>%1 (簡體中文)</translation>
    </message>
    <message>
        <source>%1 (Traditional Chinese)</source>
        <translation>%1 (繁體中文)</translation>
    </message>
    <message>
        <source>%1 (Japanese)</source>
        <translation>%1 (日文)</translation>
    </message>
    <message>
        <source>%1 (Korean)</source>
        <translation>%1 (韓文)</translation>
    </message>
    <message>
        <source>Reopen with Encoding</source>
        <translation>以其他編碼重新開啟</translation>
    </message>
    <message>
        <source>Choose the file&apos;s encoding, or type its name:</source>
        <translation>請選擇檔案的編碼，或輸入編碼名稱：</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在開啟 %1…</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>無法開啟「%1」。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在寫入 %1…</translation>
    </message>
    <message>
        <source>“%1” could not be written. Your work is still open.</source>
        <translation>無法寫入「%1」。你的作品仍處於開啟狀態。</translation>
    </message>
</context>
<context>
    <name>FileIo</name>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>無法寫入：%1。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>無法讀取：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>檔案超過了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>a file has the name that the folder should get</source>
        <translation>已有檔案與該資料夾同名</translation>
    </message>
    <message>
        <source>another program has it open. Close it there, and try again</source>
        <translation>另一個程式正開啟著它。請在那裡關閉後重試</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>Windows may now ask whether Puzzlewright can use the network. Allow it, or no phone can join. Tick public networks too, since Windows takes a new Wi-Fi for a public one. If it was refused before, choose “Allow an app through firewall” in Windows Security.</source>
        <translation>Windows 接下來可能會詢問是否允許 Puzzlewright 使用網路。請允許，否則手機無法加入。請同時勾選公用網路，因為 Windows 會把新的 Wi-Fi 當作公用網路。如果以前拒絕過，請在「Windows 安全性」中選擇「允許應用程式通過防火牆」。</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message numerus="yes">
        <source>A tab was read as %n column(s), which closes the boards.</source>
        <translation>
            <numerusform>定位字元按 %n 欄讀取，這樣地圖才是封閉的。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FlatStyle</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Puzzlewright pack</source>
        <translation>Puzzlewright 關卡包</translation>
    </message>
    <message>
        <source>Puzzlewright pack folder</source>
        <translation>Puzzlewright 關卡包資料夾</translation>
    </message>
    <message>
        <source>Sokoban collection</source>
        <translation>推箱子關卡集</translation>
    </message>
    <message>
        <source>XSB levels</source>
        <translation>XSB 關卡</translation>
    </message>
    <message>
        <source>Run-length text</source>
        <translation>行程編碼文字</translation>
    </message>
    <message>
        <source>Picture of a level</source>
        <translation>關卡圖片</translation>
    </message>
    <message>
        <source>SVG drawing or cut paths</source>
        <translation>SVG 圖形或切割路徑</translation>
    </message>
    <message>
        <source>PDF for printing</source>
        <translation>供列印的 PDF</translation>
    </message>
    <message>
        <source>Palapeli jigsaw</source>
        <translation>Palapeli 拼圖</translation>
    </message>
    <message>
        <source>Folder of piece pictures</source>
        <translation>拼塊圖片資料夾</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>All packs and levels</source>
        <translation>所有關卡包和關卡</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>SLC collection</source>
        <translation>SLC 關卡集</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地圖</translation>
    </message>
    <message>
        <source>Number arrays</source>
        <translation>數字陣列</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>網頁</translation>
    </message>
    <message>
        <source>JSON for a game engine</source>
        <translation>遊戲引擎用的 JSON</translation>
    </message>
    <message>
        <source>PuzzleScript game</source>
        <translation>PuzzleScript 遊戲</translation>
    </message>
    <message>
        <source>Levels in a game&apos;s source or data</source>
        <translation>遊戲原始碼或資料中的關卡</translation>
    </message>
    <message>
        <source>Web site folder</source>
        <translation>網站資料夾</translation>
    </message>
    <message>
        <source>Print and cut files for a laser</source>
        <translation>雷射機用的印刷與切割檔案</translation>
    </message>
    <message>
        <source>DXF cut paths</source>
        <translation>DXF 切割路徑</translation>
    </message>
    <message>
        <source>One file that plays in any browser. Mail it, or upload it.</source>
        <translation>單一檔案，任何瀏覽器都能玩。可寄送或上傳。</translation>
    </message>
    <message>
        <source>For your own site. Loads quickly, then plays offline.</source>
        <translation>用於你自己的網站。載入快，之後可離線遊玩。</translation>
    </message>
    <message>
        <source>Published pack</source>
        <translation>已發佈的關卡包</translation>
    </message>
    <message>
        <source>For people who have the Puzzlewright player.</source>
        <translation>給裝有 Puzzlewright 播放器的人。</translation>
    </message>
    <message>
        <source>For YASC, JSoko and most others. Holds solutions.</source>
        <translation>用於 YASC、JSoko 及多數程式。可包含解法。</translation>
    </message>
    <message>
        <source>Plain boards, for older programs.</source>
        <translation>純文字地圖，用於較舊的程式。</translation>
    </message>
    <message>
        <source>One short line for each board.</source>
        <translation>每張地圖只佔短短一行。</translation>
    </message>
    <message>
        <source>XML, for many apps and collection sites.</source>
        <translation>XML，用於許多應用程式和關卡網站。</translation>
    </message>
    <message>
        <source>For Tiled, and the engines that import its maps.</source>
        <translation>用於 Tiled 以及能匯入其地圖的引擎。</translation>
    </message>
    <message>
        <source>For a web game that keeps its maps in arrays.</source>
        <translation>用於以陣列儲存地圖的網頁遊戲。</translation>
    </message>
    <message>
        <source>For Godot, Unity or your own code, with par and difficulty.</source>
        <translation>用於 Godot、Unity 或自己的程式，含標準步數和難度。</translation>
    </message>
    <message>
        <source>A whole game, to play and change in PuzzleScript.</source>
        <translation>完整的遊戲，可在 PuzzleScript 中遊玩和修改。</translation>
    </message>
    <message>
        <source>A puzzle book, or pictures to cut with scissors.</source>
        <translation>謎題書，或可用剪刀剪開的圖片。</translation>
    </message>
    <message>
        <source>One level, for a worksheet or a slide.</source>
        <translation>單一關卡，用於學習單或投影片。</translation>
    </message>
    <message>
        <source>A print with bleed, and cut files with the same marks.</source>
        <translation>帶出血的印刷稿，以及標記一致的切割檔。</translation>
    </message>
    <message>
        <source>One board that stays sharp at any size.</source>
        <translation>單張地圖，任何尺寸都清晰。</translation>
    </message>
    <message>
        <source>The lines alone, for LightBurn, Glowforge or a plotter.</source>
        <translation>只有線條，用於 LightBurn、Glowforge 或割字機。</translation>
    </message>
    <message>
        <source>The lines alone, for a shop that asks for DXF.</source>
        <translation>只有線條，用於要求 DXF 的加工店。</translation>
    </message>
    <message>
        <source>One jigsaw, for people who have KDE&apos;s Palapeli.</source>
        <translation>單幅拼圖，給裝有 KDE Palapeli 的人。</translation>
    </message>
    <message>
        <source>A picture of each piece, with its place and neighbours.</source>
        <translation>每片一張圖片，附位置和相鄰關係。</translation>
    </message>
    <message>
        <source>Animation of a solution</source>
        <translation>解法動畫</translation>
    </message>
    <message>
        <source>Tiled map in JSON or Lua</source>
        <translation>JSON 或 Lua 格式的 Tiled 地圖</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 專案</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 場景</translation>
    </message>
    <message>
        <source>PICO-8 cartridge</source>
        <translation>PICO-8 卡匣</translation>
    </message>
    <message>
        <source>Zip of level files</source>
        <translation>關卡檔案的 zip 壓縮檔</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>The game has %n rule(s) that Sokoban lacks. Play and the verdict here ignore that.</source>
        <translation>
            <numerusform>該遊戲有 %n 條倉庫番沒有的規則。這裡的遊玩和判定不考慮這些規則。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s rules do not let the player push just its boxes. Here the player does.</source>
        <translation>依該遊戲的規則，玩家能推的並非恰好是箱子。這裡玩家只推箱子。</translation>
    </message>
    <message>
        <source>The game&apos;s rule for winning is not Sokoban&apos;s. Here a level is won with its boxes on its targets.</source>
        <translation>該遊戲的獲勝規則與倉庫番不同。這裡把箱子推到目標點上即為過關。</translation>
    </message>
</context>
<context>
    <name>GameJson</name>
    <message>
        <source>Its “grid” is not rows of equal length, with the numbers 0 to %1.</source>
        <translation>它的「grid」不是由數字 0 到 %1 組成的等長的列。</translation>
    </message>
    <message>
        <source>Its “start” is not on free floor.</source>
        <translation>它的「start」不在空地板上。</translation>
    </message>
    <message>
        <source>A newer Puzzlewright wrote this file.</source>
        <translation>此檔案由較新版本的 Puzzlewright 寫入。</translation>
    </message>
    <message>
        <source>Of a level&apos;s stored solutions, only one will be written: the intended, else the best.</source>
        <translation>每個關卡只寫入一個已收錄解法：預期解法，否則為最佳解法。</translation>
    </message>
</context>
<context>
    <name>GameReader</name>
    <message>
        <source>Some objects became mechanics by their names. Those follow our rules, which may not be the game&apos;s.</source>
        <translation>有些物件依名稱變成了機關。它們遵循我們的規則，可能與該遊戲不同。</translation>
    </message>
</context>
<context>
    <name>Gatherer</name>
    <message>
        <source>It was not read. Open it by itself.</source>
        <translation>未讀取它。請單獨開啟。</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 files.</source>
        <translation>其中的檔案超過了 %L1 個的上限。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>畫布</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Right button, or Backspace</source>
        <translation>滑鼠右鍵或退格鍵</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle button, or Space and drag</source>
        <translation>滑鼠中鍵，或按住空格鍵拖曳</translation>
    </message>
    <message>
        <source>Paint by keyboard</source>
        <translation>用鍵盤繪製</translation>
    </message>
    <message>
        <source>Arrows and Enter; Shift drags</source>
        <translation>方向鍵和 Enter；按住 Shift 可拖曳</translation>
    </message>
    <message>
        <source>Cancel a stroke</source>
        <translation>取消目前筆畫</translation>
    </message>
    <message>
        <source>Playing Sokoban</source>
        <translation>玩推箱子</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Arrows, WASD or a click</source>
        <translation>方向鍵、WASD 或按一下</translation>
    </message>
    <message>
        <source>Undo, redo, restart</source>
        <translation>復原、重做、重新開始</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Reverse mode</source>
        <translation>逆推模式</translation>
    </message>
    <message>
        <source>Play or pause the timeline</source>
        <translation>播放或暫停時間軸</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格鍵</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回編輯器</translation>
    </message>
    <message>
        <source>About Puzzlewright</source>
        <translation>關於 Puzzlewright</translation>
    </message>
    <message>
        <source>Puzzlewright %1
A studio for Sokoban, jigsaw and tile-swap puzzles.

Made with Qt %2.</source>
        <translation>Puzzlewright %1
推箱子、拼圖和換位拼圖的設計工作室。

使用 Qt %2 製作。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Step without pulling</source>
        <translation>移動但不拉箱子</translation>
    </message>
    <message>
        <source>Keep the position as a new level</source>
        <translation>將局面保留為新關卡</translation>
    </message>
    <message>
        <source>Copy or paste moves</source>
        <translation>複製或貼上步驟</translation>
    </message>
    <message>
        <source>Editing a picture</source>
        <translation>編輯圖片</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Reset Crop and Rotation</source>
        <translation>重置裁剪和旋轉</translation>
    </message>
    <message>
        <source>Replace Photo…</source>
        <translation>更換照片…</translation>
    </message>
    <message>
        <source>Backdrop Colour…</source>
        <translation>背景顏色…</translation>
    </message>
    <message>
        <source>Shade Flat Pieces</source>
        <translation>標出單調的拼塊</translation>
    </message>
    <message>
        <source>Playing a picture</source>
        <translation>玩圖片謎題</translation>
    </message>
    <message>
        <source>Arrows and Enter; Shift with an arrow swaps tiles</source>
        <translation>方向鍵和 Enter；Shift 加方向鍵交換方塊</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Shuffle Again</source>
        <translation>重新打亂</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>參考圖</translation>
    </message>
    <message>
        <source>Ghost Picture</source>
        <translation>半透明底圖</translation>
    </message>
    <message>
        <source>Turn Piece</source>
        <translation>旋轉拼塊</translation>
    </message>
    <message>
        <source>Edge pieces</source>
        <translation>邊緣拼塊</translation>
    </message>
    <message>
        <source>Sort the tray, or gather pieces on the table</source>
        <translation>整理托盤，或聚攏桌面上的拼塊</translation>
    </message>
    <message>
        <source>Next and previous piece on the table</source>
        <translation>桌面上的下一塊和上一塊</translation>
    </message>
    <message>
        <source>Numbers on tiles</source>
        <translation>方塊上的編號</translation>
    </message>
    <message>
        <source>Tidy the table, or sort it by colour</source>
        <translation>整理桌面，或按顏色排序</translation>
    </message>
    <message>
        <source>Put pieces into a holder</source>
        <translation>把拼塊放入收納盒</translation>
    </message>
    <message>
        <source>Add a Caption</source>
        <translation>加入文字</translation>
    </message>
</context>
<context>
    <name>IntentJson</name>
    <message>
        <source>The rule “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>無法識別規則「%1」。此版本的 Puzzlewright 支援：%2。</translation>
    </message>
    <message>
        <source>The rule “%1” needs “pushes”, a whole number from 0.</source>
        <translation>規則「%1」需要「pushes」，即不小於 0 的整數。</translation>
    </message>
    <message>
        <source>The rule “%1” needs a “cell”, such as [4, 2].</source>
        <translation>規則「%1」需要「cell」，例如 [4, 2]。</translation>
    </message>
    <message>
        <source>The “intent” of level %1 is not a list of rules. It is kept, but not checked.</source>
        <translation>第 %1 關的「intent」不是規則列表。它會被保留，但不作檢查。</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 rules.</source>
        <translation>規則超過了 %L1 條的上限。</translation>
    </message>
</context>
<context>
    <name>IntentText</name>
    <message>
        <source>(%1, %2)</source>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>Every solution pushes a box onto %1.</source>
        <translation>每種解法都把箱子推到 %1。</translation>
    </message>
    <message>
        <source>Every solution steps onto %1.</source>
        <translation>每種解法都走到 %1。</translation>
    </message>
    <message>
        <source>Every solution moves the box at %1.</source>
        <translation>每種解法都移動 %1 的箱子。</translation>
    </message>
    <message>
        <source>Every solution fills %1 last.</source>
        <translation>每種解法都最後填上 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Every solution takes at least %n push(es).</source>
        <translation>
            <numerusform>每種解法都至少推 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved.</source>
        <translation>已證明。</translation>
    </message>
    <message>
        <source>Undecided: the search reached its limit.</source>
        <translation>未判定：搜尋已達上限。</translation>
    </message>
    <message numerus="yes">
        <source>Bypassed in %n push(es).</source>
        <translation>
            <numerusform>推 %n 次即可繞過。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bypassed: there is no floor there.</source>
        <translation>被繞過：那裡沒有地板。</translation>
    </message>
    <message>
        <source>Bypassed: there is no box there.</source>
        <translation>被繞過：那裡沒有箱子。</translation>
    </message>
    <message>
        <source>Bypassed: there is no target there.</source>
        <translation>被繞過：那裡沒有目標點。</translation>
    </message>
    <message>
        <source>“%1” – %2</source>
        <translation>「%1」：%2</translation>
    </message>
    <message>
        <source>The intended solution no longer solves the level.</source>
        <translation>預期解法已無法過關。</translation>
    </message>
    <message numerus="yes">
        <source>No solution beats the intended %n push(es).</source>
        <translation>
            <numerusform>沒有解法少於預期的推 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whether a solution beats the intended %n push(es) is undecided.</source>
        <translation>
            <numerusform>是否有解法少於預期的推 %n 次，尚未判定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A shortcut takes %n push(es), and the intended solution %1.</source>
        <translation>
            <numerusform>捷徑只需推 %n 次，預期解法要推 %1 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Intended way blocked</source>
        <translation>預期解法受阻</translation>
    </message>
    <message>
        <source>Has a shortcut</source>
        <translation>有捷徑</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) bypassed</source>
        <translation>
            <numerusform>%n 條規則被繞過</numerusform>
        </translation>
    </message>
    <message>
        <source>Intent undecided</source>
        <translation>意圖未判定</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) proved</source>
        <translation>
            <numerusform>已證明 %n 條規則</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter way</source>
        <translation>沒有更短解法</translation>
    </message>
    <message>
        <source>Every solution uses this mechanic: %1.</source>
        <translation>每種解法都用到此機關：%1。</translation>
    </message>
    <message>
        <source>Bypassed: the level does not have it.</source>
        <translation>被繞過：關卡中沒有此機關。</translation>
    </message>
</context>
<context>
    <name>KindText</name>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>推箱子</translation>
    </message>
    <message numerus="yes">
        <source>%n Sokoban level(s) will be left out.</source>
        <translation>
            <numerusform>將略過 %n 個推箱子關卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n 個箱子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n 個解法</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n 塊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Jigsaw, %n piece(s)</source>
        <translation>
            <numerusform>拼圖，%n 塊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 塊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jigsaw(s) will be left out.</source>
        <translation>
            <numerusform>將略過 %n 個拼圖。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap, %1 × %2</source>
        <translation>換位，%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln 個方塊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swap puzzle(s) will be left out.</source>
        <translation>
            <numerusform>將略過 %n 個換位拼圖。</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs its photo. %1</source>
        <translation>缺少照片。%1</translation>
    </message>
    <message>
        <source>needs its photo</source>
        <translation>缺少照片</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>拼圖</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>換位</translation>
    </message>
</context>
<context>
    <name>LayerData</name>
    <message>
        <source>A layer does not have one tile for each cell of the map.</source>
        <translation>有一個圖層的圖塊數與地圖的格子數不符。</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Whatever steps or is pushed onto ice slides until something stops it.</source>
        <translation>走上或被推上冰面後會一直滑行，直到被擋住。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>坑洞</translation>
    </message>
    <message>
        <source>You cannot cross a hole. A box fills it, and is gone.</source>
        <translation>你不能走過坑洞。箱子可以填平它，但會隨之消失。</translation>
    </message>
    <message>
        <source>One-way floor</source>
        <translation>單向地板</translation>
    </message>
    <message>
        <source>It can be entered only in the arrow&apos;s direction.</source>
        <translation>只能順著箭頭的方向進入。</translation>
    </message>
    <message>
        <source>Switch and door</source>
        <translation>開關和門</translation>
    </message>
    <message>
        <source>A door is open while every switch with its sign is held down.</source>
        <translation>帶相同符號的開關全被壓住時，門才會打開。</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>傳送點</translation>
    </message>
    <message>
        <source>It sends you or a box to its twin, if that is free.</source>
        <translation>另一端空著時，它會把你或箱子傳送過去。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Finish on an exit, with every target covered.</source>
        <translation>所有目標點都放上箱子後，停在出口上即可過關。</translation>
    </message>
    <message>
        <source>Coloured box</source>
        <translation>彩色箱子</translation>
    </message>
    <message>
        <source>A target with a sign needs a box with the same sign.</source>
        <translation>帶符號的目標點需要帶相同符號的箱子。</translation>
    </message>
    <message>
        <source>Spare boxes</source>
        <translation>多餘的箱子</translation>
    </message>
    <message>
        <source>Not every box needs a target.</source>
        <translation>並非每個箱子都要推到目標點。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>It changes nothing in play.</source>
        <translation>它不影響遊戲。</translation>
    </message>
</context>
<context>
    <name>Letters</name>
    <message>
        <source>No installed font has all of these letters.</source>
        <translation>已安裝的字型缺少其中某些文字。</translation>
    </message>
    <message>
        <source>The figure has no letters.</source>
        <translation>造型中沒有文字。</translation>
    </message>
</context>
<context>
    <name>LettersText</name>
    <message>
        <source>Letters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字型</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 公釐</translation>
    </message>
    <message>
        <source>Each letter is a piece</source>
        <translation>每個字各為一塊</translation>
    </message>
</context>
<context>
    <name>LevelIntake</name>
    <message>
        <source>Change Reading…</source>
        <translation>變更讀法…</translation>
    </message>
    <message>
        <source>It was read as %1.</source>
        <translation>已按 %1 讀取。</translation>
    </message>
</context>
<context>
    <name>LevelLink</name>
    <message>
        <source>The level&apos;s title and notes are too long for a link. Shorten them, or publish a page.</source>
        <translation>關卡的標題和備註太長，放不進連結。請縮短它們，或改為發佈網頁。</translation>
    </message>
    <message>
        <source>The level has too many cells with mechanics for a link. Publish a page.</source>
        <translation>關卡中帶機關的格子太多，連結放不下。請發佈網頁。</translation>
    </message>
</context>
<context>
    <name>LevelPicture</name>
    <message>
        <source>The board is empty, so there is nothing to draw.</source>
        <translation>地圖是空的，沒有可繪製的內容。</translation>
    </message>
    <message>
        <source>The picture would be past the limit of %1 megapixels. Choose smaller cells.</source>
        <translation>圖片將超過 %1 百萬像素的上限。請選擇較小的格子。</translation>
    </message>
</context>
<context>
    <name>LevelQuery</name>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子數</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>塊數</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 及以上</translation>
    </message>
    <message>
        <source>%1 cells on the longer side</source>
        <translation>長邊格數 %1</translation>
    </message>
    <message>
        <source>“%1” is not a filter. The menu beside the field lists them.</source>
        <translation>「%1」不是篩選條件。可在搜尋框旁的選單中選擇。</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Here is a grid of the symbols %1, but no reading of them gives a closed board with one start and as many boxes as targets. Set the file&apos;s own legend.</source>
        <translation>這裡有一個由符號 %1 組成的網格，但無論怎樣解讀，都得不到封閉、只有一個起點且箱子與目標點一樣多的地圖。請設定該檔案自己的圖例。</translation>
    </message>
    <message>
        <source>The start %1 in “origin” is not on free floor. Are the width and the legend right?</source>
        <translation>「origin」中的起點 %1 不在空地板上。寬度和圖例是否正確？</translation>
    </message>
    <message>
        <source>The map has no start. If the file lists it apart from the grid, place it by hand.</source>
        <translation>地圖沒有起點。如果檔案把起點寫在網格之外，請手動放置。</translation>
    </message>
    <message>
        <source>The board is open at an edge. See that none of its rows is missing.</source>
        <translation>地圖有一邊是敞開的。請檢查是否缺列。</translation>
    </message>
    <message>
        <source>The map&apos;s box count is %1, but “goalList” says %2.</source>
        <translation>地圖中有 %1 個箱子，但「goalList」寫的是 %2。</translation>
    </message>
    <message>
        <source>It was read as %1, but %2 fits equally well. Set the legend if that is the right one.</source>
        <translation>已按 %1 讀取，但 %2 同樣說得通。如果後者才對，請設定圖例。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>It was read as %1.</source>
        <translation>已按 %1 讀取。</translation>
    </message>
    <message>
        <source>Each flat map was read with the width that the file shows for it.</source>
        <translation>每個一維地圖都按檔案中顯示的寬度讀取。</translation>
    </message>
    <message>
        <source>No reading gives a closed board with one start and as many boxes as targets, so this one may be wrong.</source>
        <translation>沒有一種讀法能得到封閉、只有一個起點且箱子與目標數量相等的地圖，因此目前的讀法可能有誤。</translation>
    </message>
    <message>
        <source>Each level has as many of “%1” as of “%2”. If they are boxes and targets of another colour, set the legend.</source>
        <translation>每關的「%1」和「%2」都一樣多。如果它們是另一種顏色的箱子和目標點，請設定圖例。</translation>
    </message>
    <message>
        <source>The boards have no walls around them, so their edges block.</source>
        <translation>這些地圖四周沒有牆，因此邊緣會阻擋通行。</translation>
    </message>
    <message>
        <source>The coordinates also fit with column and row swapped, or counted otherwise. See that the pieces are where they belong.</source>
        <translation>把座標的欄列對調或換一種計數方式也說得通。請檢查各物件的位置是否正確。</translation>
    </message>
    <message>
        <source>These have no rule here and became markers, which the verdict ignores: %1.</source>
        <translation>以下內容在這裡沒有規則，已成為標記，判定時會忽略：%1。</translation>
    </message>
</context>
<context>
    <name>LinkAddress</name>
    <message>
        <source>Address for Links</source>
        <translation>連結所用的網址</translation>
    </message>
    <message>
        <source>Where is your web page?</source>
        <translation>你的網頁在哪裡？</translation>
    </message>
    <message>
        <source>A link holds the level itself, and plays it on a page of yours. Publish any pack as a web page, upload it once, and give its address here.</source>
        <translation>連結本身包含關卡，並在你的網頁上遊玩。請將任一關卡包發佈為網頁，上傳一次，再在此填寫它的網址。</translation>
    </message>
</context>
<context>
    <name>LockTool</name>
    <message>
        <source>Lock Cells</source>
        <translation>鎖定格子</translation>
    </message>
    <message>
        <source>Unlock Cells</source>
        <translation>解鎖格子</translation>
    </message>
</context>
<context>
    <name>LookJson</name>
    <message>
        <source>The look&apos;s “%1” is not understood. It is kept, but not used.</source>
        <translation>無法理解外觀中的「%1」。它會保留，但不會使用。</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>Titles will be left out.</source>
        <translation>標題不會保留。</translation>
    </message>
    <message>
        <source>Authors will be left out.</source>
        <translation>作者不會保留。</translation>
    </message>
    <message>
        <source>Notes will be left out.</source>
        <translation>備註不會保留。</translation>
    </message>
    <message numerus="yes">
        <source>%n stored solution(s) will be left out.</source>
        <translation>
            <numerusform>已收錄的 %n 個解法不會保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack&apos;s own tile set will be left out.</source>
        <translation>將略過關卡包自帶的圖塊集。</translation>
    </message>
    <message>
        <source>Only a Puzzlewright pack holds intent, locks, targets, design notes and snapshots, so they will be left out.</source>
        <translation>只有 Puzzlewright 關卡包能儲存設計意圖、鎖定、發佈項目、設計筆記和快照，因此它們將被略去。</translation>
    </message>
    <message>
        <source>Tags will be left out.</source>
        <translation>標籤將被略去。</translation>
    </message>
    <message>
        <source>The pack&apos;s logo, colours and messages will be left out.</source>
        <translation>關卡包的標誌、顏色和留言將被略去。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) that cannot be played will be left out: %1.</source>
        <translation>
            <numerusform>%n 個無法遊玩的草稿將被略去：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format holds one level, so the %n other(s) will be left out.</source>
        <translation>
            <numerusform>該格式只能容納一個關卡，其餘 %n 個將被略過。</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings that turn off hints, solutions or warnings will be left out.</source>
        <translation>關閉提示、解法或警告的設定將被略去。</translation>
    </message>
    <message>
        <source>Markers will be left out.</source>
        <translation>標記將被略去。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) with mechanics that the format cannot hold will be left out: %1.</source>
        <translation>
            <numerusform>%n 個關卡含有此格式無法儲存的機關，將被略去：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The levels&apos; messages and links will be left out.</source>
        <translation>各關卡的留言和連結將被略去。</translation>
    </message>
</context>
<context>
    <name>MakingText</name>
    <message>
        <source>Print: %1 dpi</source>
        <translation>印刷：%1 dpi</translation>
    </message>
    <message>
        <source>Smallest piece: %L1 mm across</source>
        <translation>最小拼塊：寬 %L1 公釐</translation>
    </message>
    <message>
        <source>The print has %1 dpi, and looks blurred below %2.</source>
        <translation>印刷解析度為 %1 dpi，低於 %2 會顯得模糊。</translation>
    </message>
    <message>
        <source>The smallest piece is %L1 mm across, and may fall through a laser&apos;s bed.</source>
        <translation>最小拼塊寬 %L1 公釐，可能從雷射機工作臺的縫隙掉落。</translation>
    </message>
    <message>
        <source>Thinnest part: %L1 mm</source>
        <translation>最細處：%L1 公釐</translation>
    </message>
    <message>
        <source>The thinnest part comes out %L1 mm wide, and may snap below %L2 mm.</source>
        <translation>最細處切出後寬 %L1 公釐，低於 %L2 公釐可能折斷。</translation>
    </message>
    <message>
        <source>The smallest piece is only %L1 pixels across, and hard to see or pick up.</source>
        <translation>最小拼塊只有 %L1 像素寬，難以看清或拿起。</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 公釐</translation>
    </message>
</context>
<context>
    <name>MapReader</name>
    <message>
        <source>Only an orthogonal map can be a Sokoban level.</source>
        <translation>只有正交地圖才能作為推箱子關卡。</translation>
    </message>
    <message>
        <source>Objects that are no box, target or start were left out.</source>
        <translation>已略過不是箱子、目標點或起點的物件。</translation>
    </message>
    <message>
        <source>Hidden objects were left out.</source>
        <translation>已略過隱藏的物件。</translation>
    </message>
</context>
<context>
    <name>MapSet</name>
    <message>
        <source>What the layer “%1” has outside the map was left out.</source>
        <translation>已略過圖層「%1」在地圖之外的內容。</translation>
    </message>
    <message>
        <source>The hidden layer “%1” was left out.</source>
        <translation>已略過隱藏的圖層「%1」。</translation>
    </message>
    <message>
        <source>“%1” was taken for the target, since there is one for each box.</source>
        <translation>「%1」與箱子一樣多，因此被當作目標點。</translation>
    </message>
    <message>
        <source>These tiles do not block, and were taken for floor: %1.</source>
        <translation>這些圖塊不擋路，被當作地板：%1。</translation>
    </message>
    <message>
        <source>No level was found: it has no map with walls, boxes, targets and a start.</source>
        <translation>找不到關卡：其中沒有帶牆、箱子、目標點和起點的地圖。</translation>
    </message>
</context>
<context>
    <name>Maps</name>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>JSON 已損毀：%1。</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>巢狀層數過多。</translation>
    </message>
    <message>
        <source>The map is damaged or cut short.</source>
        <translation>地圖已損毀或不完整。</translation>
    </message>
</context>
<context>
    <name>MechanicText</name>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>坑洞</translation>
    </message>
    <message>
        <source>One-way floors</source>
        <translation>單向地板</translation>
    </message>
    <message>
        <source>Switches and doors</source>
        <translation>開關和門</translation>
    </message>
    <message>
        <source>Teleports</source>
        <translation>傳送點</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>坑洞</translation>
    </message>
    <message>
        <source>One-way floor</source>
        <translation>單向地板</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>開關</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>傳送點</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>無顏色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>It may hold levels, but none was clear. Open it by itself.</source>
        <translation>其中可能有關卡，但無法確定。請單獨開啟。</translation>
    </message>
    <message>
        <source>It is no pack, since it has no pack.json, and none of its files holds a level.</source>
        <translation>它沒有 pack.json，不是關卡包；其中的檔案也都不含關卡。</translation>
    </message>
    <message>
        <source>Its boards were taken for examples, and left out. Open it by itself to have them.</source>
        <translation>其中的棋盤被當作範例而略過。如有需要，請單獨開啟。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>No level was found in it.</source>
        <translation>其中找不到關卡。</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s) not listed.</source>
        <translation>
            <numerusform>另有 %n 條警告未列出。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Merging</name>
    <message>
        <source>Added level %1.</source>
        <translation>已新增關卡 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s), from %1 to %2.</source>
        <translation>
            <numerusform>已新增 %Ln 個關卡（%1 至 %2）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Credited to %1.</source>
        <translation>署名：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The pack had %Ln of them already, as level(s) %1.</source>
        <translation>
            <numerusform>其中 %Ln 個在關卡包中已有，即關卡 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation>正在尋找重複關卡…</translation>
    </message>
    <message>
        <source>Remove Duplicates…</source>
        <translation>移除重複關卡…</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>NeedsText</name>
    <message>
        <source>Needed</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未判定</translation>
    </message>
    <message numerus="yes">
        <source>Not needed: solved without it in %n push(es)</source>
        <translation>
            <numerusform>非必需：不用它，推 %n 次即可解開</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 – %2.</source>
        <translation>%1——%2。</translation>
    </message>
    <message>
        <source>No effect: the shortest solution is the same without it</source>
        <translation>無影響：拿掉它，最短的解也一樣</translation>
    </message>
</context>
<context>
    <name>Neighbours</name>
    <message>
        <source>The file “%1”, which the map refers to, was not found.</source>
        <translation>找不到地圖參照的檔案「%1」。</translation>
    </message>
    <message>
        <source>The file “%1”, which the map refers to, cannot be used. %2</source>
        <translation>無法使用地圖參照的檔案「%1」。%2</translation>
    </message>
</context>
<context>
    <name>OptionText</name>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之間的整數</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之間的數</translation>
    </message>
    <message>
        <source>two whole numbers up to %1, such as 300x200</source>
        <translation>兩個不超過 %1 的整數，如 300x200</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>The option “%1” takes %2.</source>
        <translation>選項「%1」應為%2。</translation>
    </message>
    <message>
        <source>The format has no option “%1”.</source>
        <translation>此格式沒有選項「%1」。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Each level&apos;s score and grade, which take a moment to work out</source>
        <translation>每個關卡的分數和等級，計算需要片刻</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>圖例</translation>
    </message>
    <message>
        <source>What the symbols mean in the arrays written, such as 0=floor,1=wall</source>
        <translation>寫出的陣列中各符號的含義，如 0=floor,1=wall</translation>
    </message>
    <message>
        <source>Cells to a row</source>
        <translation>每列格數</translation>
    </message>
    <message>
        <source>Cells to a row in the arrays written. By default 12, or the widest level</source>
        <translation>寫出的陣列中每列的格數。預設為 12，或最寬關卡的寬度</translation>
    </message>
    <message>
        <source>12, or the widest level</source>
        <translation>12，或最寬關卡的寬度</translation>
    </message>
    <message>
        <source>Each map as an array of rows</source>
        <translation>每張地圖寫成列的陣列</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>The notes on the pack and its levels</source>
        <translation>關卡包及其關卡的備註</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>The Sokoban solutions</source>
        <translation>推箱子的解法</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>The levels&apos; tags</source>
        <translation>關卡的標籤</translation>
    </message>
    <message>
        <source>Pixels to a cell</source>
        <translation>每格像素數</translation>
    </message>
    <message>
        <source>Pixels to a Sokoban cell. By default 64, or less on a huge board</source>
        <translation>推箱子每格的像素數。預設為 64，超大地圖會更少</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>The high-contrast Sokoban skin</source>
        <translation>高對比的推箱子外觀</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>線寬</translation>
    </message>
    <message>
        <source>The paths&apos; line width</source>
        <translation>路徑的線寬</translation>
    </message>
    <message>
        <source>A closed path for each piece</source>
        <translation>每塊一條閉合路徑</translation>
    </message>
    <message>
        <source>A closed path for each piece, instead of each shared edge once</source>
        <translation>每片一條封閉路徑，而不是每條共用邊只切一次</translation>
    </message>
    <message>
        <source>Kerf</source>
        <translation>切縫</translation>
    </message>
    <message>
        <source>What the beam burns away. Pieces are then closed, grown by half of it and laid apart</source>
        <translation>光束燒掉的寬度。此時各片封閉、外擴其一半，並分開排放</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>工作台</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>出血</translation>
    </message>
    <message>
        <source>Numbers on the back, and a solution sheet</source>
        <translation>背面刻編號，並附答案圖</translation>
    </message>
    <message>
        <source>Numbers to engrave on the back, and a solution sheet</source>
        <translation>刻在背面的編號，以及一張答案圖</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>圖片寬度</translation>
    </message>
    <message>
        <source>A picture&apos;s real width. By default the level&apos;s own; else one page, or 300 mm for the longer side</source>
        <translation>圖片的實際寬度。預設用關卡自己的；否則為一頁，或長邊 300 公釐</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>紙張大小</translation>
    </message>
    <message>
        <source>Light on ink</source>
        <translation>省墨</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>全彩</translation>
    </message>
    <message>
        <source>No cover</source>
        <translation>無封面</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗線</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虛線</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>細線</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>A cover in the pack&apos;s look. By default a light one, and none for a single level</source>
        <translation>採用關卡包外觀的封面。預設為省墨封面，只有一關時不加封面</translation>
    </message>
    <message>
        <source>Levels to a page</source>
        <translation>每頁關卡數</translation>
    </message>
    <message>
        <source>Sokoban levels to a page. A large board or a long note takes more room</source>
        <translation>每頁的推箱子關卡數。較大的地圖或較長的備註會佔用更多版面</translation>
    </message>
    <message>
        <source>Chapters by tag</source>
        <translation>依標籤分章</translation>
    </message>
    <message>
        <source>Each level&apos;s first tag names its chapter, and so is printed</source>
        <translation>每關的第一個標籤即其章名，因此會被列印出來</translation>
    </message>
    <message>
        <source>Cut lines</source>
        <translation>切割線</translation>
    </message>
    <message>
        <source>The lines on a picture: bold or dashed for scissors, fine for a knife</source>
        <translation>圖片上的線：粗線或虛線適合剪刀，細線適合美工刀</translation>
    </message>
    <message>
        <source>A base sheet to lay the pieces on</source>
        <translation>附擺放拼塊的底板頁</translation>
    </message>
    <message>
        <source>After each picture, its pieces&apos; outlines at the same size</source>
        <translation>在每張圖片之後，以相同尺寸印出各拼塊的輪廓</translation>
    </message>
    <message>
        <source>No legend</source>
        <translation>不加圖例</translation>
    </message>
    <message>
        <source>Leave out the legend under a Sokoban level with mechanics</source>
        <translation>不在帶機關的推箱子關卡下方加上圖例</translation>
    </message>
    <message>
        <source>The largest sheet. A larger puzzle takes several</source>
        <translation>最大板材尺寸。更大的拼圖需要多張板</translation>
    </message>
    <message>
        <source>Panels, even with a kerf</source>
        <translation>設有切縫時也分板切割</translation>
    </message>
    <message>
        <source>Split a puzzle that is larger than the bed along its own lines, and do not lay its pieces apart. Each joint then has the kerf as play</source>
        <translation>將大於工作台的拼圖沿自身切線分板，而不把拼塊分開排放。每處接縫會有切縫寬的間隙</translation>
    </message>
    <message>
        <source>Cut face down</source>
        <translation>正面朝下切割</translation>
    </message>
    <message>
        <source>Mirror the lines for a sheet that is turned over from left to right</source>
        <translation>將切線鏡像，用於左右翻面的板材</translation>
    </message>
    <message>
        <source>How far the print reaches beyond the trim, or beyond each piece that is laid apart</source>
        <translation>印刷超出成品邊或每個分開排放的拼塊的距離</translation>
    </message>
</context>
<context>
    <name>PackCheck</name>
    <message>
        <source>The same puzzle as level %1.</source>
        <translation>與第 %1 關是同一道謎題。</translation>
    </message>
    <message>
        <source>Its “intent” is not a list of rules, and was not checked.</source>
        <translation>它的「intent」不是規則列表，因此未作檢查。</translation>
    </message>
</context>
<context>
    <name>PackCollector</name>
    <message>
        <source>The file has more than the limit of %L1 levels.</source>
        <translation>檔案超過了 %L1 個關卡的上限。</translation>
    </message>
    <message>
        <source>The file&apos;s boards and solutions come to more than the limit of %L1 cells and moves.</source>
        <translation>檔案中的地圖和解法合計超過了 %L1 個格子和步數的上限。</translation>
    </message>
    <message>
        <source>A level was left out. %1</source>
        <translation>已略過一個關卡。%1</translation>
    </message>
    <message>
        <source>No level was found. A Sokoban board is drawn with # for walls, $ for boxes, . for targets and @ for the start.</source>
        <translation>沒有找到關卡。推箱子地圖用 # 表示牆，$ 表示箱子，. 表示目標點，@ 表示起點。</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s) not listed.</source>
        <translation>
            <numerusform>另有 %n 條警告未列出。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackFile</name>
    <message>
        <source>The picture “%1” lies outside the pack.</source>
        <translation>圖片「%1」位於關卡包之外。</translation>
    </message>
    <message>
        <source>The picture “%1” cannot be used. %2</source>
        <translation>無法使用圖片「%1」。%2</translation>
    </message>
    <message>
        <source>It is not in the pack&apos;s folder.</source>
        <translation>它不在關卡包的資料夾中。</translation>
    </message>
</context>
<context>
    <name>PackJson</name>
    <message>
        <source>The field “%1” has a value of the wrong type.</source>
        <translation>欄位「%1」的值類型不正確。</translation>
    </message>
    <message>
        <source>The pack could not be opened again: it is past the limit of %L1 levels or %2 MiB of text. Split it into several.</source>
        <translation>該關卡包超過了 %L1 個關卡或 %2 MiB 文字的上限，儲存後將無法再開啟。請把它拆分成幾個。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>它不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Level %1 needs its photo. %2</source>
        <translation>第 %1 關缺少照片。%2</translation>
    </message>
    <message>
        <source>The pack&apos;s tile set cannot be used. %1</source>
        <translation>無法使用關卡包的圖塊集。%1</translation>
    </message>
</context>
<context>
    <name>PackVersion</name>
    <message>
        <source>pack.json is not a Puzzlewright pack: it lacks “format” or “formatVersion”.</source>
        <translation>pack.json 不是 Puzzlewright 關卡包：缺少「format」或「formatVersion」。</translation>
    </message>
    <message>
        <source>The pack has format version %1, and this Puzzlewright reads up to version %2. Open it with a newer Puzzlewright.</source>
        <translation>該關卡包的格式版本為 %1，而此 Puzzlewright 最高只能讀取版本 %2。請用更新的 Puzzlewright 開啟。</translation>
    </message>
    <message>
        <source>The pack needs “%1”, which this Puzzlewright lacks. Open it with a newer Puzzlewright.</source>
        <translation>此關卡包需要「%1」，而此版本的 Puzzlewright 不支援。請用較新的版本開啟。</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>繪製</translation>
    </message>
</context>
<context>
    <name>Parser</name>
    <message>
        <source>The file is past the limit of %L1 values, nested %2 deep.</source>
        <translation>檔案超過了 %L1 個值、巢狀 %2 層的上限。</translation>
    </message>
</context>
<context>
    <name>PartyFolders</name>
    <message>
        <source>A party needs a finished level, and no picture of more than %L1 pieces can be a round.</source>
        <translation>聚會至少需要一個已完成的關卡；超過 %L1 塊的圖片不能作為一輪。</translation>
    </message>
    <message>
        <source>The party&apos;s folder cannot be made here.</source>
        <translation>無法在此建立聚會資料夾。</translation>
    </message>
    <message>
        <source>This party is already being hosted.</source>
        <translation>這場聚會已在進行中。</translation>
    </message>
    <message>
        <source>The party&apos;s folder cannot be written.</source>
        <translation>無法寫入聚會資料夾。</translation>
    </message>
    <message>
        <source>The party in %1 cannot be read, and has been left as it is.</source>
        <translation>無法讀取 %1 中的聚會，已保持原樣。</translation>
    </message>
    <message>
        <source>The pack&apos;s drafts have changed. The party goes on with its own copy of the levels.</source>
        <translation>草稿已變更。聚會繼續使用它自己的關卡副本。</translation>
    </message>
</context>
<context>
    <name>PartyRescue</name>
    <message>
        <source>The party&apos;s folder cannot be written.</source>
        <translation>無法寫入聚會資料夾。</translation>
    </message>
    <message>
        <source>This party&apos;s record was damaged, and it goes on with what could be read. Guests: %1. Wins: %2. Please check the rounds and the guests. The damaged file is kept as %3.</source>
        <translation>這場聚會的記錄已損壞，現以能讀出的部分繼續。來賓：%1。過關：%2。請檢查各輪和來賓。損壞的檔案保留為 %3。</translation>
    </message>
</context>
<context>
    <name>PartyStore</name>
    <message>
        <source>There is no party here.</source>
        <translation>這裡沒有聚會。</translation>
    </message>
    <message>
        <source>A newer Puzzlewright wrote this file (version %1).</source>
        <translation>該檔案由更新的 Puzzlewright 寫入（版本 %1）。</translation>
    </message>
    <message>
        <source>The party&apos;s record is damaged.</source>
        <translation>聚會記錄已損壞。</translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 輪，共 %2 輪</translation>
    </message>
    <message>
        <source>One picture for the whole room. Place the pieces that your phone is dealt.</source>
        <translation>全場合拼一幅圖。請放好分到你手機上的拼塊。</translation>
    </message>
    <message>
        <source>The fewest moves win.</source>
        <translation>步數最少者獲勝。</translation>
    </message>
    <message>
        <source>The fastest wins.</source>
        <translation>用時最短者獲勝。</translation>
    </message>
    <message>
        <source>Time limit: %1.</source>
        <translation>限時 %1。</translation>
    </message>
    <message>
        <source>The best of %1 attempts counts.</source>
        <translation>可嘗試 %1 次，取最好成績。</translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation>%1 塊</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready: %1 of %2</source>
        <translation>已就緒：%1 / %2</translation>
    </message>
    <message>
        <source>Solved: %1  ·  Playing: %2</source>
        <translation>已完成：%1  ·  進行中：%2</translation>
    </message>
    <message>
        <source>Guests: %1</source>
        <translation>來賓：%1</translation>
    </message>
    <message>
        <source>From a countdown</source>
        <translation>倒計時同時開始</translation>
    </message>
    <message>
        <source>At one&apos;s own pace</source>
        <translation>各自開始</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>全場合拼</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 關，共 %2 關</translation>
    </message>
    <message>
        <source>Levels solved: %1  ·  Playing: %2</source>
        <translation>已完成關卡：%1  ·  正在玩：%2</translation>
    </message>
    <message>
        <source>Testers: %1</source>
        <translation>試玩者：%1</translation>
    </message>
    <message>
        <source>The best in each round has 1,000 points, and those behind have fewer. So your points fall when somebody beats you.</source>
        <translation>每輪第一名得 1000 分，名次越後面得分越少。因此有人超過你時，你的分數會下降。</translation>
    </message>
</context>
<context>
    <name>PdfPages</name>
    <message>
        <source>Sokoban puzzles</source>
        <translation>推箱子謎題</translation>
    </message>
    <message>
        <source>Push every box onto a target. You can push one box at a time, and never pull.</source>
        <translation>把每個箱子都推到目標點上。一次只能推一個箱子，而且不能拉。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標點</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>l, u, r and d step left, up, right and down. A capital pushes a box.</source>
        <translation>l、u、r、d 分別表示向左、上、右、下走一步。大寫字母表示推箱子。</translation>
    </message>
    <message>
        <source>No solution is known</source>
        <translation>尚無已知解法</translation>
    </message>
    <message>
        <source>%1 × %2 mm when printed at 100 %</source>
        <translation>按 100 % 列印時為 %1 × %2 公釐</translation>
    </message>
    <message>
        <source>sheet in row %1, column %2</source>
        <translation>第 %1 列第 %2 欄的紙張</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 塊</numerusform>
        </translation>
    </message>
    <message>
        <source>At this width the picture takes more than the limit of %1 sheets.</source>
        <translation>按此寬度，圖片將超過 %1 張紙的上限。</translation>
    </message>
    <message>
        <source>No level has a tag, so there are no chapters.</source>
        <translation>沒有關卡帶標籤，因此不分章。</translation>
    </message>
    <message>
        <source>The pack keeps its solutions from players, so the book has none.</source>
        <translation>此關卡包不向玩家顯示解法，因此書中沒有解法。</translation>
    </message>
    <message>
        <source>Without a cover, the pack&apos;s own notes and welcome are left out.</source>
        <translation>沒有封面時，關卡包本身的備註和歡迎語將被略去。</translation>
    </message>
    <message>
        <source>On this paper, some levels have cells under 2 mm: %1.</source>
        <translation>在這種紙張上，有些關卡的格子小於 2 公釐：%1。</translation>
    </message>
    <message>
        <source>No installed font can print these characters: %1.</source>
        <translation>已安裝的字型都無法列印這些字元：%1。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Nos. %1–%2</source>
        <translation>第 %1–%2 關</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多謎題</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 道謎題</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture puzzles</source>
        <translation>圖片謎題</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>圖片 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Trim the margins off the sheets, and join them edge to edge as shown.</source>
        <translation>裁去各頁的頁邊，再如圖所示邊對邊拼接。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s), then the solutions</source>
        <translation>
            <numerusform>%Ln 頁，另附解法</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 頁</numerusform>
        </translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>A step to the right</source>
        <translation>向右走一步</translation>
    </message>
    <message>
        <source>A push, and it is solved</source>
        <translation>推一下，過關</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Walk up, down, left or right. On paper, use coins for the boxes, or a pencil.</source>
        <translation>可以向上、下、左、右走。在紙上玩時，可用硬幣代替箱子，或用鉛筆標記。</translation>
    </message>
    <message>
        <source>Box on a target</source>
        <translation>目標點上的箱子</translation>
    </message>
    <message>
        <source>You on a target</source>
        <translation>你在目標點上</translation>
    </message>
    <message>
        <source>Not every box needs a target.</source>
        <translation>並非每個箱子都要推到目標點。</translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>This system&apos;s libheif cannot decode the picture: %1</source>
        <translation>本系統的 libheif 無法解碼該圖片：%1</translation>
    </message>
    <message>
        <source>The picture is truncated or damaged. Copy or download the file again from its source.</source>
        <translation>圖片不完整或已損壞。請從來源重新複製或下載該檔案。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels, over the limit of %3 megapixels. Scale it down first.</source>
        <translation>圖片為 %1 × %2 像素，超過了 %3 百萬像素的上限。請先把它縮小。</translation>
    </message>
    <message>
        <source>This is not a picture, or it is truncated. JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF, BMP and SVG files can be opened.</source>
        <translation>這不是圖片，或檔案不完整。可以開啟 JPEG、PNG、HEIC、AVIF、WebP、TIFF、GIF、BMP 和 SVG 檔案。</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>記憶體不足，無法處理這張圖片。</translation>
    </message>
    <message>
        <source>The picture cannot be opened: %1</source>
        <translation>無法開啟圖片：%1</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 GB for a picture.</source>
        <translation>檔案超過了圖片 %1 GB 的上限。</translation>
    </message>
    <message>
        <source>The drawing cannot be drawn: %1</source>
        <translation>無法繪製圖形：%1</translation>
    </message>
    <message>
        <source>The drawing&apos;s page has no usable size.</source>
        <translation>圖形的頁面沒有可用的尺寸。</translation>
    </message>
    <message>
        <source>The drawing shows nothing on its page.</source>
        <translation>圖形的頁面上沒有任何內容。</translation>
    </message>
</context>
<context>
    <name>PhotoCut</name>
    <message>
        <source>How Many Pieces?</source>
        <translation>要多少塊？</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>塊數</translation>
    </message>
    <message>
        <source>From a tray</source>
        <translation>用托盤</translation>
    </message>
    <message>
        <source>On a table</source>
        <translation>在桌面上</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln piece(s).</source>
        <translation>
            <numerusform>共 %Ln 塊。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The field “%1” has a value that it cannot take.</source>
        <translation>欄位「%1」的值無效。</translation>
    </message>
    <message>
        <source>The level has no picture yet. Choose a photo.</source>
        <translation>該關卡還沒有圖片。請選擇一張照片。</translation>
    </message>
    <message>
        <source>This cut makes more than the limit of %L1 pieces.</source>
        <translation>這樣切割會超過 %L1 塊的上限。</translation>
    </message>
    <message>
        <source>The picture (%1 × %2 pixels) is too small for this cut, which leaves it in one piece. Choose more, or smaller, pieces.</source>
        <translation>圖片（%1 × %2 像素）太小，這樣切割後只有一塊。請增加塊數或縮小拼塊。</translation>
    </message>
    <message>
        <source>The picture (%1 × %2 pixels) is too small for %3 × %4 pieces: each needs at least %5 pixels a side. Choose fewer pieces or a larger picture.</source>
        <translation>圖片（%1 × %2 像素）太小，無法切成 %3 × %4 塊：每塊的邊長至少需要 %5 像素。請減少塊數或換一張更大的圖片。</translation>
    </message>
    <message>
        <source>The outline is too small for so many pieces. Choose fewer pieces or a larger picture.</source>
        <translation>外形太小，容不下這麼多拼塊。請減少塊數或換用更大的圖片。</translation>
    </message>
    <message>
        <source>The picture has no shape on a transparent ground.</source>
        <translation>圖片中沒有位於透明背景上的形狀。</translation>
    </message>
</context>
<context>
    <name>PictureImport</name>
    <message>
        <source>Choose a Photo</source>
        <translation>選擇照片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>圖片 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Jigsaw(s)</source>
        <translation>
            <numerusform>新增 %n 個拼圖</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n Swap Puzzle(s)</source>
        <translation>
            <numerusform>新增 %n 個換位拼圖</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>正在開啟圖片…</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>無法開啟圖片。</translation>
    </message>
    <message>
        <source>Replace Photo</source>
        <translation>更換照片</translation>
    </message>
    <message>
        <source>Opening pictures…</source>
        <translation>正在開啟圖片…</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) could not be opened.</source>
        <translation>
            <numerusform>有 %n 張圖片無法開啟。</numerusform>
        </translation>
    </message>
    <message>
        <source>Studying the picture…</source>
        <translation>正在分析圖片…</translation>
    </message>
    <message>
        <source>The cut stays as it is.</source>
        <translation>切割保持不變。</translation>
    </message>
</context>
<context>
    <name>PlaytestSaving</name>
    <message>
        <source>Save a Playtest File</source>
        <translation>儲存試玩記錄</translation>
    </message>
    <message>
        <source>Gathering your attempts…</source>
        <translation>正在整理你的嘗試…</translation>
    </message>
    <message>
        <source>There is nothing to save.</source>
        <translation>沒有可儲存的內容。</translation>
    </message>
    <message>
        <source>Play a level of this pack first.</source>
        <translation>請先玩一玩這個關卡包中的關卡。</translation>
    </message>
    <message>
        <source>Playtest files (*.pwplay)</source>
        <translation>試玩記錄 (*.pwplay)</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>無法儲存檔案。</translation>
    </message>
    <message numerus="yes">
        <source>The file shows the designer where this pack is hard. It holds your %n attempt(s) at it,
won or not: each move with its time, the help you took, your ratings and comments,
and a random number that tells your files from others&apos;. Nothing is sent.

Your name, if you wish to give it:</source>
        <translation>
            <numerusform>這個檔案能讓設計者瞭解關卡包難在哪裡。它包含你的 %n 次嘗試（無論是否解開）：
每一步及其時間、你用過的幫助、你的評分和評論，
以及一個用來區分不同試玩者的隨機數。不會傳送任何內容。

你的名字（可不填）：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playtests</name>
    <message>
        <source>This is not a playtest file, or it is damaged or cut short.</source>
        <translation>這不是試玩記錄，或檔案已損壞、不完整。</translation>
    </message>
    <message>
        <source>A newer Puzzlewright wrote this file (version %1).</source>
        <translation>該檔案由更新的 Puzzlewright 寫入（版本 %1）。</translation>
    </message>
    <message>
        <source>It holds no attempt.</source>
        <translation>其中沒有任何嘗試。</translation>
    </message>
    <message>
        <source>It is from another pack.</source>
        <translation>它來自另一個關卡包。</translation>
    </message>
    <message>
        <source>It is from another pack, “%1”.</source>
        <translation>它來自另一個關卡包「%1」。</translation>
    </message>
</context>
<context>
    <name>Pool</name>
    <message>
        <source>From a duplicate</source>
        <translation>來自重複關卡</translation>
    </message>
    <message>
        <source>Their settings differ, though they play the same. Only this level&apos;s stay.</source>
        <translation>它們玩起來一樣，但設定不同。只保留本關卡的設定。</translation>
    </message>
    <message>
        <source>It takes the title “%1”.</source>
        <translation>它將採用標題「%1」。</translation>
    </message>
    <message>
        <source>It gains notes for players.</source>
        <translation>它將得到給玩家的備註。</translation>
    </message>
    <message>
        <source>A duplicate&apos;s notes for players: %1</source>
        <translation>重複關卡給玩家的備註：%1</translation>
    </message>
    <message>
        <source>Its own notes for players stay, and the others go into its design notes.</source>
        <translation>它自己給玩家的備註不變，其餘的記入設計筆記。</translation>
    </message>
    <message>
        <source>It gains design notes.</source>
        <translation>它將得到設計筆記。</translation>
    </message>
    <message>
        <source>It is credited to %1.</source>
        <translation>它將署名為 %1。</translation>
    </message>
    <message>
        <source>A duplicate was credited to %1.</source>
        <translation>有一個重複關卡署名為 %1。</translation>
    </message>
    <message>
        <source>It keeps its author, and its design notes name %1.</source>
        <translation>它的作者不變，%1 將記入設計筆記。</translation>
    </message>
    <message>
        <source>Another program&apos;s field “%1” keeps only this level&apos;s value.</source>
        <translation>其他程式的欄位「%1」只保留本關卡的值。</translation>
    </message>
    <message>
        <source>What does not fit is kept as a snapshot.</source>
        <translation>無法併入的內容將存為快照。</translation>
    </message>
    <message>
        <source>Of the rules on the least number of pushes, the strictest stays.</source>
        <translation>關於最少推動次數的規則，保留最嚴格的一條。</translation>
    </message>
    <message>
        <source>It gains an intended solution.</source>
        <translation>它將得到預期解法。</translation>
    </message>
    <message>
        <source>This was a duplicate&apos;s intended solution.</source>
        <translation>這原是重複關卡的預期解法。</translation>
    </message>
    <message>
        <source>The intended solutions differ. Its own stays so, and the other is stored beside it.</source>
        <translation>預期解法不同。它自己的不變，另一個作為一般解法保留。</translation>
    </message>
    <message numerus="yes">
        <source>It gains %n solution(s), made to fit its board.</source>
        <translation>
            <numerusform>它將得到 %n 個解法，已依它的地圖調整。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n rule(s).</source>
        <translation>
            <numerusform>它將得到 %n 條規則。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n locked cell(s).</source>
        <translation>
            <numerusform>它將得到 %n 個鎖定的格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n snapshot(s).</source>
        <translation>
            <numerusform>它將得到 %n 個快照。</numerusform>
        </translation>
    </message>
    <message>
        <source>It gains tags: %1.</source>
        <translation>它將得到標籤：%1。</translation>
    </message>
    <message>
        <source>It gains markers.</source>
        <translation>它將得到標記。</translation>
    </message>
</context>
<context>
    <name>PresetRow</name>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Set Difficulty</source>
        <translation>設定難度</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>There is no start.</source>
        <translation>沒有起點。</translation>
    </message>
    <message>
        <source>There are no boxes and no targets.</source>
        <translation>沒有箱子，也沒有目標點。</translation>
    </message>
    <message>
        <source>Box and target counts differ: %1 and %2.</source>
        <translation>箱子與目標點的數量不同：%1 和 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) cannot be reached.</source>
        <translation>
            <numerusform>有 %n 個箱子無法到達。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) cannot be reached.</source>
        <translation>
            <numerusform>有 %n 個目標點無法到達。</numerusform>
        </translation>
    </message>
    <message>
        <source>The walls are not closed. The void blocks the way instead.</source>
        <translation>牆沒有封閉，改由空白處擋住去路。</translation>
    </message>
    <message>
        <source>Every box starts on a target.</source>
        <translation>所有箱子一開始就在目標點上。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) can never reach a target.</source>
        <translation>
            <numerusform>有 %n 個箱子永遠到不了目標點。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) compete for too few targets.</source>
        <translation>
            <numerusform>%n 個箱子能到達的目標點不夠用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every way of playing it fails.</source>
        <translation>所有走法都會失敗。</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation>搜尋超時。</translation>
    </message>
    <message>
        <source>The search ran out of memory.</source>
        <translation>搜尋耗盡了記憶體。</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜尋已停止。</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) can never get a box.</source>
        <translation>
            <numerusform>有 %n 個目標點永遠無法放上箱子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every box starts on a target, and none can leave and come back.</source>
        <translation>所有箱子一開始就在目標點上，而且沒有一個能離開後再回來。</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>無解</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未完成</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) block each other: no push of them leads anywhere.</source>
        <translation>
            <numerusform>%n 個箱子互相卡住：怎麼推都是死路。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no target and no exit.</source>
        <translation>沒有目標點，也沒有出口。</translation>
    </message>
    <message>
        <source>A feature is off the floor: %1.</source>
        <translation>有機關不在地板上：%1。</translation>
    </message>
    <message>
        <source>A target can share its cell only with ice: %1.</source>
        <translation>目標點只能與冰面同在一格：%1。</translation>
    </message>
    <message>
        <source>Nothing can start in a hole: %1.</source>
        <translation>開局時坑洞裡不能有東西：%1。</translation>
    </message>
    <message>
        <source>A colour has no box or target under it: %1.</source>
        <translation>有顏色沒有對應的箱子或目標點：%1。</translation>
    </message>
    <message>
        <source>There are too few boxes of the colour that a target needs: %1.</source>
        <translation>目標點所需顏色的箱子不夠：%1。</translation>
    </message>
    <message>
        <source>A door has no switch of its colour: %1.</source>
        <translation>有門沒有同色的開關：%1。</translation>
    </message>
    <message>
        <source>A teleport has no twin of its colour: %1.</source>
        <translation>有傳送點沒有同色的另一端：%1。</translation>
    </message>
    <message>
        <source>More than two teleports have the same colour: %1.</source>
        <translation>同色的傳送點超過兩個：%1。</translation>
    </message>
    <message>
        <source>No exit can be reached: %1.</source>
        <translation>無法到達任何出口：%1。</translation>
    </message>
    <message>
        <source>A switch has no door of its colour: %1.</source>
        <translation>有開關沒有同色的門：%1。</translation>
    </message>
    <message>
        <source>A marker is off the floor: %1.</source>
        <translation>有標記不在地板上：%1。</translation>
    </message>
    <message>
        <source>The level starts solved.</source>
        <translation>關卡開局即已完成。</translation>
    </message>
</context>
<context>
    <name>ProgressStore</name>
    <message>
        <source>A newer Puzzlewright wrote this file (version %1).</source>
        <translation>該檔案由更新的 Puzzlewright 寫入（版本 %1）。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>該檔案不存在。</translation>
    </message>
    <message>
        <source>It cannot be read as the player&apos;s progress. %1</source>
        <translation>無法將其當作遊戲進度讀取。%1</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>The scene instances itself, or too many within each other.</source>
        <translation>場景實例化了自身，或巢狀的場景過多。</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>“%1” is not a format that this Puzzlewright can publish.</source>
        <translation>此版本的 Puzzlewright 無法發佈「%1」格式。</translation>
    </message>
    <message>
        <source>Choose where it should go.</source>
        <translation>請選擇發佈位置。</translation>
    </message>
    <message>
        <source>That is the file that you are working on. Choose another name.</source>
        <translation>這是你正在編輯的檔案。請換一個名稱。</translation>
    </message>
    <message>
        <source>That is the name of a working pack, which publishing never replaces.</source>
        <translation>這是工作用關卡包的名稱，發佈絕不會取代它。</translation>
    </message>
    <message>
        <source>Its levels are no longer in the pack.</source>
        <translation>它的關卡已不在關卡包中。</translation>
    </message>
</context>
<context>
    <name>PuzzleJson</name>
    <message>
        <source>There are more than the limit of %L1 moves.</source>
        <translation>步數超過了 %L1 的上限。</translation>
    </message>
    <message>
        <source>The kind “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>無法辨識類型「%1」。此版本的 Puzzlewright 支援：%2。</translation>
    </message>
    <message>
        <source>“taken” is not a time such as 2026-05-01T09:30:00Z.</source>
        <translation>「taken」不是 2026-05-01T09:30:00Z 這樣的時間。</translation>
    </message>
    <message>
        <source>Snapshot %1: %2</source>
        <translation>快照 %1：%2</translation>
    </message>
    <message>
        <source>The “features” of level %1 are not a list with “is” and “cell” in each entry. They are kept, but not played.</source>
        <translation>第 %1 關的「features」不是每項都含「is」和「cell」的清單。它會被保留，但不起作用。</translation>
    </message>
</context>
<context>
    <name>PuzzleScript</name>
    <message>
        <source>The levels&apos; own authors will be left out.</source>
        <translation>將略過各關卡自己的作者。</translation>
    </message>
    <message>
        <source>The pack&apos;s notes will be left out.</source>
        <translation>將略過關卡包的備註。</translation>
    </message>
    <message>
        <source>The levels have more different markers than a PuzzleScript game has symbols for.</source>
        <translation>這些關卡中不同的標記太多，PuzzleScript 遊戲的符號不夠用。</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>記憶體不足，無法讀取。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation>文字超過了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
</context>
<context>
    <name>RecoverySlot</name>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>無法寫入該資料夾。</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>It is damaged, and cannot be set aside: %1</source>
        <translation>檔案已損毀，且無法移開：%1</translation>
    </message>
</context>
<context>
    <name>ResourceParser</name>
    <message>
        <source>The scene is damaged or cut short.</source>
        <translation>場景已損毀或不完整。</translation>
    </message>
</context>
<context>
    <name>RuleTool</name>
    <message>
        <source>A box must be pushed onto this cell</source>
        <translation>必須把箱子推到這一格</translation>
    </message>
    <message>
        <source>The player must step onto this cell</source>
        <translation>玩家必須走到這一格</translation>
    </message>
    <message>
        <source>This box must move</source>
        <translation>必須移動這個箱子</translation>
    </message>
    <message>
        <source>This target must be filled last</source>
        <translation>必須最後填上這個目標點</translation>
    </message>
    <message>
        <source>%1 (true now)</source>
        <translation>%1（目前成立）</translation>
    </message>
    <message>
        <source>A rule needs floor, a box or a target.</source>
        <translation>規則只能設在地板、箱子或目標點上。</translation>
    </message>
    <message>
        <source>A level has at most %L1 rules.</source>
        <translation>一個關卡最多有 %L1 條規則。</translation>
    </message>
    <message>
        <source>Set Rule</source>
        <translation>設定規則</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>刪除規則</translation>
    </message>
</context>
<context>
    <name>SceneReader</name>
    <message>
        <source>Hidden objects were left out.</source>
        <translation>已略過隱藏的物件。</translation>
    </message>
    <message>
        <source>Without the tile set, a tile was taken to be %1 pixels wide.</source>
        <translation>缺少圖塊集，因此以每個圖塊寬 %1 像素讀取。</translation>
    </message>
    <message>
        <source>Some nodes do not stand on the grid. Each was put in the cell that holds its origin.</source>
        <translation>有些節點沒有對齊格線，已各自放入其原點所在的格子。</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Dead-end warning</source>
        <translation>死局提醒</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>逆推</translation>
    </message>
    <message>
        <source>Ghost picture</source>
        <translation>半透明底圖</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Move Selection</source>
        <translation>移動選區</translation>
    </message>
</context>
<context>
    <name>ShapingCommands</name>
    <message>
        <source>Choose a Drawing</source>
        <translation>選擇圖形</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg *.svgz)</source>
        <translation>SVG 圖形 (*.svg *.svgz)</translation>
    </message>
    <message>
        <source>Reading the drawing…</source>
        <translation>正在讀取圖形…</translation>
    </message>
    <message>
        <source>&amp;Letters…</source>
        <translation>文字(&amp;L)…</translation>
    </message>
    <message>
        <source>From an &amp;SVG File…</source>
        <translation>來自 SVG 檔案(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The level is not complete enough to be shared. %1</source>
        <translation>關卡還不完整，無法分享。%1</translation>
    </message>
    <message>
        <source>The level&apos;s photo could not be drawn.</source>
        <translation>無法繪製此關卡的照片。</translation>
    </message>
</context>
<context>
    <name>SilhouetteDialogs</name>
    <message>
        <source>The Shape to Cut</source>
        <translation>要切割的形狀</translation>
    </message>
    <message>
        <source>Green is added, and red is left out.</source>
        <translation>綠色為新增的部分，紅色為略去的部分。</translation>
    </message>
    <message>
        <source>Join Near Parts</source>
        <translation>連接鄰近部分</translation>
    </message>
    <message>
        <source>Join All</source>
        <translation>全部連接</translation>
    </message>
    <message>
        <source>Keep the Largest</source>
        <translation>只留最大部分</translation>
    </message>
</context>
<context>
    <name>Silhouettes</name>
    <message>
        <source>Bird</source>
        <translation>小鳥</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>貓</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>樹</translation>
    </message>
    <message>
        <source>The drawing is too fine to cut, or a line is open, near %1% from its left and %2% from its top. Join the ends of its lines, or make it bolder.</source>
        <translation>圖形在距左邊 %1%、距頂邊 %2% 附近過細而無法切割，或有線條未閉合。請連接線條兩端，或將其加粗。</translation>
    </message>
    <message>
        <source>The drawing has no shape on its page.</source>
        <translation>圖形的頁面上沒有形狀。</translation>
    </message>
    <message>
        <source>The drawing is made of lines. What they enclose is filled.</source>
        <translation>圖形由線條構成，已填滿其圍住的區域。</translation>
    </message>
    <message>
        <source>The drawing has too much detail to be cut. Simplify it first.</source>
        <translation>圖形細節過多，無法切割。請先簡化。</translation>
    </message>
    <message numerus="yes">
        <source>%n small hole(s) filled.</source>
        <translation>
            <numerusform>已填補 %n 個小孔。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) joined by a bridge.</source>
        <translation>
            <numerusform>已用連橋接上 %n 個部分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n far part(s) cut separately.</source>
        <translation>
            <numerusform>%n 個較遠的部分單獨切割。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n separate part(s) left out.</source>
        <translation>
            <numerusform>已略去 %n 個分離的部分。</numerusform>
        </translation>
    </message>
    <message>
        <source>What is too fine to cut is left out.</source>
        <translation>已略去過細而無法切割之處。</translation>
    </message>
</context>
<context>
    <name>Skin</name>
    <message>
        <source>The picture is %1 × %2 pixels. A tile set is one row of 5, 7 or 10 squares, or six rows of 10, each of at most %3 pixels: at the least wall, floor, target, box and player.</source>
        <translation>圖片為 %1 × %2 像素。圖塊集應是一列 5、7 或 10 個正方形，或六列、每列 10 個，每個最大 %3 像素：至少要有牆、地板、目標點、箱子和玩家。</translation>
    </message>
</context>
<context>
    <name>SnippetDialog</name>
    <message>
        <source>Embed in Your Site</source>
        <translation>嵌入你的網站</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Upload “%1” beside your own page, and paste this where the level should appear. At each win, your page gets the event “puzzlewright:win”.</source>
        <translation>把「%1」上傳到你的網頁旁邊，再把這段程式碼貼上到要顯示關卡的位置。每次過關，你的網頁都會收到「puzzlewright:win」事件。</translation>
    </message>
</context>
<context>
    <name>Sok</name>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation>檔案超過了 %L1 行的上限。</translation>
    </message>
    <message>
        <source>The moves have a count or a bracket that belongs to nothing.</source>
        <translation>走法中有多餘的數字或括號。</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 moves.</source>
        <translation>步數超過了 %L1 的上限。</translation>
    </message>
    <message>
        <source>A solution was kept only as a note. %1</source>
        <translation>有一個解法僅作為備註保留。%1</translation>
    </message>
    <message>
        <source>The text has no moves (the letters l, u, r and d).</source>
        <translation>文字中沒有走法（字母 l、u、r、d）。</translation>
    </message>
    <message>
        <source>It is a %1 level, which is not supported.</source>
        <translation>這是 %1 關卡，暫不支援。</translation>
    </message>
</context>
<context>
    <name>SolutionGif</name>
    <message>
        <source>The level has no solution to show: none is stored, and a search found none. Solve it in a play-test, and store that.</source>
        <translation>此關卡沒有可展示的解法：沒有已存的解法，搜尋也未找到。請在試玩中解開它並收錄解法。</translation>
    </message>
    <message>
        <source>The solution is past an animation&apos;s limit of %1 moves.</source>
        <translation>解法超過了動畫 %1 步的上限。</translation>
    </message>
</context>
<context>
    <name>Solutions</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>推 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>Mute</source>
        <translation>靜音</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>The encoding “%1” is not known. Try Latin1, GBK, Big5 or Shift_JIS.</source>
        <translation>無法識別編碼「%1」。請嘗試 Latin1、GBK、Big5 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>It is neither a pack nor a text file of levels. If it is UTF-16 text without a byte order mark, name that encoding.</source>
        <translation>它既不是關卡包，也不是關卡文字檔。如果它是沒有位元組順序標記的 UTF-16 文字，請指定該編碼。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so titles and notes may be garbled. Reopen the file with its encoding, such as Latin1, GBK or Shift_JIS.</source>
        <translation>部分文字不是有效的 %1，標題和備註可能出現亂碼。請用檔案本身的編碼（如 Latin1、GBK 或 Shift_JIS）重新開啟。</translation>
    </message>
    <message>
        <source>Together the files are larger than the limit of %1 MiB.</source>
        <translation>這些檔案合計超過了 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>SvgCopier</name>
    <message>
        <source>The drawing brings a font of its own, which cannot be used. Turn its text into paths.</source>
        <translation>圖形自帶字型，無法使用。請將其文字轉為路徑。</translation>
    </message>
    <message>
        <source>This is no SVG file that can be read. Line %1: %2</source>
        <translation>這不是可讀取的 SVG 檔案。第 %1 行：%2</translation>
    </message>
    <message>
        <source>This is no SVG file: it begins with &lt;%1&gt;.</source>
        <translation>這不是 SVG 檔案：它以 &lt;%1&gt; 開頭。</translation>
    </message>
    <message>
        <source>The drawing is too large or too deeply nested.</source>
        <translation>圖形過大或巢狀過深。</translation>
    </message>
    <message>
        <source>A picture in the drawing cannot be used. %1</source>
        <translation>圖形中有一張圖片無法使用。%1</translation>
    </message>
    <message>
        <source>“%1” is not a file beside the drawing. Embed it, or put it in the same folder.</source>
        <translation>「%1」不是圖形旁邊的檔案。請將其嵌入，或放到同一資料夾中。</translation>
    </message>
    <message>
        <source>The drawing takes a part from “%1”. Save it with all its parts inside.</source>
        <translation>圖形的一部分取自「%1」。請在儲存時包含其所有部分。</translation>
    </message>
    <message>
        <source>The drawing uses %1, which cannot be drawn faithfully. Turn that part into plain paths.</source>
        <translation>圖形使用了 %1，無法如實繪製。請將該部分轉為一般路徑。</translation>
    </message>
</context>
<context>
    <name>TextBoard</name>
    <message>
        <source>The board is larger than the limit of %1 × %1 cells.</source>
        <translation>地圖超過了 %1 × %1 格的上限。</translation>
    </message>
    <message>
        <source>The board has a symbol other than # @ + $ * . - _ and the space.</source>
        <translation>地圖中含有 # @ + $ * . - _ 和空格以外的符號。</translation>
    </message>
    <message>
        <source>The board has several starts. Levels for several players (Multiban) are not supported.</source>
        <translation>地圖有多個起點。不支援多人關卡（Multiban）。</translation>
    </message>
    <message>
        <source>The board has hexagonal cells (Hexoban), which are not supported.</source>
        <translation>地圖使用六邊形格子（Hexoban），暫不支援。</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) that text cannot show as a level will be left out.</source>
        <translation>
            <numerusform>有 %n 個草稿無法用文字表示，將被略過。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) will get walls where the void blocks the way.</source>
        <translation>
            <numerusform>有 %n 個關卡會在靠空白擋路的地方補上牆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) will be left out: text needs walls above and below a board, and with them it would be past the size limit.</source>
        <translation>
            <numerusform>將略過 %n 個關卡：文字格式要求地圖上下都有牆，而加上牆就會超出尺寸上限。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) at the size limit will stay open at an edge, which other programs may refuse.</source>
        <translation>
            <numerusform>%n 個達到尺寸上限的關卡將有一邊保持敞開，其他程式可能無法讀取。</numerusform>
        </translation>
    </message>
    <message>
        <source>It could not be opened again: it would be past the limit of %1 MiB, %L2 lines, or %L3 cells and moves. Split the levels into several files.</source>
        <translation>寫出後將無法再開啟：它會超出 %1 MiB、%L2 行或 %L3 個格子與步數的上限。請把關卡分成幾個檔案。</translation>
    </message>
    <message>
        <source>No board can be written as text. Save them as a pack.</source>
        <translation>沒有地圖能寫成文字。請儲存為關卡包。</translation>
    </message>
</context>
<context>
    <name>TileReader</name>
    <message>
        <source>Only an orthogonal map can be a Sokoban level.</source>
        <translation>只有正交地圖才能作為推箱子關卡。</translation>
    </message>
    <message>
        <source>The tiles of “%1” are in a form that is not known.</source>
        <translation>「%1」的圖塊採用了未知的形式。</translation>
    </message>
</context>
<context>
    <name>Tiled</name>
    <message>
        <source>The pack&apos;s title and notes will be left out.</source>
        <translation>將略過關卡包的標題和備註。</translation>
    </message>
    <message>
        <source>Each level gets a map of its own, with -2 to -%1 added to the name. Files of those names will be replaced, and any with higher numbers will stay.</source>
        <translation>每個關卡各寫成一個地圖，檔名後加 -2 到 -%1。同名檔案將被取代，編號更大的檔案會保留。</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>All Levels</source>
        <translation>所有關卡</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>訪客</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>拼圖</translation>
    </message>
    <message>
        <source>Drag each piece to its place.</source>
        <translation>把每一塊拖到它的位置上。</translation>
    </message>
    <message>
        <source>Solved! That was the last level.</source>
        <translation>過關！這是最後一關。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Nobody has solved this level here yet.</source>
        <translation>這臺裝置上還沒有人完成這一關。</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>拼塊 %1</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推動</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Show the Picture</source>
        <translation>顯示原圖</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Push every box onto a target: swipe, tap or use the arrow keys.</source>
        <translation>把每個箱子推到目標點上：滑動、點按或使用方向鍵。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Swap puzzle</source>
        <translation>換位拼圖</translation>
    </message>
    <message>
        <source>Swipe a tile to swap it with its neighbour.</source>
        <translation>滑動圖塊，與相鄰的圖塊交換。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>Tap a chosen piece to turn it.</source>
        <translation>點按選中的拼塊可旋轉它。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The language of this translation, as a web page names it: en, zh-Hans, zh-Hant.</extracomment>
        <translation>zh-Hant</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Move the frame</source>
        <translation>移動選框</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Edge Pieces Only</source>
        <translation>只顯示邊緣拼塊</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>顯示全部</translation>
    </message>
    <message>
        <source>Take Back %1</source>
        <translation>退回 %1 步</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pick up, or put down</source>
        <translation>拿起或放下</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在載入…</translation>
    </message>
    <message>
        <source>The level cannot be solved from here.</source>
        <translation>從目前局面已無法過關。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Pick up the next piece, or the one before</source>
        <translation>拿起下一塊或上一塊</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>沒有匹配的關卡。</translation>
    </message>
    <message>
        <source>This level could not be loaded. It needs a connection the first time.</source>
        <translation>無法載入此關卡。第一次開啟需要聯網。</translation>
    </message>
    <message>
        <source>This browser is not keeping your progress. It lasts until you close the page.</source>
        <translation>此瀏覽器沒有儲存你的進度。關閉頁面後進度就會消失。</translation>
    </message>
    <message>
        <source>Par: moves %1, pushes %2</source>
        <translation>標準：%1 步，%2 次推動</translation>
    </message>
    <message>
        <source>%1 pieces</source>
        <translation>%1 塊</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>還剩 %1 塊</translation>
    </message>
    <message>
        <source>Your earlier game is kept.</source>
        <translation>之前的一局已保留。</translation>
    </message>
    <message>
        <source>Search by number or title</source>
        <translation>按編號或標題搜尋</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>我是 %1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>換位</translation>
    </message>
    <message>
        <source>Drag pieces together.</source>
        <translation>把拼塊拖到一起。</translation>
    </message>
    <message>
        <source>Tap a piece to turn it.</source>
        <translation>輕點拼塊可旋轉。</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>正在尋找走法…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <translation>旋轉拼塊</translation>
    </message>
    <message>
        <source>Pinch or scroll to zoom. Pan with two fingers or the right mouse button.</source>
        <translation>雙指捏合或滾動可縮放。用雙指或滑鼠右鍵平移。</translation>
    </message>
    <message>
        <source>These puzzles need a web browser with JavaScript: Safari 15.4, Chrome 98, Firefox 98 or later.</source>
        <translation>這些謎題需要啟用了 JavaScript 的瀏覽器：Safari 15.4、Chrome 98、Firefox 98 或更新版本。</translation>
    </message>
    <message>
        <source>An iPhone or iPad only shows a preview of a file that was sent to it. Ask for a link to the puzzles, or open the file on a computer.</source>
        <translation>iPhone 和 iPad 只會顯示所收檔案的預覽。請索取謎題的連結，或在電腦上開啟此檔案。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>參考圖</translation>
    </message>
    <message>
        <source>Add a Round</source>
        <translation>新增一輪</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>准許加入</translation>
    </message>
    <message>
        <source>Let All In</source>
        <translation>全部准許</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>第 %1 次嘗試，共 %2 次</translation>
    </message>
    <message>
        <source>Approve names</source>
        <translation>稽核名字</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>嘗試次數</translation>
    </message>
    <message>
        <source>The best of %1 attempts counts.</source>
        <translation>可嘗試 %1 次，取最好成績。</translation>
    </message>
    <message>
        <source>The organiser will let you in shortly.</source>
        <translation>請稍候，主持人即將讓你加入。</translation>
    </message>
    <message>
        <source>away</source>
        <translation>已離開</translation>
    </message>
    <message>
        <source>The first round begins soon. Keep this page open.</source>
        <translation>第一輪即將開始，請不要關閉此頁。</translation>
    </message>
    <message>
        <source>Built together in %1</source>
        <translation>全場合力完成，用時 %1</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>已停止入場。</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>允許入場</translation>
    </message>
    <message>
        <source>Waiting for a piece</source>
        <translation>等待分配拼塊</translation>
    </message>
    <message>
        <source>End the Round</source>
        <translation>結束本輪</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>匯出成績</translation>
    </message>
    <message>
        <source>The fastest wins.</source>
        <translation>用時最短者獲勝。</translation>
    </message>
    <message>
        <source>The fewest moves win.</source>
        <translation>步數最少者獲勝。</translation>
    </message>
    <message>
        <source>Find a guest</source>
        <translation>查詢來賓</translation>
    </message>
    <message>
        <source>The party is full.</source>
        <translation>聚會人數已滿。</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>請準備！</translation>
    </message>
    <message>
        <source>Ghost picture</source>
        <translation>半透明底圖</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>This attempt ends, and counts as far as you got.</source>
        <translation>本次嘗試將結束，按已完成的進度計分。</translation>
    </message>
    <message>
        <source>Guests: %1</source>
        <translation>來賓：%1</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>來賓</translation>
    </message>
    <message>
        <source>Guests join at %1</source>
        <translation>來賓加入地址：%1</translation>
    </message>
    <message>
        <source>Most pieces</source>
        <translation>拼得最多</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Solved: %1  ·  Playing: %2</source>
        <translation>已完成：%1  ·  進行中：%2</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分鐘</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Please enter a name.</source>
        <translation>請輸入名字。</translation>
    </message>
    <message>
        <source>Nobody has joined yet. A guest Wi-Fi may keep devices apart, a firewall may block the port, and a phone may leave a Wi-Fi that has no internet. If nothing helps, put this computer and the guests on one phone&apos;s hotspot.</source>
        <translation>還沒有人加入。訪客 Wi-Fi 可能隔離了裝置，防火牆可能攔截了埠，手機也可能自動斷開無法上網的 Wi-Fi。如果都無法解決，請讓這臺電腦和來賓連線同一部手機的熱點。</translation>
    </message>
    <message>
        <source>You did not play this round.</source>
        <translation>你沒有參加本輪。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Minutes that own-pace rounds stay open (0: until you end them)</source>
        <translation>「各自開始」的輪次開放多少分鐘（0：直到你結束為止）</translation>
    </message>
    <message>
        <source>Open Round %1</source>
        <translation>進入第 %1 輪</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>總排名</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>From a countdown</source>
        <translation>倒計時同時開始</translation>
    </message>
    <message>
        <source>At one&apos;s own pace</source>
        <translation>各自開始</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>全場合拼</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation>%1 塊</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>第 %1 名，共 %2 人</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>在這裡玩</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Ready: %1 of %2</source>
        <translation>已就緒：%1 / %2</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>連線已斷開，正在重試…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Play round %1 again with a new deal? Its results so far no longer count.</source>
        <translation>重新打亂並重賽第 %1 輪嗎？該輪已有的成績將作廢。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The organiser has taken you out of this party.</source>
        <translation>主持人已將你移出這場聚會。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 輪，共 %2 輪</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>輪次</translation>
    </message>
    <message>
        <source>Scan with your phone&apos;s camera, or type the address into a browser.</source>
        <translation>請用手機相機掃碼，或在瀏覽器中輸入地址。</translation>
    </message>
    <message>
        <source>Show the Podium</source>
        <translation>顯示領獎臺</translation>
    </message>
    <message>
        <source>Start the Round</source>
        <translation>開始本輪</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>隊伍</translation>
    </message>
    <message>
        <source>%1: place %2</source>
        <translation>%1：第 %2 名</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>隊伍</translation>
    </message>
    <message>
        <source>Teams, with commas between</source>
        <translation>隊伍（用逗號分隔）</translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation>感謝參與！</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>本輪</translation>
    </message>
    <message>
        <source>Time limit: %1.</source>
        <translation>限時 %1。</translation>
    </message>
    <message>
        <source>One picture for the whole room. Place the pieces that your phone is dealt.</source>
        <translation>全場合拼一幅圖。請放好分到你手機上的拼塊。</translation>
    </message>
    <message>
        <source>faster than a person plays</source>
        <translation>快得不像真人</translation>
    </message>
    <message>
        <source>The winning attempt</source>
        <translation>冠軍回放</translation>
    </message>
    <message>
        <source>This link is not complete, or belongs to another party. Copy all of it again.</source>
        <translation>此連結不完整，或屬於另一場聚會。請重新完整複製。</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>%1，你已加入！</translation>
    </message>
    <message>
        <source>The organiser gets your name and your moves.</source>
        <translation>主持人會收到你的名字和每一步操作。</translation>
    </message>
    <message>
        <source>Your name, if you wish to give it</source>
        <translation>你的名字（可不填）</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save a Playtest File</source>
        <translation>儲存試玩記錄</translation>
    </message>
    <message>
        <source>It goes to the designer, with your name.</source>
        <translation>它會連同你的名字一起交給設計者。</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>The levels open soon. Keep this page open.</source>
        <translation>關卡即將開放。請不要關閉此頁面。</translation>
    </message>
    <message>
        <source>Testers can still play. Close the levels now?</source>
        <translation>試玩者還可以繼續玩。現在就關閉關卡嗎？</translation>
    </message>
    <message>
        <source>Close the Levels</source>
        <translation>關閉關卡</translation>
    </message>
    <message>
        <source>Find a tester</source>
        <translation>尋找試玩者</translation>
    </message>
    <message>
        <source>The playtest is full.</source>
        <translation>試玩人數已滿。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>This attempt ends. You can then comment on the level, or play it again.</source>
        <translation>本次嘗試將結束。之後你可以評論這一關，或再玩一次。</translation>
    </message>
    <message>
        <source>Testers: %1</source>
        <translation>試玩者：%1</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>試玩者</translation>
    </message>
    <message>
        <source>Testers join at %1</source>
        <translation>試玩者從 %1 加入</translation>
    </message>
    <message>
        <source>Levels solved: %1  ·  Playing: %2</source>
        <translation>已完成關卡：%1  ·  正在玩：%2</translation>
    </message>
    <message>
        <source>The designer gets your name, your moves and your comments.</source>
        <translation>設計者會收到你的名字、操作和評論。</translation>
    </message>
    <message>
        <source>You did not play this level.</source>
        <translation>你沒有玩這一關。</translation>
    </message>
    <message>
        <source>Minutes that the levels stay open (0: until you close them)</source>
        <translation>關卡開放的分鐘數（0：直到你關閉）</translation>
    </message>
    <message>
        <source>Open the Levels</source>
        <translation>開放關卡</translation>
    </message>
    <message>
        <source>Levels solved: %1</source>
        <translation>已完成關卡：%1</translation>
    </message>
    <message>
        <source>Deal level %1 anew? The attempts at it so far are dropped.</source>
        <translation>讓第 %1 關重新開局嗎？此前的嘗試將作廢。</translation>
    </message>
    <message>
        <source>The designer has taken you out of this playtest.</source>
        <translation>設計者已將你移出本次試玩。</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 關，共 %2 關</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>End the Playtest</source>
        <translation>結束試玩</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>評論</translation>
    </message>
    <message>
        <source>Rate and Comment</source>
        <translation>評分和評論</translation>
    </message>
    <message>
        <source>It stays on this device until you save a playtest file for the designer.</source>
        <translation>在你為設計者儲存試玩記錄之前，它只留在本裝置上。</translation>
    </message>
    <message>
        <source>It is damaged, or was cut short. Copy all of it, or ask for it again.</source>
        <translation>連結已損壞或不完整。請完整複製，或請對方重新傳送。</translation>
    </message>
    <message>
        <source>It needs a newer page than this one. Ask its sender to publish the page again.</source>
        <translation>此連結需要更新版本的網頁。請傳送者重新發佈網頁。</translation>
    </message>
    <message>
        <source>This link&apos;s level cannot be opened</source>
        <translation>無法開啟此連結中的關卡</translation>
    </message>
    <message>
        <source>It is longer than any link to a level can be. Ask for it again.</source>
        <translation>此連結超出了關卡連結的最大長度。請對方重新傳送。</translation>
    </message>
    <message>
        <source>The file shows the designer where this pack is hard. It holds your attempts at %1 of its levels, won or not: each move with its time, the help you took, your ratings and comments, and a random number that tells your files from others&apos;. Nothing is sent.</source>
        <translation>這個檔案能讓設計者瞭解關卡包難在哪裡。它包含你在 %1 個關卡上的嘗試（無論是否解開）：每一步及其時間、你用過的幫助、你的評分和評論，以及一個用來區分不同試玩者的隨機數。不會傳送任何內容。</translation>
    </message>
    <message>
        <source>How much did you like this level?</source>
        <translation>你有多喜歡這一關？</translation>
    </message>
    <message>
        <source>Shared level</source>
        <translation>分享的關卡</translation>
    </message>
    <message>
        <source>%1 of 5 stars</source>
        <translation>%1 星（共 5 星）</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>收回這一推</translation>
    </message>
    <message>
        <source>Its level has ice, doors or other mechanics, and this page has none. Ask its sender to publish the page again with that level in it.</source>
        <translation>此關卡有冰面、門等機關，而此網頁沒有。請傳送者加入該關卡後重新發佈網頁。</translation>
    </message>
    <message>
        <source>A target with a sign needs a box with the same sign.</source>
        <translation>帶符號的目標點需要帶相同符號的箱子。</translation>
    </message>
    <message>
        <source>Cover every target, then reach an exit: swipe, tap or use the arrow keys.</source>
        <translation>把每個目標點都放上箱子，再走到出口：滑動、點按或使用方向鍵。</translation>
    </message>
    <message>
        <source>Push a box onto every target: swipe, tap or use the arrow keys.</source>
        <translation>把每個目標點都放上箱子：滑動、點按或使用方向鍵。</translation>
    </message>
    <message>
        <source>A door is open while every switch with its sign is held down.</source>
        <translation>帶相同符號的開關全被壓住時，門才會打開。</translation>
    </message>
    <message>
        <source>Reach an exit: swipe, tap or use the arrow keys.</source>
        <translation>走到出口：滑動、點按或使用方向鍵。</translation>
    </message>
    <message>
        <source>Finish on an exit, with every target covered.</source>
        <translation>所有目標點都放上箱子後，停在出口上即可過關。</translation>
    </message>
    <message>
        <source>You cannot cross a hole. A box fills it, and is gone.</source>
        <translation>你不能走過坑洞。箱子可以填平它，但會隨之消失。</translation>
    </message>
    <message>
        <source>Whatever steps or is pushed onto ice slides until something stops it.</source>
        <translation>走上或被推上冰面後會一直滑行，直到被擋住。</translation>
    </message>
    <message>
        <source>It can be entered only in the arrow&apos;s direction.</source>
        <translation>只能順著箭頭的方向進入。</translation>
    </message>
    <message>
        <source>Not every box needs a target.</source>
        <translation>並非每個箱子都要推到目標點。</translation>
    </message>
    <message>
        <source>It sends you or a box to its twin, if that is free.</source>
        <translation>另一端空著時，它會把你或箱子傳送過去。</translation>
    </message>
    <message>
        <source>Let Back In</source>
        <translation>重新准許</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允許</translation>
    </message>
    <message>
        <source>Choose Another Name</source>
        <translation>換一個名字</translation>
    </message>
    <message>
        <source>Ask the Organiser</source>
        <translation>請主持人確認</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>等待處理</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose your team</source>
        <translation>選擇你的隊伍</translation>
    </message>
    <message>
        <source>The organiser said no.</source>
        <translation>主持人沒有同意。</translation>
    </message>
    <message>
        <source>That name is still connected elsewhere.</source>
        <translation>這個名字仍在別處連線中。</translation>
    </message>
    <message>
        <source>Request %1: someone asks to go on as “%2”.</source>
        <translation>請求 %1：有人想以「%2」的身分繼續。</translation>
    </message>
    <message>
        <source>Please tell the organiser that request %1 is yours.</source>
        <translation>請告訴主持人，%1 號請求是你的。</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代碼</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>回到聚會</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>You are now playing elsewhere.</source>
        <translation>你已在別處繼續遊戲。</translation>
    </message>
    <message>
        <source>Guests can still play. End the round now?</source>
        <translation>來賓還可以繼續玩。現在結束本輪嗎？</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>%1 is already at this party. Is that you?</source>
        <translation>%1 已經在這場聚會中。是你嗎？</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>這裡沒有人叫這個名字。</translation>
    </message>
    <message>
        <source>Your code, if you come back in another browser: %1</source>
        <translation>換瀏覽器回來時要用的代碼：%1</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>F: full screen  ·  M: mute  ·  Space: next</source>
        <translation>F：全螢幕  ·  M：靜音  ·  空白鍵：下一步</translation>
    </message>
    <message>
        <source>Press again to end it, or any other key to play on.</source>
        <translation>再按一次即結束，按其他鍵則繼續。</translation>
    </message>
    <message>
        <source>Remove %1? Let Back In undoes it, and nothing is lost.</source>
        <translation>移除 %1？可用「重新准許」復原，不會遺失任何內容。</translation>
    </message>
    <message>
        <source>F: full screen  ·  M: mute</source>
        <translation>F：全螢幕  ·  M：靜音</translation>
    </message>
    <message>
        <source>These rounds</source>
        <translation>這幾輪</translation>
    </message>
    <message>
        <source>Too many wrong codes. Please ask the organiser.</source>
        <translation>代碼輸錯次數過多，請找主持人確認。</translation>
    </message>
    <message>
        <source>I Was Here Before</source>
        <translation>我之前來過</translation>
    </message>
    <message>
        <source>That is not the code.</source>
        <translation>代碼不對。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>載入</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>靜音</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>換一位玩家</translation>
    </message>
    <message>
        <source>No hint was found in time. There may still be a way.</source>
        <translation>沒能及時找到提示。也許仍然有解。</translation>
    </message>
    <message>
        <source>Another game of this level is kept.</source>
        <translation>本關還保留著另一局。</translation>
    </message>
    <message>
        <source>Your Progress</source>
        <translation>你的進度</translation>
    </message>
    <message>
        <source>This is not a file of saved progress, or it is damaged.</source>
        <translation>這不是進度檔案，或者檔案已損壞。</translation>
    </message>
    <message>
        <source>The saved progress was added to what is here.</source>
        <translation>儲存的進度已合併到這裡。</translation>
    </message>
    <message>
        <source>A newer page saved this file, and this one cannot load it.</source>
        <translation>此檔案由較新的網頁儲存，本網頁無法載入。</translation>
    </message>
    <message>
        <source>Your games and wins are kept only in this browser, which may erase them. Save them as a file, to keep them or to go on elsewhere. Loading a file adds to what is here.</source>
        <translation>你的遊戲和成績只儲存在此瀏覽器中，瀏覽器可能會清除它們。存成檔案即可留存，或在別處繼續。載入檔案會與現有進度合併。</translation>
    </message>
    <message>
        <source>The clock and any hint go on from an earlier game.</source>
        <translation>用時和用過的提示沿用之前的一局。</translation>
    </message>
    <message>
        <source>Switch Games</source>
        <translation>切換到另一局</translation>
    </message>
    <message>
        <source>Moves taken back: %1</source>
        <translation>已退回 %1 步</translation>
    </message>
    <message>
        <source>By Colour</source>
        <translation>依顏色</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>邊緣</translation>
    </message>
    <message>
        <source>Lay Them on the Table</source>
        <translation>擺回桌面</translation>
    </message>
    <message>
        <source>Pieces inside the frame stay where they are. Select them to sort them too.</source>
        <translation>框內的拼塊留在原處。要一併整理，請先選取它們。</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>聚攏</translation>
    </message>
    <message>
        <source>Holder %1</source>
        <translation>收納盒 %1</translation>
    </message>
    <message>
        <source>Drag pieces here, or select them and choose a holder.</source>
        <translation>把拼塊拖到這裡，或先選取再點一個收納盒。</translation>
    </message>
    <message>
        <source>Put into that holder, or open it</source>
        <translation>放入該收納盒，或開啟它</translation>
    </message>
    <message>
        <source>A holder takes only loose pieces. Those that are joined or locked stay on the table.</source>
        <translation>收納盒只收零散的拼塊。已拼合或鎖定的留在桌面上。</translation>
    </message>
    <message>
        <source>%1 out of sight</source>
        <translation>%1 塊未顯示</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選擇</translation>
    </message>
    <message>
        <source>Select all in view</source>
        <translation>選取畫面內的全部拼塊</translation>
    </message>
    <message>
        <source>Tap pieces, or drag a box around them.</source>
        <translation>點按拼塊，或拖出一個框來選取。</translation>
    </message>
    <message>
        <source>Select the held piece, or leave it out</source>
        <translation>選取或取消選取手中的拼塊</translation>
    </message>
    <message>
        <source>Sort the Pieces</source>
        <translation>分揀拼塊</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
</context>
<context>
    <name>WebServer</name>
    <message>
        <source>Cannot listen at %1, port %2: %3.</source>
        <translation>無法在 %1 的埠 %2 上監聽：%3。</translation>
    </message>
</context>
<context>
    <name>Writing</name>
    <message>
        <source>There is no level that the format “%1” can hold.</source>
        <translation>沒有「%1」格式能容納的關卡。</translation>
    </message>
    <message>
        <source>There is not enough memory to write it.</source>
        <translation>記憶體不足，無法寫入。</translation>
    </message>
    <message>
        <source>No level is complete enough to be played. %1</source>
        <translation>沒有完整到可以遊玩的關卡。%1</translation>
    </message>
    <message>
        <source>That is the name of a published pack, and this file would hold private work. End it in .pwpack.</source>
        <translation>這是已發佈關卡包的名稱，而此檔案會含有私人內容。請以 .pwpack 結尾。</translation>
    </message>
</context>
<context>
    <name>Xml</name>
    <message>
        <source>The file defines XML entities, which are not allowed. Replace them by their text.</source>
        <translation>檔案定義了 XML 實體，這是不允許的。請用對應的文字替換它們。</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>XML 已損壞：%1</translation>
    </message>
</context>
<context>
    <name>ZipReader</name>
    <message>
        <source>The archive is damaged or cut short (%1).</source>
        <translation>壓縮檔已損壞或不完整（%1）。</translation>
    </message>
    <message>
        <source>The archive&apos;s entry “%1” points outside it.</source>
        <translation>壓縮檔中的條目「%1」指向壓縮檔之外。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 GiB.</source>
        <translation>壓縮檔解壓後超過了 %1 GiB 的上限。</translation>
    </message>
    <message>
        <source>The archive has no “%1”.</source>
        <translation>壓縮檔中沒有「%1」。</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 MiB.</source>
        <translation>「%1」超過了 %2 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Advice</name>
    <message>
        <source>The arrow shows the next push. Ask again to have it made.</source>
        <translation>箭頭指出了下一次推動。再次請求提示即可自動完成。</translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation>沒有找到這個局面的提示。</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在尋找提示…</translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation>本關無解。</translation>
    </message>
    <message>
        <source>The level cannot be solved from here.</source>
        <translation>從目前局面已無法過關。</translation>
    </message>
    <message>
        <source>Back to the Last Solvable Position</source>
        <translation>回到最後一個有解的局面</translation>
    </message>
    <message>
        <source>The arrow shows the way to the exit. Ask again to walk it.</source>
        <translation>箭頭指出了通往出口的路。再次請求提示即可自動走完。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::AnalysisOverlays</name>
    <message>
        <source>Show Dead Squares</source>
        <translation>顯示死格</translation>
    </message>
    <message>
        <source>Show Box Paths</source>
        <translation>顯示箱子路線</translation>
    </message>
    <message>
        <source>Hide Links and Names</source>
        <translation>隱藏連線和名稱</translation>
    </message>
</context>
<context>
    <name>puzzlewright::AssistPanel</name>
    <message>
        <source>&amp;Generate Levels…</source>
        <translation>產生關卡(&amp;G)…</translation>
    </message>
    <message>
        <source>Lock Cells Against Suggestions</source>
        <translation>鎖定格子，不讓建議改動</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>效果預估</translation>
    </message>
    <message>
        <source>Suggest edits</source>
        <translation>修改建議</translation>
    </message>
    <message>
        <source>Shorten a solution</source>
        <translation>縮短解法</translation>
    </message>
    <message>
        <source>Add Generated Levels</source>
        <translation>新增產生的關卡</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>puzzlewright::BrushStrip</name>
    <message>
        <source>The marker&apos;s name</source>
        <translation>標記的名稱</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Brushes</name>
    <message>
        <source>What enters it slides on until it is stopped.</source>
        <translation>進入後會一直滑行，直到被擋住。</translation>
    </message>
    <message>
        <source>Stops the player. A box fills it, and is gone.</source>
        <translation>擋住玩家。箱子可以填平它，並隨之消失。</translation>
    </message>
    <message>
        <source>Can be entered only the way that it points.</source>
        <translation>只能順著箭頭的方向進入。</translation>
    </message>
    <message>
        <source>A box or the player holds it down.</source>
        <translation>箱子或玩家可以壓住它。</translation>
    </message>
    <message>
        <source>Open while every switch of its colour is held down.</source>
        <translation>同色的開關全被壓住時才打開。</translation>
    </message>
    <message>
        <source>Sends what enters to its twin. Drag to make a pair.</source>
        <translation>把進入者送到另一端。拖曳可畫出一對。</translation>
    </message>
    <message>
        <source>The player must end on one.</source>
        <translation>玩家最後必須停在出口上。</translation>
    </message>
    <message>
        <source>Next Colour or Direction</source>
        <translation>下一種顏色或方向</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標點</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Coloured box</source>
        <translation>彩色箱子</translation>
    </message>
    <message>
        <source>Fits a target of its colour, or a plain one.</source>
        <translation>可放在同色或普通的目標點上。</translation>
    </message>
    <message>
        <source>Coloured target</source>
        <translation>彩色目標點</translation>
    </message>
    <message>
        <source>Takes only a box of its colour.</source>
        <translation>只接受同色的箱子。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>No rule: it names something in your own game.</source>
        <translation>沒有規則：它代表你自己遊戲中的某樣東西。</translation>
    </message>
    <message>
        <source>Leftward</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Upward</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Rightward</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Downward</source>
        <translation>向下</translation>
    </message>
</context>
<context>
    <name>puzzlewright::CaptionBar</name>
    <message>
        <source>Bold</source>
        <translation>粗體</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜體</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>顏色…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>圖上文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字型</translation>
    </message>
    <message>
        <source>Backing</source>
        <translation>襯底</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>無襯底</translation>
    </message>
    <message>
        <source>Outlined</source>
        <translation>描邊</translation>
    </message>
    <message>
        <source>On a plate</source>
        <translation>帶底板</translation>
    </message>
    <message>
        <source>Edit a Caption</source>
        <translation>編輯文字</translation>
    </message>
    <message>
        <source>Move a Caption</source>
        <translation>移動文字</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>想說的話</translation>
    </message>
    <message>
        <source>Add a Caption</source>
        <translation>加入文字</translation>
    </message>
    <message>
        <source>This computer lacks the font. The caption keeps its look until you change its words.</source>
        <translation>這台電腦沒有該字型。在修改文字之前，其外觀保持不變。</translation>
    </message>
    <message>
        <source>Some characters are left out: no font here has their outlines. Coloured emoji have none.</source>
        <translation>有些字元被略去：這裡沒有字型包含它們的輪廓。彩色表情符號沒有輪廓。</translation>
    </message>
    <message>
        <source>Drag the caption to move it, and its handle to turn and scale it.</source>
        <translation>拖曳文字可移動，拖曳其控制點可旋轉和縮放。</translation>
    </message>
    <message>
        <source>Delete a Caption</source>
        <translation>刪除文字</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ClipboardActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在複製…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n level(s).</source>
        <translation>
            <numerusform>已複製 %n 個關卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Cells</source>
        <translation>刪除格子</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>正在貼上…</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>沒有貼上任何內容。%1</translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted move(s) solve this level.</source>
        <translation>
            <numerusform>貼上的 %n 步可以解開本關。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted move(s) do not solve this level.</source>
        <translation>
            <numerusform>貼上的 %n 步無法解開本關。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>收錄</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>收錄解法</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>貼上的解法</translation>
    </message>
    <message>
        <source>Make a Level from Them</source>
        <translation>據此產生關卡</translation>
    </message>
    <message>
        <source>With mechanics, and so only for pasting into Puzzlewright: level %1</source>
        <translation>含有機關，只能貼到 Puzzlewright 中：關卡 %1</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ContextHelp</name>
    <message>
        <source>The manual is missing. Install Puzzlewright again to get it back.</source>
        <translation>找不到手冊。請重新安裝 Puzzlewright。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::DetailsForm</name>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Shown to players</source>
        <translation>顯示給玩家</translation>
    </message>
    <message>
        <source>Only a Puzzlewright pack holds them, and no player shows them</source>
        <translation>只儲存在 Puzzlewright 關卡包中，遊玩時不會顯示</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Design notes</source>
        <translation>設計筆記</translation>
    </message>
    <message>
        <source>For you alone</source>
        <translation>只給自己看</translation>
    </message>
    <message>
        <source>Tags, with commas between</source>
        <translation>標籤，用逗號分隔</translation>
    </message>
    <message>
        <source>Design notes and tags</source>
        <translation>設計筆記和標籤</translation>
    </message>
    <message>
        <source>Mixed. Typing here replaces them all.</source>
        <translation>不一致。在此輸入會全部取代。</translation>
    </message>
    <message>
        <source>Tags for all of them</source>
        <translation>它們共有的標籤</translation>
    </message>
</context>
<context>
    <name>puzzlewright::DifficultyPlot</name>
    <message>
        <source>Difficulty across the pack</source>
        <translation>整個關卡包的難度</translation>
    </message>
    <message>
        <source>A jump of %L1 from the level before</source>
        <translation>比前一關陡增 %L1</translation>
    </message>
    <message>
        <source>As played: %1</source>
        <translation>實測：%1</translation>
    </message>
    <message>
        <source>Bars: predicted. Dots: as testers played.</source>
        <translation>柱：預測。點：試玩實測。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::DifficultySection</name>
    <message>
        <source>Rating…</source>
        <translation>正在評級…</translation>
    </message>
    <message>
        <source>An estimate of how hard people find it</source>
        <translation>對玩家所感難度的估計</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Document</name>
    <message>
        <source>A pack holds at most %L1 levels.</source>
        <translation>一個關卡包最多容納 %L1 個關卡。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln level(s))</source>
        <translation>
            <numerusform>%1（%Ln 個關卡）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的更改嗎？</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>以其他編碼重新開啟…</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Saving over “%1” would lose something:</source>
        <translation>覆蓋「%1」會丟失以下內容：</translation>
    </message>
    <message>
        <source>Save as a New Pack…</source>
        <translation>另存為新關卡包…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆蓋</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存為</translation>
    </message>
    <message>
        <source>Something else has changed the file since it was opened here.</source>
        <translation>該檔案在此開啟之後已被其他程式修改。</translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>正在檢查關卡…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>正在開啟檔案…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::DuplicatesDialog</name>
    <message>
        <source>What the level that stays gains</source>
        <translation>保留的關卡將得到的內容</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重複關卡</translation>
    </message>
    <message>
        <source>The level that stays</source>
        <translation>保留的關卡</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) with copies</source>
        <translation>
            <numerusform>%Ln 個謎題有副本</numerusform>
        </translation>
    </message>
    <message>
        <source>A copy may be turned or mirrored. Untick a puzzle to keep all of its copies.</source>
        <translation>副本可能經過旋轉或鏡像。取消勾選即可保留該謎題的所有副本。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Level %1, “%2”</source>
        <translation>第 %1 關「%2」</translation>
    </message>
    <message numerus="yes">
        <source>Also as level(s) %1</source>
        <translation>
            <numerusform>與關卡 %1 重複</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n 個解法</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Added since the pack was opened</source>
        <translation>開啟關卡包之後加入</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Duplicate(s)</source>
        <translation>
            <numerusform>移除 %Ln 個重複關卡</numerusform>
        </translation>
    </message>
    <message>
        <source>All of these stay as they are.</source>
        <translation>這些關卡全部保持不變。</translation>
    </message>
    <message>
        <source>It has all the work of the others already.</source>
        <translation>它已包含其餘關卡的全部內容。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::EditCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>關卡畫布</translation>
    </message>
    <message>
        <source>The arrow keys move a cursor, Enter paints and Backspace erases. Hold Shift to drag.</source>
        <translation>方向鍵移動游標，Enter 繪製，退格鍵擦除。按住 Shift 可拖曳。</translation>
    </message>
    <message>
        <source>A board can be at most %1 × %1 cells.</source>
        <translation>地圖最大為 %1 × %1 格。</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>第 %1 欄，第 %2 列</translation>
    </message>
</context>
<context>
    <name>puzzlewright::EditPage</name>
    <message>
        <source>Assist</source>
        <translation>輔助</translation>
    </message>
    <message>
        <source>Pack &amp;Overview</source>
        <translation>關卡包總覽(&amp;O)</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意圖</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>總覽</translation>
    </message>
    <message>
        <source>That step was in level %1. %2</source>
        <translation>這一步改動的是第 %1 關。%2</translation>
    </message>
    <message>
        <source>Ta&amp;ke a Snapshot…</source>
        <translation>建立快照(&amp;K)…</translation>
    </message>
    <message>
        <source>Compare &amp;Versions or Levels…</source>
        <translation>比較版本或關卡(&amp;V)…</translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation>快照…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>It is now among the level&apos;s versions.</source>
        <translation>已存入這個關卡的版本中。</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>試玩者</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of attempts added.</source>
        <translation>
            <numerusform>已新增 %n 份試玩記錄。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
</context>
<context>
    <name>puzzlewright::EvidenceView</name>
    <message>
        <source>List All Attempts</source>
        <translation>列出全部嘗試</translation>
    </message>
    <message>
        <source>What testers said</source>
        <translation>試玩者的評價</translation>
    </message>
    <message>
        <source>Bypasses</source>
        <translation>繞過意圖的解法</translation>
    </message>
    <message>
        <source>The pushes that lost</source>
        <translation>導致死局的推動</translation>
    </message>
    <message>
        <source>Watch from just before</source>
        <translation>從失誤前一刻開始觀看</translation>
    </message>
    <message>
        <source>The pieces that took longest</source>
        <translation>耗時最長的拼塊</translation>
    </message>
    <message>
        <source>Watch an attempt</source>
        <translation>觀看一次嘗試</translation>
    </message>
    <message>
        <source>The moves that lost</source>
        <translation>導致失敗的走法</translation>
    </message>
</context>
<context>
    <name>puzzlewright::FeedbackDialog</name>
    <message>
        <source>Rate and Comment</source>
        <translation>評分和評論</translation>
    </message>
    <message>
        <source>%1 of 5 stars</source>
        <translation>%1 星（共 5 星）</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>評論</translation>
    </message>
    <message numerus="yes">
        <source>That is %n character(s) too long.</source>
        <translation>
            <numerusform>超出了 %n 個字元。</numerusform>
        </translation>
    </message>
    <message>
        <source>How much did you like this level?</source>
        <translation>你有多喜歡這一關？</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已選</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Finale</name>
    <message>
        <source>The finished picture</source>
        <translation>完成的圖片</translation>
    </message>
</context>
<context>
    <name>puzzlewright::FormatChoice</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GalleryPage</name>
    <message>
        <source>Packs</source>
        <translation>關卡包</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Remove from Gallery</source>
        <translation>從清單中移除</translation>
    </message>
    <message>
        <source>Choose a pack</source>
        <translation>選擇關卡包</translation>
    </message>
    <message>
        <source>Or drop a pack or a level file on this window.</source>
        <translation>也可以把關卡包或關卡檔案拖放到此視窗。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GameSurface</name>
    <message>
        <source>Reference Picture</source>
        <translation>參考圖</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>符合視窗大小</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GeneratorDialog</name>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>產生關卡</translation>
    </message>
    <message>
        <source>Generated levels</source>
        <translation>產生的關卡</translation>
    </message>
    <message>
        <source>Add to Pack</source>
        <translation>加入關卡包</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Level(s)</source>
        <translation>
            <numerusform>新增 %n 個關卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Generate. The same settings always give the same levels.</source>
        <translation>請按「產生」。相同的設定總會得到相同的關卡。</translation>
    </message>
    <message>
        <source>As hard as possible</source>
        <translation>儘可能難</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>細緻</translation>
    </message>
    <message>
        <source>Another Seed</source>
        <translation>換一個種子</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>產生(&amp;G)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>箱子數(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Effort</source>
        <translation>搜尋力度(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>關卡數(&amp;L)</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在產生…</translation>
    </message>
    <message>
        <source>Click the levels that you want.</source>
        <translation>按一下你想要的關卡。</translation>
    </message>
    <message>
        <source>New rooms</source>
        <translation>新房間</translation>
    </message>
    <message>
        <source>In this level&apos;s room</source>
        <translation>在本關的房間裡</translation>
    </message>
    <message>
        <source>Its walls and floor stay, and so do its targets if there is one for each box</source>
        <translation>牆和地板保持不變；目標點與箱子數量相同時，目標點也不變</translation>
    </message>
    <message>
        <source>Inside its walls</source>
        <translation>在本關的牆內</translation>
    </message>
    <message>
        <source>Its walls stay, and more may come within them</source>
        <translation>現有的牆保持不變，牆內可以再加牆</translation>
    </message>
    <message>
        <source>Round its locked cells</source>
        <translation>圍繞鎖定的格子</translation>
    </message>
    <message>
        <source>Only the locked cells and the level&apos;s size stay</source>
        <translation>只保留鎖定的格子和關卡的大小</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>位置(&amp;W)</translation>
    </message>
    <message>
        <source>No level was found. Try fewer boxes, or more effort.</source>
        <translation>沒有找到關卡。請減少箱子，或提高力度。</translation>
    </message>
    <message>
        <source>No further level was found. Try fewer boxes, or more effort.</source>
        <translation>沒有找到更多關卡。請減少箱子，或提高力度。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GiftDialog</name>
    <message>
        <source>Show the picture nowhere before the win</source>
        <translation>過關前不在任何地方顯示圖片</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>禮物</translation>
    </message>
    <message>
        <source>Title on the wrapping</source>
        <translation>包裝上的標題</translation>
    </message>
    <message>
        <source>Other piece counts</source>
        <translation>其他塊數</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>留言</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>連結</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>神祕圖片</translation>
    </message>
    <message>
        <source>A web page hides the message from a reader of its source, but not from a programmer. Put no password in it.</source>
        <translation>檢視網頁原始碼的人看不到留言，但程式設計師仍能取出它。請勿在其中寫入密碼。</translation>
    </message>
    <message>
        <source>Mixed. Typing here replaces them all.</source>
        <translation>不一致。在此輸入會全部取代。</translation>
    </message>
    <message>
        <source>For players to choose from, such as 48, 150</source>
        <translation>供玩家選擇，例如 48, 150</translation>
    </message>
    <message>
        <source>Revealed when the level is solved</source>
        <translation>過關後顯示</translation>
    </message>
    <message>
        <source>A link is a whole address that begins with https://, http:// or mailto:.</source>
        <translation>連結須是以 https://、http:// 或 mailto: 開頭的完整位址。</translation>
    </message>
    <message>
        <source>Give up to %1 numbers from 2 to %L2, with commas between.</source>
        <translation>請輸入最多 %1 個 2 到 %L2 之間的數，以逗號分隔。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Change the Gift</source>
        <translation>變更禮物</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GuestList</name>
    <message>
        <source>waiting</source>
        <translation>待稽核</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>too fast</source>
        <translation>過快</translation>
    </message>
    <message>
        <source>away</source>
        <translation>已離開</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>允許入場</translation>
    </message>
    <message>
        <source>Approve names</source>
        <translation>稽核名字</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>准許加入</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>隊伍</translation>
    </message>
    <message>
        <source>Find a guest</source>
        <translation>查詢來賓</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>來賓</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>A round was solved faster than a person plays.</source>
        <translation>有一輪的完成速度超出了真人的能力。</translation>
    </message>
    <message>
        <source>Let All In</source>
        <translation>全部准許</translation>
    </message>
    <message>
        <source>Find a tester</source>
        <translation>尋找試玩者</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>試玩者</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>已完成關卡</translation>
    </message>
    <message>
        <source>Remove %1? Let Back In undoes it, and nothing is lost.</source>
        <translation>移除 %1？可用「重新准許」復原，不會遺失任何內容。</translation>
    </message>
    <message>
        <source>Request %1: someone asks to go on as “%2”.</source>
        <translation>請求 %1：有人想以「%2」的身分繼續。</translation>
    </message>
    <message>
        <source>That name is still connected elsewhere.</source>
        <translation>這個名字仍在別處連線中。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允許</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Names to approve: %1</source>
        <translation>待審核的名字：%1</translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Let Back In</source>
        <translation>重新准許</translation>
    </message>
</context>
<context>
    <name>puzzlewright::HelpSection</name>
    <message>
        <source>Help for players</source>
        <translation>給玩家的幫助</translation>
    </message>
    <message>
        <source>Edit Pack Details</source>
        <translation>編輯關卡包資訊</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允許提示</translation>
    </message>
    <message>
        <source>Players may ask for the next move.</source>
        <translation>玩家可以詢問下一步。</translation>
    </message>
    <message>
        <source>Allow solutions</source>
        <translation>允許查看解法</translation>
    </message>
    <message>
        <source>Players may watch stored solutions, and paste their own.</source>
        <translation>玩家可以觀看已存的解法，也可以貼上自己的解法。</translation>
    </message>
    <message>
        <source>Warn of a lost position</source>
        <translation>陷入死局時警告</translation>
    </message>
    <message>
        <source>Turn it off to measure how long testers play on before they notice.</source>
        <translation>關閉後，可以測出試玩者要再玩多久才會察覺。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Holders</name>
    <message>
        <source>To sort pieces, drag them into a holder, or press its number.</source>
        <translation>要給拼塊分類，把它們拖入收納盒，或按收納盒的數字鍵。</translation>
    </message>
    <message>
        <source>Lay Them on the Table</source>
        <translation>擺回桌面</translation>
    </message>
    <message>
        <source>Holder %1</source>
        <translation>收納盒 %1</translation>
    </message>
    <message>
        <source>Pieces in the holder</source>
        <translation>收納盒中的拼塊</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
</context>
<context>
    <name>puzzlewright::IntentPanel</name>
    <message>
        <source>Intended solution</source>
        <translation>預期解法</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Watch the Shortcut</source>
        <translation>觀看捷徑</translation>
    </message>
    <message>
        <source>Close the Shortcut</source>
        <translation>堵住捷徑</translation>
    </message>
    <message>
        <source>Delete This Rule</source>
        <translation>刪除這條規則</translation>
    </message>
    <message>
        <source>Set a Rule on a Cell</source>
        <translation>在格子上設定規則</translation>
    </message>
    <message>
        <source>On a Cell</source>
        <translation>指定格子</translation>
    </message>
    <message>
        <source>Pushes…</source>
        <translation>推動次數…</translation>
    </message>
    <message>
        <source>Ask for a least number of pushes</source>
        <translation>規定最少的推動次數</translation>
    </message>
    <message>
        <source>Click the cell that the rule is about.</source>
        <translation>點選規則所針對的格子。</translation>
    </message>
    <message>
        <source>Solver&apos;s solution</source>
        <translation>求解器的解法</translation>
    </message>
    <message>
        <source>Choose the Intended Solution</source>
        <translation>選擇預期解法</translation>
    </message>
    <message>
        <source>Least Pushes</source>
        <translation>最少推動次數</translation>
    </message>
    <message>
        <source>Every solution must take at least so many pushes:</source>
        <translation>每種解法至少要推這麼多次：</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>The solver&apos;s, as it is now</source>
        <translation>求解器目前的解法</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>There is no solution to check.</source>
        <translation>沒有可檢查的解法。</translation>
    </message>
    <message>
        <source>An intended solution guards only against shorter ones. A rule says what every solution has to do, and each edit is checked against it.</source>
        <translation>預期解法只能防止更短的解法。規則規定每個解法都必須做到的事，每次編輯都會據此檢查。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::InvitationStrip</name>
    <message>
        <source>Testers join at</source>
        <translation>試玩者加入網址</translation>
    </message>
    <message>
        <source>Guests join at</source>
        <translation>來賓加入網址</translation>
    </message>
    <message>
        <source>Show on Projector opens the room&apos;s screen in your browser.</source>
        <translation>「投影顯示」會在瀏覽器中開啟大螢幕頁面。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::JigsawPanel</name>
    <message>
        <source>Cut size</source>
        <translation>切割大小</translation>
    </message>
    <message>
        <source>Number of pieces</source>
        <translation>塊數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Piece width in pixels</source>
        <translation>拼塊寬度（像素）</translation>
    </message>
    <message>
        <source>Piece height in pixels</source>
        <translation>拼塊高度（像素）</translation>
    </message>
    <message>
        <source>Tab size</source>
        <translation>凸榫大小</translation>
    </message>
    <message>
        <source>Irregularity</source>
        <translation>不規則度</translation>
    </message>
    <message>
        <source>Recut</source>
        <translation>重新切割</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>托盤</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Pieces start turned</source>
        <translation>拼塊初始方向隨機</translation>
    </message>
    <message>
        <source>Draw other tabs with the same settings</source>
        <translation>用相同的設定重新產生凸榫</translation>
    </message>
    <message>
        <source>From a tray, pieces go into slots. On a table, they lie loose and snap together.</source>
        <translation>托盤模式下，把拼塊放入空位。桌面模式下，拼塊散放並相互吸附。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切割</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>塊數</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Size (px)</source>
        <translation>大小（像素）</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Change Cut Size</source>
        <translation>更改切割大小</translation>
    </message>
    <message>
        <source>Change Piece Shape</source>
        <translation>更改拼塊形狀</translation>
    </message>
    <message>
        <source>Change Tab Size</source>
        <translation>更改凸榫大小</translation>
    </message>
    <message>
        <source>Change Irregularity</source>
        <translation>更改不規則度</translation>
    </message>
    <message>
        <source>Change Play Mode</source>
        <translation>更改玩法</translation>
    </message>
    <message>
        <source>Change Piece Rotation</source>
        <translation>更改拼塊旋轉</translation>
    </message>
    <message>
        <source>Undo Hand Edits</source>
        <translation>撤銷手動調整</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Rounded corners</source>
        <translation>圓角</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>An SVG file…</source>
        <translation>SVG 檔案…</translation>
    </message>
    <message>
        <source>The picture&apos;s own</source>
        <translation>圖片自身的形狀</translation>
    </message>
    <message>
        <source>For a picture on a transparent ground</source>
        <translation>適用於透明背景的圖片</translation>
    </message>
    <message>
        <source>Put all flipped tabs and moved corners back</source>
        <translation>還原所有翻轉的凸榫和移動的角點</translation>
    </message>
    <message>
        <source>Change Outline</source>
        <translation>更改外形</translation>
    </message>
    <message>
        <source>Keep Figures Slim</source>
        <translation>保持造型纖細</translation>
    </message>
    <message>
        <source>Redraw for Print</source>
        <translation>為列印重繪</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>榫形</translation>
    </message>
    <message>
        <source>Knob</source>
        <translation>圓鈕</translation>
    </message>
    <message>
        <source>Bulb</source>
        <translation>球形</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>耳形</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>燕尾</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>鉤形</translation>
    </message>
    <message>
        <source>Assorted</source>
        <translation>混搭</translation>
    </message>
    <message>
        <source>The least neck thickens these figures all round. Widen only their thin parts instead; this moves the cut&apos;s lines.</source>
        <translation>最小頸寬會使這些造型整體變粗。改為只加寬其細處；這會移動切割線。</translation>
    </message>
    <message>
        <source>Draw the SVG picture again, with the pixels that its real size needs</source>
        <translation>依實際尺寸所需的像素重新繪製 SVG 圖片</translation>
    </message>
    <message>
        <source>Change Connector</source>
        <translation>變更榫形</translation>
    </message>
</context>
<context>
    <name>puzzlewright::JobStatus</name>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LegendDialog</name>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>無解</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Cells to a row</source>
        <translation>每列格數</translation>
    </message>
    <message>
        <source>What the Symbols Mean</source>
        <translation>符號的含義</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>These readings fit equally well. Choose one, or click what each symbol stands for.</source>
        <translation>這幾種讀法同樣說得通。請選擇一種，或點選每個符號代表什麼。</translation>
    </message>
    <message>
        <source>Click what each symbol stands for.</source>
        <translation>請點選每個符號代表什麼。</translation>
    </message>
    <message>
        <source>Cells to a &amp;row:</source>
        <translation>每行格數(&amp;R)：</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>讀法 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) found.</source>
        <translation>
            <numerusform>找到 %n 個關卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column, then row</source>
        <translation>先欄後列</translation>
    </message>
    <message>
        <source>Row, then column</source>
        <translation>先列後欄</translation>
    </message>
    <message>
        <source>Click what each symbol stands for, and see that the coordinates put the pieces where they belong.</source>
        <translation>點選每個符號的含義，並檢查座標是否把各物件放對了位置。</translation>
    </message>
    <message>
        <source>&amp;Coordinates:</source>
        <translation>座標(&amp;C)：</translation>
    </message>
    <message numerus="yes">
        <source>%n left out.</source>
        <translation>
            <numerusform>已略去 %n 個。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::LegendTable</name>
    <message>
        <source>Void</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標點</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Box on target</source>
        <translation>箱子在目標點</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Start on target</source>
        <translation>起點在目標點</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelDetails</name>
    <message>
        <source>Tags That Only Some Have</source>
        <translation>僅部分關卡有的標籤</translation>
    </message>
    <message>
        <source>Edit Level Details</source>
        <translation>編輯關卡資訊</translation>
    </message>
    <message>
        <source>Edit Tags</source>
        <translation>編輯標籤</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Add to All</source>
        <translation>加到全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove from All</source>
        <translation>從全部移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>調整關卡順序</translation>
    </message>
    <message>
        <source>No levels yet.</source>
        <translation>還沒有關卡。</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>沒有匹配的關卡。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelModel</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重新命名關卡</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelPanel</name>
    <message>
        <source>&amp;Level</source>
        <translation>關卡(&amp;L)</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>&amp;Duplicate Level</source>
        <translation>建立關卡副本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>重新命名關卡(&amp;R)</translation>
    </message>
    <message>
        <source>De&amp;lete Level</source>
        <translation>刪除關卡(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一關(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一關(&amp;N)</translation>
    </message>
    <message>
        <source>Searc&amp;h</source>
        <translation>搜尋(&amp;H)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Level(s)</source>
        <translation>
            <numerusform>刪除 %n 個關卡</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n Level(s)</source>
        <translation>
            <numerusform>建立 %n 個關卡副本</numerusform>
        </translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>管理</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>%1 · in progress</source>
        <translation>%1 · 進行中</translation>
    </message>
    <message>
        <source>%1 · solved</source>
        <translation>%1 · 已完成</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>All Packs</source>
        <translation>所有關卡包</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>%L1 to %L2 pieces</source>
        <translation>%L1 至 %L2 塊</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LookDialog</name>
    <message>
        <source>The Pack&apos;s Look</source>
        <translation>關卡包的外觀</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>標誌</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>強調色</translation>
    </message>
    <message>
        <source>Background colour</source>
        <translation>背景顏色</translation>
    </message>
    <message>
        <source>Background picture</source>
        <translation>背景圖片</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>歡迎語</translation>
    </message>
    <message>
        <source>Shown above the levels</source>
        <translation>顯示在關卡列表上方</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>過關後</translation>
    </message>
    <message>
        <source>Revealed each time a level is solved</source>
        <translation>每解開一關時揭曉</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>通關後</translation>
    </message>
    <message>
        <source>Revealed once every level is solved</source>
        <translation>解開所有關卡後揭曉</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>移除：%1</translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>正在開啟圖片…</translation>
    </message>
    <message>
        <source>The picture cannot be used.</source>
        <translation>無法使用這張圖片。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替換…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LookPreview</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一關</translation>
    </message>
</context>
<context>
    <name>puzzlewright::MainWindow</name>
    <message>
        <source>Design Sokoban, jigsaw and tile-swap puzzles.</source>
        <translation>設計推箱子、拼圖和換位拼圖。</translation>
    </message>
    <message>
        <source>A pack or collection to open, or photos to make puzzles of.</source>
        <translation>要開啟的關卡包或關卡集，或用來製作拼圖的照片。</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具欄</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>無法保留恢復副本，請經常儲存。%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>新增關卡包(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>開啟資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>開啟資料夾</translation>
    </message>
    <message>
        <source>Reopen with En&amp;coding…</source>
        <translation>以其他編碼重新開啟(&amp;C)…</translation>
    </message>
    <message>
        <source>Add &amp;Levels from File…</source>
        <translation>從檔案新增關卡(&amp;L)…</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存為(&amp;A)…</translation>
    </message>
    <message>
        <source>Save as Fol&amp;der…</source>
        <translation>另存為資料夾(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>試玩(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>符合視窗大小(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>鍵盤快速鍵(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Puzzlewright</source>
        <translation>關於 Puzzlewright(&amp;A)</translation>
    </message>
    <message>
        <source>Add &amp;Testers&apos; Attempts…</source>
        <translation>新增試玩記錄(&amp;T)…</translation>
    </message>
    <message>
        <source>Add Testers&apos; Attempts</source>
        <translation>新增試玩記錄</translation>
    </message>
    <message>
        <source>Playtest files (*.pwplay);;All files (*)</source>
        <translation>試玩記錄 (*.pwplay);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>發佈…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation>關卡包(&amp;K)</translation>
    </message>
    <message>
        <source>Title and &amp;Settings</source>
        <translation>標題與設定(&amp;S)</translation>
    </message>
    <message>
        <source>Sort by &amp;Difficulty</source>
        <translation>按難度排序(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手冊（英文）(&amp;M)</translation>
    </message>
</context>
<context>
    <name>puzzlewright::MakingSection</name>
    <message>
        <source> mm</source>
        <translation> 公釐</translation>
    </message>
    <message>
        <source>It has a real size</source>
        <translation>指定實際尺寸</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Least neck</source>
        <translation>最小頸寬</translation>
    </message>
    <message>
        <source>The picture is cropped to this ratio</source>
        <translation>圖片將按此比例裁剪</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Thinner tabs and figures are widened. A tab that then has no room is left out.</source>
        <translation>過細的凸榫和造型會被加寬；加寬後放不下的凸榫會被省略。</translation>
    </message>
    <message>
        <source>Print and cut</source>
        <translation>印刷與切割</translation>
    </message>
    <message>
        <source>Change Real Size</source>
        <translation>更改實際尺寸</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ManualWindow</name>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手冊</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本頁中尋找</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前進</translation>
    </message>
</context>
<context>
    <name>puzzlewright::MechanicsGuide</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>puzzlewright::NeedsSection</name>
    <message>
        <source>Mechanics</source>
        <translation>機關</translation>
    </message>
    <message>
        <source>Watch Without</source>
        <translation>觀看不用的解法</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>設為必須</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>No solution yet</source>
        <translation>尚無解法</translation>
    </message>
    <message>
        <source>Watch a solution that does without: %1</source>
        <translation>觀看不用此機關的解法：%1</translation>
    </message>
    <message>
        <source>Make it a rule that every solution uses: %1</source>
        <translation>新增規則，要求每個解法都用到：%1</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>無影響</translation>
    </message>
</context>
<context>
    <name>puzzlewright::NetworkPanel</name>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Not on a network</source>
        <translation>未接入網路</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>僅限本機</translation>
    </message>
    <message>
        <source>Copy the Guests&apos; Link</source>
        <translation>複製來賓連結</translation>
    </message>
    <message>
        <source>Copy the Screen&apos;s Link</source>
        <translation>複製投影畫面連結</translation>
    </message>
    <message>
        <source>Copy the Controls&apos; Link</source>
        <translation>複製控制檯連結</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>The screen and the controls also open in a browser. Whoever has the controls&apos; link runs the party.</source>
        <translation>投影畫面和控制檯也能在瀏覽器中開啟。任何拿到控制檯連結的人都能主持聚會。</translation>
    </message>
    <message>
        <source>The address of this computer in the guests&apos; network:</source>
        <translation>這臺電腦在來賓所在網路中的地址：</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can join.</source>
        <translation>這臺電腦未接入網路，手機無法加入。</translation>
    </message>
    <message>
        <source>Before Guests Can Join</source>
        <translation>在來賓加入之前</translation>
    </message>
</context>
<context>
    <name>puzzlewright::NotesStrip</name>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
</context>
<context>
    <name>puzzlewright::OlderVersions</name>
    <message>
        <source>Older version</source>
        <translation>舊版本</translation>
    </message>
    <message>
        <source>The board that was played</source>
        <translation>當時所玩的地圖</translation>
    </message>
    <message>
        <source>The board that was played. The framed cells have changed since.</source>
        <translation>當時所玩的地圖。加框的格子後來有改動。</translation>
    </message>
    <message numerus="yes">
        <source>Older version %1: %n attempt(s)</source>
        <translation>
            <numerusform>舊版本 %1：%n 次嘗試</numerusform>
        </translation>
    </message>
    <message>
        <source>Other versions</source>
        <translation>其他版本</translation>
    </message>
    <message>
        <source>Before an edit: %1</source>
        <translation>修改之前：%1</translation>
    </message>
    <message>
        <source>Before an edit</source>
        <translation>修改之前</translation>
    </message>
</context>
<context>
    <name>puzzlewright::OptimiserSection</name>
    <message>
        <source>Time limit</source>
        <translation>時間限制</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>縮短</translation>
    </message>
    <message>
        <source>Stored solution</source>
        <translation>已收錄的解法</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>最佳化目標</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Shortening…</source>
        <translation>正在縮短…</translation>
    </message>
    <message>
        <source>That solution does not solve the level.</source>
        <translation>該解法無法解開本關。</translation>
    </message>
    <message>
        <source>Shorten Solution</source>
        <translation>縮短解法</translation>
    </message>
    <message>
        <source>By pushes</source>
        <translation>按推動次數</translation>
    </message>
    <message>
        <source>By moves</source>
        <translation>按步數</translation>
    </message>
    <message>
        <source>Solver&apos;s solution</source>
        <translation>求解器的解法</translation>
    </message>
</context>
<context>
    <name>puzzlewright::OptionsForm</name>
    <message>
        <source> mm</source>
        <translation> 公釐</translation>
    </message>
    <message>
        <source>Width in millimetres</source>
        <translation>寬度（公釐）</translation>
    </message>
    <message>
        <source>Height in millimetres</source>
        <translation>高度（公釐）</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1應為%2。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::OverviewModel</name>
    <message>
        <source>No.</source>
        <translation>序號</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推動</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意圖</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>No solution has fewer pushes.</source>
        <translation>沒有推動次數更少的解法。</translation>
    </message>
    <message>
        <source>The shortest solution that was found.</source>
        <translation>已找到的最短解法。</translation>
    </message>
    <message>
        <source>Edit Tags</source>
        <translation>編輯標籤</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Rating…</source>
        <translation>正在評級…</translation>
    </message>
    <message>
        <source>  ▲ up %L1</source>
        <translation>  ▲ 陡增 %L1</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>試玩者</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>謎題</translation>
    </message>
</context>
<context>
    <name>puzzlewright::OverviewPage</name>
    <message>
        <source>Put the Pack in This Order</source>
        <translation>按此順序排列關卡包</translation>
    </message>
    <message>
        <source>Difficulty across the pack</source>
        <translation>整個關卡包的難度</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>調整關卡順序</translation>
    </message>
    <message>
        <source>The pack at a glance</source>
        <translation>關卡包一覽</translation>
    </message>
    <message>
        <source>Rating the pack…</source>
        <translation>正在為關卡包評級…</translation>
    </message>
    <message>
        <source>Double-click a level to edit it, or its tags to change them.</source>
        <translation>按兩下關卡即可編輯，按兩下標籤即可修改。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PackChecks</name>
    <message>
        <source>&amp;Check Pack</source>
        <translation>檢查關卡包(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find Duplicates</source>
        <translation>尋找重複關卡(&amp;F)</translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>正在檢查關卡…</translation>
    </message>
    <message>
        <source>Every level can be solved and keeps its intent, and none repeats another.</source>
        <translation>每個關卡都有解且符合意圖，也沒有重複。</translation>
    </message>
    <message>
        <source>Check Pack</source>
        <translation>檢查關卡包</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n problem(s).</source>
        <translation>
            <numerusform>檢查發現 %n 個問題。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation>正在尋找重複關卡…</translation>
    </message>
    <message>
        <source>No level repeats another, even turned or mirrored.</source>
        <translation>即使考慮旋轉和鏡像，也沒有重複的關卡。</translation>
    </message>
    <message>
        <source>Removing duplicates…</source>
        <translation>正在移除重複關卡…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Duplicate(s)</source>
        <translation>
            <numerusform>移除 %Ln 個重複關卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln duplicate(s).</source>
        <translation>
            <numerusform>已移除 %Ln 個重複關卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Their work went to the %Ln level(s) that lacked it.</source>
        <translation>
            <numerusform>其內容已併入缺少這些內容的 %Ln 個關卡。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PackEvidence</name>
    <message>
        <source>Reading the attempts…</source>
        <translation>正在讀取試玩記錄…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PackRatings</name>
    <message>
        <source>Rating the pack…</source>
        <translation>正在為關卡包評級…</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>按難度排序</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PartyActions</name>
    <message>
        <source>&amp;Party</source>
        <translation>聚會(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Host a Party</source>
        <translation>舉辦聚會(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Event Mode…</source>
        <translation>活動模式(&amp;E)…</translation>
    </message>
    <message>
        <source>Event Mode for &amp;Another Host…</source>
        <translation>以活動模式加入其他主機(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Past Parties…</source>
        <translation>以往的聚會(&amp;P)…</translation>
    </message>
    <message>
        <source>Puzzle Party</source>
        <translation>解謎聚會</translation>
    </message>
    <message>
        <source>Preparing the party…</source>
        <translation>正在準備聚會…</translation>
    </message>
    <message>
        <source>The party could not be opened.</source>
        <translation>無法開啟聚會。</translation>
    </message>
    <message>
        <source>Looking for parties…</source>
        <translation>正在查詢聚會…</translation>
    </message>
    <message>
        <source>Event Mode</source>
        <translation>活動模式</translation>
    </message>
    <message>
        <source>Guests play here in turn, and their results go to a party that another computer hosts.
The address on its screen:</source>
        <translation>來賓在這裡輪流遊玩，成績計入另一臺電腦舉辦的聚會。
其投影畫面上的地址：</translation>
    </message>
    <message>
        <source>That is not an address.</source>
        <translation>這不是有效的地址。</translation>
    </message>
    <message>
        <source>Host a Play&amp;test</source>
        <translation>舉辦試玩(&amp;T)</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>試玩</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PartyWindow</name>
    <message>
        <source>Show on Projector</source>
        <translation>投影顯示</translation>
    </message>
    <message>
        <source>Event Mode…</source>
        <translation>活動模式…</translation>
    </message>
    <message>
        <source>Export Results…</source>
        <translation>匯出成績…</translation>
    </message>
    <message>
        <source>New Party</source>
        <translation>新聚會</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>輪次</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>網路</translation>
    </message>
    <message>
        <source>The party of %1 goes on.</source>
        <translation>繼續 %1 的聚會。</translation>
    </message>
    <message>
        <source>Start the Round</source>
        <translation>開始本輪</translation>
    </message>
    <message>
        <source>End the Round</source>
        <translation>結束本輪</translation>
    </message>
    <message>
        <source>Open Round %1</source>
        <translation>進入第 %1 輪</translation>
    </message>
    <message>
        <source>Show the Podium</source>
        <translation>顯示領獎臺</translation>
    </message>
    <message>
        <source>Choose the rounds</source>
        <translation>請安排輪次</translation>
    </message>
    <message>
        <source>Guests are arriving</source>
        <translation>來賓入場中</translation>
    </message>
    <message>
        <source>The party is over</source>
        <translation>聚會已結束</translation>
    </message>
    <message>
        <source>Add a round to go on</source>
        <translation>新增一輪即可繼續</translation>
    </message>
    <message>
        <source>Start Event Mode…</source>
        <translation>開始活動模式…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Nobody has joined yet. A guest Wi-Fi may keep devices apart, a firewall may block the port, and a phone may leave a Wi-Fi that has no internet. If nothing helps, put this computer and the guests on one phone&apos;s hotspot.</source>
        <translation>還沒有人加入。訪客 Wi-Fi 可能隔離了裝置，防火牆可能攔截了埠，手機也可能自動斷開無法上網的 Wi-Fi。如果都無法解決，請讓這臺電腦和來賓連線同一部手機的熱點。</translation>
    </message>
    <message>
        <source>Guests can still play. End the round now?</source>
        <translation>來賓還可以繼續玩。現在結束本輪嗎？</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>匯出成績</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 檔案 (*.csv)</translation>
    </message>
    <message>
        <source>The results could not be exported.</source>
        <translation>無法匯出成績。</translation>
    </message>
    <message>
        <source>Guests are connected. Stop hosting? All results are kept, and the party goes on when you host it again.</source>
        <translation>仍有來賓線上。要停止聚會嗎？所有成績都會保留，再次舉辦時可以繼續。</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>停止聚會</translation>
    </message>
    <message>
        <source>This is a new party. The one of %1 is unfinished, and keeps the levels as they were.</source>
        <translation>這是一場新的聚會。%1 的那一場尚未結束，其中保留著當時的關卡。</translation>
    </message>
    <message>
        <source>Go On with That One</source>
        <translation>繼續那一場</translation>
    </message>
    <message>
        <source>Event Mode covers this window. To start each round, leave it with F11, or open the controls&apos; link on another device.</source>
        <translation>活動模式會遮住此視窗。要開始每一輪，請按 F11 退出，或在另一臺裝置上開啟控制檯連結。</translation>
    </message>
    <message>
        <source>Event Mode</source>
        <translation>活動模式</translation>
    </message>
    <message>
        <source>New Playtest</source>
        <translation>新的試玩</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>The playtest of %1 goes on.</source>
        <translation>%1 的試玩繼續進行。</translation>
    </message>
    <message>
        <source>This is a new playtest. The one of %1 is unfinished, and keeps the levels as they were.</source>
        <translation>這是一次新的試玩。%1 的那次尚未結束，仍保留著當時的關卡。</translation>
    </message>
    <message>
        <source>Choose the levels</source>
        <translation>選擇關卡</translation>
    </message>
    <message>
        <source>Testers are arriving</source>
        <translation>試玩者正在加入</translation>
    </message>
    <message>
        <source>The playtest is over</source>
        <translation>試玩已結束</translation>
    </message>
    <message>
        <source>The levels are closed</source>
        <translation>關卡已關閉</translation>
    </message>
    <message>
        <source>The levels are open</source>
        <translation>關卡已開放</translation>
    </message>
    <message>
        <source>Close the Levels</source>
        <translation>關閉關卡</translation>
    </message>
    <message>
        <source>Open the Levels</source>
        <translation>開放關卡</translation>
    </message>
    <message>
        <source>End the Playtest</source>
        <translation>結束試玩</translation>
    </message>
    <message>
        <source>Add a level to go on</source>
        <translation>新增關卡以繼續</translation>
    </message>
    <message>
        <source>Testers can still play. Close the levels now?</source>
        <translation>試玩者還可以繼續玩。現在就關閉關卡嗎？</translation>
    </message>
    <message>
        <source>Testers are connected. Stop hosting? All attempts are kept, and the playtest goes on when you host it again.</source>
        <translation>仍有試玩者在線上。停止舉辦嗎？所有嘗試都會保留，再次舉辦時試玩將繼續。</translation>
    </message>
    <message>
        <source>Rounds %1 to %2 of %3</source>
        <translation>第 %1 至 %2 輪，共 %3 輪</translation>
    </message>
    <message>
        <source>The projector&apos;s page could not be opened.</source>
        <translation>無法開啟投影頁面。</translation>
    </message>
    <message>
        <source>No browser could be started. Open this address in one:</source>
        <translation>無法啟動瀏覽器。請在瀏覽器中開啟此網址：</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PastParties</name>
    <message>
        <source>Past Parties</source>
        <translation>以往的聚會</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>來賓</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>No party has been hosted here yet.</source>
        <translation>這裡還沒有舉辦過聚會。</translation>
    </message>
    <message>
        <source>A party keeps its guests, its results and a copy of its levels.</source>
        <translation>每場聚會都儲存著來賓、成績和一份關卡副本。</translation>
    </message>
    <message>
        <source>Delete “%1” with all its results?</source>
        <translation>刪除「%1」及其全部成績嗎？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>The party could not be deleted.</source>
        <translation>無法刪除聚會。</translation>
    </message>
    <message>
        <source>Event Mode</source>
        <translation>活動模式</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未結束</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已損毀</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PictureCanvas</name>
    <message>
        <source>Picture and cut</source>
        <translation>圖片與切割</translation>
    </message>
    <message>
        <source>The arrow keys move the crop. With Shift they resize it.</source>
        <translation>方向鍵移動裁剪框，按住 Shift 可調整其大小。</translation>
    </message>
    <message>
        <source>Drop a photo here.</source>
        <translation>把照片拖放到這裡。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PictureEditor</name>
    <message>
        <source>Jigsaw</source>
        <translation>拼圖</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>換位</translation>
    </message>
    <message>
        <source>Pieces that look the same are accepted in each other&apos;s places, but they make a dull puzzle. Crop them away or cut larger pieces.</source>
        <translation>看起來相同的拼塊可以互換位置，但會讓拼圖變得乏味。請把它們裁掉，或切成更大的拼塊。</translation>
    </message>
    <message>
        <source>Picture tools</source>
        <translation>圖片工具</translation>
    </message>
    <message>
        <source>Rotate Picture</source>
        <translation>旋轉圖片</translation>
    </message>
    <message>
        <source>Replace Photo…</source>
        <translation>更換照片…</translation>
    </message>
    <message>
        <source>Backdrop Colour…</source>
        <translation>背景顏色…</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋轉</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋轉</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>拉直</translation>
    </message>
    <message>
        <source>Straighten: tilt the photo by this angle</source>
        <translation>拉直：按此角度傾斜照片</translation>
    </message>
    <message>
        <source>Straighten Picture</source>
        <translation>拉直圖片</translation>
    </message>
    <message>
        <source>Crop ratio</source>
        <translation>裁剪比例</translation>
    </message>
    <message>
        <source>Drag the handles on the picture to crop it</source>
        <translation>拖曳圖片上的控制點進行裁剪</translation>
    </message>
    <message>
        <source>Free crop</source>
        <translation>自由裁剪</translation>
    </message>
    <message>
        <source>Photo&apos;s ratio</source>
        <translation>照片比例</translation>
    </message>
    <message>
        <source>Reset Crop and Rotation</source>
        <translation>重置裁剪和旋轉</translation>
    </message>
    <message>
        <source>Shade Flat Pieces</source>
        <translation>標出單調的拼塊</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 塊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln 個方塊</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flat or identical</source>
        <translation>
            <numerusform>%Ln 塊單調或相同</numerusform>
        </translation>
    </message>
    <message>
        <source>Crop Picture</source>
        <translation>裁剪圖片</translation>
    </message>
    <message>
        <source>Backdrop Colour</source>
        <translation>背景顏色</translation>
    </message>
    <message>
        <source>Change Backdrop</source>
        <translation>更改背景</translation>
    </message>
    <message>
        <source>Change Puzzle Kind</source>
        <translation>更改謎題類型</translation>
    </message>
    <message>
        <source>Drop here to replace this level&apos;s photo, or on the list to add a level.</source>
        <translation>拖放到這裡可更換本關的照片，拖放到清單上可新增關卡。</translation>
    </message>
    <message>
        <source>New &amp;Jigsaw…</source>
        <translation>新增拼圖(&amp;J)…</translation>
    </message>
    <message>
        <source>New S&amp;wap Puzzle…</source>
        <translation>新增換位拼圖(&amp;W)…</translation>
    </message>
    <message>
        <source>This level needs its photo. %1</source>
        <translation>此關卡缺少照片。%1</translation>
    </message>
    <message>
        <source>Find the Photo…</source>
        <translation>尋找照片…</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Adjust the Cut</source>
        <translation>調整切割</translation>
    </message>
    <message>
        <source>Click a tab to flip it. Drag a corner, a figure, or a figure&apos;s handle to turn and scale it.</source>
        <translation>點選凸榫可將其翻轉。可拖動角點或造型，拖動造型的手柄可旋轉和縮放。</translation>
    </message>
    <message>
        <source>Keep an Area Whole</source>
        <translation>保持區域完整</translation>
    </message>
    <message>
        <source>Paint what no cut may cross. The right button takes a stroke away.</source>
        <translation>塗抹不允許切割線穿過的區域。右鍵可移除一筆。</translation>
    </message>
    <message>
        <source>Add a Figure Piece</source>
        <translation>新增造型拼塊</translation>
    </message>
    <message>
        <source>Cutting…</source>
        <translation>正在切割…</translation>
    </message>
    <message>
        <source>The outline or a kept area cuts into a figure</source>
        <translation>外形或保持完整的區域切入了造型</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Keep Whole</source>
        <translation>保持完整</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Add a Caption</source>
        <translation>加入文字</translation>
    </message>
    <message>
        <source>Choose the Next Caption</source>
        <translation>選擇下一處文字</translation>
    </message>
    <message>
        <source>Lines Alone</source>
        <translation>僅顯示切線</translation>
    </message>
    <message>
        <source>A crop keeps the real size, which is set in the Level tab</source>
        <translation>裁切會保持實際尺寸，該尺寸在「關卡」分頁中設定</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PicturePlayView</name>
    <message>
        <source>Shuffle Again</source>
        <translation>重新打亂</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Cutting the picture…</source>
        <translation>正在切割圖片…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Game controls</source>
        <translation>遊戲控制</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Undo brings back the game before.</source>
        <translation>撤銷可恢復之前的一局。</translation>
    </message>
    <message>
        <source>Picture puzzle</source>
        <translation>圖片謎題</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PieceTray</name>
    <message>
        <source>Edge piece %1</source>
        <translation>邊緣拼塊 %1</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>拼塊 %1</translation>
    </message>
    <message>
        <source>Tray of pieces</source>
        <translation>拼塊托盤</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayBoard</name>
    <message>
        <source>Sokoban board</source>
        <translation>推箱子地圖</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlaySession</name>
    <message>
        <source>Previous Level</source>
        <translation>上一關</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>%1 (Esc)</source>
        <translation>%1 (Esc)</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 關，共 %2 關</translation>
    </message>
    <message>
        <source>Solved in %1 and %2.</source>
        <translation>過關：%1，%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>推 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Congratulations, that was the last level! %1</source>
        <translation>恭喜，這是最後一關！%1</translation>
    </message>
    <message>
        <source>Solved in %1, with %2.</source>
        <translation>完成！用時 %1，共 %2。</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 塊</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayTest</name>
    <message>
        <source>Back to the Editor</source>
        <translation>返回編輯器</translation>
    </message>
    <message>
        <source>Keep Position as a New Level</source>
        <translation>將局面存為新關卡</translation>
    </message>
    <message>
        <source>&amp;Store Solution</source>
        <translation>收錄解法(&amp;S)</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>收錄解法</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>%1, move %2</source>
        <translation>%1，第 %2 步</translation>
    </message>
    <message>
        <source>Keep Position</source>
        <translation>保留局面</translation>
    </message>
    <message>
        <source>The position is now level %1.</source>
        <translation>該局面已成為第 %1 關。</translation>
    </message>
    <message>
        <source>%1 (with the suggestion)</source>
        <translation>%1（採用建議）</translation>
    </message>
    <message>
        <source>This is the game that you left unfinished.</source>
        <translation>這是你上次未完成的那一局。</translation>
    </message>
    <message>
        <source>Solution Stored · &amp;Undo</source>
        <translation>已記下解法 · 復原(&amp;U)</translation>
    </message>
    <message numerus="yes">
        <source>Store this solution? The %n step(s) that you undid could then not be redone.</source>
        <translation>
            <numerusform>要記下這個解法嗎？已復原的 %n 步將無法重做。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation>刪除解法</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayerWindow</name>
    <message>
        <source>Play Sokoban, jigsaw and tile-swap puzzles.</source>
        <translation>玩推箱子、拼圖和換位拼圖。</translation>
    </message>
    <message>
        <source>Fill the screen, and ask each player&apos;s name.</source>
        <translation>全螢幕顯示，並詢問每位玩家的名字。</translation>
    </message>
    <message>
        <source>The text file&apos;s encoding.</source>
        <translation>文字檔的編碼。</translation>
    </message>
    <message>
        <source>A pack or a level file to play.</source>
        <translation>要玩的關卡包或關卡檔案。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>訪客</translation>
    </message>
    <message>
        <source>&amp;Ranking…</source>
        <translation>排行榜(&amp;R)…</translation>
    </message>
    <message>
        <source>All Levels</source>
        <translation>所有關卡</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>你的名字(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>There is nothing to play.</source>
        <translation>沒有可玩的內容。</translation>
    </message>
    <message>
        <source>The pack has no levels.</source>
        <translation>該關卡包中沒有關卡。</translation>
    </message>
    <message>
        <source>Looking up your progress…</source>
        <translation>正在查詢你的進度…</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>以其他編碼重新開啟…</translation>
    </message>
    <message>
        <source>Rank %1 of %2</source>
        <translation>第 %1 名，共 %2 名</translation>
    </message>
    <message>
        <source>Your name in the rankings:</source>
        <translation>你在排行榜上的名字：</translation>
    </message>
    <message>
        <source>You can play, but progress cannot be saved. %1</source>
        <translation>可以繼續玩，但無法儲存進度。%1</translation>
    </message>
    <message>
        <source>Enter Your Name…</source>
        <translation>輸入你的名字…</translation>
    </message>
    <message>
        <source>The file of your progress was damaged. Rescued: %1 and %2. From now on all is saved again, and the damaged file is kept as %3.</source>
        <translation>你的進度檔案已損毀。已搶救出 %1和 %2。從現在起會照常儲存，損毀的檔案保留為 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 筆過關紀錄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s)</source>
        <translation>
            <numerusform>%n 個存檔</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Save a Play&amp;test File…</source>
        <translation>儲存試玩記錄(&amp;T)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>開啟資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>開啟資料夾</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟隨系統(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Sokoban &amp;Skin</source>
        <translation>推箱子外觀(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Warehouse</source>
        <translation>倉庫(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高對比度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>The language will change at the next start.</source>
        <translation>語言將在下次啟動時更改。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PropertiesPanel</name>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>關卡包</translation>
    </message>
    <message>
        <source>Edit Pack Details</source>
        <translation>編輯關卡包資訊</translation>
    </message>
    <message>
        <source>Logo, Colours and Messages…</source>
        <translation>標誌、顏色和留言…</translation>
    </message>
    <message>
        <source>Change the Look</source>
        <translation>更改外觀</translation>
    </message>
    <message>
        <source>Mystery, Message and Counts…</source>
        <translation>神祕圖片、留言和塊數…</translation>
    </message>
    <message>
        <source>Message on Winning…</source>
        <translation>過關留言…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Proposals</name>
    <message>
        <source>Suggestions</source>
        <translation>建議</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Play the level with this suggestion (F5)</source>
        <translation>試玩採用這條建議後的關卡 (F5)</translation>
    </message>
    <message>
        <source>Keep it as a snapshot, and leave the level as it is</source>
        <translation>把它存為快照，關卡保持不變</translation>
    </message>
    <message>
        <source>Keep as a Snapshot</source>
        <translation>存為快照</translation>
    </message>
    <message>
        <source>It is now among the level&apos;s versions.</source>
        <translation>已存入這個關卡的版本中。</translation>
    </message>
    <message>
        <source>Its solution becomes the intended one.</source>
        <translation>它的解法將成為預期解法。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PublishDialog</name>
    <message>
        <source>Publish for</source>
        <translation>發佈用途</translation>
    </message>
    <message>
        <source>&amp;Keep as a target, to publish again with %1</source>
        <translation>保留為發佈項目，以後按 %1 再次發佈(&amp;K)</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>發佈</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>位置(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>選擇(&amp;C)…</translation>
    </message>
    <message>
        <source>People to play</source>
        <translation>給人遊玩</translation>
    </message>
    <message>
        <source>A game engine</source>
        <translation>遊戲引擎</translation>
    </message>
    <message>
        <source>Other Sokoban programs</source>
        <translation>其他推箱子程式</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
    </message>
    <message>
        <source>A laser</source>
        <translation>雷射切割</translation>
    </message>
    <message>
        <source>The pack has no level that it can hold.</source>
        <translation>關卡包中沒有它能容納的關卡。</translation>
    </message>
    <message>
        <source>The whole pack</source>
        <translation>整個關卡包</translation>
    </message>
    <message numerus="yes">
        <source>Only the %n selected level(s)</source>
        <translation>
            <numerusform>僅選取的 %n 個關卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target&apos;s %n level(s)</source>
        <translation>
            <numerusform>此發佈項目的 %n 個關卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish to a New Folder</source>
        <translation>發佈到新資料夾</translation>
    </message>
    <message>
        <source>Publish To</source>
        <translation>發佈到</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PublishPreview</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>Never published: design notes, rules, snapshots, drafts, and whatever a crop or an outline hides.</source>
        <translation>絕不發佈：設計筆記、規則、快照、草稿，以及被裁切或輪廓遮住的內容。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s), %1</source>
        <translation>
            <numerusform>%n 個關卡，%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::Publisher</name>
    <message>
        <source>&amp;Publish…</source>
        <translation>發佈(&amp;P)…</translation>
    </message>
    <message>
        <source>Publish All Tar&amp;gets</source>
        <translation>發佈所有發佈項目(&amp;G)</translation>
    </message>
    <message>
        <source>It could not be published.</source>
        <translation>無法發佈。</translation>
    </message>
    <message>
        <source>The folder “%1” is not empty. Replace its files of the same names?</source>
        <translation>資料夾「%1」不是空的。要取代其中的同名檔案嗎？</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>「%1」已存在。要取代嗎？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>正在檢查關卡…</translation>
    </message>
    <message numerus="yes">
        <source>The check left %n question(s) undecided. Check Pack names them.</source>
        <translation>
            <numerusform>檢查後有 %n 個問題未能判定。「檢查關卡包」會列出它們。</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>發佈</translation>
    </message>
    <message>
        <source>The check was cut short, so some levels were not looked at.</source>
        <translation>檢查被中止，部分關卡未經檢查。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) would let players down:</source>
        <translation>
            <numerusform>有 %n 個關卡會讓玩家失望：</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish Anyway</source>
        <translation>仍然發佈</translation>
    </message>
    <message>
        <source>Leave Them Out This Time</source>
        <translation>這次略去它們</translation>
    </message>
    <message>
        <source>Skip Them</source>
        <translation>略過它們</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允許</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>正在發佈…</translation>
    </message>
    <message>
        <source>You have not allowed its path.</source>
        <translation>你尚未允許它的路徑。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Keep Target</source>
        <translation>保留發佈項目</translation>
    </message>
    <message>
        <source>Published %1.</source>
        <translation>已發佈 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Published %n target(s).</source>
        <translation>
            <numerusform>已發佈 %n 個發佈項目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>開啟資料夾</translation>
    </message>
    <message numerus="yes">
        <source>%n Remark(s)</source>
        <translation>
            <numerusform>%n 則說明</numerusform>
        </translation>
    </message>
    <message>
        <source>It was published, with these remarks:</source>
        <translation>已發佈，另有以下說明：</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) could not be published. Any old file is as it was.</source>
        <translation>
            <numerusform>%n 個發佈項目無法發佈。原有檔案保持不變。</numerusform>
        </translation>
    </message>
    <message>
        <source>It would replace something that was not published from this computer.</source>
        <translation>這會取代並非從這部電腦發佈的內容。</translation>
    </message>
    <message>
        <source>It is outside the pack&apos;s folder, or an unusual file.</source>
        <translation>它在關卡包的資料夾之外，或是不常見的檔案。</translation>
    </message>
    <message>
        <source>The pack wants to write to these places. Allow it only if you meant it to.</source>
        <translation>關卡包要寫入以下位置。僅在這確實是你的本意時才允許。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PushMarks</name>
    <message>
        <source>Click to watch.</source>
        <translation>點選觀看。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::RankingDialog</name>
    <message>
        <source>Ranking</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推動</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>匯出為 CSV…</translation>
    </message>
    <message>
        <source>The fastest first.</source>
        <translation>用時最短的排在最前。</translation>
    </message>
    <message>
        <source>The fewest moves first.</source>
        <translation>步數最少的排在最前。</translation>
    </message>
    <message>
        <source>Nobody has solved this level here yet.</source>
        <translation>這臺裝置上還沒有人完成這一關。</translation>
    </message>
    <message>
        <source>Export Ranking</source>
        <translation>匯出排行榜</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 檔案 (*.csv)</translation>
    </message>
    <message>
        <source>The ranking could not be exported.</source>
        <translation>無法匯出排行榜。</translation>
    </message>
    <message>
        <source>Help used</source>
        <translation>所用輔助</translation>
    </message>
</context>
<context>
    <name>puzzlewright::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>沒有最近開啟的檔案</translation>
    </message>
</context>
<context>
    <name>puzzlewright::RecoveryOffer</name>
    <message>
        <source>Changes to “%1” were left unsaved on %2.</source>
        <translation>對「%1」的更改未儲存（%2）。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢復</translation>
    </message>
    <message numerus="yes">
        <source>A new pack of %n level(s) was left unsaved on %1.</source>
        <translation>
            <numerusform>%1 有一個含 %n 個關卡的新關卡包未儲存。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other pack(s) will be offered next.</source>
        <translation>
            <numerusform>之後還有 %n 個關卡包可以恢復。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Delete this unsaved work for good?</source>
        <translation>要永久刪除這些未儲存的內容嗎？</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReferencePicture</name>
    <message>
        <source>Reference picture</source>
        <translation>參考圖</translation>
    </message>
    <message>
        <source>Scroll or double-click to zoom, and drag to pan</source>
        <translation>滾動或雙擊可縮放，拖動可平移</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReplayDialog</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Open in the Play-test</source>
        <translation>在試玩中開啟</translation>
    </message>
    <message>
        <source>An Attempt by %1</source>
        <translation>%1 的一次嘗試</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReportDialog</name>
    <message>
        <source>Not ready</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>無解</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Level %1, “%2”</source>
        <translation>第 %1 關「%2」</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 項。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>顯示全部 %1 條</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Not everything could be read as it stands.</source>
        <translation>部分內容無法按原樣讀取。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>捷徑</translation>
    </message>
    <message>
        <source>Bypassed</source>
        <translation>被繞過</translation>
    </message>
    <message>
        <source>Unneeded</source>
        <translation>非必需</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReshapeActions</name>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋轉</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋轉</translation>
    </message>
    <message>
        <source>Flip Left-Right</source>
        <translation>左右翻轉</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>Flip Top-Bottom</source>
        <translation>上下翻轉</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>調整大小…</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁去空白</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Place the start first: tidying keeps what the player can reach.</source>
        <translation>請先放置起點：整理會保留玩家能到達的部分。</translation>
    </message>
    <message>
        <source>With its walls closed, the board would be larger than %1 × %1 cells.</source>
        <translation>封閉牆壁後，地圖將超過 %1 × %1 格。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>調整關卡大小</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Part of the level will be cut off.</source>
        <translation>關卡的一部分將被裁掉。</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>寬度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>定位</translation>
    </message>
    <message numerus="yes">
        <source>Resize %Ln Level(s)</source>
        <translation>
            <numerusform>調整 %Ln 個關卡的大小</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Part of %Ln level(s) will be cut off.</source>
        <translation>
            <numerusform>%Ln 個關卡的一部分將被裁掉。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::RoundsEditor</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Add a Round</source>
        <translation>新增一輪</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Redo the Round…</source>
        <translation>重賽本輪…</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>嘗試次數</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Ghost picture</source>
        <translation>半透明底圖</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>開放時長</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>輪次</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分鐘</translation>
    </message>
    <message>
        <source>Until you end them</source>
        <translation>直到你結束為止</translation>
    </message>
    <message>
        <source>How long the rounds at one&apos;s own pace stay open</source>
        <translation>「各自開始」的輪次開放多久</translation>
    </message>
    <message>
        <source>None, or names with commas between</source>
        <translation>不分隊，或輸入隊名並用逗號分隔</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>關卡：</translation>
    </message>
    <message>
        <source>Pace:</source>
        <translation>方式：</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>限時：</translation>
    </message>
    <message>
        <source>Attempts:</source>
        <translation>嘗試次數：</translation>
    </message>
    <message>
        <source>Aids:</source>
        <translation>輔助：</translation>
    </message>
    <message>
        <source>Open for:</source>
        <translation>開放時長：</translation>
    </message>
    <message>
        <source>Teams:</source>
        <translation>隊伍：</translation>
    </message>
    <message>
        <source>Play round %1 again with a new deal? Its results so far no longer count.</source>
        <translation>重新打亂並重賽第 %1 輪嗎？該輪已有的成績將作廢。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>Deal Anew…</source>
        <translation>重新開局…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Deal level %1 anew? The attempts at it so far are dropped.</source>
        <translation>讓第 %1 關重新開局嗎？此前的嘗試將作廢。</translation>
    </message>
    <message>
        <source>A team keeps its members when you correct its name.</source>
        <translation>修改隊名後，隊員不變。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ScanDialog</name>
    <message>
        <source>Opening the picture…</source>
        <translation>正在開啟圖片…</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>無法開啟圖片。</translation>
    </message>
    <message>
        <source>Add Level from Screenshot</source>
        <translation>從截圖新增關卡</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>貼上的圖片</translation>
    </message>
    <message>
        <source>Level from a Screensh&amp;ot…</source>
        <translation>從截圖辨識關卡(&amp;O)…</translation>
    </message>
    <message>
        <source>It can be solved.</source>
        <translation>此關有解。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>新增關卡(&amp;A)</translation>
    </message>
    <message>
        <source>Level from a Screenshot</source>
        <translation>從截圖辨識關卡</translation>
    </message>
    <message>
        <source>Make a &amp;Jigsaw Instead</source>
        <translation>改為製作拼圖(&amp;J)</translation>
    </message>
    <message>
        <source>Show the &amp;whole picture</source>
        <translation>顯示整張圖片(&amp;W)</translation>
    </message>
    <message>
        <source>No Sokoban board was found in this picture. If it shows one, drag the grid&apos;s corners to the board&apos;s, and set the columns and rows.</source>
        <translation>這張圖片中沒有找到推箱子地圖。如果圖中確有地圖，請把格線的四角拖到地圖的四角，並設定欄數和列數。</translation>
    </message>
    <message>
        <source>Click a cell to correct all that look like it, or with Shift that one alone. Drag the grid or its edges to move it. By keyboard: arrows and Space, and Ctrl+arrows.</source>
        <translation>點按一格可更正所有外觀相同的格子，按住 Shift 則只改這一格。拖曳格線或其邊緣可調整位置。鍵盤操作：方向鍵和空白鍵，以及 Ctrl+方向鍵。</translation>
    </message>
    <message>
        <source>Swap Boxes and Targets</source>
        <translation>互換箱子和目標點</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Correct cells to</source>
        <translation>將格子更正為</translation>
    </message>
    <message>
        <source>Columns and rows</source>
        <translation>欄數和列數</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在辨識…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ScanView</name>
    <message>
        <source>Void</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標點</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Box on target</source>
        <translation>箱子在目標點</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Start on target</source>
        <translation>起點在目標點</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截圖</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>第 %1 欄，第 %2 列：%3</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ScoreKeeper</name>
    <message>
        <source>Rate and Comment…</source>
        <translation>評分和評論…</translation>
    </message>
    <message>
        <source>It stays on this device until you save a playtest file for the designer.</source>
        <translation>在你為設計者儲存試玩記錄之前，它只留在本裝置上。</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>換一位玩家</translation>
    </message>
    <message>
        <source>Begin with a clock at zero and no help used</source>
        <translation>從零開始計時，且不計之前用過的輔助</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SearchBar</name>
    <message>
        <source>Search levels</source>
        <translation>搜尋關卡</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>Filter by verdict, kind, size, boxes, difficulty or tag</source>
        <translation>依判定、類型、尺寸、箱子、難度或標籤篩選</translation>
    </message>
    <message>
        <source>Show All Levels</source>
        <translation>顯示所有關卡</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln level(s)</source>
        <translation>
            <numerusform>%Ln 個關卡中的 %L1 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 found, %L2 not checked. Press Enter to go on.</source>
        <translation>找到 %L1 個，%L2 個未檢查。按 Enter 繼續。</translation>
    </message>
    <message>
        <source>%L1 found, %L2 left…</source>
        <translation>找到 %L1，還剩 %L2…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SeatGame</name>
    <message>
        <source>Give Up…</source>
        <translation>放棄…</translation>
    </message>
    <message>
        <source>This attempt ends, and counts as far as you got.</source>
        <translation>本次嘗試將結束，按已完成的進度計分。</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>停止…</translation>
    </message>
    <message>
        <source>This attempt ends. You can then comment on the level, or play it again.</source>
        <translation>本次嘗試將結束。之後你可以評論這一關，或再玩一次。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SeatRanking</name>
    <message>
        <source>Ranking</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Nobody is in the ranking yet. Be the first!</source>
        <translation>排行榜上還沒有人，來當第一個吧！</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SeatWindow</name>
    <message>
        <source>Event Mode</source>
        <translation>活動模式</translation>
    </message>
    <message>
        <source>Guests play at this computer in turn, until you press F11.
Choose a code that keeps them from leaving:</source>
        <translation>來賓在這臺電腦上輪流遊玩，直到你按下 F11。
請設定一個口令，防止來賓退出：</translation>
    </message>
    <message>
        <source>The organiser&apos;s code:</source>
        <translation>主持人口令：</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>連線已斷開，正在重試…</translation>
    </message>
    <message>
        <source>The party is full.</source>
        <translation>聚會人數已滿。</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>已停止入場。</translation>
    </message>
    <message>
        <source>Next Player</source>
        <translation>下一位玩家</translation>
    </message>
    <message>
        <source>%1 has played here before.</source>
        <translation>%1 已經在這裡玩過。</translation>
    </message>
    <message>
        <source>Choose Another Name</source>
        <translation>換一個名字</translation>
    </message>
    <message>
        <source>That Is Me</source>
        <translation>就是我</translation>
    </message>
    <message>
        <source>The organiser will let you in shortly.</source>
        <translation>請稍候，主持人即將讓你加入。</translation>
    </message>
    <message>
        <source>The organiser has taken you out of this party.</source>
        <translation>主持人已將你移出這場聚會。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>隊伍</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>誰在玩？</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>第 %1 名，共 %2 人</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>The next round begins soon.</source>
        <translation>下一輪即將開始。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>This round is for phones.</source>
        <translation>本輪只能用手機參加。</translation>
    </message>
    <message>
        <source>The pack that is open here does not have this level.</source>
        <translation>這裡開啟的關卡包中沒有這一關。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>第 %1 次嘗試，共 %2 次</translation>
    </message>
    <message>
        <source>It goes to the designer, with your name.</source>
        <translation>它會連同你的名字一起交給設計者。</translation>
    </message>
    <message>
        <source>The levels open soon.</source>
        <translation>關卡即將開放。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Rate and Comment…</source>
        <translation>評分和評論…</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>你的最佳成績：%1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在連線…</translation>
    </message>
    <message>
        <source>You are now playing elsewhere.</source>
        <translation>你已在別處繼續遊戲。</translation>
    </message>
    <message>
        <source>Choose your team</source>
        <translation>選擇你的隊伍</translation>
    </message>
    <message>
        <source>That is not the code.</source>
        <translation>代碼不對。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Please ask the organiser.</source>
        <translation>代碼輸錯次數過多，請找主持人確認。</translation>
    </message>
    <message>
        <source>The organiser said no.</source>
        <translation>主持人沒有同意。</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代碼</translation>
    </message>
    <message>
        <source>If that is you, enter the code that you were shown.</source>
        <translation>如果是你，請輸入先前顯示給你的代碼。</translation>
    </message>
    <message>
        <source>Ask the Organiser</source>
        <translation>請主持人確認</translation>
    </message>
    <message>
        <source>Please tell the organiser that request %1 is yours.</source>
        <translation>請告訴主持人，%1 號請求是你的。</translation>
    </message>
    <message>
        <source>Allow as the Organiser…</source>
        <translation>以主持人身分允許…</translation>
    </message>
    <message>
        <source>To come back later, you need your name and the code %1.</source>
        <translation>稍後回來時，需要你的名字和代碼 %1。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SelectionBar</name>
    <message>
        <source>Work on the canvas changes only level %L1.</source>
        <translation>在畫布上的操作只改動第 %L1 關。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln changed.</source>
        <translation>
            <numerusform>%1：已更改 %Ln 個。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of another kind passed over.</source>
        <translation>
            <numerusform>已略過 %Ln 個其他類型的關卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed, such as %1</source>
        <translation>
            <numerusform>%Ln 個未能更改，例如%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are editing %Ln level(s) at once.</source>
        <translation>
            <numerusform>正在同時編輯 %Ln 個關卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only This One</source>
        <translation>只編輯這一關</translation>
    </message>
    <message>
        <source>Right-click them for commands, or press F4 for their settings.</source>
        <translation>按右鍵可選擇命令，或按 F4 查看它們的設定。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SettingsClipboard</name>
    <message>
        <source>Paste Settings</source>
        <translation>貼上設定</translation>
    </message>
    <message numerus="yes">
        <source>Paste onto %Ln level(s)</source>
        <translation>
            <numerusform>貼到 %Ln 個關卡</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>&amp;Kind, cut, play and real size</source>
        <translation>類型、切割、玩法和實際尺寸(&amp;K)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) without a picture cannot take these.</source>
        <translation>
            <numerusform>%Ln 個沒有圖片的關卡不適用這些設定。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Author: %1</source>
        <translation>作者(&amp;A)：%1</translation>
    </message>
    <message>
        <source>&amp;Tags: %1</source>
        <translation>標籤(&amp;T)：%1</translation>
    </message>
    <message>
        <source>&amp;Notes: %1</source>
        <translation>備註(&amp;N)：%1</translation>
    </message>
    <message>
        <source>Copy &amp;Settings</source>
        <translation>複製設定(&amp;S)</translation>
    </message>
    <message>
        <source>Paste S&amp;ettings…</source>
        <translation>貼上設定(&amp;E)…</translation>
    </message>
    <message>
        <source>Copied the settings of level %L1.</source>
        <translation>已複製第 %L1 關的設定。</translation>
    </message>
    <message>
        <source>The clipboard holds no settings. Copy those of a level first.</source>
        <translation>剪貼簿中沒有設定。請先複製一個關卡的設定。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ShapingTools</name>
    <message>
        <source>Flip a Tab</source>
        <translation>翻轉凸榫</translation>
    </message>
    <message>
        <source>Move a Corner</source>
        <translation>移動角點</translation>
    </message>
    <message>
        <source>Paint What Is Kept Whole</source>
        <translation>塗抹保持完整的區域</translation>
    </message>
    <message>
        <source>Move a Figure</source>
        <translation>移動造型</translation>
    </message>
    <message>
        <source>Delete a Figure</source>
        <translation>刪除造型</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ShareMenu</name>
    <message>
        <source>Sh&amp;are</source>
        <translation>分享(&amp;A)</translation>
    </message>
    <message>
        <source>Copy &amp;Picture</source>
        <translation>複製圖片(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;Board</source>
        <translation>複製棋盤(&amp;B)</translation>
    </message>
    <message>
        <source>Copy for a &amp;Forum</source>
        <translation>複製為論壇貼文(&amp;F)</translation>
    </message>
    <message>
        <source>Copy &amp;Link to Play</source>
        <translation>複製遊玩連結(&amp;L)</translation>
    </message>
    <message>
        <source>Save Solution as &amp;GIF…</source>
        <translation>將解法儲存為 GIF(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Embed in Your Site…</source>
        <translation>嵌入你的網站(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Address for Links…</source>
        <translation>連結所用的網址(&amp;A)…</translation>
    </message>
    <message>
        <source>Preparing the level…</source>
        <translation>正在準備關卡…</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>“%1” was not written.</source>
        <translation>未寫入「%1」。</translation>
    </message>
    <message>
        <source>Copied the level&apos;s picture.</source>
        <translation>已複製關卡的圖片。</translation>
    </message>
    <message>
        <source>Copied the board.</source>
        <translation>已複製棋盤。</translation>
    </message>
    <message>
        <source>Copied the level with its solution.</source>
        <translation>已複製關卡及其解法。</translation>
    </message>
    <message>
        <source>Copied the level without a solution: none is stored, and a search found none.</source>
        <translation>已複製關卡，但不含解法：沒有已存的解法，搜尋也未找到。</translation>
    </message>
    <message>
        <source>Save Solution as GIF</source>
        <translation>將解法儲存為 GIF</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已儲存 %1。</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>開啟資料夾</translation>
    </message>
    <message>
        <source>Copied a link that plays this level at %1</source>
        <translation>已複製連結，可在此網址遊玩本關：%1</translation>
    </message>
    <message>
        <source>It is so long that some chats will cut it short.</source>
        <translation>連結較長，有些聊天軟體會將它截斷。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試一試</translation>
    </message>
    <message>
        <source>Change Address…</source>
        <translation>更改網址…</translation>
    </message>
    <message>
        <source>Embed in Your Site</source>
        <translation>嵌入你的網站</translation>
    </message>
    <message>
        <source>That page must have been published from a pack with mechanics.</source>
        <translation>該網頁必須是由含有機關的關卡包發佈的。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ShortcutDialog</name>
    <message>
        <source>Solved</source>
        <translation>已過關</translation>
    </message>
    <message>
        <source>Push %1, move %2</source>
        <translation>已推 %1 次，走 %2 步</translation>
    </message>
    <message>
        <source>The Shortcut</source>
        <translation>捷徑</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>預期解法</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>捷徑</translation>
    </message>
    <message>
        <source>They part before the first push.</source>
        <translation>兩者在第一次推動之前就分開了。</translation>
    </message>
    <message numerus="yes">
        <source>They part after %n push(es).</source>
        <translation>
            <numerusform>兩者在推 %n 次之後分開。</numerusform>
        </translation>
    </message>
    <message>
        <source>From Where They Part</source>
        <translation>從分開處播放</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanEditor</name>
    <message>
        <source>&amp;Sokoban</source>
        <translation>推箱子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>畫筆(&amp;B)</translation>
    </message>
    <message>
        <source>Watch the Solution</source>
        <translation>觀看解法</translation>
    </message>
    <message>
        <source>Store the Solution</source>
        <translation>收錄解法</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀看</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>收錄</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>收錄解法</translation>
    </message>
    <message>
        <source>Solver&apos;s solution</source>
        <translation>求解器的解法</translation>
    </message>
    <message>
        <source>That solution is stored already.</source>
        <translation>該解法已經收錄過了。</translation>
    </message>
    <message>
        <source>New &amp;Sokoban Level</source>
        <translation>新增推箱子關卡(&amp;S)</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More Brushes</source>
        <translation>更多畫筆</translation>
    </message>
    <message>
        <source>More Brushes…</source>
        <translation>更多畫筆…</translation>
    </message>
    <message>
        <source>Spare boxes</source>
        <translation>多餘的箱子</translation>
    </message>
    <message>
        <source>This level may have more boxes than targets.</source>
        <translation>本關的箱子可以多於目標點。</translation>
    </message>
    <message>
        <source>Spare Boxes</source>
        <translation>多餘的箱子</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Stored solutions</source>
        <translation>已收錄的解法</translation>
    </message>
    <message>
        <source>Watch This Solution</source>
        <translation>觀看此解法</translation>
    </message>
    <message>
        <source>Delete This Solution</source>
        <translation>刪除此解法</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 cells, %n box(es)</source>
        <translation>
            <numerusform>%1 × %2 格，%n 個箱子</numerusform>
        </translation>
    </message>
    <message>
        <source>A game in reverse, kept as it is</source>
        <translation>逆推的棋局，按原樣保留</translation>
    </message>
    <message>
        <source>Does not solve the level</source>
        <translation>無法解開本關</translation>
    </message>
    <message>
        <source>Blocked at move %1</source>
        <translation>在第 %1 步受阻</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>None yet. Win a play-test, or store the solver&apos;s.</source>
        <translation>暫無。試玩過關，或收錄求解器的解法。</translation>
    </message>
    <message>
        <source>Nothing is missing or out of reach.</source>
        <translation>沒有缺少或無法到達的元素。</translation>
    </message>
    <message>
        <source>Copy Its Moves</source>
        <translation>複製其步驟</translation>
    </message>
    <message>
        <source>This Is the Intended Solution</source>
        <translation>設為預期解法</translation>
    </message>
    <message>
        <source>Rename This Solution…</source>
        <translation>重新命名這個解法…</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Choose the Intended Solution</source>
        <translation>選擇預期解法</translation>
    </message>
    <message>
        <source>Rename Solution</source>
        <translation>重新命名解法</translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation>刪除解法</translation>
    </message>
    <message>
        <source>%1 (fewest pushes)</source>
        <translation>%1（推動最少）</translation>
    </message>
    <message>
        <source>Its pushes still work, with another walk</source>
        <translation>推法仍然可行，只是走法要變</translation>
    </message>
    <message>
        <source>%1 (intended)</source>
        <translation>%1（預期）</translation>
    </message>
    <message>
        <source>Store the New Walk</source>
        <translation>收錄新的走法</translation>
    </message>
    <message numerus="yes">
        <source>Versions: %n snapshot(s)</source>
        <translation>
            <numerusform>版本：%n 個快照</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pushes no longer solve the level</source>
        <translation>它的推法已無法解開此關</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>%1, spares allowed</source>
        <translation>%1，允許多餘</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanView</name>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>逆推</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Pull the boxes from the targets back to their places (V)</source>
        <translation>把箱子從目標點拉回原位 (V)</translation>
    </message>
    <message>
        <source>Best: %1, %2</source>
        <translation>最佳：%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>推 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves %1    Pushes %2</source>
        <translation>步數 %1    推動 %2</translation>
    </message>
    <message>
        <source>Moves %1    Pulls %2</source>
        <translation>步數 %1    拉動 %2</translation>
    </message>
    <message>
        <source>Step away from a box to pull it; hold Shift to leave it. Before the first pull, click any cell to begin there.</source>
        <translation>背對箱子走開即可拉動它；按住 Shift 則不拉。第一次拉動之前，按一下任意格子可從那裡開始。</translation>
    </message>
    <message>
        <source>Copy Moves</source>
        <translation>複製步驟</translation>
    </message>
    <message>
        <source>Paste Moves</source>
        <translation>貼上步驟</translation>
    </message>
    <message>
        <source>The clipboard holds no moves that fit this level from its start.</source>
        <translation>剪貼簿中沒有能從本關起點走通的步驟。</translation>
    </message>
    <message>
        <source>A box can be sent only to a lit cell: one where it comes to rest while the others stay.</source>
        <translation>箱子只能送到亮起的格子：不移動其他箱子時，它能停下的位置。</translation>
    </message>
    <message>
        <source>Only a level of plain Sokoban can be played in reverse.</source>
        <translation>只有普通的推箱子關卡才能逆推。</translation>
    </message>
    <message>
        <source>No walk from here comes to rest on that cell.</source>
        <translation>從這裡無法走到並停在那一格。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SuggestionsSection</name>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Tighten</source>
        <translation>精簡</translation>
    </message>
    <message>
        <source>Make Harder</source>
        <translation>加大難度</translation>
    </message>
    <message>
        <source>Find the smallest edits that make an unsolvable level solvable</source>
        <translation>尋找能讓無解關卡變得可解的最小改動</translation>
    </message>
    <message>
        <source>Find the floor and boxes that the best solution does not need</source>
        <translation>尋找最優解用不到的地板和箱子</translation>
    </message>
    <message>
        <source>Find nearby edits that make a solvable level harder</source>
        <translation>尋找能讓可解關卡變難的小改動</translation>
    </message>
    <message>
        <source>No small repair was found.</source>
        <translation>沒有找到小幅的修復方案。</translation>
    </message>
    <message>
        <source>No nearby edit was found to make it harder.</source>
        <translation>沒有找到能加大難度的小改動。</translation>
    </message>
    <message>
        <source>The level is too large for its fewest pushes to be proved, so edits cannot be compared.</source>
        <translation>關卡太大，無法證明其最少推動次數，因此無法比較各種改動。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜尋…</translation>
    </message>
    <message>
        <source>Close the Shortcut</source>
        <translation>堵住捷徑</translation>
    </message>
    <message>
        <source>No small edit was found that closes it and keeps the rest of the intent.</source>
        <translation>沒有找到既能堵住它、又保留其餘意圖的小改動。</translation>
    </message>
    <message>
        <source>The rule&apos;s cell is no longer what the rule is about. Paint it back, or delete the rule.</source>
        <translation>這一格已不是規則所針對的內容。請把它畫回來，或刪除這條規則。</translation>
    </message>
    <message>
        <source>No small repair was found that keeps the level&apos;s intent.</source>
        <translation>沒有找到符合關卡意圖的小修復。</translation>
    </message>
    <message>
        <source>Nothing can go: the solution needs all the floor that is not locked.</source>
        <translation>沒有可去掉的：解法用到了所有未鎖定的地板。</translation>
    </message>
    <message>
        <source>Click a cell on the board to leave it as it is.</source>
        <translation>點選地圖上的格子，可讓它保持原樣。</translation>
    </message>
    <message>
        <source>Nothing can go. Features, markers, locked cells and floor where a wall would stop a slide all stay.</source>
        <translation>沒有可去掉的。機關、標記、鎖定的格子，以及砌牆會擋住滑行的地板都會保留。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapBoard</name>
    <message>
        <source>Swap board</source>
        <translation>換位拼圖板</translation>
    </message>
    <message>
        <source>Tile %1 in place %2</source>
        <translation>位置 %2 上的方塊 %1</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapPanel</name>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打亂</translation>
    </message>
    <message>
        <source>Tiles show numbers</source>
        <translation>方塊上顯示數字</translation>
    </message>
    <message>
        <source>From a single swap to a thorough mix</source>
        <translation>從交換一次到徹底打亂</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>更改網格</translation>
    </message>
    <message>
        <source>Change Shuffle</source>
        <translation>更改打亂程度</translation>
    </message>
    <message>
        <source>Change Tile Numbers</source>
        <translation>更改方塊數字</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapSurface</name>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Swipe a tile towards its neighbour, or use Shift and the arrows.</source>
        <translation>把方塊滑向相鄰的方塊，或使用 Shift 加方向鍵。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TableCanvas</name>
    <message>
        <source>Jigsaw table</source>
        <translation>拼圖桌面</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TableColourMenu</name>
    <message>
        <source>Table Colour</source>
        <translation>桌面顏色</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木色</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TableSurface</name>
    <message>
        <source>Turn Piece</source>
        <translation>旋轉拼塊</translation>
    </message>
    <message>
        <source>Select Previous Piece</source>
        <translation>選擇上一塊</translation>
    </message>
    <message>
        <source>Select Next Piece</source>
        <translation>選擇下一塊</translation>
    </message>
    <message>
        <source>Ghost Picture</source>
        <translation>半透明底圖</translation>
    </message>
    <message>
        <source>Drag pieces together. Right-click turns one.</source>
        <translation>把拼塊拖到一起。右鍵按一下可旋轉。</translation>
    </message>
    <message>
        <source>Drag pieces together. Scroll to zoom, right-drag to pan.</source>
        <translation>把拼塊拖到一起。滾輪縮放，右鍵拖曳平移。</translation>
    </message>
    <message>
        <source>Edge Pieces Only</source>
        <translation>只顯示邊緣拼塊</translation>
    </message>
    <message>
        <source>Gather the Pieces</source>
        <translation>聚攏拼塊</translation>
    </message>
    <message>
        <source>Tidy the Pieces</source>
        <translation>整理拼塊</translation>
    </message>
    <message>
        <source>Sort by Colour</source>
        <translation>按顏色排序</translation>
    </message>
    <message>
        <source>Lock or Unlock Finished Work</source>
        <translation>鎖定或解鎖已拼好的部分</translation>
    </message>
    <message>
        <source>These pieces are locked. Point at them and press L to move them again.</source>
        <translation>這些拼塊已鎖定。指向它們並按 L，即可再次移動。</translation>
    </message>
    <message>
        <source>Pieces inside the frame stay where they are. Select them to sort them too.</source>
        <translation>框內的拼塊留在原處。要一併整理，請先選取它們。</translation>
    </message>
    <message>
        <source>A holder takes only loose pieces. Those that are joined or locked stay on the table.</source>
        <translation>收納盒只收零散的拼塊。已拼合或鎖定的留在桌面上。</translation>
    </message>
    <message>
        <source>Nothing is joined yet. To lock loose pieces, select them.</source>
        <translation>還沒有拼合的拼塊。要鎖定零散的拼塊，請先選取它們。</translation>
    </message>
    <message>
        <source>Locked in place. Other pieces still snap on.</source>
        <translation>已鎖定在原處。其他拼塊仍可拼上。</translation>
    </message>
    <message>
        <source>Unlocked.</source>
        <translation>已解鎖。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TargetList</name>
    <message>
        <source>Cannot be published</source>
        <translation>無法發佈</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已過時</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>發佈項目</translation>
    </message>
    <message>
        <source>Rename Target…</source>
        <translation>重新命名發佈項目…</translation>
    </message>
    <message>
        <source>Remove Target</source>
        <translation>移除發佈項目</translation>
    </message>
    <message>
        <source>Publish All</source>
        <translation>全部發佈</translation>
    </message>
    <message>
        <source>Rename Target</source>
        <translation>重新命名發佈項目</translation>
    </message>
    <message>
        <source>Another target has that name.</source>
        <translation>已有同名的發佈項目。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TestersPanel</name>
    <message>
        <source>Forget These Attempts…</source>
        <translation>清除這些記錄…</translation>
    </message>
    <message>
        <source>Replaying the attempts…</source>
        <translation>正在重放試玩記錄…</translation>
    </message>
    <message>
        <source>As played: %1</source>
        <translation>實測：%1</translation>
    </message>
    <message>
        <source>Nobody has played this version.</source>
        <translation>還沒有人玩過這個版本。</translation>
    </message>
    <message>
        <source>In this pack: %1 by %2.</source>
        <translation>整個關卡包：%2，共 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n 次嘗試</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tester(s)</source>
        <translation>
            <numerusform>%n 位試玩者</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget the attempts at all levels of this pack? The testers&apos; own files are left alone.</source>
        <translation>清除這個關卡包所有關卡的試玩記錄嗎？試玩者的原始檔案不受影響。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TileSetSection</name>
    <message>
        <source>Use the Standard Tiles</source>
        <translation>使用標準圖塊</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>另存為範本…</translation>
    </message>
    <message>
        <source>Sokoban tiles</source>
        <translation>推箱子圖塊</translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>正在開啟圖片…</translation>
    </message>
    <message>
        <source>The picture cannot be a tile set.</source>
        <translation>這張圖片不能當作圖塊集。</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>另存為範本</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>The template could not be saved.</source>
        <translation>無法儲存範本。</translation>
    </message>
    <message>
        <source>Change Tiles</source>
        <translation>更換圖塊</translation>
    </message>
    <message>
        <source>One picture with the tiles in a row: wall, floor, target, box and player, or all those of the template.</source>
        <translation>一張圖片，圖塊排成一列：牆、地板、目標點、箱子和玩家，或範本中的全部圖塊。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Timeline</name>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>Stored solutions</source>
        <translation>已收錄的解法</translation>
    </message>
    <message>
        <source>Watch a solution</source>
        <translation>觀看解法</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ToolBox</name>
    <message>
        <source>Automatic Walls</source>
        <translation>自動圍牆</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>畫筆</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>實心矩形</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Move a Box, Target or Start</source>
        <translation>移動箱子、目標點或起點</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選擇</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>從這裡開始玩</translation>
    </message>
    <message>
        <source>Paint Symmetrically, Left and Right</source>
        <translation>左右對稱繪製</translation>
    </message>
    <message>
        <source>Paint Symmetrically, Top and Bottom</source>
        <translation>上下對稱繪製</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TrapsSection</name>
    <message>
        <source>Show Traps</source>
        <translation>顯示陷阱</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>Show tempting pushes that lose</source>
        <translation>顯示誘人卻會導致死局的推法</translation>
    </message>
    <message>
        <source>Traps are found once the level has a solution.</source>
        <translation>關卡有解之後才能查詢陷阱。</translation>
    </message>
    <message>
        <source>Looking for traps…</source>
        <translation>正在查詢陷阱…</translation>
    </message>
    <message>
        <source>No tempting push was found whose loss stays hidden.</source>
        <translation>沒有找到誘人且死局不易察覺的推法。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TrayBoard</name>
    <message>
        <source>Jigsaw board</source>
        <translation>拼圖板</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>第 %1 欄，第 %2 列</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TraySurface</name>
    <message>
        <source>Turn Piece</source>
        <translation>旋轉拼塊</translation>
    </message>
    <message>
        <source>Edge Pieces Only</source>
        <translation>只顯示邊緣拼塊</translation>
    </message>
    <message>
        <source>Sort by Colour</source>
        <translation>按顏色排序</translation>
    </message>
    <message>
        <source>Ghost Picture</source>
        <translation>半透明底圖</translation>
    </message>
    <message>
        <source>Drag pieces onto the board. Right-click turns one.</source>
        <translation>把拼塊拖到拼圖板上。右鍵按一下可旋轉。</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or use Enter and the arrows.</source>
        <translation>把拼塊拖到拼圖板上，或使用 Enter 和方向鍵。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TruthsSection</name>
    <message>
        <source>Rules that hold now</source>
        <translation>目前成立的規則</translation>
    </message>
    <message>
        <source>True now</source>
        <translation>目前成立</translation>
    </message>
    <message>
        <source>Click one to make it a rule.</source>
        <translation>點選一條即可設為規則。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜尋…</translation>
    </message>
    <message>
        <source>The level needs a solution first.</source>
        <translation>關卡需要先有解。</translation>
    </message>
    <message>
        <source>Nothing more was proved.</source>
        <translation>沒有證明出更多結論。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es), marked Z, need never move.</source>
        <translation>
            <numerusform>標有 Z 的 %n 個箱子不必移動。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::VerdictBadge</name>
    <message>
        <source>Keep Searching</source>
        <translation>繼續搜尋</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%L1 positions so far</source>
        <translation>已搜尋 %L1 個局面</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>%1 (fewest pushes)</source>
        <translation>%1（推動最少）</translation>
    </message>
    <message>
        <source>Checking the intent…</source>
        <translation>正在檢查意圖…</translation>
    </message>
    <message>
        <source>With this suggestion: %1</source>
        <translation>採用這條建議後：%1</translation>
    </message>
    <message>
        <source>Allow Spare Boxes</source>
        <translation>允許多餘的箱子</translation>
    </message>
</context>
<context>
    <name>puzzlewright::VersionPane</name>
    <message>
        <source>Rename This Snapshot…</source>
        <translation>重新命名這個快照…</translation>
    </message>
    <message>
        <source>Delete This Snapshot</source>
        <translation>刪除這個快照</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Copy into Level %1</source>
        <translation>複製到第 %1 關</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>目前狀態</translation>
    </message>
    <message>
        <source>Before the edits of %1</source>
        <translation>%1編輯之前</translation>
    </message>
    <message>
        <source>Rating…</source>
        <translation>正在評級…</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>還原之前</translation>
    </message>
    <message>
        <source>Rename Snapshot</source>
        <translation>重新命名快照</translation>
    </message>
    <message>
        <source>Delete Snapshot</source>
        <translation>刪除快照</translation>
    </message>
</context>
<context>
    <name>puzzlewright::VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Take a Snapshot…</source>
        <translation>建立快照…</translation>
    </message>
    <message>
        <source>The boards are the same.</source>
        <translation>兩張地圖相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ.</source>
        <translation>
            <numerusform>有 %n 個格子不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a Snapshot</source>
        <translation>建立快照</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ, but it is the same puzzle, perhaps turned or mirrored.</source>
        <translation>
            <numerusform>有 %n 格不同，但這是同一道謎題，可能經過旋轉或映象。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They play the same. %n cell(s) differ where the player cannot go.</source>
        <translation>
            <numerusform>兩者玩法相同。有 %n 格不同，都在玩家到不了的地方。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not marked: %n more where the player cannot go.</source>
        <translation>
            <numerusform>另有 %n 格在玩家到不了的地方，未作標記。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one of them allows spare boxes.</source>
        <translation>只有一方允許多餘的箱子。</translation>
    </message>
    <message numerus="yes">
        <source>The markers differ on %n cell(s).</source>
        <translation>
            <numerusform>有 %n 格的標記不同。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::WelcomePage</name>
    <message>
        <source>What will you make?</source>
        <translation>想做點什麼？</translation>
    </message>
    <message>
        <source>You can also drop photos or a collection here, or paste a level from a forum.</source>
        <translation>也可以把照片或關卡集拖放到這裡，或貼上論壇上的關卡。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近開啟</translation>
    </message>
</context>
<context>
    <name>puzzlewright::WhatIfSection</name>
    <message>
        <source>Show What the Brush Would Do</source>
        <translation>顯示畫筆的效果</translation>
    </message>
    <message>
        <source>More pushes</source>
        <translation>推動更多</translation>
    </message>
    <message>
        <source>Fewer pushes</source>
        <translation>推動更少</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>不變</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>無解</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Show what the brush would do</source>
        <translation>顯示畫筆的效果</translation>
    </message>
    <message>
        <source>Trying each cell…</source>
        <translation>正在逐格嘗試…</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) undecided.</source>
        <translation>
            <numerusform>%n 個格子未判定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another box needs another target. Paint that first, to see where the box can go.</source>
        <translation>多一個箱子就需要多一個目標點。先畫目標點，就能看到箱子可以放在哪裡。</translation>
    </message>
    <message>
        <source>Another target needs another box. Paint that first, to see where the target can go.</source>
        <translation>多一個目標點就需要多一個箱子。先畫箱子，就能看到目標點可以放在哪裡。</translation>
    </message>
    <message>
        <source>The level needs a start, and a target for each box.</source>
        <translation>關卡需要一個起點，且每個箱子都要有一個目標點。</translation>
    </message>
    <message>
        <source>Bypasses or blocks the intent</source>
        <translation>繞過或擋住意圖</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>步數更多</translation>
    </message>
    <message>
        <source>Fewer moves</source>
        <translation>步數更少</translation>
    </message>
    <message>
        <source>A door needs a switch, and a teleport just one twin. Paint that first, to see where this can go.</source>
        <translation>門需要開關，傳送點需要恰好一個配對點。請先畫出它，再看這個可以放在哪裡。</translation>
    </message>
    <message>
        <source>The level is not ready, and this brush does not make it so.</source>
        <translation>關卡尚未就緒，這個畫筆也無法使其就緒。</translation>
    </message>
</context>
</TS>
