#include "editor/window/storage/recent_files.h"

#include "player/ui/widgets.h"

#include <QDir>
#include <QSettings>

namespace puzzlewright {
namespace {

constexpr auto settingsKey = "recentFiles";
constexpr int mostFiles = 10;

} // namespace

RecentFiles::RecentFiles(QWidget* parent)
    : QMenu(tr("Open &Recent"), parent)
{
    setToolTipsVisible(true);
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::refill);
}

QStringList RecentFiles::paths()
{
    QStringList stored = QSettings().value(settingsKey).toStringList();
    stored.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return stored;
}

void RecentFiles::remember(const QString& path)
{
    QStringList stored = QSettings().value(settingsKey).toStringList();
    stored.prepend(QFileInfo(path).absoluteFilePath());
    stored.removeDuplicates();
    QSettings().setValue(settingsKey, stored.mid(0, mostFiles));
}

void RecentFiles::refill()
{
    clear();
    for (const QString& path : paths()) {
        QAction* action =
            addAction(QFileInfo(path).fileName().replace('&', "&&"), this, [this, path] { emit chosen(path); });
        action->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
    if (isEmpty()) {
        addAction(tr("No Recent Files"))->setEnabled(false);
    }
}

} // namespace puzzlewright
