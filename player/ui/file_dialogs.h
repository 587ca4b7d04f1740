#pragma once

#include "core/formats/formats.h"

#include <optional>

class QWidget;

// Each begins in the folder last used. An empty result means that the user cancelled, or was told of a failure.
namespace puzzlewright {

[[nodiscard]] QString askPathToOpen(QWidget* parent, const QString& caption);
[[nodiscard]] QString askFolderToOpen(QWidget* parent, const QString& caption);
[[nodiscard]] QString lastFolder();
/// Any text, without what a file's name cannot have.
[[nodiscard]] QString fitForFileName(QString name);
/// Makes the next file dialog open in the folder that holds `path`.
void startDialogsBeside(const QString& path);
/// `name` may be any text; it is made fit for a file.
[[nodiscard]] QString askPathToWrite(QWidget* parent, const QString& caption, const Format& format,
                                     const QString& name);
/// Without a filter, it asks for a new folder.
[[nodiscard]] QString askPathToWrite(QWidget* parent, const QString& caption, const QString& filter,
                                     const QString& suffix, const QString& name);
/// The name of a text encoding.
[[nodiscard]] std::optional<QString> askEncoding(QWidget* parent);

[[nodiscard]] std::optional<OpenedPack> readWithProgress(QWidget* parent, const QString& path,
                                                         ReadOptions options = {});
[[nodiscard]] bool writeWithProgress(QWidget* parent, const Format& format, const Pack& pack, const QString& path,
                                     WriteOptions options = {});

} // namespace puzzlewright
