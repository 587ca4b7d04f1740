#include "editor/assist/assist_panel.h"

#include "editor/assist/difficulty_section.h"
#include "editor/assist/generator_dialog.h"
#include "editor/assist/lock_tool.h"
#include "editor/assist/optimiser_section.h"
#include "editor/assist/proposals.h"
#include "editor/assist/suggestions_section.h"
#include "editor/assist/traps_section.h"
#include "editor/assist/what_if_section.h"
#include "editor/board/edit_canvas.h"
#include "editor/board/tool_box.h"
#include "editor/document/document.h"
#include "player/ui/controls.h"
#include "player/ui/preferences.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace puzzlewright {

AssistPanel::AssistPanel(Document& document, EditCanvas& canvas, const Analysis& analysis, ToolBox& toolBox,
                         PackRatings& ratings)
    : m_document(document)
    , m_generate(makeAction(this, "dice", tr("&Generate Levels…"), {Qt::CTRL | Qt::Key_G}))
{
    QAction* lock = toolBox.addTool(std::make_unique<LockTool>(canvas, document), "lock",
                                    tr("Lock Cells Against Suggestions"), Qt::Key_K);
    auto* difficulty = new DifficultySection(document, ratings);
    auto* whatIf = new WhatIfSection(canvas, analysis);
    m_suggestions = new SuggestionsSection(document, canvas, analysis, lock);
    auto* traps = new TrapsSection(canvas, analysis);
    m_toggles = {whatIf->toggle(), traps->toggle()};
    m_commands = m_suggestions->commands();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(difficulty);
    layout->addWidget(traps);
    const std::array<std::pair<QString, QWidget*>, 3> sections{
        {{tr("Suggest edits"), m_suggestions},
         {tr("What if"), whatIf},
         {tr("Shorten a solution"), new OptimiserSection(document, analysis)}}};
    for (const auto& [title, section] : sections) {
        layout->addWidget(divider());
        layout->addWidget(headingLabel(title));
        layout->addWidget(section);
    }
    layout->addWidget(divider());
    layout->addWidget(textButton(m_generate));
    layout->addStretch();

    for (const QAction* command : std::as_const(m_commands)) {
        connect(command, &QAction::triggered, this, &AssistPanel::attentionWanted);
    }
    connect(&m_suggestions->proposals(), &Proposals::playRequested, this, &AssistPanel::playRequested);
    connect(&m_suggestions->proposals(), &Proposals::statusChanged, this, &AssistPanel::statusChanged);
    connect(traps, &TrapsSection::watchRequested, this, &AssistPanel::watchRequested);
    connect(m_generate, &QAction::triggered, this, &AssistPanel::generate);
}

void AssistPanel::closeBypassOf(const Rule& rule)
{
    emit attentionWanted();
    m_suggestions->closeBypassOf(rule);
}

void AssistPanel::generate()
{
    if (!m_generator) {
        m_generator = new GeneratorDialog(this);
        connect(m_generator, &QDialog::accepted, this,
                [this] { m_document.addLevels(tr("Add Generated Levels"), m_generator->chosenLevels()); });
    }
    const Level* level = m_document.currentLevel();
    const SokobanPuzzle drawing = level && level->sokoban() ? *level->sokoban() : SokobanPuzzle();
    m_generator->setRoom(drawing.board, drawing.locks);
    m_generator->setSkin(Skin(m_document.pack().details.tiles, Preferences::look()));
    m_generator->open();
}

} // namespace puzzlewright
