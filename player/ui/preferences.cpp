#include "player/ui/preferences.h"

#include "player/ui/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace puzzlewright {
namespace {

struct Choice {
    QString text;
    QString value;
};

/// The first choice is the default.
void addChoices(QMenu* menu, const QString& key, const QList<Choice>& choices, const std::function<void()>& apply)
{
    auto* group = new QActionGroup(menu);
    const QString chosen = QSettings().value(key, choices.first().value).toString();
    for (const Choice& choice : choices) {
        QAction* action = menu->addAction(choice.text, menu, [key, apply, value = choice.value] {
            QSettings().setValue(key, value);
            apply();
        });
        action->setCheckable(true);
        action->setChecked(choice.value == chosen);
        group->addAction(action);
    }
}

void applyStoredTheme()
{
    const QString name = QSettings().value("theme").toString();
    applyTheme(QHash<QString, Theme>{{"light", Theme::Light}, {"dark", Theme::Dark}}.value(name, Theme::System));
}

} // namespace

Preferences::Preferences(QObject* parent)
    : QObject(parent)
{
    applyStoredTheme();
}

Skin Preferences::skin()
{
    return QSettings().value("skin") == "high-contrast" ? Skin::HighContrast : Skin::Warehouse;
}

void Preferences::addMenus(QMenu& menu)
{
    addChoices(menu.addMenu(tr("&Theme")), "theme",
               {{tr("&System"), "system"}, {tr("&Light"), "light"}, {tr("&Dark"), "dark"}}, applyStoredTheme);
    addChoices(menu.addMenu(tr("Sokoban &Skin")), "skin",
               {{tr("&Warehouse"), "warehouse"}, {tr("&High Contrast"), "high-contrast"}},
               [this] { emit skinChanged(skin()); });
}

} // namespace puzzlewright
