#pragma once

#include "core/assist/difficulty.h"
#include "core/pack/pack.h"

#include <QCoreApplication>

namespace puzzlewright {

/// What a designer asks of levels, as typed: words, and filters such as `verdict:unknown`, `boxes:3-5` or `-tag:done`.
/// A level must meet every word and every field; of several filters on one field, any. A word is looked for in the
/// level's number and texts, and may also name a verdict, a kind or a grade. Names are English or the interface's.
class LevelQuery {
    Q_DECLARE_TR_FUNCTIONS(LevelQuery)

public:
    enum class Field { Verdict, Kind, Size, Boxes, Pieces, Difficulty, Tag };
    static constexpr std::array fields{Field::Verdict, Field::Kind,       Field::Size, Field::Boxes,
                                       Field::Pieces,  Field::Difficulty, Field::Tag};

    /// What takes a search to find out, as far as it is known yet.
    struct Known {
        std::optional<solver::Verdict> verdict;
        const assist::Difficulty* difficulty = nullptr;
    };

    /// In this order, so that all of several is their greatest, and any of them their least.
    enum class Match { Yes, NeedsRating, NeedsVerdict, No };

    /// A filter to offer in a menu.
    struct Choice {
        QString label;
        QString filter;
    };

    [[nodiscard]] static QString titleOf(Field field);
    /// None for a field that no level of the pack has.
    [[nodiscard]] static QList<Choice> choicesOf(Field field, const Pack& pack);

    explicit LevelQuery(const QString& text = {});

    [[nodiscard]] bool isEmpty() const { return m_terms.isEmpty(); }
    [[nodiscard]] Match match(const Level& level, int row, const Known& known) const;
    /// About the first filter that was not understood, and so is taken as text. Empty if there is none.
    [[nodiscard]] QString complaint() const;

    [[nodiscard]] bool has(const Choice& choice) const;
    /// The text with that filter added, or taken out if it is there.
    [[nodiscard]] QString toggled(const Choice& choice) const;

private:
    struct Range {
        int least = 0;
        int most = 0;

        bool operator==(const Range&) const = default;
    };

    struct Term {
        QString typed;
        std::optional<QString> text; ///< To look for. With a field too, either will do.
        std::optional<Field> field;
        Range range; ///< Of numbers, or of places among the field's names.
        QString tag;
        bool isNegated = false;
        bool isMisread = false;

        [[nodiscard]] bool asksTheSame(const Term& other) const;
    };

    [[nodiscard]] static std::optional<Range> rangeOf(Field field, const QString& value);
    /// Nothing for a filter whose value is still to be typed.
    [[nodiscard]] static std::optional<Term> termOf(const QString& typed);
    [[nodiscard]] static Match matchField(const Term& term, const Level& level, const Known& known);
    [[nodiscard]] Match matchAnyOn(Field field, const Level& level, const Known& known) const;

    QList<Term> m_terms;
};

} // namespace puzzlewright
