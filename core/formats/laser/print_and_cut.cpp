#include "core/formats/laser/print_and_cut.h"

#include "core/cut/geometry/plane.h"
#include "core/formats/common/file_io.h"
#include "core/formats/laser/cut_paths.h"
#include "core/formats/laser/exact_pdf.h"
#include "core/formats/laser/line_files.h"
#include "core/formats/laser/sheets_preview.h"
#include "core/photo/picture_render.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

namespace puzzlewright {
namespace {

/// As far from its outline as may be, and how far that is.
std::pair<QPointF, double> middleOf(const Cut& cut, int piece)
{
    constexpr int steps = 9;
    QPolygonF ring = cut.polygon(piece, 30 / cut.meanCellSize().width());
    ring << QPointF(ring.constFirst());
    const QRectF cell = cut.cell(piece);
    std::pair best(cell.center(), 0.0);
    for (int step = 0; step < steps * steps; ++step) {
        const int row = step / steps;
        const QPointF point =
            cell.topLeft() + QPointF((step % steps + 0.5) * cell.width(), (row + 0.5) * cell.height()) / steps;
        if (const double room = plane::distance(point, ring);
            room > best.second && ring.containsPoint(point, Qt::OddEvenFill)) {
            best = {point, room};
        }
    }
    return best;
}

/// `placeOf` takes a point of the sheet to where it is engraved.
QList<QPainterPath> numbersOn(const CutSheet& sheet, const CutSheets& laid, const QTransform& placeOf = {})
{
    QList<QPainterPath> numbers;
    for (const auto& [piece, toSheet] : sheet.pieces) {
        const auto [middle, room] = middleOf(laid.cut, piece);
        const auto digits = static_cast<double>(QString::number(piece + 1).size());
        numbers << engravedNumber(piece + 1, (toSheet * placeOf).map(middle),
                                  std::min(5.0, 1.7 * room * laid.scale / std::hypot(0.75 * digits, 1.25)));
    }
    return numbers;
}

void drawMirroredBeyondEdges(QPainter& painter, const QImage& picture, QSizeF size)
{
    for (const int across : {-1, 1, 0}) {
        for (const int down : {-1, 1, 0}) {
            painter.save();
            painter.translate(across > 0 ? 2 * size.width() : 0, down > 0 ? 2 * size.height() : 0);
            painter.scale(across == 0 ? 1 : -1, down == 0 ? 1 : -1);
            painter.drawImage(QRectF({}, size), picture);
            painter.restore();
        }
    }
}

ExactPage printOf(const CutSheet& sheet, const CutSheets& laid, const QImage& picture)
{
    constexpr double mostPixels = 80e6;
    const bool isApart = laid.layout == SheetLayout::Apart;
    const QRectF wanted = sheet.trim + QMarginsF(1, 1, 1, 1) * laid.settings.bleed;
    const double own = picture.width() / (laid.cut.size().width() * laid.scale);
    const double density =
        std::min(std::max(own, isApart ? 10.0 : 0), std::sqrt(mostPixels / wanted.width() / wanted.height()));
    // On the picture's own pixels, where that can be, so that none is resampled.
    const QPointF origin = sheet.pieces.first().toSheet.map(QPointF());
    const QRect pixels = QRectF((wanted.topLeft() - origin) * density, wanted.size() * density).toAlignedRect();
    const QRectF bleed(origin + QPointF(pixels.topLeft()) / density, QSizeF(pixels.size()) / density);
    QImage print(pixels.size(), QImage::Format_RGB32);
    print.fill(Qt::white);
    QPainter painter(&print);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const auto& [piece, toSheet] : sheet.pieces.first(isApart ? sheet.pieces.size() : 1)) {
        painter.setTransform(toSheet * QTransform::fromScale(density, density).translate(-bleed.x(), -bleed.y()));
        if (isApart) {
            const QPolygonF ring = laid.cut.polygon(piece, 10 * laid.scale);
            painter.setClipPath(shapes::pathOf(shapes::grown({ring}, laid.reachOfPrint() / laid.scale)));
        }
        drawMirroredBeyondEdges(painter, picture, laid.cut.size());
    }
    painter.end();
    QBuffer jpeg;
    if (!print.save(&jpeg, "jpeg", 95)) {
        throw std::bad_alloc(); // Nothing else keeps a sound image from a buffer.
    }
    return {sheet.size,    sheet.trim, bleed & QRectF({}, sheet.size), bleed, jpeg.data(), print.size(),
            sheet.marks(), 0.15};
}

class PairWriter {
public:
    PairWriter(const WriteJob& job, const QDir& folder)
        : m_job(job)
        , m_settings(CutPathSettings::forPrint(job.options))
        , m_folder(folder)
    {
    }

    Result<void> write(const CutSheets& laid, const QImage& picture)
    {
        QList<ExactPage> prints;
        QJsonArray sheets;
        for (const CutSheet& sheet : laid.sheets) {
            if (!m_job.monitor.proceed(static_cast<int>(prints.size()), static_cast<int>(laid.sheets.size()))) {
                return failure(cancelled());
            }
            prints << printOf(sheet, laid, picture);
            if (laid.sheets.size() > 1) { // In the corner that has no mark.
                const QList<QPointF> marks = sheet.markCentres();
                prints.last().lines << engravedNumber(static_cast<int>(prints.size()), {marks[1].x(), marks[2].y()}, 4);
            }
            sheets.append(
                addCutFiles(sheet, laid, laid.sheets.size() == 1 ? QString() : QString("-%1").arg(prints.size())));
        }
        QJsonObject index{
            {"print", add("print.pdf", exactPdf(prints))}, {"sheets", sheets}, {"faceDown", m_settings.isFaceDown}};
        if (m_settings.engravesNumbers) {
            const CutSheets whole =
                CutSheets::of(m_job.pack.levels.front().puzzle, {.width = m_settings.width, .hasMarks = true}).value();
            const CutSheet& sheet = whole.sheets.first();
            index["solution"] =
                add("solution.pdf", exactPdf({{.size = sheet.size,
                                               .trim = sheet.trim,
                                               .bleed = sheet.trim,
                                               .lines = sheet.inner + sheet.border + numbersOn(sheet, whole),
                                               .lineWidth = 0.2}}));
        }
        add(printAndCutIndexName, QJsonDocument(index).toJson());
        return m_written;
    }

private:
    QString add(const QString& name, const QByteArray& content)
    {
        m_written = m_written.and_then([&] { return writeStagedFile(m_folder.filePath(name), content); });
        return name;
    }

    QJsonArray addDrawing(const QString& name, LineDrawing drawing)
    {
        drawing.layers.removeIf([](const LineLayer& layer) { return layer.paths.isEmpty(); });
        QBuffer svg;
        QBuffer dxf;
        svg.open(QIODevice::WriteOnly);
        dxf.open(QIODevice::WriteOnly);
        writeLinesAsSvg(drawing, m_settings.lineWidth, svg);
        writeLinesAsDxf(drawing, dxf);
        return {add(name + ".svg", svg.data()), add(name + ".dxf", dxf.data())};
    }

    QJsonObject addCutFiles(const CutSheet& sheet, const CutSheets& laid, const QString& number)
    {
        QJsonArray marks;
        for (const QPointF centre : sheet.markCentres()) {
            marks.append(QJsonArray{centre.x(), centre.y()});
        }
        const QRectF& trim = sheet.trim;
        QJsonObject fields{{"width", sheet.size.width()},
                           {"height", sheet.size.height()},
                           {"trim", QJsonArray{trim.x(), trim.y(), trim.width(), trim.height()}},
                           {"marks", marks},
                           {"pieces", sheet.pieces.size()}};
        const QTransform toBed = laid.toBed();
        const LineLayer numbers = engravingLayer(m_settings.engravesNumbers ? numbersOn(sheet, laid, sheet.turnedOver())
                                                                            : QList<QPainterPath>());
        fields["cut"] = addDrawing(
            "cut" + number,
            {sheet.size,
             {m_settings.isFaceDown ? numbers : engravingLayer(), marksLayer(mappedPaths(sheet.marks(), toBed)),
              innerLayer(mappedPaths(sheet.inner, toBed)), borderLayer(mappedPaths(sheet.border, toBed))}});
        if (m_settings.engravesNumbers && !m_settings.isFaceDown) {
            fields["back"] = addDrawing(
                "back" + number, {sheet.size, {numbers, marksLayer(mappedPaths(sheet.marks(), sheet.turnedOver()))}});
        }
        return fields;
    }

    const WriteJob& m_job;
    CutPathSettings m_settings;
    const QDir& m_folder;
    Result<void> m_written;
};

Result<CutSheets> sheetsToPrint(const WriteJob& job)
{
    return CutSheets::of(job.pack.levels.front().puzzle, CutPathSettings::forPrint(job.options), job.monitor);
}

} // namespace

Result<QImage> previewPrintAndCut(const WriteJob& job, QSize bounds)
{
    return sheetsToPrint(job).and_then([&](const CutSheets& laid) {
        return renderPicture(*pictureOf(job.pack.levels.front().puzzle), bounds).map([&](const QImage& picture) {
            return previewOf(laid, picture, bounds);
        });
    });
}

Result<void> writePrintAndCut(const WriteJob& job, const QDir& folder)
{
    constexpr double mostDotsInMillimetre = 24;
    const Puzzle& puzzle = job.pack.levels.front().puzzle;
    return sheetsToPrint(job).and_then([&](const CutSheets& laid) {
        const QSize sharpest = (QSizeF(laid.cut.size()) * laid.scale * mostDotsInMillimetre).toSize();
        return renderPicture(*pictureOf(puzzle), sharpest).and_then([&](const QImage& picture) {
            return PairWriter(job, folder).write(laid, picture);
        });
    });
}

QStringList makingWarnings(const WriteJob& job)
{
    return cuttingWarnings(job.pack.levels.value(0).puzzle, CutPathSettings::forPrint(job.options));
}

} // namespace puzzlewright
