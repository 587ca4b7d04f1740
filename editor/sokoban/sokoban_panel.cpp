#include "editor/sokoban/sokoban_panel.h"

#include "core/pack/solutions.h"
#include "core/report/length_text.h"
#include "core/report/problem_text.h"
#include "editor/document/document.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/icons.h"
#include "player/ui/menu_button.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace puzzlewright {
namespace {

void addPlaceholder(QListWidget* list, const QString& text)
{
    auto* item = new QListWidgetItem(text, list);
    item->setFlags(Qt::ItemIsEnabled);
    item->setForeground(list->palette().placeholderText());
}

} // namespace

SokobanPanel::SokobanPanel(Document& document, const Analysis& analysis, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_analysis(analysis)
    , m_size(quietLabel())
    , m_problemList(sideList(tr("Problems")))
    , m_solutionList(fittedList(tr("Stored solutions")))
    , m_watch(makeAction(this, "play", tr("Watch This Solution")))
    , m_intend(makeAction(this, "intended", tr("This Is the Intended Solution")))
    , m_rewalk(makeAction(this, {}, tr("Store the New Walk")))
    , m_rename(makeAction(this, "rename", tr("Rename This Solution…")))
    , m_copy(makeAction(this, "copy", tr("Copy Its Moves")))
    , m_remove(makeAction(this, "delete", tr("Delete This Solution")))
{
    m_problemList->setObjectName("problems");
    m_problemList->setFixedHeight(4 * fontMetrics().height()); // Or all below would jump with each stroke.
    m_solutionList->setObjectName("solutions");
    m_intend->setCheckable(true);
    auto* solutionsHeading = new QHBoxLayout;
    solutionsHeading->setSpacing(0);
    solutionsHeading->addWidget(headingLabel(tr("Solutions")), 1);
    m_solutionList->addActions({m_watch, m_intend, m_rename, m_copy, m_remove});
    QMenu* menu = makeMenu(this, {}, tr("Manage"), m_solutionList->actions());
    solutionsHeading->addWidget(new MenuButton(menu));
    connect(menu, &QMenu::aboutToShow, this, [this] {
        if (m_solutionList->selectedItems().isEmpty()) {
            m_solutionList->setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
        }
    });
    m_solutionList->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_size);
    layout->addSpacing(6);
    layout->addWidget(headingLabel(tr("Problems")));
    layout->addWidget(m_problemList);
    layout->addLayout(solutionsHeading);
    layout->addWidget(m_solutionList);
    m_rewalkButton = textButton(m_rewalk);
    m_rewalkButton->hide();
    layout->addWidget(m_rewalkButton);

    connect(&analysis, &Analysis::findingsReady, this, [this, &analysis](const Analysis::Findings& findings) {
        showProblems(findings.problems, analysis.puzzle().board);
        m_replays = findings.storedSolutions;
        showSolutions();
    });
    connect(&analysis, &Analysis::puzzleChanged, this, [this] { m_replays.clear(); });
    connect(&analysis, &Analysis::resultChanged, this, [this] {
        if (m_analysis.result() && !m_replays.isEmpty()) {
            showSolutions();
        }
    });
    connect(&document, &Document::currentLevelChanged, this, [this, id = QUuid()]() mutable {
        const Level* level = m_document.currentLevel();
        if (level && level->id != id) {
            id = level->id;
            m_solutionList->clearSelection();
        }
    });
    const auto chooseProblem = [this](const QListWidgetItem* item) {
        if (const int row = m_problemList->row(item); row < std::ssize(m_problems)) {
            emit problemChosen(m_problems[row].cells);
        }
    };
    connect(m_problemList, &QListWidget::itemClicked, this, chooseProblem);
    connect(m_problemList, &QListWidget::itemActivated, this, chooseProblem);
    connectSolutionActions();
}

void SokobanPanel::addVersionActions(const QList<QAction*>& actions)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction* action : actions) {
        row->addWidget(textButton(action));
    }
    auto* column = static_cast<QVBoxLayout*>(layout());
    QLabel* heading = headingLabel(tr("Versions"));
    connect(&m_document, &Document::currentLevelChanged, heading, [this, heading] {
        const auto count =
            static_cast<int>(m_document.currentLevel() ? m_document.currentLevel()->snapshots.size() : 0);
        heading->setText(count == 0 ? tr("Versions") : tr("Versions: %n snapshot(s)", nullptr, count));
    });
    column->addSpacing(12);
    column->addWidget(heading);
    column->addLayout(row);
}

void SokobanPanel::connectSolutionActions()
{
    // The list may lag behind the document for a moment.
    const auto onChosen = [this](QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, [this, handler] {
            SokobanPuzzle puzzle = *m_document.currentLevel()->sokoban();
            if (const int index = m_solutionList->currentRow(); index >= 0 && index < puzzle.solutions.size()) {
                handler(puzzle, index);
            }
        });
    };
    onChosen(m_watch, [this](SokobanPuzzle& puzzle, int index) {
        const std::optional<assist::IntentReport>& intent = m_analysis.intent();
        const bool hasNewWalk = puzzle.solutions[index].isIntended && intent && intent->shortcut;
        emit watchRequested(hasNewWalk ? lurdOf(intent->intended) : puzzle.solutions[index].moves);
    });
    onChosen(m_copy, [](SokobanPuzzle& puzzle, int index) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(puzzle.solutions[index].moves));
    });
    onChosen(m_intend, [this](SokobanPuzzle& puzzle, int index) {
        m_document.changeCurrentPuzzle(tr("Choose the Intended Solution"),
                                       withIntended(puzzle, intendedIndex(puzzle) == index ? -1 : index));
    });
    onChosen(m_rename, [this](SokobanPuzzle& puzzle, int index) {
        if (const std::optional<QString> name = askName(this, tr("Rename Solution"), puzzle.solutions[index].name)) {
            puzzle.solutions[index].name = *name;
            m_document.changeCurrentPuzzle(tr("Rename Solution"), puzzle);
        }
    });
    onChosen(m_remove, [this](SokobanPuzzle& puzzle, int index) {
        puzzle.solutions.removeAt(index);
        m_solutionList->clearSelection();
        m_document.changeCurrentPuzzle(tr("Delete Solution"), puzzle);
    });
    connect(m_rewalk, &QAction::triggered, this, [this] {
        SokobanPuzzle puzzle = *m_document.currentLevel()->sokoban();
        if (const int index = intendedIndex(puzzle);
            index >= 0 && puzzle == m_analysis.puzzle() && m_analysis.intent()) {
            puzzle.solutions[index].moves = lurdOf(m_analysis.intent()->intended);
            m_document.changeCurrentPuzzle(m_rewalk->text(), puzzle);
        }
    });
    connect(m_solutionList, &QListWidget::itemActivated, m_watch, &QAction::trigger);
    connect(m_solutionList, &QListWidget::itemSelectionChanged, this, &SokobanPanel::enableActions);
    enableActions();
}

void SokobanPanel::enableActions()
{
    const bool isChosen = !m_solutionList->selectedItems().isEmpty();
    for (QAction* action : m_solutionList->actions()) {
        action->setEnabled(isChosen);
    }
    m_intend->setChecked(isChosen && m_solutionList->currentRow() == intendedIndex(m_analysis.puzzle()));
}

void SokobanPanel::showProblems(const std::vector<Problem>& problems, const Board& board)
{
    const QString size =
        tr("%1 × %2 cells, %n box(es)", nullptr, board.boxCount()).arg(board.width()).arg(board.height());
    m_size->setText(board.hasSpareBoxes() ? tr("%1, spares allowed").arg(size) : size);
    m_problems = problems;
    m_problemList->clear();
    for (const Problem& problem : problems) {
        new QListWidgetItem(toneIcon(problem.isError() ? Tone::Bad : Tone::Warning, palette()),
                            describe(problem, board), m_problemList);
    }
    if (problems.empty()) {
        addPlaceholder(m_problemList, tr("Nothing is missing or out of reach."));
    }
}

QString SokobanPanel::statusOf(const Solution& solution, const Replay& played) const
{
    if (solution.moves.starts_with('[')) {
        return tr("A game in reverse, kept as it is");
    }
    if (played.solves) {
        const std::optional<solver::Result>& best = m_analysis.result();
        const bool isBest = best && best->isOptimal && pushCount(best->solution) == pushCount(played.moves);
        return isBest ? tr("%1 (fewest pushes)").arg(lengthText(played.moves)) : lengthText(played.moves);
    }
    if (solution.isIntended && m_analysis.intent()) {
        return m_analysis.intent()->shortcut ? tr("Its pushes still work, with another walk")
                                             : tr("Its pushes no longer solve the level");
    }
    return played.isLegal ? tr("Does not solve the level") : tr("Blocked at move %1").arg(played.moves.size() + 1);
}

void SokobanPanel::showSolutions()
{
    const QList<Solution>& solutions = m_analysis.puzzle().solutions;
    const int chosen = m_solutionList->selectedItems().isEmpty() ? -1 : m_solutionList->currentRow();
    m_solutionList->clear();
    for (int index = 0; index < solutions.size(); ++index) {
        const Solution& solution = solutions[index];
        const QString name = solution.name.isEmpty() ? tr("Solution") : solution.name;
        const Tone tone = m_replays[index].solves ? Tone::Good : Tone::Warning;
        const QIcon icon =
            solution.isIntended ? themedIcon("intended", toneColour(tone, palette())) : toneIcon(tone, palette());
        auto* item = new QListWidgetItem(icon,
                                         (solution.isIntended ? tr("%1 (intended)").arg(name) : name) + '\n' +
                                             statusOf(solution, m_replays[index]),
                                         m_solutionList);
        item->setToolTip(plainToolTip(solution.notes));
    }
    const int intended = intendedIndex(m_analysis.puzzle());
    m_rewalkButton->setVisible(intended >= 0 && !m_replays[intended].solves && m_analysis.intent() &&
                               m_analysis.intent()->shortcut);
    m_solutionList->setCurrentRow(chosen < solutions.size() ? chosen : -1);
    enableActions();
    if (solutions.isEmpty()) {
        addPlaceholder(m_solutionList, tr("None yet. Win a play-test, or store the solver's."));
    }
}

} // namespace puzzlewright
