#pragma once

#include "core/base/error.h"
#include "core/pack/pack.h"
#include "editor/recovery/origin.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <mutex>
#include <stop_token>

namespace puzzlewright {

/// A folder for one editor's unsaved work. Its lock keeps two editors apart: a slot whose lock is free
/// was left by an editor that did not end in an orderly way.
class RecoverySlot {
public:
    [[nodiscard]] static std::shared_ptr<RecoverySlot> create();
    /// Locked for the caller, newest first.
    [[nodiscard]] static QList<std::shared_ptr<RecoverySlot>> abandoned();

    explicit RecoverySlot(const QString& folder);

    // These two are safe on any thread.
    [[nodiscard]] Result<void> store(const Pack& pack, const Origin& origin, const std::stop_token& stop);
    void discard();

    /// The stored work, as a pack folder.
    [[nodiscard]] QString packPath() const;
    [[nodiscard]] Origin origin() const;
    [[nodiscard]] int levelCount() const;
    [[nodiscard]] QDateTime storedAt() const;

private:
    void storeOrigin(const Origin& origin, qsizetype levelCount);

    QDir m_folder;
    QLockFile m_lock;
    std::mutex m_mutex;
};

} // namespace puzzlewright
