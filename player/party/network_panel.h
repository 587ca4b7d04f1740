#pragma once

#include "player/party/party_link.h"

#include <QWidget>

class QComboBox;

namespace puzzlewright {

/// Where the party listens, and the links to it.
class NetworkPanel : public QWidget {
    Q_OBJECT

public:
    /// In the settings: the address that the organiser last chose.
    static constexpr auto addressKey = "party/address";

    explicit NetworkPanel(PartyLink::Server server);

    /// At the address last chosen if this computer still has it, and otherwise at the likeliest.
    void listen();
    [[nodiscard]] bool isListening() const { return !m_links.join.isEmpty(); }
    /// Of the screen that a clicker works. A party that listens nowhere begins to, for this computer alone.
    [[nodiscard]] Result<QString> projectorLink();

signals:
    /// Empty if all is well.
    void troubleChanged(const QString& trouble);

private:
    void listenAt(int row);

    PartyLink::Server m_server;
    party::PartyServer::Links m_links;
    QComboBox* m_addresses;
    QWidget* m_copiers;
};

} // namespace puzzlewright
