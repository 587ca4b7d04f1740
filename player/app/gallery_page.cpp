#include "player/app/gallery_page.h"

#include "core/formats/formats.h"
#include "core/formats/native/bundled_packs.h"
#include "player/app/card_view.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QToolButton>

namespace puzzlewright {

GalleryPage::GalleryPage(ProgressStore& store, QAction* openAction)
    : m_store(store)
{
    m_cards = new CardView(tr("Packs"), [this](int row) -> Card {
        const auto known = m_packs.constFind(m_paths[row]);
        if (known == m_packs.cend() || known->keys.isEmpty()) {
            return {nullptr, QFileInfo(m_paths[row]).completeBaseName()};
        }
        const int solved = known->countIn(m_solved);
        return {&known->pack.levels.front(),
                known->title(),
                tr("%1 of %2 solved").arg(solved).arg(known->keys.size()),
                static_cast<double>(solved) / static_cast<double>(known->keys.size()),
                known->pack.details.tiles,
                known->isIn(0, m_solved)};
    });
    connect(m_cards, &CardView::chosen, this, [this](int row) { emit packChosen(QString(m_paths[row])); });
    QAction* forget = makeAction(m_cards, "close", tr("Remove from Gallery"), {QKeySequence::Delete});
    connect(forget, &QAction::triggered, this, &GalleryPage::forgetCurrent);
    m_cards->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_cards);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(16, 4, 8, 4);
    header->setSpacing(12);
    header->addWidget(headingLabel(tr("Choose a pack")));
    header->addWidget(quietLabel(tr("Or drop a pack or a level file on this window.")), 1);
    header->addWidget(toolButton(openAction, Qt::ToolButtonTextBesideIcon));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(divider());
    layout->addWidget(m_cards, 1);
}

void GalleryPage::refresh()
{
    m_paths.clear();
    for (const QString& path : m_store.recentPacks() + bundledPackPaths()) {
        m_paths << QFileInfo(path).canonicalFilePath();
    }
    m_paths.removeAll(QString());
    m_paths.removeDuplicates();
    m_solved = m_store.solvedPuzzles();
    m_cards->setCount(static_cast<int>(m_paths.size()));

    QStringList unread = m_paths;
    unread.removeIf([this](const QString& path) { return m_packs.contains(path); });
    m_reading.stream<PlayablePack>(
        [unread](const std::stop_token& stop, const std::function<void(PlayablePack)>& report) {
            for (const QString& path : unread) {
                if (auto opened = stop.stop_requested() ? failure(cancelled()) : readPack(path, {.monitor = {stop}})) {
                    report(PlayablePack::from(path, std::move(*opened)));
                }
            }
        },
        [this](PlayablePack pack) { learnOf(std::move(pack)); }, [] {});
}

void GalleryPage::learnOf(PlayablePack pack)
{
    pack.pack.levels = pack.pack.levels.mid(0, 1);
    m_packs.insert(pack.path, pack);
    m_cards->viewport()->update();
}

void GalleryPage::forgetCurrent()
{
    if (m_store.forgetPack(m_paths.value(m_cards->currentIndex().row()))) {
        refresh();
    }
}

} // namespace puzzlewright
