#include "editor/window/welcome_page.h"

#include "core/formats/native/bundled_packs.h"
#include "editor/window/storage/recent_files.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace puzzlewright {
namespace {

constexpr int mostLinks = 5;

/// An example's folder is named after its title: "first-steps" holds "First Steps".
QString nameOf(const QString& path)
{
    if (!bundledPackPaths().contains(path)) {
        return QFileInfo(path).fileName();
    }
    QStringList words = QFileInfo(path).fileName().split(u'-');
    for (QString& word : words) {
        word.front() = word.front().toUpper();
    }
    return words.join(u' ');
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction*>& newLevelActions, QAction* open, QWidget* parent)
    : QWidget(parent)
    , m_layout(new QVBoxLayout)
{
    QLabel* title = headingLabel(tr("What will you make?"));
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 1.9);
    title->setFont(font);

    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(12);
    for (QAction* action : newLevelActions + QList{open}) {
        QToolButton* tile = toolButton(action, Qt::ToolButtonTextUnderIcon);
        tile->setAutoRaise(false);
        tile->setIconSize({44, 44});
        tile->setMinimumSize(150, 110);
        tiles->addWidget(tile);
    }
    setFocusProxy(tiles->itemAt(0)->widget());

    m_layout->setSpacing(16);
    auto* page = new QGridLayout(this);
    page->addLayout(m_layout, 1, 1);
    page->setRowStretch(0, 2);
    page->setRowStretch(2, 3);
    page->setColumnStretch(0, 1);
    page->setColumnStretch(2, 1);
    m_layout->addWidget(title);
    m_layout->addLayout(tiles);
    m_layout->addWidget(
        quietLabel(tr("You can also drop photos or a collection here, or paste a level from a forum.")));
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    if (m_links) {
        m_links->hide();
        m_links->deleteLater();
    }
    m_links = new QWidget;
    auto* columns = new QHBoxLayout(m_links);
    columns->setContentsMargins(0, 12, 0, 0);
    addLinks(columns, tr("Examples"), bundledPackPaths());
    addLinks(columns, tr("Recent"), RecentFiles::paths().mid(0, mostLinks));
    m_layout->addWidget(m_links);
}

void WelcomePage::addLinks(QBoxLayout* columns, const QString& heading, const QStringList& paths)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    columns->addLayout(column, 1);
    if (!paths.isEmpty()) {
        column->addWidget(headingLabel(heading));
        column->addSpacing(6);
    }
    for (const QString& path : paths) {
        const QString name = fontMetrics().elidedText(nameOf(path), Qt::ElideMiddle, 260).replace('&', "&&");
        QAction* action = makeAction(m_links, "open", name);
        action->setIconText(name);
        action->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(action, &QAction::triggered, this, [this, path] { emit packChosen(path); });
        column->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    column->addStretch();
}

} // namespace puzzlewright
