#pragma once

#include "core/render/skin.h"
#include "core/sokoban/painting.h"

#include <QIcon>
#include <QObject>

class QAction;
class QActionGroup;

namespace puzzlewright {

/// The brushes, as actions of which one is in hand, and the colour, direction and name that they paint with.
class Brushes : public QObject {
    Q_OBJECT

public:
    explicit Brushes(QWidget* page);

    /// The six of plain Sokoban.
    [[nodiscard]] QList<QAction*> everyday() const;
    /// Those of the mechanics. In a menu, each has its rule beside its name.
    [[nodiscard]] QList<QAction*> more() const;
    /// Steps through `variants`.
    [[nodiscard]] QAction* nextVariant() const { return m_nextVariant; }

    /// The brush in hand, with no painting options.
    [[nodiscard]] PaintSettings inHand() const { return settingsOf(entryInHand()); }
    [[nodiscard]] QString name() const;
    /// Empty for an everyday brush.
    [[nodiscard]] QString rule() const { return entryInHand().rule; }

    struct Variant {
        PaintSettings settings;
        QString name;
        bool isInHand = false;
    };
    /// The brush in hand in each of its colours or directions, if it has any.
    [[nodiscard]] QList<Variant> variants() const;

    /// Takes up that brush, with its colour, direction or name.
    void take(const PaintSettings& settings);
    void setMarker(const QString& name);

    void setSkin(const Skin& skin);
    /// A cell as that brush paints it.
    [[nodiscard]] QIcon iconOf(const PaintSettings& settings) const;

signals:
    /// The user has reached for a brush, if only for the one in hand.
    void taken();
    void changed();

private:
    struct Entry {
        Brush brush = Brush::Wall;
        Feature::Kind feature = Feature::Kind::None;
        bool hasColour = false;
        QString rule;
        QAction* action = nullptr;
    };

    void add(QWidget* page, const QString& name, Entry entry);
    [[nodiscard]] const Entry& entryInHand() const;
    [[nodiscard]] PaintSettings settingsOf(const Entry& entry) const;
    void refreshIcons();

    QActionGroup* m_actions;
    QAction* m_nextVariant;
    QList<Entry> m_entries;
    Skin m_skin;
    Colour m_colour = Colour::Red; ///< One for all, so that a door follows its switch.
    Direction m_towards = Direction::Right;
    std::string m_marker;
};

} // namespace puzzlewright
