#include "editor/playtests/evidence_view.h"

#include "core/cut/cut.h"
#include "core/playtest/evidence_text.h"
#include "editor/assist/push_marks.h"
#include "player/sokoban/overlays.h"
#include "player/ui/banner.h"
#include "player/ui/controls.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QLabel>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr int mostRows = 8;

QStringList linesFor(const auto& items, const auto&... context)
{
    QStringList lines;
    for (const auto& item : items) {
        lines << describe(item, context...);
    }
    return lines;
}

} // namespace

EvidenceView::EvidenceView(BoardView& board)
    : m_figures(quietLabel())
    , m_allPlays(textButton(makeAction(this, {}, tr("List All Attempts"))))
    , m_marks(new PushMarks(board, overlayRed))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_figures);
    m_reviews = addSection(tr("What testers said"));
    m_bypasses = addSection(tr("Bypasses"), [this](int row) { emit watchRequested(m_evidence.bypasses[row].play, 0); });
    m_pitfalls = addSection(tr("The pushes that lost"));
    m_losses = addSection(tr("Watch from just before"), [this](int row) { watchLoss(m_pitfall, row); });
    m_pieces = addSection(tr("The pieces that took longest"));
    m_plays = addSection(tr("Watch an attempt"), [this](int row) { emit watchRequested(row, 0); });
    layout->addWidget(m_allPlays);
    m_reviews.list->setSelectionMode(QAbstractItemView::NoSelection);
    m_reviews.list->setTextElideMode(Qt::ElideNone);
    m_allPlays->defaultAction()->setCheckable(true);

    connect(m_allPlays->defaultAction(), &QAction::toggled, this, &EvidenceView::listPlays);
    connect(m_pitfalls.list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_pitfall = row;
        listLosses();
    });
    connect(m_marks, &PushMarks::clicked, this, [this](int pitfall) { watchLoss(pitfall, 0); });
    setEvidence({}, {});
}

EvidenceView::Section EvidenceView::addSection(const QString& title, const std::function<void(int)>& watch)
{
    const Section section{headingLabel(title), fittedList(title)};
    section.heading->setWordWrap(true);
    layout()->addWidget(section.heading);
    layout()->addWidget(section.list);
    if (watch) {
        for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
            connect(section.list, signal, this, [watch](const QModelIndex& index) { watch(index.row()); });
        }
    }
    return section;
}

void EvidenceView::Section::fill(const QStringList& entries, const QIcon& icon) const
{
    // A playtest that is going on refills it often, so it keeps its rows, and with them the reader's place.
    const QSignalBlocker quiet(list);
    while (list->count() > entries.size()) {
        delete list->item(list->count() - 1);
    }
    for (int row = 0; row < entries.size(); ++row) {
        (row < list->count() ? list->item(row) : new QListWidgetItem(icon, {}, list))->setText(entries[row]);
    }
    list->doItemsLayout();
    heading->setHidden(entries.isEmpty());
    list->setHidden(entries.isEmpty());
}

void EvidenceView::setEvidence(const playtest::VersionEvidence& evidence, const QStringList& figures, const Cut* cut)
{
    if (evidence.puzzle != m_evidence.puzzle || m_pitfall >= evidence.pitfalls.size()) {
        m_pitfall = 0;
    }
    m_evidence = evidence;
    m_figures->setText(figures.join(u'\n'));
    m_figures->setHidden(figures.isEmpty());
    m_reviews.fill(linesFor(evidence.reviews));
    m_bypasses.fill(linesFor(evidence.bypasses, evidence), toneIcon(Tone::Warning, palette()));
    QStringList pieces;
    for (const int piece : evidence.slowestPieces().mid(0, cut ? mostRows : 0)) {
        pieces << describePiece(evidence.pieces[piece], cut->placeOf(piece));
    }
    m_pieces.fill(pieces);
    listPitfalls();
    listLosses();
    listPlays();
}

void EvidenceView::listPitfalls()
{
    const QList<playtest::Pitfall>& pitfalls = m_evidence.pitfalls;
    QList<PushMarks::Mark> marks;
    for (const playtest::Pitfall& pitfall : pitfalls) {
        marks.append({pitfall.cell, pitfall.move.direction, QString::number(pitfall.attempts), describe(pitfall),
                      static_cast<double>(pitfall.attempts) / pitfalls.first().attempts});
    }
    m_marks->setMarks(marks);
    const bool areAllPushes = std::ranges::all_of(pitfalls, &Move::movesBox, &playtest::Pitfall::move);
    m_pitfalls.heading->setText(areAllPushes ? tr("The pushes that lost") : tr("The moves that lost"));
    m_pitfalls.fill(linesFor(pitfalls.mid(0, mostRows)));
    const QSignalBlocker quiet(m_pitfalls.list);
    m_pitfalls.list->setCurrentRow(m_pitfall);
}

void EvidenceView::listLosses()
{
    m_losses.fill(linesFor(m_evidence.pitfalls.value(m_pitfall).losses.mid(0, mostRows), m_evidence),
                  themedIcon("play"));
}

void EvidenceView::listPlays()
{
    m_plays.fill(linesFor(m_evidence.plays.mid(0, m_allPlays->defaultAction()->isChecked() ? -1 : mostRows)),
                 themedIcon("play"));
    m_allPlays->setHidden(m_evidence.plays.size() <= mostRows);
}

void EvidenceView::watchLoss(int pitfall, int loss)
{
    const playtest::Loss chosen = m_evidence.pitfalls.at(pitfall).losses.at(loss);
    emit watchRequested(chosen.play, chosen.event);
}

} // namespace puzzlewright
