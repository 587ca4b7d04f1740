#pragma once

#include "core/render/skin.h"

#include <QObject>

class QAction;
class QMenu;

namespace puzzlewright {

/// The look that the user chose, kept between runs and shared by the editor and the player.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Applies the stored theme.
    explicit Preferences(QObject* parent = nullptr);

    /// Names the application, so that both programs find the same settings, and gives it its language.
    static void setUpApplication(const QString& displayName);
    [[nodiscard]] static Look look();
    /// Adds a submenu for each choice, and Mute, which it gives.
    QAction* addMenus(QMenu& menu);

signals:
    void lookChanged(puzzlewright::Look look);
};

} // namespace puzzlewright
