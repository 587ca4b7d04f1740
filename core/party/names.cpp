#include "core/party/names.h"

#include <QRegularExpression>

namespace puzzlewright::party {

QString cleanName(const QString& typed, int longest)
{
    // The two joiners stay, for emoji and for scripts that need them. Hangul fillers are letters, but blank.
    static const QRegularExpression unseen(
        R"((?![\x{200C}\x{200D}])[\p{Cc}\p{Cf}\p{Co}\x{115F}\x{1160}\x{2800}\x{3164}\x{FFA0}])");
    static const QRegularExpression piledMarks(R"((\p{M}{3})\p{M}+)");
    static const QRegularExpression visible(R"([\p{L}\p{N}\p{P}\p{S}\p{Cn}])");
    // By way of UTF-8, which drops half a surrogate pair.
    QString name = QString::fromUtf8(typed.simplified().left(8 * longestName).toUtf8());
    name = name.normalized(QString::NormalizationForm_C).remove(unseen).replace(piledMarks, "\\1").simplified();
    const std::u32string characters = name.toStdU32String().substr(0, longest);
    name = QString::fromStdU32String(characters).trimmed();
    return name.contains(visible) ? name : QString();
}

QString lookOf(const QString& name)
{
    // Unicode's "default ignorable" code points, of those that a clean name may hold.
    static const QRegularExpression ignorable(
        R"([\p{Cf}\x{34F}\x{17B4}\x{17B5}\x{180B}-\x{180F}\x{2065}\x{FE00}-\x{FE0F})"
        R"(\x{FFF0}-\x{FFF8}\x{E0000}-\x{E0FFF}])");
    return QString(name).remove(ignorable).normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
}

} // namespace puzzlewright::party
