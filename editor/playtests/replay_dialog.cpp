#include "editor/playtests/replay_dialog.h"

#include "core/play/sokoban_game.h"
#include "core/playtest/evidence_text.h"
#include "core/report/score_text.h"
#include "editor/playtests/film.h"
#include "player/sokoban/timeline.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace puzzlewright {
namespace {

struct ReplayFrame {
    std::shared_ptr<Film> film;
    QImage image;
    QString caption;
    std::string moves;
};

/// So that the player is seen to walk, where one click went a long way.
QList<Event> singleSteps(const QList<Event>& events, const Puzzle& puzzle)
{
    QList<Event> steps;
    for (const Event& event : events) {
        if (event.type == Event::Type::Move && std::holds_alternative<SokobanPuzzle>(puzzle)) {
            for (const int direction : event.values) {
                steps.append({event.at, event.type, {direction}});
            }
        } else {
            steps << event;
        }
    }
    return steps;
}

QString replayCaption(const Playthrough& play)
{
    const Event last = play.attempt().events.value(play.attempt().events.size() - 1);
    QStringList parts{clockText(play.tally().clock),
                      ReplayDialog::tr("%n move(s)", nullptr, play.game().counts().moves)};
    if (play.game().isSolved()) {
        parts << ReplayDialog::tr("Solved!");
    } else if (last.type == Event::Type::Undo) {
        parts << ReplayDialog::tr("Undo");
    } else if (last.type == Event::Type::Restart) {
        parts << ReplayDialog::tr("Restart");
    } else if (last.type == Event::Type::Aid) {
        parts << aidsText({static_cast<Aid>(last.values.first())});
    }
    return parts.join("  ·  ");
}

} // namespace

ReplayDialog::ReplayDialog(const Puzzle& puzzle, const Photo& tiles, const playtest::Play& play, qsizetype from,
                           QWidget* parent)
    : QDialog(parent)
    , m_level{.puzzle = puzzle}
    , m_tiles(tiles)
    , m_steps(play.attempt)
    , m_screen(plainLabel())
    , m_caption(plainLabel())
    , m_timeline(new Timeline({}))
    , m_playOn(new QPushButton(tr("Open in the Play-test")))
{
    setWindowTitle(tr("An Attempt by %1").arg(nameOf(play.tester)));
    m_steps.events = singleSteps(play.attempt.events, puzzle);
    QLabel* heading = headingLabel(describe(play));
    heading->setWordWrap(true);
    m_screen->setAlignment(Qt::AlignCenter);
    m_screen->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_screen->setMinimumSize(240, 180);
    m_playOn->setAutoDefault(false);
    m_playOn->hide();
    auto* close = new QPushButton(tr("Close"));

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_caption, 1);
    foot->addWidget(m_playOn);
    foot->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(m_screen, 1);
    layout->addWidget(m_timeline);
    layout->addLayout(foot);
    resize(680, 560);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_playOn, &QPushButton::clicked, this, [this] {
        accept();
        emit playOnRequested(m_moves);
    });
    connect(m_timeline, &Timeline::seekRequested, this, &ReplayDialog::seek);
    connect(m_timeline, &Timeline::stepRequested, this, [this](int count) { seek(m_step + count); });
    seek(static_cast<int>(singleSteps(play.attempt.events.mid(0, std::max<qsizetype>(0, from)), puzzle).size()));
    m_timeline->setPlaying(true, std::chrono::milliseconds(1200)); // Time to take in the position.
}

void ReplayDialog::offerToPlayOn()
{
    m_playOn->show();
}

void ReplayDialog::resizeEvent(QResizeEvent* /*event*/)
{
    render();
}

void ReplayDialog::seek(int step)
{
    const auto length = static_cast<int>(m_steps.events.size());
    m_step = std::clamp(step, 0, length);
    m_timeline->setPosition(m_step, length);
    render();
}

/// One picture at a time, since the film goes on from where it was.
void ReplayDialog::render()
{
    const std::pair wanted(m_step, m_screen->size() * devicePixelRatio());
    if (m_job.isRunning() || wanted == m_rendered) {
        return;
    }
    m_rendered = wanted;
    m_job.start(
        [film = m_film, level = m_level, tiles = m_tiles, steps = m_steps, wanted](const std::stop_token&) {
            ReplayFrame frame{film ? film : std::make_shared<Film>(level, tiles)};
            frame.image = frame.film->replayed(steps, wanted.first, wanted.second);
            if (const Playthrough* play = frame.film->playthrough()) {
                const auto* sokoban = dynamic_cast<const SokobanGame*>(&play->game());
                frame.caption = replayCaption(*play);
                frame.moves = sokoban ? lurdOf(sokoban->state().movesMade()) : std::string();
            }
            return frame;
        },
        [this](ReplayFrame frame) {
            m_film = frame.film;
            m_moves = frame.moves;
            frame.image.setDevicePixelRatio(devicePixelRatio());
            m_screen->setPixmap(QPixmap::fromImage(frame.image));
            m_caption->setText(frame.caption);
            render();
        });
}

} // namespace puzzlewright
