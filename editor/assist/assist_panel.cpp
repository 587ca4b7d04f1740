#include "editor/assist/assist_panel.h"

#include "editor/assist/difficulty_section.h"
#include "editor/assist/generator_dialog.h"
#include "editor/assist/lock_tool.h"
#include "editor/assist/optimiser_section.h"
#include "editor/assist/suggestions_section.h"
#include "editor/assist/what_if_section.h"
#include "editor/board/edit_canvas.h"
#include "editor/board/tool_box.h"
#include "editor/document/document.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace puzzlewright {

AssistPanel::AssistPanel(Document& document, EditCanvas& canvas, const Analysis& analysis, ToolBox& toolBox)
    : m_document(document)
    , m_generate(makeAction(this, "dice", tr("&Generate Levels…"), {Qt::CTRL | Qt::Key_G}))
{
    auto lockTool = std::make_unique<LockTool>(canvas, document);
    const LockTool& locks = *lockTool;
    QAction* lock = toolBox.addTool(std::move(lockTool), "lock", tr("Lock Cells Against Suggestions"), Qt::Key_K);
    auto* difficulty = new DifficultySection(document);
    auto* whatIf = new WhatIfSection(canvas);
    auto* suggestions = new SuggestionsSection(document, canvas, analysis, locks, lock);
    m_whatIf = whatIf->toggle();
    m_commands = suggestions->commands() + QList{difficulty->sortAction()};

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(difficulty);
    const std::array<std::pair<QString, QWidget*>, 3> sections{
        {{tr("What if"), whatIf},
         {tr("Suggest edits"), suggestions},
         {tr("Shorten a solution"), new OptimiserSection(document)}}};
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
    connect(suggestions, &SuggestionsSection::previewToggled, this, &AssistPanel::previewToggled);
    connect(m_generate, &QAction::triggered, this, &AssistPanel::generate);
}

void AssistPanel::generate()
{
    if (!m_generator) {
        m_generator = new GeneratorDialog(this);
        connect(m_generator, &QDialog::accepted, this,
                [this] { m_document.addLevels(tr("Add Generated Levels"), m_generator->chosenLevels()); });
    }
    const Level* level = m_document.currentLevel();
    m_generator->setRoom(level && level->sokoban() ? level->sokoban()->board : Board());
    m_generator->setSkin(Skin(m_document.pack().details.tiles));
    m_generator->open();
}

} // namespace puzzlewright
