#pragma once

#include "player/ui/background_job.h"

#include <QDialog>

class QLabel;

namespace puzzlewright {

class Document;
class VersionPane;
class ZoomPan;

/// Two versions of a level, or two levels, side by side, with the cells that differ.
class VersionsDialog : public QDialog {
    Q_OBJECT

public:
    /// Begins with those two Sokoban levels or, if they are one, with its latest snapshot beside it.
    VersionsDialog(Document& document, int leftRow, int rightRow, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void compare();
    /// Both boards zoom and pan as one.
    void follow(const ZoomPan& leader, ZoomPan& follower);

    VersionPane* m_left;
    VersionPane* m_right;
    QLabel* m_summary;
    bool m_isFollowing = false;
    BackgroundJob m_job;
};

/// Asks for a name, and keeps the Sokoban level in that row under it. False if the user cancelled.
bool takeSnapshot(Document& document, int row, QWidget* parent);
/// The same for all selected levels, under one name.
bool takeSnapshots(Document& document, QWidget* parent);

} // namespace puzzlewright
