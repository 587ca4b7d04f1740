#include "core/party/host/addresses.h"

#include <QTest>

using namespace puzzlewright::party;

class AddressesTest : public QObject {
    Q_OBJECT

private slots:
    void theRoomsNetworkComesFirst()
    {
        const QList<Adapter> others{
            {"docker0", {}, {"172.17.0.1"}},
            {"wg0", {}, {"10.8.0.2"}, true},
            {"vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", {"172.28.16.1"}},
            {"Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", {"192.168.56.1"}},
            {"以太网 3", "TAP-Windows Adapter V9", {"10.9.0.6"}, true},
            {.name = "Wi-Fi 2", .addresses = {"169.254.7.9"}, .isWifi = true},
        };
        for (const Adapter& real :
             QList<Adapter>{{"eth0", {}, {"192.168.1.20"}},
                            {"WLAN", "Intel(R) Wi-Fi 6 AX201", {"192.168.1.20"}, true, true},
                            {"vEthernet (External)", "Hyper-V Virtual Ethernet Adapter #2", {"192.168.1.20"}, true}}) {
            const QList<OwnAddress> addresses = ownAddresses(others + QList{real});
            QCOMPARE(addresses.first().adapter, real.name);
            QCOMPARE(addresses.size(), others.size() + 2);
            QVERIFY(addresses.last().isLoopback);
        }
    }

    void onlyWindowsFirewallIsExplained()
    {
        QVERIFY(firewallAdvice("127.0.0.1").isEmpty());
        QCOMPARE(firewallAdvice("192.168.1.20").isEmpty(), QSysInfo::productType() != "windows");
    }
};

QTEST_GUILESS_MAIN(AddressesTest)
#include "addresses_test.moc"
