#include "editor/recovery/recovery_offer.h"

#include "editor/recovery/autosave.h"
#include "editor/recovery/recovery_slot.h"
#include "editor/window/document_file.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/widgets.h"

#include <QLocale>
#include <QPushButton>

namespace puzzlewright {

RecoveryOffer::RecoveryOffer(DocumentFile& file, const Autosave& autosave, QWidget* parent)
    : Banner(parent)
    , m_file(file)
    , m_autosave(autosave)
    , m_slots(RecoverySlot::abandoned())
{
    offerNext();
}

void RecoveryOffer::offerNext()
{
    if (m_slots.isEmpty()) {
        hide();
        return;
    }
    const QString name = QFileInfo(m_slots.first()->documentPath()).fileName();
    const QString when = QLocale().toString(m_slots.first()->storedAt(), QLocale::ShortFormat);
    showMessage(Tone::Warning, name.isEmpty() ? tr("A new pack was left unsaved on %1.").arg(when)
                                              : tr("Changes to “%1” were left unsaved on %2.").arg(name, when));
    makePrimary(offer(tr("Recover"), [this] { recover(); }));
    offer(tr("Delete the Unsaved Work"), [this] {
        m_slots.takeFirst()->discard();
        offerNext();
    });
    offerDismiss();
}

void RecoveryOffer::recover()
{
    std::optional<OpenedPack> opened =
        m_file.mayDiscard() ? readWithProgress(this, m_slots.first()->packPath()) : std::nullopt;
    if (!opened) {
        return;
    }
    const std::shared_ptr<RecoverySlot> slot = m_slots.takeFirst();
    m_file.adopt(std::move(opened->pack), slot->documentPath(), slot->storedAt());
    // The old copy stays until this editor has one of its own.
    connect(&m_autosave, &Autosave::copied, this, [slot] { slot->discard(); }, Qt::SingleShotConnection);
    offerNext();
}

} // namespace puzzlewright
