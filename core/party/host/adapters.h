#pragma once

#include <QStringList>

namespace puzzlewright::party {

/// A network connection of this computer that is up.
struct Adapter {
    QString name;          ///< As the user knows it.
    QString description;   ///< Windows names the driver here, and calls a VPN "Ethernet 2".
    QStringList addresses; ///< IPv4.
    bool hasGateway = false;
    bool isWifi = false;
    bool isTunnel = false;
};

/// Without the loopback.
[[nodiscard]] QList<Adapter> ownAdapters();

} // namespace puzzlewright::party
