#include "editor/window/reports.h"

#include "editor/document/document.h"
#include "player/ui/banner.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace puzzlewright {

ReportDialog::ReportDialog(const QString& title, const QString& summary, QWidget* parent)
    : QDialog(parent)
    , m_list(new QListWidget)
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setWindowTitle(title);
    m_list->setAccessibleName(title);
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setIconSize({20, 20});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* heading = headingLabel(summary);
    heading->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(heading);
    layout->addWidget(m_list);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(560, 380);
}

void ReportDialog::addRemarks(const QStringList& remarks, Tone tone)
{
    for (const QString& remark : remarks.mid(0, mostEntries)) {
        new QListWidgetItem(toneIcon(tone, palette()), remark, m_list);
    }
}

void ReportDialog::addFindings(const QList<Finding>& findings, Document& document)
{
    const QStringList kinds{tr("Not ready"), tr("Unsolvable"), tr("Blocked"),   tr("Shortcut"),
                            tr("Bypassed"),  tr("Unknown"),    tr("Duplicate"), tr("Unneeded")}; // By Finding::Kind.
    for (const Finding& finding : findings.mid(0, mostEntries)) {
        const QString title = document.pack().levels.at(finding.row).title.simplified();
        const QString level = title.isEmpty() ? tr("Level %1").arg(finding.row + 1)
                                              : tr("Level %1, “%2”").arg(finding.row + 1).arg(title);
        const QString text = level + '\n' + tr("%1: %2").arg(kinds[static_cast<int>(finding.kind)], finding.message);
        const Tone tone = finding.isProblem() ? Tone::Bad : Tone::Warning;
        (new QListWidgetItem(toneIcon(tone, palette()), text, m_list))->setData(Qt::UserRole, finding.row);
    }
    if (findings.size() > mostEntries) {
        addRemarks({tr("And %n more.", nullptr, static_cast<int>(findings.size()) - mostEntries)});
    }
    connect(m_list, &QListWidget::itemSelectionChanged, &document, [this, &document] {
        const QListWidgetItem* item = m_list->currentItem();
        if (item && item->data(Qt::UserRole).isValid()) {
            document.setCurrentRow(item->data(Qt::UserRole).toInt());
        }
    });
}

void ReportDialog::offer(const QString& text)
{
    m_buttons->setStandardButtons(QDialogButtonBox::Cancel);
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::AcceptRole);
    button->setDefault(true);
    button->setFocus();
}

void ReportDialog::offerAlternative(const QString& text)
{
    connect(m_buttons->addButton(text, QDialogButtonBox::DestructiveRole), &QPushButton::clicked, this,
            [this] { done(alternative); });
}

void showWarnings(Banner& banner, const QList<Error>& warnings, const QString& news)
{
    if (warnings.isEmpty()) {
        return;
    }
    QStringList texts;
    const bool areOfOneFile = std::ranges::adjacent_find(warnings, std::not_equal_to(), &Error::file) == warnings.end();
    for (Error warning : warnings) {
        warning.file = areOfOneFile ? QString() : warning.file;
        texts << warning.text();
    }
    banner.showMessage(Tone::Warning, news.isEmpty() ? texts.first() : news + u'\n' + texts.first());
    if (texts.size() > 1) {
        banner.offer(ReportDialog::tr("Show All %1").arg(texts.size()), [&banner, texts] {
            ReportDialog dialog(ReportDialog::tr("Warnings"),
                                ReportDialog::tr("Not everything could be read as it stands."), &banner);
            dialog.addRemarks(texts);
            dialog.exec();
        });
    }
    banner.offerDismiss();
}

} // namespace puzzlewright
