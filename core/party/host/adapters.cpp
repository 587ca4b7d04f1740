#include "core/party/host/adapters.h"

#include <QFile>
#include <QNetworkInterface>
#include <QRegularExpression>

#ifdef Q_OS_WIN
#include <winsock2.h>
// Only after Winsock does it declare what we need.
#include <iphlpapi.h>
#endif

namespace puzzlewright::party {
namespace {

/// What Qt does not tell. On macOS, nothing.
void addSystemFacts(Adapter& adapter, const QNetworkInterface& connection)
{
#ifdef Q_OS_WIN
    ULONG bytes = 0;
    GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, nullptr, &bytes);
    std::vector<IP_ADAPTER_ADDRESSES> all(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, all.data(), &bytes) != NO_ERROR) {
        return;
    }
    for (const IP_ADAPTER_ADDRESSES* each = all.data(); each; each = each->Next) {
        if (QString::fromWCharArray(each->FriendlyName) == connection.humanReadableName()) {
            adapter.description = QString::fromWCharArray(each->Description);
            adapter.hasGateway = each->FirstGatewayAddress != nullptr;
            adapter.isTunnel = adapter.isTunnel || each->IfType == IF_TYPE_PROP_VIRTUAL;
        }
    }
#else
    const QRegularExpression defaultRoute(u'^' + QRegularExpression::escape(connection.name()) + R"(\s+00000000\s)",
                                          QRegularExpression::MultilineOption);
    QFile routes("/proc/net/route");
    adapter.hasGateway = routes.open(QIODevice::ReadOnly) && QString::fromUtf8(routes.readAll()).contains(defaultRoute);
#endif
}

} // namespace

QList<Adapter> ownAdapters()
{
    QList<Adapter> adapters;
    for (const QNetworkInterface& connection : QNetworkInterface::allInterfaces()) {
        Adapter adapter{.name = connection.humanReadableName(),
                        .isWifi = connection.type() == QNetworkInterface::Wifi,
                        .isTunnel = connection.type() == QNetworkInterface::Virtual ||
                                    connection.flags().testFlag(QNetworkInterface::IsPointToPoint)};
        for (const QNetworkAddressEntry& entry : connection.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback()) {
                adapter.addresses << entry.ip().toString();
            }
        }
        if (!adapter.addresses.isEmpty() && connection.flags().testFlag(QNetworkInterface::IsRunning)) {
            addSystemFacts(adapter, connection);
            adapters << adapter;
        }
    }
    return adapters;
}

} // namespace puzzlewright::party
