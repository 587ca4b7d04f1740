#include "core/formats/laser/print_and_cut.h"

#include "core/cut/geometry/plane.h"
#include "core/formats/common/file_io.h"
#include "core/formats/laser/exact_pdf.h"
#include "core/formats/laser/line_files.h"
#include "core/formats/laser/sheets_preview.h"
#include "core/photo/picture_render.h"
#include "core/report/making_report.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

namespace puzzlewright {
namespace {

constexpr double roomForMarks = 10;
constexpr double markRadius = 2.5;

/// Three crosses in circles. The fourth corner has none, so that a sheet cannot be laid the wrong way round.
QList<QPointF> markCentresOf(const CutSheet& sheet)
{
    constexpr double inset = roomForMarks / 2;
    return {{inset, inset}, {sheet.size.width() - inset, inset}, {inset, sheet.size.height() - inset}};
}

QList<QPainterPath> marksOf(const CutSheet& sheet)
{
    QList<QPainterPath> marks;
    for (const QPointF centre : markCentresOf(sheet)) {
        QPainterPath& mark = marks.emplaceBack();
        mark.addEllipse(centre, 0.6 * markRadius, 0.6 * markRadius);
        mark.addPolygon(QList{centre - QPointF(markRadius, 0), centre + QPointF(markRadius, 0)});
        mark.addPolygon(QList{centre - QPointF(0, markRadius), centre + QPointF(0, markRadius)});
    }
    return marks;
}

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
    for (const auto [piece, origin] : sheet.pieces) {
        const auto [middle, room] = middleOf(laid.cut, piece);
        const auto digits = static_cast<double>(QString::number(piece + 1).size());
        numbers << engravedNumber(piece + 1, placeOf.map(origin + middle * laid.scale),
                                  std::min(5.0, 1.7 * room * laid.scale / std::hypot(0.75 * digits, 1.25)));
    }
    return numbers;
}

/// `picture` is mirrored beyond its edges.
ExactPage printOf(const CutSheet& sheet, const CutSheets& laid, const QImage& picture, const CutPathSettings& settings)
{
    constexpr double mostPixels = 80e6;
    const QRectF wanted = sheet.trim + QMarginsF(1, 1, 1, 1) * settings.bleed;
    const double own = picture.width() / (laid.cut.size().width() * laid.scale);
    const double density =
        std::min(std::max(own, settings.kerf > 0 ? 10.0 : 0), std::sqrt(mostPixels / wanted.width() / wanted.height()));
    // On the picture's own pixels, where that can be, so that none is resampled.
    const QRect pixels =
        QRectF((wanted.topLeft() - sheet.trim.topLeft()) * density, wanted.size() * density).toAlignedRect();
    const QRectF bleed(sheet.trim.topLeft() + QPointF(pixels.topLeft()) / density, QSizeF(pixels.size()) / density);
    QImage print(pixels.size(), QImage::Format_RGB32);
    print.fill(Qt::white);
    QPainter painter(&print);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QSizeF whole = QSizeF(laid.cut.size()) * laid.scale;
    for (const auto [piece, origin] : sheet.pieces.first(settings.kerf > 0 ? sheet.pieces.size() : 1)) {
        painter.setTransform(
            QTransform::fromScale(density, density).translate(origin.x() - bleed.x(), origin.y() - bleed.y()));
        if (settings.kerf > 0) {
            const QPolygonF ring =
                QTransform::fromScale(laid.scale, laid.scale).map(laid.cut.polygon(piece, 10 * laid.scale));
            painter.setClipPath(shapes::pathOf(shapes::grown({ring}, (settings.kerf + gapBetweenPieces) / 2)));
        }
        for (const int across : {-1, 1, 0}) {
            for (const int down : {-1, 1, 0}) {
                painter.save();
                painter.translate(across > 0 ? 2 * whole.width() : 0, down > 0 ? 2 * whole.height() : 0);
                painter.scale(across == 0 ? 1 : -1, down == 0 ? 1 : -1);
                painter.drawImage(QRectF({}, whole), picture);
                painter.restore();
            }
        }
    }
    painter.end();
    QBuffer jpeg;
    if (!print.save(&jpeg, "jpeg", 95)) {
        throw std::bad_alloc(); // Nothing else keeps a sound image from a buffer.
    }
    return {sheet.size, sheet.trim, bleed, jpeg.data(), print.size(), marksOf(sheet), 0.15};
}

class PairWriter {
public:
    PairWriter(const WriteJob& job, const QDir& folder)
        : m_job(job)
        , m_settings(CutPathSettings::from(job.options))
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
            prints << printOf(sheet, laid, picture, m_settings);
            sheets.append(
                addCutFiles(sheet, laid, laid.sheets.size() == 1 ? QString() : QString("-%1").arg(prints.size())));
        }
        QJsonObject index{{"print", add("print.pdf", exactPdf(prints))}, {"sheets", sheets}};
        if (m_settings.engravesNumbers) {
            const CutSheets whole =
                CutSheets::of(m_job.pack.levels.front().puzzle, {.width = m_settings.width}, roomForMarks).value();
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
        for (const QPointF centre : markCentresOf(sheet)) {
            marks.append(QJsonArray{centre.x(), centre.y()});
        }
        const QRectF& trim = sheet.trim;
        QJsonObject fields{{"width", sheet.size.width()},
                           {"height", sheet.size.height()},
                           {"trim", QJsonArray{trim.x(), trim.y(), trim.width(), trim.height()}},
                           {"marks", marks},
                           {"pieces", sheet.pieces.size()},
                           {"cut", addDrawing("cut" + number, {sheet.size,
                                                               {marksLayer(marksOf(sheet)), innerLayer(sheet.inner),
                                                                borderLayer(sheet.border)}})}};
        if (m_settings.engravesNumbers) { // As the sheet lies when it is turned over from left to right.
            const QTransform turnedOver(-1, 0, 0, 1, sheet.size.width(), 0);
            QList<QPainterPath> turnedMarks = marksOf(sheet);
            std::ranges::transform(turnedMarks, turnedMarks.begin(),
                                   [&](const QPainterPath& mark) { return turnedOver.map(mark); });
            fields["back"] =
                addDrawing("back" + number,
                           {sheet.size, {marksLayer(turnedMarks), engravingLayer(numbersOn(sheet, laid, turnedOver))}});
        }
        return fields;
    }

    const WriteJob& m_job;
    CutPathSettings m_settings;
    const QDir& m_folder;
    Result<void> m_written;
};

/// Each keeps a margin free round its trim, for the bleed and the marks.
Result<CutSheets> sheetsToPrint(const WriteJob& job)
{
    const auto settings = CutPathSettings::from(job.options);
    return CutSheets::of(job.pack.levels.front().puzzle, settings, settings.bleed + roomForMarks, job.monitor);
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
    const Puzzle puzzle = job.pack.levels.value(0).puzzle;
    return cutPlanOf(puzzle)
        .cut()
        .map([&](const Cut& cut) {
            return Making::of(cut, CutPathSettings::from(job.options).widthOf(puzzle)).warnings();
        })
        .value_or(QStringList());
}

} // namespace puzzlewright
