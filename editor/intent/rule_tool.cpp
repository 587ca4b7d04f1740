#include "editor/intent/rule_tool.h"

#include "core/base/limits.h"
#include "editor/board/edit_canvas.h"
#include "editor/document/document.h"

#include <QMenu>

namespace puzzlewright {

RuleTool::RuleTool(EditCanvas& canvas, Document& document, const Rules& truths)
    : Tool(canvas)
    , m_canvas(canvas)
    , m_document(document)
    , m_truths(truths)
{
}

void RuleTool::press(Point cell, bool isErasing)
{
    m_cell = cell;
    m_isErasing = isErasing;
}

void RuleTool::release()
{
    if (m_isErasing) {
        deleteRules(m_document, [this](const Rule& rule) { return rule.hasCell() && rule.cell == m_cell; });
        return;
    }
    const std::array<std::pair<Rule::Kind, QString>, 4> choices{
        {{Rule::Kind::BoxCrosses, tr("A box must be pushed onto this cell")},
         {Rule::Kind::PlayerVisits, tr("The player must step onto this cell")},
         {Rule::Kind::BoxMoves, tr("This box must move")},
         {Rule::Kind::FillsLast, tr("This target must be filled last")}}};
    const SokobanPuzzle& puzzle = *m_document.currentLevel()->sokoban();
    auto* menu = new QMenu(&m_canvas);
    menu->setObjectName("cellRules");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [kind, text] : choices) {
        const Rule rule{kind, m_cell};
        const bool isSet = std::ranges::count(puzzle.rules, rule) > 0;
        if (!isSet && !rule.fits(puzzle.board)) {
            continue;
        }
        QAction* action =
            menu->addAction(std::ranges::count(m_truths, rule) > 0 ? tr("%1 (true now)").arg(text) : text);
        action->setCheckable(true);
        action->setChecked(isSet);
        QObject::connect(action, &QAction::triggered, &m_document, [&document = m_document, rule, isSet] {
            isSet ? deleteRules(document, [&rule](const Rule& each) { return each == rule; }) : addRule(document, rule);
        });
    }
    if (menu->isEmpty()) {
        delete menu;
        emit m_canvas.statusChanged(tr("A rule needs floor, a box or a target."));
    } else {
        menu->popup(m_canvas.viewport()->mapToGlobal(m_canvas.mapFromScene(m_cell.x + 1, m_cell.y + 1)));
    }
}

void addRule(Document& document, const Rule& rule)
{
    SokobanPuzzle puzzle = *document.currentLevel()->sokoban();
    const auto same = std::ranges::find_if(puzzle.rules, [&rule](const Rule& each) {
        return each.kind == rule.kind && each.cell == rule.cell && each.mechanic == rule.mechanic;
    });
    if (same != puzzle.rules.end()) {
        *same = rule;
    } else if (std::ssize(puzzle.rules) < limits::rulesInLevel) {
        puzzle.rules.push_back(rule);
    } else {
        emit document.refused(RuleTool::tr("A level has at most %L1 rules.").arg(limits::rulesInLevel));
    }
    document.changeCurrentPuzzle(RuleTool::tr("Set Rule"), std::move(puzzle));
}

void deleteRules(Document& document, const std::function<bool(const Rule&)>& matches)
{
    SokobanPuzzle puzzle = *document.currentLevel()->sokoban();
    std::erase_if(puzzle.rules, matches);
    document.changeCurrentPuzzle(RuleTool::tr("Delete Rule"), std::move(puzzle));
}

} // namespace puzzlewright
