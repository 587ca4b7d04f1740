#include "core/formats/web/web_data.h"

#include "core/base/random.h"
#include "core/cut/piece_image.h"
#include "core/cut/shaped/ground.h"
#include "core/formats/native/features_json.h"
#include "core/formats/native/json_fields.h"
#include "core/pack/piece_choices.h"
#include "core/photo/picture_render.h"
#include "core/play/attempt_json.h"
#include "core/play/saved_numbers.h"
#include "core/play/swap_game.h"
#include "core/play/table_layout.h"
#include "core/render/wrapping.h"
#include "core/sokoban/reshape.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <new>

namespace puzzlewright {
namespace {

constexpr QSize coverBounds(480, 480);
constexpr QSize logoBounds(960, 264);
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

/// Small pieces are looked at closely.
QSize boundsFor(const Cut& cut, int leastSide)
{
    const int side = std::clamp(qRound(95 * std::sqrt(cut.count())), leastSide, 2 * leastSide);
    return {side, side};
}

QJsonObject gameFields(const JigsawPuzzle& puzzle, const Cut& cut)
{
    const bool hasTable = puzzle.mode == JigsawMode::Table;
    QJsonArray outlines;
    QJsonArray neighbours;
    QJsonArray edgePieces;
    for (int piece = 0; piece < cut.count(); ++piece) {
        outlines.append(svgPathOf(cut.outline(piece)));
        if (const auto around = cut.neighbours(piece); hasTable) {
            neighbours.append(numbersToJson({around.begin(), around.end()}));
        }
        if (cut.isEdgePiece(piece)) {
            edgePieces.append(piece);
        }
    }
    QJsonArray rooms;
    for (const QSize room : hasTable ? roomsOf(puzzle, cut) : QList<QSize>()) {
        rooms.append(QJsonArray{room.width(), room.height()});
    }
    return {{"outlines", outlines}, {"neighbours", neighbours},        {"edgePieces", edgePieces},    {"rooms", rooms},
            {"hasTable", hasTable}, {"rotates", puzzle.rotatesPieces}, {"turnCount", cut.turnCount()}};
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

/// A page that was opened from a folder may not read its own pictures, so it is told of their colours too.
void addLikenesses(QJsonObject& fields, const Lookalikes& lookalikes)
{
    fields["lookalikes"] = toJson(lookalikes.likenesses());
    if (fields.value("hasTable").toBool()) {
        QJsonArray ranks;
        for (int piece = 0; piece < lookalikes.count(); ++piece) {
            ranks.append(colourRank(lookalikes.meanColour(piece)));
        }
        fields["colourRanks"] = ranks;
    }
}

/// A page draws their pins. The names are for the designer's own game.
Board withNamelessMarkers(const Board& board)
{
    Board nameless = board;
    for (const auto& [cell, names] : board.markers()) {
        nameless.setMarkers(cell, {"marker"});
    }
    return nameless;
}

/// Without a "<", no text can end the script element that holds it.
QByteArray scriptJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
}

/// Keeps the words from whoever reads or searches the page's source, and from nobody who runs its script. The twin is
/// in screens/reward.js.
QString sealedReward(const Level& level)
{
    QByteArray bytes =
        scriptJson({{"message", level.gift.message}, {"link", level.gift.url().toString(QUrl::FullyEncoded)}});
    Random random(level.key().left(8).toUInt(nullptr, 16));
    for (char& byte : bytes) {
        byte = static_cast<char>(byte ^ random.below(256));
    }
    return QString::fromLatin1(bytes.toBase64());
}

/// Writes the address of each picture as it meets it, as an item of a JSON array, so that none stays in memory.
class WebConverter {
public:
    WebConverter(const WriteJob& job, const WebFiles& files, QIODevice& pictures)
        : m_job(job)
        , m_files(files)
        , m_out(pictures)
    {
    }

    Result<QJsonObject> operator()(const Level& level)
    {
        const QList<Level> choices = choicesOf(level);
        Result<QJsonObject> own = fieldsOf(choices.first());
        QJsonArray others;
        for (qsizetype choice = 1; own && choice < choices.size(); ++choice) {
            const Result<QJsonObject> other = fieldsOf(choices[choice]);
            if (!other) {
                return failure(other.error());
            }
            others.append(*other);
        }
        if (!others.isEmpty()) {
            own->insert("choices", others);
        }
        return own;
    }

    Result<QJsonObject> operator()(const SokobanPuzzle& puzzle)
    {
        const Moves solution = m_job.parOf(*m_level);
        const bool servesHints =
            m_job.showsSolutions && m_job.pack.details.help.hints; // The page has no other use for it.
        QJsonObject fields = boardJson(withNamelessMarkers(trimmed(puzzle.board)));
        fields["solution"] = servesHints ? QString::fromStdString(lurdOf(solution)).toLower() : QString();
        if (!solution.empty()) {
            fields["par"] = QJsonArray{static_cast<int>(solution.size()), pushCount(solution)};
        }
        return fields;
    }

    Result<QJsonObject> operator()(const PicturePuzzle auto& puzzle)
    {
        const Cut cut = puzzle.cutPlan().cut().value();
        if (const std::pair wanted(puzzle.picture, boundsFor(cut, m_files.leastSide)); m_latest != wanted) {
            m_latest = wanted;
            m_image = renderPicture(wanted.first, wanted.second);
        }
        return m_image.and_then([&](QImage image) {
            blankOutside(image, puzzle.cutPlan(), Qt::white);
            QJsonObject fields = gameFields(puzzle, cut);
            fields["size"] = QJsonArray{cut.size().width(), cut.size().height()};
            fields["cells"] = cellsOf(cut);
            fields["meanCell"] = QJsonArray{cut.meanCellSize().width(), cut.meanCellSize().height()};
            fields["overhang"] = cut.overhang();
            addLikenesses(fields, Lookalikes(image, cut));
            const Shape outline = cut.hasOutline() ? outlineOf(puzzle.cutPlan()) : Shape();
            const bool needsCover = m_files.areApart && image.size().boundedTo(coverBounds) != image.size();
            return add(fields, "picture", puzzle.picture, outline, image)
                .and_then([&] {
                    if (m_level->isMystery()) {
                        return add(fields, "cover", {}, {}, wrappingPaper(cut.size(), coverBounds));
                    }
                    return add(fields, "cover", puzzle.picture, outline,
                               needsCover ? image.scaled(coverBounds, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                                          : image);
                })
                .and_then([&] { return setOutlinesApart(fields); })
                .map([&] { return fields; });
        });
    }

    Result<QJsonObject> operator()(const PackLook& look)
    {
        QJsonObject fields;
        putText(fields, "welcome", look.welcome);
        putText(fields, "winMessage", look.winMessage);
        putText(fields, "finalMessage", look.finalMessage);
        if (look.accent.isValid()) {
            fields["accent"] = look.accent.name();
            fields["onAccent"] = look.onAccent().name();
        }
        if (look.background.isValid()) {
            fields["background"] = look.background.name();
        }
        const auto addPhoto = [&](const char* key, const Photo& photo, QSize bounds) -> Result<void> {
            const QSize size =
                photo.size().scaled(bounds.boundedTo(photo.size()), Qt::KeepAspectRatio).expandedTo({1, 1});
            return photo.isNull() ? Result<void>() : photo.decode(size).and_then([&](const QImage& image) {
                return add(fields, key, {photo}, {}, image);
            });
        };
        return addPhoto("logo", look.logo, logoBounds)
            .and_then([&] {
                return addPhoto("backgroundPicture", look.backgroundPicture, {m_files.leastSide, m_files.leastSide});
            })
            .map([&] { return fields; });
    }

private:
    Result<QJsonObject> fieldsOf(const Level& level)
    {
        m_level = &level;
        return std::visit([this](const auto& puzzle) { return (*this)(puzzle); }, level.puzzle)
            .map([&level](QJsonObject fields) {
                fields["kind"] = kindOf(level.puzzle);
                fields["key"] = QString(level.key());
                fields["id"] = level.id.toString(QUuid::WithoutBraces);
                fields["title"] = level.title;
                fields["author"] = level.author;
                fields["notes"] = level.notes;
                if (level.isMystery()) {
                    fields["mystery"] = true;
                }
                if (level.gift.hasReward()) {
                    fields["sealed"] = sealedReward(level);
                }
                return fields;
            });
    }

    /// Gives the field the picture's number.
    Result<void> add(QJsonObject& fields, const char* key, const Picture& picture, const Shape& outline,
                     const QImage& image)
    {
        const std::tuple identity(picture, outline, image.size(), image.hasAlphaChannel());
        if (!m_pictures.contains(identity)) {
            const char* suffix = image.hasAlphaChannel() ? "png" : "jpeg";
            QBuffer encoded;
            if (!image.save(&encoded, suffix, image.hasAlphaChannel() ? -1 : jpegQuality)) {
                throw std::bad_alloc(); // Nothing else keeps a sound image from a buffer.
            }
            const Result<QString> address = m_files.keep(encoded.data(), suffix);
            if (!address) {
                return failure(address.error());
            }
            m_out.write((m_pictures.isEmpty() ? "\"" : ",\"") + address->toLatin1() + '"');
            m_pictures.append(identity);
        }
        fields[key] = m_pictures.indexOf(identity);
        return {};
    }

    Result<void> setOutlinesApart(QJsonObject& fields)
    {
        if (!m_files.areApart || !fields.contains("outlines")) {
            return {};
        }
        const QByteArray script =
            "document.currentScript.fields = " + scriptJson({{"outlines", fields.take("outlines")}});
        return m_files.keep(script, "js").map([&](const QString& address) { fields["file"] = address; });
    }

    const WriteJob& m_job;
    const WebFiles& m_files;
    QIODevice& m_out;
    const Level* m_level = nullptr;
    QList<std::tuple<Picture, Shape, QSize, bool>> m_pictures;
    std::optional<std::pair<Picture, QSize>> m_latest;
    Result<QImage> m_image;
};

} // namespace

QString addressByContent(const QByteArray& content, const QString& suffix)
{
    return "files/" + QCryptographicHash::hash(content, QCryptographicHash::Sha256).left(10).toHex() + u'.' +
           QString(suffix).replace("jpeg", "jpg");
}

Result<void> writeWebData(const WriteJob& job, QJsonObject head, const WebFiles& files, QIODevice& out)
{
    head["author"] = job.pack.details.author;
    head["notes"] = job.pack.details.notes;
    head["allowsHints"] = job.pack.details.help.hints;
    head["warnsOfLoss"] = job.pack.details.help.lostWarning;
    head["isSite"] = files.areApart;
    out.write(scriptJson(head).chopped(1) + ",\"pictures\":[");
    WebConverter converter(job, files, out);
    const Result<QJsonObject> look = converter(job.pack.details.look);
    if (!look) {
        return failure(look.error());
    }
    QByteArrayList levels;
    int number = 0;
    for (const Level& level : job.pack.levels) {
        if (!job.monitor.proceed(number++, static_cast<int>(job.pack.levels.size()))) {
            return failure(cancelled());
        }
        const Result<QJsonObject> fields = converter(level);
        if (!fields) {
            return failure(Error{.message = fields.error().message, .level = number});
        }
        levels << scriptJson(*fields);
    }
    out.write("],\"look\":" + scriptJson(*look) + ",\"levels\":[" + levels.join(',') + "]}");
    return {};
}

} // namespace puzzlewright
