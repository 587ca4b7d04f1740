#include "editor/window/edit_page.h"

#include "core/report/problem_text.h"
#include "editor/assist/assist_panel.h"
#include "editor/document/document.h"
#include "editor/levels/level_list.h"
#include "editor/levels/level_model.h"
#include "editor/levels/level_panel.h"
#include "editor/picture/picture_editor.h"
#include "editor/sokoban/sokoban_editor.h"
#include "editor/window/properties_panel.h"
#include "player/ui/banner.h"

#include <QBoxLayout>
#include <QStackedWidget>

#include <algorithm>

namespace puzzlewright {

EditPage::EditPage(Document& document, QWidget* parent)
    : QSplitter(parent)
    , m_document(document)
    , m_levelPanel(new LevelPanel(document))
    , m_banner(new Banner)
    , m_pages(new QStackedWidget)
    , m_properties(new PropertiesPanel(document))
    , m_sokobanEditor(new SokobanEditor(document))
{
    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    addWidget(m_levelPanel);
    addWidget(middle);
    addWidget(m_properties);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({230, 700, 300});

    addEditor(m_sokobanEditor);
    addEditor(new PictureEditor(document));
    AssistPanel* assist = m_sokobanEditor->assistPanel();
    m_assistTab = m_properties->addScrollingTab(assist, tr("Assist"));
    connect(assist, &AssistPanel::attentionWanted, this, [this] { m_properties->setCurrentIndex(m_assistTab); });
    m_levelPanel->addNewLevelAction(assist->generateAction());

    connect(&document, &Document::currentLevelChanged, this, &EditPage::showCurrentLevel);
    connect(&document, &Document::aboutToReset, m_banner, &Banner::hide);
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { showPassingMessage(Tone::Warning, reason); });
    connect(m_levelPanel, &LevelPanel::levelAdded, this, &EditPage::focusEditor);
    connect(&m_sokobanEditor->analysis(), &Analysis::resultChanged, this, &EditPage::shareVerdict);
}

LevelEditor* EditPage::currentEditor() const
{
    return qobject_cast<LevelEditor*>(m_pages->currentWidget());
}

void EditPage::showPassingMessage(Tone tone, const QString& text)
{
    m_passingMessage = text;
    m_banner->showMessage(tone, text);
    m_banner->offerDismiss();
}

void EditPage::setEmptyPage(QWidget* page)
{
    m_emptyPage = page;
    m_pages->addWidget(page);
    showCurrentLevel();
}

void EditPage::focusEditor()
{
    m_pages->currentWidget()->setFocus();
}

void EditPage::addEditor(LevelEditor* editor)
{
    m_editors << editor;
    m_pages->addWidget(editor);
    for (const LevelMaker& maker : editor->levelMakers()) {
        m_levelPanel->addLevelMaker(maker);
    }
    m_properties->addKindPanel(editor->propertiesPanel());
    connect(editor, &LevelEditor::statusChanged, this, &EditPage::statusChanged);
}

void EditPage::showCurrentLevel()
{
    if (m_banner->text() == m_passingMessage) {
        m_banner->hide();
    }
    const Level* level = m_document.currentLevel();
    m_properties->setVisible(level != nullptr);
    if (!level) {
        m_pages->setCurrentWidget(m_emptyPage);
        return;
    }
    LevelEditor* editor =
        *std::ranges::find_if(m_editors, [level](const LevelEditor* each) { return each->handles(*level); });
    editor->showLevel(*level);
    m_pages->setCurrentWidget(editor);
    m_properties->showKindPanel(editor->propertiesPanel());
    if (editor != m_sokobanEditor && m_properties->currentIndex() == m_assistTab) {
        m_properties->setCurrentIndex(0);
    }
    m_properties->setTabVisible(m_assistTab, editor == m_sokobanEditor);
}

/// The badge searches far longer than the list does.
void EditPage::shareVerdict()
{
    const Analysis& analysis = m_sokobanEditor->analysis();
    const Level* level = m_document.currentLevel();
    const std::optional<solver::Result>& result = analysis.result();
    const bool isDecided =
        result && (result->verdict == solver::Verdict::Solvable || result->verdict == solver::Verdict::Unsolvable);
    if (isDecided && level && level->sokoban() && level->sokoban()->board == analysis.puzzle().board) {
        m_levelPanel->list().levels().setVerdict(*level, {result->verdict, describe(*result, analysis.puzzle().board)});
    }
}

} // namespace puzzlewright
