#include "core/formats/web/web_data.h"

#include "core/photo/picture_render.h"
#include "core/play/swap_game.h"
#include "core/play/tray_game.h"
#include "core/sokoban/board_text.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"

#include <QBuffer>
#include <QJsonArray>

namespace puzzlewright {
namespace {

constexpr QSize screenBounds(1800, 1800);
constexpr int jpegQuality = 85;

/// The page picks one of these shuffles at random. A large puzzle is seldom played twice.
int dealCount(const Cut& cut)
{
    return cut.count() <= 100 ? 24 : 2;
}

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

void addGame(QJsonObject& fields, const JigsawPuzzle& puzzle, const Cut& cut, const Lookalikes& lookalikes)
{
    QJsonArray outlines;
    QJsonArray periods;
    for (int piece = 0; piece < cut.count(); ++piece) {
        outlines.append(svgPathOf(cut.outline(piece)));
        periods.append(lookalikes.looksUpright(piece, 1) ? 1 : lookalikes.looksUpright(piece, 2) ? 2 : 4);
    }
    QJsonArray deals;
    for (int seed = 0; seed < dealCount(cut); ++seed) {
        deals.append(TrayGame(lookalikes, puzzle.rotatesPieces, seed).save());
    }
    fields["kind"] = "jigsaw";
    fields["outlines"] = outlines;
    fields["overhang"] = cut.overhang();
    fields["rotates"] = puzzle.rotatesPieces;
    fields["period"] = periods;
    fields["deals"] = deals;
}

void addGame(QJsonObject& fields, const SwapPuzzle& puzzle, const Cut& cut, const Lookalikes& lookalikes)
{
    QJsonArray deals;
    for (int seed = 0; seed < dealCount(cut); ++seed) {
        deals.append(SwapGame(puzzle.tiles, lookalikes, puzzle.shuffle, seed).save());
    }
    fields["kind"] = "swap";
    fields["numbers"] = puzzle.showsNumbers;
    fields["deals"] = deals;
}

class LevelConverter {
public:
    Result<QJsonObject> operator()(const SokobanPuzzle& puzzle)
    {
        QJsonArray rows;
        for (const std::string& row : exactRowsOf(trimmed(puzzle.board))) {
            rows.append(QString::fromStdString(row));
        }
        return QJsonObject{{"kind", "sokoban"}, {"board", rows}};
    }

    Result<QJsonObject> operator()(const auto& /*otherKind*/) { return {}; }

    Result<QJsonObject> operator()(const PicturePuzzle auto& puzzle)
    {
        return renderPicture(puzzle.picture, screenBounds).map([&](const QImage& image) {
            const Cut cut = puzzle.cutPlan().cut().value();
            const Lookalikes lookalikes(image, cut);
            QJsonObject fields = gridFields(cut, lookalikes);
            fields["picture"] = numberOf(puzzle.picture, image);
            addGame(fields, puzzle, cut, lookalikes);
            return fields;
        });
    }

    [[nodiscard]] const QJsonArray& pictureUrls() const { return m_urls; }

private:
    static QJsonObject gridFields(const Cut& cut, const Lookalikes& lookalikes)
    {
        QJsonArray xs{0};
        QJsonArray ys{0};
        QJsonArray alike;
        for (int piece = 0; piece < cut.count(); ++piece) {
            if (cut.placeOf(piece).y() == 0) {
                xs.append(cut.cell(piece).right() + 1);
            }
            if (cut.placeOf(piece).x() == 0) {
                ys.append(cut.cell(piece).bottom() + 1);
            }
            alike.append(lookalikes.classOf(piece));
        }
        return {{"xs", xs}, {"ys", ys}, {"alike", alike}};
    }

    qsizetype numberOf(const Picture& picture, const QImage& image)
    {
        if (!m_pictures.contains(picture)) {
            QBuffer jpeg;
            jpeg.open(QIODevice::WriteOnly);
            image.save(&jpeg, "jpeg", jpegQuality);
            m_pictures.append(picture);
            m_urls.append(QLatin1String("data:image/jpeg;base64," + jpeg.data().toBase64()));
        }
        return m_pictures.indexOf(picture);
    }

    QList<Picture> m_pictures;
    QJsonArray m_urls;
};

} // namespace

bool isPlayableOnWeb(const Level& level)
{
    return level.sokoban() ? isComplete(level.sokoban()->board) : !cutPlanOf(level.puzzle).problem();
}

Result<QJsonObject> webDataOf(const WriteJob& job)
{
    LevelConverter converter;
    QJsonArray levels;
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
        fields->insert("key", QString(level.key()));
        fields->insert("title", level.title);
        fields->insert("author", level.author);
        fields->insert("notes", level.notes);
        levels.append(*fields);
    }
    return QJsonObject{{"author", job.pack.details.author},
                       {"notes", job.pack.details.notes},
                       {"levels", levels},
                       {"pictures", converter.pictureUrls()}};
}

} // namespace puzzlewright
