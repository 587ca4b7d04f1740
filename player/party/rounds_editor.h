#pragma once

#include "core/party/host/news.h"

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
    /// Unless changes are still on their way to the host.
    void showAccepted();
    void showPlan(int row);
    void showRound();
    /// Asks the host for a change. `row` is chosen once it has answered.
    void amend(const std::function<void(party::Plan&)>& change, std::optional<int> row = {});
    void amendRound(const std::function<void(party::Round&)>& change);
    void addRound();
    void redo();

    Pack m_pack;
    PartyLink& m_link;
    bool m_isPlaytest;
    party::Plan m_plan; ///< The accepted one, with the changes that are on their way.
    int m_unanswered = 0;
    std::optional<int> m_wantedRow;
    int m_opened = 0;
    party::from_host::Controls m_controls;
    QList<party::from_host::Choice> m_choices; ///< As `m_level` lists them.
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
