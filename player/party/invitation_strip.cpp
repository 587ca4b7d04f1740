#include "player/party/invitation_strip.h"

#include "player/party/party_link.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace puzzlewright {
namespace {

QPixmap scannableCode(const QStringList& rows, qreal pixelRatio)
{
    constexpr int quietMargin = 4;
    const int side = static_cast<int>(rows.size()) + 2 * quietMargin;
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            image.setPixelColor(x + quietMargin, y + quietMargin, rows[y][x] == u'1' ? Qt::black : Qt::white);
        }
    }
    QPixmap code = QPixmap::fromImage(image.scaledToWidth(side * qRound(4 * pixelRatio)));
    code.setDevicePixelRatio(pixelRatio);
    return code;
}

} // namespace

InvitationStrip::InvitationStrip(PartyLink& link, bool isPlaytest)
{
    auto* code = new QLabel;
    QLabel* address = headingLabel();
    QFont large = address->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    address->setFont(large);
    address->setObjectName("address");
    address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* text = new QVBoxLayout;
    text->setSpacing(4);
    text->addStretch();
    text->addWidget(plainLabel(isPlaytest ? tr("Testers join at") : tr("Guests join at")));
    text->addWidget(address);
    text->addWidget(quietLabel(tr("Show on Projector opens the room's screen in your browser.")));
    text->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    layout->addWidget(code);
    layout->addLayout(text, 1);
    hide();
    link.on<party::from_host::Invitation>(this, [this, code, address](const auto& invitation) {
        code->setPixmap(scannableCode(invitation.code, devicePixelRatio()));
        address->setText(invitation.address);
        setHidden(address->text().isEmpty());
    });
}

} // namespace puzzlewright
