#include "player/ui/file_dialogs.h"

#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace puzzlewright {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

constexpr auto folderKey = "lastFolder";

QString remembered(const QString& path)
{
    if (!path.isEmpty()) {
        startDialogsBeside(path);
    }
    return path;
}

} // namespace

QString lastFolder()
{
    return QSettings().value(folderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).toString();
}

QString fitForFileName(QString name)
{
    static const QRegularExpression unfit(R"([\\/:*?"<>|.]+)");
    const QString fit = name.replace(unfit, " ").simplified().left(80);
    return fit.isEmpty() ? FileDialogs::tr("Untitled") : fit;
}

void startDialogsBeside(const QString& path)
{
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
}

QString askPathToOpen(QWidget* parent, const QString& caption)
{
    return remembered(QFileDialog::getOpenFileName(parent, caption, lastFolder(), openFilters().join(";;")));
}

QString askFolderToOpen(QWidget* parent, const QString& caption)
{
    return remembered(QFileDialog::getExistingDirectory(parent, caption, lastFolder()));
}

QString askPathToWrite(QWidget* parent, const QString& caption, const Format& format, const QString& name)
{
    return askPathToWrite(parent, caption, format.writeFolder ? QString() : format.nameFilter(),
                          format.extensions.value(0), name);
}

QString askPathToWrite(QWidget* parent, const QString& caption, const QString& filter, const QString& suffix,
                       const QString& name)
{
    QFileDialog dialog(parent, caption, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (filter.isEmpty()) {
        dialog.setLabelText(QFileDialog::FileName, FileDialogs::tr("New folder:"));
    }
    dialog.selectFile(fitForFileName(name) + (suffix.isEmpty() ? suffix : '.' + suffix));
    return dialog.exec() == QDialog::Accepted ? remembered(dialog.selectedFiles().value(0)) : QString();
}

std::optional<QString> askEncoding(QWidget* parent)
{
    const QStringList choices{FileDialogs::tr("%1 (Western European)").arg("windows-1252"),
                              FileDialogs::tr("%1 (Central European)").arg("windows-1250"),
                              FileDialogs::tr("%1 (Cyrillic)").arg("windows-1251"),
                              FileDialogs::tr("%1 (Simplified Chinese)").arg("GBK"),
                              FileDialogs::tr("%1 (Traditional Chinese)").arg("Big5"),
                              FileDialogs::tr("%1 (Japanese)").arg("Shift_JIS"),
                              FileDialogs::tr("%1 (Korean)").arg("EUC-KR"),
                              "UTF-8",
                              "UTF-16"};
    bool isAccepted = false;
    const QString choice = QInputDialog::getItem(parent, FileDialogs::tr("Reopen with Encoding"),
                                                 FileDialogs::tr("Choose the file's encoding, or type its name:"),
                                                 choices, 0, true, &isAccepted);
    return isAccepted ? std::optional(choice.trimmed().section(' ', 0, 0)) : std::nullopt;
}

std::optional<OpenedPack> readWithProgress(QWidget* parent, const QString& path, ReadOptions options)
{
    const QString name = QFileInfo(path).fileName();
    auto opened = runWithProgress(parent, FileDialogs::tr("Opening %1…").arg(name), [&](const Monitor& monitor) {
        options.monitor = monitor;
        return readPack(path, options);
    });
    if (opened && !*opened) {
        showFailure(parent, FileDialogs::tr("“%1” could not be opened.").arg(name), opened->error().text());
    }
    return opened && *opened ? std::optional(std::move(**opened)) : std::nullopt;
}

bool writeWithProgress(QWidget* parent, const Format& format, const Pack& pack, const QString& path,
                       WriteOptions options)
{
    const QString name = QFileInfo(path).fileName();
    Result<void> written;
    // A cancel may come too late to stop the writer, so its result counts, not the button.
    const bool wasLeftToRun =
        waitWithProgress(parent, FileDialogs::tr("Writing %1…").arg(name), [&](const Monitor& monitor) {
            options.monitor = monitor;
            written = writePack(format, pack, path, options);
        });
    if (!written && wasLeftToRun) {
        showFailure(parent, FileDialogs::tr("“%1” could not be written. Your work is still open.").arg(name),
                    written.error().text());
    }
    return written.has_value();
}

} // namespace puzzlewright
