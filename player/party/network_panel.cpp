#include "player/party/network_panel.h"

#include "core/party/host/addresses.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QToolTip>

namespace puzzlewright {
namespace {

constexpr auto advisedKey = "party/firewallAdvised";

} // namespace

NetworkPanel::NetworkPanel(PartyLink::Server server)
    : m_server(std::move(server))
    , m_addresses(new QComboBox)
    , m_copiers(new QWidget)
{
    using Links = party::PartyServer::Links;
    m_addresses->setAccessibleName(tr("Address"));
    m_addresses->setPlaceholderText(tr("Not on a network"));
    m_addresses->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const party::OwnAddress& own : party::ownAddresses()) {
        m_addresses->addItem(own.address + "  ·  " + (own.isLoopback ? tr("this computer only") : own.adapter),
                             own.address);
    }
    connect(m_addresses, &QComboBox::activated, this, [this](int row) {
        QSettings().setValue(addressKey, m_addresses->itemData(row));
        listenAt(row);
    });

    auto* copiers = new QVBoxLayout(m_copiers);
    copiers->setContentsMargins(0, 12, 0, 0);
    for (const auto& [text, link] : {std::pair(tr("Copy the Guests' Link"), &Links::join),
                                     {tr("Copy the Screen's Link"), &Links::screen},
                                     {tr("Copy the Controls' Link"), &Links::control}}) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, button, link = link] {
            QGuiApplication::clipboard()->setText(m_links.*link);
            QToolTip::showText(button->mapToGlobal(button->rect().center()), tr("Copied"), button);
        });
        copiers->addWidget(button);
    }
    copiers->addWidget(quietLabel(
        tr("The screen and the controls also open in a browser. Whoever has the controls' link runs the party.")));
    m_copiers->setEnabled(false);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(quietLabel(tr("The address of this computer in the guests' network:")));
    layout->addWidget(m_addresses);
    layout->addWidget(m_copiers);
    layout->addStretch();
}

void NetworkPanel::listen()
{
    listenAt(std::max(0, m_addresses->findData(QSettings().value(addressKey))));
}

Result<QString> NetworkPanel::projectorLink()
{
    if (m_links.presenter.isEmpty()) {
        return m_server->listenForProjector().map([this](const QString& link) { return m_links.presenter = link; });
    }
    return m_links.presenter;
}

void NetworkPanel::listenAt(int row)
{
    const QString address = m_addresses->itemData(row).toString();
    m_addresses->setCurrentIndex(row);
    if (m_links.join.contains('/' + address + ':')) {
        return;
    }
    if (const QString advice = party::firewallAdvice(address); !advice.isEmpty() && !QSettings().contains(advisedKey)) {
        QMessageBox::information(this, tr("Before Guests Can Join"), advice);
        QSettings().setValue(advisedKey, true);
    }
    const auto links = m_server->listen(address, std::nullopt);
    m_links = links.value_or(m_links);
    m_copiers->setEnabled(isListening());
    emit troubleChanged(!links                      ? links.error().text()
                        : m_addresses->count() == 1 ? tr("This computer is on no network, so no phone can join.")
                                                    : QString());
}

} // namespace puzzlewright
