#include "editor/intent/shortcut_dialog.h"

#include "core/assist/coaching.h"
#include "core/report/intent_text.h"
#include "core/report/length_text.h"
#include "core/sokoban/paths.h"
#include "player/sokoban/board_animator.h"
#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/sokoban/timeline.h"
#include "player/ui/widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace puzzlewright {

/// One of the two games.
class ShortcutDialog::Lane : public QWidget {
public:
    Lane(const QString& name, const Board& board, const Moves& moves, int parting)
        : view(new BoardView)
        , m_game(board)
        , m_parting(parting)
        , m_animator(*view)
        , m_counts(quietLabel())
        , m_nextPush(addItem<PathsItem>(view->scene()))
    {
        m_game.load(lurdOf(moves));
        view->setAccessibleName(name);
        view->setFocusPolicy(Qt::NoFocus);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(headingLabel(name + QStringLiteral(" · ") + lengthText(moves)));
        layout->addWidget(view, 1);
        layout->addWidget(m_counts);
    }

    [[nodiscard]] int movesAfterParting() const { return static_cast<int>(m_game.history().size()) - m_parting; }

    void goTo(int sinceParting, std::chrono::milliseconds within)
    {
        const int before = m_game.moves();
        m_game.seek(m_parting + sinceParting);
        if (within.count() == 0) {
            m_animator.jumpTo(m_game.position());
        } else if (m_game.moves() != before) {
            m_animator.animate(m_game.motionsSince(before), m_game.position(),
                               within / std::abs(m_game.moves() - before));
        }
        const auto rest = std::span(m_game.history()).subspan(m_game.moves());
        m_nextPush->setPaths(boxPaths(m_game.position(), sinceParting == 0 ? throughFirstPush(rest) : Moves()));
        m_counts->setText(m_game.isWon()
                              ? ShortcutDialog::tr("Solved")
                              : ShortcutDialog::tr("Push %1, move %2").arg(m_game.pushes()).arg(m_game.moves()));
    }

    BoardView* view;

private:
    Game m_game;
    int m_parting;
    BoardAnimator m_animator;
    QLabel* m_counts;
    PathsItem* m_nextPush;
};

ShortcutDialog::ShortcutDialog(const Board& board, const Moves& intended, const assist::Ruling& bypass,
                               const Skin& skin, QWidget* parent)
    : QDialog(parent)
    , m_timeline(new Timeline({}))
{
    setWindowTitle(tr("The Shortcut"));
    const Parting parting = partingOf(intended, bypass.bypass, board);
    m_lanes = {new Lane(tr("Intended"), board, intended, parting.firstMoves),
               new Lane(tr("Shortcut"), board, bypass.bypass, parting.secondMoves)};
    m_parting = std::max(parting.firstMoves, parting.secondMoves);
    m_length = m_parting + std::max(m_lanes[0]->movesAfterParting(), m_lanes[1]->movesAfterParting());
    for (const Lane* lane : m_lanes) {
        lane->view->setSkin(skin);
        if (bypass.rule.hasCell()) {
            addItem<MarksItem>(lane->view->scene(), MarksItem::Shape::Frame, overlayRed)->setCells({bypass.rule.cell});
        }
    }

    const QString where = parting.pushes == 0 ? tr("They part before the first push.")
                                              : tr("They part after %n push(es).", nullptr, parting.pushes);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* again = buttons->addButton(tr("From Where They Part"), QDialogButtonBox::ResetRole);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(12);
    layout->addWidget(m_lanes[0], 0, 0);
    layout->addWidget(m_lanes[1], 0, 1);
    layout->addWidget(m_timeline, 1, 0, 1, 2);
    layout->addWidget(quietLabel(bypass.rule.hasCell() ? describe(bypass, board) + u' ' + where : where), 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    const auto play = [this] {
        constexpr std::chrono::milliseconds look{900}; // At the two arrows.
        m_timeline->setPlaying(false);
        goTo(m_parting, {});
        m_timeline->setPlaying(true, look);
    };
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(again, &QPushButton::clicked, this, play);
    connect(m_timeline, &Timeline::seekRequested, this, [this](int position) { goTo(position, {}); });
    connect(m_timeline, &Timeline::stepRequested, this,
            [this](int moves, std::chrono::milliseconds within) { goTo(m_position + moves, within); });
    resize(parent->window()->size() * 0.85);
    play();
}

void ShortcutDialog::goTo(int position, std::chrono::milliseconds within)
{
    m_position = std::min(position, m_length);
    for (Lane* lane : m_lanes) {
        lane->goTo(m_position - m_parting, within);
    }
    m_timeline->setPosition(m_position, m_length);
}

} // namespace puzzlewright
