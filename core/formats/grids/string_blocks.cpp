#include "core/formats/grids/string_blocks.h"

#include "core/base/limits.h"
#include "core/formats/sok/run_length.h"

#include <algorithm>

namespace puzzlewright::grids {

QString unfolded(QStringView text)
{
    constexpr qsizetype smallestLevel = 11;
    constexpr std::int64_t longest = 2 * limits::boardSide * limits::boardSide;
    for (const QChar separator : text.size() < smallestLevel ? QStringView() : u"|/,;!") {
        if (text.count(separator) < 2) {
            continue;
        }
        const auto isAscii = [](QChar character) { return character.unicode() < 128; };
        const bool hasRunLengths = separator == u'|' && text.contains(u'#') && std::ranges::all_of(text, isAscii) &&
                                   decodedLength(text).value_or(longest) < longest;
        QString whole = hasRunLengths ? QString::fromStdString(runLengthDecoded(text)) : text.toString();
        if (mayBeRim(QStringView(whole).left(whole.indexOf(separator)))) {
            return whole.replace(separator, u'\n');
        }
    }
    return {};
}

void removeMargin(std::span<TextLine> lines, QStringView source)
{
    const auto hasBar = [](const TextLine& line) {
        const QStringView bare = line.text.trimmed();
        return bare.isEmpty() || (bare.startsWith(u'|') && !bare.endsWith(u'|'));
    };
    if (std::ranges::all_of(lines, hasBar)) {
        for (TextLine& line : lines) {
            line.text = line.text.sliced(line.text.indexOf(u'|') + 1);
        }
    } else if (!lines.front().text.startsWith(u' ') && (source.contains(u"\\\n") || source.contains(u"\\\r"))) {
        qsizetype margin = source.size();
        for (const auto& [text, number] : lines.subspan(1)) {
            const QStringView bare = text.trimmed();
            margin = bare.isEmpty() ? margin : std::min<qsizetype>(margin, bare.data() - text.data());
        }
        for (TextLine& line : lines.subspan(1)) {
            line.text = line.text.mid(margin);
        }
    }
}

} // namespace puzzlewright::grids
