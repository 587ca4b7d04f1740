#include "core/formats/print/pdf_text.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <set>

namespace puzzlewright::pdf {
namespace {

constexpr double unitsPerPoint = 25.4 * millimetre / 72;

} // namespace

QFont TextStyle::font() const
{
    QFont font(isFixedWidth ? QStringLiteral("monospace") : QStringLiteral("sans-serif"));
    font.setStyleHint(isFixedWidth ? QFont::Monospace : QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(qRound(points * unitsPerPoint));
    font.setWeight(weight);
    return font;
}

double TextStyle::lineHeight() const
{
    return points * unitsPerPoint * (points > 16 ? 1.25 : 1.42);
}

double TextStyle::widthOf(const QString& text) const
{
    return QFontMetricsF(font()).horizontalAdvance(text);
}

TextLines wrapped(const QString& text, const TextStyle& style, double width)
{
    TextLines lines;
    const QString plain = text.trimmed().remove(u'\r').replace(u'\t', u' ').replace(u'\n', QChar::LineSeparator);
    if (plain.isEmpty()) {
        return lines;
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(plain, style.font());
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines.append({plain.sliced(line.textStart(), line.textLength()).trimmed(), style});
    }
    layout.endLayout();
    return lines;
}

TextLine shortened(const QString& text, const TextStyle& style, double width)
{
    constexpr int moreThanAnyLineHolds = 2000;
    return {QFontMetricsF(style.font()).elidedText(text.left(moreThanAnyLineHolds).simplified(), Qt::ElideRight, width),
            style};
}

double heightOf(const TextLines& lines)
{
    double height = 0;
    for (const TextLine& line : lines) {
        height += line.style.lineHeight();
    }
    return height;
}

QStringList unprintableIn(const QStringList& texts)
{
    std::set<char32_t> used;
    for (const QString& text : texts) {
        const std::u32string characters = text.toStdU32String();
        used.insert(characters.begin(), characters.end());
    }
    const QFontMetricsF metrics(TextStyle().font());
    QStringList missing;
    for (const char32_t character : used) {
        const bool isVisible = QChar::isPrint(character) && !QChar::isSpace(character) && !QChar::isMark(character);
        if (isVisible && !metrics.inFontUcs4(character)) {
            missing << QString::fromUcs4(&character, 1);
        }
    }
    return missing;
}

} // namespace puzzlewright::pdf
