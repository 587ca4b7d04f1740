#include "player/app/playtest_saving.h"

#include "core/formats/common/file_io.h"
#include "core/pack/piece_choices.h"
#include "core/playtest/playtest.h"
#include "core/store/progress_store.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QInputDialog>
#include <QSettings>

namespace puzzlewright {
namespace {

struct PlaytestSaving {
    Q_DECLARE_TR_FUNCTIONS(PlaytestSaving)
};

QString testerId()
{
    constexpr auto key = "player/tester";
    QSettings settings;
    settings.setValue(key, settings.value(key, QUuid::createUuid().toString(QUuid::Id128)));
    return settings.value(key).toString();
}

playtest::Playtest attemptsAt(const PlayablePack& pack, const ProgressStore& store, const Monitor& monitor)
{
    playtest::Playtest played{pack.title()};
    const auto count = static_cast<int>(pack.keys.size());
    const PuzzleKey lastPlayed = store.lastPlayedIn(pack.path);
    for (int row = 0; row < count && monitor.proceed(row, count); ++row) {
        for (const Level& level : choicesOf(pack.pack.levels[row])) {
            const PuzzleKey key = level.key();
            // Any other saved game was left for another level.
            const auto saved = key == lastPlayed ? store.savedGame(key) : std::nullopt;
            const QList<Attempt> attempts = store.attemptsAt(key);
            for (const Attempt& attempt : attempts) {
                played.trials.append({{}, level.id, level.title, attempt, saved && saved->attempt == attempt});
            }
            const std::optional<Feedback> feedback = store.feedbackOn(key);
            if (feedback) {
                played.reviews.append({{}, level.id, level.title, key, *feedback});
            }
            if (feedback || !attempts.isEmpty()) {
                played.addBoardOf(level);
            }
        }
    }
    return played;
}

} // namespace

void savePlaytest(QWidget* parent, const PlayablePack& pack, const QString& progressPath, const QString& name)
{
    const QString title = PlaytestSaving::tr("Save a Playtest File");
    auto played = runWithProgress(parent, PlaytestSaving::tr("Gathering your attempts…"), [&](const Monitor& monitor) {
        return ProgressStore::open(progressPath).map([&](const ProgressStore& store) {
            return attemptsAt(pack, store, monitor);
        });
    });
    if (!played) {
        return;
    }
    if (!*played || (*played)->isEmpty()) {
        showFailure(parent, PlaytestSaving::tr("There is nothing to save."),
                    *played ? PlaytestSaving::tr("Play a level of this pack first.") : played->error().text());
        return;
    }
    bool isAccepted = false;
    const playtest::Tester tester{
        testerId(),
        QInputDialog::getText(
            parent, title,
            PlaytestSaving::tr(
                "The file shows the designer where this pack is hard. It holds your %n "
                "attempt(s) at it,\nwon or not: each move with its time, the help you "
                "took, your ratings and comments,\nand a random number that tells your files from others'. Nothing "
                "is sent.\n\nYour name, if you wish to give it:",
                nullptr, static_cast<int>((*played)->trials.size())),
            QLineEdit::Normal, name, &isAccepted)};
    const QString path = isAccepted ? askPathToWrite(parent, title, PlaytestSaving::tr("Playtest files (*.pwplay)"),
                                                     "pwplay", pack.title() + u' ' + tester.name)
                                    : QString();
    for (playtest::Trial& trial : (*played)->trials) {
        trial.tester = tester;
    }
    for (playtest::Review& review : (*played)->reviews) {
        review.tester = tester;
    }
    const auto write = [&](const Monitor&) { return writeFile(path, toBytes(**played)); };
    if (const auto written = path.isEmpty() ? std::nullopt : runWithProgress(parent, title, write);
        written && !*written) {
        showFailure(parent, PlaytestSaving::tr("The file could not be saved."), written->error().text());
    }
}

} // namespace puzzlewright
