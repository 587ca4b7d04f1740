#pragma once

#include "player/ui/banner.h"

#include <memory>

namespace puzzlewright {

class Autosave;
class DocumentFile;
class RecoverySlot;

/// Offers back the work of editors that crashed or were killed, one at a time. What the user neither
/// recovers nor deletes is offered again at the next start.
class RecoveryOffer : public Banner {
    Q_OBJECT

public:
    RecoveryOffer(DocumentFile& file, const Autosave& autosave, QWidget* parent = nullptr);

private:
    void offerNext();
    void recover();
    void askToDelete();

    DocumentFile& m_file;
    const Autosave& m_autosave;
    QList<std::shared_ptr<RecoverySlot>> m_slots;
};

} // namespace puzzlewright
