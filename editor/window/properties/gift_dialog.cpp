#include "editor/window/properties/gift_dialog.h"

#include "core/base/limits.h"
#include "editor/document/mixed_controls.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace puzzlewright {
namespace {

QString countsText(const Level& level)
{
    QStringList numbers;
    for (const OtherCount& count : level.otherCounts) {
        numbers << QString::number(count.pieces);
    }
    return numbers.join(", ");
}

} // namespace

GiftDialog::GiftDialog(const Selected<Level>& levels, QWidget* parent)
    : QDialog(parent)
    , m_first(*levels.parts().first())
    , m_mystery(new QCheckBox(tr("Show the picture nowhere before the win")))
    , m_title(new QLineEdit)
    , m_counts(new QLineEdit)
    , m_message(new QPlainTextEdit)
    , m_link(new QLineEdit)
{
    setWindowTitle(tr("Gift"));
    m_title->setAccessibleName(tr("Title on the wrapping"));
    m_counts->setAccessibleName(tr("Other piece counts"));
    m_message->setAccessibleName(tr("Message"));
    m_message->setTabChangesFocus(true);
    m_link->setAccessibleName(tr("Link"));
    showLevels(levels);

    auto* note = quietLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    makePrimary(buttons->button(QDialogButtonBox::Ok));
    auto* form = new QFormLayout(this);
    form->setSpacing(10);
    form->addRow(tr("Mystery"), m_mystery);
    form->addRow(m_title->accessibleName(), m_title);
    form->addRow(m_counts->accessibleName(), m_counts);
    form->addRow(m_message->accessibleName(), m_message);
    form->addRow(m_link->accessibleName(), m_link);
    form->addRow(note);
    form->addRow(buttons);
    const bool hasPicture = levels.any([](const Level& level) { return level.traits().isCut; });
    form->setRowVisible(m_mystery, hasPicture);
    form->setRowVisible(m_counts, hasPicture);
    // A level is named after its photo's file at first, which would give a mystery away.
    const auto offerTitle = [this, form] { form->setRowVisible(m_title, m_mystery->checkState() == Qt::Checked); };
    connect(m_mystery, &QCheckBox::stateChanged, this, offerTitle);
    offerTitle();

    const auto check = [this, note, buttons] {
        const QString wrong = problem();
        note->setText(wrong.isEmpty() ? tr("A web page hides the message from a reader of its source, but not from a "
                                           "programmer. Put no password in it.")
                                      : wrong);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(wrong.isEmpty());
    };
    connect(m_counts, &QLineEdit::textChanged, this, check);
    connect(m_link, &QLineEdit::textChanged, this, check);
    connect(m_mystery, &QCheckBox::clicked, this, [this] {
        m_mystery->setTristate(false);
        m_isMysteryTouched = true;
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
    resize(540, hasPicture ? 340 : 280);
}

void GiftDialog::showLevels(const Selected<Level>& levels)
{
    const auto show = [](auto* field, auto setText, const Setting<QString>& setting, const QString& example) {
        (field->*setText)(setting.isMixed ? QString() : setting.value);
        field->setPlaceholderText(setting.isMixed ? tr("Mixed. Typing here replaces them all.") : example);
    };
    showSetting(m_mystery, levels.setting(&Level::isMystery));
    show(m_title, &QLineEdit::setText, levels.setting([](const Level& level) { return level.title; }), {});
    show(m_counts, &QLineEdit::setText, levels.setting(countsText), tr("For players to choose from, such as 48, 150"));
    show(m_message, &QPlainTextEdit::setPlainText,
         levels.setting([](const Level& level) { return level.gift.message; }),
         tr("Revealed when the level is solved"));
    show(m_link, &QLineEdit::setText, levels.setting([](const Level& level) { return level.gift.link; }),
         QStringLiteral("https://…"));
    m_message->document()->setModified(false);
}

std::optional<QList<OtherCount>> GiftDialog::counts() const
{
    static const QRegularExpression between(QStringLiteral("[\\s,;，、]+"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    QList<OtherCount> counts;
    for (const QString& number : m_counts->text().split(between, Qt::SkipEmptyParts)) {
        const int pieces = number.toInt();
        if (pieces < 2 || pieces > limits::pieces || counts.size() == OtherCount::mostOnLevel) {
            return std::nullopt;
        }
        counts.append(OtherCount{pieces});
    }
    return counts;
}

QString GiftDialog::problem() const
{
    if (!m_link->text().trimmed().isEmpty() && Gift{.link = m_link->text()}.url().isEmpty()) {
        return tr("A link is a whole address that begins with https://, http:// or mailto:.");
    }
    const std::optional<QList<OtherCount>> typed = counts();
    if (!typed) {
        return tr("Give up to %1 numbers from 2 to %L2, with commas between.")
            .arg(OtherCount::mostOnLevel)
            .arg(limits::pieces);
    }
    for (const OtherCount& count : *typed) {
        CutPlan plan = cutPlanOf(m_first.puzzle);
        plan.cutSize = PieceCount{count.pieces};
        if (const auto why = plan.problem(); why && m_first.traits().isCut && m_first.isPlayable()) {
            return tr("%1: %2").arg(count.pieces).arg(*why);
        }
    }
    return {};
}

LevelEdit GiftDialog::edit() const
{
    const auto ifTouched = [](bool isTouched, auto value) { return isTouched ? std::optional(value) : std::nullopt; };
    return editOf<Level>(tr("Change the Gift"),
                         [isMystery = ifTouched(m_isMysteryTouched, m_mystery->isChecked()),
                          title = ifTouched(m_title->isModified(), m_title->text().trimmed()),
                          others = m_counts->isModified() ? counts() : std::nullopt,
                          message = ifTouched(m_message->document()->isModified(), m_message->toPlainText()),
                          link = ifTouched(m_link->isModified(), m_link->text().trimmed())](Level& level) {
                             level.gift.message = message.value_or(level.gift.message);
                             level.gift.link = link.value_or(level.gift.link);
                             if (level.traits().isCut) {
                                 level.gift.isMystery = isMystery.value_or(level.gift.isMystery);
                                 level.title = title.value_or(level.title);
                                 level.otherCounts = others.value_or(level.otherCounts);
                             }
                         });
}

} // namespace puzzlewright
