#include "player/party/rounds_editor.h"

#include "player/party/party_link.h"
#include "player/party/party_text.h"
#include "player/ui/controls.h"
#include "player/ui/icons.h"
#include "player/ui/questions.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTimeEdit>
#include <QToolButton>

namespace puzzlewright {
namespace {

QString levelName(const Pack& pack, int row)
{
    const QString title = pack.levels[row].title.simplified().left(60);
    return title.isEmpty() ? RoundsEditor::tr("Level %1").arg(row + 1) : title;
}

} // namespace

RoundsEditor::RoundsEditor(Pack pack, PartyLink& link, bool isPlaytest)
    : m_pack(std::move(pack))
    , m_link(link)
    , m_isPlaytest(isPlaytest)
    , m_list(new QListWidget)
    , m_add(makeAction(this, "add", isPlaytest ? tr("Add a Level") : tr("Add a Round")))
    , m_raise(makeAction(this, "chevron-up", tr("Move Up")))
    , m_remove(makeAction(this, "delete", tr("Remove")))
    , m_redo(makeAction(this, "redo", isPlaytest ? tr("Deal Anew…") : tr("Redo the Round…")))
    , m_rules(new QWidget)
    , m_evening(new QFormLayout)
    , m_level(new QComboBox)
    , m_pace(new QComboBox)
    , m_limit(new QTimeEdit)
    , m_attempts(numberBox(tr("Attempts"), 1, party::Plan::mostAttempts))
    , m_aids{{Aid::Hint, new QCheckBox(tr("Hints"))},
             {Aid::Ghost, new QCheckBox(tr("Ghost picture"))},
             {Aid::Numbers, new QCheckBox(tr("Numbers"))}}
    , m_openMinutes(numberBox(tr("Open for"), 0, party::Plan::mostOpenMinutes))
    , m_teams(new QLineEdit)
{
    m_list->setAccessibleName(isPlaytest ? tr("Levels") : tr("Rounds"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    createForm();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list, 1);
    layout->addLayout(createTools());
    layout->addWidget(m_rules);
    layout->addWidget(divider());
    layout->addLayout(m_evening);
    connect(m_list, &QListWidget::currentRowChanged, this, &RoundsEditor::showRound);
    link.on<party::from_host::Controls>(this, [this](const auto& controls) {
        m_controls = controls;
        showAccepted();
    });
    link.on<party::from_host::Answer>(this, [this](const auto& answer) {
        if (answer.command == QLatin1String(party::from_control::SetPlan::type) && m_unanswered > 0) {
            --m_unanswered;
            showAccepted();
        }
    });
    link.on<party::from_host::Levels>(this, [this](const auto& news) {
        m_choices = news.levels;
        for (const party::from_host::Choice& choice : news.levels) {
            m_level->addItem(themedIcon(choice.kind), levelName(m_pack, choice.row), choice.row);
        }
    });
}

QLayout* RoundsEditor::createTools()
{
    connect(m_add, &QAction::triggered, this, &RoundsEditor::addRound);
    connect(m_redo, &QAction::triggered, this, &RoundsEditor::redo);
    connect(m_raise, &QAction::triggered, this, [this] {
        if (const int row = m_list->currentRow(); row < m_plan.rounds.size()) {
            amend([row](party::Plan& plan) { plan.rounds.move(row, row - 1); }, row - 1);
        }
    });
    connect(m_remove, &QAction::triggered, this, [this] {
        if (const int row = m_list->currentRow(); row < m_plan.rounds.size()) {
            amend([row](party::Plan& plan) { plan.rounds.removeAt(row); });
        }
    });
    auto* tools = new QHBoxLayout;
    tools->setSpacing(0);
    tools->addWidget(toolButton(m_add, Qt::ToolButtonTextBesideIcon));
    tools->addStretch();
    for (QAction* action : {m_raise, m_remove}) {
        tools->addWidget(toolButton(action));
    }
    tools->addWidget(toolButton(m_redo, Qt::ToolButtonTextOnly));
    return tools;
}

void RoundsEditor::createForm()
{
    m_level->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_limit->setDisplayFormat("H:mm:ss");
    m_limit->setCurrentSection(QDateTimeEdit::MinuteSection);
    m_limit->setTimeRange({0, 0}, QTime(0, 0).addSecs(party::Plan::mostSeconds));
    m_limit->setSpecialValueText(tr("None"));
    m_limit->setKeyboardTracking(false);
    m_openMinutes->setSuffix(tr(" min"));
    m_openMinutes->setSpecialValueText(tr("Until you end them"));
    m_openMinutes->setToolTip(m_isPlaytest ? QString() : tr("How long the rounds at one's own pace stay open"));
    m_teams->setObjectName("teams");
    m_teams->setPlaceholderText(tr("None, or names with commas between"));
    m_teams->setToolTip(tr("A team keeps its members when you correct its name."));
    auto* aids = new QHBoxLayout;
    for (const auto& [aid, box] : std::as_const(m_aids)) {
        aids->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, aid = aid](bool isOn) {
            amendRound([=](party::Round& round) {
                round.aids.erase(aid);
                if (isOn) {
                    round.aids.insert(aid);
                }
            });
        });
    }
    aids->addStretch();
    QFormLayout* form = formOn(m_rules);
    form->setContentsMargins({});
    form->addRow(tr("Level:"), m_level);
    form->addRow(tr("Pace:"), m_pace);
    form->addRow(tr("Time limit:"), m_limit);
    form->addRow(tr("Attempts:"), m_attempts);
    form->addRow(tr("Aids:"), aids);
    m_evening->addRow(tr("Open for:"), m_openMinutes);
    m_evening->addRow(tr("Teams:"), m_teams);
    form->setRowVisible(m_pace, !m_isPlaytest);
    m_evening->setRowVisible(m_teams, !m_isPlaytest);

    connect(m_level, &QComboBox::activated, this, [this] {
        amendRound([this](party::Round& round) {
            round.pace = std::exchange(round, party::usualRound(m_pack, m_level->currentData().toInt())).pace;
        });
    });
    connect(m_pace, &QComboBox::activated, this, [this] {
        amendRound([this](party::Round& round) { round.pace = party::Pace{m_pace->currentData().toInt()}; });
    });
    connect(m_limit, &QTimeEdit::timeChanged, this, [this](QTime time) {
        amendRound([time](party::Round& round) { round.seconds = QTime(0, 0).secsTo(time); });
    });
    connect(m_attempts, &QSpinBox::valueChanged, this,
            [this](int count) { amendRound([count](party::Round& round) { round.attempts = count; }); });
    connect(m_openMinutes, &QSpinBox::valueChanged, this,
            [this](int minutes) { amend([minutes](party::Plan& plan) { plan.openMinutes = minutes; }); });
    connect(m_teams, &QLineEdit::editingFinished, this, [this] {
        static const QRegularExpression comma("[,;，、]");
        if (m_teams->isModified()) {
            m_teams->setModified(false);
            amend([this](party::Plan& plan) { plan.teams = m_teams->text().split(comma); });
        }
    });
}

void RoundsEditor::showAccepted()
{
    if (m_unanswered > 0) {
        return;
    }
    const int row = m_controls.opened == m_opened ? m_wantedRow.value_or(m_list->currentRow()) : m_controls.opened - 1;
    m_opened = m_controls.opened;
    m_wantedRow.reset();
    m_plan = m_controls.plan;
    showPlan(row);
}

void RoundsEditor::amend(const std::function<void(party::Plan&)>& change, std::optional<int> row)
{
    if (!m_isShowing) {
        change(m_plan);
        m_link.send(party::from_control::SetPlan{toJson(m_plan)});
        ++m_unanswered;
        m_wantedRow = row;
    }
}

void RoundsEditor::amendRound(const std::function<void(party::Round&)>& change)
{
    if (const int row = m_list->currentRow(); row >= 0 && row < m_plan.rounds.size()) {
        amend([&](party::Plan& plan) { change(plan.rounds[row]); });
    }
}

void RoundsEditor::addRound()
{
    const party::Round last = m_plan.rounds.value(m_plan.rounds.size() - 1, {.level = -1});
    party::Round round =
        party::usualRound(m_pack, m_level->itemData((m_level->findData(last.level) + 1) % m_level->count()).toInt());
    round.pace = last.pace == party::Pace::Own ? last.pace : round.pace;
    amend([&round](party::Plan& plan) { plan.rounds << round; }, static_cast<int>(m_plan.rounds.size()));
}

void RoundsEditor::redo()
{
    const int row = m_list->currentRow();
    if (isConfirmed(this,
                    (m_isPlaytest ? tr("Deal level %1 anew? The attempts at it so far are dropped.")
                                  : tr("Play round %1 again with a new deal? Its results so far no longer count."))
                        .arg(row + 1),
                    tr("Redo"))) {
        m_link.send(party::from_control::Redo{row});
    }
}

void RoundsEditor::showPlan(int row)
{
    const QScopedValueRollback showing(m_isShowing, true);
    {
        const QSignalBlocker quiet(m_list);
        while (m_list->count() > m_plan.rounds.size()) {
            delete m_list->item(m_list->count() - 1);
        }
        for (int index = 0; index < m_plan.rounds.size(); ++index) {
            const party::Round& round = m_plan.rounds[index];
            const QString name = QString::number(index + 1) + ". " + levelName(m_pack, round.level);
            QListWidgetItem* item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
            item->setIcon(
                themedIcon(index < m_opened ? QLatin1String("check") : kindOf(m_pack.levels[round.level].puzzle)));
            item->setText(m_isPlaytest ? name : name + "  ·  " + PartyText::paceName(round.pace));
        }
        m_list->setCurrentRow(std::min(std::max(0, row), m_list->count() - 1));
    }
    m_add->setEnabled(m_plan.rounds.size() < party::Plan::mostRounds);
    m_evening->setRowVisible(m_openMinutes,
                             std::ranges::count(m_plan.rounds, party::Pace::Own, &party::Round::pace) > 0);
    showValue(m_openMinutes, m_plan.openMinutes);
    if (!m_teams->isModified()) {
        m_teams->setText(m_plan.teams.join(", "));
    }
    showRound();
}

void RoundsEditor::showRound()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const int row = m_list->currentRow();
    m_rules->setEnabled(row >= m_opened);
    m_remove->setEnabled(row >= m_opened);
    m_raise->setEnabled(row > m_opened);
    m_redo->setEnabled(m_controls.mayRedo.value(row));
    if (row < 0 || row >= m_plan.rounds.size()) {
        return;
    }
    const party::Round& round = m_plan.rounds[row];
    const bool isTogether = round.pace == party::Pace::Together;
    m_level->setCurrentIndex(m_level->findData(round.level));
    m_pace->clear();
    Aids allowed;
    const party::from_host::Choice choice = m_choices.value(m_level->currentIndex());
    for (const auto& [pace, aids] : choice.paces) {
        m_pace->addItem(PartyText::paceName(pace), static_cast<int>(pace));
        allowed = pace == round.pace ? aids : allowed;
    }
    m_pace->setCurrentIndex(m_pace->findData(static_cast<int>(round.pace)));
    if (const QTime limit = QTime(0, 0).addSecs(round.seconds); limit != m_limit->time()) {
        m_limit->setTime(limit);
    }
    showValue(m_attempts, round.attempts);
    m_attempts->setEnabled(!isTogether);
    for (const auto& [aid, box] : std::as_const(m_aids)) {
        box->setVisible(allowed.contains(aid));
        box->setChecked(round.aids.contains(aid));
    }
}

} // namespace puzzlewright
