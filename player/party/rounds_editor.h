#pragma once

#include "core/party/plan.h"

#include <QJsonArray>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QSpinBox;
class QTimeEdit;

namespace puzzlewright {

class PartyLink;

/// The evening's plan: its rounds, the chosen one's rules, and the teams.
class RoundsEditor : public QWidget {
    Q_OBJECT

public:
    RoundsEditor(Pack pack, PartyLink& link, bool isPlaytest);

private:
    [[nodiscard]] QLayout* createTools();
    void createForm();
    void follow(const QJsonObject& controls);
    void showPlan(int row);
    void showRound();
    /// Changes the plan at once, and tells the host.
    void amend(const std::function<void(party::Plan&)>& change, int row);
    void amendRound(const std::function<void(party::Round&)>& change);
    void addRound();
    void redo();

    Pack m_pack;
    PartyLink& m_link;
    bool m_isPlaytest;
    party::Plan m_plan;
    int m_opened = 0;
    QJsonArray m_mayRedo;
    bool m_isShowing = false;

    QListWidget* m_list;
    QAction* m_add;
    QAction* m_raise;
    QAction* m_remove;
    QAction* m_redo;
    QWidget* m_rules;
    QFormLayout* m_evening;
    QComboBox* m_level;
    QComboBox* m_pace;
    QTimeEdit* m_limit;
    QSpinBox* m_attempts;
    QList<std::pair<Aid, QCheckBox*>> m_aids;
    QSpinBox* m_openMinutes;
    QLineEdit* m_teams;
};

} // namespace puzzlewright
