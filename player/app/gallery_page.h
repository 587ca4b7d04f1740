#pragma once

#include "player/app/playable_pack.h"
#include "player/ui/background_job.h"

#include <QWidget>

namespace puzzlewright {

class CardView;

/// The packs that were played here and those that come with the program, each with its progress.
class GalleryPage : public QWidget {
    Q_OBJECT

public:
    GalleryPage(ProgressStore& store, QAction* openAction);

    /// Reads the packs that it does not have yet, in the background.
    void refresh();
    /// Takes a pack that was just read in place of what it knew of that file.
    void learnOf(PlayablePack pack);

signals:
    void packChosen(const QString& path);

private:
    void forgetCurrent();

    ProgressStore& m_store;
    QStringList m_paths;
    QHash<QString, PlayablePack> m_packs; ///< With only the level for the cover.
    QSet<PuzzleKey> m_solved;
    CardView* m_cards;
    BackgroundJob m_reading;
};

} // namespace puzzlewright
