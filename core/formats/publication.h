#pragma once

#include "core/formats/formats.h"

#include <QDir>

namespace puzzlewright {

/// The folder from which a pack's targets are found. `packPath` is a file, a pack folder, or empty if it has none.
[[nodiscard]] QDir folderOfPack(const QString& packPath);
/// Its absolute path.
[[nodiscard]] QString placeOf(const Target& target, const QString& packPath);
/// The path as a target has it while its pack is open. What lies in the pack's folder is found from there, and so moves
/// with Save As. What lies elsewhere, such as a game's data, is absolute, and so stays where it is.
[[nodiscard]] QString targetPathFor(const QString& place, const QString& packPath);
/// Whether writing to `path` would replace the file at `source`, or a part of the pack folder there.
[[nodiscard]] bool wouldReplace(const QString& path, const QString& source);
/// Fails if `path` is that of the open pack, or of any working pack.
[[nodiscard]] Result<void> checkPlaceToPublish(const QString& path, const QString& packPath);

/// A target, ready to be written. It is a value, and safe on any thread.
///
/// What was written where, and which paths the user has allowed, is this computer's own knowledge and is kept with
/// its user's data. So publishing changes no pack, and no pack can claim a permission.
class Publication {
public:
    /// Fails if this build lacks the format or an option, if the levels are gone, or if the path is that of a working
    /// pack.
    [[nodiscard]] static Result<Publication> of(const Target& target, const Pack& pack, const QString& packPath);

    [[nodiscard]] const Format& format() const { return *m_format; }
    /// Only the target's levels, before the gate.
    [[nodiscard]] const Pack& pack() const { return m_pack; }
    [[nodiscard]] const OptionValues& options() const { return m_options; }
    /// Absolute.
    [[nodiscard]] const QString& path() const { return m_path; }

    /// True if the path leaves the pack's folder, or is a hidden file or one of another type, unless the user has
    /// allowed it on this computer. The pack may be someone else's.
    [[nodiscard]] bool needsPermission() const;
    /// True if something is at the path that this computer has not published, unless the user has allowed it.
    [[nodiscard]] bool replacesOtherWork() const;
    void permit() const;

    /// False if the file is just as this computer wrote it, and nothing that it shows has changed since.
    [[nodiscard]] bool isStale() const;
    /// If it fails, the old file stays whole. Missing folders are made.
    [[nodiscard]] Result<void> write(const Monitor& monitor = {}) const;

private:
    Publication() = default;

    [[nodiscard]] QString permissionKey() const;
    [[nodiscard]] QByteArray fingerprint() const;

    const Format* m_format = nullptr;
    Pack m_pack;
    OptionValues m_options;
    QString m_path;
    QString m_packPath;
    QUuid m_targetId;
};

} // namespace puzzlewright
