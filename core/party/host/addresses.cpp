#include "core/party/host/addresses.h"

#include <QFile>
#include <QNetworkInterface>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace puzzlewright::party {
namespace {

/// Empty on systems other than Linux.
QStringList interfacesWithDefaultRoute()
{
    static const QRegularExpression defaultRoute(R"(^(\S+)\s+00000000\s)", QRegularExpression::MultilineOption);
    QFile routes("/proc/net/route");
    const QString table = routes.open(QIODevice::ReadOnly) ? QString::fromUtf8(routes.readAll()) : QString();
    QStringList names;
    for (const QRegularExpressionMatch& match : defaultRoute.globalMatch(table)) {
        names << match.captured(1);
    }
    return names;
}

/// A VPN's or a container's. A VPN may well have the default route.
bool isVirtual(const QNetworkInterface& interface)
{
    static const QRegularExpression known(
        "^(br-|docker|lxc|lxd|podman|tailscale|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)",
        QRegularExpression::CaseInsensitiveOption);
    return interface.type() == QNetworkInterface::Virtual ||
           interface.flags().testFlag(QNetworkInterface::IsPointToPoint) ||
           interface.humanReadableName().contains(known);
}

} // namespace

QList<OwnAddress> ownAddresses()
{
    const QStringList routed = interfacesWithDefaultRoute();
    QList<QNetworkInterface> interfaces = QNetworkInterface::allInterfaces();
    std::ranges::stable_sort(interfaces, {}, [&routed](const QNetworkInterface& interface) {
        return std::tuple(isVirtual(interface), !routed.contains(interface.name()),
                          interface.type() != QNetworkInterface::Wifi);
    });
    QList<OwnAddress> addresses;
    for (const QNetworkInterface& interface : std::as_const(interfaces)) {
        for (const QNetworkAddressEntry& entry : interface.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback() &&
                interface.flags().testFlag(QNetworkInterface::IsRunning)) {
                addresses.append({entry.ip().toString(), interface.humanReadableName()});
            }
        }
    }
    return addresses << OwnAddress{"127.0.0.1", {}, true};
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
