#include "editor/sokoban/sokoban_panel.h"

#include "core/report/length_text.h"
#include "core/report/problem_text.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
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

SokobanPanel::SokobanPanel(const Analysis& analysis, QWidget* parent)
    : QWidget(parent)
    , m_size(quietLabel())
    , m_problemList(sideList(tr("Problems")))
    , m_solutionList(sideList(tr("Stored solutions")))
    , m_watch(makeAction(this, "play", tr("Watch This Solution")))
    , m_copy(makeAction(this, "copy", tr("Copy Its Moves")))
    , m_remove(makeAction(this, "delete", tr("Delete This Solution")))
{
    m_problemList->setObjectName("problems");
    m_solutionList->setObjectName("solutions");
    auto* solutionsHeading = new QHBoxLayout;
    solutionsHeading->setSpacing(0);
    solutionsHeading->addWidget(headingLabel(tr("Solutions")), 1);
    for (QAction* action : {m_watch, m_copy, m_remove}) {
        solutionsHeading->addWidget(toolButton(action));
        m_solutionList->addAction(action);
    }
    m_solutionList->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_size);
    layout->addSpacing(6);
    layout->addWidget(headingLabel(tr("Problems")));
    layout->addWidget(m_problemList, 1);
    layout->addLayout(solutionsHeading);
    layout->addWidget(m_solutionList, 1);

    connect(&analysis, &Analysis::findingsReady, this, [this, &analysis](const Analysis::Findings& findings) {
        showProblems(findings.problems, analysis.puzzle().board);
        showSolutions(analysis.puzzle().solutions, findings.storedSolutions);
    });
    const auto chooseProblem = [this](const QListWidgetItem* item) {
        if (const int row = m_problemList->row(item); row < std::ssize(m_problems)) {
            emit problemChosen(m_problems[row].cells);
        }
    };
    connect(m_problemList, &QListWidget::itemClicked, this, chooseProblem);
    connect(m_problemList, &QListWidget::itemActivated, this, chooseProblem);
    connect(m_solutionList, &QListWidget::itemActivated, m_watch, &QAction::trigger);
    connect(m_watch, &QAction::triggered, this, [this] { emit watchRequested(m_solutionList->currentRow()); });
    connect(m_copy, &QAction::triggered, this, [this, &analysis] {
        const Solution solution = analysis.puzzle().solutions.value(m_solutionList->currentRow());
        QGuiApplication::clipboard()->setText(QString::fromStdString(solution.moves));
    });
    connect(m_remove, &QAction::triggered, this, [this] { emit removeRequested(m_solutionList->currentRow()); });
    const auto enableActions = [this] {
        m_watch->setEnabled(!m_solutionList->selectedItems().isEmpty());
        m_copy->setEnabled(m_watch->isEnabled());
        m_remove->setEnabled(m_watch->isEnabled());
    };
    connect(m_solutionList, &QListWidget::itemSelectionChanged, this, enableActions);
    enableActions();
}

void SokobanPanel::showProblems(const std::vector<Problem>& problems, const Board& board)
{
    m_size->setText(tr("%1 × %2 cells, %n box(es)", nullptr, board.boxCount()).arg(board.width()).arg(board.height()));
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

void SokobanPanel::showSolutions(const QList<Solution>& solutions, const QList<Replay>& replays)
{
    m_solutionList->clearSelection();
    m_solutionList->clear();
    for (int index = 0; index < solutions.size(); ++index) {
        const Replay& played = replays[index];
        QString status = lengthText(played.moves);
        if (solutions[index].moves.starts_with('[')) {
            status = tr("A game in reverse, kept as it is");
        } else if (!played.solves) {
            status =
                played.isLegal ? tr("Does not solve the level") : tr("Blocked at move %1").arg(played.moves.size() + 1);
        }
        const QString name = solutions[index].name.isEmpty() ? tr("Solution") : solutions[index].name;
        auto* item = new QListWidgetItem(toneIcon(played.solves ? Tone::Good : Tone::Warning, palette()),
                                         name + '\n' + status, m_solutionList);
        item->setToolTip(plainToolTip(solutions[index].notes));
    }
    if (solutions.isEmpty()) {
        addPlaceholder(m_solutionList, tr("None yet. Win a play-test, or store the solver's."));
    }
}

} // namespace puzzlewright
