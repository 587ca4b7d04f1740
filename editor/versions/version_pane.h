#pragma once

#include "core/pack/level.h"
#include "core/sokoban/difference.h"
#include "player/ui/background_job.h"

#include <QWidget>

class QAbstractItemModel;
class QComboBox;
class QLabel;
class QPushButton;

namespace puzzlewright {

class BoardView;
class Document;
class LinksItem;
class MarksItem;
class ZoomPan;

/// One side of a comparison: any Sokoban level of the pack, as it is now or in one of its snapshots.
class VersionPane : public QWidget {
    Q_OBJECT

public:
    static constexpr int now = -1;

    /// `levels` names the levels in those `rows`.
    VersionPane(Document& document, QAbstractItemModel* levels, QList<int> rows);

    void choose(int row, int snapshot);
    /// After the level has changed. A snapshot that is gone gives way to the level as it is.
    void refresh();
    [[nodiscard]] int row() const;

    [[nodiscard]] const SokobanPuzzle& puzzle() const;

    /// Shows the board with its top left cell at `origin` and room for all of `frame`, so that both sides agree in
    /// place and scale.
    void showDifference(Point origin, Rect frame, const BoardDifference& difference);
    [[nodiscard]] ZoomPan& view() const;
    /// Where a level as it is now would be restored to: that of the other side.
    void setOtherRow(int row);

signals:
    void changed();

private:
    [[nodiscard]] const Level& level() const;
    [[nodiscard]] int snapshot() const;
    void listVersions(int snapshot);
    void showVersion();
    void restore();
    void rename();
    void remove();

    Document& m_document;
    QList<int> m_rows;
    int m_otherRow = -1;
    std::optional<Snapshot> m_shown;
    QComboBox* m_level;
    QComboBox* m_version;
    BoardView* m_view;
    LinksItem* m_links;
    MarksItem* m_changes;
    MarksItem* m_scenery;
    QLabel* m_grade;
    QLabel* m_length;
    QPushButton* m_restore;
    QAction* m_rename;
    QAction* m_remove;
    BackgroundJob m_job;
};

} // namespace puzzlewright
