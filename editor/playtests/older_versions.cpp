#include "editor/playtests/older_versions.h"

#include "core/playtest/evidence_text.h"
#include "core/sokoban/difference.h"
#include "editor/playtests/evidence_view.h"
#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/preferences.h"
#include "player/ui/widgets.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace puzzlewright {

OlderVersions::OlderVersions()
    : m_heading(headingLabel())
    , m_choice(new QComboBox)
    , m_board(new BoardView(nullptr, 0.2))
    , m_changes(addItem<MarksItem>(m_board->scene(), MarksItem::Shape::Frame, overlayAmber))
    , m_view(new EvidenceView(*m_board))
{
    m_heading->setWordWrap(true);
    m_choice->setAccessibleName(tr("Older version"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_board->setAccessibleName(tr("The board that was played"));
    m_board->setToolTip(tr("The board that was played. The framed cells have changed since."));
    m_board->setFocusPolicy(Qt::NoFocus);
    m_board->setFixedHeight(200);
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget* part : QList<QWidget*>{divider(), m_heading, m_choice, m_board, m_view}) {
        layout->addWidget(part);
    }
    connect(m_choice, &QComboBox::activated, this, &OlderVersions::showVersion);
    hide();
}

void OlderVersions::setEvidence(const playtest::LevelEvidence& level, const Photo& tiles)
{
    m_level = level;
    if (m_tiles != tiles) {
        m_tiles = tiles;
        m_board->setSkin(Skin(tiles, Preferences::look()));
    }
    m_choice->clear();
    for (const playtest::VersionEvidence& version : level.older) {
        m_choice->addItem(tr("Older version %1: %n attempt(s)", nullptr, version.attempts).arg(m_choice->count() + 1));
        if (version.puzzle == m_view->evidence().puzzle) {
            m_choice->setCurrentIndex(m_choice->count() - 1);
        }
    }
    if (!level.olderReviews.isEmpty()) {
        m_choice->addItem(tr("Other versions"));
    }
    m_choice->setHidden(m_choice->count() < 2);
    setHidden(m_choice->count() == 0);
    showVersion();
}

void OlderVersions::showVersion()
{
    const playtest::VersionEvidence version =
        m_level.older.value(m_choice->currentIndex(), {.reviews = m_level.olderReviews});
    const Board& played = std::get<SokobanPuzzle>(version.puzzle).board;
    m_heading->setText(version.attempts > 0 ? tr("Before an edit: %1").arg(shortText(version)) : tr("Before an edit"));
    m_view->setEvidence(version, figuresText(version));
    m_board->setHidden(played == Board());
    if (played != m_board->shownBoard()) {
        m_changes->setCells({});
        m_board->setBoard(played);
        m_board->view().zoomToFit();
    }
    m_comparing.cancel();
    if (const auto* present = std::get_if<SokobanPuzzle>(&m_level.puzzle); present && played != Board()) {
        m_comparing.start(
            [played, board = present->board](const std::stop_token&) { return differenceOf(played, board).inPlay; },
            [this](const std::vector<Point>& cells) { m_changes->setCells(cells); });
    }
}

} // namespace puzzlewright
