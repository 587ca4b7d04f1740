#include "core/party/host/addresses.h"

#include <QCoreApplication>
#include <QHostAddress>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace puzzlewright::party {
namespace {

/// A VPN's, a container's or a virtual machine's. A VPN may well have the default route.
bool isVirtual(const Adapter& adapter)
{
    static const QRegularExpression names(
        "^(br-|bridge|docker|lxc|lxd|podman|tailscale|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)");
    static const QRegularExpression drivers(
        "AnyConnect|Fortinet|Hamachi|PANGP|TAP-|Tunnel|VirtualBox|VMware Virtual|VPN|Wintun|WireGuard|ZeroTier");
    // Hyper-V's switch is the real network where it has a gateway.
    return adapter.isTunnel || adapter.name.contains(names) || adapter.description.contains(drivers) ||
           (adapter.description.contains(u"Hyper-V") && !adapter.hasGateway);
}

} // namespace

QList<OwnAddress> ownAddresses(QList<Adapter> adapters)
{
    std::ranges::stable_sort(adapters, {}, [](const Adapter& adapter) {
        const bool gotNoAddress = QHostAddress(adapter.addresses.value(0)).isLinkLocal();
        return std::tuple(gotNoAddress, isVirtual(adapter), !adapter.hasGateway, !adapter.isWifi);
    });
    QList<OwnAddress> addresses;
    for (const Adapter& adapter : std::as_const(adapters)) {
        for (const QString& address : adapter.addresses) {
            addresses.append({address, adapter.name});
        }
    }
    return addresses << OwnAddress{"127.0.0.1", {}, true};
}

QString firewallAdvice(const QString& address)
{
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows ||
        QHostAddress(address).isLoopback()) {
        return {};
    }
    return QCoreApplication::translate(
        "Firewall", "Windows may now ask whether Puzzlewright can use the network. Allow it, or no phone can join. "
                    "Tick public networks too, since Windows takes a new Wi-Fi for a public one. If it was refused "
                    "before, choose “Allow an app through firewall” in Windows Security.");
}

QString urlOf(const QString& address, int port)
{
    const QHostAddress given(address);
    const bool isAny = given == QHostAddress::AnyIPv4 || given == QHostAddress::AnyIPv6;
    QUrl url("http://host/");
    url.setHost(isAny ? ownAddresses().constFirst().address : address);
    url.setPort(port == 80 ? -1 : port);
    return url.toString();
}

} // namespace puzzlewright::party
