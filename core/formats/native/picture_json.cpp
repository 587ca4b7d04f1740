#include "core/formats/native/picture_json.h"

#include "core/base/limits.h"
#include "core/pack/shaping_json.h"

#include <QColor>
#include <QCoreApplication>
#include <QJsonArray>

#include <cmath>
#include <limits>

namespace puzzlewright {
namespace {

const QStringList modeNames{"tray", "table"};

/// Reads optional fields into values that hold their defaults, and remembers the first bad one.
class Fields {
public:
    explicit Fields(QJsonObject object)
        : m_object(std::move(object))
    {
    }

    template <typename Number>
    void number(const QString& key, Number& value, double least, double most)
    {
        const double read = m_object[key].toDouble(std::nan(""));
        const bool fits =
            read >= least && read <= most && (std::is_floating_point_v<Number> || read == std::floor(read));
        if (accept(key, fits)) {
            value = static_cast<Number>(read);
        }
    }

    /// Empty if the field is missing or bad.
    QList<int> numbers(const QString& key, int count, int least, int most)
    {
        const QJsonArray array = m_object[key].toArray();
        QList<int> values;
        for (const auto& item : array) {
            if (const int value = item.toInt(least - 1); value >= least && value <= most) {
                values.append(value);
            }
        }
        return accept(key, array.size() == count && values.size() == count) ? values : QList<int>();
    }

    void flag(const QString& key, bool& value)
    {
        if (accept(key, m_object[key].isBool())) {
            value = m_object[key].toBool();
        }
    }

    template <typename Enum>
    void choice(const QString& key, Enum& value, const QStringList& names)
    {
        if (const auto index = names.indexOf(m_object[key].toString()); accept(key, index >= 0)) {
            value = static_cast<Enum>(index);
        }
    }

    void family(const CutFamily*& family)
    {
        if (accept("shape", m_object["shape"].isString())) {
            const Result<const CutFamily*> named = cutFamilyNamed(m_object["shape"].toString());
            m_error = named ? m_error : named.error();
            family = named.value_or(family);
        }
    }

    template <typename Value>
    void object(const QString& key, Value& value, std::optional<Value> (*fromJson)(const QJsonObject&))
    {
        const std::optional<Value> read = m_object[key].isObject() ? fromJson(m_object[key].toObject()) : std::nullopt;
        if (accept(key, read.has_value())) {
            value = *read;
        }
    }

    Picture picture(const PhotoLookup& photoAt)
    {
        Picture picture;
        if (accept("photo", m_object["photo"].isString())) {
            const Result<Photo> photo = photoAt(m_object["photo"].toString());
            if (!photo) {
                m_error = photo.error();
            }
            picture.photo = photo.value_or(Photo());
        }
        number("quarterTurns", picture.quarterTurns, 0, 3);
        number("tilt", picture.tilt, -Picture::maxTilt, Picture::maxTilt);
        if (const auto crop = numbers("crop", 4, 0, limits::photoPixels); !crop.isEmpty()) {
            picture.crop = QRect(crop[0], crop[1], crop[2], crop[3]);
            accept("crop",
                   !picture.crop.isEmpty() && (picture.photo.isLost() || picture.frame().contains(picture.crop)));
        }
        if (const auto colour = QColor::fromString(m_object["backdrop"].toString());
            accept("backdrop", colour.isValid())) {
            picture.backdrop = colour.rgb();
        }
        picture.captions = captions();
        return picture;
    }

    template <typename Value>
    [[nodiscard]] Result<Value> result(const Value& value) const
    {
        return m_error ? Result<Value>(failure(*m_error)) : value;
    }

private:
    QList<Caption> captions()
    {
        const QJsonArray array = m_object["captions"].toArray();
        QList<Caption> read;
        for (qsizetype at = 0; at < std::min<qsizetype>(array.size(), Caption::mostOnPicture); ++at) {
            if (const std::optional<Caption> caption = captionFromJson(array[at].toObject())) {
                read << *caption;
            }
        }
        accept("captions", m_object["captions"].isArray() && read.size() == array.size());
        return read;
    }

    bool accept(const QString& key, bool isGood)
    {
        if (!isGood && !m_error && m_object.contains(key)) {
            m_error = Error{
                QCoreApplication::translate("Picture", "The field “%1” has a value that it cannot take.").arg(key)};
        }
        return isGood;
    }

    const QJsonObject m_object;
    std::optional<Error> m_error;
};

QJsonObject toJson(const Picture& picture, const Provenance& provenance)
{
    QJsonObject object;
    if (provenance != Provenance()) {
        object["publishedFrom"] = puzzlewright::toJson(provenance);
    }
    if (picture.photo != Photo()) {
        object["photo"] = pictureFile(picture.photo);
    }
    if (picture.quarterTurns != 0) {
        object["quarterTurns"] = picture.quarterTurns;
    }
    if (picture.tilt != 0) {
        object["tilt"] = picture.tilt;
    }
    if (const QRect& crop = picture.crop; !crop.isNull()) {
        object["crop"] = QJsonArray{crop.x(), crop.y(), crop.width(), crop.height()};
    }
    if (picture.backdrop != Picture().backdrop) {
        object["backdrop"] = QColor(picture.backdrop).name();
    }
    QJsonArray captions;
    for (const Caption& caption : picture.captions) {
        captions.append(puzzlewright::toJson(caption));
    }
    if (!captions.isEmpty()) {
        object["captions"] = captions;
    }
    return object;
}

} // namespace

QString pictureFile(const Photo& photo)
{
    return photo.isLost() ? photo.loss().path : "images/" + photo.id() + '.' + photo.suffix();
}

QByteArray pictureContent(const Photo& photo)
{
    return photo.isLost() ? photo.loss().remains : photo.bytes();
}

QJsonObject toJson(const JigsawPuzzle& puzzle)
{
    QJsonObject object = toJson(puzzle.picture, puzzle.provenance);
    if (const auto* grid = std::get_if<GridSize>(&puzzle.cutSize)) {
        object["grid"] = QJsonArray{grid->columns, grid->rows};
    } else if (const auto* piece = std::get_if<PieceSize>(&puzzle.cutSize)) {
        object["pieceSize"] = QJsonArray{piece->width, piece->height};
    } else {
        object["pieces"] = std::get<PieceCount>(puzzle.cutSize).count;
    }
    object["shape"] = puzzle.style.family->name;
    object["tabSize"] = puzzle.style.tabSize;
    object["irregularity"] = puzzle.style.irregularity;
    object["seed"] = qint64{puzzle.style.seed};
    if (puzzle.style.connector != Connector::Knob) {
        object["connector"] = connectorNames[static_cast<int>(puzzle.style.connector)];
    }
    object["mode"] = modeNames[static_cast<int>(puzzle.mode)];
    object["rotatePieces"] = puzzle.rotatesPieces;
    if (puzzle.shaping != Shaping()) {
        object["shaping"] = toJson(puzzle.shaping);
    }
    for (const auto& [key, length] :
         {std::pair("widthMm", puzzle.millimetresWide), {"leastNeckMm", puzzle.leastNeck}}) {
        if (length > 0) {
            object[key] = length;
        }
    }
    return object;
}

QJsonObject toJson(const SwapPuzzle& puzzle)
{
    QJsonObject object = toJson(puzzle.picture, puzzle.provenance);
    object["grid"] = QJsonArray{puzzle.tiles.columns, puzzle.tiles.rows};
    object["shuffle"] = puzzle.shuffle;
    object["numbers"] = puzzle.showsNumbers;
    return object;
}

Result<JigsawPuzzle> withJson(JigsawPuzzle puzzle, const QJsonObject& object, const PhotoLookup& photoAt)
{
    Fields fields(object);
    puzzle.picture = fields.picture(photoAt);
    if (const auto grid = fields.numbers("grid", 2, 1, limits::pieces); !grid.isEmpty()) {
        puzzle.cutSize = GridSize{grid[0], grid[1]};
    } else if (const auto piece = fields.numbers("pieceSize", 2, 1, limits::photoPixels); !piece.isEmpty()) {
        puzzle.cutSize = PieceSize{piece[0], piece[1]};
    } else {
        fields.number("pieces", std::get<PieceCount>(puzzle.cutSize).count, 1, limits::pieces);
    }
    fields.family(puzzle.style.family);
    fields.number("tabSize", puzzle.style.tabSize, 0, 100);
    fields.number("irregularity", puzzle.style.irregularity, 0, 100);
    fields.number("seed", puzzle.style.seed, 0, std::numeric_limits<quint32>::max());
    fields.choice("connector", puzzle.style.connector, QStringList(connectorNames.begin(), connectorNames.end()));
    fields.choice("mode", puzzle.mode, modeNames);
    fields.flag("rotatePieces", puzzle.rotatesPieces);
    fields.object("shaping", puzzle.shaping, shapingFromJson);
    fields.number("widthMm", puzzle.millimetresWide, 0, JigsawPuzzle::mostMillimetres);
    fields.number("leastNeckMm", puzzle.leastNeck, 0, JigsawPuzzle::widestLeastNeck);
    fields.object("publishedFrom", puzzle.provenance, provenanceFromJson);
    return fields.result(puzzle);
}

Result<SwapPuzzle> withJson(SwapPuzzle puzzle, const QJsonObject& object, const PhotoLookup& photoAt)
{
    Fields fields(object);
    puzzle.picture = fields.picture(photoAt);
    if (const auto grid = fields.numbers("grid", 2, 1, limits::pieces); !grid.isEmpty()) {
        puzzle.tiles = {grid[0], grid[1]};
    }
    fields.number("shuffle", puzzle.shuffle, 1, 100);
    fields.flag("numbers", puzzle.showsNumbers);
    fields.object("publishedFrom", puzzle.provenance, provenanceFromJson);
    return fields.result(puzzle);
}

QStringList pictureJsonKeys()
{
    return {"photo",       "quarterTurns",  "tilt",     "crop",     "backdrop",     "grid",
            "pieceSize",   "pieces",        "shape",    "tabSize",  "irregularity", "seed",
            "mode",        "rotatePieces",  "shuffle",  "numbers",  "shaping",      "widthMm",
            "leastNeckMm", "publishedFrom", "captions", "connector"};
}

} // namespace puzzlewright
