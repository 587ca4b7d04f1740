#pragma once

#include "core/formats/grids/legend.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>
#include <QStringList>

namespace puzzlewright::puzzlescript {

/// What a game's declarations say about its objects and its rules. Words are in lower case, as PuzzleScript takes them.
class Game {
    Q_DECLARE_TR_FUNCTIONS(Game)

public:
    /// Its name, then its aliases, as they were typed.
    void addObject(const QStringList& words);
    void addLegendLine(const QString& name, const QStringList& words);
    void addLayer(const QStringList& words);
    void addRule(const QString& rule, int line);
    void addWinCondition(const QStringList& words, int line);

    /// Whether it has objects of our mechanics, and just the rules that we write for them.
    [[nodiscard]] bool isOurs() const;
    /// How its rules differ from Sokoban's.
    [[nodiscard]] QList<Error> differences() const;
    /// It is won with a box on each target, wherever the other boxes are.
    [[nodiscard]] bool allowsSpareBoxes() const { return m_fillsTargets; }

    /// The cell of each symbol, with what our export means by it, or else what its other objects' names say.
    [[nodiscard]] Legend legend() const;

private:
    using Names = QSet<QString>;

    [[nodiscard]] Names objectsOf(const QStringList& words) const;
    [[nodiscard]] bool isBox(const QString& object) const;
    [[nodiscard]] bool isTarget(const QString& object) const;
    [[nodiscard]] bool isWall(const QString& object) const;
    [[nodiscard]] Cell cellOf(const Names& objects) const;
    [[nodiscard]] CellLayers namedExtrasOf(const Names& objects) const;

    QHash<QString, Names> m_members;
    QHash<QString, QString> m_spellings;
    Names m_ground; ///< On the background's layer.
    Names m_solid;  ///< On the player's.
    Names m_boxes;  ///< By the win condition.
    Names m_targets;
    Names m_pushed;
    Names m_changed; ///< Moved or taken away by another rule.
    QStringList m_rules;
    QList<int> m_otherRuleLines;
    QList<int> m_winLines;
    bool m_fillsTargets = false;
};

} // namespace puzzlewright::puzzlescript
