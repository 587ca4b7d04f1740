#include "editor/window/publishing/share_menu.h"

#include "core/formats/common/file_io.h"
#include "core/formats/publication.h"
#include "core/formats/sharing.h"
#include "editor/document/document.h"
#include "editor/window/edit_page.h"
#include "editor/window/publishing/link_address.h"
#include "editor/window/publishing/snippet_dialog.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/banner.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGuiApplication>

namespace puzzlewright {

ShareMenu::ShareMenu(Document& document, const DocumentFile& file, EditPage& page)
    : QMenu(tr("Sh&are"), &page)
    , m_document(document)
    , m_file(file)
    , m_page(page)
{
    setObjectName("share");
    addWay(tr("Copy &Picture"), "png", &ShareMenu::copyPicture);
    addWay(tr("Copy &Board"), "sok", &ShareMenu::copyBoard);
    addWay(tr("Copy for a &Forum"), "sok", &ShareMenu::copyPost);
    addWay(tr("Copy &Link to Play"), "sok", &ShareMenu::copyLink);
    addSeparator();
    addWay(tr("Save Solution as &GIF…"), "gif", &ShareMenu::saveAnimation);
    addWay(tr("&Embed in Your Site…"), "html", &ShareMenu::embed);
    addSeparator();
    addWay(tr("&Address for Links…"), "sok", &ShareMenu::changeAddress);

    const auto enable = [this] { menuAction()->setEnabled(m_document.currentLevel() != nullptr); };
    connect(&document, &Document::rearranged, this, enable);
    enable();
}

void ShareMenu::addWay(const QString& text, const QString& format, void (ShareMenu::*share)())
{
    QAction* action = addAction(text, this, share);
    connect(this, &QMenu::aboutToShow, action, [this, action, holder = formatNamed(format)] {
        action->setVisible(m_document.currentLevel() && holder->canHold(*m_document.currentLevel()));
    });
}

template <typename Make>
auto ShareMenu::prepared(Make make)
{
    using Value = typename std::invoke_result_t<Make, const Pack&, const Monitor&>::value_type;
    if (!m_document.currentLevel()) {
        return std::optional<Value>();
    }
    const Pack alone = levelAlone(m_document.pack(), m_document.currentRow());
    const auto made = runWithProgress(&m_page, tr("Preparing the level…"),
                                      [&](const Monitor& monitor) { return make(alone, monitor); });
    if (made && !*made) {
        m_page.showPassingMessage(Tone::Warning, made->error().message);
    }
    return made && *made ? std::optional<Value>(**made) : std::nullopt;
}

QString ShareMenu::save(const QString& caption, const QString& format, const QByteArray& content)
{
    const QString title = m_document.currentLevel()->title;
    const QString name = title.isEmpty() ? tr("Level %1").arg(m_document.currentRow() + 1) : title;
    QString path = askPathToWrite(&m_page, caption, *formatNamed(format), name);
    if (path.isEmpty()) {
        return {};
    }
    Result<void> written;
    waitWithProgress(&m_page, caption, [&, packPath = m_file.path()](const Monitor&) {
        written = checkPlaceToPublish(path, packPath).and_then([&] { return writeFile(path, content); });
    });
    if (!written) {
        showFailure(&m_page, tr("“%1” was not written.").arg(QFileInfo(path).fileName()), written.error().message);
        return {};
    }
    return path;
}

void ShareMenu::copyPicture()
{
    if (const auto picture = prepared([](const Pack& alone, const Monitor&) { return sharedPicture(alone); })) {
        QGuiApplication::clipboard()->setImage(*picture);
        emit m_page.statusChanged(tr("Copied the level's picture."));
    }
}

void ShareMenu::copyBoard()
{
    if (const auto board = prepared([](const Pack& alone, const Monitor&) { return sharedBoard(alone); })) {
        QGuiApplication::clipboard()->setText(*board);
        emit m_page.statusChanged(tr("Copied the board."));
    }
}

void ShareMenu::copyPost()
{
    if (const auto post = prepared(sharedPost)) {
        QGuiApplication::clipboard()->setText(post->text);
        if (post->hasSolution) {
            emit m_page.statusChanged(tr("Copied the level with its solution."));
        } else {
            m_page.showPassingMessage(
                Tone::Warning, tr("Copied the level without a solution: none is stored, and a search found none."));
        }
    }
}

void ShareMenu::saveAnimation()
{
    const auto animation = prepared(sharedAnimation);
    if (const QString path = animation ? save(tr("Save Solution as GIF"), "gif", *animation) : QString();
        !path.isEmpty()) {
        const QFileInfo file(path);
        m_page.showPassingMessage(Tone::Good, tr("Saved %1.").arg(file.fileName()));
        m_page.banner().offer(tr("Open Folder"),
                              [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.path())); });
    }
}

void ShareMenu::copyLink()
{
    constexpr int longestInChats = 2000;
    if (linkAddress().isEmpty() && !askLinkAddress(&m_page)) {
        return;
    }
    const QUrl page = linkAddress();
    const auto link =
        prepared([&page](const Pack& alone, const Monitor& monitor) { return sharedLink(alone, page, monitor); });
    if (!link) {
        return;
    }
    QGuiApplication::clipboard()->setText(*link);
    QStringList news{tr("Copied a link that plays this level at %1").arg(page.toDisplayString())};
    if (link->size() > longestInChats) {
        news << tr("It is so long that some chats will cut it short.");
    }
    if (const SokobanPuzzle* puzzle = m_document.currentLevel()->sokoban(); puzzle && !puzzle->board.isClassic()) {
        news << tr("That page must have been published from a pack with mechanics.");
    }
    m_page.showPassingMessage(news.size() > 1 ? Tone::Warning : Tone::Good, news.join(u'\n'));
    m_page.banner().offer(tr("Try It"), [url = QUrl(*link)] { QDesktopServices::openUrl(url); });
    m_page.banner().offer(tr("Change Address…"), [this] {
        if (askLinkAddress(&m_page)) {
            copyLink();
        }
    });
}

void ShareMenu::changeAddress()
{
    askLinkAddress(&m_page);
}

void ShareMenu::embed()
{
    const auto page = prepared(sharedPage);
    if (const QString path = page ? save(tr("Embed in Your Site"), "html", *page) : QString(); !path.isEmpty()) {
        showEmbeddingSnippet(&m_page, path, m_document.currentLevel()->title);
    }
}

} // namespace puzzlewright
