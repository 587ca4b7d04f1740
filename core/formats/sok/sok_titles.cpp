#include "core/formats/sok/sok_titles.h"

#include <algorithm>
#include <array>

namespace puzzlewright::sok {
namespace {

bool isProse(const Line& line)
{
    return line.kind == Kind::Text || line.kind == Kind::Property;
}

bool isTitleKey(const Line& line)
{
    return line.kind == Kind::Property && propertyOf(line.text).key == Key::Title;
}

/// Such as "; 12" or "Level 3".
bool isNumbered(const Line& line)
{
    constexpr qsizetype longest = 24;
    const QStringView text = bareText(line.text);
    return line.kind == Kind::Text && text.size() <= longest && text.back().isDigit();
}

/// "Maze: 3" does, and the "Length: 50" under it does not.
bool countsLevels(const Line& line)
{
    constexpr std::array<QStringView, 5> words{u"level", u"maze", u"stage", u"puzzle", u"map"};
    const auto begins = [&line](QStringView word) { return bareText(line.text).startsWith(word, Qt::CaseInsensitive); };
    return isNumbered(line) && std::ranges::any_of(words, begins);
}

QString withoutDigits(const Line& line)
{
    QString text = bareText(line.text).toString();
    return text.removeIf([](QChar character) { return character.isDigit(); });
}

/// The gap's last paragraph, and the blank line after it if there is one.
Lines lastParagraph(Lines gap)
{
    const auto last = std::find_if(gap.rbegin(), gap.rend(), [](const Line& l) { return l.kind != Kind::Blank; });
    const auto first = std::find_if_not(last, gap.rend(), isProse);
    return first == last ? Lines() : Lines(first.base(), gap.end());
}

Heading headingAbove(Lines gap, bool isFirst)
{
    const Lines paragraph = lastParagraph(gap);
    if (paragraph.empty()) {
        return {};
    }
    const auto size = std::ranges::count_if(paragraph, isProse);
    Line& first = paragraph.front();
    Line& last = paragraph[size - 1];
    const bool touchesBoard = size == std::ssize(paragraph);
    const bool followsOn = &first == gap.data() ? !isFirst : (&first)[-1].kind == Kind::Moves;
    const bool standsAlone = size == 1 && (!followsOn || gap.front().kind != Kind::Blank);

    // Set apart above a board, "Time: half past nine" is a title like any other.
    if (size == 1 && !followsOn && last.kind == Kind::Property && propertyOf(last.text).key == Key::Other) {
        return {&last, paragraph};
    }
    const auto isProperty = [](const Line& line) { return line.kind == Kind::Property; };
    if (touchesBoard && &first == gap.data() && first.kind == Kind::Text &&
        std::ranges::all_of(paragraph.subspan(1), isProperty)) {
        return {&first, paragraph};
    }
    if (!followsOn && countsLevels(first) && isNumbered(last) && last.text.contains(u':') && !countsLevels(last)) {
        return {&first, paragraph};
    }
    const bool isIntroduced = bareTitle(last.text) != bareText(last.text);
    if (last.kind == Kind::Text &&
        (standsAlone || isIntroduced || (touchesBoard && followsOn) || (isNumbered(last) && !followsOn))) {
        return {&last, paragraph.subspan(size - 1)};
    }
    if (first.kind == Kind::Text && !followsOn && (touchesBoard || isNumbered(first))) {
        return {&first, paragraph};
    }
    return {};
}

Line* titleBelow(Lines gap)
{
    const auto first = std::ranges::find_if(gap, [](const Line& line) { return line.kind != Kind::Blank; });
    return first != gap.end() && first->kind == Kind::Text ? &*first : nullptr;
}

/// `Title:` normally stands below its board. Some files have it above, and then none after the last.
bool hasKeysAbove(std::span<const Lines> gaps)
{
    const auto endsWithKey = [](Lines gap) { return std::ranges::any_of(lastParagraph(gap), isTitleKey); };
    const auto leadsToBoard = [&](Lines gap) { return endsWithKey(gap) && lastParagraph(gap).data() != gap.data(); };
    return endsWithKey(gaps.front()) && std::ranges::none_of(gaps.back(), isTitleKey) &&
           std::ranges::all_of(gaps.subspan(1, gaps.size() - 2), leadsToBoard);
}

/// Directly under one board, and not against the next.
bool trailsBoard(const Heading& heading, Lines gap)
{
    return heading.title == gap.data() && gap.back().kind == Kind::Blank;
}

/// Whether the first level may simply lack a title. Not if the last gap ends as the others do, in a line set apart,
/// nor if the lines under the boards count them.
bool mayLackFirstTitle(std::span<const Lines> gaps)
{
    const Lines last = lastParagraph(gaps.back());
    const bool endsAlike = std::ranges::count_if(last, isProse) == 1 && last.front().kind == Kind::Text &&
                           titleBelow(gaps.back()) != last.data();
    const auto isCounted = [](Lines gap) { return titleBelow(gap) && isNumbered(*titleBelow(gap)); };
    return !endsAlike && !std::ranges::all_of(gaps.subspan(1), isCounted);
}

/// Whether most levels have a note under the board, and then the next one's title in a paragraph of its own.
bool hasTitlesSetApart(std::span<const Lines> gaps, const std::vector<Heading>& above)
{
    int lead = 0;
    bool hasAny = false;
    for (std::size_t level = 1; level < above.size(); ++level) {
        const Line* note = titleBelow(gaps[level]);
        const bool isSetApart = above[level].title && note && note < above[level].title &&
                                above[level].lines.data()[-1].kind == Kind::Blank;
        hasAny = hasAny || isSetApart;
        lead += isSetApart ? 1 : above[level].title && trailsBoard(above[level], gaps[level]) ? -1 : 0;
    }
    return hasAny && lead >= 0 && (above.front().title || mayLackFirstTitle(gaps));
}

/// Whether the line after the last board is placed unlike those between the boards, and so is a note and no title.
bool endsWithNote(std::span<const Lines> gaps, const std::vector<Heading>& above)
{
    const Line* bottom = titleBelow(gaps.back());
    if (!bottom || above.front().title) {
        return false;
    }
    for (std::size_t level = 1; level < above.size(); ++level) {
        const Line* title = above[level].title;
        if (title && (title == gaps[level].data() || withoutDigits(*title) == withoutDigits(*bottom) ||
                      (bottom != gaps.back().data() && title != &gaps[level].back()))) {
            return false;
        }
    }
    return true;
}

bool hasTitlesBelow(std::span<const Lines> gaps, const std::vector<Heading>& above)
{
    int countLead = 0; // Of titles below over titles above.
    int touchLead = 0;
    int shared = 0; // Lines that could be one level's title below or the next one's above.
    for (std::size_t level = 0; level < above.size(); ++level) {
        const Line* over = above[level].title;
        const Line* under = titleBelow(gaps[level + 1]);
        countLead += (under ? 1 : 0) - (over ? 1 : 0);
        touchLead += (under && under == gaps[level + 1].data() ? 1 : 0) - (over && over == &gaps[level].back() ? 1 : 0);
        shared += under && level + 1 < above.size() && under == above[level + 1].title ? 1 : 0;
    }
    if (countLead != 0 || shared == 0) {
        return countLead > 0 && !(countLead == 1 && shared > 0 && endsWithNote(gaps, above));
    }
    if (touchLead != 0) {
        return touchLead > 0;
    }
    // Either the line at the top or the one at the bottom is no title: the one unlike its neighbour.
    const Line* top = above.front().title;
    const Line* bottom = titleBelow(gaps.back());
    return top && bottom && above[1].title && above.back().title &&
           withoutDigits(*top) != withoutDigits(*above[1].title) &&
           withoutDigits(*bottom) == withoutDigits(*above.back().title);
}

/// Such as `=` or `; -----`. A title may well be `???`, or a heart.
bool isRule(const Line& line)
{
    const auto isStroke = [](QChar character) {
        return QStringView(u"=_*~+/\\|<>#%&^:.,; \t").contains(character) ||
               character.category() == QChar::Punctuation_Dash || (character >= u'─' && character <= u'▟');
    };
    return line.kind == Kind::Text && std::ranges::all_of(line.text, isStroke);
}

/// The lines of a word such as `END` that follows each board at once, or each but the last.
std::vector<Line*> closingWords(std::span<const Lines> gaps)
{
    std::vector<Line*> words;
    for (const Lines& gap : gaps.subspan(1)) {
        const bool isWord = !gap.empty() && gap.front().kind == Kind::Text &&
                            std::ranges::all_of(gap.front().text.trimmed(), [](QChar c) { return c.isLetter(); });
        if (isWord && (words.empty() || gap.front().text.trimmed() == words.front()->text.trimmed())) {
            words.push_back(gap.data());
        } else if (&gap != &gaps.back()) {
            return {};
        }
    }
    return words.size() > 1 ? words : std::vector<Line*>();
}

} // namespace

void blankSeparators(std::span<const Lines> gaps)
{
    for (Line* word : closingWords(gaps)) {
        word->kind = Kind::Blank;
    }
    for (const Lines gap : gaps) {
        for (Line& line : gap) {
            line.kind = isRule(line) ? Kind::Blank : line.kind;
        }
    }
}

std::vector<Heading> findHeadings(std::span<const Lines> gaps)
{
    std::vector<Heading> headings(gaps.size() - 1);
    const bool keysAbove = !headings.empty() && hasKeysAbove(gaps);
    for (std::size_t level = 0; level < headings.size(); ++level) {
        headings[level] =
            keysAbove ? Heading{nullptr, lastParagraph(gaps[level])} : headingAbove(gaps[level], level == 0);
    }
    if (!keysAbove && hasTitlesSetApart(gaps, headings)) {
        for (std::size_t level = 1; level < headings.size(); ++level) {
            if (headings[level].title && trailsBoard(headings[level], gaps[level])) {
                headings[level] = {};
            }
        }
    } else if (!keysAbove && hasTitlesBelow(gaps, headings)) {
        for (std::size_t level = 0; level < headings.size(); ++level) {
            headings[level] = {titleBelow(gaps[level + 1])};
        }
    }
    return headings;
}

} // namespace puzzlewright::sok
