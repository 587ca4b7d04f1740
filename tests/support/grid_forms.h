#pragma once

#include "core/pack/pack.h"

namespace puzzlewright::test {

/// One way in which games keep their levels. Each pattern has `%1` for what it holds, and a level's has `%2` for its
/// title. `%c` is the number of columns, and `%x` and `%y` count from one.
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
    /// If the start, the boxes and the targets are listed apart: one of them, with `%1` for its column and `%2` for its
    /// row. A level's pattern then has `%s`, `%b` and `%t` for them, and may have `%w` for the walls.
    QString place;

    [[nodiscard]] QString placesOf(const Board& board, bool (*matches)(Cell)) const
    {
        QStringList places;
        for (const Point point : board.cellsWhere(matches)) {
            places << place.arg(point.x).arg(point.y);
        }
        return places.join(", ");
    }

    [[nodiscard]] QString patternFor(const Level& each) const
    {
        const Board& board = each.sokoban()->board;
        QString pattern = QString(level).replace("%2", each.title).replace("%c", QString::number(board.width()));
        if (!place.isEmpty()) {
            pattern.replace("%s", placesOf(board, hasStart)).replace("%b", placesOf(board, hasBox));
            pattern.replace("%t", placesOf(board, hasTarget));
            pattern.replace("%w", placesOf(board, [](Cell kind) { return kind == Cell::Wall; }));
        }
        return pattern;
    }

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
                    const Cell shown = place.isEmpty() ? board.at({x, y}) : std::min(board.at({x, y}), Cell::Floor);
                    cells << cell.arg(symbols[static_cast<int>(shown)]).replace("%x", QString::number(x + 1));
                }
                rows << row.arg(cells.join(betweenCells)).replace("%y", QString::number(y + 1));
            }
            levels += patternFor(each).replace("%1", rows.join(betweenRows));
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
        {"indexed Lua", "return {%1}", "{name = '%2', map = {%1}},\n", "[%y] = {%1}", ",\n", "[%x] = %1", ", ", true},
        {"one run in an INI file", "%1", "[%2]\nWidth=%c\nCells=%1\n\n", "%1", "", "%1", "", true},
        {"flat lists", "[%1]", "{\"name\": \"%2\", \"cols\": %c, \"cells\": [%1]},\n", "%1", ", ", "%1", ", ", true},
        {"XML", "<game>%1</game>", "<stage name='%2'>%1</stage>\n", "<row>%1</row>", "\n"},
        {"pieces apart", "rooms = [%1]", "{name: '%2', grid: [%1], hero: %s, crates: [%b], goals: [%t]},\n", "[%1]",
         ",\n", "%1", ", ", true, true, "{x: %1, y: %2}"},
        {"only coordinates", "ROOMS = [%1]", "dict(name='%2', walls=[%w], start=%s, boxes=[%b], targets=[%t]),\n", "%1",
         "", "%1", "", false, true, "(%1, %2)"},
    };
    return forms;
}

} // namespace puzzlewright::test
