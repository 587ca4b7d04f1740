#include "editor/window/storage/recovery_offer.h"

#include "editor/recovery/autosave.h"
#include "editor/recovery/recovery_slot.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/file_dialogs.h"

#include <QGuiApplication>
#include <QLocale>
#include <QMessageBox>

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
    const QString name = QFileInfo(m_slots.first()->origin().path).fileName();
    const QString when = QLocale().toString(m_slots.first()->storedAt(), QLocale::ShortFormat);
    QString text =
        name.isEmpty()
            ? tr("A new pack of %n level(s) was left unsaved on %1.", nullptr, m_slots.first()->levelCount()).arg(when)
            : tr("Changes to “%1” were left unsaved on %2.").arg(name, when);
    if (const auto others = static_cast<int>(m_slots.size()) - 1; others > 0) {
        text += u' ' + tr("%n other pack(s) will be offered next.", nullptr, others);
    }
    showMessage(Tone::Warning, text);
    offerMain(tr("Recover"), [this] { recover(); });
    offer(tr("Delete…"), [this] { askToDelete(); });
    offerDismiss();
}

void RecoveryOffer::askToDelete()
{
    if (QMessageBox::warning(this, QGuiApplication::applicationDisplayName(), tr("Delete this unsaved work for good?"),
                             QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes) {
        m_slots.takeFirst()->discard();
        offerNext();
    }
}

void RecoveryOffer::recover()
{
    std::optional<OpenedPack> opened =
        m_file.mayDiscard() ? readWithProgress(this, m_slots.first()->packPath()) : std::nullopt;
    if (!opened) {
        return;
    }
    const std::shared_ptr<RecoverySlot> slot = m_slots.takeFirst();
    m_file.adopt(std::move(opened->pack), slot->origin());
    // The old copy stays until this editor has one of its own.
    connect(&m_autosave, &Autosave::copied, this, [slot] { slot->discard(); }, Qt::SingleShotConnection);
    offerNext();
}

} // namespace puzzlewright
