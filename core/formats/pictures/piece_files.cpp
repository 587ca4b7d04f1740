#include "core/formats/pictures/piece_files.h"

#include "core/cut/piece_image.h"
#include "core/formats/common/archive.h"
#include "core/formats/common/file_io.h"
#include "core/formats/pictures/level_picture.h"
#include "core/pack/level.h"
#include "core/photo/picture_render.h"
#include "core/render/thumbnail.h"
#include "core/report/making_report.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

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
Result<QImage> forEachPiece(const WriteJob& job, const Cut& cut, const PieceWriter& write)
{
    Result<QImage> picture = renderPicture(*pictureOf(job.pack.levels.front().puzzle));
    const PixelCut pixels(cut);
    if (picture) {
        giveTrueResolution(*picture, job.pack.levels.front().puzzle);
    }
    for (int piece = 0; picture && piece < cut.count(); ++piece) {
        if (!job.monitor.proceed(piece, cut.count())) {
            return failure(cancelled());
        }
        if (const Result<void> written = write(piece, pixels.cutOut(*picture, piece)); !written) {
            return failure(written.error());
        }
    }
    return picture;
}

/// A value in KConfig's dialect of INI.
QByteArray configValue(const QString& text)
{
    return text.trimmed().toUtf8().replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
}

QByteArray pair(int first, int second)
{
    return QByteArray::number(first) + ',' + QByteArray::number(second) + '\n';
}

QByteArray palapeliManifest(const Pack& pack, const Cut& cut, const QByteArray& offsets)
{
    const Level& level = pack.levels.front();
    QByteArray relations;
    int relation = 0;
    for (int piece = 0; piece < cut.count(); ++piece) {
        for (const int neighbour : cut.neighbours(piece)) {
            if (neighbour > piece) {
                relations += QByteArray::number(relation++) + '=' + pair(piece, neighbour);
            }
        }
    }
    return "[Desktop Entry]\nName=" + configValue(level.title) + "\nComment=" + configValue(level.notes) +
           "\nX-KDE-PluginInfo-Author=" + configValue(level.author.isEmpty() ? pack.details.author : level.author) +
           "\nType=X-Palapeli-Puzzle\n[Job]\nImageSize=" + pair(cut.size().width(), cut.size().height()) +
           "[PieceOffsets]\n" + offsets + "[Relations]\n" + relations;
}

Result<void> writePieceFolder(const WriteJob& job, const Cut& cut, const QDir& folder)
{
    const int digits = static_cast<int>(QString::number(cut.count()).size());
    QJsonArray pieces;
    const auto write = [&](int piece, const PieceImage& image) {
        const QString name = QStringLiteral("piece-%1.png").arg(piece, digits, 10, QChar('0'));
        QJsonArray neighbours;
        for (const int neighbour : cut.neighbours(piece)) {
            neighbours.append(neighbour);
        }
        pieces.append(QJsonObject{{"file", name},
                                  {"x", image.position.x()},
                                  {"y", image.position.y()},
                                  {"column", cut.placeOf(piece).x()},
                                  {"row", cut.placeOf(piece).y()},
                                  {"neighbours", neighbours}});
        return writeStagedFile(folder.filePath(name), encoded(image.image, "png"));
    };
    return forEachPiece(job, cut, write).and_then([&](const QImage& picture) {
        const QJsonObject index{{"width", picture.width()},
                                {"height", picture.height()},
                                {"columns", cut.places().columns},
                                {"rows", cut.places().rows},
                                {"pieces", pieces}};
        return writeStagedFile(folder.filePath(piecesIndexName), QJsonDocument(index).toJson());
    });
}

Result<void> writePalapeliTar(const WriteJob& job, const Cut& cut, QIODevice& out)
{
    ArchiveWriter tar(ArchiveWriter::Kind::GzippedTar, out);
    QByteArray offsets;
    const auto write = [&](int piece, const PieceImage& image) {
        offsets += QByteArray::number(piece) + '=' + pair(image.position.x(), image.position.y());
        return tar.add(QString::number(piece) + ".png", encoded(image.image, "png"));
    };
    return forEachPiece(job, cut, write)
        .and_then([&](QImage picture) {
            blankOutside(picture, cutPlanOf(job.pack.levels.front().puzzle), Qt::white);
            return tar.add("image.jpg", encoded(picture, "jpeg"));
        })
        .and_then([&] { return tar.add("pala.desktop", palapeliManifest(job.pack, cut, offsets)); })
        .and_then([&] { return tar.close(); });
}

} // namespace

Result<void> writePieces(const WriteJob& job, const QDir& folder)
{
    const Result<Cut> cut = cutPlanOf(job.pack.levels.front().puzzle).cut();
    return cut ? writePieceFolder(job, *cut, folder) : failure(cut.error());
}

Result<void> writePalapeli(const WriteJob& job, QIODevice& out)
{
    const Result<Cut> cut = cutPlanOf(job.pack.levels.front().puzzle).cut();
    return cut ? writePalapeliTar(job, *cut, out) : failure(cut.error());
}

QStringList tinyPieceWarnings(const WriteJob& job)
{
    const Result<Cut> cut = cutPlanOf(job.pack.levels.value(0).puzzle).cut();
    return cut ? Making::of(*cut, 0).cutWarnings() : QStringList();
}

Result<QImage> previewPieces(const WriteJob& job, QSize bounds)
{
    const Level& level = job.pack.levels.front();
    return cutPlanOf(level.puzzle).cut().map([&](const Cut& cut) {
        QImage image = thumbnailOf(level, bounds).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        const double scale = 1.0 * image.width() / cut.size().width();
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.scale(scale, scale);
        for (const QPainterPath& line : cut.innerLines()) {
            painter.strokePath(line, QPen(Qt::black, std::min(2 / scale, cut.meanCellSize().width() / 12)));
        }
        painter.end();
        return image;
    });
}

} // namespace puzzlewright
