#pragma once

#include "core/base/error.h"
#include "editor/recovery/origin.h"
#include "player/ui/background_job.h"

#include <QTimer>

#include <memory>

namespace puzzlewright {

class Document;
class RecoverySlot;

/// Keeps a copy of unsaved work where the next start will find it, and removes the copy once the work is saved.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, std::function<Origin()> originOfDocument, QObject* parent = nullptr);
    /// An orderly end: the user has saved the work or let it go.
    ~Autosave() override;

signals:
    void copied();
    /// Sent once, until a copy succeeds again.
    void failed(const puzzlewright::Error& error);

private:
    void schedule();
    void write();

    Document& m_document;
    std::function<Origin()> m_originOfDocument;
    std::shared_ptr<RecoverySlot> m_slot;
    QTimer m_delay;
    BackgroundJob m_job;
    bool m_isBehind = false;
    bool m_hasFailed = false;
};

} // namespace puzzlewright
