#pragma once

#include "core/pack/pack.h"

namespace puzzlewright::test {

/// One way in which games keep their levels. Each pattern has `%1` for what it holds, and a level's has `%2` for its
/// title.
struct GridForm {
    const char* name;
    QString file;
    QString level;
    QString row;
    QString betweenRows;
    QString cell = "%1";
    QString betweenCells;
    bool needsDigits = false;
    bool hasTitles = true;

    /// `symbols` is indexed by Cell.
    [[nodiscard]] QString textOf(const Pack& pack, const QString& symbols) const
    {
        QString levels;
        for (const Level& each : pack.levels) {
            const Board& board = each.sokoban()->board;
            QStringList rows;
            for (int y = 0; y < board.height(); ++y) {
                QStringList cells;
                for (int x = 0; x < board.width(); ++x) {
                    cells << cell.arg(symbols[static_cast<int>(board.at({x, y}))]);
                }
                rows << row.arg(cells.join(betweenCells));
            }
            levels += QString(level).replace("%2", each.title).replace("%1", rows.join(betweenRows));
        }
        return file.arg(levels);
    }
};

inline const QList<GridForm>& gridForms()
{
    static const QList<GridForm> forms{
        {"JavaScript rows", "export const stages = [\n%1];", "{name: '%2', rows: [\n%1,\n]},\n", "  '%1'", ",\n"},
        {"JavaScript template", "const stages = [%1];", "{text: `\n%1`, title: \"%2\"},\n", "%1", "\n"},
        {"JSON with escapes", "{\"levels\":[%1{}]}", "{\"name\":\"%2\",\"map\":\"%1\"},", "%1", "\\n"},
        {"Python triple quotes", "# Don't edit.\n%1", "name = '%2'\nlevel = \"\"\"\\\n%1\n\"\"\"\n", "    %1", "\n"},
        {"Python cells", "LEVELS = [%1]", "dict(title='%2', grid=[\n%1]),\n", "[%1]", ",  # a row\n", "'%1'", ", "},
        {"Java sums", "class Levels { Level[] all = {%1}; }", "new Level(\"%2\",\nnew String[] {%1}),\n", "\"%1\"",
         ",\n"},
        {"C# verbatim", "var all = new[] {%1};", "new Level { Name = \"%2\", Map = @\"\n%1\" },\n", "%1", "\n"},
        {"C braces", "%1", "static const int map[][20] = {\n%1\n};\n", "  {%1}", ",\n", "%1", ", ", true, false},
        {"C joined strings", "const char* maps[] = {%1};", "%1,\n\"\",\n", "\"%1\\n\"", "\n", "%1", "", false, false},
        {"Lua", "return {\n%1}", "{name = '%2', map = [[\n%1\n]]}, -- next\n", "%1", "\n"},
        {"Kotlin calls", "val all = listOf(%1)", "Level(name = \"%2\", cells = listOf(%1)),\n", "listOf(%1)", ",\n",
         "%1", ",", true},
        {"wrapped cells", "%1", "var room = {title: '%2', cells: [%1]};\n", "[%1]", ",\n", "[\"%1\"]", ", "},
        {"bars", "levels = [%1]", "{'name': '%2', 'map': '%1'},\n", "%1", "|"},
        {"plain", "%1", "%2\n\n%1\n\n", "%1", "\n"},
        {"plain, titled below", "%1", "%1\nTitle: %2\n\n", "%1", "\n"},
        {"commas", "%1", "; %2\n%1\n\n", "%1", "\n", "%1", ","},
        {"tabs", "%1", "%2\n%1\n\n", "%1", "\n", "%1", "\t"},
        {"spaced", "%1", "%2\n%1\n\n", "%1", "\n", "%1", " "},
    };
    return forms;
}

} // namespace puzzlewright::test
