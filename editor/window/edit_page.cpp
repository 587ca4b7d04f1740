#include "editor/window/edit_page.h"

#include "core/report/problem_text.h"
#include "editor/assist/assist_panel.h"
#include "editor/document/document.h"
#include "editor/document/selected.h"
#include "editor/intent/intent_panel.h"
#include "editor/levels/level_list.h"
#include "editor/levels/level_panel.h"
#include "editor/levels/pack_verdicts.h"
#include "editor/overview/overview_page.h"
#include "editor/picture/picture_editor.h"
#include "editor/playtests/pack_evidence.h"
#include "editor/playtests/testers_panel.h"
#include "editor/scan/picture_intake.h"
#include "editor/sokoban/sokoban_editor.h"
#include "editor/versions/versions_dialog.h"
#include "editor/window/properties/properties_panel.h"
#include "editor/window/properties/selection_bar.h"
#include "editor/window/reports.h"
#include "player/ui/banner.h"
#include "player/ui/menu_button.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>

#include <algorithm>

namespace puzzlewright {

EditPage::EditPage(Document& document, QWidget* parent)
    : QSplitter(parent)
    , m_document(document)
    , m_banner(new Banner)
    , m_pages(new QStackedWidget)
    , m_properties(new PropertiesPanel(document))
    , m_sokobanEditor(new SokobanEditor(document))
    , m_levelPanel(new LevelPanel(document, m_sokobanEditor->ratings()))
    , m_evidence(new PackEvidence(document, m_sokobanEditor->ratings(), this))
    , m_overview(new OverviewPage(document, m_sokobanEditor->ratings(), *m_evidence, m_levelPanel->filter()))
    , m_showOverview(makeAction(this, "overview", tr("Pack &Overview"), {Qt::Key_F4}))
{
    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* selectionBar = new SelectionBar(document);
    layout->addWidget(selectionBar);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    addWidget(m_levelPanel);
    addWidget(middle);
    addWidget(m_properties);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({230, 700, 300});

    addEditor(m_sokobanEditor);
    auto* pictures = new PictureEditor(document);
    addEditor(pictures);
    AssistPanel* assist = m_sokobanEditor->assistPanel();
    addSokobanTab(assist, tr("Assist"));
    addSokobanTab(m_sokobanEditor->intentPanel(), tr("Intent"));
    pictures->addSetting(m_properties->giftAction());
    m_lastTabs[pictures] = m_properties->addScrollingTab(pictures->puzzlePanel(), tr("Puzzle"));
    m_tabOwners[m_lastTabs[pictures]] = pictures;
    addTestersTab(*pictures);
    connect(assist, &AssistPanel::watchRequested, this, &EditPage::watchRequested);
    createVersionActions();
    setUpOverview();
    connect(m_showOverview, &QAction::toggled, selectionBar, [layout, selectionBar](bool isInOverview) {
        // Above the table, it would push the rows from under the pointer as they are selected.
        layout->removeWidget(selectionBar);
        layout->insertWidget(isInOverview ? -1 : 0, selectionBar);
        selectionBar->setInOverview(isInOverview);
    });
    connect(&document, &Document::wentToChange, this, [this] {
        const QString title = m_document.currentLevel()->title.simplified();
        emit statusChanged(tr("That step was in level %1. %2").arg(m_document.currentRow() + 1).arg(title));
    });
    m_levelPanel->addNewLevelAction(assist->generateAction());
    m_levelPanel->addNewLevelAction(makeScreenshotAction(this, document));

    connect(&document, &Document::currentLevelChanged, this, &EditPage::showCurrentLevel);
    connect(&document, &Document::aboutToReset, m_banner, &Banner::hide);
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { showPassingMessage(Tone::Warning, reason); });
    connect(m_levelPanel, &LevelPanel::levelAdded, this, &EditPage::focusEditor);
    connect(&m_sokobanEditor->analysis(), &Analysis::resultChanged, this, &EditPage::shareVerdict);
}

template <typename Content>
void EditPage::addSokobanTab(Content* panel, const QString& title)
{
    const int tab = m_properties->addScrollingTab(panel, title);
    m_tabOwners[tab] = m_sokobanEditor;
    connect(panel, &Content::attentionWanted, this, [this, tab] { m_properties->setCurrentIndex(tab); });
}

/// It is there only while there are attempts.
void EditPage::addTestersTab(PictureEditor& pictures)
{
    auto* panel = new TestersPanel(m_document, *m_evidence, m_sokobanEditor->canvas(), pictures.canvas());
    const int tab = m_properties->addScrollingTab(panel, tr("Testers"));
    m_properties->setTabVisible(tab, false);
    connect(panel, &TestersPanel::watchRequested, this, &EditPage::watchRequested);
    connect(m_evidence, &PackEvidence::changed, this,
            [this, tab] { m_properties->setTabVisible(tab, !m_evidence->isEmpty()); });
    connect(m_evidence, &PackEvidence::received, this, [this, tab](int files, const QList<Error>& refusals) {
        showWarnings(*m_banner, refusals);
        if (files > 0) {
            m_properties->setCurrentIndex(tab);
            m_showOverview->setChecked(true);
            emit statusChanged(tr("%n file(s) of attempts added.", nullptr, files));
        }
    });
}

void EditPage::setUpOverview()
{
    m_pages->addWidget(m_overview);
    m_showOverview->setCheckable(true);
    m_showOverview->setIconText(tr("Overview"));
    connect(m_showOverview, &QAction::toggled, this, [this] {
        showCurrentLevel();
        focusEditor();
    });
    const auto leaveOverview = [this] { m_showOverview->setChecked(false); };
    connect(m_overview, &OverviewPage::editRequested, this, leaveOverview);
    connect(m_levelPanel, &LevelPanel::levelAdded, this, leaveOverview);

    QMenu* boards = makeMenu(this, "resize", tr("Board"), m_sokobanEditor->reshapeActions());
    m_overview->addAction(boards->menuAction()); // Which gives it their keys.
    connect(&m_document, &Document::currentLevelChanged, boards, [this, boards] {
        boards->menuAction()->setVisible(!Selected<SokobanPuzzle>(m_document).parts().isEmpty());
    });
    m_overview->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_overview, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        QMenu::exec(m_levelPanel->list().actions() + m_overview->actions(), m_overview->mapToGlobal(place), nullptr,
                    this);
    });
}

void EditPage::createVersionActions()
{
    QAction* take = makeAction(this, "snapshot", tr("Ta&ke a Snapshot…"), {Qt::CTRL | Qt::Key_K});
    QAction* compare = makeAction(this, "compare", tr("Compare &Versions or Levels…"), {Qt::CTRL | Qt::Key_H});
    take->setIconText(tr("Snapshot…"));
    compare->setIconText(tr("Compare…"));
    connect(take, &QAction::triggered, this, [this] {
        if (takeSnapshots(m_document, this)) {
            emit statusChanged(tr("It is now among the level's versions."));
        }
    });
    connect(compare, &QAction::triggered, this, [this] {
        QList<int> rows = m_levelPanel->list().selectedRows();
        rows.removeIf([this](int row) { return !m_document.pack().levels.at(row).traits().hasSnapshots; });
        if (rows.size() != 2) {
            rows = {m_document.currentRow()};
        }
        VersionsDialog(m_document, rows.first(), rows.last(), this).exec();
    });
    m_versionActions = {take, compare};
    m_sokobanEditor->addVersionActions(m_versionActions);
}

LevelEditor* EditPage::currentEditor() const
{
    return qobject_cast<LevelEditor*>(m_pages->currentWidget());
}

QAbstractItemView* EditPage::focusedLevels() const
{
    auto* view = qobject_cast<QAbstractItemView*>(window()->focusWidget());
    return view == &m_levelPanel->list() || m_overview->isAncestorOf(view) ? view : nullptr;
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

void EditPage::showPackSettings()
{
    m_showOverview->setChecked(false);
    m_properties->showPackTab();
    m_properties->setFocus();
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
    m_showOverview->setEnabled(level != nullptr);
    for (QAction* action : std::as_const(m_versionActions)) {
        action->setEnabled(level && level->traits().hasSnapshots);
    }
    m_properties->setVisible(level && !m_showOverview->isChecked());
    if (!level) {
        m_showOverview->setChecked(false);
        m_pages->setCurrentWidget(m_emptyPage);
        return;
    }
    LevelEditor* editor =
        *std::ranges::find_if(m_editors, [level](const LevelEditor* each) { return each->handles(*level); });
    editor->showLevel(*level);
    m_pages->setCurrentWidget(m_showOverview->isChecked() ? static_cast<QWidget*>(m_overview) : editor);
    m_properties->showKindPanel(editor->propertiesPanel());
    showTabsOf(editor);
}

void EditPage::showTabsOf(LevelEditor* editor)
{
    if (editor == m_editorOfTabs) {
        return;
    }
    const int before = m_properties->currentIndex();
    const bool isOfKind = before == 0 || m_tabOwners.contains(before);
    if (isOfKind && m_editorOfTabs) {
        m_lastTabs[m_editorOfTabs] = before;
    }
    m_editorOfTabs = editor;
    m_properties->setCurrentIndex(isOfKind ? 0 : before); // Or Qt would choose the neighbour of a tab that is hidden.
    for (const auto& [tab, owner] : m_tabOwners.asKeyValueRange()) {
        m_properties->setTabVisible(tab, owner == editor);
    }
    m_properties->setCurrentIndex(isOfKind ? m_lastTabs.value(editor) : before);
}

/// The badge searches far longer than the list does.
void EditPage::shareVerdict()
{
    const Analysis& analysis = m_sokobanEditor->analysis();
    const Level* level = m_document.currentLevel();
    const std::optional<solver::Result>& result = analysis.result();
    const bool isDecided =
        result && (result->verdict == solver::Verdict::Solvable || result->verdict == solver::Verdict::Unsolvable);
    const assist::IntentReport intent = analysis.intent().value_or(assist::IntentReport());
    const bool knowsIntent = !analysis.hasIntent() || !analysis.isSearching() ||
                             intent.standing().value_or(assist::Standing::Undecided) != assist::Standing::Undecided;
    const bool wasStopped = analysis.hasIntent() && !analysis.intent() && result && !result->solution.empty();
    if (isDecided && knowsIntent && !wasStopped && level && level->sokoban() &&
        *level->sokoban() == analysis.puzzle()) {
        m_levelPanel->verdicts().insert(*level, {result->verdict, describe(*result, analysis.puzzle().board), intent});
    }
}

} // namespace puzzlewright
