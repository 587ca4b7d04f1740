#include "player/app/levels_page.h"

#include "core/pack/piece_choices.h"
#include "core/report/kind_report.h"
#include "player/app/card_view.h"
#include "player/ui/notes_strip.h"
#include "player/ui/pack_dress.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace puzzlewright {
namespace {

QString kindText(const Level& level)
{
    const QList<Level> choices = choicesOf(level);
    const auto [fewest, most] = std::ranges::minmax_element(choices, {}, pieceCountOf);
    return choices.size() == 1
               ? captionOf(level.puzzle)
               : LevelsPage::tr("%L1 to %L2 pieces").arg(pieceCountOf(*fewest)).arg(pieceCountOf(*most));
}

} // namespace

LevelsPage::LevelsPage(const ProgressStore& store, const QList<QAction*>& ownActions)
    : m_store(store)
    , m_title(headingLabel())
    , m_header(new PackHeader)
    , m_notes(new NotesStrip)
{
    m_cards = new CardView(tr("Levels"), [this](int row) -> Card {
        const Level& level = m_pack.pack.levels.at(row);
        const bool isSolved = m_pack.isIn(row, m_solved);
        const QString kind = kindText(level);
        const QString state = m_pack.isIn(row, m_started) ? tr("%1 · in progress").arg(kind)
                              : isSolved                  ? tr("%1 · solved").arg(kind)
                                                          : kind;
        const QString title = level.title.simplified();
        return {&level,
                title.isEmpty() ? tr("Level %1").arg(row + 1) : title,
                state,
                isSolved ? 1.0 : 0.0,
                m_pack.pack.details.tiles,
                isSolved};
    });
    connect(m_cards, &CardView::chosen, this, &LevelsPage::levelChosen);
    setFocusProxy(m_cards);
    QAction* leave = makeAction(this, "back", tr("All Packs"), {Qt::Key_Escape});
    connect(leave, &QAction::triggered, this, &LevelsPage::leaveRequested);

    m_title->setAlignment(Qt::AlignCenter);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 4, 8, 4);
    header->addWidget(toolButton(leave, Qt::ToolButtonTextBesideIcon));
    header->addWidget(m_title, 1);
    for (QAction* action : ownActions) {
        header->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_notes);
    layout->addWidget(divider());
    layout->addWidget(m_header);
    layout->addWidget(m_cards, 1);
}

void LevelsPage::setPack(PlayablePack pack)
{
    m_pack = std::move(pack);
    dress(*this, m_pack.pack.details.look);
    m_header->setLook(m_pack.pack.details.look);
    const QSet<PuzzleKey> solved = m_store.solvedPuzzles();
    const QSet<PuzzleKey> lastPlayed{m_store.lastPlayedIn(m_pack.path)};
    const auto count = static_cast<int>(m_pack.keys.size());
    int last = 0;
    while (last < count && !m_pack.isIn(last, lastPlayed)) {
        ++last;
    }
    last = last == count ? 0 : last;
    int next = last;
    while (next < count && m_pack.isIn(next, solved)) {
        ++next;
    }
    refresh(next == count ? last : next);
}

int LevelsPage::currentRow() const
{
    return std::max(0, m_cards->currentIndex().row());
}

void LevelsPage::refresh(int currentRow)
{
    m_solved = m_store.solvedPuzzles();
    m_started = m_store.startedPuzzles();
    QStringList parts{m_pack.title(), m_pack.pack.details.author.simplified(),
                      tr("%1 of %2 solved").arg(m_pack.countIn(m_solved)).arg(m_pack.keys.size())};
    parts.removeAll(QString());
    m_title->setText(parts.join("  ·  "));
    m_notes->setNotes(m_pack.pack.details.notes);
    m_cards->setCount(static_cast<int>(m_pack.keys.size()), currentRow);
}

} // namespace puzzlewright
