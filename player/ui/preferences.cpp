#include "player/ui/preferences.h"

#include "core/base/languages.h"
#include "core/base/version.h"
#include "player/ui/sounds.h"
#include "player/ui/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>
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

/// For dates and numbers: in the language of the interface, and as near to the customs of the system as that allows.
QLocale localeSpeaking(const QString& language, const QLocale& system)
{
    const QLocale plain(language);
    const bool isEnglish = plain.language() == QLocale::English;
    if (isEnglish && (system.language() == QLocale::English || system.language() == QLocale::C)) {
        return system;
    }
    const QLocale local(plain.language(), plain.script(), system.territory());
    if (local.territory() == system.territory() && local.script() == plain.script()) {
        return local;
    }
    return isEnglish ? QLocale(QLocale::English, QLocale::World) : plain;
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

void Preferences::setUpApplication(const QString& displayName)
{
    QGuiApplication::setOrganizationName("Puzzlewright");
    QGuiApplication::setApplicationName("puzzlewright");
    QGuiApplication::setApplicationDisplayName(displayName);
    QGuiApplication::setApplicationVersion(version());
    const QString chosen = QSettings().value("language").toString();
    const QString language = languages().contains(chosen) ? chosen : languageFor(QLocale::system());
    useLanguage(language);
    QLocale::setDefault(localeSpeaking(language, QLocale::system()));
}

Look Preferences::look()
{
    return QSettings().value("skin") == "high-contrast" ? Look::HighContrast : Look::Warehouse;
}

QAction* Preferences::addMenus(QMenu& menu)
{
    addChoices(menu.addMenu(tr("&Theme")), "theme",
               {{tr("&System"), "system"}, {tr("&Light"), "light"}, {tr("&Dark"), "dark"}}, applyStoredTheme);
    addChoices(menu.addMenu(tr("Sokoban &Skin")), "skin",
               {{tr("&Warehouse"), "warehouse"}, {tr("&High Contrast"), "high-contrast"}}, [this] {
                   emit lookChanged(look());
                   for (QWidget* window : QApplication::topLevelWidgets()) {
                       window->update(); // Thumbnails ask for the look as they are drawn.
                   }
               });
    // A language is named in itself, for those who cannot read the present one.
    addChoices(menu.addMenu(tr("&Language")), "language",
               {{tr("&System"), "system"}, {"English", "en"}, {"简体中文", "zh_CN"}, {"繁體中文", "zh_TW"}}, [] {
                   QMessageBox::information(QApplication::activeWindow(), QGuiApplication::applicationDisplayName(),
                                            tr("The language will change at the next start."));
               });
    return makeMuteAction(&menu);
}

} // namespace puzzlewright
