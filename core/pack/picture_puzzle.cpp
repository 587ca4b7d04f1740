#include "core/pack/picture_puzzle.h"

#include "core/pack/shaping_json.h"
#include "core/photo/picture_render.h"

#include <QColor>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace puzzlewright {

namespace {

QJsonObject identityOf(const Picture& picture)
{
    QJsonObject fields;
    if (!picture.photo.isNull()) {
        fields["photo"] = picture.photo.id();
    }
    if (picture.quarterTurns != 0) {
        fields["quarterTurns"] = picture.quarterTurns;
    }
    if (picture.tilt != 0) {
        fields["tilt"] = picture.tilt;
    }
    if (const QRect& crop = picture.crop; !crop.isNull()) {
        fields["crop"] = QJsonArray{crop.x(), crop.y(), crop.width(), crop.height()};
    }
    if (picture.backdrop != 0xffffffff) {
        fields["backdrop"] = QColor(picture.backdrop).name();
    }
    QJsonArray captions;
    for (const Caption& caption : picture.captions) {
        captions.append(toJson(caption));
    }
    if (!captions.isEmpty()) {
        fields["captions"] = captions;
    }
    return fields;
}

} // namespace

CutPlan JigsawPuzzle::cutPlan() const
{
    const double width = std::max(1, picture.photo.size().width());
    const QPoint corner = picture.area().topLeft();
    return {size(),
            cutSize,
            style,
            shaping,
            QTransform::fromScale(width, width) * photoToFrame(picture) *
                QTransform::fromTranslate(-corner.x(), -corner.y()),
            millimetresWide > 0 ? leastNeck * size().width() / millimetresWide : 0,
            provenance.appliesTo(*this) ? provenance.traced : TracedCut()};
}

QByteArray JigsawPuzzle::identity() const
{
    QJsonObject fields = identityOf(picture);
    if (const auto* grid = std::get_if<GridSize>(&cutSize)) {
        fields["grid"] = QJsonArray{grid->columns, grid->rows};
    } else if (const auto* piece = std::get_if<PieceSize>(&cutSize)) {
        fields["pieceSize"] = QJsonArray{piece->width, piece->height};
    } else {
        fields["pieces"] = std::get<PieceCount>(cutSize).count;
    }
    fields["shape"] = style.family->name;
    fields["tabSize"] = style.tabSize;
    fields["irregularity"] = style.irregularity;
    fields["seed"] = qint64{style.seed};
    if (style.cutConnector() != Connector::Knob) {
        fields["connector"] = connectorNames[static_cast<int>(style.connector)];
    }
    fields["mode"] = mode == JigsawMode::Table ? "table" : "tray";
    fields["rotatePieces"] = rotatesPieces;
    if (Shaping marks = shaping; marks != Shaping()) {
        marks.guide = {}; // How it is packed may differ, and its content is added as it is.
        fields["shaping"] = toJson(marks);
        fields["guide"] =
            QString(QCryptographicHash::hash(shaping.guide.strengths, QCryptographicHash::Sha256).toHex());
    }
    if (millimetresWide > 0 && leastNeck > 0) {
        fields["leastNeck"] = leastNeck / millimetresWide;
    }
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

QByteArray SwapPuzzle::identity() const
{
    QJsonObject fields = identityOf(picture);
    fields["grid"] = QJsonArray{tiles.columns, tiles.rows};
    fields["shuffle"] = shuffle;
    fields["numbers"] = showsNumbers;
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

JigsawPuzzle JigsawPuzzle::turned(bool clockwise) const
{
    JigsawPuzzle result = *this;
    result.picture = picture.turned(clockwise);
    if (millimetresWide > 0 && !size().isEmpty()) {
        result.millimetresWide = std::clamp(millimetresWide * size().height() / size().width(), 10.0, mostMillimetres);
    }
    if (auto* grid = std::get_if<GridSize>(&result.cutSize)) {
        std::swap(grid->columns, grid->rows);
    } else if (auto* piece = std::get_if<PieceSize>(&result.cutSize)) {
        std::swap(piece->width, piece->height);
    }
    return result;
}

SwapPuzzle SwapPuzzle::turned(bool clockwise) const
{
    return {picture.turned(clockwise), {tiles.rows, tiles.columns}, shuffle, showsNumbers};
}

} // namespace puzzlewright
