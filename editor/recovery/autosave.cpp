#include "editor/recovery/autosave.h"

#include "editor/document/document.h"
#include "editor/recovery/recovery_slot.h"

#include <utility>

namespace puzzlewright {

Autosave::Autosave(Document& document, std::function<Origin()> originOfDocument, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_originOfDocument(std::move(originOfDocument))
    , m_slot(RecoverySlot::create())
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(1));
    m_delay.callOnTimeout(this, &Autosave::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
}

Autosave::~Autosave()
{
    m_job.cancel();
    m_slot->discard();
}

/// The delay is not restarted by later edits, so unbroken work is copied too.
void Autosave::schedule()
{
    m_isBehind = true;
    if (!m_delay.isActive() && !m_job.isRunning()) {
        m_delay.start();
    }
}

void Autosave::write()
{
    m_isBehind = false;
    m_job.start(
        [slot = m_slot, pack = m_document.pack(), origin = m_originOfDocument(),
         isModified = m_document.isModified()](const std::stop_token& stop) {
            if (!isModified) {
                slot->discard();
                return Result<void>();
            }
            return slot->store(pack, origin, stop);
        },
        [this](const Result<void>& written) {
            if (written) {
                emit copied();
            } else if (!m_hasFailed) {
                emit failed(written.error());
            }
            m_hasFailed = !written;
            if (m_isBehind) {
                schedule();
            }
        });
}

} // namespace puzzlewright
