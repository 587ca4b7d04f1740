#include "core/formats/web/web_data.h"

#include "core/photo/picture_render.h"
#include "core/play/attempt_json.h"
#include "core/play/swap_game.h"
#include "core/sokoban/board_text.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

#include <new>

namespace puzzlewright {
namespace {

constexpr QSize screenBounds(1800, 1800);
constexpr int jpegQuality = 85;

QString svgPathOf(const QPainterPath& path)
{
    constexpr std::array commands{'M', 'L', 'C', ' '}; // Indexed by QPainterPath::ElementType.
    const auto number = [](double value) { return QString::number(std::round(value * 10) / 10, 'g', 10); };
    QString text;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        text += commands[element.type] + number(element.x) + u' ' + number(element.y);
    }
    return text + u'Z';
}

QJsonObject gameFields(const JigsawPuzzle& puzzle, const Cut& cut)
{
    QJsonArray outlines;
    for (int piece = 0; piece < cut.count(); ++piece) {
        outlines.append(svgPathOf(cut.outline(piece)));
    }
    return {{"outlines", outlines}, {"overhang", cut.overhang()}, {"rotates", puzzle.rotatesPieces}};
}

QJsonObject gameFields(const SwapPuzzle& puzzle, const Cut& /*cut*/)
{
    return {{"columns", puzzle.tiles.columns},
            {"rows", puzzle.tiles.rows},
            {"scramble", SwapGame::scrambleLength(puzzle.tiles, puzzle.shuffle)},
            {"numbers", puzzle.showsNumbers}};
}

QJsonArray cellsOf(const Cut& cut)
{
    QJsonArray cells;
    for (int piece = 0; piece < cut.count(); ++piece) {
        const QRect cell = cut.cell(piece);
        cells.append(QJsonArray{cell.x(), cell.y(), cell.width(), cell.height()});
    }
    return cells;
}

/// Without a "<", no text can end the script element that holds it.
QByteArray scriptJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
}

/// Writes each picture as it meets it, as an item of a JSON array, so that none stays in memory.
class LevelConverter {
public:
    explicit LevelConverter(QIODevice& pictures)
        : m_out(pictures)
    {
    }

    Result<QJsonObject> operator()(const SokobanPuzzle& puzzle)
    {
        QJsonArray rows;
        for (const std::string& row : exactRowsOf(trimmed(puzzle.board))) {
            rows.append(QString::fromStdString(row));
        }
        return QJsonObject{{"board", rows}};
    }

    Result<QJsonObject> operator()(const auto& /*otherKind*/) { return {}; }

    Result<QJsonObject> operator()(const PicturePuzzle auto& puzzle)
    {
        if (m_latest != puzzle.picture) {
            m_latest = puzzle.picture;
            m_image = renderPicture(puzzle.picture, screenBounds);
        }
        return m_image.map([&](const QImage& image) {
            const Cut cut = puzzle.cutPlan().cut().value();
            QJsonObject fields = gameFields(puzzle, cut);
            fields["picture"] = numberOf(puzzle.picture, image);
            fields["size"] = QJsonArray{cut.size().width(), cut.size().height()};
            fields["cells"] = cellsOf(cut);
            fields["lookalikes"] = toJson(Lookalikes(image, cut).likenesses());
            return fields;
        });
    }

private:
    qsizetype numberOf(const Picture& picture, const QImage& image)
    {
        if (!m_pictures.contains(picture)) {
            QBuffer jpeg;
            jpeg.open(QIODevice::WriteOnly);
            if (!image.save(&jpeg, "jpeg", jpegQuality)) {
                throw std::bad_alloc(); // Nothing else keeps a sound image from a buffer.
            }
            m_out.write(m_pictures.isEmpty() ? "" : ",");
            m_out.write("\"data:image/jpeg;base64," + jpeg.data().toBase64() + '"');
            m_pictures.append(picture);
        }
        return m_pictures.indexOf(picture);
    }

    QIODevice& m_out;
    QList<Picture> m_pictures;
    std::optional<Picture> m_latest;
    Result<QImage> m_image;
};

} // namespace

bool isPlayableOnWeb(const Level& level)
{
    return level.sokoban() ? isComplete(level.sokoban()->board) : !cutPlanOf(level.puzzle).problem();
}

Result<void> writeWebData(const WriteJob& job, QJsonObject head, QIODevice& out)
{
    head["author"] = job.pack.details.author;
    head["notes"] = job.pack.details.notes;
    out.write(scriptJson(head).chopped(1) + ",\"pictures\":[");
    LevelConverter converter(out);
    QByteArrayList levels;
    int number = 0;
    for (const Level& level : job.pack.levels) {
        if (!job.monitor.proceed(number++, static_cast<int>(job.pack.levels.size()))) {
            return failure(cancelled());
        }
        if (!isPlayableOnWeb(level)) {
            continue;
        }
        Result<QJsonObject> fields = std::visit(converter, level.puzzle);
        if (!fields) {
            return failure(Error{.message = fields.error().message, .level = number});
        }
        fields->insert("kind", kindOf(level.puzzle));
        fields->insert("key", QString(level.key()));
        fields->insert("title", level.title);
        fields->insert("author", level.author);
        fields->insert("notes", level.notes);
        levels << scriptJson(*fields);
    }
    out.write("],\"levels\":[" + levels.join(',') + "]}");
    return {};
}

} // namespace puzzlewright
