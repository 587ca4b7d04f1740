#include "editor/window/context_help.h"

#include "editor/assist/assist_panel.h"
#include "editor/assist/generator_dialog.h"
#include "editor/board/brush_strip.h"
#include "editor/files/legend_dialog.h"
#include "editor/intent/intent_panel.h"
#include "editor/intent/shortcut_dialog.h"
#include "editor/manual/manual_window.h"
#include "editor/overview/overview_page.h"
#include "editor/picture/picture_editor.h"
#include "editor/playtests/replay_dialog.h"
#include "editor/playtests/testers_panel.h"
#include "editor/scan/scan_dialog.h"
#include "editor/versions/versions_dialog.h"
#include "editor/window/duplicates_dialog.h"
#include "editor/window/play_test.h"
#include "editor/window/properties/gift_dialog.h"
#include "editor/window/properties/look_dialog.h"
#include "editor/window/publishing/publish_dialog.h"
#include "editor/window/reports.h"
#include "player/party/party_window.h"
#include "player/picture/picture_play_view.h"
#include "player/ui/widgets.h"

#include <QCoreApplication>
#include <QDir>
#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

template <typename Part>
bool isOnShowIn(const QWidget& window)
{
    return qobject_cast<const Part*>(&window) ||
           std::ranges::any_of(window.findChildren<Part*>(),
                               [&window](const Part* part) { return part->isVisible() && part->window() == &window; });
}

constexpr auto mechanicsPage = "mechanics.md";

/// The first that is on show wins.
constexpr auto helpTopics = std::to_array<std::pair<bool (*)(const QWidget&), const char*>>({
    {isOnShowIn<PublishDialog>, "publishing.md"},
    {isOnShowIn<GeneratorDialog>, "assist.md#generating-levels"},
    {isOnShowIn<LegendDialog>, "game-levels.md#what-the-symbols-mean"},
    {isOnShowIn<ScanDialog>, "scanning.md#correcting-it"},
    {isOnShowIn<LookDialog>, "web-player.md#the-packs-look"},
    {isOnShowIn<GiftDialog>, "gifts.md"},
    {isOnShowIn<DuplicatesDialog>, "sokoban-editor.md#duplicates"},
    {isOnShowIn<ReplayDialog>, "playtests.md"},
    {isOnShowIn<ReportDialog>, "sokoban-editor.md#packs"},
    {isOnShowIn<ShortcutDialog>, "intent.md#shortcuts"},
    {isOnShowIn<VersionsDialog>, "intent.md#versions"},
    {isOnShowIn<PartyWindow>, "parties.md"},
    {isOnShowIn<PicturePlayView>, "picture-puzzles.md#playing"},
    {isOnShowIn<PlayTest>, "sokoban-editor.md#play-testing"},
    {isOnShowIn<OverviewPage>, "intent.md#the-overview"},
    {isOnShowIn<TestersPanel>, "playtests.md"},
    {isOnShowIn<BrushStrip>, mechanicsPage},
    {isOnShowIn<AssistPanel>, "assist.md"},
    {isOnShowIn<IntentPanel>, "intent.md"},
    {isOnShowIn<PictureEditor>, "picture-puzzles.md"},
});

QString helpTopicOf(const QWidget& window)
{
    for (const auto& [isOnShow, link] : helpTopics) {
        if (isOnShow(window)) {
            return link;
        }
    }
    return window.parentWidget() ? helpTopicOf(*window.parentWidget()->window()) : "sokoban-editor.md";
}

} // namespace

ContextHelp::ContextHelp(QWidget& mainWindow)
    : QObject(&mainWindow)
{
    QCoreApplication::instance()->installEventFilter(this);
}

void ContextHelp::showFor(QWidget& window)
{
    showPage(window, helpTopicOf(window));
}

void ContextHelp::showPage(QWidget& window, const QString& link)
{
    const QList<ManualPage> contents = manualContents();
    if (contents.isEmpty()) {
        showFailure(&window, tr("The manual is missing. Install Puzzlewright again to get it back."),
                    QDir::toNativeSeparators(manualFile()));
        return;
    }
    // A modal dialog blocks all windows but its own children.
    auto* manual = window.findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    (manual ? manual : new ManualWindow(contents, &window))->showPage(manualAddress(link));
}

bool ContextHelp::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType() ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_F1) {
        return false;
    }
    QWidget* window = static_cast<QWidget*>(watched)->window();
    if (window->objectName() == "moreBrushes") { // An open menu keeps all keys to itself.
        window->close();
        showPage(*static_cast<QWidget*>(parent()), mechanicsPage);
        return true;
    }
    const QWidget* owner = window;
    while (owner->parentWidget()) {
        owner = owner->parentWidget();
    }
    // Not a guest's seat.
    const bool isOurs =
        qobject_cast<QDialog*>(window) ? owner == parent() : qobject_cast<PartyWindow*>(window) != nullptr;
    if (!isOurs || qobject_cast<ManualWindow*>(window)) {
        return false;
    }
    showFor(*window);
    return true;
}

} // namespace puzzlewright
