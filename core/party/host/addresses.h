#pragma once

#include <QList>
#include <QString>

namespace puzzlewright::party {

struct OwnAddress {
    QString address;
    QString interface;
    bool isLoopback = false;
};

/// This computer's IPv4 addresses, with the one that the room's phones are likeliest to reach first.
/// There is always one.
[[nodiscard]] QList<OwnAddress> ownAddresses();

/// The URL of a server that listens there. If it listens on all addresses, this names the likeliest.
[[nodiscard]] QString urlOf(const QString& address, int port);

} // namespace puzzlewright::party
