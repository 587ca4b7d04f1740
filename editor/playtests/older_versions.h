#pragma once

#include "core/playtest/evidence.h"
#include "player/ui/background_job.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace puzzlewright {

class BoardView;
class EvidenceView;
class MarksItem;

/// The evidence of a level's older versions, each on the board that was played. It hides itself if there is none.
class OlderVersions : public QWidget {
    Q_OBJECT

public:
    OlderVersions();

    void setEvidence(const playtest::LevelEvidence& level, const Photo& tiles);
    [[nodiscard]] EvidenceView& view() const { return *m_view; }

private:
    void showVersion();

    playtest::LevelEvidence m_level;
    QLabel* m_heading;
    QComboBox* m_choice;
    BoardView* m_board;
    MarksItem* m_changes;
    EvidenceView* m_view;
    std::optional<Photo> m_tiles;
    BackgroundJob m_comparing;
};

} // namespace puzzlewright
