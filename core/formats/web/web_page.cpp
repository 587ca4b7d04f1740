#include "core/formats/web/web_page.h"

#include "core/formats/common/file_io.h"
#include "core/formats/pictures/level_picture.h"
#include "core/formats/web/web_data.h"
#include "core/formats/web/web_words.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include <algorithm>

namespace puzzlewright {
namespace {

struct WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)
};

QString resource(const QString& name)
{
    QFile file(":/web/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QString drawings(const Skin& skin, bool hasMechanics)
{
    QByteArray groups;
    for (int sprite = 0; sprite < (hasMechanics ? spriteCount : classicSpriteCount); ++sprite) {
        groups += svgGroup(skin.svg(static_cast<Sprite>(sprite)), spriteNames()[sprite].toUtf8());
    }
    for (const QFileInfo& icon : QDir(":/web/icons").entryInfoList()) {
        groups += svgGroup(resource("icons/" + icon.fileName()).toUtf8(), "icon-" + icon.baseName().toUtf8());
    }
    return QString::fromUtf8(groups);
}

/// What differs between the player's page and a party's.
struct PageParts {
    QString script; ///< The resource that the build bundled from the module of that name.
    QString style;
    QString sources;                ///< From which it may load.
    std::span<const WebWord> words; ///< Beyond the player's.
    bool hasMechanics = false;
};

Result<void> writeHtml(const WriteJob& job, const WebFiles& files, const PageParts& parts, QIODevice& out)
{
    const QString title =
        job.pack.details.title.isEmpty() ? QFileInfo(job.path).completeBaseName() : job.pack.details.title;
    //: The language of this translation, as a web page names it: en, zh-Hans, zh-Hant.
    const QString language = WebPage::tr("en");
    // Hints are sought in a worker that the page makes of its own text, and a site has a service worker too.
    const QString sources = parts.sources + "; worker-src 'self' blob:";
    const QStringList aroundData = resource("player/page.html").split("%7");
    out.write(aroundData.first()
                  .arg(language, sources, title.toHtmlEscaped(), resource("player/style.css") + parts.style,
                       webFallback(), drawings(Skin(job.pack.details.tiles), parts.hasMechanics))
                  .toUtf8());
    const QJsonObject head{{"title", title},
                           {"hintScript", resource("player/hints/hint_worker.js")},
                           {"languages", webWords(parts.hasMechanics, parts.words)},
                           {"hasMechanics", parts.hasMechanics}};
    return writeWebData(job, head, files, out).map([&] {
        out.write(aroundData.last().arg(resource(parts.script)).toUtf8());
    });
}

Result<void> writePlayer(const WriteJob& job, const WebFiles& files, QIODevice& out)
{
    const QString sources =
        files.areApart ? "img-src 'self' file: data:; script-src 'self' file: 'unsafe-inline'; connect-src 'self'"
                       : "img-src data:; script-src 'unsafe-inline'";
    return writeHtml(job, files, {"player/main.js", {}, sources, {}, showsMechanics(job.pack)}, out);
}

} // namespace

bool showsMechanics(const Pack& pack)
{
    return std::ranges::any_of(pack.levels,
                               [](const Level& level) { return level.sokoban() && !level.sokoban()->board.isPlain(); });
}

Result<void> writeWebPage(const WriteJob& job, QIODevice& out)
{
    const auto inlined = [](const QByteArray& content, const QString& suffix) -> Result<QString> {
        return "data:image/" + suffix + ";base64," + QString::fromLatin1(content.toBase64());
    };
    return writePlayer(job, {inlined}, out);
}

Result<void> writeWebSite(const WriteJob& job, const QDir& folder)
{
    QJsonArray index;
    const auto addFile = [&](const QString& name, const QByteArray& content) {
        index.append(QJsonObject{{"file", name}});
        return writeStagedFile(folder.filePath(name), content);
    };
    const auto keep = [&](const QByteArray& content, const QString& suffix) {
        const QString name = addressByContent(content, suffix);
        folder.mkpath("files");
        return addFile(name, content).map([&name] { return QString(name); });
    };
    QBuffer page;
    page.open(QIODevice::WriteOnly);
    return writePlayer(job, {keep, true}, page)
        .and_then([&] { return addFile("index.html", page.data()); })
        .and_then([&] { return addFile("worker.js", resource("player/worker.js").toUtf8()); })
        .and_then([&] {
            return writeStagedFile(folder.filePath(siteIndexName),
                                   QJsonDocument(QJsonObject{{"files", index}}).toJson());
        });
}

Result<void> writePartyPage(const WriteJob& job, const WebFiles& files, const QString& name,
                            std::span<const WebWord> words, bool hasMechanics, QIODevice& out)
{
    return writeHtml(job, files,
                     {"party/" + name + ".js", resource("party/party.css") + resource("party/" + name + ".css"),
                      "img-src 'self' data:; script-src 'unsafe-inline'; connect-src 'self'", words, hasMechanics},
                     out);
}

QString embeddingSnippet(const QString& address, const QString& title)
{
    return resource("player/snippet.html")
        .arg(QString::fromLatin1(QUrl::toPercentEncoding(address, ":/")), title.toHtmlEscaped());
}

} // namespace puzzlewright
