#pragma once

#include "core/party/host/adapters.h"

namespace puzzlewright::party {

struct OwnAddress {
    QString address;
    QString adapter;
    bool isLoopback = false;
};

/// This computer's IPv4 addresses, with the one that the room's phones are likeliest to reach first.
/// There is always one.
[[nodiscard]] QList<OwnAddress> ownAddresses(QList<Adapter> adapters = ownAdapters());

/// What to tell the organiser before listening there. Empty where no firewall will ask.
[[nodiscard]] QString firewallAdvice(const QString& address);

/// The URL of a server that listens there. If it listens on all addresses, this names the likeliest.
[[nodiscard]] QString urlOf(const QString& address, int port);

} // namespace puzzlewright::party
