#pragma once

#include "core/party/party_folder.h"
#include "core/playtest/evidence.h"
#include "player/ui/background_job.h"

#include <QTimer>

namespace puzzlewright {

class Document;
class PackRatings;

/// Testers' attempts at the open pack, and what follows from them, worked out off the GUI thread. It keeps a copy of
/// each file, and takes those up again whenever a pack is opened that they belong to.
class PackEvidence : public QObject {
    Q_OBJECT

public:
    /// It tells `ratings` the measured scores.
    PackEvidence(const Document& document, PackRatings& ratings, QObject* parent);

    /// Files and parties' folders. It says what came of each.
    void receive(QWidget* parent, const QStringList& paths);
    /// Takes a party's attempts as they are now.
    void collect(const party::PartyFolder& folder, const Pack& pack);
    /// Takes the attempts at this pack's levels out of the copies.
    void forget(QWidget* parent);
    void stop();

    [[nodiscard]] bool isEmpty() const { return m_files.isEmpty(); }
    [[nodiscard]] const playtest::Evidence& all() const { return m_evidence; }
    /// Null for a level without attempts, and for one that has changed since they were replayed.
    [[nodiscard]] const playtest::LevelEvidence* find(const Level& level) const;
    [[nodiscard]] bool isWorking() const { return m_analysis.isRunning() || m_rest.isActive(); }

signals:
    void changed();
    void progressed(int done, int total);
    void received(int files, const QList<puzzlewright::Error>& refusals);

private:
    /// By the path of their copy.
    using Files = QMap<QString, playtest::Playtest>;

    void recall();
    void add(const Files& files);
    void analyseSoon();
    void analyse();

    const Document& m_document;
    Files m_files;
    playtest::Evidence m_evidence;
    bool m_isNewPack = false;
    bool m_isStale = false; ///< Attempts have come since the analysis began.
    QTimer m_rest;
    BackgroundJob m_recalling;
    BackgroundJob m_collecting;
    BackgroundJob m_analysis;
};

} // namespace puzzlewright
