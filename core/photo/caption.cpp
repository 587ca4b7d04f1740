#include "core/photo/caption.h"

#include "core/photo/glyphs.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

const QStringList backingNames{"none", "outline", "plate"};

Lettering letteringOf(const Caption& caption)
{
    QFont font;
    if (!caption.font.isEmpty()) {
        font.setFamilies({caption.font});
    }
    font.setBold(caption.isBold);
    font.setItalic(caption.isItalic);
    return puzzlewright::letteringOf(caption.text, font);
}

QRectF plateAround(const QPainterPath& glyphs)
{
    return glyphs.boundingRect() + QMarginsF(0.4, 0.25, 0.4, 0.25) * unitsToEm;
}

void drawCaption(QPainter& painter, const Caption& caption)
{
    const QPainterPath glyphs = glyphsFromText(caption.glyphs).value_or(QPainterPath());
    QColor contrast = qGray(caption.colour) > 110 ? Qt::black : Qt::white;
    if (caption.backing == Caption::Backing::Outline) {
        painter.strokePath(glyphs, QPen(contrast, 0.11 * unitsToEm, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    } else if (caption.backing == Caption::Backing::Plate && !glyphs.isEmpty()) {
        QPainterPath plate;
        plate.addRoundedRect(plateAround(glyphs), 0.25 * unitsToEm, 0.25 * unitsToEm);
        contrast.setAlpha(170);
        painter.fillPath(plate, contrast);
    }
    painter.fillPath(glyphs, QColor(caption.colour));
}

} // namespace

Caption Caption::typeset() const
{
    Caption result = *this;
    result.glyphs = glyphsText(letteringOf(*this).path);
    return result;
}

bool Caption::lacksGlyphs() const
{
    return !letteringOf(*this).isWhole;
}

QRectF Caption::bounds() const
{
    return plateAround(glyphsFromText(glyphs).value_or(QPainterPath()));
}

QTransform Caption::placeOn(const QSizeF& picture) const
{
    const double scale = size * std::min(picture.width(), picture.height()) / unitsToEm;
    return QTransform::fromTranslate(centre.x() * picture.width(), centre.y() * picture.height())
        .rotate(angle)
        .scale(scale, scale);
}

void drawCaptions(QPainter& painter, const QList<Caption>& captions, const QSizeF& picture)
{
    for (const Caption& caption : captions) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(caption.placeOn(picture), true);
        drawCaption(painter, caption);
        painter.restore();
    }
}

QJsonObject toJson(const Caption& caption)
{
    return {{"text", caption.text},
            {"font", caption.font},
            {"bold", caption.isBold},
            {"italic", caption.isItalic},
            {"glyphs", QString::fromLatin1(caption.glyphs)},
            {"centre", QJsonArray{caption.centre.x(), caption.centre.y()}},
            {"size", caption.size},
            {"angle", caption.angle},
            {"colour", QColor(caption.colour).name()},
            {"backing", backingNames[static_cast<int>(caption.backing)]}};
}

std::optional<Caption> captionFromJson(const QJsonObject& object)
{
    bool isSound = true;
    const auto number = [&isSound](const QJsonValue& value, double least, double most) {
        const double read = value.toDouble(std::nan(""));
        isSound = isSound && read >= least && read <= most;
        return read;
    };
    const QColor colour = QColor::fromString(object["colour"].toString());
    const auto backing = backingNames.indexOf(object["backing"].toString());
    const Caption caption{.text = object["text"].toString(),
                          .font = object["font"].toString(),
                          .isBold = object["bold"].toBool(),
                          .isItalic = object["italic"].toBool(),
                          .glyphs = object["glyphs"].toString().toLatin1(),
                          .centre = {number(object["centre"][0], 0, 1), number(object["centre"][1], 0, 1)},
                          .size = number(object["size"], Caption::smallestSize, Caption::largestSize),
                          .angle = number(object["angle"], -180, 180),
                          .colour = colour.rgb(),
                          .backing = static_cast<Caption::Backing>(std::max<qsizetype>(0, backing))};
    isSound = isSound && colour.isValid() && backing >= 0 && caption.text.size() <= Caption::longestText &&
              object["glyphs"].isString() && glyphsFromText(caption.glyphs);
    return isSound ? std::optional(caption) : std::nullopt;
}

} // namespace puzzlewright
