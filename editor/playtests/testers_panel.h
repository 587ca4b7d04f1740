#pragma once

#include "core/playtest/evidence.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace puzzlewright {

class Cut;
class Document;
class EditCanvas;
class EvidenceView;
class JobStatus;
class OlderVersions;
class PackEvidence;
class PictureCanvas;
class ReplayDialog;

/// How testers fared at the current level. While it is on show, the canvases mark where.
class TestersPanel : public QWidget {
    Q_OBJECT

public:
    TestersPanel(const Document& document, PackEvidence& evidence, EditCanvas& board, PictureCanvas& picture);

signals:
    /// From after so many of the moves.
    void watchRequested(const std::string& lurd, int from);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] const playtest::LevelEvidence* shown() const;
    void refresh();
    void tintPieces(const playtest::LevelEvidence& level, const Cut* cut);
    void watch(const EvidenceView& view, int play, qsizetype event);
    void askToForget();

    const Document& m_document;
    PackEvidence& m_evidence;
    EditCanvas& m_board;
    PictureCanvas& m_picture;
    QLabel* m_headline;
    EvidenceView* m_present;
    OlderVersions* m_older;
    QLabel* m_total;
    JobStatus* m_status;
    QPointer<ReplayDialog> m_replay;
};

} // namespace puzzlewright
