#include "editor/window/publishing/link_address.h"

#include "core/formats/web/level_link.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace puzzlewright {
namespace {

struct LinkAddress {
    Q_DECLARE_TR_FUNCTIONS(LinkAddress)
};

constexpr auto linkAddressKey = "share/linkAddress";

} // namespace

QUrl linkAddress()
{
    return pageAddressFrom(QSettings().value(linkAddressKey).toString());
}

bool askLinkAddress(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(LinkAddress::tr("Address for Links"));
    auto* field = new QLineEdit(linkAddress().toDisplayString());
    field->setAccessibleName(dialog.windowTitle());
    field->setPlaceholderText("https://example.org/puzzles.html");
    field->setMinimumWidth(440);
    field->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    makePrimary(ok);
    const auto enable = [ok, field] { ok->setEnabled(!pageAddressFrom(field->text()).isEmpty()); };
    enable();
    QObject::connect(field, &QLineEdit::textChanged, ok, enable);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(headingLabel(LinkAddress::tr("Where is your web page?")));
    layout->addWidget(quietLabel(LinkAddress::tr(
        "A link holds the level itself, and plays it on a page of yours. Publish any pack as a web page, upload it "
        "once, and give its address here.")));
    layout->addWidget(field);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    QSettings().setValue(linkAddressKey, pageAddressFrom(field->text()).toString(QUrl::FullyEncoded));
    return true;
}

} // namespace puzzlewright
