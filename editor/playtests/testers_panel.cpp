#include "editor/playtests/testers_panel.h"

#include "core/playtest/evidence_text.h"
#include "core/report/assist_text.h"
#include "editor/assist/job_status.h"
#include "editor/board/edit_canvas.h"
#include "editor/document/document.h"
#include "editor/picture/picture_canvas.h"
#include "editor/playtests/evidence_view.h"
#include "editor/playtests/older_versions.h"
#include "editor/playtests/pack_evidence.h"
#include "editor/playtests/replay_dialog.h"
#include "player/ui/controls.h"
#include "player/ui/questions.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QHideEvent>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace puzzlewright {

TestersPanel::TestersPanel(const Document& document, PackEvidence& evidence, EditCanvas& board, PictureCanvas& picture)
    : m_document(document)
    , m_evidence(evidence)
    , m_board(board)
    , m_picture(picture)
    , m_headline(headingLabel())
    , m_present(new EvidenceView(board))
    , m_older(new OlderVersions)
    , m_total(quietLabel())
    , m_status(new JobStatus)
{
    QAction* forget = makeAction(this, "delete", tr("Forget These Attempts…"));
    m_headline->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    for (QWidget* part :
         QList<QWidget*>{m_headline, m_present, m_older, m_status, divider(), m_total, textButton(forget)}) {
        layout->addWidget(part);
    }
    layout->addStretch();

    connect(&evidence, &PackEvidence::changed, this, &TestersPanel::refresh);
    connect(&evidence, &PackEvidence::progressed, this,
            [this](int done, int total) { m_status->showRunning(tr("Replaying the attempts…"), done, total); });
    connect(&document, &Document::currentLevelChanged, this, &TestersPanel::refresh);
    connect(&board, &EditCanvas::boardShown, this, [this] {
        if (shown() || m_present->evidence().puzzle != Puzzle()) { // Not for each cell of a stroke.
            refresh();
        }
    });
    connect(&picture, &PictureCanvas::previewChanged, this, &TestersPanel::refresh);
    connect(m_status, &JobStatus::stopRequested, &evidence, &PackEvidence::stop);
    connect(forget, &QAction::triggered, this, &TestersPanel::askToForget);
    for (const EvidenceView* view : {m_present, &m_older->view()}) {
        connect(view, &EvidenceView::watchRequested, this,
                [this, view](int play, qsizetype event) { watch(*view, play, event); });
    }
}

const playtest::LevelEvidence* TestersPanel::shown() const
{
    const Level* level = m_document.currentLevel();
    const bool isBeingPainted = level && level->sokoban() && level->sokoban()->board != m_board.shownBoard();
    return level && isVisible() && !isBeingPainted ? m_evidence.find(*level) : nullptr;
}

void TestersPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void TestersPanel::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
        m_present->setEvidence({}, {});
        m_picture.setPieceNotes({});
    }
}

void TestersPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    static const playtest::LevelEvidence none;
    const playtest::LevelEvidence& level = shown() ? *shown() : none;
    const QUuid id = m_document.currentLevel() ? m_document.currentLevel()->id : QUuid();
    const std::optional<double> score = level.measuredScore();
    constexpr int playsThatMeanSomething = 12;
    const bool hasEnoughPlays = level.attempts + level.restarts >= playsThatMeanSomething;
    m_headline->setText(score && hasEnoughPlays  ? tr("As played: %1").arg(scoreText(*score))
                        : level.attempts > 0     ? shortText(level)
                        : m_evidence.isWorking() ? tr("Replaying the attempts…")
                                                 : tr("Nobody has played this version."));
    m_total->setText(tr("In this pack: %1 by %2.")
                         .arg(tr("%n attempt(s)", nullptr, m_evidence.all().attempts),
                              tr("%n tester(s)", nullptr, m_evidence.all().testers)));
    if (!m_evidence.isWorking()) {
        m_status->showIdle();
    }
    const Cut* cut = m_picture.cut() && m_picture.cut()->count() == level.pieces.size() ? m_picture.cut() : nullptr;
    m_present->setEvidence(level, figuresText(level), cut);
    tintPieces(level, cut);
    // They stay while the board is being painted: that is when the designer looks at them.
    m_older->setEvidence(m_evidence.all().levels.value(id), m_document.pack().details.tiles);
}

void TestersPanel::tintPieces(const playtest::LevelEvidence& level, const Cut* cut)
{
    playtest::Duration longest(1);
    for (const playtest::PieceRecord& piece : level.pieces) {
        longest = std::max(longest, piece.mean());
    }
    QList<PictureCanvas::PieceNote> notes;
    for (const playtest::PieceRecord& piece : level.pieces.mid(0, cut ? -1 : 0)) {
        notes.append({static_cast<double>(piece.mean().count()) / static_cast<double>(longest.count()),
                      piece.wrongDrops > 0 ? u'×' + QString::number(piece.wrongDrops) : QString()});
    }
    m_picture.setPieceNotes(notes);
}

void TestersPanel::watch(const EvidenceView& view, int play, qsizetype event)
{
    if (m_replay && m_replay->isVisible()) { // In some styles, one click on a list also activates its entry.
        return;
    }
    const playtest::VersionEvidence& version = view.evidence();
    m_replay = new ReplayDialog(version.puzzle, m_document.pack().details.tiles, version.plays[play], event, this);
    m_replay->setAttribute(Qt::WA_DeleteOnClose);
    if (&view == m_present && traitsOf(version.puzzle).hasSolutions) {
        m_replay->offerToPlayOn();
    }
    connect(m_replay, &ReplayDialog::playOnRequested, this, [this](const std::string& lurd) {
        emit watchRequested(lurd, std::max(0, static_cast<int>(lurd.size()) - 1));
    });
    m_replay->open();
}

void TestersPanel::askToForget()
{
    if (isConfirmed(this, tr("Forget the attempts at all levels of this pack? The testers' own files are left alone."),
                    tr("Forget"))) {
        m_evidence.forget(this);
    }
}

} // namespace puzzlewright
