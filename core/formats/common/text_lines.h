#pragma once

#include <QStringView>

#include <algorithm>

namespace puzzlewright {

/// Calls `visit(line)` until it returns false. Copying between systems can leave several CRs before an LF.
template <typename Visit>
void forEachLine(QStringView text, Visit visit)
{
    qsizetype loneReturnsEnd = 0;
    for (qsizetype start = 0; start < text.size();) {
        qsizetype end = start;
        while (end < text.size() && text[end] != u'\n' && text[end] != u'\r') {
            ++end;
        }
        qsizetype lineFeed = std::max(end, loneReturnsEnd);
        while (lineFeed < text.size() && text[lineFeed] == u'\r') {
            ++lineFeed;
        }
        loneReturnsEnd = lineFeed;
        if (!visit(text.sliced(start, end - start))) {
            return;
        }
        start = (lineFeed < text.size() && text[lineFeed] == u'\n' ? lineFeed : end) + 1;
    }
}

/// Such as `8 9`, which stands above many a board for its size or its start.
[[nodiscard]] inline bool isPairOfNumbers(QStringView line)
{
    line = line.trimmed();
    const auto isDigitOrSpace = [](QChar character) { return character.isDigit() || character == u' '; };
    return line.size() <= 5 && line.count(u' ') == 1 && std::ranges::all_of(line, isDigitOrSpace);
}

} // namespace puzzlewright
