#pragma once

#include <QColor>
#include <QFont>
#include <QList>

namespace puzzlewright::pdf {

/// Lengths on a page are in tenths of a millimetre.
inline constexpr double millimetre = 10;

inline constexpr QRgb ink = 0x1f2430;
inline constexpr QRgb quietInk = 0x555c69;
inline constexpr QRgb ruleInk = 0xb8bdc6;

struct TextStyle {
    double points = 10;
    QFont::Weight weight = QFont::Normal;
    QColor colour = ink;
    bool isFixedWidth = false;

    /// Unhinted, and sized in the page's units, so that text takes the same room on every device.
    [[nodiscard]] QFont font() const;
    [[nodiscard]] double lineHeight() const;
    [[nodiscard]] double widthOf(const QString& text) const;
};

struct TextLine {
    QString text;
    TextStyle style;
};
using TextLines = QList<TextLine>;

/// All of the text, with its own line breaks. No lines if it is blank.
[[nodiscard]] TextLines wrapped(const QString& text, const TextStyle& style, double width);
/// Only for what stands whole elsewhere in the book.
[[nodiscard]] TextLine shortened(const QString& text, const TextStyle& style, double width);
[[nodiscard]] double heightOf(const TextLines& lines);

/// The characters that no installed font has, each once.
[[nodiscard]] QStringList unprintableIn(const QStringList& texts);

} // namespace puzzlewright::pdf
