<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Arrays</name>
    <message>
        <source>“%1” does not fit in a legend. Give each number or letter once, as in 0=floor,1=wall or X=wall,space=floor, with the names %2.</source>
        <translation>“%1”不能用在图例中。每个数字或字母只写一次，如 0=floor,1=wall 或 X=wall,space=floor，可用的名称有 %2。</translation>
    </message>
</context>
<context>
    <name>ArraysWriter</name>
    <message numerus="yes">
        <source>%n level(s) will be left out for a cell that the legend has no number for, such as a box on a target: %1. Add box-on-target to the legend.</source>
        <translation>
            <numerusform>有 %n 个关卡含有图例中没有编号的格子（如目标点上的箱子），将被略过：%1。请在图例中加入 box-on-target。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) wider than %1 cells will be left out: %2.</source>
        <translation>
            <numerusform>将略过 %n 个宽度超过 %1 格的关卡：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The maps will be %1 cells wide, to fit the widest level.</source>
        <translation>为容纳最宽的关卡，地图宽度将为 %1 格。</translation>
    </message>
    <message>
        <source>No level is left to write. %1</source>
        <translation>没有可写入的关卡。%1</translation>
    </message>
</context>
<context>
    <name>AssistText</name>
    <message>
        <source>Remove the wall at %1.</source>
        <translation>拆除 %1 处的墙。</translation>
    </message>
    <message>
        <source>Add a wall at %1.</source>
        <translation>在 %1 处加一堵墙。</translation>
    </message>
    <message>
        <source>Move the box from %1 to %2.</source>
        <translation>把箱子从 %1 移到 %2。</translation>
    </message>
    <message>
        <source>Move the target from %1 to %2.</source>
        <translation>把目标点从 %1 移到 %2。</translation>
    </message>
    <message>
        <source>Move the start to %1.</source>
        <translation>把起点移到 %1。</translation>
    </message>
    <message>
        <source>Remove the box at %1 and the target at %2.</source>
        <translation>去掉 %1 处的箱子和 %2 处的目标点。</translation>
    </message>
    <message>
        <source>Turn the idle box at %1 into a wall.</source>
        <translation>把 %1 处不用推的箱子变成墙。</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n idle box(es) into walls.</source>
        <translation>
            <numerusform>把 %n 个不用推的箱子变成墙。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 of %3</source>
        <translation>%1，%L2 / %3</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>非常简单</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>非常困难</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>无评级</translation>
    </message>
    <message>
        <source>A short search finds no solution, and none is stored.</source>
        <translation>短时间搜索未找到解法，也没有已收录的解法。</translation>
    </message>
    <message>
        <source>Only a level that can be solved has a difficulty.</source>
        <translation>只有可解的关卡才有难度。</translation>
    </message>
    <message>
        <source>Not decided yet.</source>
        <translation>尚未判定。</translation>
    </message>
    <message>
        <source>The level would be unsolvable.</source>
        <translation>关卡将无解。</translation>
    </message>
    <message numerus="yes">
        <source>The level could be solved in %n push(es).</source>
        <translation>
            <numerusform>关卡将可以推 %n 次过关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would still have %n push(es).</source>
        <translation>
            <numerusform>最优解仍需推 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would go from %1 to %n push(es).</source>
        <translation>
            <numerusform>最优解将从推 %1 次变为推 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solvable in %1</source>
        <translation>可解：%1</translation>
    </message>
    <message>
        <source>A generated level is from %1 to %2 cells wide and high, walls included.</source>
        <translation>生成关卡的宽和高为 %1 至 %2 格（含墙）。</translation>
    </message>
    <message numerus="yes">
        <source>There is space for at most %n box(es).</source>
        <translation>
            <numerusform>最多只能容纳 %n 个箱子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>已优化</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Fewest pushes</source>
        <translation>最少推动</translation>
    </message>
    <message>
        <source>Shortened from %1 to %2.</source>
        <translation>已从“%1”缩短为“%2”。</translation>
    </message>
    <message>
        <source>Nothing shorter than %1 was found.</source>
        <translation>没有找到比“%1”更短的解法。</translation>
    </message>
    <message>
        <source>It is not proved optimal.</source>
        <translation>尚未证明它是最优解。</translation>
    </message>
    <message>
        <source>It is proved that no solution has fewer moves.</source>
        <translation>已证明不存在步数更少的解法。</translation>
    </message>
    <message>
        <source>It is proved that no solution has fewer pushes.</source>
        <translation>已证明不存在推动更少的解法。</translation>
    </message>
    <message>
        <source>Generated %1-%2</source>
        <translation>生成关卡 %1-%2</translation>
    </message>
    <message>
        <source>Generated by Puzzlewright, as level %1 from seed %2.</source>
        <translation>由 Puzzlewright 生成，是种子 %2 的第 %1 关。</translation>
    </message>
    <message>
        <source>The level would lack a start, or its boxes and targets would not match.</source>
        <translation>关卡会缺少起点，或者箱子与目标点的数量不一致。</translation>
    </message>
    <message numerus="yes">
        <source>Wall up %n cell(s).</source>
        <translation>
            <numerusform>把 %n 个格子砌成墙。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A solution of %n push(es) would bypass this: %1</source>
        <translation>
            <numerusform>会有推 %n 次的解法绕过这一条：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The room has no floor, and its walls enclose nothing.</source>
        <translation>房间没有地板，墙也没有围住任何地方。</translation>
    </message>
    <message>
        <source>More boxes or targets than that are locked.</source>
        <translation>锁定的箱子或目标点比这个数量多。</translation>
    </message>
    <message>
        <source>Taken away with the box or target at %1: %2</source>
        <translation>连同 %1 的箱子或目标点一起去掉：%2</translation>
    </message>
    <message>
        <source>The intended solution would be blocked.</source>
        <translation>预期解法将被挡住。</translation>
    </message>
    <message numerus="yes">
        <source>A shortcut of %n push(es) would beat the intended solution.</source>
        <translation>
            <numerusform>会出现 %n 次推动的捷径，胜过预期解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>未评级</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses, hidden for up to %n more push(es)</source>
        <translation>
            <numerusform>%1 导致死局，之后还能再推 %n 次而不露破绽</numerusform>
        </translation>
    </message>
    <message>
        <source>A simulated player seldom gets to the end, so the score is an estimate.</source>
        <translation>模拟玩家很少能玩到最后，因此分数是推算的。</translation>
    </message>
    <message numerus="yes">
        <source>A simulated player starts over about %n time(s).</source>
        <translation>
            <numerusform>模拟玩家大约要重来 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>A simulated player sometimes has to start over.</source>
        <translation>模拟玩家有时需要重来。</translation>
    </message>
    <message>
        <source>There is little room to turn round.</source>
        <translation>腾挪空间很小。</translation>
    </message>
    <message numerus="yes">
        <source>The straightest way found has %n move(s) away from the goal.</source>
        <translation>
            <numerusform>找到的最直接的解法中，有 %n 步是远离目标的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The straightest way found has %n push(es) away from the targets.</source>
        <translation>
            <numerusform>找到的最直接的解法中，有 %n 次要把箱子推离目标点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hardly anything misleads the player.</source>
        <translation>几乎没有会误导玩家的地方。</translation>
    </message>
    <message>
        <source>%1 at %2: move it to %3.</source>
        <translation>%2 处的%1：移到 %3。</translation>
    </message>
    <message>
        <source>%1 at %2: make it plain floor.</source>
        <translation>%2 处的%1：改为普通地板。</translation>
    </message>
    <message>
        <source>With mechanics, the score is only a rough guide.</source>
        <translation>含有机关时，分数仅供粗略参考。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>走一步 %1</translation>
    </message>
    <message>
        <source>%1 loses: there is no way back</source>
        <translation>%1 会失败：无路可退</translation>
    </message>
    <message>
        <source>The level would lack a start or a goal, or something would lack its counterpart.</source>
        <translation>关卡将缺少起点或目标，或有东西缺少与之配对的一方。</translation>
    </message>
    <message numerus="yes">
        <source>The level could be solved in %n move(s).</source>
        <translation>
            <numerusform>关卡可用 %n 步解开。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would still have %n move(s).</source>
        <translation>
            <numerusform>最优解仍为 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solution would go from %1 to %n move(s).</source>
        <translation>
            <numerusform>最优解将从 %1 步变为 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels are generated by playing in reverse, which cannot be done with mechanics. Choose new rooms, or a level without mechanics.</source>
        <translation>关卡是通过逆向游玩生成的，而含有机关时无法逆向游玩。请选择新房间，或选择没有机关的关卡。</translation>
    </message>
</context>
<context>
    <name>Attempt</name>
    <message>
        <source>The attempt is damaged: see its “%1”.</source>
        <translation>游玩记录已损坏：请检查其中的“%1”。</translation>
    </message>
    <message>
        <source>The attempt has more than the limit of %L1 events.</source>
        <translation>此游玩记录超过了 %L1 个事件的上限。</translation>
    </message>
    <message>
        <source>All the tiles look the same, so there is nothing to solve.</source>
        <translation>所有方块看起来都一样，没有可拼的内容。</translation>
    </message>
    <message>
        <source>The attempt is at another puzzle.</source>
        <translation>此游玩记录属于另一道谜题。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Level %1: %2: %3</source>
        <translation>第 %1 关：%2：%3</translation>
    </message>
    <message>
        <source>Levels checked: %1. Problems: %2. Remarks: %3.</source>
        <translation>已检查关卡：%1。问题：%2。提示：%3。</translation>
    </message>
    <message>
        <source>The backdrop must be a colour such as white or #204060.</source>
        <translation>背景必须是一种颜色，例如 white 或 #204060。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Name the encoding with --encoding.</source>
        <translation>请用 --encoding 指定编码。</translation>
    </message>
    <message>
        <source>Together the files have more than the limit of %L1 levels.</source>
        <translation>这些文件合计超过了 %L1 个关卡的上限。</translation>
    </message>
    <message>
        <source>There is no level %1. The levels count from 1 to %2.</source>
        <translation>没有第 %1 关。关卡编号为 1 到 %2。</translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation>无法把结果写到标准输出。</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>The output&apos;s name does not tell the format.</source>
        <translation>无法从输出名称判断格式。</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>没有“%1”这种格式。</translation>
    </message>
    <message>
        <source>%1 Give --format with one of: %2.</source>
        <translation>%1 请用 --format 指定以下格式之一：%2。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .png. For other formats, use convert.</source>
        <translation>输出名称必须以 .png 结尾。其他格式请使用 convert。</translation>
    </message>
    <message>
        <source>Level %1: %2, in %3 s</source>
        <translation>第 %1 关：%2，用时 %3 秒</translation>
    </message>
    <message>
        <source>Level %1 is not a Sokoban level.</source>
        <translation>第 %1 关不是推箱子关卡。</translation>
    </message>
    <message>
        <source>Level %1: %2 (%3)</source>
        <translation>关卡 %1：%2（%3）</translation>
    </message>
    <message>
        <source>Level %1 cannot be solved, so it has no grade.</source>
        <translation>关卡 %1 无解，因此没有评级。</translation>
    </message>
    <message>
        <source>Generated levels</source>
        <translation>生成的关卡</translation>
    </message>
    <message>
        <source>Level %1 of %2: %3; %4</source>
        <translation>第 %1 / %2 关：%3；%4</translation>
    </message>
    <message>
        <source>Warning: the time limit cut the work short, so this seed may give other levels next time. For levels that always repeat, give --effort in place of --time-limit.</source>
        <translation>警告：时间限制使工作提前结束，同一种子下次可能得到不同的关卡。如需结果可重现，请用 --effort 代替 --time-limit。</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>关卡 %1：%2</translation>
    </message>
    <message>
        <source>The time ran out. Allow more with --time-limit.</source>
        <translation>时间已用完。可用 --time-limit 延长。</translation>
    </message>
    <message>
        <source>The search for the best solution reached a limit, so there may be a shorter one.</source>
        <translation>最优解的搜索达到了限制，可能还有更短的解法。</translation>
    </message>
    <message>
        <source>Warning: time ran short on level %1, so its score may change with a longer --time-limit.</source>
        <translation>警告：第 %1 关的时间不足，加长 --time-limit 后评分可能改变。</translation>
    </message>
    <message>
        <source>No level was found. Ask for fewer boxes, or allow more time.</source>
        <translation>没有找到关卡。请减少箱子，或给予更多时间。</translation>
    </message>
    <message numerus="yes">
        <source>Warning: only %n different level(s) could be found. A larger size or more time gives more.</source>
        <translation>
            <numerusform>警告：只找到 %n 个不同的关卡。加大尺寸或延长时间可以找到更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warning: %n level(s) missed the grade. More boxes and more time give harder levels, and fewer boxes easier ones.</source>
        <translation>
            <numerusform>警告：有 %n 个关卡不符合指定难度。箱子越多、时间越长，关卡越难；箱子越少则越容易。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no solution to shorten. %1</source>
        <translation>没有可以缩短的解法。%1</translation>
    </message>
    <message>
        <source>Nobody has solved this level here yet.</source>
        <translation>这台设备上还没有人完成这一关。</translation>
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
        <translation>继续聚会 %1。加上 --new 可另开一场。</translation>
    </message>
    <message>
        <source>Puzzle Party</source>
        <translation>解谜聚会</translation>
    </message>
    <message>
        <source>Level %1 is unrated.</source>
        <translation>关卡 %1 未评级。</translation>
    </message>
    <message>
        <source>Guests join at: %1</source>
        <translation>来宾加入地址：%1</translation>
    </message>
    <message>
        <source>The projector:  %1</source>
        <translation>投影画面：    %1</translation>
    </message>
    <message>
        <source>Your controls:  %1</source>
        <translation>主持控制台：  %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>“%1” is no file, and none of these: %2.</source>
        <translation>“%1”不是文件，也不是以下任何一项：%2。</translation>
    </message>
    <message>
        <source>The shape “%1” has no choice of connector. Leave out --connector, or choose one of these shapes: %2.</source>
        <translation>形状“%1”不能选择榫形。请去掉 --connector，或改用以下形状之一：%2。</translation>
    </message>
    <message>
        <source>It is the command&apos;s own source, and writing over it would lose something. %1 Choose another output.</source>
        <translation>这是命令自身的源文件，覆盖它会丢失内容。%1请选择其他输出位置。</translation>
    </message>
    <message>
        <source>Some of it could not be read.</source>
        <translation>其中有些内容无法读取。</translation>
    </message>
    <message>
        <source>The other levels would be gone.</source>
        <translation>其他关卡会丢失。</translation>
    </message>
    <message>
        <source>It has no targets. Publish it once in the editor and save it, or use convert.</source>
        <translation>它没有发布项。请先在编辑器中发布一次并保存，或改用 convert。</translation>
    </message>
    <message>
        <source>There is no target “%1”. The pack has these: %2.</source>
        <translation>没有发布项“%1”。关卡包中有：%2。</translation>
    </message>
    <message>
        <source>It is outside the pack&apos;s folder, hidden, linked or of another type. If that is meant, give --allow-outside.</source>
        <translation>它在关卡包的文件夹之外，或是隐藏文件、链接、其他类型的文件。如确有此意，请加上 --allow-outside。</translation>
    </message>
    <message>
        <source>Warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>%1: wrote %2</source>
        <translation>%1：已写入 %2</translation>
    </message>
    <message>
        <source>Error: the target “%1” was not published. %2</source>
        <translation>错误：发布项“%1”未能发布。%2</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>The font “%1” is not installed.</source>
        <translation>未安装字体“%1”。</translation>
    </message>
    <message>
        <source>The pack&apos;s puzzles have changed, so this is a new party. For the unfinished one, add --reopen %1.</source>
        <translation>谜题已更改，因此这是一场新的聚会。要继续未结束的那一场，请加上 --reopen %1。</translation>
    </message>
    <message>
        <source>The party is being stored again.</source>
        <translation>聚会已恢复保存。</translation>
    </message>
    <message>
        <source>The party cannot be stored, and the guests wait until it can: %1</source>
        <translation>无法保存聚会，来宾需等到能保存为止：%1</translation>
    </message>
    <message>
        <source>With a clicker: %1</source>
        <translation>用翻页笔控制：%1</translation>
    </message>
    <message>
        <source>Keep the last two to yourself. Ctrl+C stops the host, and the same command takes the party up again.</source>
        <translation>最后两个链接请勿外传。按 Ctrl+C 停止主持，再次运行同一命令即可继续这场聚会。</translation>
    </message>
    <message>
        <source>No Sokoban board was found in this picture. It must show one whole board from above, with the player. In the editor, you can lay the grid by hand.</source>
        <translation>这张图片中没有找到推箱子地图。图片须俯视显示一整张地图，并且有玩家。在编辑器中可以手动放置网格。</translation>
    </message>
    <message>
        <source>Compare the level with the picture. %1</source>
        <translation>请对照图片检查关卡。%1</translation>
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
        <translation>经典</translation>
    </message>
    <message>
        <source>The piece shape “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>无法识别拼块形状“%1”。此版本的 Puzzlewright 支持：%2。</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Cairo</source>
        <translation>开罗五边形</translation>
    </message>
    <message>
        <source>Irregular</source>
        <translation>不规则</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射状</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>沿画面轮廓</translation>
    </message>
    <message>
        <source>Flowing</source>
        <translation>流线</translation>
    </message>
    <message>
        <source>Flowing contour</source>
        <translation>流线，沿画面轮廓</translation>
    </message>
</context>
<context>
    <name>CutPaths</name>
    <message>
        <source>A kerf of %1 mm is too wide for pieces of %2 mm. Make the puzzle wider or cut fewer pieces.</source>
        <translation>%1 毫米的切缝对 %2 毫米的拼块来说太宽。请加宽拼图或减少块数。</translation>
    </message>
    <message>
        <source>A piece is larger than the bed.</source>
        <translation>有拼块大于工作台。</translation>
    </message>
    <message>
        <source>In panels, neighbours share one cut, so each joint has %L1 mm of play. Pieces that are laid apart have none.</source>
        <translation>分板切割时，相邻拼块共用一条切线，每处接缝有 %L1 毫米间隙。分开排放的拼块则没有间隙。</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of %L1 × %L2 mm</source>
        <translation>
            <numerusform>%n 张板材，%L1 × %L2 毫米</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation>%1，正面朝下</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln piece(s)</source>
        <translation>
            <numerusform>%1：%Ln 块</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decoding</name>
    <message>
        <source>The file ends in the middle of the map.</source>
        <translation>文件在地图中间就结束了。</translation>
    </message>
    <message>
        <source>The map holds something other than whole numbers or single letters.</source>
        <translation>地图中含有整数和单个字母以外的内容。</translation>
    </message>
    <message>
        <source>The number %1 is not in the legend %2. Set the file&apos;s own legend.</source>
        <translation>数字 %1 不在图例 %2 中。请设置该文件自己的图例。</translation>
    </message>
    <message>
        <source>The symbol “%1” is not in the legend %2. Set the file&apos;s own legend.</source>
        <translation>符号“%1”不在图例 %2 中。请设置该文件自己的图例。</translation>
    </message>
    <message>
        <source>The map has several starts. Is the legend right?</source>
        <translation>地图有多个起点。图例是否正确？</translation>
    </message>
    <message>
        <source>The program computes some of the map&apos;s rows. Write them out.</source>
        <translation>地图中有些行由程序计算得出。请把它们直接写出来。</translation>
    </message>
    <message>
        <source>It stands among the levels, but has no board that can be read.</source>
        <translation>它与其他关卡并列，但没有可读取的地图。</translation>
    </message>
    <message>
        <source>“%1” is listed in column %2 of row %3, where there is no room for it.</source>
        <translation>“%1”被列在第 %3 行第 %2 列，但那里放不下它。</translation>
    </message>
    <message>
        <source>The file&apos;s sizes and blocks stand for too many cells.</source>
        <translation>文件中的尺寸和区块代表的格子太多。</translation>
    </message>
    <message>
        <source>Its symbols differ from those of the others. Open it by itself.</source>
        <translation>它的符号与其他关卡不同。请单独打开它。</translation>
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
        <translation>第 %1 关</translation>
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
        <translation>尝试 %1 次，撤销 %2 次，重来 %3 次。</translation>
    </message>
    <message>
        <source>Median time to solve: %1.</source>
        <translation>解开用时中位数：%1。</translation>
    </message>
    <message>
        <source>Median time to give up: %1.</source>
        <translation>放弃前用时中位数：%1。</translation>
    </message>
    <message>
        <source>Attempts with a hint or a solution: %1.</source>
        <translation>用过提示或看过解法的尝试：%1 次。</translation>
    </message>
    <message>
        <source>Testers who went no further: %1.</source>
        <translation>止步于此的试玩者：%1 人。</translation>
    </message>
    <message>
        <source>Attempts in which the search could not place a loss: %1.</source>
        <translation>搜索无法确定何时陷入死局的尝试：%1 次。</translation>
    </message>
    <message numerus="yes">
        <source>%1: lost %n attempt(s), unnoticed for %2</source>
        <translation>
            <numerusform>%1：%n 次死局，%2 后才察觉</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1（另有 %2 次）</translation>
    </message>
    <message>
        <source>%1 broke this rule: %2</source>
        <translation>%1 绕过了这条规则：%2</translation>
    </message>
    <message>
        <source>%1 beat the intended solution, with %2.</source>
        <translation>%1 的解法比预期解法更短：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Piece %1: %2, with %n wrong drop(s)</source>
        <translation>
            <numerusform>拼块 %1：%2，放错 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Piece %1: %2</source>
        <translation>拼块 %1：%2</translation>
    </message>
    <message>
        <source>Testers: %1 tried, %2 solved, %3 gave up.</source>
        <translation>试玩者：%1 人尝试，%2 人完成，%3 人放弃。</translation>
    </message>
    <message numerus="yes">
        <source>Testers: %1 tried, %2 solved, %3 gave up, %n still playing.</source>
        <translation>
            <numerusform>试玩者：%1 人尝试，%2 人完成，%3 人放弃，%n 人仍在玩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tester %1</source>
        <translation>试玩者 %1</translation>
    </message>
    <message>
        <source>%1 left here</source>
        <translation>%1 人止步于此</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n 条评论</numerusform>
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
        <translation>仅有旧版本的记录</translation>
    </message>
    <message>
        <source>Mean rating: %L1 of 5.</source>
        <translation>平均评分：%L1（满分 5）。</translation>
    </message>
    <message>
        <source>Attempts at older versions: %1.</source>
        <translation>旧版本上的尝试：%1 次。</translation>
    </message>
    <message>
        <source>%1 solved it in %2, with %3</source>
        <translation>%1 用时 %2 完成，共 %3</translation>
    </message>
    <message>
        <source>%1 gave up after %2, at %3</source>
        <translation>%1 玩了 %2 后放弃，走了 %3</translation>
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
            <numerusform>%1：导致 %n 次尝试陷入死局，均有警告</numerusform>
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
        <translation>%1，然后退回</translation>
    </message>
    <message>
        <source>%1, and is still playing</source>
        <translation>%1，现在仍在玩</translation>
    </message>
    <message>
        <source>%1, and stopped</source>
        <translation>%1，然后停下</translation>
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
        <translation>机关“%1”需要“%2”。</translation>
    </message>
    <message>
        <source>The colour “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>无法识别颜色“%1”。此版本的 Puzzlewright 支持：%2。</translation>
    </message>
    <message>
        <source>The direction “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>无法识别方向“%1”。此版本的 Puzzlewright 支持：%2。</translation>
    </message>
    <message>
        <source>The feature “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>无法识别机关“%1”。此版本的 Puzzlewright 支持：%2。</translation>
    </message>
    <message>
        <source>The mechanic “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>无法识别机关“%1”。此版本的 Puzzlewright 支持：%2。</translation>
    </message>
    <message>
        <source>The feature “%1” needs a “cell” on the board, such as [4, 2].</source>
        <translation>机关“%1”需要地图上的一个“cell”，例如 [4, 2]。</translation>
    </message>
    <message>
        <source>The feature “%1” cannot share the cell [%2, %3] with the one before it.</source>
        <translation>机关“%1”不能与前面的机关同在格子 [%2, %3]。</translation>
    </message>
</context>
<context>
    <name>FigureForms</name>
    <message numerus="yes">
        <source>%n hole(s) in letters or figures are too small to cut, and are filled.</source>
        <translation>
            <numerusform>文字或造型中有 %n 个孔太小，无法切割，已被填补。</numerusform>
        </translation>
    </message>
    <message>
        <source>Parts of a figure are too fine to cut, and run together or are left out.</source>
        <translation>造型的某些部分太细，无法切割，会连成一片或被略去。</translation>
    </message>
    <message>
        <source>Make the figure larger.</source>
        <translation>请放大该造型。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>New folder:</source>
        <translation>新文件夹：</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (Western European)</source>
        <translation>%1 (西欧)</translation>
    </message>
    <message>
        <source>%1 (Central European)</source>
        <translation>%1 (中欧)</translation>
    </message>
    <message>
        <source>%1 (Cyrillic)</source>
        <translation>%1 (西里尔文)</translation>
    </message>
    <message>
        <source>%1 (Simplified Chinese)</source>
        <translation>%1 (简体中文)</translation>
    </message>
    <message>
        <source>%1 (Traditional Chinese)</source>
        <translation>%1 (繁体中文)</translation>
    </message>
    <message>
        <source>%1 (Japanese)</source>
        <translation>%1 (日文)</translation>
    </message>
    <message>
        <source>%1 (Korean)</source>
        <translation>%1 (韩文)</translation>
    </message>
    <message>
        <source>Reopen with Encoding</source>
        <translation>以其他编码重新打开</translation>
    </message>
    <message>
        <source>Choose the file&apos;s encoding, or type its name:</source>
        <translation>请选择文件的编码，或输入编码名称：</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>“%1” could not be written. Your work is still open.</source>
        <translation>无法写入“%1”。你的作品仍处于打开状态。</translation>
    </message>
</context>
<context>
    <name>FileIo</name>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>a file has the name that the folder should get</source>
        <translation>已有文件与该文件夹同名</translation>
    </message>
    <message>
        <source>another program has it open. Close it there, and try again</source>
        <translation>另一个程序正打开着它。请在那里关闭后重试</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>Windows may now ask whether Puzzlewright can use the network. Allow it, or no phone can join. Tick public networks too, since Windows takes a new Wi-Fi for a public one. If it was refused before, choose “Allow an app through firewall” in Windows Security.</source>
        <translation>Windows 接下来可能会询问是否允许 Puzzlewright 使用网络。请允许，否则手机无法加入。请同时勾选公用网络，因为 Windows 会把新的 Wi-Fi 当作公用网络。如果以前拒绝过，请在“Windows 安全中心”中选择“允许应用通过防火墙”。</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message numerus="yes">
        <source>A tab was read as %n column(s), which closes the boards.</source>
        <translation>
            <numerusform>制表符按 %n 列读取，这样地图才是封闭的。</numerusform>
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
        <translation>Puzzlewright 关卡包</translation>
    </message>
    <message>
        <source>Puzzlewright pack folder</source>
        <translation>Puzzlewright 关卡包文件夹</translation>
    </message>
    <message>
        <source>Sokoban collection</source>
        <translation>推箱子关卡集</translation>
    </message>
    <message>
        <source>XSB levels</source>
        <translation>XSB 关卡</translation>
    </message>
    <message>
        <source>Run-length text</source>
        <translation>行程编码文本</translation>
    </message>
    <message>
        <source>Picture of a level</source>
        <translation>关卡图片</translation>
    </message>
    <message>
        <source>SVG drawing or cut paths</source>
        <translation>SVG 图形或切割路径</translation>
    </message>
    <message>
        <source>PDF for printing</source>
        <translation>供打印的 PDF</translation>
    </message>
    <message>
        <source>Palapeli jigsaw</source>
        <translation>Palapeli 拼图</translation>
    </message>
    <message>
        <source>Folder of piece pictures</source>
        <translation>拼块图片文件夹</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>All packs and levels</source>
        <translation>所有关卡包和关卡</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>SLC collection</source>
        <translation>SLC 关卡集</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Number arrays</source>
        <translation>数字数组</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>JSON for a game engine</source>
        <translation>游戏引擎用的 JSON</translation>
    </message>
    <message>
        <source>PuzzleScript game</source>
        <translation>PuzzleScript 游戏</translation>
    </message>
    <message>
        <source>Levels in a game&apos;s source or data</source>
        <translation>游戏源码或数据中的关卡</translation>
    </message>
    <message>
        <source>Web site folder</source>
        <translation>网站文件夹</translation>
    </message>
    <message>
        <source>Print and cut files for a laser</source>
        <translation>激光机用的印刷与切割文件</translation>
    </message>
    <message>
        <source>DXF cut paths</source>
        <translation>DXF 切割路径</translation>
    </message>
    <message>
        <source>One file that plays in any browser. Mail it, or upload it.</source>
        <translation>单个文件，任何浏览器都能玩。可邮寄或上传。</translation>
    </message>
    <message>
        <source>For your own site. Loads quickly, then plays offline.</source>
        <translation>用于你自己的网站。加载快，之后可离线游玩。</translation>
    </message>
    <message>
        <source>Published pack</source>
        <translation>已发布的关卡包</translation>
    </message>
    <message>
        <source>For people who have the Puzzlewright player.</source>
        <translation>给装有 Puzzlewright 播放器的人。</translation>
    </message>
    <message>
        <source>For YASC, JSoko and most others. Holds solutions.</source>
        <translation>用于 YASC、JSoko 及多数程序。可包含解法。</translation>
    </message>
    <message>
        <source>Plain boards, for older programs.</source>
        <translation>纯文本地图，用于较旧的程序。</translation>
    </message>
    <message>
        <source>One short line for each board.</source>
        <translation>每张地图只占短短一行。</translation>
    </message>
    <message>
        <source>XML, for many apps and collection sites.</source>
        <translation>XML，用于许多应用和关卡网站。</translation>
    </message>
    <message>
        <source>For Tiled, and the engines that import its maps.</source>
        <translation>用于 Tiled 以及能导入其地图的引擎。</translation>
    </message>
    <message>
        <source>For a web game that keeps its maps in arrays.</source>
        <translation>用于以数组保存地图的网页游戏。</translation>
    </message>
    <message>
        <source>For Godot, Unity or your own code, with par and difficulty.</source>
        <translation>用于 Godot、Unity 或自己的代码，含标准步数和难度。</translation>
    </message>
    <message>
        <source>A whole game, to play and change in PuzzleScript.</source>
        <translation>完整的游戏，可在 PuzzleScript 中游玩和修改。</translation>
    </message>
    <message>
        <source>A puzzle book, or pictures to cut with scissors.</source>
        <translation>谜题书，或可用剪刀剪开的图片。</translation>
    </message>
    <message>
        <source>One level, for a worksheet or a slide.</source>
        <translation>单个关卡，用于练习纸或幻灯片。</translation>
    </message>
    <message>
        <source>A print with bleed, and cut files with the same marks.</source>
        <translation>带出血的印刷稿，以及标记一致的切割文件。</translation>
    </message>
    <message>
        <source>One board that stays sharp at any size.</source>
        <translation>单张地图，任何尺寸都清晰。</translation>
    </message>
    <message>
        <source>The lines alone, for LightBurn, Glowforge or a plotter.</source>
        <translation>只有线条，用于 LightBurn、Glowforge 或刻字机。</translation>
    </message>
    <message>
        <source>The lines alone, for a shop that asks for DXF.</source>
        <translation>只有线条，用于要求 DXF 的加工店。</translation>
    </message>
    <message>
        <source>One jigsaw, for people who have KDE&apos;s Palapeli.</source>
        <translation>单幅拼图，给装有 KDE Palapeli 的人。</translation>
    </message>
    <message>
        <source>A picture of each piece, with its place and neighbours.</source>
        <translation>每块一张图片，附位置和相邻关系。</translation>
    </message>
    <message>
        <source>Animation of a solution</source>
        <translation>解法动画</translation>
    </message>
    <message>
        <source>Tiled map in JSON or Lua</source>
        <translation>JSON 或 Lua 格式的 Tiled 地图</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 项目</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>PICO-8 cartridge</source>
        <translation>PICO-8 卡带</translation>
    </message>
    <message>
        <source>Zip of level files</source>
        <translation>关卡文件的 zip 压缩包</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>The game has %n rule(s) that Sokoban lacks. Play and the verdict here ignore that.</source>
        <translation>
            <numerusform>该游戏有 %n 条推箱子没有的规则。这里的游玩和判定不考虑这些规则。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s rules do not let the player push just its boxes. Here the player does.</source>
        <translation>按该游戏的规则，玩家能推的并非恰好是箱子。这里玩家只推箱子。</translation>
    </message>
    <message>
        <source>The game&apos;s rule for winning is not Sokoban&apos;s. Here a level is won with its boxes on its targets.</source>
        <translation>该游戏的获胜规则与推箱子不同。这里把箱子推到目标点上即为过关。</translation>
    </message>
</context>
<context>
    <name>GameJson</name>
    <message>
        <source>Its “grid” is not rows of equal length, with the numbers 0 to %1.</source>
        <translation>它的“grid”不是由数字 0 到 %1 组成的等长的行。</translation>
    </message>
    <message>
        <source>Its “start” is not on free floor.</source>
        <translation>它的“start”不在空地板上。</translation>
    </message>
    <message>
        <source>A newer Puzzlewright wrote this file.</source>
        <translation>此文件由更新版本的 Puzzlewright 写入。</translation>
    </message>
    <message>
        <source>Of a level&apos;s stored solutions, only one will be written: the intended, else the best.</source>
        <translation>每个关卡只写入一个已收录解法：预期解法，否则为最佳解法。</translation>
    </message>
</context>
<context>
    <name>GameReader</name>
    <message>
        <source>Some objects became mechanics by their names. Those follow our rules, which may not be the game&apos;s.</source>
        <translation>有些对象按名称变成了机关。它们遵循我们的规则，可能与该游戏不同。</translation>
    </message>
</context>
<context>
    <name>Gatherer</name>
    <message>
        <source>It was not read. Open it by itself.</source>
        <translation>未读取它。请单独打开。</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 files.</source>
        <translation>其中的文件超过了 %L1 个的上限。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Right button, or Backspace</source>
        <translation>鼠标右键或退格键</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle button, or Space and drag</source>
        <translation>鼠标中键，或按住空格键拖动</translation>
    </message>
    <message>
        <source>Paint by keyboard</source>
        <translation>用键盘绘制</translation>
    </message>
    <message>
        <source>Arrows and Enter; Shift drags</source>
        <translation>方向键和 Enter；按住 Shift 可拖动</translation>
    </message>
    <message>
        <source>Cancel a stroke</source>
        <translation>取消当前笔画</translation>
    </message>
    <message>
        <source>Playing Sokoban</source>
        <translation>玩推箱子</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Arrows, WASD or a click</source>
        <translation>方向键、WASD 或单击</translation>
    </message>
    <message>
        <source>Undo, redo, restart</source>
        <translation>撤销、重做、重新开始</translation>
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
        <translation>播放或暂停时间轴</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>About Puzzlewright</source>
        <translation>关于 Puzzlewright</translation>
    </message>
    <message>
        <source>Puzzlewright %1
A studio for Sokoban, jigsaw and tile-swap puzzles.

Made with Qt %2.</source>
        <translation>Puzzlewright %1
推箱子、拼图和换位拼图的设计工作室。

使用 Qt %2 制作。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Step without pulling</source>
        <translation>移动但不拉箱子</translation>
    </message>
    <message>
        <source>Keep the position as a new level</source>
        <translation>将局面保留为新关卡</translation>
    </message>
    <message>
        <source>Copy or paste moves</source>
        <translation>复制或粘贴步骤</translation>
    </message>
    <message>
        <source>Editing a picture</source>
        <translation>编辑图片</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Reset Crop and Rotation</source>
        <translation>重置裁剪和旋转</translation>
    </message>
    <message>
        <source>Replace Photo…</source>
        <translation>更换照片…</translation>
    </message>
    <message>
        <source>Backdrop Colour…</source>
        <translation>背景颜色…</translation>
    </message>
    <message>
        <source>Shade Flat Pieces</source>
        <translation>标出单调的拼块</translation>
    </message>
    <message>
        <source>Playing a picture</source>
        <translation>玩图片谜题</translation>
    </message>
    <message>
        <source>Arrows and Enter; Shift with an arrow swaps tiles</source>
        <translation>方向键和 Enter；Shift 加方向键交换方块</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Shuffle Again</source>
        <translation>重新打乱</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>Ghost Picture</source>
        <translation>半透明底图</translation>
    </message>
    <message>
        <source>Turn Piece</source>
        <translation>旋转拼块</translation>
    </message>
    <message>
        <source>Edge pieces</source>
        <translation>边缘拼块</translation>
    </message>
    <message>
        <source>Sort the tray, or gather pieces on the table</source>
        <translation>整理托盘，或聚拢桌面上的拼块</translation>
    </message>
    <message>
        <source>Next and previous piece on the table</source>
        <translation>桌面上的下一块和上一块</translation>
    </message>
    <message>
        <source>Numbers on tiles</source>
        <translation>方块上的编号</translation>
    </message>
    <message>
        <source>Tidy the table, or sort it by colour</source>
        <translation>整理桌面，或按颜色排序</translation>
    </message>
    <message>
        <source>Put pieces into a holder</source>
        <translation>把拼块放入收纳盒</translation>
    </message>
    <message>
        <source>Add a Caption</source>
        <translation>添加文字</translation>
    </message>
</context>
<context>
    <name>IntentJson</name>
    <message>
        <source>The rule “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>无法识别规则“%1”。此版本的 Puzzlewright 支持：%2。</translation>
    </message>
    <message>
        <source>The rule “%1” needs “pushes”, a whole number from 0.</source>
        <translation>规则“%1”需要“pushes”，即不小于 0 的整数。</translation>
    </message>
    <message>
        <source>The rule “%1” needs a “cell”, such as [4, 2].</source>
        <translation>规则“%1”需要“cell”，例如 [4, 2]。</translation>
    </message>
    <message>
        <source>The “intent” of level %1 is not a list of rules. It is kept, but not checked.</source>
        <translation>第 %1 关的“intent”不是规则列表。它会被保留，但不作检查。</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 rules.</source>
        <translation>规则超过了 %L1 条的上限。</translation>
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
        <translation>每种解法都把箱子推到 %1。</translation>
    </message>
    <message>
        <source>Every solution steps onto %1.</source>
        <translation>每种解法都走到 %1。</translation>
    </message>
    <message>
        <source>Every solution moves the box at %1.</source>
        <translation>每种解法都移动 %1 的箱子。</translation>
    </message>
    <message>
        <source>Every solution fills %1 last.</source>
        <translation>每种解法都最后填上 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Every solution takes at least %n push(es).</source>
        <translation>
            <numerusform>每种解法都至少推 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved.</source>
        <translation>已证明。</translation>
    </message>
    <message>
        <source>Undecided: the search reached its limit.</source>
        <translation>未判定：搜索已达上限。</translation>
    </message>
    <message numerus="yes">
        <source>Bypassed in %n push(es).</source>
        <translation>
            <numerusform>推 %n 次即可绕过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bypassed: there is no floor there.</source>
        <translation>被绕过：那里没有地板。</translation>
    </message>
    <message>
        <source>Bypassed: there is no box there.</source>
        <translation>被绕过：那里没有箱子。</translation>
    </message>
    <message>
        <source>Bypassed: there is no target there.</source>
        <translation>被绕过：那里没有目标点。</translation>
    </message>
    <message>
        <source>“%1” – %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>The intended solution no longer solves the level.</source>
        <translation>预期解法已无法通关。</translation>
    </message>
    <message numerus="yes">
        <source>No solution beats the intended %n push(es).</source>
        <translation>
            <numerusform>没有解法少于预期的推 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whether a solution beats the intended %n push(es) is undecided.</source>
        <translation>
            <numerusform>是否有解法少于预期的推 %n 次，尚未判定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A shortcut takes %n push(es), and the intended solution %1.</source>
        <translation>
            <numerusform>捷径只需推 %n 次，预期解法要推 %1 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Intended way blocked</source>
        <translation>预期解法受阻</translation>
    </message>
    <message>
        <source>Has a shortcut</source>
        <translation>有捷径</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) bypassed</source>
        <translation>
            <numerusform>%n 条规则被绕过</numerusform>
        </translation>
    </message>
    <message>
        <source>Intent undecided</source>
        <translation>意图未判定</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) proved</source>
        <translation>
            <numerusform>已证明 %n 条规则</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter way</source>
        <translation>没有更短解法</translation>
    </message>
    <message>
        <source>Every solution uses this mechanic: %1.</source>
        <translation>每种解法都用到此机关：%1。</translation>
    </message>
    <message>
        <source>Bypassed: the level does not have it.</source>
        <translation>被绕过：关卡中没有此机关。</translation>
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
            <numerusform>将略过 %n 个推箱子关卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n 个箱子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n 个解法</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n 块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Jigsaw, %n piece(s)</source>
        <translation>
            <numerusform>拼图，%n 块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jigsaw(s) will be left out.</source>
        <translation>
            <numerusform>将略过 %n 个拼图。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap, %1 × %2</source>
        <translation>换位，%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln 个方块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swap puzzle(s) will be left out.</source>
        <translation>
            <numerusform>将略过 %n 个换位拼图。</numerusform>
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
        <translation>拼图</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>换位</translation>
    </message>
</context>
<context>
    <name>LayerData</name>
    <message>
        <source>A layer does not have one tile for each cell of the map.</source>
        <translation>有一个图层的图块数与地图的格子数不符。</translation>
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
        <translation>走上或被推上冰面后会一直滑行，直到被挡住。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>坑洞</translation>
    </message>
    <message>
        <source>You cannot cross a hole. A box fills it, and is gone.</source>
        <translation>你不能走过坑洞。箱子可以填平它，但会随之消失。</translation>
    </message>
    <message>
        <source>One-way floor</source>
        <translation>单向地板</translation>
    </message>
    <message>
        <source>It can be entered only in the arrow&apos;s direction.</source>
        <translation>只能顺着箭头的方向进入。</translation>
    </message>
    <message>
        <source>Switch and door</source>
        <translation>开关和门</translation>
    </message>
    <message>
        <source>A door is open while every switch with its sign is held down.</source>
        <translation>带相同符号的开关全被压住时，门才会打开。</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>传送点</translation>
    </message>
    <message>
        <source>It sends you or a box to its twin, if that is free.</source>
        <translation>另一端空着时，它会把你或箱子传送过去。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Finish on an exit, with every target covered.</source>
        <translation>所有目标点都放上箱子后，停在出口上即可过关。</translation>
    </message>
    <message>
        <source>Coloured box</source>
        <translation>彩色箱子</translation>
    </message>
    <message>
        <source>A target with a sign needs a box with the same sign.</source>
        <translation>带符号的目标点需要带相同符号的箱子。</translation>
    </message>
    <message>
        <source>Spare boxes</source>
        <translation>多余的箱子</translation>
    </message>
    <message>
        <source>Not every box needs a target.</source>
        <translation>并非每个箱子都要推到目标点。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>It changes nothing in play.</source>
        <translation>它不影响游戏。</translation>
    </message>
</context>
<context>
    <name>Letters</name>
    <message>
        <source>No installed font has all of these letters.</source>
        <translation>已安装的字体缺少其中某些文字。</translation>
    </message>
    <message>
        <source>The figure has no letters.</source>
        <translation>造型中没有文字。</translation>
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
        <translation>字体</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 毫米</translation>
    </message>
    <message>
        <source>Each letter is a piece</source>
        <translation>每个字各为一块</translation>
    </message>
</context>
<context>
    <name>LevelIntake</name>
    <message>
        <source>Change Reading…</source>
        <translation>更改读法…</translation>
    </message>
    <message>
        <source>It was read as %1.</source>
        <translation>已按 %1 读取。</translation>
    </message>
</context>
<context>
    <name>LevelLink</name>
    <message>
        <source>The level&apos;s title and notes are too long for a link. Shorten them, or publish a page.</source>
        <translation>关卡的标题和备注太长，放不进链接。请缩短它们，或改为发布网页。</translation>
    </message>
    <message>
        <source>The level has too many cells with mechanics for a link. Publish a page.</source>
        <translation>关卡中带机关的格子太多，链接放不下。请发布网页。</translation>
    </message>
</context>
<context>
    <name>LevelPicture</name>
    <message>
        <source>The board is empty, so there is nothing to draw.</source>
        <translation>地图是空的，没有可绘制的内容。</translation>
    </message>
    <message>
        <source>The picture would be past the limit of %1 megapixels. Choose smaller cells.</source>
        <translation>图片将超过 %1 百万像素的上限。请选择较小的格子。</translation>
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
        <translation>类型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子数</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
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
        <translation>长边格数 %1</translation>
    </message>
    <message>
        <source>“%1” is not a filter. The menu beside the field lists them.</source>
        <translation>“%1”不是筛选条件。可在搜索框旁的菜单中选择。</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Here is a grid of the symbols %1, but no reading of them gives a closed board with one start and as many boxes as targets. Set the file&apos;s own legend.</source>
        <translation>这里有一个由符号 %1 组成的网格，但无论怎样解读，都得不到封闭、只有一个起点且箱子与目标点一样多的地图。请设置该文件自己的图例。</translation>
    </message>
    <message>
        <source>The start %1 in “origin” is not on free floor. Are the width and the legend right?</source>
        <translation>“origin”中的起点 %1 不在空地板上。宽度和图例是否正确？</translation>
    </message>
    <message>
        <source>The map has no start. If the file lists it apart from the grid, place it by hand.</source>
        <translation>地图没有起点。如果文件把起点写在网格之外，请手动放置。</translation>
    </message>
    <message>
        <source>The board is open at an edge. See that none of its rows is missing.</source>
        <translation>地图有一边是敞开的。请检查是否缺行。</translation>
    </message>
    <message>
        <source>The map&apos;s box count is %1, but “goalList” says %2.</source>
        <translation>地图中有 %1 个箱子，但“goalList”写的是 %2。</translation>
    </message>
    <message>
        <source>It was read as %1, but %2 fits equally well. Set the legend if that is the right one.</source>
        <translation>已按 %1 读取，但 %2 同样说得通。如果后者才对，请设置图例。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>It was read as %1.</source>
        <translation>已按 %1 读取。</translation>
    </message>
    <message>
        <source>Each flat map was read with the width that the file shows for it.</source>
        <translation>每个一维地图都按文件中显示的宽度读取。</translation>
    </message>
    <message>
        <source>No reading gives a closed board with one start and as many boxes as targets, so this one may be wrong.</source>
        <translation>没有一种读法能得到封闭、只有一个起点且箱子与目标数量相等的地图，因此当前读法可能有误。</translation>
    </message>
    <message>
        <source>Each level has as many of “%1” as of “%2”. If they are boxes and targets of another colour, set the legend.</source>
        <translation>每关的“%1”和“%2”都一样多。如果它们是另一种颜色的箱子和目标点，请设置图例。</translation>
    </message>
    <message>
        <source>The boards have no walls around them, so their edges block.</source>
        <translation>这些地图四周没有墙，因此边缘会阻挡通行。</translation>
    </message>
    <message>
        <source>The coordinates also fit with column and row swapped, or counted otherwise. See that the pieces are where they belong.</source>
        <translation>把坐标的行列对调或换一种计数方式也说得通。请检查各物件的位置是否正确。</translation>
    </message>
    <message>
        <source>These have no rule here and became markers, which the verdict ignores: %1.</source>
        <translation>以下内容在这里没有规则，已成为标记，判定时会忽略：%1。</translation>
    </message>
</context>
<context>
    <name>LinkAddress</name>
    <message>
        <source>Address for Links</source>
        <translation>链接所用的网址</translation>
    </message>
    <message>
        <source>Where is your web page?</source>
        <translation>你的网页在哪里？</translation>
    </message>
    <message>
        <source>A link holds the level itself, and plays it on a page of yours. Publish any pack as a web page, upload it once, and give its address here.</source>
        <translation>链接本身包含关卡，并在你的网页上游玩。请将任意关卡包发布为网页，上传一次，再在此填写它的网址。</translation>
    </message>
</context>
<context>
    <name>LockTool</name>
    <message>
        <source>Lock Cells</source>
        <translation>锁定格子</translation>
    </message>
    <message>
        <source>Unlock Cells</source>
        <translation>解锁格子</translation>
    </message>
</context>
<context>
    <name>LookJson</name>
    <message>
        <source>The look&apos;s “%1” is not understood. It is kept, but not used.</source>
        <translation>无法理解外观中的“%1”。它会保留，但不会使用。</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>Titles will be left out.</source>
        <translation>标题不会保留。</translation>
    </message>
    <message>
        <source>Authors will be left out.</source>
        <translation>作者不会保留。</translation>
    </message>
    <message>
        <source>Notes will be left out.</source>
        <translation>备注不会保留。</translation>
    </message>
    <message numerus="yes">
        <source>%n stored solution(s) will be left out.</source>
        <translation>
            <numerusform>已收录的 %n 个解法不会保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack&apos;s own tile set will be left out.</source>
        <translation>将略去关卡包自带的图块集。</translation>
    </message>
    <message>
        <source>Only a Puzzlewright pack holds intent, locks, targets, design notes and snapshots, so they will be left out.</source>
        <translation>只有 Puzzlewright 关卡包能保存设计意图、锁定、发布项、设计笔记和快照，因此它们将被略去。</translation>
    </message>
    <message>
        <source>Tags will be left out.</source>
        <translation>标签将被略去。</translation>
    </message>
    <message>
        <source>The pack&apos;s logo, colours and messages will be left out.</source>
        <translation>关卡包的标志、颜色和留言将被略去。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) that cannot be played will be left out: %1.</source>
        <translation>
            <numerusform>%n 个无法游玩的草稿将被略去：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format holds one level, so the %n other(s) will be left out.</source>
        <translation>
            <numerusform>该格式只能容纳一个关卡，其余 %n 个将被略过。</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings that turn off hints, solutions or warnings will be left out.</source>
        <translation>关闭提示、解法或警告的设置将被略去。</translation>
    </message>
    <message>
        <source>Markers will be left out.</source>
        <translation>标记将被略去。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) with mechanics that the format cannot hold will be left out: %1.</source>
        <translation>
            <numerusform>%n 个关卡含有此格式无法保存的机关，将被略去：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The levels&apos; messages and links will be left out.</source>
        <translation>各关卡的留言和链接将被略去。</translation>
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
        <translation>最小拼块：宽 %L1 毫米</translation>
    </message>
    <message>
        <source>The print has %1 dpi, and looks blurred below %2.</source>
        <translation>印刷分辨率为 %1 dpi，低于 %2 会显得模糊。</translation>
    </message>
    <message>
        <source>The smallest piece is %L1 mm across, and may fall through a laser&apos;s bed.</source>
        <translation>最小拼块宽 %L1 毫米，可能从激光机工作台的缝隙掉落。</translation>
    </message>
    <message>
        <source>Thinnest part: %L1 mm</source>
        <translation>最细处：%L1 毫米</translation>
    </message>
    <message>
        <source>The thinnest part comes out %L1 mm wide, and may snap below %L2 mm.</source>
        <translation>最细处切出后宽 %L1 毫米，低于 %L2 毫米可能折断。</translation>
    </message>
    <message>
        <source>The smallest piece is only %L1 pixels across, and hard to see or pick up.</source>
        <translation>最小拼块只有 %L1 像素宽，难以看清或拿起。</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 毫米</translation>
    </message>
</context>
<context>
    <name>MapReader</name>
    <message>
        <source>Only an orthogonal map can be a Sokoban level.</source>
        <translation>只有正交地图才能作为推箱子关卡。</translation>
    </message>
    <message>
        <source>Objects that are no box, target or start were left out.</source>
        <translation>已略去不是箱子、目标点或起点的对象。</translation>
    </message>
    <message>
        <source>Hidden objects were left out.</source>
        <translation>已略去隐藏的对象。</translation>
    </message>
</context>
<context>
    <name>MapSet</name>
    <message>
        <source>What the layer “%1” has outside the map was left out.</source>
        <translation>已略去图层“%1”在地图之外的内容。</translation>
    </message>
    <message>
        <source>The hidden layer “%1” was left out.</source>
        <translation>已略去隐藏的图层“%1”。</translation>
    </message>
    <message>
        <source>“%1” was taken for the target, since there is one for each box.</source>
        <translation>“%1”与箱子一样多，因此被当作目标点。</translation>
    </message>
    <message>
        <source>These tiles do not block, and were taken for floor: %1.</source>
        <translation>这些图块不挡路，被当作地板：%1。</translation>
    </message>
    <message>
        <source>No level was found: it has no map with walls, boxes, targets and a start.</source>
        <translation>没有找到关卡：其中没有带墙、箱子、目标点和起点的地图。</translation>
    </message>
</context>
<context>
    <name>Maps</name>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>JSON 已损坏：%1。</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>嵌套层数过多。</translation>
    </message>
    <message>
        <source>The map is damaged or cut short.</source>
        <translation>地图已损坏或不完整。</translation>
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
        <translation>单向地板</translation>
    </message>
    <message>
        <source>Switches and doors</source>
        <translation>开关和门</translation>
    </message>
    <message>
        <source>Teleports</source>
        <translation>传送点</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>坑洞</translation>
    </message>
    <message>
        <source>One-way floor</source>
        <translation>单向地板</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>传送点</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>无颜色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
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
        <translation>其中可能有关卡，但无法确定。请单独打开。</translation>
    </message>
    <message>
        <source>It is no pack, since it has no pack.json, and none of its files holds a level.</source>
        <translation>它没有 pack.json，不是关卡包；其中的文件也都不含关卡。</translation>
    </message>
    <message>
        <source>Its boards were taken for examples, and left out. Open it by itself to have them.</source>
        <translation>其中的棋盘被当作示例而略去。如有需要，请单独打开。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>No level was found in it.</source>
        <translation>其中没有找到关卡。</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s) not listed.</source>
        <translation>
            <numerusform>另有 %n 条警告未列出。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Merging</name>
    <message>
        <source>Added level %1.</source>
        <translation>已添加关卡 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s), from %1 to %2.</source>
        <translation>
            <numerusform>已添加 %Ln 个关卡（%1 至 %2）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Credited to %1.</source>
        <translation>署名：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The pack had %Ln of them already, as level(s) %1.</source>
        <translation>
            <numerusform>其中 %Ln 个在关卡包中已有，即关卡 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation>正在查找重复关卡…</translation>
    </message>
    <message>
        <source>Remove Duplicates…</source>
        <translation>移除重复关卡…</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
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
            <numerusform>非必需：不用它，推 %n 次即可解开</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 – %2.</source>
        <translation>%1——%2。</translation>
    </message>
    <message>
        <source>No effect: the shortest solution is the same without it</source>
        <translation>无影响：去掉它，最短的解也一样</translation>
    </message>
</context>
<context>
    <name>Neighbours</name>
    <message>
        <source>The file “%1”, which the map refers to, was not found.</source>
        <translation>找不到地图引用的文件“%1”。</translation>
    </message>
    <message>
        <source>The file “%1”, which the map refers to, cannot be used. %2</source>
        <translation>无法使用地图引用的文件“%1”。%2</translation>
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
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>two whole numbers up to %1, such as 300x200</source>
        <translation>两个不超过 %1 的整数，如 300x200</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The option “%1” takes %2.</source>
        <translation>选项“%1”应为%2。</translation>
    </message>
    <message>
        <source>The format has no option “%1”.</source>
        <translation>该格式没有选项“%1”。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Each level&apos;s score and grade, which take a moment to work out</source>
        <translation>每个关卡的分数和等级，计算需要片刻</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>What the symbols mean in the arrays written, such as 0=floor,1=wall</source>
        <translation>写出的数组中各符号的含义，如 0=floor,1=wall</translation>
    </message>
    <message>
        <source>Cells to a row</source>
        <translation>每行格数</translation>
    </message>
    <message>
        <source>Cells to a row in the arrays written. By default 12, or the widest level</source>
        <translation>写出的数组中每行的格数。默认为 12，或最宽关卡的宽度</translation>
    </message>
    <message>
        <source>12, or the widest level</source>
        <translation>12，或最宽关卡的宽度</translation>
    </message>
    <message>
        <source>Each map as an array of rows</source>
        <translation>每张地图写成行的数组</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The notes on the pack and its levels</source>
        <translation>关卡包及其关卡的备注</translation>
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
        <translation>标签</translation>
    </message>
    <message>
        <source>The levels&apos; tags</source>
        <translation>关卡的标签</translation>
    </message>
    <message>
        <source>Pixels to a cell</source>
        <translation>每格像素数</translation>
    </message>
    <message>
        <source>Pixels to a Sokoban cell. By default 64, or less on a huge board</source>
        <translation>推箱子每格的像素数。默认为 64，超大地图会更少</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>The high-contrast Sokoban skin</source>
        <translation>高对比度的推箱子皮肤</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>线宽</translation>
    </message>
    <message>
        <source>The paths&apos; line width</source>
        <translation>路径的线宽</translation>
    </message>
    <message>
        <source>A closed path for each piece</source>
        <translation>每块一条闭合路径</translation>
    </message>
    <message>
        <source>A closed path for each piece, instead of each shared edge once</source>
        <translation>每块一条闭合路径，而不是每条共用边只切一次</translation>
    </message>
    <message>
        <source>Kerf</source>
        <translation>切缝</translation>
    </message>
    <message>
        <source>What the beam burns away. Pieces are then closed, grown by half of it and laid apart</source>
        <translation>光束烧掉的宽度。此时各块闭合、外扩其一半，并分开排放</translation>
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
        <translation>背面刻编号，并附答案图</translation>
    </message>
    <message>
        <source>Numbers to engrave on the back, and a solution sheet</source>
        <translation>刻在背面的编号，以及一张答案图</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>图片宽度</translation>
    </message>
    <message>
        <source>A picture&apos;s real width. By default the level&apos;s own; else one page, or 300 mm for the longer side</source>
        <translation>图片的实际宽度。默认用关卡自己的；否则为一页，或长边 300 毫米</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>纸张大小</translation>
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
        <translation>无封面</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>细线</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>A cover in the pack&apos;s look. By default a light one, and none for a single level</source>
        <translation>采用关卡包外观的封面。默认为省墨封面，只有一关时不加封面</translation>
    </message>
    <message>
        <source>Levels to a page</source>
        <translation>每页关卡数</translation>
    </message>
    <message>
        <source>Sokoban levels to a page. A large board or a long note takes more room</source>
        <translation>每页的推箱子关卡数。较大的地图或较长的备注会占用更多版面</translation>
    </message>
    <message>
        <source>Chapters by tag</source>
        <translation>按标签分章</translation>
    </message>
    <message>
        <source>Each level&apos;s first tag names its chapter, and so is printed</source>
        <translation>每关的第一个标签即其章名，因此会被打印出来</translation>
    </message>
    <message>
        <source>Cut lines</source>
        <translation>切割线</translation>
    </message>
    <message>
        <source>The lines on a picture: bold or dashed for scissors, fine for a knife</source>
        <translation>图片上的线：粗线或虚线适合剪刀，细线适合刻刀</translation>
    </message>
    <message>
        <source>A base sheet to lay the pieces on</source>
        <translation>附摆放拼块的底板页</translation>
    </message>
    <message>
        <source>After each picture, its pieces&apos; outlines at the same size</source>
        <translation>在每张图片之后，按相同尺寸印出各拼块的轮廓</translation>
    </message>
    <message>
        <source>No legend</source>
        <translation>不加图例</translation>
    </message>
    <message>
        <source>Leave out the legend under a Sokoban level with mechanics</source>
        <translation>不在带机关的推箱子关卡下方添加图例</translation>
    </message>
    <message>
        <source>The largest sheet. A larger puzzle takes several</source>
        <translation>最大板材尺寸。更大的拼图需要多张板</translation>
    </message>
    <message>
        <source>Panels, even with a kerf</source>
        <translation>设有切缝时也分板切割</translation>
    </message>
    <message>
        <source>Split a puzzle that is larger than the bed along its own lines, and do not lay its pieces apart. Each joint then has the kerf as play</source>
        <translation>将大于工作台的拼图沿自身切线分板，而不把拼块分开排放。每处接缝会有切缝宽的间隙</translation>
    </message>
    <message>
        <source>Cut face down</source>
        <translation>正面朝下切割</translation>
    </message>
    <message>
        <source>Mirror the lines for a sheet that is turned over from left to right</source>
        <translation>将切线镜像，用于左右翻面的板材</translation>
    </message>
    <message>
        <source>How far the print reaches beyond the trim, or beyond each piece that is laid apart</source>
        <translation>印刷超出成品边或每个分开排放的拼块的距离</translation>
    </message>
</context>
<context>
    <name>PackCheck</name>
    <message>
        <source>The same puzzle as level %1.</source>
        <translation>与第 %1 关是同一道谜题。</translation>
    </message>
    <message>
        <source>Its “intent” is not a list of rules, and was not checked.</source>
        <translation>它的“intent”不是规则列表，因此未作检查。</translation>
    </message>
</context>
<context>
    <name>PackCollector</name>
    <message>
        <source>The file has more than the limit of %L1 levels.</source>
        <translation>文件超过了 %L1 个关卡的上限。</translation>
    </message>
    <message>
        <source>The file&apos;s boards and solutions come to more than the limit of %L1 cells and moves.</source>
        <translation>文件中的地图和解法合计超过了 %L1 个格子和步数的上限。</translation>
    </message>
    <message>
        <source>A level was left out. %1</source>
        <translation>已略过一个关卡。%1</translation>
    </message>
    <message>
        <source>No level was found. A Sokoban board is drawn with # for walls, $ for boxes, . for targets and @ for the start.</source>
        <translation>没有找到关卡。推箱子地图用 # 表示墙，$ 表示箱子，. 表示目标点，@ 表示起点。</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s) not listed.</source>
        <translation>
            <numerusform>另有 %n 条警告未列出。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackFile</name>
    <message>
        <source>The picture “%1” lies outside the pack.</source>
        <translation>图片“%1”位于关卡包之外。</translation>
    </message>
    <message>
        <source>The picture “%1” cannot be used. %2</source>
        <translation>无法使用图片“%1”。%2</translation>
    </message>
    <message>
        <source>It is not in the pack&apos;s folder.</source>
        <translation>它不在关卡包的文件夹中。</translation>
    </message>
</context>
<context>
    <name>PackJson</name>
    <message>
        <source>The field “%1” has a value of the wrong type.</source>
        <translation>字段“%1”的值类型不正确。</translation>
    </message>
    <message>
        <source>The pack could not be opened again: it is past the limit of %L1 levels or %2 MiB of text. Split it into several.</source>
        <translation>该关卡包超过了 %L1 个关卡或 %2 MiB 文本的上限，保存后将无法再打开。请把它拆分成几个。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>它不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Level %1 needs its photo. %2</source>
        <translation>第 %1 关缺少照片。%2</translation>
    </message>
    <message>
        <source>The pack&apos;s tile set cannot be used. %1</source>
        <translation>无法使用关卡包的图块集。%1</translation>
    </message>
</context>
<context>
    <name>PackVersion</name>
    <message>
        <source>pack.json is not a Puzzlewright pack: it lacks “format” or “formatVersion”.</source>
        <translation>pack.json 不是 Puzzlewright 关卡包：缺少“format”或“formatVersion”。</translation>
    </message>
    <message>
        <source>The pack has format version %1, and this Puzzlewright reads up to version %2. Open it with a newer Puzzlewright.</source>
        <translation>该关卡包的格式版本为 %1，而此 Puzzlewright 最高只能读取版本 %2。请用更新的 Puzzlewright 打开。</translation>
    </message>
    <message>
        <source>The pack needs “%1”, which this Puzzlewright lacks. Open it with a newer Puzzlewright.</source>
        <translation>该关卡包需要“%1”，而此版本的 Puzzlewright 不支持。请用较新的版本打开。</translation>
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
        <translation>绘制</translation>
    </message>
</context>
<context>
    <name>Parser</name>
    <message>
        <source>The file is past the limit of %L1 values, nested %2 deep.</source>
        <translation>文件超过了 %L1 个值、嵌套 %2 层的上限。</translation>
    </message>
</context>
<context>
    <name>PartyFolders</name>
    <message>
        <source>A party needs a finished level, and no picture of more than %L1 pieces can be a round.</source>
        <translation>聚会至少需要一个已完成的关卡；超过 %L1 块的图片不能作为一轮。</translation>
    </message>
    <message>
        <source>The party&apos;s folder cannot be made here.</source>
        <translation>无法在此创建聚会文件夹。</translation>
    </message>
    <message>
        <source>This party is already being hosted.</source>
        <translation>这场聚会已在进行中。</translation>
    </message>
    <message>
        <source>The party&apos;s folder cannot be written.</source>
        <translation>无法写入聚会文件夹。</translation>
    </message>
    <message>
        <source>The party in %1 cannot be read, and has been left as it is.</source>
        <translation>无法读取 %1 中的聚会，已保持原样。</translation>
    </message>
    <message>
        <source>The pack&apos;s drafts have changed. The party goes on with its own copy of the levels.</source>
        <translation>草稿已更改。聚会继续使用它自己的关卡副本。</translation>
    </message>
</context>
<context>
    <name>PartyRescue</name>
    <message>
        <source>The party&apos;s folder cannot be written.</source>
        <translation>无法写入聚会文件夹。</translation>
    </message>
    <message>
        <source>This party&apos;s record was damaged, and it goes on with what could be read. Guests: %1. Wins: %2. Please check the rounds and the guests. The damaged file is kept as %3.</source>
        <translation>这场聚会的记录已损坏，现以能读出的部分继续。来宾：%1。过关：%2。请检查各轮和来宾。损坏的文件保留为 %3。</translation>
    </message>
</context>
<context>
    <name>PartyStore</name>
    <message>
        <source>There is no party here.</source>
        <translation>这里没有聚会。</translation>
    </message>
    <message>
        <source>A newer Puzzlewright wrote this file (version %1).</source>
        <translation>该文件由更新的 Puzzlewright 写入（版本 %1）。</translation>
    </message>
    <message>
        <source>The party&apos;s record is damaged.</source>
        <translation>聚会记录已损坏。</translation>
    </message>
</context>
<context>
    <name>PartyText</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>One picture for the whole room. Place the pieces that your phone is dealt.</source>
        <translation>全场合拼一幅图。请放好分到你手机上的拼块。</translation>
    </message>
    <message>
        <source>The fewest moves win.</source>
        <translation>步数最少者获胜。</translation>
    </message>
    <message>
        <source>The fastest wins.</source>
        <translation>用时最短者获胜。</translation>
    </message>
    <message>
        <source>Time limit: %1.</source>
        <translation>限时 %1。</translation>
    </message>
    <message>
        <source>The best of %1 attempts counts.</source>
        <translation>可尝试 %1 次，取最好成绩。</translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation>%1 块</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready: %1 of %2</source>
        <translation>已就绪：%1 / %2</translation>
    </message>
    <message>
        <source>Solved: %1  ·  Playing: %2</source>
        <translation>已完成：%1  ·  进行中：%2</translation>
    </message>
    <message>
        <source>Guests: %1</source>
        <translation>来宾：%1</translation>
    </message>
    <message>
        <source>From a countdown</source>
        <translation>倒计时同时开始</translation>
    </message>
    <message>
        <source>At one&apos;s own pace</source>
        <translation>各自开始</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>全场合拼</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>Levels solved: %1  ·  Playing: %2</source>
        <translation>已完成关卡：%1  ·  正在玩：%2</translation>
    </message>
    <message>
        <source>Testers: %1</source>
        <translation>试玩者：%1</translation>
    </message>
    <message>
        <source>The best in each round has 1,000 points, and those behind have fewer. So your points fall when somebody beats you.</source>
        <translation>每轮第一名得 1000 分，名次越靠后得分越少。因此有人超过你时，你的分数会下降。</translation>
    </message>
</context>
<context>
    <name>PdfPages</name>
    <message>
        <source>Sokoban puzzles</source>
        <translation>推箱子谜题</translation>
    </message>
    <message>
        <source>Push every box onto a target. You can push one box at a time, and never pull.</source>
        <translation>把每个箱子都推到目标点上。一次只能推一个箱子，而且不能拉。</translation>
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
        <translation>目标点</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>l, u, r and d step left, up, right and down. A capital pushes a box.</source>
        <translation>l、u、r、d 分别表示向左、上、右、下走一步。大写字母表示推箱子。</translation>
    </message>
    <message>
        <source>No solution is known</source>
        <translation>尚无已知解法</translation>
    </message>
    <message>
        <source>%1 × %2 mm when printed at 100 %</source>
        <translation>按 100 % 打印时为 %1 × %2 毫米</translation>
    </message>
    <message>
        <source>sheet in row %1, column %2</source>
        <translation>第 %1 行第 %2 列的纸张</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 块</numerusform>
        </translation>
    </message>
    <message>
        <source>At this width the picture takes more than the limit of %1 sheets.</source>
        <translation>按此宽度，图片将超过 %1 张纸的上限。</translation>
    </message>
    <message>
        <source>No level has a tag, so there are no chapters.</source>
        <translation>没有关卡带标签，因此不分章。</translation>
    </message>
    <message>
        <source>The pack keeps its solutions from players, so the book has none.</source>
        <translation>此关卡包不向玩家显示解法，因此书中没有解法。</translation>
    </message>
    <message>
        <source>Without a cover, the pack&apos;s own notes and welcome are left out.</source>
        <translation>没有封面时，关卡包自身的备注和欢迎语将被略去。</translation>
    </message>
    <message>
        <source>On this paper, some levels have cells under 2 mm: %1.</source>
        <translation>在这种纸张上，有些关卡的格子小于 2 毫米：%1。</translation>
    </message>
    <message>
        <source>No installed font can print these characters: %1.</source>
        <translation>已安装的字体都无法打印这些字符：%1。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Nos. %1–%2</source>
        <translation>第 %1–%2 关</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多谜题</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 道谜题</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture puzzles</source>
        <translation>图片谜题</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>图片 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Trim the margins off the sheets, and join them edge to edge as shown.</source>
        <translation>裁去各页的页边，再如图所示边对边拼接。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s), then the solutions</source>
        <translation>
            <numerusform>%Ln 页，另附解法</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
    <message>
        <source>The start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>A step to the right</source>
        <translation>向右走一步</translation>
    </message>
    <message>
        <source>A push, and it is solved</source>
        <translation>推一下，过关</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Walk up, down, left or right. On paper, use coins for the boxes, or a pencil.</source>
        <translation>可以向上、下、左、右走。在纸上玩时，可用硬币代替箱子，或用铅笔标记。</translation>
    </message>
    <message>
        <source>Box on a target</source>
        <translation>目标点上的箱子</translation>
    </message>
    <message>
        <source>You on a target</source>
        <translation>你在目标点上</translation>
    </message>
    <message>
        <source>Not every box needs a target.</source>
        <translation>并非每个箱子都要推到目标点。</translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>This system&apos;s libheif cannot decode the picture: %1</source>
        <translation>本系统的 libheif 无法解码该图片：%1</translation>
    </message>
    <message>
        <source>The picture is truncated or damaged. Copy or download the file again from its source.</source>
        <translation>图片不完整或已损坏。请从来源重新复制或下载该文件。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels, over the limit of %3 megapixels. Scale it down first.</source>
        <translation>图片为 %1 × %2 像素，超过了 %3 百万像素的上限。请先把它缩小。</translation>
    </message>
    <message>
        <source>This is not a picture, or it is truncated. JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF, BMP and SVG files can be opened.</source>
        <translation>这不是图片，或文件不完整。可以打开 JPEG、PNG、HEIC、AVIF、WebP、TIFF、GIF、BMP 和 SVG 文件。</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>内存不足，无法处理这张图片。</translation>
    </message>
    <message>
        <source>The picture cannot be opened: %1</source>
        <translation>无法打开图片：%1</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 GB for a picture.</source>
        <translation>文件超过了图片 %1 GB 的上限。</translation>
    </message>
    <message>
        <source>The drawing cannot be drawn: %1</source>
        <translation>无法绘制图形：%1</translation>
    </message>
    <message>
        <source>The drawing&apos;s page has no usable size.</source>
        <translation>图形的页面没有可用的尺寸。</translation>
    </message>
    <message>
        <source>The drawing shows nothing on its page.</source>
        <translation>图形的页面上没有任何内容。</translation>
    </message>
</context>
<context>
    <name>PhotoCut</name>
    <message>
        <source>How Many Pieces?</source>
        <translation>要多少块？</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>From a tray</source>
        <translation>用托盘</translation>
    </message>
    <message>
        <source>On a table</source>
        <translation>在桌面上</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln piece(s).</source>
        <translation>
            <numerusform>共 %Ln 块。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The field “%1” has a value that it cannot take.</source>
        <translation>字段“%1”的值无效。</translation>
    </message>
    <message>
        <source>The level has no picture yet. Choose a photo.</source>
        <translation>该关卡还没有图片。请选择一张照片。</translation>
    </message>
    <message>
        <source>This cut makes more than the limit of %L1 pieces.</source>
        <translation>这样切割会超过 %L1 块的上限。</translation>
    </message>
    <message>
        <source>The picture (%1 × %2 pixels) is too small for this cut, which leaves it in one piece. Choose more, or smaller, pieces.</source>
        <translation>图片（%1 × %2 像素）太小，这样切割后只有一块。请增加块数或缩小拼块。</translation>
    </message>
    <message>
        <source>The picture (%1 × %2 pixels) is too small for %3 × %4 pieces: each needs at least %5 pixels a side. Choose fewer pieces or a larger picture.</source>
        <translation>图片（%1 × %2 像素）太小，无法切成 %3 × %4 块：每块的边长至少需要 %5 像素。请减少块数或换一张更大的图片。</translation>
    </message>
    <message>
        <source>The outline is too small for so many pieces. Choose fewer pieces or a larger picture.</source>
        <translation>外形太小，容不下这么多拼块。请减少块数或换用更大的图片。</translation>
    </message>
    <message>
        <source>The picture has no shape on a transparent ground.</source>
        <translation>图片中没有位于透明背景上的形状。</translation>
    </message>
</context>
<context>
    <name>PictureImport</name>
    <message>
        <source>Choose a Photo</source>
        <translation>选择照片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Jigsaw(s)</source>
        <translation>
            <numerusform>添加 %n 个拼图</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n Swap Puzzle(s)</source>
        <translation>
            <numerusform>添加 %n 个换位拼图</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>正在打开图片…</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>无法打开图片。</translation>
    </message>
    <message>
        <source>Replace Photo</source>
        <translation>更换照片</translation>
    </message>
    <message>
        <source>Opening pictures…</source>
        <translation>正在打开图片…</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) could not be opened.</source>
        <translation>
            <numerusform>有 %n 张图片无法打开。</numerusform>
        </translation>
    </message>
    <message>
        <source>Studying the picture…</source>
        <translation>正在分析图片…</translation>
    </message>
    <message>
        <source>The cut stays as it is.</source>
        <translation>切割保持不变。</translation>
    </message>
</context>
<context>
    <name>PlaytestSaving</name>
    <message>
        <source>Save a Playtest File</source>
        <translation>保存试玩记录</translation>
    </message>
    <message>
        <source>Gathering your attempts…</source>
        <translation>正在整理你的尝试…</translation>
    </message>
    <message>
        <source>There is nothing to save.</source>
        <translation>没有可保存的内容。</translation>
    </message>
    <message>
        <source>Play a level of this pack first.</source>
        <translation>请先玩一玩这个关卡包中的关卡。</translation>
    </message>
    <message>
        <source>Playtest files (*.pwplay)</source>
        <translation>试玩记录 (*.pwplay)</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>无法保存文件。</translation>
    </message>
    <message numerus="yes">
        <source>The file shows the designer where this pack is hard. It holds your %n attempt(s) at it,
won or not: each move with its time, the help you took, your ratings and comments,
and a random number that tells your files from others&apos;. Nothing is sent.

Your name, if you wish to give it:</source>
        <translation>
            <numerusform>这个文件能让设计者了解关卡包难在哪里。它包含你的 %n 次尝试（无论是否解开）：
每一步及其时间、你用过的帮助、你的评分和评论，
以及一个用来区分不同试玩者的随机数。不会发送任何内容。

你的名字（可不填）：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playtests</name>
    <message>
        <source>This is not a playtest file, or it is damaged or cut short.</source>
        <translation>这不是试玩记录，或文件已损坏、不完整。</translation>
    </message>
    <message>
        <source>A newer Puzzlewright wrote this file (version %1).</source>
        <translation>该文件由更新的 Puzzlewright 写入（版本 %1）。</translation>
    </message>
    <message>
        <source>It holds no attempt.</source>
        <translation>其中没有任何尝试。</translation>
    </message>
    <message>
        <source>It is from another pack.</source>
        <translation>它来自另一个关卡包。</translation>
    </message>
    <message>
        <source>It is from another pack, “%1”.</source>
        <translation>它来自另一个关卡包“%1”。</translation>
    </message>
</context>
<context>
    <name>Pool</name>
    <message>
        <source>From a duplicate</source>
        <translation>来自重复关卡</translation>
    </message>
    <message>
        <source>Their settings differ, though they play the same. Only this level&apos;s stay.</source>
        <translation>它们玩起来一样，但设置不同。只保留本关卡的设置。</translation>
    </message>
    <message>
        <source>It takes the title “%1”.</source>
        <translation>它将采用标题“%1”。</translation>
    </message>
    <message>
        <source>It gains notes for players.</source>
        <translation>它将得到给玩家的备注。</translation>
    </message>
    <message>
        <source>A duplicate&apos;s notes for players: %1</source>
        <translation>重复关卡给玩家的备注：%1</translation>
    </message>
    <message>
        <source>Its own notes for players stay, and the others go into its design notes.</source>
        <translation>它自己给玩家的备注不变，其余的记入设计笔记。</translation>
    </message>
    <message>
        <source>It gains design notes.</source>
        <translation>它将得到设计笔记。</translation>
    </message>
    <message>
        <source>It is credited to %1.</source>
        <translation>它将署名为 %1。</translation>
    </message>
    <message>
        <source>A duplicate was credited to %1.</source>
        <translation>有一个重复关卡署名为 %1。</translation>
    </message>
    <message>
        <source>It keeps its author, and its design notes name %1.</source>
        <translation>它的作者不变，%1 将记入设计笔记。</translation>
    </message>
    <message>
        <source>Another program&apos;s field “%1” keeps only this level&apos;s value.</source>
        <translation>其他程序的字段“%1”只保留本关卡的值。</translation>
    </message>
    <message>
        <source>What does not fit is kept as a snapshot.</source>
        <translation>无法并入的内容将存为快照。</translation>
    </message>
    <message>
        <source>Of the rules on the least number of pushes, the strictest stays.</source>
        <translation>关于最少推动次数的规则，保留最严格的一条。</translation>
    </message>
    <message>
        <source>It gains an intended solution.</source>
        <translation>它将得到预期解法。</translation>
    </message>
    <message>
        <source>This was a duplicate&apos;s intended solution.</source>
        <translation>这原是重复关卡的预期解法。</translation>
    </message>
    <message>
        <source>The intended solutions differ. Its own stays so, and the other is stored beside it.</source>
        <translation>预期解法不同。它自己的不变，另一个作为普通解法保留。</translation>
    </message>
    <message numerus="yes">
        <source>It gains %n solution(s), made to fit its board.</source>
        <translation>
            <numerusform>它将得到 %n 个解法，已按它的地图调整。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n rule(s).</source>
        <translation>
            <numerusform>它将得到 %n 条规则。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n locked cell(s).</source>
        <translation>
            <numerusform>它将得到 %n 个锁定的格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n snapshot(s).</source>
        <translation>
            <numerusform>它将得到 %n 个快照。</numerusform>
        </translation>
    </message>
    <message>
        <source>It gains tags: %1.</source>
        <translation>它将得到标签：%1。</translation>
    </message>
    <message>
        <source>It gains markers.</source>
        <translation>它将得到标记。</translation>
    </message>
</context>
<context>
    <name>PresetRow</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Set Difficulty</source>
        <translation>设置难度</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>There is no start.</source>
        <translation>没有起点。</translation>
    </message>
    <message>
        <source>There are no boxes and no targets.</source>
        <translation>没有箱子，也没有目标点。</translation>
    </message>
    <message>
        <source>Box and target counts differ: %1 and %2.</source>
        <translation>箱子与目标点的数量不同：%1 和 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) cannot be reached.</source>
        <translation>
            <numerusform>有 %n 个箱子无法到达。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) cannot be reached.</source>
        <translation>
            <numerusform>有 %n 个目标点无法到达。</numerusform>
        </translation>
    </message>
    <message>
        <source>The walls are not closed. The void blocks the way instead.</source>
        <translation>墙没有封闭，改由空白处挡住去路。</translation>
    </message>
    <message>
        <source>Every box starts on a target.</source>
        <translation>所有箱子一开始就在目标点上。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) can never reach a target.</source>
        <translation>
            <numerusform>有 %n 个箱子永远到不了目标点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) compete for too few targets.</source>
        <translation>
            <numerusform>%n 个箱子能到达的目标点不够用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every way of playing it fails.</source>
        <translation>所有走法都会失败。</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation>搜索超时。</translation>
    </message>
    <message>
        <source>The search ran out of memory.</source>
        <translation>搜索耗尽了内存。</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) can never get a box.</source>
        <translation>
            <numerusform>有 %n 个目标点永远无法放上箱子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every box starts on a target, and none can leave and come back.</source>
        <translation>所有箱子一开始就在目标点上，而且没有一个能离开后再回来。</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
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
            <numerusform>%n 个箱子互相卡住：怎么推都是死路。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no target and no exit.</source>
        <translation>没有目标点，也没有出口。</translation>
    </message>
    <message>
        <source>A feature is off the floor: %1.</source>
        <translation>有机关不在地板上：%1。</translation>
    </message>
    <message>
        <source>A target can share its cell only with ice: %1.</source>
        <translation>目标点只能与冰面同在一格：%1。</translation>
    </message>
    <message>
        <source>Nothing can start in a hole: %1.</source>
        <translation>开局时坑洞里不能有东西：%1。</translation>
    </message>
    <message>
        <source>A colour has no box or target under it: %1.</source>
        <translation>有颜色没有对应的箱子或目标点：%1。</translation>
    </message>
    <message>
        <source>There are too few boxes of the colour that a target needs: %1.</source>
        <translation>目标点所需颜色的箱子不够：%1。</translation>
    </message>
    <message>
        <source>A door has no switch of its colour: %1.</source>
        <translation>有门没有同色的开关：%1。</translation>
    </message>
    <message>
        <source>A teleport has no twin of its colour: %1.</source>
        <translation>有传送点没有同色的另一端：%1。</translation>
    </message>
    <message>
        <source>More than two teleports have the same colour: %1.</source>
        <translation>同色的传送点超过两个：%1。</translation>
    </message>
    <message>
        <source>No exit can be reached: %1.</source>
        <translation>无法到达任何出口：%1。</translation>
    </message>
    <message>
        <source>A switch has no door of its colour: %1.</source>
        <translation>有开关没有同色的门：%1。</translation>
    </message>
    <message>
        <source>A marker is off the floor: %1.</source>
        <translation>有标记不在地板上：%1。</translation>
    </message>
    <message>
        <source>The level starts solved.</source>
        <translation>关卡开局即已完成。</translation>
    </message>
</context>
<context>
    <name>ProgressStore</name>
    <message>
        <source>A newer Puzzlewright wrote this file (version %1).</source>
        <translation>该文件由更新的 Puzzlewright 写入（版本 %1）。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>该文件不存在。</translation>
    </message>
    <message>
        <source>It cannot be read as the player&apos;s progress. %1</source>
        <translation>无法将其作为游戏进度读取。%1</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>The scene instances itself, or too many within each other.</source>
        <translation>场景实例化了自身，或嵌套的场景过多。</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>“%1” is not a format that this Puzzlewright can publish.</source>
        <translation>此版本的 Puzzlewright 无法发布“%1”格式。</translation>
    </message>
    <message>
        <source>Choose where it should go.</source>
        <translation>请选择发布位置。</translation>
    </message>
    <message>
        <source>That is the file that you are working on. Choose another name.</source>
        <translation>这是你正在编辑的文件。请换一个名称。</translation>
    </message>
    <message>
        <source>That is the name of a working pack, which publishing never replaces.</source>
        <translation>这是工作用关卡包的名称，发布绝不会替换它。</translation>
    </message>
    <message>
        <source>Its levels are no longer in the pack.</source>
        <translation>它的关卡已不在关卡包中。</translation>
    </message>
</context>
<context>
    <name>PuzzleJson</name>
    <message>
        <source>There are more than the limit of %L1 moves.</source>
        <translation>步数超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>The kind “%1” is not known. This Puzzlewright has these: %2.</source>
        <translation>无法识别类型“%1”。此版本的 Puzzlewright 支持：%2。</translation>
    </message>
    <message>
        <source>“taken” is not a time such as 2026-05-01T09:30:00Z.</source>
        <translation>“taken”不是 2026-05-01T09:30:00Z 这样的时间。</translation>
    </message>
    <message>
        <source>Snapshot %1: %2</source>
        <translation>快照 %1：%2</translation>
    </message>
    <message>
        <source>The “features” of level %1 are not a list with “is” and “cell” in each entry. They are kept, but not played.</source>
        <translation>第 %1 关的“features”不是每项都含“is”和“cell”的列表。它会被保留，但不起作用。</translation>
    </message>
</context>
<context>
    <name>PuzzleScript</name>
    <message>
        <source>The levels&apos; own authors will be left out.</source>
        <translation>将略去各关卡自己的作者。</translation>
    </message>
    <message>
        <source>The pack&apos;s notes will be left out.</source>
        <translation>将略去关卡包的备注。</translation>
    </message>
    <message>
        <source>The levels have more different markers than a PuzzleScript game has symbols for.</source>
        <translation>这些关卡中不同的标记太多，PuzzleScript 游戏的符号不够用。</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>内存不足，无法读取。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation>文本超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
</context>
<context>
    <name>RecoverySlot</name>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>无法写入该文件夹。</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>It is damaged, and cannot be set aside: %1</source>
        <translation>文件已损坏，且无法移开：%1</translation>
    </message>
</context>
<context>
    <name>ResourceParser</name>
    <message>
        <source>The scene is damaged or cut short.</source>
        <translation>场景已损坏或不完整。</translation>
    </message>
</context>
<context>
    <name>RuleTool</name>
    <message>
        <source>A box must be pushed onto this cell</source>
        <translation>必须把箱子推到这一格</translation>
    </message>
    <message>
        <source>The player must step onto this cell</source>
        <translation>玩家必须走到这一格</translation>
    </message>
    <message>
        <source>This box must move</source>
        <translation>必须移动这个箱子</translation>
    </message>
    <message>
        <source>This target must be filled last</source>
        <translation>必须最后填上这个目标点</translation>
    </message>
    <message>
        <source>%1 (true now)</source>
        <translation>%1（目前成立）</translation>
    </message>
    <message>
        <source>A rule needs floor, a box or a target.</source>
        <translation>规则只能设在地板、箱子或目标点上。</translation>
    </message>
    <message>
        <source>A level has at most %L1 rules.</source>
        <translation>一个关卡最多有 %L1 条规则。</translation>
    </message>
    <message>
        <source>Set Rule</source>
        <translation>设置规则</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>删除规则</translation>
    </message>
</context>
<context>
    <name>SceneReader</name>
    <message>
        <source>Hidden objects were left out.</source>
        <translation>已略去隐藏的对象。</translation>
    </message>
    <message>
        <source>Without the tile set, a tile was taken to be %1 pixels wide.</source>
        <translation>缺少图块集，因此按每个图块宽 %1 像素读取。</translation>
    </message>
    <message>
        <source>Some nodes do not stand on the grid. Each was put in the cell that holds its origin.</source>
        <translation>有些节点没有对齐网格，已各自放入其原点所在的格子。</translation>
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
        <translation>半透明底图</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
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
        <translation>移动选区</translation>
    </message>
</context>
<context>
    <name>ShapingCommands</name>
    <message>
        <source>Choose a Drawing</source>
        <translation>选择图形</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg *.svgz)</source>
        <translation>SVG 图形 (*.svg *.svgz)</translation>
    </message>
    <message>
        <source>Reading the drawing…</source>
        <translation>正在读取图形…</translation>
    </message>
    <message>
        <source>&amp;Letters…</source>
        <translation>文字(&amp;L)…</translation>
    </message>
    <message>
        <source>From an &amp;SVG File…</source>
        <translation>来自 SVG 文件(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The level is not complete enough to be shared. %1</source>
        <translation>关卡还不完整，无法分享。%1</translation>
    </message>
    <message>
        <source>The level&apos;s photo could not be drawn.</source>
        <translation>无法绘制此关卡的照片。</translation>
    </message>
</context>
<context>
    <name>SilhouetteDialogs</name>
    <message>
        <source>The Shape to Cut</source>
        <translation>要切割的形状</translation>
    </message>
    <message>
        <source>Green is added, and red is left out.</source>
        <translation>绿色为添加的部分，红色为略去的部分。</translation>
    </message>
    <message>
        <source>Join Near Parts</source>
        <translation>连接邻近部分</translation>
    </message>
    <message>
        <source>Join All</source>
        <translation>全部连接</translation>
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
        <translation>小鸟</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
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
        <translation>树</translation>
    </message>
    <message>
        <source>The drawing is too fine to cut, or a line is open, near %1% from its left and %2% from its top. Join the ends of its lines, or make it bolder.</source>
        <translation>图形在距左边 %1%、距顶边 %2% 附近过细而无法切割，或有线条未闭合。请连接线条两端，或将其加粗。</translation>
    </message>
    <message>
        <source>The drawing has no shape on its page.</source>
        <translation>图形的页面上没有形状。</translation>
    </message>
    <message>
        <source>The drawing is made of lines. What they enclose is filled.</source>
        <translation>图形由线条构成，已填充其围住的区域。</translation>
    </message>
    <message>
        <source>The drawing has too much detail to be cut. Simplify it first.</source>
        <translation>图形细节过多，无法切割。请先简化。</translation>
    </message>
    <message numerus="yes">
        <source>%n small hole(s) filled.</source>
        <translation>
            <numerusform>已填补 %n 个小孔。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) joined by a bridge.</source>
        <translation>
            <numerusform>已用连桥接上 %n 个部分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n far part(s) cut separately.</source>
        <translation>
            <numerusform>%n 个较远的部分单独切割。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n separate part(s) left out.</source>
        <translation>
            <numerusform>已略去 %n 个分离的部分。</numerusform>
        </translation>
    </message>
    <message>
        <source>What is too fine to cut is left out.</source>
        <translation>已略去过细而无法切割之处。</translation>
    </message>
</context>
<context>
    <name>Skin</name>
    <message>
        <source>The picture is %1 × %2 pixels. A tile set is one row of 5, 7 or 10 squares, or six rows of 10, each of at most %3 pixels: at the least wall, floor, target, box and player.</source>
        <translation>图片为 %1 × %2 像素。图块集应是一行 5、7 或 10 个正方形，或六行、每行 10 个，每个最大 %3 像素：至少要有墙、地板、目标点、箱子和玩家。</translation>
    </message>
</context>
<context>
    <name>SnippetDialog</name>
    <message>
        <source>Embed in Your Site</source>
        <translation>嵌入你的网站</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Upload “%1” beside your own page, and paste this where the level should appear. At each win, your page gets the event “puzzlewright:win”.</source>
        <translation>把“%1”上传到你的网页旁边，再把这段代码粘贴到要显示关卡的位置。每次过关，你的网页都会收到“puzzlewright:win”事件。</translation>
    </message>
</context>
<context>
    <name>Sok</name>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation>文件超过了 %L1 行的上限。</translation>
    </message>
    <message>
        <source>The moves have a count or a bracket that belongs to nothing.</source>
        <translation>走法中有多余的数字或括号。</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 moves.</source>
        <translation>步数超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>A solution was kept only as a note. %1</source>
        <translation>有一个解法仅作为备注保留。%1</translation>
    </message>
    <message>
        <source>The text has no moves (the letters l, u, r and d).</source>
        <translation>文本中没有走法（字母 l、u、r、d）。</translation>
    </message>
    <message>
        <source>It is a %1 level, which is not supported.</source>
        <translation>这是 %1 关卡，暂不支持。</translation>
    </message>
</context>
<context>
    <name>SolutionGif</name>
    <message>
        <source>The level has no solution to show: none is stored, and a search found none. Solve it in a play-test, and store that.</source>
        <translation>此关卡没有可展示的解法：没有已存的解法，搜索也未找到。请在试玩中解开它并收录解法。</translation>
    </message>
    <message>
        <source>The solution is past an animation&apos;s limit of %1 moves.</source>
        <translation>解法超过了动画 %1 步的上限。</translation>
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
        <translation>静音</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>The encoding “%1” is not known. Try Latin1, GBK, Big5 or Shift_JIS.</source>
        <translation>无法识别编码“%1”。请尝试 Latin1、GBK、Big5 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>It is neither a pack nor a text file of levels. If it is UTF-16 text without a byte order mark, name that encoding.</source>
        <translation>它既不是关卡包，也不是关卡文本文件。如果它是没有字节顺序标记的 UTF-16 文本，请指定该编码。</translation>
    </message>
    <message>
        <source>Some text is not valid %1, so titles and notes may be garbled. Reopen the file with its encoding, such as Latin1, GBK or Shift_JIS.</source>
        <translation>部分文本不是有效的 %1，标题和备注可能出现乱码。请用文件本身的编码（如 Latin1、GBK 或 Shift_JIS）重新打开。</translation>
    </message>
    <message>
        <source>Together the files are larger than the limit of %1 MiB.</source>
        <translation>这些文件合计超过了 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>SvgCopier</name>
    <message>
        <source>The drawing brings a font of its own, which cannot be used. Turn its text into paths.</source>
        <translation>图形自带字体，无法使用。请将其文字转为路径。</translation>
    </message>
    <message>
        <source>This is no SVG file that can be read. Line %1: %2</source>
        <translation>这不是可读取的 SVG 文件。第 %1 行：%2</translation>
    </message>
    <message>
        <source>This is no SVG file: it begins with &lt;%1&gt;.</source>
        <translation>这不是 SVG 文件：它以 &lt;%1&gt; 开头。</translation>
    </message>
    <message>
        <source>The drawing is too large or too deeply nested.</source>
        <translation>图形过大或嵌套过深。</translation>
    </message>
    <message>
        <source>A picture in the drawing cannot be used. %1</source>
        <translation>图形中有一张图片无法使用。%1</translation>
    </message>
    <message>
        <source>“%1” is not a file beside the drawing. Embed it, or put it in the same folder.</source>
        <translation>“%1”不是图形旁边的文件。请将其嵌入，或放到同一文件夹中。</translation>
    </message>
    <message>
        <source>The drawing takes a part from “%1”. Save it with all its parts inside.</source>
        <translation>图形的一部分取自“%1”。请在保存时包含其所有部分。</translation>
    </message>
    <message>
        <source>The drawing uses %1, which cannot be drawn faithfully. Turn that part into plain paths.</source>
        <translation>图形使用了 %1，无法如实绘制。请将该部分转为普通路径。</translation>
    </message>
</context>
<context>
    <name>TextBoard</name>
    <message>
        <source>The board is larger than the limit of %1 × %1 cells.</source>
        <translation>地图超过了 %1 × %1 格的上限。</translation>
    </message>
    <message>
        <source>The board has a symbol other than # @ + $ * . - _ and the space.</source>
        <translation>地图中含有 # @ + $ * . - _ 和空格以外的符号。</translation>
    </message>
    <message>
        <source>The board has several starts. Levels for several players (Multiban) are not supported.</source>
        <translation>地图有多个起点。不支持多人关卡（Multiban）。</translation>
    </message>
    <message>
        <source>The board has hexagonal cells (Hexoban), which are not supported.</source>
        <translation>地图使用六边形格子（Hexoban），暂不支持。</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) that text cannot show as a level will be left out.</source>
        <translation>
            <numerusform>有 %n 个草稿无法用文本表示，将被略过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) will get walls where the void blocks the way.</source>
        <translation>
            <numerusform>有 %n 个关卡会在靠空白挡路的地方补上墙。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) will be left out: text needs walls above and below a board, and with them it would be past the size limit.</source>
        <translation>
            <numerusform>将略去 %n 个关卡：文本格式要求地图上下都有墙，而加上墙就会超出尺寸上限。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) at the size limit will stay open at an edge, which other programs may refuse.</source>
        <translation>
            <numerusform>%n 个达到尺寸上限的关卡将有一边保持敞开，其他程序可能无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>It could not be opened again: it would be past the limit of %1 MiB, %L2 lines, or %L3 cells and moves. Split the levels into several files.</source>
        <translation>写出后将无法再打开：它会超出 %1 MiB、%L2 行或 %L3 个格子与步数的上限。请把关卡分成几个文件。</translation>
    </message>
    <message>
        <source>No board can be written as text. Save them as a pack.</source>
        <translation>没有地图能写成文本。请保存为关卡包。</translation>
    </message>
</context>
<context>
    <name>TileReader</name>
    <message>
        <source>Only an orthogonal map can be a Sokoban level.</source>
        <translation>只有正交地图才能作为推箱子关卡。</translation>
    </message>
    <message>
        <source>The tiles of “%1” are in a form that is not known.</source>
        <translation>“%1”的图块采用了未知的形式。</translation>
    </message>
</context>
<context>
    <name>Tiled</name>
    <message>
        <source>The pack&apos;s title and notes will be left out.</source>
        <translation>将略去关卡包的标题和备注。</translation>
    </message>
    <message>
        <source>Each level gets a map of its own, with -2 to -%1 added to the name. Files of those names will be replaced, and any with higher numbers will stay.</source>
        <translation>每个关卡各写成一个地图，文件名后加 -2 到 -%1。同名文件将被替换，编号更大的文件会保留。</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>All Levels</source>
        <translation>所有关卡</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>拼图</translation>
    </message>
    <message>
        <source>Drag each piece to its place.</source>
        <translation>把每一块拖到它的位置上。</translation>
    </message>
    <message>
        <source>Solved! That was the last level.</source>
        <translation>过关！这是最后一关。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Nobody has solved this level here yet.</source>
        <translation>这台设备上还没有人完成这一关。</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>拼块 %1</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Show the Picture</source>
        <translation>显示原图</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Push every box onto a target: swipe, tap or use the arrow keys.</source>
        <translation>把每个箱子推到目标点上：滑动、点按或使用方向键。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Swap puzzle</source>
        <translation>换位拼图</translation>
    </message>
    <message>
        <source>Swipe a tile to swap it with its neighbour.</source>
        <translation>滑动图块，与相邻的图块交换。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Tap a chosen piece to turn it.</source>
        <translation>点按选中的拼块可旋转它。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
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
        <translation>缩小</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The language of this translation, as a web page names it: en, zh-Hans, zh-Hant.</extracomment>
        <translation>zh-Hans</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Move the frame</source>
        <translation>移动选框</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Edge Pieces Only</source>
        <translation>只显示边缘拼块</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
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
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The level cannot be solved from here.</source>
        <translation>从当前局面已无法过关。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Pick up the next piece, or the one before</source>
        <translation>拿起下一块或上一块</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>没有匹配的关卡。</translation>
    </message>
    <message>
        <source>This level could not be loaded. It needs a connection the first time.</source>
        <translation>无法加载此关卡。第一次打开需要联网。</translation>
    </message>
    <message>
        <source>This browser is not keeping your progress. It lasts until you close the page.</source>
        <translation>此浏览器没有保存你的进度。关闭页面后进度就会消失。</translation>
    </message>
    <message>
        <source>Par: moves %1, pushes %2</source>
        <translation>标准：%1 步，%2 次推动</translation>
    </message>
    <message>
        <source>%1 pieces</source>
        <translation>%1 块</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还剩 %1 块</translation>
    </message>
    <message>
        <source>Your earlier game is kept.</source>
        <translation>之前的一局已保留。</translation>
    </message>
    <message>
        <source>Search by number or title</source>
        <translation>按编号或标题搜索</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>我是 %1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>换位</translation>
    </message>
    <message>
        <source>Drag pieces together.</source>
        <translation>把拼块拖到一起。</translation>
    </message>
    <message>
        <source>Tap a piece to turn it.</source>
        <translation>轻点拼块可旋转。</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>正在寻找走法…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <translation>旋转拼块</translation>
    </message>
    <message>
        <source>Pinch or scroll to zoom. Pan with two fingers or the right mouse button.</source>
        <translation>双指捏合或滚动可缩放。用双指或鼠标右键平移。</translation>
    </message>
    <message>
        <source>These puzzles need a web browser with JavaScript: Safari 15.4, Chrome 98, Firefox 98 or later.</source>
        <translation>这些谜题需要启用了 JavaScript 的浏览器：Safari 15.4、Chrome 98、Firefox 98 或更新版本。</translation>
    </message>
    <message>
        <source>An iPhone or iPad only shows a preview of a file that was sent to it. Ask for a link to the puzzles, or open the file on a computer.</source>
        <translation>iPhone 和 iPad 只会显示所收文件的预览。请索取谜题的链接，或在电脑上打开此文件。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>Add a Round</source>
        <translation>添加一轮</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>准许加入</translation>
    </message>
    <message>
        <source>Let All In</source>
        <translation>全部准许</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>第 %1 次尝试，共 %2 次</translation>
    </message>
    <message>
        <source>Approve names</source>
        <translation>审核名字</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>The best of %1 attempts counts.</source>
        <translation>可尝试 %1 次，取最好成绩。</translation>
    </message>
    <message>
        <source>The organiser will let you in shortly.</source>
        <translation>请稍候，主持人即将让你加入。</translation>
    </message>
    <message>
        <source>away</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>The first round begins soon. Keep this page open.</source>
        <translation>第一轮即将开始，请不要关闭此页。</translation>
    </message>
    <message>
        <source>Built together in %1</source>
        <translation>全场合力完成，用时 %1</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>已停止入场。</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>允许入场</translation>
    </message>
    <message>
        <source>Waiting for a piece</source>
        <translation>等待分配拼块</translation>
    </message>
    <message>
        <source>End the Round</source>
        <translation>结束本轮</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>The fastest wins.</source>
        <translation>用时最短者获胜。</translation>
    </message>
    <message>
        <source>The fewest moves win.</source>
        <translation>步数最少者获胜。</translation>
    </message>
    <message>
        <source>Find a guest</source>
        <translation>查找来宾</translation>
    </message>
    <message>
        <source>The party is full.</source>
        <translation>聚会人数已满。</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>请准备！</translation>
    </message>
    <message>
        <source>Ghost picture</source>
        <translation>半透明底图</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>This attempt ends, and counts as far as you got.</source>
        <translation>本次尝试将结束，按已完成的进度计分。</translation>
    </message>
    <message>
        <source>Guests: %1</source>
        <translation>来宾：%1</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>来宾</translation>
    </message>
    <message>
        <source>Guests join at %1</source>
        <translation>来宾加入地址：%1</translation>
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
        <translation>关卡</translation>
    </message>
    <message>
        <source>Solved: %1  ·  Playing: %2</source>
        <translation>已完成：%1  ·  进行中：%2</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Please enter a name.</source>
        <translation>请输入名字。</translation>
    </message>
    <message>
        <source>Nobody has joined yet. A guest Wi-Fi may keep devices apart, a firewall may block the port, and a phone may leave a Wi-Fi that has no internet. If nothing helps, put this computer and the guests on one phone&apos;s hotspot.</source>
        <translation>还没有人加入。访客 Wi-Fi 可能隔离了设备，防火墙可能拦截了端口，手机也可能自动断开无法上网的 Wi-Fi。如果都无法解决，请让这台电脑和来宾连接同一部手机的热点。</translation>
    </message>
    <message>
        <source>You did not play this round.</source>
        <translation>你没有参加本轮。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Minutes that own-pace rounds stay open (0: until you end them)</source>
        <translation>“各自开始”的轮次开放多少分钟（0：直到你结束为止）</translation>
    </message>
    <message>
        <source>Open Round %1</source>
        <translation>进入第 %1 轮</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总排名</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>From a countdown</source>
        <translation>倒计时同时开始</translation>
    </message>
    <message>
        <source>At one&apos;s own pace</source>
        <translation>各自开始</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>全场合拼</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation>%1 块</translation>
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
        <translation>在这里玩</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Ready: %1 of %2</source>
        <translation>已就绪：%1 / %2</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>连接已断开，正在重试…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Play round %1 again with a new deal? Its results so far no longer count.</source>
        <translation>重新打乱并重赛第 %1 轮吗？该轮已有的成绩将作废。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The organiser has taken you out of this party.</source>
        <translation>主持人已将你移出这场聚会。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Scan with your phone&apos;s camera, or type the address into a browser.</source>
        <translation>请用手机相机扫码，或在浏览器中输入地址。</translation>
    </message>
    <message>
        <source>Show the Podium</source>
        <translation>显示领奖台</translation>
    </message>
    <message>
        <source>Start the Round</source>
        <translation>开始本轮</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>%1: place %2</source>
        <translation>%1：第 %2 名</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Teams, with commas between</source>
        <translation>队伍（用逗号分隔）</translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation>感谢参与！</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>本轮</translation>
    </message>
    <message>
        <source>Time limit: %1.</source>
        <translation>限时 %1。</translation>
    </message>
    <message>
        <source>One picture for the whole room. Place the pieces that your phone is dealt.</source>
        <translation>全场合拼一幅图。请放好分到你手机上的拼块。</translation>
    </message>
    <message>
        <source>faster than a person plays</source>
        <translation>快得不像真人</translation>
    </message>
    <message>
        <source>The winning attempt</source>
        <translation>冠军回放</translation>
    </message>
    <message>
        <source>This link is not complete, or belongs to another party. Copy all of it again.</source>
        <translation>此链接不完整，或属于另一场聚会。请重新完整复制。</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>%1，你已加入！</translation>
    </message>
    <message>
        <source>The organiser gets your name and your moves.</source>
        <translation>主持人会收到你的名字和每一步操作。</translation>
    </message>
    <message>
        <source>Your name, if you wish to give it</source>
        <translation>你的名字（可不填）</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a Playtest File</source>
        <translation>保存试玩记录</translation>
    </message>
    <message>
        <source>It goes to the designer, with your name.</source>
        <translation>它会连同你的名字一起交给设计者。</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>The levels open soon. Keep this page open.</source>
        <translation>关卡即将开放。请不要关闭此页面。</translation>
    </message>
    <message>
        <source>Testers can still play. Close the levels now?</source>
        <translation>试玩者还可以继续玩。现在就关闭关卡吗？</translation>
    </message>
    <message>
        <source>Close the Levels</source>
        <translation>关闭关卡</translation>
    </message>
    <message>
        <source>Find a tester</source>
        <translation>查找试玩者</translation>
    </message>
    <message>
        <source>The playtest is full.</source>
        <translation>试玩人数已满。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>This attempt ends. You can then comment on the level, or play it again.</source>
        <translation>本次尝试将结束。之后你可以评论这一关，或再玩一次。</translation>
    </message>
    <message>
        <source>Testers: %1</source>
        <translation>试玩者：%1</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>试玩者</translation>
    </message>
    <message>
        <source>Testers join at %1</source>
        <translation>试玩者从 %1 加入</translation>
    </message>
    <message>
        <source>Levels solved: %1  ·  Playing: %2</source>
        <translation>已完成关卡：%1  ·  正在玩：%2</translation>
    </message>
    <message>
        <source>The designer gets your name, your moves and your comments.</source>
        <translation>设计者会收到你的名字、操作和评论。</translation>
    </message>
    <message>
        <source>You did not play this level.</source>
        <translation>你没有玩这一关。</translation>
    </message>
    <message>
        <source>Minutes that the levels stay open (0: until you close them)</source>
        <translation>关卡开放的分钟数（0：直到你关闭）</translation>
    </message>
    <message>
        <source>Open the Levels</source>
        <translation>开放关卡</translation>
    </message>
    <message>
        <source>Levels solved: %1</source>
        <translation>已完成关卡：%1</translation>
    </message>
    <message>
        <source>Deal level %1 anew? The attempts at it so far are dropped.</source>
        <translation>让第 %1 关重新开局吗？此前的尝试将作废。</translation>
    </message>
    <message>
        <source>The designer has taken you out of this playtest.</source>
        <translation>设计者已将你移出本次试玩。</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>End the Playtest</source>
        <translation>结束试玩</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Rate and Comment</source>
        <translation>评分和评论</translation>
    </message>
    <message>
        <source>It stays on this device until you save a playtest file for the designer.</source>
        <translation>在你为设计者保存试玩记录之前，它只留在本设备上。</translation>
    </message>
    <message>
        <source>It is damaged, or was cut short. Copy all of it, or ask for it again.</source>
        <translation>链接已损坏或不完整。请完整复制，或请对方重新发送。</translation>
    </message>
    <message>
        <source>It needs a newer page than this one. Ask its sender to publish the page again.</source>
        <translation>此链接需要更新版本的网页。请让发送者重新发布网页。</translation>
    </message>
    <message>
        <source>This link&apos;s level cannot be opened</source>
        <translation>无法打开此链接中的关卡</translation>
    </message>
    <message>
        <source>It is longer than any link to a level can be. Ask for it again.</source>
        <translation>此链接超出了关卡链接的最大长度。请对方重新发送。</translation>
    </message>
    <message>
        <source>The file shows the designer where this pack is hard. It holds your attempts at %1 of its levels, won or not: each move with its time, the help you took, your ratings and comments, and a random number that tells your files from others&apos;. Nothing is sent.</source>
        <translation>这个文件能让设计者了解关卡包难在哪里。它包含你在 %1 个关卡上的尝试（无论是否解开）：每一步及其时间、你用过的帮助、你的评分和评论，以及一个用来区分不同试玩者的随机数。不会发送任何内容。</translation>
    </message>
    <message>
        <source>How much did you like this level?</source>
        <translation>你有多喜欢这一关？</translation>
    </message>
    <message>
        <source>Shared level</source>
        <translation>分享的关卡</translation>
    </message>
    <message>
        <source>%1 of 5 stars</source>
        <translation>%1 星（共 5 星）</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>撤回这一推</translation>
    </message>
    <message>
        <source>Its level has ice, doors or other mechanics, and this page has none. Ask its sender to publish the page again with that level in it.</source>
        <translation>此关卡有冰面、门等机关，而此网页没有。请让发送者加入该关卡后重新发布网页。</translation>
    </message>
    <message>
        <source>A target with a sign needs a box with the same sign.</source>
        <translation>带符号的目标点需要带相同符号的箱子。</translation>
    </message>
    <message>
        <source>Cover every target, then reach an exit: swipe, tap or use the arrow keys.</source>
        <translation>把每个目标点都放上箱子，再走到出口：滑动、点按或使用方向键。</translation>
    </message>
    <message>
        <source>Push a box onto every target: swipe, tap or use the arrow keys.</source>
        <translation>把每个目标点都放上箱子：滑动、点按或使用方向键。</translation>
    </message>
    <message>
        <source>A door is open while every switch with its sign is held down.</source>
        <translation>带相同符号的开关全被压住时，门才会打开。</translation>
    </message>
    <message>
        <source>Reach an exit: swipe, tap or use the arrow keys.</source>
        <translation>走到出口：滑动、点按或使用方向键。</translation>
    </message>
    <message>
        <source>Finish on an exit, with every target covered.</source>
        <translation>所有目标点都放上箱子后，停在出口上即可过关。</translation>
    </message>
    <message>
        <source>You cannot cross a hole. A box fills it, and is gone.</source>
        <translation>你不能走过坑洞。箱子可以填平它，但会随之消失。</translation>
    </message>
    <message>
        <source>Whatever steps or is pushed onto ice slides until something stops it.</source>
        <translation>走上或被推上冰面后会一直滑行，直到被挡住。</translation>
    </message>
    <message>
        <source>It can be entered only in the arrow&apos;s direction.</source>
        <translation>只能顺着箭头的方向进入。</translation>
    </message>
    <message>
        <source>Not every box needs a target.</source>
        <translation>并非每个箱子都要推到目标点。</translation>
    </message>
    <message>
        <source>It sends you or a box to its twin, if that is free.</source>
        <translation>另一端空着时，它会把你或箱子传送过去。</translation>
    </message>
    <message>
        <source>Let Back In</source>
        <translation>重新准许</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Choose Another Name</source>
        <translation>换一个名字</translation>
    </message>
    <message>
        <source>Ask the Organiser</source>
        <translation>请主持人确认</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>等待处理</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose your team</source>
        <translation>选择你的队伍</translation>
    </message>
    <message>
        <source>The organiser said no.</source>
        <translation>主持人没有同意。</translation>
    </message>
    <message>
        <source>That name is still connected elsewhere.</source>
        <translation>这个名字仍在别处在线。</translation>
    </message>
    <message>
        <source>Request %1: someone asks to go on as “%2”.</source>
        <translation>请求 %1：有人想以“%2”的身份继续。</translation>
    </message>
    <message>
        <source>Please tell the organiser that request %1 is yours.</source>
        <translation>请告诉主持人，%1 号请求是你的。</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>回到聚会</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>You are now playing elsewhere.</source>
        <translation>你已在别处继续游戏。</translation>
    </message>
    <message>
        <source>Guests can still play. End the round now?</source>
        <translation>来宾还可以继续玩。现在结束本轮吗？</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>%1 is already at this party. Is that you?</source>
        <translation>%1 已经在这场聚会中。是你吗？</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>这里没有人叫这个名字。</translation>
    </message>
    <message>
        <source>Your code, if you come back in another browser: %1</source>
        <translation>换浏览器回来时要用的代码：%1</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>F: full screen  ·  M: mute  ·  Space: next</source>
        <translation>F：全屏  ·  M：静音  ·  空格：下一步</translation>
    </message>
    <message>
        <source>Press again to end it, or any other key to play on.</source>
        <translation>再按一次即结束，按其他键则继续。</translation>
    </message>
    <message>
        <source>Remove %1? Let Back In undoes it, and nothing is lost.</source>
        <translation>移除 %1？可用“重新准许”撤销，不会丢失任何内容。</translation>
    </message>
    <message>
        <source>F: full screen  ·  M: mute</source>
        <translation>F：全屏  ·  M：静音</translation>
    </message>
    <message>
        <source>These rounds</source>
        <translation>这几轮</translation>
    </message>
    <message>
        <source>Too many wrong codes. Please ask the organiser.</source>
        <translation>代码输错次数过多，请找主持人确认。</translation>
    </message>
    <message>
        <source>I Was Here Before</source>
        <translation>我之前来过</translation>
    </message>
    <message>
        <source>That is not the code.</source>
        <translation>代码不对。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>载入</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>换一位玩家</translation>
    </message>
    <message>
        <source>No hint was found in time. There may still be a way.</source>
        <translation>没能及时找到提示。也许仍然有解。</translation>
    </message>
    <message>
        <source>Another game of this level is kept.</source>
        <translation>本关还保留着另一局。</translation>
    </message>
    <message>
        <source>Your Progress</source>
        <translation>你的进度</translation>
    </message>
    <message>
        <source>This is not a file of saved progress, or it is damaged.</source>
        <translation>这不是进度文件，或者文件已损坏。</translation>
    </message>
    <message>
        <source>The saved progress was added to what is here.</source>
        <translation>保存的进度已合并到这里。</translation>
    </message>
    <message>
        <source>A newer page saved this file, and this one cannot load it.</source>
        <translation>此文件由较新的网页保存，本网页无法载入。</translation>
    </message>
    <message>
        <source>Your games and wins are kept only in this browser, which may erase them. Save them as a file, to keep them or to go on elsewhere. Loading a file adds to what is here.</source>
        <translation>你的游戏和成绩只保存在此浏览器中，浏览器可能会清除它们。存成文件即可留存，或在别处继续。载入文件会与现有进度合并。</translation>
    </message>
    <message>
        <source>The clock and any hint go on from an earlier game.</source>
        <translation>用时和用过的提示沿用之前的一局。</translation>
    </message>
    <message>
        <source>Switch Games</source>
        <translation>切换到另一局</translation>
    </message>
    <message>
        <source>Moves taken back: %1</source>
        <translation>已退回 %1 步</translation>
    </message>
    <message>
        <source>By Colour</source>
        <translation>按颜色</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Lay Them on the Table</source>
        <translation>摆回桌面</translation>
    </message>
    <message>
        <source>Pieces inside the frame stay where they are. Select them to sort them too.</source>
        <translation>框内的拼块留在原处。要一并整理，请先选中它们。</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>聚拢</translation>
    </message>
    <message>
        <source>Holder %1</source>
        <translation>收纳盒 %1</translation>
    </message>
    <message>
        <source>Drag pieces here, or select them and choose a holder.</source>
        <translation>把拼块拖到这里，或先选中再点一个收纳盒。</translation>
    </message>
    <message>
        <source>Put into that holder, or open it</source>
        <translation>放入该收纳盒，或打开它</translation>
    </message>
    <message>
        <source>A holder takes only loose pieces. Those that are joined or locked stay on the table.</source>
        <translation>收纳盒只收零散的拼块。已拼合或锁定的留在桌面上。</translation>
    </message>
    <message>
        <source>%1 out of sight</source>
        <translation>%1 块未显示</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select all in view</source>
        <translation>选中视野内的全部拼块</translation>
    </message>
    <message>
        <source>Tap pieces, or drag a box around them.</source>
        <translation>点按拼块，或拖出一个框来选择。</translation>
    </message>
    <message>
        <source>Select the held piece, or leave it out</source>
        <translation>选中或取消选中手中的拼块</translation>
    </message>
    <message>
        <source>Sort the Pieces</source>
        <translation>分拣拼块</translation>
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
        <translation>无法在 %1 的端口 %2 上监听：%3。</translation>
    </message>
</context>
<context>
    <name>Writing</name>
    <message>
        <source>There is no level that the format “%1” can hold.</source>
        <translation>没有“%1”格式能容纳的关卡。</translation>
    </message>
    <message>
        <source>There is not enough memory to write it.</source>
        <translation>内存不足，无法写入。</translation>
    </message>
    <message>
        <source>No level is complete enough to be played. %1</source>
        <translation>没有完整到可以游玩的关卡。%1</translation>
    </message>
    <message>
        <source>That is the name of a published pack, and this file would hold private work. End it in .pwpack.</source>
        <translation>这是已发布关卡包的名称，而此文件会含有私人内容。请以 .pwpack 结尾。</translation>
    </message>
</context>
<context>
    <name>Xml</name>
    <message>
        <source>The file defines XML entities, which are not allowed. Replace them by their text.</source>
        <translation>文件定义了 XML 实体，这是不允许的。请用对应的文本替换它们。</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
</context>
<context>
    <name>ZipReader</name>
    <message>
        <source>The archive is damaged or cut short (%1).</source>
        <translation>压缩包已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>The archive&apos;s entry “%1” points outside it.</source>
        <translation>压缩包中的条目“%1”指向压缩包之外。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 GiB.</source>
        <translation>压缩包解压后超过了 %1 GiB 的上限。</translation>
    </message>
    <message>
        <source>The archive has no “%1”.</source>
        <translation>压缩包中没有“%1”。</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 MiB.</source>
        <translation>“%1”超过了 %2 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Advice</name>
    <message>
        <source>The arrow shows the next push. Ask again to have it made.</source>
        <translation>箭头指出了下一次推动。再次请求提示即可自动完成。</translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation>没有找到这个局面的提示。</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在寻找提示…</translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation>本关无解。</translation>
    </message>
    <message>
        <source>The level cannot be solved from here.</source>
        <translation>从当前局面已无法过关。</translation>
    </message>
    <message>
        <source>Back to the Last Solvable Position</source>
        <translation>回到最后一个有解的局面</translation>
    </message>
    <message>
        <source>The arrow shows the way to the exit. Ask again to walk it.</source>
        <translation>箭头指出了通往出口的路。再次请求提示即可自动走完。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::AnalysisOverlays</name>
    <message>
        <source>Show Dead Squares</source>
        <translation>显示死格</translation>
    </message>
    <message>
        <source>Show Box Paths</source>
        <translation>显示箱子路线</translation>
    </message>
    <message>
        <source>Hide Links and Names</source>
        <translation>隐藏连线和名称</translation>
    </message>
</context>
<context>
    <name>puzzlewright::AssistPanel</name>
    <message>
        <source>&amp;Generate Levels…</source>
        <translation>生成关卡(&amp;G)…</translation>
    </message>
    <message>
        <source>Lock Cells Against Suggestions</source>
        <translation>锁定格子，不让建议改动</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>效果预估</translation>
    </message>
    <message>
        <source>Suggest edits</source>
        <translation>修改建议</translation>
    </message>
    <message>
        <source>Shorten a solution</source>
        <translation>缩短解法</translation>
    </message>
    <message>
        <source>Add Generated Levels</source>
        <translation>添加生成的关卡</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>puzzlewright::BrushStrip</name>
    <message>
        <source>The marker&apos;s name</source>
        <translation>标记的名称</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Brushes</name>
    <message>
        <source>What enters it slides on until it is stopped.</source>
        <translation>进入后会一直滑行，直到被挡住。</translation>
    </message>
    <message>
        <source>Stops the player. A box fills it, and is gone.</source>
        <translation>挡住玩家。箱子可以填平它，并随之消失。</translation>
    </message>
    <message>
        <source>Can be entered only the way that it points.</source>
        <translation>只能顺着箭头的方向进入。</translation>
    </message>
    <message>
        <source>A box or the player holds it down.</source>
        <translation>箱子或玩家可以压住它。</translation>
    </message>
    <message>
        <source>Open while every switch of its colour is held down.</source>
        <translation>同色的开关全被压住时才打开。</translation>
    </message>
    <message>
        <source>Sends what enters to its twin. Drag to make a pair.</source>
        <translation>把进入者送到另一端。拖动可画出一对。</translation>
    </message>
    <message>
        <source>The player must end on one.</source>
        <translation>玩家最后必须停在出口上。</translation>
    </message>
    <message>
        <source>Next Colour or Direction</source>
        <translation>下一种颜色或方向</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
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
        <translation>可放在同色或普通的目标点上。</translation>
    </message>
    <message>
        <source>Coloured target</source>
        <translation>彩色目标点</translation>
    </message>
    <message>
        <source>Takes only a box of its colour.</source>
        <translation>只接受同色的箱子。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>No rule: it names something in your own game.</source>
        <translation>没有规则：它代表你自己游戏中的某样东西。</translation>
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
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图上文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Backing</source>
        <translation>衬底</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>无衬底</translation>
    </message>
    <message>
        <source>Outlined</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>On a plate</source>
        <translation>带底板</translation>
    </message>
    <message>
        <source>Edit a Caption</source>
        <translation>编辑文字</translation>
    </message>
    <message>
        <source>Move a Caption</source>
        <translation>移动文字</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>想说的话</translation>
    </message>
    <message>
        <source>Add a Caption</source>
        <translation>添加文字</translation>
    </message>
    <message>
        <source>This computer lacks the font. The caption keeps its look until you change its words.</source>
        <translation>这台电脑没有该字体。在修改文字之前，其外观保持不变。</translation>
    </message>
    <message>
        <source>Some characters are left out: no font here has their outlines. Coloured emoji have none.</source>
        <translation>有些字符被略去：这里没有字体包含它们的轮廓。彩色表情符号没有轮廓。</translation>
    </message>
    <message>
        <source>Drag the caption to move it, and its handle to turn and scale it.</source>
        <translation>拖动文字可移动，拖动其控制点可旋转和缩放。</translation>
    </message>
    <message>
        <source>Delete a Caption</source>
        <translation>删除文字</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ClipboardActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n level(s).</source>
        <translation>
            <numerusform>已复制 %n 个关卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Cells</source>
        <translation>删除格子</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>正在粘贴…</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>没有粘贴任何内容。%1</translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted move(s) solve this level.</source>
        <translation>
            <numerusform>粘贴的 %n 步可以解开本关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted move(s) do not solve this level.</source>
        <translation>
            <numerusform>粘贴的 %n 步无法解开本关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>收录</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>收录解法</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的解法</translation>
    </message>
    <message>
        <source>Make a Level from Them</source>
        <translation>据此生成关卡</translation>
    </message>
    <message>
        <source>With mechanics, and so only for pasting into Puzzlewright: level %1</source>
        <translation>含有机关，只能粘贴到 Puzzlewright 中：关卡 %1</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ContextHelp</name>
    <message>
        <source>The manual is missing. Install Puzzlewright again to get it back.</source>
        <translation>找不到手册。请重新安装 Puzzlewright。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::DetailsForm</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Shown to players</source>
        <translation>显示给玩家</translation>
    </message>
    <message>
        <source>Only a Puzzlewright pack holds them, and no player shows them</source>
        <translation>只保存在 Puzzlewright 关卡包中，游玩时不会显示</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Design notes</source>
        <translation>设计笔记</translation>
    </message>
    <message>
        <source>For you alone</source>
        <translation>只给自己看</translation>
    </message>
    <message>
        <source>Tags, with commas between</source>
        <translation>标签，用逗号分隔</translation>
    </message>
    <message>
        <source>Design notes and tags</source>
        <translation>设计笔记和标签</translation>
    </message>
    <message>
        <source>Mixed. Typing here replaces them all.</source>
        <translation>不一致。在此输入会全部替换。</translation>
    </message>
    <message>
        <source>Tags for all of them</source>
        <translation>它们共有的标签</translation>
    </message>
</context>
<context>
    <name>puzzlewright::DifficultyPlot</name>
    <message>
        <source>Difficulty across the pack</source>
        <translation>整个关卡包的难度</translation>
    </message>
    <message>
        <source>A jump of %L1 from the level before</source>
        <translation>比前一关陡增 %L1</translation>
    </message>
    <message>
        <source>As played: %1</source>
        <translation>实测：%1</translation>
    </message>
    <message>
        <source>Bars: predicted. Dots: as testers played.</source>
        <translation>柱：预测。点：试玩实测。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::DifficultySection</name>
    <message>
        <source>Rating…</source>
        <translation>正在评级…</translation>
    </message>
    <message>
        <source>An estimate of how hard people find it</source>
        <translation>对玩家所感难度的估计</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Document</name>
    <message>
        <source>A pack holds at most %L1 levels.</source>
        <translation>一个关卡包最多容纳 %L1 个关卡。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln level(s))</source>
        <translation>
            <numerusform>%1（%Ln 个关卡）</numerusform>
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
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>以其他编码重新打开…</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saving over “%1” would lose something:</source>
        <translation>覆盖“%1”会丢失以下内容：</translation>
    </message>
    <message>
        <source>Save as a New Pack…</source>
        <translation>另存为新关卡包…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Something else has changed the file since it was opened here.</source>
        <translation>该文件在此打开之后已被其他程序修改。</translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>正在检查关卡…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>正在打开文件…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::DuplicatesDialog</name>
    <message>
        <source>What the level that stays gains</source>
        <translation>保留的关卡将得到的内容</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复关卡</translation>
    </message>
    <message>
        <source>The level that stays</source>
        <translation>保留的关卡</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) with copies</source>
        <translation>
            <numerusform>%Ln 个谜题有副本</numerusform>
        </translation>
    </message>
    <message>
        <source>A copy may be turned or mirrored. Untick a puzzle to keep all of its copies.</source>
        <translation>副本可能经过旋转或镜像。取消勾选即可保留该谜题的所有副本。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Level %1, “%2”</source>
        <translation>第 %1 关“%2”</translation>
    </message>
    <message numerus="yes">
        <source>Also as level(s) %1</source>
        <translation>
            <numerusform>与关卡 %1 重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n 个解法</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Added since the pack was opened</source>
        <translation>打开关卡包之后加入</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Duplicate(s)</source>
        <translation>
            <numerusform>移除 %Ln 个重复关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>All of these stay as they are.</source>
        <translation>这些关卡全部保持不变。</translation>
    </message>
    <message>
        <source>It has all the work of the others already.</source>
        <translation>它已包含其余关卡的全部内容。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::EditCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
    <message>
        <source>The arrow keys move a cursor, Enter paints and Backspace erases. Hold Shift to drag.</source>
        <translation>方向键移动光标，Enter 绘制，退格键擦除。按住 Shift 可拖动。</translation>
    </message>
    <message>
        <source>A board can be at most %1 × %1 cells.</source>
        <translation>地图最大为 %1 × %1 格。</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>第 %1 列，第 %2 行</translation>
    </message>
</context>
<context>
    <name>puzzlewright::EditPage</name>
    <message>
        <source>Assist</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>Pack &amp;Overview</source>
        <translation>关卡包总览(&amp;O)</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>That step was in level %1. %2</source>
        <translation>这一步改动的是第 %1 关。%2</translation>
    </message>
    <message>
        <source>Ta&amp;ke a Snapshot…</source>
        <translation>创建快照(&amp;K)…</translation>
    </message>
    <message>
        <source>Compare &amp;Versions or Levels…</source>
        <translation>比较版本或关卡(&amp;V)…</translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation>快照…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>It is now among the level&apos;s versions.</source>
        <translation>已存入这个关卡的版本中。</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>试玩者</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of attempts added.</source>
        <translation>
            <numerusform>已添加 %n 份试玩记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>puzzlewright::EvidenceView</name>
    <message>
        <source>List All Attempts</source>
        <translation>列出全部尝试</translation>
    </message>
    <message>
        <source>What testers said</source>
        <translation>试玩者的评价</translation>
    </message>
    <message>
        <source>Bypasses</source>
        <translation>绕过意图的解法</translation>
    </message>
    <message>
        <source>The pushes that lost</source>
        <translation>导致死局的推动</translation>
    </message>
    <message>
        <source>Watch from just before</source>
        <translation>从失误前一刻开始观看</translation>
    </message>
    <message>
        <source>The pieces that took longest</source>
        <translation>耗时最长的拼块</translation>
    </message>
    <message>
        <source>Watch an attempt</source>
        <translation>观看一次尝试</translation>
    </message>
    <message>
        <source>The moves that lost</source>
        <translation>导致失败的走法</translation>
    </message>
</context>
<context>
    <name>puzzlewright::FeedbackDialog</name>
    <message>
        <source>Rate and Comment</source>
        <translation>评分和评论</translation>
    </message>
    <message>
        <source>%1 of 5 stars</source>
        <translation>%1 星（共 5 星）</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message numerus="yes">
        <source>That is %n character(s) too long.</source>
        <translation>
            <numerusform>超出了 %n 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>How much did you like this level?</source>
        <translation>你有多喜欢这一关？</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Finale</name>
    <message>
        <source>The finished picture</source>
        <translation>完成的图片</translation>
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
        <translation>关卡包</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Remove from Gallery</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Choose a pack</source>
        <translation>选择关卡包</translation>
    </message>
    <message>
        <source>Or drop a pack or a level file on this window.</source>
        <translation>也可以把关卡包或关卡文件拖放到此窗口。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GameSurface</name>
    <message>
        <source>Reference Picture</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>适合窗口</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GeneratorDialog</name>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>Generated levels</source>
        <translation>生成的关卡</translation>
    </message>
    <message>
        <source>Add to Pack</source>
        <translation>加入关卡包</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Level(s)</source>
        <translation>
            <numerusform>添加 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Generate. The same settings always give the same levels.</source>
        <translation>请按“生成”。相同的设置总会得到相同的关卡。</translation>
    </message>
    <message>
        <source>As hard as possible</source>
        <translation>尽可能难</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>细致</translation>
    </message>
    <message>
        <source>Another Seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>箱子数(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Effort</source>
        <translation>搜索力度(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>关卡数(&amp;L)</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Click the levels that you want.</source>
        <translation>单击你想要的关卡。</translation>
    </message>
    <message>
        <source>New rooms</source>
        <translation>新房间</translation>
    </message>
    <message>
        <source>In this level&apos;s room</source>
        <translation>在本关的房间里</translation>
    </message>
    <message>
        <source>Its walls and floor stay, and so do its targets if there is one for each box</source>
        <translation>墙和地板保持不变；目标点与箱子数量相同时，目标点也不变</translation>
    </message>
    <message>
        <source>Inside its walls</source>
        <translation>在本关的墙内</translation>
    </message>
    <message>
        <source>Its walls stay, and more may come within them</source>
        <translation>现有的墙保持不变，墙内可以再加墙</translation>
    </message>
    <message>
        <source>Round its locked cells</source>
        <translation>围绕锁定的格子</translation>
    </message>
    <message>
        <source>Only the locked cells and the level&apos;s size stay</source>
        <translation>只保留锁定的格子和关卡的大小</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>位置(&amp;W)</translation>
    </message>
    <message>
        <source>No level was found. Try fewer boxes, or more effort.</source>
        <translation>没有找到关卡。请减少箱子，或提高力度。</translation>
    </message>
    <message>
        <source>No further level was found. Try fewer boxes, or more effort.</source>
        <translation>没有找到更多关卡。请减少箱子，或提高力度。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GiftDialog</name>
    <message>
        <source>Show the picture nowhere before the win</source>
        <translation>过关前不在任何地方显示图片</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>礼物</translation>
    </message>
    <message>
        <source>Title on the wrapping</source>
        <translation>包装上的标题</translation>
    </message>
    <message>
        <source>Other piece counts</source>
        <translation>其他块数</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>留言</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>神秘图片</translation>
    </message>
    <message>
        <source>A web page hides the message from a reader of its source, but not from a programmer. Put no password in it.</source>
        <translation>查看网页源代码的人看不到留言，但程序员仍能取出它。请勿在其中写入密码。</translation>
    </message>
    <message>
        <source>Mixed. Typing here replaces them all.</source>
        <translation>不一致。在此输入会全部替换。</translation>
    </message>
    <message>
        <source>For players to choose from, such as 48, 150</source>
        <translation>供玩家选择，例如 48, 150</translation>
    </message>
    <message>
        <source>Revealed when the level is solved</source>
        <translation>过关后显示</translation>
    </message>
    <message>
        <source>A link is a whole address that begins with https://, http:// or mailto:.</source>
        <translation>链接须是以 https://、http:// 或 mailto: 开头的完整地址。</translation>
    </message>
    <message>
        <source>Give up to %1 numbers from 2 to %L2, with commas between.</source>
        <translation>请输入最多 %1 个 2 到 %L2 之间的数，用逗号分隔。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Change the Gift</source>
        <translation>更改礼物</translation>
    </message>
</context>
<context>
    <name>puzzlewright::GuestList</name>
    <message>
        <source>waiting</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>too fast</source>
        <translation>过快</translation>
    </message>
    <message>
        <source>away</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation>允许入场</translation>
    </message>
    <message>
        <source>Approve names</source>
        <translation>审核名字</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>准许加入</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Find a guest</source>
        <translation>查找来宾</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>来宾</translation>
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
        <translation>有一轮的完成速度超出了真人的能力。</translation>
    </message>
    <message>
        <source>Let All In</source>
        <translation>全部准许</translation>
    </message>
    <message>
        <source>Find a tester</source>
        <translation>查找试玩者</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>试玩者</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>已完成关卡</translation>
    </message>
    <message>
        <source>Remove %1? Let Back In undoes it, and nothing is lost.</source>
        <translation>移除 %1？可用“重新准许”撤销，不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Request %1: someone asks to go on as “%2”.</source>
        <translation>请求 %1：有人想以“%2”的身份继续。</translation>
    </message>
    <message>
        <source>That name is still connected elsewhere.</source>
        <translation>这个名字仍在别处在线。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Names to approve: %1</source>
        <translation>待审核的名字：%1</translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Let Back In</source>
        <translation>重新准许</translation>
    </message>
</context>
<context>
    <name>puzzlewright::HelpSection</name>
    <message>
        <source>Help for players</source>
        <translation>给玩家的帮助</translation>
    </message>
    <message>
        <source>Edit Pack Details</source>
        <translation>编辑关卡包信息</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允许提示</translation>
    </message>
    <message>
        <source>Players may ask for the next move.</source>
        <translation>玩家可以询问下一步。</translation>
    </message>
    <message>
        <source>Allow solutions</source>
        <translation>允许查看解法</translation>
    </message>
    <message>
        <source>Players may watch stored solutions, and paste their own.</source>
        <translation>玩家可以观看已存的解法，也可以粘贴自己的解法。</translation>
    </message>
    <message>
        <source>Warn of a lost position</source>
        <translation>陷入死局时警告</translation>
    </message>
    <message>
        <source>Turn it off to measure how long testers play on before they notice.</source>
        <translation>关闭后，可以测出试玩者要再玩多久才会察觉。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Holders</name>
    <message>
        <source>To sort pieces, drag them into a holder, or press its number.</source>
        <translation>要给拼块分类，把它们拖入收纳盒，或按收纳盒的数字键。</translation>
    </message>
    <message>
        <source>Lay Them on the Table</source>
        <translation>摆回桌面</translation>
    </message>
    <message>
        <source>Holder %1</source>
        <translation>收纳盒 %1</translation>
    </message>
    <message>
        <source>Pieces in the holder</source>
        <translation>收纳盒中的拼块</translation>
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
        <translation>预期解法</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Watch the Shortcut</source>
        <translation>观看捷径</translation>
    </message>
    <message>
        <source>Close the Shortcut</source>
        <translation>堵住捷径</translation>
    </message>
    <message>
        <source>Delete This Rule</source>
        <translation>删除这条规则</translation>
    </message>
    <message>
        <source>Set a Rule on a Cell</source>
        <translation>在格子上设置规则</translation>
    </message>
    <message>
        <source>On a Cell</source>
        <translation>指定格子</translation>
    </message>
    <message>
        <source>Pushes…</source>
        <translation>推动次数…</translation>
    </message>
    <message>
        <source>Ask for a least number of pushes</source>
        <translation>规定最少的推动次数</translation>
    </message>
    <message>
        <source>Click the cell that the rule is about.</source>
        <translation>点击规则所针对的格子。</translation>
    </message>
    <message>
        <source>Solver&apos;s solution</source>
        <translation>求解器的解法</translation>
    </message>
    <message>
        <source>Choose the Intended Solution</source>
        <translation>选择预期解法</translation>
    </message>
    <message>
        <source>Least Pushes</source>
        <translation>最少推动次数</translation>
    </message>
    <message>
        <source>Every solution must take at least so many pushes:</source>
        <translation>每种解法至少要推这么多次：</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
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
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>There is no solution to check.</source>
        <translation>没有可检查的解法。</translation>
    </message>
    <message>
        <source>An intended solution guards only against shorter ones. A rule says what every solution has to do, and each edit is checked against it.</source>
        <translation>预期解法只能防止更短的解法。规则规定每个解法都必须做到的事，每次编辑都会据此检查。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::InvitationStrip</name>
    <message>
        <source>Testers join at</source>
        <translation>试玩者加入地址</translation>
    </message>
    <message>
        <source>Guests join at</source>
        <translation>来宾加入地址</translation>
    </message>
    <message>
        <source>Show on Projector opens the room&apos;s screen in your browser.</source>
        <translation>“投影显示”会在浏览器中打开大屏幕页面。</translation>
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
        <translation>块数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Piece width in pixels</source>
        <translation>拼块宽度（像素）</translation>
    </message>
    <message>
        <source>Piece height in pixels</source>
        <translation>拼块高度（像素）</translation>
    </message>
    <message>
        <source>Tab size</source>
        <translation>凸榫大小</translation>
    </message>
    <message>
        <source>Irregularity</source>
        <translation>不规则度</translation>
    </message>
    <message>
        <source>Recut</source>
        <translation>重新切割</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>托盘</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Pieces start turned</source>
        <translation>拼块初始方向随机</translation>
    </message>
    <message>
        <source>Draw other tabs with the same settings</source>
        <translation>用相同的设置重新生成凸榫</translation>
    </message>
    <message>
        <source>From a tray, pieces go into slots. On a table, they lie loose and snap together.</source>
        <translation>托盘模式下，把拼块放入空位。桌面模式下，拼块散放并相互吸附。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切割</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Size (px)</source>
        <translation>大小（像素）</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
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
        <translation>更改拼块形状</translation>
    </message>
    <message>
        <source>Change Tab Size</source>
        <translation>更改凸榫大小</translation>
    </message>
    <message>
        <source>Change Irregularity</source>
        <translation>更改不规则度</translation>
    </message>
    <message>
        <source>Change Play Mode</source>
        <translation>更改玩法</translation>
    </message>
    <message>
        <source>Change Piece Rotation</source>
        <translation>更改拼块旋转</translation>
    </message>
    <message>
        <source>Undo Hand Edits</source>
        <translation>撤销手动调整</translation>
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
        <translation>圆角</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>An SVG file…</source>
        <translation>SVG 文件…</translation>
    </message>
    <message>
        <source>The picture&apos;s own</source>
        <translation>图片自身的形状</translation>
    </message>
    <message>
        <source>For a picture on a transparent ground</source>
        <translation>适用于透明背景的图片</translation>
    </message>
    <message>
        <source>Put all flipped tabs and moved corners back</source>
        <translation>还原所有翻转的凸榫和移动的角点</translation>
    </message>
    <message>
        <source>Change Outline</source>
        <translation>更改外形</translation>
    </message>
    <message>
        <source>Keep Figures Slim</source>
        <translation>保持造型纤细</translation>
    </message>
    <message>
        <source>Redraw for Print</source>
        <translation>为打印重绘</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>榫形</translation>
    </message>
    <message>
        <source>Knob</source>
        <translation>圆钮</translation>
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
        <translation>钩形</translation>
    </message>
    <message>
        <source>Assorted</source>
        <translation>混搭</translation>
    </message>
    <message>
        <source>The least neck thickens these figures all round. Widen only their thin parts instead; this moves the cut&apos;s lines.</source>
        <translation>最小颈宽会使这些造型整体变粗。改为只加宽其细处；这会移动切割线。</translation>
    </message>
    <message>
        <source>Draw the SVG picture again, with the pixels that its real size needs</source>
        <translation>按实际尺寸所需的像素重新绘制 SVG 图片</translation>
    </message>
    <message>
        <source>Change Connector</source>
        <translation>更改榫形</translation>
    </message>
</context>
<context>
    <name>puzzlewright::JobStatus</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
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
        <translation>无解</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Cells to a row</source>
        <translation>每行格数</translation>
    </message>
    <message>
        <source>What the Symbols Mean</source>
        <translation>符号的含义</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>These readings fit equally well. Choose one, or click what each symbol stands for.</source>
        <translation>这几种读法同样说得通。请选择一种，或点选每个符号代表什么。</translation>
    </message>
    <message>
        <source>Click what each symbol stands for.</source>
        <translation>请点选每个符号代表什么。</translation>
    </message>
    <message>
        <source>Cells to a &amp;row:</source>
        <translation>每行格数(&amp;R)：</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>读法 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) found.</source>
        <translation>
            <numerusform>找到 %n 个关卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column, then row</source>
        <translation>先列后行</translation>
    </message>
    <message>
        <source>Row, then column</source>
        <translation>先行后列</translation>
    </message>
    <message>
        <source>Click what each symbol stands for, and see that the coordinates put the pieces where they belong.</source>
        <translation>点选每个符号的含义，并检查坐标是否把各物件放对了位置。</translation>
    </message>
    <message>
        <source>&amp;Coordinates:</source>
        <translation>坐标(&amp;C)：</translation>
    </message>
    <message numerus="yes">
        <source>%n left out.</source>
        <translation>
            <numerusform>已略去 %n 个。</numerusform>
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
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Box on target</source>
        <translation>箱子在目标点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start on target</source>
        <translation>起点在目标点</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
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
        <translation>仅部分关卡有的标签</translation>
    </message>
    <message>
        <source>Edit Level Details</source>
        <translation>编辑关卡信息</translation>
    </message>
    <message>
        <source>Edit Tags</source>
        <translation>编辑标签</translation>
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
        <translation>添加到全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove from All</source>
        <translation>从全部移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>调整关卡顺序</translation>
    </message>
    <message>
        <source>No levels yet.</source>
        <translation>还没有关卡。</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>没有匹配的关卡。</translation>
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
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LevelPanel</name>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>&amp;Duplicate Level</source>
        <translation>创建关卡副本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>重命名关卡(&amp;R)</translation>
    </message>
    <message>
        <source>De&amp;lete Level</source>
        <translation>删除关卡(&amp;L)</translation>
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
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>Searc&amp;h</source>
        <translation>搜索(&amp;H)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Level(s)</source>
        <translation>
            <numerusform>删除 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n Level(s)</source>
        <translation>
            <numerusform>创建 %n 个关卡副本</numerusform>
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
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1 · in progress</source>
        <translation>%1 · 进行中</translation>
    </message>
    <message>
        <source>%1 · solved</source>
        <translation>%1 · 已完成</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>All Packs</source>
        <translation>所有关卡包</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>%L1 to %L2 pieces</source>
        <translation>%L1 至 %L2 块</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LookDialog</name>
    <message>
        <source>The Pack&apos;s Look</source>
        <translation>关卡包的外观</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>强调色</translation>
    </message>
    <message>
        <source>Background colour</source>
        <translation>背景颜色</translation>
    </message>
    <message>
        <source>Background picture</source>
        <translation>背景图片</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎语</translation>
    </message>
    <message>
        <source>Shown above the levels</source>
        <translation>显示在关卡列表上方</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>过关后</translation>
    </message>
    <message>
        <source>Revealed each time a level is solved</source>
        <translation>每解开一关时揭晓</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>通关后</translation>
    </message>
    <message>
        <source>Revealed once every level is solved</source>
        <translation>解开所有关卡后揭晓</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>移除：%1</translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>正在打开图片…</translation>
    </message>
    <message>
        <source>The picture cannot be used.</source>
        <translation>无法使用这张图片。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::LookPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
</context>
<context>
    <name>puzzlewright::MainWindow</name>
    <message>
        <source>Design Sokoban, jigsaw and tile-swap puzzles.</source>
        <translation>设计推箱子、拼图和换位拼图。</translation>
    </message>
    <message>
        <source>A pack or collection to open, or photos to make puzzles of.</source>
        <translation>要打开的关卡包或关卡集，或用来制作拼图的照片。</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>无法保留恢复副本，请经常保存。%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>新建关卡包(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Reopen with En&amp;coding…</source>
        <translation>以其他编码重新打开(&amp;C)…</translation>
    </message>
    <message>
        <source>Add &amp;Levels from File…</source>
        <translation>从文件添加关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save as Fol&amp;der…</source>
        <translation>另存为文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Puzzlewright</source>
        <translation>关于 Puzzlewright(&amp;A)</translation>
    </message>
    <message>
        <source>Add &amp;Testers&apos; Attempts…</source>
        <translation>添加试玩记录(&amp;T)…</translation>
    </message>
    <message>
        <source>Add Testers&apos; Attempts</source>
        <translation>添加试玩记录</translation>
    </message>
    <message>
        <source>Playtest files (*.pwplay);;All files (*)</source>
        <translation>试玩记录 (*.pwplay);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation>关卡包(&amp;K)</translation>
    </message>
    <message>
        <source>Title and &amp;Settings</source>
        <translation>标题与设置(&amp;S)</translation>
    </message>
    <message>
        <source>Sort by &amp;Difficulty</source>
        <translation>按难度排序(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
</context>
<context>
    <name>puzzlewright::MakingSection</name>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source>It has a real size</source>
        <translation>指定实际尺寸</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Least neck</source>
        <translation>最小颈宽</translation>
    </message>
    <message>
        <source>The picture is cropped to this ratio</source>
        <translation>图片将按此比例裁剪</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Thinner tabs and figures are widened. A tab that then has no room is left out.</source>
        <translation>过细的凸榫和造型会被加宽；加宽后放不下的凸榫会被省略。</translation>
    </message>
    <message>
        <source>Print and cut</source>
        <translation>印刷与切割</translation>
    </message>
    <message>
        <source>Change Real Size</source>
        <translation>更改实际尺寸</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ManualWindow</name>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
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
        <translation>机关</translation>
    </message>
    <message>
        <source>Watch Without</source>
        <translation>观看不用的解法</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>设为必须</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>No solution yet</source>
        <translation>尚无解法</translation>
    </message>
    <message>
        <source>Watch a solution that does without: %1</source>
        <translation>观看不用此机关的解法：%1</translation>
    </message>
    <message>
        <source>Make it a rule that every solution uses: %1</source>
        <translation>添加规则，要求每个解法都用到：%1</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>无影响</translation>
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
        <translation>未接入网络</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>仅限本机</translation>
    </message>
    <message>
        <source>Copy the Guests&apos; Link</source>
        <translation>复制来宾链接</translation>
    </message>
    <message>
        <source>Copy the Screen&apos;s Link</source>
        <translation>复制投影画面链接</translation>
    </message>
    <message>
        <source>Copy the Controls&apos; Link</source>
        <translation>复制控制台链接</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>The screen and the controls also open in a browser. Whoever has the controls&apos; link runs the party.</source>
        <translation>投影画面和控制台也能在浏览器中打开。任何拿到控制台链接的人都能主持聚会。</translation>
    </message>
    <message>
        <source>The address of this computer in the guests&apos; network:</source>
        <translation>这台电脑在来宾所在网络中的地址：</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can join.</source>
        <translation>这台电脑未接入网络，手机无法加入。</translation>
    </message>
    <message>
        <source>Before Guests Can Join</source>
        <translation>在来宾加入之前</translation>
    </message>
</context>
<context>
    <name>puzzlewright::NotesStrip</name>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>puzzlewright::OlderVersions</name>
    <message>
        <source>Older version</source>
        <translation>旧版本</translation>
    </message>
    <message>
        <source>The board that was played</source>
        <translation>当时所玩的地图</translation>
    </message>
    <message>
        <source>The board that was played. The framed cells have changed since.</source>
        <translation>当时所玩的地图。加框的格子后来有改动。</translation>
    </message>
    <message numerus="yes">
        <source>Older version %1: %n attempt(s)</source>
        <translation>
            <numerusform>旧版本 %1：%n 次尝试</numerusform>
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
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>缩短</translation>
    </message>
    <message>
        <source>Stored solution</source>
        <translation>已收录的解法</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>优化目标</translation>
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
        <translation>正在缩短…</translation>
    </message>
    <message>
        <source>That solution does not solve the level.</source>
        <translation>该解法无法解开本关。</translation>
    </message>
    <message>
        <source>Shorten Solution</source>
        <translation>缩短解法</translation>
    </message>
    <message>
        <source>By pushes</source>
        <translation>按推动次数</translation>
    </message>
    <message>
        <source>By moves</source>
        <translation>按步数</translation>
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
        <translation> 毫米</translation>
    </message>
    <message>
        <source>Width in millimetres</source>
        <translation>宽度（毫米）</translation>
    </message>
    <message>
        <source>Height in millimetres</source>
        <translation>高度（毫米）</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1应为%2。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::OverviewModel</name>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>No solution has fewer pushes.</source>
        <translation>没有推动次数更少的解法。</translation>
    </message>
    <message>
        <source>The shortest solution that was found.</source>
        <translation>已找到的最短解法。</translation>
    </message>
    <message>
        <source>Edit Tags</source>
        <translation>编辑标签</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Rating…</source>
        <translation>正在评级…</translation>
    </message>
    <message>
        <source>  ▲ up %L1</source>
        <translation>  ▲ 陡增 %L1</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>试玩者</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
</context>
<context>
    <name>puzzlewright::OverviewPage</name>
    <message>
        <source>Put the Pack in This Order</source>
        <translation>按此顺序排列关卡包</translation>
    </message>
    <message>
        <source>Difficulty across the pack</source>
        <translation>整个关卡包的难度</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>调整关卡顺序</translation>
    </message>
    <message>
        <source>The pack at a glance</source>
        <translation>关卡包一览</translation>
    </message>
    <message>
        <source>Rating the pack…</source>
        <translation>正在为关卡包评级…</translation>
    </message>
    <message>
        <source>Double-click a level to edit it, or its tags to change them.</source>
        <translation>双击关卡即可编辑，双击标签即可修改。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PackChecks</name>
    <message>
        <source>&amp;Check Pack</source>
        <translation>检查关卡包(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find Duplicates</source>
        <translation>查找重复关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>正在检查关卡…</translation>
    </message>
    <message>
        <source>Every level can be solved and keeps its intent, and none repeats another.</source>
        <translation>每个关卡都有解且符合意图，也没有重复。</translation>
    </message>
    <message>
        <source>Check Pack</source>
        <translation>检查关卡包</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n problem(s).</source>
        <translation>
            <numerusform>检查发现 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation>正在查找重复关卡…</translation>
    </message>
    <message>
        <source>No level repeats another, even turned or mirrored.</source>
        <translation>即使考虑旋转和镜像，也没有重复的关卡。</translation>
    </message>
    <message>
        <source>Removing duplicates…</source>
        <translation>正在移除重复关卡…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Duplicate(s)</source>
        <translation>
            <numerusform>移除 %Ln 个重复关卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln duplicate(s).</source>
        <translation>
            <numerusform>已移除 %Ln 个重复关卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Their work went to the %Ln level(s) that lacked it.</source>
        <translation>
            <numerusform>其内容已并入缺少这些内容的 %Ln 个关卡。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PackEvidence</name>
    <message>
        <source>Reading the attempts…</source>
        <translation>正在读取试玩记录…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PackRatings</name>
    <message>
        <source>Rating the pack…</source>
        <translation>正在为关卡包评级…</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>按难度排序</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PartyActions</name>
    <message>
        <source>&amp;Party</source>
        <translation>聚会(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Host a Party</source>
        <translation>举办聚会(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Event Mode…</source>
        <translation>活动模式(&amp;E)…</translation>
    </message>
    <message>
        <source>Event Mode for &amp;Another Host…</source>
        <translation>以活动模式加入其他主机(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Past Parties…</source>
        <translation>以往的聚会(&amp;P)…</translation>
    </message>
    <message>
        <source>Puzzle Party</source>
        <translation>解谜聚会</translation>
    </message>
    <message>
        <source>Preparing the party…</source>
        <translation>正在准备聚会…</translation>
    </message>
    <message>
        <source>The party could not be opened.</source>
        <translation>无法打开聚会。</translation>
    </message>
    <message>
        <source>Looking for parties…</source>
        <translation>正在查找聚会…</translation>
    </message>
    <message>
        <source>Event Mode</source>
        <translation>活动模式</translation>
    </message>
    <message>
        <source>Guests play here in turn, and their results go to a party that another computer hosts.
The address on its screen:</source>
        <translation>来宾在这里轮流游玩，成绩计入另一台电脑举办的聚会。
其投影画面上的地址：</translation>
    </message>
    <message>
        <source>That is not an address.</source>
        <translation>这不是有效的地址。</translation>
    </message>
    <message>
        <source>Host a Play&amp;test</source>
        <translation>举办试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>试玩</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PartyWindow</name>
    <message>
        <source>Show on Projector</source>
        <translation>投影显示</translation>
    </message>
    <message>
        <source>Event Mode…</source>
        <translation>活动模式…</translation>
    </message>
    <message>
        <source>Export Results…</source>
        <translation>导出成绩…</translation>
    </message>
    <message>
        <source>New Party</source>
        <translation>新聚会</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The party of %1 goes on.</source>
        <translation>继续 %1 的聚会。</translation>
    </message>
    <message>
        <source>Start the Round</source>
        <translation>开始本轮</translation>
    </message>
    <message>
        <source>End the Round</source>
        <translation>结束本轮</translation>
    </message>
    <message>
        <source>Open Round %1</source>
        <translation>进入第 %1 轮</translation>
    </message>
    <message>
        <source>Show the Podium</source>
        <translation>显示领奖台</translation>
    </message>
    <message>
        <source>Choose the rounds</source>
        <translation>请安排轮次</translation>
    </message>
    <message>
        <source>Guests are arriving</source>
        <translation>来宾入场中</translation>
    </message>
    <message>
        <source>The party is over</source>
        <translation>聚会已结束</translation>
    </message>
    <message>
        <source>Add a round to go on</source>
        <translation>添加一轮即可继续</translation>
    </message>
    <message>
        <source>Start Event Mode…</source>
        <translation>开始活动模式…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Nobody has joined yet. A guest Wi-Fi may keep devices apart, a firewall may block the port, and a phone may leave a Wi-Fi that has no internet. If nothing helps, put this computer and the guests on one phone&apos;s hotspot.</source>
        <translation>还没有人加入。访客 Wi-Fi 可能隔离了设备，防火墙可能拦截了端口，手机也可能自动断开无法上网的 Wi-Fi。如果都无法解决，请让这台电脑和来宾连接同一部手机的热点。</translation>
    </message>
    <message>
        <source>Guests can still play. End the round now?</source>
        <translation>来宾还可以继续玩。现在结束本轮吗？</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>The results could not be exported.</source>
        <translation>无法导出成绩。</translation>
    </message>
    <message>
        <source>Guests are connected. Stop hosting? All results are kept, and the party goes on when you host it again.</source>
        <translation>仍有来宾在线。要停止聚会吗？所有成绩都会保留，再次举办时可以继续。</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>停止聚会</translation>
    </message>
    <message>
        <source>This is a new party. The one of %1 is unfinished, and keeps the levels as they were.</source>
        <translation>这是一场新的聚会。%1 的那一场尚未结束，其中保留着当时的关卡。</translation>
    </message>
    <message>
        <source>Go On with That One</source>
        <translation>继续那一场</translation>
    </message>
    <message>
        <source>Event Mode covers this window. To start each round, leave it with F11, or open the controls&apos; link on another device.</source>
        <translation>活动模式会遮住此窗口。要开始每一轮，请按 F11 退出，或在另一台设备上打开控制台链接。</translation>
    </message>
    <message>
        <source>Event Mode</source>
        <translation>活动模式</translation>
    </message>
    <message>
        <source>New Playtest</source>
        <translation>新的试玩</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>The playtest of %1 goes on.</source>
        <translation>%1 的试玩继续进行。</translation>
    </message>
    <message>
        <source>This is a new playtest. The one of %1 is unfinished, and keeps the levels as they were.</source>
        <translation>这是一次新的试玩。%1 的那次尚未结束，仍保留着当时的关卡。</translation>
    </message>
    <message>
        <source>Choose the levels</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Testers are arriving</source>
        <translation>试玩者正在加入</translation>
    </message>
    <message>
        <source>The playtest is over</source>
        <translation>试玩已结束</translation>
    </message>
    <message>
        <source>The levels are closed</source>
        <translation>关卡已关闭</translation>
    </message>
    <message>
        <source>The levels are open</source>
        <translation>关卡已开放</translation>
    </message>
    <message>
        <source>Close the Levels</source>
        <translation>关闭关卡</translation>
    </message>
    <message>
        <source>Open the Levels</source>
        <translation>开放关卡</translation>
    </message>
    <message>
        <source>End the Playtest</source>
        <translation>结束试玩</translation>
    </message>
    <message>
        <source>Add a level to go on</source>
        <translation>添加关卡以继续</translation>
    </message>
    <message>
        <source>Testers can still play. Close the levels now?</source>
        <translation>试玩者还可以继续玩。现在就关闭关卡吗？</translation>
    </message>
    <message>
        <source>Testers are connected. Stop hosting? All attempts are kept, and the playtest goes on when you host it again.</source>
        <translation>仍有试玩者在线。停止举办吗？所有尝试都会保留，再次举办时试玩将继续。</translation>
    </message>
    <message>
        <source>Rounds %1 to %2 of %3</source>
        <translation>第 %1 至 %2 轮，共 %3 轮</translation>
    </message>
    <message>
        <source>The projector&apos;s page could not be opened.</source>
        <translation>无法打开投影页面。</translation>
    </message>
    <message>
        <source>No browser could be started. Open this address in one:</source>
        <translation>无法启动浏览器。请在浏览器中打开此地址：</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PastParties</name>
    <message>
        <source>Past Parties</source>
        <translation>以往的聚会</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>来宾</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>No party has been hosted here yet.</source>
        <translation>这里还没有举办过聚会。</translation>
    </message>
    <message>
        <source>A party keeps its guests, its results and a copy of its levels.</source>
        <translation>每场聚会都保存着来宾、成绩和一份关卡副本。</translation>
    </message>
    <message>
        <source>Delete “%1” with all its results?</source>
        <translation>删除“%1”及其全部成绩吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The party could not be deleted.</source>
        <translation>无法删除聚会。</translation>
    </message>
    <message>
        <source>Event Mode</source>
        <translation>活动模式</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PictureCanvas</name>
    <message>
        <source>Picture and cut</source>
        <translation>图片与切割</translation>
    </message>
    <message>
        <source>The arrow keys move the crop. With Shift they resize it.</source>
        <translation>方向键移动裁剪框，按住 Shift 可调整其大小。</translation>
    </message>
    <message>
        <source>Drop a photo here.</source>
        <translation>把照片拖放到这里。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PictureEditor</name>
    <message>
        <source>Jigsaw</source>
        <translation>拼图</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>换位</translation>
    </message>
    <message>
        <source>Pieces that look the same are accepted in each other&apos;s places, but they make a dull puzzle. Crop them away or cut larger pieces.</source>
        <translation>看起来相同的拼块可以互换位置，但会让拼图变得乏味。请把它们裁掉，或切成更大的拼块。</translation>
    </message>
    <message>
        <source>Picture tools</source>
        <translation>图片工具</translation>
    </message>
    <message>
        <source>Rotate Picture</source>
        <translation>旋转图片</translation>
    </message>
    <message>
        <source>Replace Photo…</source>
        <translation>更换照片…</translation>
    </message>
    <message>
        <source>Backdrop Colour…</source>
        <translation>背景颜色…</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>拉直</translation>
    </message>
    <message>
        <source>Straighten: tilt the photo by this angle</source>
        <translation>拉直：按此角度倾斜照片</translation>
    </message>
    <message>
        <source>Straighten Picture</source>
        <translation>拉直图片</translation>
    </message>
    <message>
        <source>Crop ratio</source>
        <translation>裁剪比例</translation>
    </message>
    <message>
        <source>Drag the handles on the picture to crop it</source>
        <translation>拖动图片上的控制点进行裁剪</translation>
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
        <translation>重置裁剪和旋转</translation>
    </message>
    <message>
        <source>Shade Flat Pieces</source>
        <translation>标出单调的拼块</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln 个方块</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flat or identical</source>
        <translation>
            <numerusform>%Ln 块单调或相同</numerusform>
        </translation>
    </message>
    <message>
        <source>Crop Picture</source>
        <translation>裁剪图片</translation>
    </message>
    <message>
        <source>Backdrop Colour</source>
        <translation>背景颜色</translation>
    </message>
    <message>
        <source>Change Backdrop</source>
        <translation>更改背景</translation>
    </message>
    <message>
        <source>Change Puzzle Kind</source>
        <translation>更改谜题类型</translation>
    </message>
    <message>
        <source>Drop here to replace this level&apos;s photo, or on the list to add a level.</source>
        <translation>拖放到这里可更换本关的照片，拖放到列表上可添加关卡。</translation>
    </message>
    <message>
        <source>New &amp;Jigsaw…</source>
        <translation>新建拼图(&amp;J)…</translation>
    </message>
    <message>
        <source>New S&amp;wap Puzzle…</source>
        <translation>新建换位拼图(&amp;W)…</translation>
    </message>
    <message>
        <source>This level needs its photo. %1</source>
        <translation>此关卡缺少照片。%1</translation>
    </message>
    <message>
        <source>Find the Photo…</source>
        <translation>查找照片…</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Adjust the Cut</source>
        <translation>调整切割</translation>
    </message>
    <message>
        <source>Click a tab to flip it. Drag a corner, a figure, or a figure&apos;s handle to turn and scale it.</source>
        <translation>点击凸榫可将其翻转。可拖动角点或造型，拖动造型的手柄可旋转和缩放。</translation>
    </message>
    <message>
        <source>Keep an Area Whole</source>
        <translation>保持区域完整</translation>
    </message>
    <message>
        <source>Paint what no cut may cross. The right button takes a stroke away.</source>
        <translation>涂抹不允许切割线穿过的区域。右键可移除一笔。</translation>
    </message>
    <message>
        <source>Add a Figure Piece</source>
        <translation>添加造型拼块</translation>
    </message>
    <message>
        <source>Cutting…</source>
        <translation>正在切割…</translation>
    </message>
    <message>
        <source>The outline or a kept area cuts into a figure</source>
        <translation>外形或保持完整的区域切入了造型</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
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
        <translation>添加文字</translation>
    </message>
    <message>
        <source>Choose the Next Caption</source>
        <translation>选择下一处文字</translation>
    </message>
    <message>
        <source>Lines Alone</source>
        <translation>仅显示切线</translation>
    </message>
    <message>
        <source>A crop keeps the real size, which is set in the Level tab</source>
        <translation>裁剪会保持实际尺寸，该尺寸在“关卡”页中设置</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PicturePlayView</name>
    <message>
        <source>Shuffle Again</source>
        <translation>重新打乱</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Cutting the picture…</source>
        <translation>正在切割图片…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Game controls</source>
        <translation>游戏控制</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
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
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo brings back the game before.</source>
        <translation>撤销可恢复之前的一局。</translation>
    </message>
    <message>
        <source>Picture puzzle</source>
        <translation>图片谜题</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PieceTray</name>
    <message>
        <source>Edge piece %1</source>
        <translation>边缘拼块 %1</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>拼块 %1</translation>
    </message>
    <message>
        <source>Tray of pieces</source>
        <translation>拼块托盘</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayBoard</name>
    <message>
        <source>Sokoban board</source>
        <translation>推箱子地图</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlaySession</name>
    <message>
        <source>Previous Level</source>
        <translation>上一关</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>%1 (Esc)</source>
        <translation>%1 (Esc)</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>Solved in %1 and %2.</source>
        <translation>过关：%1，%2。</translation>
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
        <translation>恭喜，这是最后一关！%1</translation>
    </message>
    <message>
        <source>Solved in %1, with %2.</source>
        <translation>完成！用时 %1，共 %2。</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 块</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayTest</name>
    <message>
        <source>Back to the Editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Keep Position as a New Level</source>
        <translation>将局面存为新关卡</translation>
    </message>
    <message>
        <source>&amp;Store Solution</source>
        <translation>收录解法(&amp;S)</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>收录解法</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>试玩</translation>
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
        <translation>该局面已成为第 %1 关。</translation>
    </message>
    <message>
        <source>%1 (with the suggestion)</source>
        <translation>%1（采用建议）</translation>
    </message>
    <message>
        <source>This is the game that you left unfinished.</source>
        <translation>这是你上次未完成的那一局。</translation>
    </message>
    <message>
        <source>Solution Stored · &amp;Undo</source>
        <translation>已记下解法 · 撤销(&amp;U)</translation>
    </message>
    <message numerus="yes">
        <source>Store this solution? The %n step(s) that you undid could then not be redone.</source>
        <translation>
            <numerusform>要记下这个解法吗？已撤销的 %n 步将无法重做。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation>删除解法</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PlayerWindow</name>
    <message>
        <source>Play Sokoban, jigsaw and tile-swap puzzles.</source>
        <translation>玩推箱子、拼图和换位拼图。</translation>
    </message>
    <message>
        <source>Fill the screen, and ask each player&apos;s name.</source>
        <translation>全屏显示，并询问每位玩家的名字。</translation>
    </message>
    <message>
        <source>The text file&apos;s encoding.</source>
        <translation>文本文件的编码。</translation>
    </message>
    <message>
        <source>A pack or a level file to play.</source>
        <translation>要玩的关卡包或关卡文件。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>&amp;Ranking…</source>
        <translation>排行榜(&amp;R)…</translation>
    </message>
    <message>
        <source>All Levels</source>
        <translation>所有关卡</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>你的名字(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>There is nothing to play.</source>
        <translation>没有可玩的内容。</translation>
    </message>
    <message>
        <source>The pack has no levels.</source>
        <translation>该关卡包中没有关卡。</translation>
    </message>
    <message>
        <source>Looking up your progress…</source>
        <translation>正在查询你的进度…</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>以其他编码重新打开…</translation>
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
        <translation>可以继续玩，但无法保存进度。%1</translation>
    </message>
    <message>
        <source>Enter Your Name…</source>
        <translation>输入你的名字…</translation>
    </message>
    <message>
        <source>The file of your progress was damaged. Rescued: %1 and %2. From now on all is saved again, and the damaged file is kept as %3.</source>
        <translation>你的进度文件已损坏。已抢救出 %1和 %2。从现在起会照常保存，损坏的文件保留为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 条通关记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s)</source>
        <translation>
            <numerusform>%n 个存档</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Save a Play&amp;test File…</source>
        <translation>保存试玩记录(&amp;T)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Sokoban &amp;Skin</source>
        <translation>推箱子皮肤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Warehouse</source>
        <translation>仓库(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language will change at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PropertiesPanel</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Edit Pack Details</source>
        <translation>编辑关卡包信息</translation>
    </message>
    <message>
        <source>Logo, Colours and Messages…</source>
        <translation>标志、颜色和留言…</translation>
    </message>
    <message>
        <source>Change the Look</source>
        <translation>更改外观</translation>
    </message>
    <message>
        <source>Mystery, Message and Counts…</source>
        <translation>神秘图片、留言和块数…</translation>
    </message>
    <message>
        <source>Message on Winning…</source>
        <translation>过关留言…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Proposals</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play the level with this suggestion (F5)</source>
        <translation>试玩采用这条建议后的关卡 (F5)</translation>
    </message>
    <message>
        <source>Keep it as a snapshot, and leave the level as it is</source>
        <translation>把它存为快照，关卡保持不变</translation>
    </message>
    <message>
        <source>Keep as a Snapshot</source>
        <translation>存为快照</translation>
    </message>
    <message>
        <source>It is now among the level&apos;s versions.</source>
        <translation>已存入这个关卡的版本中。</translation>
    </message>
    <message>
        <source>Its solution becomes the intended one.</source>
        <translation>它的解法将成为预期解法。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PublishDialog</name>
    <message>
        <source>Publish for</source>
        <translation>发布用途</translation>
    </message>
    <message>
        <source>&amp;Keep as a target, to publish again with %1</source>
        <translation>保留为发布项，以后按 %1 再次发布(&amp;K)</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>位置(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>People to play</source>
        <translation>给人游玩</translation>
    </message>
    <message>
        <source>A game engine</source>
        <translation>游戏引擎</translation>
    </message>
    <message>
        <source>Other Sokoban programs</source>
        <translation>其他推箱子程序</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>A laser</source>
        <translation>激光切割</translation>
    </message>
    <message>
        <source>The pack has no level that it can hold.</source>
        <translation>关卡包中没有它能容纳的关卡。</translation>
    </message>
    <message>
        <source>The whole pack</source>
        <translation>整个关卡包</translation>
    </message>
    <message numerus="yes">
        <source>Only the %n selected level(s)</source>
        <translation>
            <numerusform>仅选中的 %n 个关卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target&apos;s %n level(s)</source>
        <translation>
            <numerusform>该发布项的 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish to a New Folder</source>
        <translation>发布到新文件夹</translation>
    </message>
    <message>
        <source>Publish To</source>
        <translation>发布到</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PublishPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Never published: design notes, rules, snapshots, drafts, and whatever a crop or an outline hides.</source>
        <translation>绝不发布：设计笔记、规则、快照、草稿，以及被裁剪或轮廓遮住的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s), %1</source>
        <translation>
            <numerusform>%n 个关卡，%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::Publisher</name>
    <message>
        <source>&amp;Publish…</source>
        <translation>发布(&amp;P)…</translation>
    </message>
    <message>
        <source>Publish All Tar&amp;gets</source>
        <translation>发布所有发布项(&amp;G)</translation>
    </message>
    <message>
        <source>It could not be published.</source>
        <translation>无法发布。</translation>
    </message>
    <message>
        <source>The folder “%1” is not empty. Replace its files of the same names?</source>
        <translation>文件夹“%1”不是空的。要替换其中的同名文件吗？</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>正在检查关卡…</translation>
    </message>
    <message numerus="yes">
        <source>The check left %n question(s) undecided. Check Pack names them.</source>
        <translation>
            <numerusform>检查后有 %n 个问题未能判定。“检查关卡包”会列出它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>The check was cut short, so some levels were not looked at.</source>
        <translation>检查被中止，部分关卡未经检查。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) would let players down:</source>
        <translation>
            <numerusform>有 %n 个关卡会让玩家失望：</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish Anyway</source>
        <translation>仍然发布</translation>
    </message>
    <message>
        <source>Leave Them Out This Time</source>
        <translation>这次略去它们</translation>
    </message>
    <message>
        <source>Skip Them</source>
        <translation>跳过它们</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>正在发布…</translation>
    </message>
    <message>
        <source>You have not allowed its path.</source>
        <translation>你尚未允许它的路径。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Keep Target</source>
        <translation>保留发布项</translation>
    </message>
    <message>
        <source>Published %1.</source>
        <translation>已发布 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Published %n target(s).</source>
        <translation>
            <numerusform>已发布 %n 个发布项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message numerus="yes">
        <source>%n Remark(s)</source>
        <translation>
            <numerusform>%n 条说明</numerusform>
        </translation>
    </message>
    <message>
        <source>It was published, with these remarks:</source>
        <translation>已发布，另有以下说明：</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s) could not be published. Any old file is as it was.</source>
        <translation>
            <numerusform>%n 个发布项无法发布。原有文件保持不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>It would replace something that was not published from this computer.</source>
        <translation>这会替换并非从这台电脑发布的内容。</translation>
    </message>
    <message>
        <source>It is outside the pack&apos;s folder, or an unusual file.</source>
        <translation>它在关卡包的文件夹之外，或是不常见的文件。</translation>
    </message>
    <message>
        <source>The pack wants to write to these places. Allow it only if you meant it to.</source>
        <translation>关卡包要写入以下位置。仅在这确实是你的本意时才允许。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::PushMarks</name>
    <message>
        <source>Click to watch.</source>
        <translation>点击观看。</translation>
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
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>The fastest first.</source>
        <translation>用时最短的排在最前。</translation>
    </message>
    <message>
        <source>The fewest moves first.</source>
        <translation>步数最少的排在最前。</translation>
    </message>
    <message>
        <source>Nobody has solved this level here yet.</source>
        <translation>这台设备上还没有人完成这一关。</translation>
    </message>
    <message>
        <source>Export Ranking</source>
        <translation>导出排行榜</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>The ranking could not be exported.</source>
        <translation>无法导出排行榜。</translation>
    </message>
    <message>
        <source>Help used</source>
        <translation>所用辅助</translation>
    </message>
</context>
<context>
    <name>puzzlewright::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>没有最近打开的文件</translation>
    </message>
</context>
<context>
    <name>puzzlewright::RecoveryOffer</name>
    <message>
        <source>Changes to “%1” were left unsaved on %2.</source>
        <translation>对“%1”的更改未保存（%2）。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message numerus="yes">
        <source>A new pack of %n level(s) was left unsaved on %1.</source>
        <translation>
            <numerusform>%1 有一个含 %n 个关卡的新关卡包未保存。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other pack(s) will be offered next.</source>
        <translation>
            <numerusform>之后还有 %n 个关卡包可以恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete this unsaved work for good?</source>
        <translation>要永久删除这些未保存的内容吗？</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ReferencePicture</name>
    <message>
        <source>Reference picture</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>Scroll or double-click to zoom, and drag to pan</source>
        <translation>滚动或双击可缩放，拖动可平移</translation>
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
        <translation>过关！</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Open in the Play-test</source>
        <translation>在试玩中打开</translation>
    </message>
    <message>
        <source>An Attempt by %1</source>
        <translation>%1 的一次尝试</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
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
        <translation>无解</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Level %1, “%2”</source>
        <translation>第 %1 关“%2”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>显示全部 %1 条</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Not everything could be read as it stands.</source>
        <translation>部分内容无法按原样读取。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>Bypassed</source>
        <translation>被绕过</translation>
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
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Flip Left-Right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Flip Top-Bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>调整大小…</translation>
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
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Place the start first: tidying keeps what the player can reach.</source>
        <translation>请先放置起点：整理会保留玩家能到达的部分。</translation>
    </message>
    <message>
        <source>With its walls closed, the board would be larger than %1 × %1 cells.</source>
        <translation>封闭墙壁后，地图将超过 %1 × %1 格。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>调整关卡大小</translation>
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
        <translation>关卡的一部分将被裁掉。</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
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
            <numerusform>调整 %Ln 个关卡的大小</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Part of %Ln level(s) will be cut off.</source>
        <translation>
            <numerusform>%Ln 个关卡的一部分将被裁掉。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::RoundsEditor</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Add a Round</source>
        <translation>添加一轮</translation>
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
        <translation>重赛本轮…</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Ghost picture</source>
        <translation>半透明底图</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>开放时长</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Until you end them</source>
        <translation>直到你结束为止</translation>
    </message>
    <message>
        <source>How long the rounds at one&apos;s own pace stay open</source>
        <translation>“各自开始”的轮次开放多久</translation>
    </message>
    <message>
        <source>None, or names with commas between</source>
        <translation>不分队，或输入队名并用逗号分隔</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>关卡：</translation>
    </message>
    <message>
        <source>Pace:</source>
        <translation>方式：</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>限时：</translation>
    </message>
    <message>
        <source>Attempts:</source>
        <translation>尝试次数：</translation>
    </message>
    <message>
        <source>Aids:</source>
        <translation>辅助：</translation>
    </message>
    <message>
        <source>Open for:</source>
        <translation>开放时长：</translation>
    </message>
    <message>
        <source>Teams:</source>
        <translation>队伍：</translation>
    </message>
    <message>
        <source>Play round %1 again with a new deal? Its results so far no longer count.</source>
        <translation>重新打乱并重赛第 %1 轮吗？该轮已有的成绩将作废。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Deal Anew…</source>
        <translation>重新开局…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Deal level %1 anew? The attempts at it so far are dropped.</source>
        <translation>让第 %1 关重新开局吗？此前的尝试将作废。</translation>
    </message>
    <message>
        <source>A team keeps its members when you correct its name.</source>
        <translation>修改队名后，队员不变。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ScanDialog</name>
    <message>
        <source>Opening the picture…</source>
        <translation>正在打开图片…</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>无法打开图片。</translation>
    </message>
    <message>
        <source>Add Level from Screenshot</source>
        <translation>从截图添加关卡</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>Level from a Screensh&amp;ot…</source>
        <translation>从截图识别关卡(&amp;O)…</translation>
    </message>
    <message>
        <source>It can be solved.</source>
        <translation>此关有解。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>Level from a Screenshot</source>
        <translation>从截图识别关卡</translation>
    </message>
    <message>
        <source>Make a &amp;Jigsaw Instead</source>
        <translation>改为制作拼图(&amp;J)</translation>
    </message>
    <message>
        <source>Show the &amp;whole picture</source>
        <translation>显示整张图片(&amp;W)</translation>
    </message>
    <message>
        <source>No Sokoban board was found in this picture. If it shows one, drag the grid&apos;s corners to the board&apos;s, and set the columns and rows.</source>
        <translation>这张图片中没有找到推箱子地图。如果图中确有地图，请把网格的四角拖到地图的四角，并设置列数和行数。</translation>
    </message>
    <message>
        <source>Click a cell to correct all that look like it, or with Shift that one alone. Drag the grid or its edges to move it. By keyboard: arrows and Space, and Ctrl+arrows.</source>
        <translation>点击一格可更正所有外观相同的格子，按住 Shift 则只改这一格。拖动网格或其边缘可调整位置。键盘操作：方向键和空格键，以及 Ctrl+方向键。</translation>
    </message>
    <message>
        <source>Swap Boxes and Targets</source>
        <translation>互换箱子和目标点</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Correct cells to</source>
        <translation>将格子更正为</translation>
    </message>
    <message>
        <source>Columns and rows</source>
        <translation>列数和行数</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在识别…</translation>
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
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Box on target</source>
        <translation>箱子在目标点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start on target</source>
        <translation>起点在目标点</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>第 %1 列，第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ScoreKeeper</name>
    <message>
        <source>Rate and Comment…</source>
        <translation>评分和评论…</translation>
    </message>
    <message>
        <source>It stays on this device until you save a playtest file for the designer.</source>
        <translation>在你为设计者保存试玩记录之前，它只留在本设备上。</translation>
    </message>
    <message>
        <source>New Player</source>
        <translation>换一位玩家</translation>
    </message>
    <message>
        <source>Begin with a clock at zero and no help used</source>
        <translation>从零开始计时，且不计之前用过的辅助</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SearchBar</name>
    <message>
        <source>Search levels</source>
        <translation>搜索关卡</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by verdict, kind, size, boxes, difficulty or tag</source>
        <translation>按判定、类型、尺寸、箱子、难度或标签筛选</translation>
    </message>
    <message>
        <source>Show All Levels</source>
        <translation>显示所有关卡</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln level(s)</source>
        <translation>
            <numerusform>%Ln 个关卡中的 %L1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 found, %L2 not checked. Press Enter to go on.</source>
        <translation>找到 %L1 个，%L2 个未检查。按 Enter 继续。</translation>
    </message>
    <message>
        <source>%L1 found, %L2 left…</source>
        <translation>找到 %L1，还剩 %L2…</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SeatGame</name>
    <message>
        <source>Give Up…</source>
        <translation>放弃…</translation>
    </message>
    <message>
        <source>This attempt ends, and counts as far as you got.</source>
        <translation>本次尝试将结束，按已完成的进度计分。</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>停止…</translation>
    </message>
    <message>
        <source>This attempt ends. You can then comment on the level, or play it again.</source>
        <translation>本次尝试将结束。之后你可以评论这一关，或再玩一次。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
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
        <translation>成绩</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Nobody is in the ranking yet. Be the first!</source>
        <translation>排行榜上还没有人，来当第一个吧！</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SeatWindow</name>
    <message>
        <source>Event Mode</source>
        <translation>活动模式</translation>
    </message>
    <message>
        <source>Guests play at this computer in turn, until you press F11.
Choose a code that keeps them from leaving:</source>
        <translation>来宾在这台电脑上轮流游玩，直到你按下 F11。
请设置一个口令，防止来宾退出：</translation>
    </message>
    <message>
        <source>The organiser&apos;s code:</source>
        <translation>主持人口令：</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>连接已断开，正在重试…</translation>
    </message>
    <message>
        <source>The party is full.</source>
        <translation>聚会人数已满。</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>已停止入场。</translation>
    </message>
    <message>
        <source>Next Player</source>
        <translation>下一位玩家</translation>
    </message>
    <message>
        <source>%1 has played here before.</source>
        <translation>%1 已经在这里玩过。</translation>
    </message>
    <message>
        <source>Choose Another Name</source>
        <translation>换一个名字</translation>
    </message>
    <message>
        <source>That Is Me</source>
        <translation>就是我</translation>
    </message>
    <message>
        <source>The organiser will let you in shortly.</source>
        <translation>请稍候，主持人即将让你加入。</translation>
    </message>
    <message>
        <source>The organiser has taken you out of this party.</source>
        <translation>主持人已将你移出这场聚会。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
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
        <translation>下一轮即将开始。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>This round is for phones.</source>
        <translation>本轮只能用手机参加。</translation>
    </message>
    <message>
        <source>The pack that is open here does not have this level.</source>
        <translation>这里打开的关卡包中没有这一关。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>第 %1 次尝试，共 %2 次</translation>
    </message>
    <message>
        <source>It goes to the designer, with your name.</source>
        <translation>它会连同你的名字一起交给设计者。</translation>
    </message>
    <message>
        <source>The levels open soon.</source>
        <translation>关卡即将开放。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Rate and Comment…</source>
        <translation>评分和评论…</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>你的最好成绩：%1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>You are now playing elsewhere.</source>
        <translation>你已在别处继续游戏。</translation>
    </message>
    <message>
        <source>Choose your team</source>
        <translation>选择你的队伍</translation>
    </message>
    <message>
        <source>That is not the code.</source>
        <translation>代码不对。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Please ask the organiser.</source>
        <translation>代码输错次数过多，请找主持人确认。</translation>
    </message>
    <message>
        <source>The organiser said no.</source>
        <translation>主持人没有同意。</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>If that is you, enter the code that you were shown.</source>
        <translation>如果是你，请输入之前显示给你的代码。</translation>
    </message>
    <message>
        <source>Ask the Organiser</source>
        <translation>请主持人确认</translation>
    </message>
    <message>
        <source>Please tell the organiser that request %1 is yours.</source>
        <translation>请告诉主持人，%1 号请求是你的。</translation>
    </message>
    <message>
        <source>Allow as the Organiser…</source>
        <translation>以主持人身份允许…</translation>
    </message>
    <message>
        <source>To come back later, you need your name and the code %1.</source>
        <translation>稍后回来时，需要你的名字和代码 %1。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SelectionBar</name>
    <message>
        <source>Work on the canvas changes only level %L1.</source>
        <translation>在画布上的操作只改动第 %L1 关。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln changed.</source>
        <translation>
            <numerusform>%1：已更改 %Ln 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of another kind passed over.</source>
        <translation>
            <numerusform>已跳过 %Ln 个其他类型的关卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed, such as %1</source>
        <translation>
            <numerusform>%Ln 个未能更改，例如%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are editing %Ln level(s) at once.</source>
        <translation>
            <numerusform>正在同时编辑 %Ln 个关卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only This One</source>
        <translation>只编辑这一关</translation>
    </message>
    <message>
        <source>Right-click them for commands, or press F4 for their settings.</source>
        <translation>右键单击可选择命令，或按 F4 查看它们的设置。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SettingsClipboard</name>
    <message>
        <source>Paste Settings</source>
        <translation>粘贴设置</translation>
    </message>
    <message numerus="yes">
        <source>Paste onto %Ln level(s)</source>
        <translation>
            <numerusform>粘贴到 %Ln 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Kind, cut, play and real size</source>
        <translation>类型、切割、玩法和实际尺寸(&amp;K)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) without a picture cannot take these.</source>
        <translation>
            <numerusform>%Ln 个没有图片的关卡不适用这些设置。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Author: %1</source>
        <translation>作者(&amp;A)：%1</translation>
    </message>
    <message>
        <source>&amp;Tags: %1</source>
        <translation>标签(&amp;T)：%1</translation>
    </message>
    <message>
        <source>&amp;Notes: %1</source>
        <translation>备注(&amp;N)：%1</translation>
    </message>
    <message>
        <source>Copy &amp;Settings</source>
        <translation>复制设置(&amp;S)</translation>
    </message>
    <message>
        <source>Paste S&amp;ettings…</source>
        <translation>粘贴设置(&amp;E)…</translation>
    </message>
    <message>
        <source>Copied the settings of level %L1.</source>
        <translation>已复制第 %L1 关的设置。</translation>
    </message>
    <message>
        <source>The clipboard holds no settings. Copy those of a level first.</source>
        <translation>剪贴板中没有设置。请先复制一个关卡的设置。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ShapingTools</name>
    <message>
        <source>Flip a Tab</source>
        <translation>翻转凸榫</translation>
    </message>
    <message>
        <source>Move a Corner</source>
        <translation>移动角点</translation>
    </message>
    <message>
        <source>Paint What Is Kept Whole</source>
        <translation>涂抹保持完整的区域</translation>
    </message>
    <message>
        <source>Move a Figure</source>
        <translation>移动造型</translation>
    </message>
    <message>
        <source>Delete a Figure</source>
        <translation>删除造型</translation>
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
        <translation>复制图片(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;Board</source>
        <translation>复制棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Copy for a &amp;Forum</source>
        <translation>复制为论坛帖子(&amp;F)</translation>
    </message>
    <message>
        <source>Copy &amp;Link to Play</source>
        <translation>复制游玩链接(&amp;L)</translation>
    </message>
    <message>
        <source>Save Solution as &amp;GIF…</source>
        <translation>将解法保存为 GIF(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Embed in Your Site…</source>
        <translation>嵌入你的网站(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Address for Links…</source>
        <translation>链接所用的网址(&amp;A)…</translation>
    </message>
    <message>
        <source>Preparing the level…</source>
        <translation>正在准备关卡…</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>“%1” was not written.</source>
        <translation>未写入“%1”。</translation>
    </message>
    <message>
        <source>Copied the level&apos;s picture.</source>
        <translation>已复制关卡的图片。</translation>
    </message>
    <message>
        <source>Copied the board.</source>
        <translation>已复制棋盘。</translation>
    </message>
    <message>
        <source>Copied the level with its solution.</source>
        <translation>已复制关卡及其解法。</translation>
    </message>
    <message>
        <source>Copied the level without a solution: none is stored, and a search found none.</source>
        <translation>已复制关卡，但不含解法：没有已存的解法，搜索也未找到。</translation>
    </message>
    <message>
        <source>Save Solution as GIF</source>
        <translation>将解法保存为 GIF</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Copied a link that plays this level at %1</source>
        <translation>已复制链接，可在此网址游玩本关：%1</translation>
    </message>
    <message>
        <source>It is so long that some chats will cut it short.</source>
        <translation>链接较长，有些聊天软件会将它截断。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Change Address…</source>
        <translation>更改网址…</translation>
    </message>
    <message>
        <source>Embed in Your Site</source>
        <translation>嵌入你的网站</translation>
    </message>
    <message>
        <source>That page must have been published from a pack with mechanics.</source>
        <translation>该网页必须是由含有机关的关卡包发布的。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::ShortcutDialog</name>
    <message>
        <source>Solved</source>
        <translation>已通关</translation>
    </message>
    <message>
        <source>Push %1, move %2</source>
        <translation>已推 %1 次，走 %2 步</translation>
    </message>
    <message>
        <source>The Shortcut</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>预期解法</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>They part before the first push.</source>
        <translation>两者在第一次推动之前就分开了。</translation>
    </message>
    <message numerus="yes">
        <source>They part after %n push(es).</source>
        <translation>
            <numerusform>两者在推 %n 次之后分开。</numerusform>
        </translation>
    </message>
    <message>
        <source>From Where They Part</source>
        <translation>从分开处播放</translation>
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
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>Watch the Solution</source>
        <translation>观看解法</translation>
    </message>
    <message>
        <source>Store the Solution</source>
        <translation>收录解法</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>收录</translation>
    </message>
    <message>
        <source>Store Solution</source>
        <translation>收录解法</translation>
    </message>
    <message>
        <source>Solver&apos;s solution</source>
        <translation>求解器的解法</translation>
    </message>
    <message>
        <source>That solution is stored already.</source>
        <translation>该解法已经收录过了。</translation>
    </message>
    <message>
        <source>New &amp;Sokoban Level</source>
        <translation>新建推箱子关卡(&amp;S)</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More Brushes</source>
        <translation>更多画笔</translation>
    </message>
    <message>
        <source>More Brushes…</source>
        <translation>更多画笔…</translation>
    </message>
    <message>
        <source>Spare boxes</source>
        <translation>多余的箱子</translation>
    </message>
    <message>
        <source>This level may have more boxes than targets.</source>
        <translation>本关的箱子可以多于目标点。</translation>
    </message>
    <message>
        <source>Spare Boxes</source>
        <translation>多余的箱子</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Stored solutions</source>
        <translation>已收录的解法</translation>
    </message>
    <message>
        <source>Watch This Solution</source>
        <translation>观看此解法</translation>
    </message>
    <message>
        <source>Delete This Solution</source>
        <translation>删除此解法</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 cells, %n box(es)</source>
        <translation>
            <numerusform>%1 × %2 格，%n 个箱子</numerusform>
        </translation>
    </message>
    <message>
        <source>A game in reverse, kept as it is</source>
        <translation>逆推的棋局，按原样保留</translation>
    </message>
    <message>
        <source>Does not solve the level</source>
        <translation>无法解开本关</translation>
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
        <translation>暂无。试玩过关，或收录求解器的解法。</translation>
    </message>
    <message>
        <source>Nothing is missing or out of reach.</source>
        <translation>没有缺少或无法到达的元素。</translation>
    </message>
    <message>
        <source>Copy Its Moves</source>
        <translation>复制其步骤</translation>
    </message>
    <message>
        <source>This Is the Intended Solution</source>
        <translation>设为预期解法</translation>
    </message>
    <message>
        <source>Rename This Solution…</source>
        <translation>重命名这个解法…</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Choose the Intended Solution</source>
        <translation>选择预期解法</translation>
    </message>
    <message>
        <source>Rename Solution</source>
        <translation>重命名解法</translation>
    </message>
    <message>
        <source>Delete Solution</source>
        <translation>删除解法</translation>
    </message>
    <message>
        <source>%1 (fewest pushes)</source>
        <translation>%1（推动最少）</translation>
    </message>
    <message>
        <source>Its pushes still work, with another walk</source>
        <translation>推法仍然可行，只是走法要变</translation>
    </message>
    <message>
        <source>%1 (intended)</source>
        <translation>%1（预期）</translation>
    </message>
    <message>
        <source>Store the New Walk</source>
        <translation>收录新的走法</translation>
    </message>
    <message numerus="yes">
        <source>Versions: %n snapshot(s)</source>
        <translation>
            <numerusform>版本：%n 个快照</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pushes no longer solve the level</source>
        <translation>它的推法已无法解开此关</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>%1, spares allowed</source>
        <translation>%1，允许多余</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SokobanView</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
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
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Pull the boxes from the targets back to their places (V)</source>
        <translation>把箱子从目标点拉回原位 (V)</translation>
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
        <translation>步数 %1    推动 %2</translation>
    </message>
    <message>
        <source>Moves %1    Pulls %2</source>
        <translation>步数 %1    拉动 %2</translation>
    </message>
    <message>
        <source>Step away from a box to pull it; hold Shift to leave it. Before the first pull, click any cell to begin there.</source>
        <translation>背对箱子走开即可拉动它；按住 Shift 则不拉。第一次拉动之前，单击任意格子可从那里开始。</translation>
    </message>
    <message>
        <source>Copy Moves</source>
        <translation>复制步骤</translation>
    </message>
    <message>
        <source>Paste Moves</source>
        <translation>粘贴步骤</translation>
    </message>
    <message>
        <source>The clipboard holds no moves that fit this level from its start.</source>
        <translation>剪贴板中没有能从本关起点走通的步骤。</translation>
    </message>
    <message>
        <source>A box can be sent only to a lit cell: one where it comes to rest while the others stay.</source>
        <translation>箱子只能送到亮起的格子：不移动其他箱子时，它能停下的位置。</translation>
    </message>
    <message>
        <source>Only a level of plain Sokoban can be played in reverse.</source>
        <translation>只有普通的推箱子关卡才能逆推。</translation>
    </message>
    <message>
        <source>No walk from here comes to rest on that cell.</source>
        <translation>从这里无法走到并停在那一格。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SuggestionsSection</name>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Tighten</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Make Harder</source>
        <translation>加大难度</translation>
    </message>
    <message>
        <source>Find the smallest edits that make an unsolvable level solvable</source>
        <translation>寻找能让无解关卡变得可解的最小改动</translation>
    </message>
    <message>
        <source>Find the floor and boxes that the best solution does not need</source>
        <translation>寻找最优解用不到的地板和箱子</translation>
    </message>
    <message>
        <source>Find nearby edits that make a solvable level harder</source>
        <translation>寻找能让可解关卡变难的小改动</translation>
    </message>
    <message>
        <source>No small repair was found.</source>
        <translation>没有找到小幅的修复方案。</translation>
    </message>
    <message>
        <source>No nearby edit was found to make it harder.</source>
        <translation>没有找到能加大难度的小改动。</translation>
    </message>
    <message>
        <source>The level is too large for its fewest pushes to be proved, so edits cannot be compared.</source>
        <translation>关卡太大，无法证明其最少推动次数，因此无法比较各种改动。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Close the Shortcut</source>
        <translation>堵住捷径</translation>
    </message>
    <message>
        <source>No small edit was found that closes it and keeps the rest of the intent.</source>
        <translation>没有找到既能堵住它、又保留其余意图的小改动。</translation>
    </message>
    <message>
        <source>The rule&apos;s cell is no longer what the rule is about. Paint it back, or delete the rule.</source>
        <translation>这一格已不是规则所针对的内容。请把它画回来，或删除这条规则。</translation>
    </message>
    <message>
        <source>No small repair was found that keeps the level&apos;s intent.</source>
        <translation>没有找到符合关卡意图的小修复。</translation>
    </message>
    <message>
        <source>Nothing can go: the solution needs all the floor that is not locked.</source>
        <translation>没有可去掉的：解法用到了所有未锁定的地板。</translation>
    </message>
    <message>
        <source>Click a cell on the board to leave it as it is.</source>
        <translation>点击地图上的格子，可让它保持原样。</translation>
    </message>
    <message>
        <source>Nothing can go. Features, markers, locked cells and floor where a wall would stop a slide all stay.</source>
        <translation>没有可去掉的。机关、标记、锁定的格子，以及砌墙会挡住滑行的地板都会保留。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapBoard</name>
    <message>
        <source>Swap board</source>
        <translation>换位拼图板</translation>
    </message>
    <message>
        <source>Tile %1 in place %2</source>
        <translation>位置 %2 上的方块 %1</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapPanel</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Tiles show numbers</source>
        <translation>方块上显示数字</translation>
    </message>
    <message>
        <source>From a single swap to a thorough mix</source>
        <translation>从交换一次到彻底打乱</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>更改网格</translation>
    </message>
    <message>
        <source>Change Shuffle</source>
        <translation>更改打乱程度</translation>
    </message>
    <message>
        <source>Change Tile Numbers</source>
        <translation>更改方块数字</translation>
    </message>
</context>
<context>
    <name>puzzlewright::SwapSurface</name>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Swipe a tile towards its neighbour, or use Shift and the arrows.</source>
        <translation>把方块滑向相邻的方块，或使用 Shift 加方向键。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TableCanvas</name>
    <message>
        <source>Jigsaw table</source>
        <translation>拼图桌面</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TableColourMenu</name>
    <message>
        <source>Table Colour</source>
        <translation>桌面颜色</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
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
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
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
        <translation>旋转拼块</translation>
    </message>
    <message>
        <source>Select Previous Piece</source>
        <translation>选择上一块</translation>
    </message>
    <message>
        <source>Select Next Piece</source>
        <translation>选择下一块</translation>
    </message>
    <message>
        <source>Ghost Picture</source>
        <translation>半透明底图</translation>
    </message>
    <message>
        <source>Drag pieces together. Right-click turns one.</source>
        <translation>把拼块拖到一起。右键单击可旋转。</translation>
    </message>
    <message>
        <source>Drag pieces together. Scroll to zoom, right-drag to pan.</source>
        <translation>把拼块拖到一起。滚轮缩放，右键拖动平移。</translation>
    </message>
    <message>
        <source>Edge Pieces Only</source>
        <translation>只显示边缘拼块</translation>
    </message>
    <message>
        <source>Gather the Pieces</source>
        <translation>聚拢拼块</translation>
    </message>
    <message>
        <source>Tidy the Pieces</source>
        <translation>整理拼块</translation>
    </message>
    <message>
        <source>Sort by Colour</source>
        <translation>按颜色排序</translation>
    </message>
    <message>
        <source>Lock or Unlock Finished Work</source>
        <translation>锁定或解锁已拼好的部分</translation>
    </message>
    <message>
        <source>These pieces are locked. Point at them and press L to move them again.</source>
        <translation>这些拼块已锁定。指向它们并按 L，即可再次移动。</translation>
    </message>
    <message>
        <source>Pieces inside the frame stay where they are. Select them to sort them too.</source>
        <translation>框内的拼块留在原处。要一并整理，请先选中它们。</translation>
    </message>
    <message>
        <source>A holder takes only loose pieces. Those that are joined or locked stay on the table.</source>
        <translation>收纳盒只收零散的拼块。已拼合或锁定的留在桌面上。</translation>
    </message>
    <message>
        <source>Nothing is joined yet. To lock loose pieces, select them.</source>
        <translation>还没有拼合的拼块。要锁定零散的拼块，请先选中它们。</translation>
    </message>
    <message>
        <source>Locked in place. Other pieces still snap on.</source>
        <translation>已锁定在原处。其他拼块仍可拼上。</translation>
    </message>
    <message>
        <source>Unlocked.</source>
        <translation>已解锁。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TargetList</name>
    <message>
        <source>Cannot be published</source>
        <translation>无法发布</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>发布项</translation>
    </message>
    <message>
        <source>Rename Target…</source>
        <translation>重命名发布项…</translation>
    </message>
    <message>
        <source>Remove Target</source>
        <translation>移除发布项</translation>
    </message>
    <message>
        <source>Publish All</source>
        <translation>全部发布</translation>
    </message>
    <message>
        <source>Rename Target</source>
        <translation>重命名发布项</translation>
    </message>
    <message>
        <source>Another target has that name.</source>
        <translation>已有同名的发布项。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TestersPanel</name>
    <message>
        <source>Forget These Attempts…</source>
        <translation>清除这些记录…</translation>
    </message>
    <message>
        <source>Replaying the attempts…</source>
        <translation>正在重放试玩记录…</translation>
    </message>
    <message>
        <source>As played: %1</source>
        <translation>实测：%1</translation>
    </message>
    <message>
        <source>Nobody has played this version.</source>
        <translation>还没有人玩过这个版本。</translation>
    </message>
    <message>
        <source>In this pack: %1 by %2.</source>
        <translation>整个关卡包：%2，共 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n 次尝试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tester(s)</source>
        <translation>
            <numerusform>%n 位试玩者</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget the attempts at all levels of this pack? The testers&apos; own files are left alone.</source>
        <translation>清除这个关卡包所有关卡的试玩记录吗？试玩者的原始文件不受影响。</translation>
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
        <translation>使用标准图块</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>另存为模板…</translation>
    </message>
    <message>
        <source>Sokoban tiles</source>
        <translation>推箱子图块</translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>正在打开图片…</translation>
    </message>
    <message>
        <source>The picture cannot be a tile set.</source>
        <translation>这张图片不能用作图块集。</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>The template could not be saved.</source>
        <translation>无法保存模板。</translation>
    </message>
    <message>
        <source>Change Tiles</source>
        <translation>更换图块</translation>
    </message>
    <message>
        <source>One picture with the tiles in a row: wall, floor, target, box and player, or all those of the template.</source>
        <translation>一张图片，图块排成一行：墙、地板、目标点、箱子和玩家，或模板中的全部图块。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::Timeline</name>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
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
        <translation>已收录的解法</translation>
    </message>
    <message>
        <source>Watch a solution</source>
        <translation>观看解法</translation>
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
        <translation>自动围墙</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>实心矩形</translation>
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
        <translation>移动箱子、目标点或起点</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>Paint Symmetrically, Left and Right</source>
        <translation>左右对称绘制</translation>
    </message>
    <message>
        <source>Paint Symmetrically, Top and Bottom</source>
        <translation>上下对称绘制</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TrapsSection</name>
    <message>
        <source>Show Traps</source>
        <translation>显示陷阱</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>Show tempting pushes that lose</source>
        <translation>显示诱人却会导致死局的推法</translation>
    </message>
    <message>
        <source>Traps are found once the level has a solution.</source>
        <translation>关卡有解之后才能查找陷阱。</translation>
    </message>
    <message>
        <source>Looking for traps…</source>
        <translation>正在查找陷阱…</translation>
    </message>
    <message>
        <source>No tempting push was found whose loss stays hidden.</source>
        <translation>没有找到诱人且死局不易察觉的推法。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TrayBoard</name>
    <message>
        <source>Jigsaw board</source>
        <translation>拼图板</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>第 %1 列，第 %2 行</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TraySurface</name>
    <message>
        <source>Turn Piece</source>
        <translation>旋转拼块</translation>
    </message>
    <message>
        <source>Edge Pieces Only</source>
        <translation>只显示边缘拼块</translation>
    </message>
    <message>
        <source>Sort by Colour</source>
        <translation>按颜色排序</translation>
    </message>
    <message>
        <source>Ghost Picture</source>
        <translation>半透明底图</translation>
    </message>
    <message>
        <source>Drag pieces onto the board. Right-click turns one.</source>
        <translation>把拼块拖到拼图板上。右键单击可旋转。</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or use Enter and the arrows.</source>
        <translation>把拼块拖到拼图板上，或使用 Enter 和方向键。</translation>
    </message>
</context>
<context>
    <name>puzzlewright::TruthsSection</name>
    <message>
        <source>Rules that hold now</source>
        <translation>目前成立的规则</translation>
    </message>
    <message>
        <source>True now</source>
        <translation>目前成立</translation>
    </message>
    <message>
        <source>Click one to make it a rule.</source>
        <translation>点击一条即可设为规则。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The level needs a solution first.</source>
        <translation>关卡需要先有解。</translation>
    </message>
    <message>
        <source>Nothing more was proved.</source>
        <translation>没有证明出更多结论。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es), marked Z, need never move.</source>
        <translation>
            <numerusform>标有 Z 的 %n 个箱子不必移动。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::VerdictBadge</name>
    <message>
        <source>Keep Searching</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%L1 positions so far</source>
        <translation>已搜索 %L1 个局面</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>%1 (fewest pushes)</source>
        <translation>%1（推动最少）</translation>
    </message>
    <message>
        <source>Checking the intent…</source>
        <translation>正在检查意图…</translation>
    </message>
    <message>
        <source>With this suggestion: %1</source>
        <translation>采用这条建议后：%1</translation>
    </message>
    <message>
        <source>Allow Spare Boxes</source>
        <translation>允许多余的箱子</translation>
    </message>
</context>
<context>
    <name>puzzlewright::VersionPane</name>
    <message>
        <source>Rename This Snapshot…</source>
        <translation>重命名这个快照…</translation>
    </message>
    <message>
        <source>Delete This Snapshot</source>
        <translation>删除这个快照</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Copy into Level %1</source>
        <translation>复制到第 %1 关</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>Before the edits of %1</source>
        <translation>%1编辑之前</translation>
    </message>
    <message>
        <source>Rating…</source>
        <translation>正在评级…</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>恢复之前</translation>
    </message>
    <message>
        <source>Rename Snapshot</source>
        <translation>重命名快照</translation>
    </message>
    <message>
        <source>Delete Snapshot</source>
        <translation>删除快照</translation>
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
        <translation>创建快照…</translation>
    </message>
    <message>
        <source>The boards are the same.</source>
        <translation>两张地图相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ.</source>
        <translation>
            <numerusform>有 %n 个格子不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a Snapshot</source>
        <translation>创建快照</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ, but it is the same puzzle, perhaps turned or mirrored.</source>
        <translation>
            <numerusform>有 %n 格不同，但这是同一道谜题，可能经过旋转或镜像。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They play the same. %n cell(s) differ where the player cannot go.</source>
        <translation>
            <numerusform>两者玩法相同。有 %n 格不同，都在玩家到不了的地方。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not marked: %n more where the player cannot go.</source>
        <translation>
            <numerusform>另有 %n 格在玩家到不了的地方，未作标记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one of them allows spare boxes.</source>
        <translation>只有一方允许多余的箱子。</translation>
    </message>
    <message numerus="yes">
        <source>The markers differ on %n cell(s).</source>
        <translation>
            <numerusform>有 %n 格的标记不同。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlewright::WelcomePage</name>
    <message>
        <source>What will you make?</source>
        <translation>想做点什么？</translation>
    </message>
    <message>
        <source>You can also drop photos or a collection here, or paste a level from a forum.</source>
        <translation>也可以把照片或关卡集拖放到这里，或粘贴论坛上的关卡。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
</context>
<context>
    <name>puzzlewright::WhatIfSection</name>
    <message>
        <source>Show What the Brush Would Do</source>
        <translation>显示画笔的效果</translation>
    </message>
    <message>
        <source>More pushes</source>
        <translation>推动更多</translation>
    </message>
    <message>
        <source>Fewer pushes</source>
        <translation>推动更少</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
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
        <translation>显示画笔的效果</translation>
    </message>
    <message>
        <source>Trying each cell…</source>
        <translation>正在逐格尝试…</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) undecided.</source>
        <translation>
            <numerusform>%n 个格子未判定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another box needs another target. Paint that first, to see where the box can go.</source>
        <translation>多一个箱子就需要多一个目标点。先画目标点，就能看到箱子可以放在哪里。</translation>
    </message>
    <message>
        <source>Another target needs another box. Paint that first, to see where the target can go.</source>
        <translation>多一个目标点就需要多一个箱子。先画箱子，就能看到目标点可以放在哪里。</translation>
    </message>
    <message>
        <source>The level needs a start, and a target for each box.</source>
        <translation>关卡需要一个起点，且每个箱子都要有一个目标点。</translation>
    </message>
    <message>
        <source>Bypasses or blocks the intent</source>
        <translation>绕过或挡住意图</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>步数更多</translation>
    </message>
    <message>
        <source>Fewer moves</source>
        <translation>步数更少</translation>
    </message>
    <message>
        <source>A door needs a switch, and a teleport just one twin. Paint that first, to see where this can go.</source>
        <translation>门需要开关，传送点需要恰好一个配对点。请先画出它，再看这个可以放在哪里。</translation>
    </message>
    <message>
        <source>The level is not ready, and this brush does not make it so.</source>
        <translation>关卡尚未就绪，这个画笔也无法使其就绪。</translation>
    </message>
</context>
</TS>
