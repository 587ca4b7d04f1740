#pragma once

#include <QMenu>

namespace puzzlewright {

/// The packs last opened or saved, newest first, kept between runs.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent = nullptr);

    /// Without those that are gone.
    [[nodiscard]] static QStringList paths();
    static void remember(const QString& path);

signals:
    void chosen(const QString& path);

private:
    void refill();
};

} // namespace puzzlewright
