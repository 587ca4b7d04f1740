#include "core/report/level_query.h"

#include "core/report/assist_text.h"
#include "core/report/kind_report.h"
#include "core/report/problem_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace puzzlewright {
namespace {

using Field = LevelQuery::Field;
using Match = LevelQuery::Match;

constexpr int unbounded = std::numeric_limits<int>::max();
constexpr std::array fieldKeys{"verdict", "kind", "size", "boxes", "pieces", "difficulty", "tag"};

/// Something that can be asked for by its English key or by its title in the interface's language.
struct Named {
    QString key;
    QString title;
};

QString unquoted(QString text)
{
    return text.remove(u'"').remove(u'“').remove(u'”');
}

/// So that case and the full-width forms of a Chinese keyboard make no difference.
QString folded(const QString& text)
{
    return unquoted(text).normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
}

bool isCalled(const Named& named, const QString& typed)
{
    const auto plain = [](const QString& name) { return folded(name).replace(u'-', u' '); };
    return plain(typed) == plain(named.key) || plain(typed) == plain(named.title);
}

/// In the order of the field's values. None for numbers and tags.
QList<Named> valuesOf(Field field)
{
    QList<Named> values;
    if (field == Field::Verdict) {
        for (const char* key : {"solvable", "unsolvable", "unknown", "not-ready"}) {
            values << Named{key, verdictText(static_cast<solver::Verdict>(values.size()))};
        }
    } else if (field == Field::Kind) {
        for (const QString& kind : kindNames()) {
            values << Named{kind, kindTitleOf(*blankPuzzle(kind))};
        }
    } else if (field == Field::Difficulty) {
        for (const char* key : gradeKeys) {
            values << Named{key, gradeName(assist::grades[values.size()])};
        }
        values << Named{"unrated", gradeText({})};
    }
    return values;
}

std::optional<Field> fieldCalled(const QString& name)
{
    const auto found = std::ranges::find_if(LevelQuery::fields, [&name](Field field) {
        return isCalled({fieldKeys[static_cast<std::size_t>(field)], LevelQuery::titleOf(field)}, name);
    });
    return found == LevelQuery::fields.end() ? std::nullopt : std::optional(*found);
}

/// Nothing if the level's kind has no such thing. What the field needs must be known.
std::optional<int> valueIn(Field field, const Level& level, const LevelQuery::Known& known)
{
    const SokobanPuzzle* puzzle = level.sokoban();
    if (field == Field::Verdict) {
        return static_cast<int>(*known.verdict);
    }
    if (field == Field::Kind) {
        return static_cast<int>(level.puzzle.index());
    }
    if (field == Field::Pieces) {
        return level.traits().isCut ? std::optional(cutPlanOf(level.puzzle).roughCount()) : std::nullopt;
    }
    if (!puzzle) {
        return std::nullopt;
    }
    if (field == Field::Difficulty) {
        const std::optional<assist::Grade> grade = known.difficulty->grade();
        return grade ? static_cast<int>(*grade) : static_cast<int>(assist::grades.size());
    }
    return field == Field::Boxes ? puzzle->board.boxCount() : std::max(puzzle->board.width(), puzzle->board.height());
}

bool mentions(const Level& level, int row, const QString& text)
{
    const auto has = [&text](const QString& own) { return own.contains(text, Qt::CaseInsensitive); };
    return has(level.title) || has(level.author) || has(level.notes) || has(level.designNotes) ||
           std::ranges::any_of(level.tags, has) || has(QString::number(row + 1));
}

/// The commonest, by name.
QStringList tagsOnOffer(const Pack& pack)
{
    constexpr int mostOffered = 30;
    QMap<QString, int> counts;
    for (const Level& level : pack.levels) {
        for (const QString& tag : level.tags) {
            counts[tag] += 1;
        }
    }
    QStringList tags = counts.keys();
    tags.removeIf([](const QString& tag) { return folded(tag).isEmpty(); });
    std::ranges::stable_sort(tags, std::greater(), [&counts](const QString& tag) { return counts.value(tag); });
    tags = tags.mid(0, mostOffered);
    tags.sort(Qt::CaseInsensitive);
    return tags;
}

} // namespace

QString LevelQuery::titleOf(Field field)
{
    const std::array titles{tr("Verdict"), tr("Kind"),       tr("Size"), tr("Boxes"),
                            tr("Pieces"),  tr("Difficulty"), tr("Tag")};
    return titles[static_cast<std::size_t>(field)];
}

QList<LevelQuery::Choice> LevelQuery::choicesOf(Field field, const Pack& pack)
{
    QList<Choice> choices;
    const auto add = [&](const QString& label, const QString& value) {
        choices << Choice{label, titleOf(field).toLower() + u':' + value};
    };
    const auto addRanges = [&](std::initializer_list<int> bounds, const QString& wording) {
        int least = 1;
        for (const int most : bounds) {
            add(wording.arg(tr("%1 to %2").arg(least).arg(most)), QStringLiteral("%1-%2").arg(least).arg(most));
            least = most + 1;
        }
        add(wording.arg(tr("%1 or more").arg(least)), QString::number(least) + u'+');
    };
    const bool hasBoards = pack.has(&KindTraits::hasSolutions);
    if (field == Field::Size && hasBoards) {
        addRanges({8, 12, 20}, tr("%1 cells on the longer side"));
    } else if (field == Field::Boxes && hasBoards) {
        addRanges({2, 4, 8, 16}, QStringLiteral("%1"));
    } else if (field == Field::Pieces && pack.has(&KindTraits::isCut)) {
        addRanges({24, 100, 500}, QStringLiteral("%1"));
    } else if (field == Field::Tag) {
        for (const QString& tag : tagsOnOffer(pack)) {
            const QString value = unquoted(tag).simplified();
            add(tag.simplified(), value.contains(u' ') ? u'"' + value + u'"' : value);
        }
    } else if (field != Field::Difficulty || hasBoards) {
        for (const Named& value : valuesOf(field)) {
            add(value.title, value.title.toLower().replace(u' ', u'-'));
        }
    }
    return choices;
}

LevelQuery::LevelQuery(const QString& text)
{
    static const QRegularExpression word(QStringLiteral("(?:[\"“][^\"”]*[\"”]?|[^\\s\"“])+"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList words;
    for (const QRegularExpressionMatch& found : word.globalMatch(text)) {
        words << found.captured();
    }
    for (qsizetype index = 0; index < words.size(); ++index) {
        std::optional<Term> term = termOf(words[index]);
        // "very hard" is one name, and "boxes: 3" one filter.
        if (index + 1 < words.size() && (!term || !term->field)) {
            if (std::optional<Term> joined = termOf(words[index] + u' ' + words[index + 1]); joined && joined->field) {
                term = std::move(joined);
                ++index;
            }
        }
        if (term) {
            m_terms << *term;
        }
    }
}

std::optional<LevelQuery::Range> LevelQuery::rangeOf(Field field, const QString& value)
{
    if (const QList<Named> values = valuesOf(field); !values.isEmpty()) {
        const auto found = std::ranges::find_if(values, [&value](const Named& each) { return isCalled(each, value); });
        const auto place = static_cast<int>(found - values.begin());
        return found == values.end() ? std::nullopt : std::optional(Range{place, place});
    }
    static const QRegularExpression numbers(
        QStringLiteral("^(?:([<>]=?)(\\d{1,9})|(\\d{1,9})(\\+|[-–~](\\d{1,9}))?)$"));
    const QRegularExpressionMatch parts = numbers.match(value);
    if (!parts.hasMatch()) {
        return std::nullopt;
    }
    if (const QString sign = parts.captured(1); !sign.isEmpty()) {
        const int bound = parts.captured(2).toInt();
        const int gap = sign.endsWith(u'=') ? 0 : 1;
        return sign.startsWith(u'<') ? Range{0, bound - gap} : Range{bound + gap, unbounded};
    }
    const int first = parts.captured(3).toInt();
    if (parts.captured(4) == u"+") {
        return Range{first, unbounded};
    }
    const int last = parts.hasCaptured(5) ? parts.captured(5).toInt() : first;
    return Range{std::min(first, last), std::max(first, last)};
}

std::optional<LevelQuery::Term> LevelQuery::termOf(const QString& typed)
{
    static const QRegularExpression filter(QStringLiteral("^(-?)([^:<>=]+)(?:[:=]|(?=[<>])) ?(.*)$"));
    Term term{.typed = typed, .text = unquoted(typed)};
    if (typed.startsWith(u'"') || typed.startsWith(u'“')) {
        return term;
    }
    const QRegularExpressionMatch parts = filter.match(folded(typed));
    if (const std::optional<Field> field = fieldCalled(parts.captured(2))) {
        const QString value = parts.captured(3);
        if (value.isEmpty()) {
            return std::nullopt;
        }
        const bool isNegated = parts.capturedLength(1) > 0;
        if (field == Field::Tag) {
            return Term{.typed = typed, .field = field, .tag = value, .isNegated = isNegated};
        }
        if (const std::optional<Range> range = rangeOf(*field, value)) {
            return Term{.typed = typed, .field = field, .range = *range, .isNegated = isNegated};
        }
        term.isMisread = true;
        return term;
    }
    for (const Field field : {Field::Verdict, Field::Kind, Field::Difficulty}) {
        if (const std::optional<Range> range = rangeOf(field, typed)) {
            term.field = field;
            term.range = *range;
        }
    }
    return term;
}

LevelQuery::Match LevelQuery::matchField(const Term& term, const Level& level, const Known& known)
{
    if (term.field == Field::Verdict && !known.verdict) {
        return Match::NeedsVerdict;
    }
    if (term.field == Field::Difficulty && level.sokoban() && !known.difficulty) {
        return Match::NeedsRating;
    }
    bool holds = false;
    if (term.field == Field::Tag) {
        holds = std::ranges::any_of(level.tags, [&term](const QString& tag) { return folded(tag) == term.tag; });
    } else if (term.field) {
        const std::optional<int> value = valueIn(*term.field, level, known);
        holds = value && *value >= term.range.least && *value <= term.range.most;
    }
    return holds == term.isNegated ? Match::No : Match::Yes;
}

/// Ranges that overlap narrow each other, as in `boxes>2 boxes<6`.
LevelQuery::Match LevelQuery::matchAnyOn(Field field, const Level& level, const Known& known) const
{
    const auto isOption = [field](const Term& term) { return term.field == field && !term.text && !term.isNegated; };
    Match any = Match::No;
    for (const Term& term : m_terms) {
        if (!isOption(term)) {
            continue;
        }
        Match all = matchField(term, level, known);
        for (const Term& other : m_terms) {
            const bool overlaps = other.range.least <= term.range.most && term.range.least <= other.range.most;
            if (isOption(other) && overlaps && other.range != term.range) {
                all = std::max(all, matchField(other, level, known));
            }
        }
        any = std::min(any, all);
    }
    return any;
}

LevelQuery::Match LevelQuery::match(const Level& level, int row, const Known& known) const
{
    Match all = Match::Yes;
    for (auto term = m_terms.begin(); term != m_terms.end() && all != Match::No; ++term) {
        if (!term->text && !term->isNegated) {
            all = std::max(all, matchAnyOn(*term->field, level, known));
        } else if (!term->text || !mentions(level, row, *term->text)) {
            all = std::max(all, matchField(*term, level, known));
        }
    }
    return all;
}

QString LevelQuery::complaint() const
{
    const auto found = std::ranges::find_if(m_terms, &Term::isMisread);
    return found == m_terms.end() ? QString()
                                  : tr("“%1” is not a filter. The menu beside the field lists them.").arg(found->typed);
}

bool LevelQuery::Term::asksTheSame(const Term& other) const
{
    return field == other.field && range == other.range && tag == other.tag && isNegated == other.isNegated;
}

bool LevelQuery::has(const Choice& choice) const
{
    const std::optional<Term> chosen = termOf(choice.filter);
    return chosen && std::ranges::any_of(m_terms, [&chosen](const Term& term) { return term.asksTheSame(*chosen); });
}

QString LevelQuery::toggled(const Choice& choice) const
{
    const std::optional<Term> chosen = termOf(choice.filter);
    QStringList words;
    for (const Term& term : m_terms) {
        if (!chosen || !term.asksTheSame(*chosen)) {
            words << term.typed;
        }
    }
    if (words.size() == m_terms.size()) {
        words << choice.filter;
    }
    return words.join(u' ');
}

} // namespace puzzlewright
