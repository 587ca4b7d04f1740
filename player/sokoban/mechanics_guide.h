#pragma once

#include "core/render/legend.h"

#include <QWidget>

class QLabel;

namespace puzzlewright {

/// A line under the board on the mechanic that the player has come to, or points at. A classic level has none.
class MechanicsGuide : public QWidget {
    Q_OBJECT

public:
    explicit MechanicsGuide(const Board& level, QWidget* parent = nullptr);

    void setSkin(const Skin& skin);
    /// Call it whenever the game changes.
    void follow(const Board& position);
    void explain(Point cell);
    /// Says why something was not done, until the game changes.
    void remark(const QString& text);
    [[nodiscard]] QString text() const;

private:
    void showRule(qsizetype rule);

    QList<LegendEntry> m_rules;
    QList<bool> m_isMet; ///< By rule.
    qsizetype m_shown = -1;
    bool m_hasRemark = false;
    Skin m_skin;
    QLabel* m_sample;
    QLabel* m_text;
};

} // namespace puzzlewright
