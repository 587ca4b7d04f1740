#include "core/formats/piece_files.h"

#include "core/pack/picture_level.h"
#include "core/picture/picture_render.h"
#include "core/picture/piece_image.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace puzzlewright {
namespace {

QByteArray encoded(const QImage& image, const char* format)
{
    // For PNG this is light compression: several times quicker, for files a tenth larger.
    constexpr int quality = 85;
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

using PieceWriter = std::function<Result<void>(int piece, const PieceImage& image)>;

/// Gives back the whole picture.
Result<QImage> forEachPiece(const WriteJob& job, const PieceWriter& write)
{
    const Puzzle& puzzle = job.pack.levels.front().puzzle;
    const Cut cut = cutOf(puzzle);
    if (const auto problem = cutProblem(cut.size(), cut.grid())) {
        return failure(Error{*problem});
    }
    Result<QImage> picture = renderPicture(*pictureOf(puzzle));
    for (int piece = 0; picture && piece < cut.count(); ++piece) {
        if (!job.monitor.proceed(piece, cut.count())) {
            return failure(cancelled());
        }
        if (const Result<void> written = write(piece, cutOut(*picture, cut, piece)); !written) {
            return failure(written.error());
        }
    }
    return picture;
}

Result<void> put(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush()) {
        return failure(Error{file.errorString()});
    }
    return {};
}

class GzippedTar {
public:
    explicit GzippedTar(QIODevice& out)
        : m_out(out)
        , m_archive(archive_write_new(), archive_write_free)
    {
        const auto write = [](archive*, void* device, const void* data, size_t size) -> la_ssize_t {
            return static_cast<QIODevice*>(device)->write(static_cast<const char*>(data), static_cast<qint64>(size));
        };
        archive_write_set_format_ustar(m_archive.get());
        archive_write_add_filter_gzip(m_archive.get());
        archive_write_set_options(m_archive.get(), "gzip:compression-level=1,gzip:!timestamp");
        archive_write_set_bytes_in_last_block(m_archive.get(), 1);
        archive_write_open(m_archive.get(), &out, nullptr, write, nullptr);
    }

    Result<void> add(const QByteArray& name, const QByteArray& content)
    {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.size());
        return outcome(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK &&
                       archive_write_data(m_archive.get(), content.data(), content.size()) == content.size());
    }

    Result<void> close() { return outcome(archive_write_close(m_archive.get()) == ARCHIVE_OK); }

private:
    [[nodiscard]] Result<void> outcome(bool isGood) const
    {
        return isGood ? Result<void>() : failure(Error{m_out.errorString()});
    }

    QIODevice& m_out;
    std::unique_ptr<archive, decltype(&archive_write_free)> m_archive;
};

/// A value in KConfig's dialect of INI.
QByteArray configValue(const QString& text)
{
    return text.trimmed().toUtf8().replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
}

QByteArray pair(int first, int second)
{
    return QByteArray::number(first) + ',' + QByteArray::number(second) + '\n';
}

QByteArray palapeliManifest(const Pack& pack, const QByteArray& offsets)
{
    const Level& level = pack.levels.front();
    const Cut cut = cutOf(level.puzzle);
    QByteArray relations;
    int relation = 0;
    for (int piece = 0; piece < cut.count(); ++piece) {
        for (const Side side : {Side::Right, Side::Bottom}) {
            if (const int neighbour = cut.neighbour(piece, side); neighbour != Cut::none) {
                relations += QByteArray::number(relation++) + '=' + pair(piece, neighbour);
            }
        }
    }
    return "[Desktop Entry]\nName=" + configValue(level.title) + "\nComment=" + configValue(level.notes) +
           "\nX-KDE-PluginInfo-Author=" + configValue(level.author.isEmpty() ? pack.details.author : level.author) +
           "\nType=X-Palapeli-Puzzle\n[Job]\nImageSize=" + pair(cut.size().width(), cut.size().height()) +
           "[PieceOffsets]\n" + offsets + "[Relations]\n" + relations;
}

} // namespace

Result<void> writePieces(const WriteJob& job, const QDir& folder)
{
    const Cut cut = cutOf(job.pack.levels.front().puzzle);
    const int digits = static_cast<int>(QString::number(cut.count()).size());
    QJsonArray pieces;
    const auto write = [&](int piece, const PieceImage& image) {
        const QString name = QStringLiteral("piece-%1.png").arg(piece, digits, 10, QChar('0'));
        QJsonArray neighbours;
        for (const Side side : allSides) {
            if (const int neighbour = cut.neighbour(piece, side); neighbour != Cut::none) {
                neighbours.append(neighbour);
            }
        }
        pieces.append(QJsonObject{{"file", name},
                                  {"x", image.position.x()},
                                  {"y", image.position.y()},
                                  {"column", cut.placeOf(piece).x()},
                                  {"row", cut.placeOf(piece).y()},
                                  {"neighbours", neighbours}});
        return put(folder.filePath(name), encoded(image.image, "png"));
    };
    return forEachPiece(job, write).and_then([&](const QImage& picture) {
        const QJsonObject index{{"width", picture.width()},
                                {"height", picture.height()},
                                {"columns", cut.grid().columns},
                                {"rows", cut.grid().rows},
                                {"pieces", pieces}};
        return put(folder.filePath(piecesIndexName), QJsonDocument(index).toJson());
    });
}

Result<void> writePalapeli(const WriteJob& job, QIODevice& out)
{
    GzippedTar tar(out);
    QByteArray offsets;
    const auto write = [&](int piece, const PieceImage& image) {
        offsets += QByteArray::number(piece) + '=' + pair(image.position.x(), image.position.y());
        return tar.add(QByteArray::number(piece) + ".png", encoded(image.image, "png"));
    };
    return forEachPiece(job, write)
        .and_then([&](const QImage& picture) { return tar.add("image.jpg", encoded(picture, "jpeg")); })
        .and_then([&] { return tar.add("pala.desktop", palapeliManifest(job.pack, offsets)); })
        .and_then([&] { return tar.close(); });
}

} // namespace puzzlewright
