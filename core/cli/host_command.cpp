#include "core/cli/input.h"
#include "core/party/host/addresses.h"
#include "core/party/host/party_server.h"

#include <QDir>
#include <QUrl>

namespace puzzlewright::cli {
namespace {

struct HostArguments {
    Input input;
    std::string address;
    std::optional<int> port;
    std::string publicUrl;
    std::string data;
    std::string reopen;
    bool isNew = false;
    bool isPlaytest = false;
    bool json = false;
};

Result<party::FoundParty> partyAskedFor(const HostArguments& arguments, const Pack& pack)
{
    using namespace party;
    const QString parent = arguments.data.empty() ? usualPartiesPath() : QString::fromStdString(arguments.data);
    if (!arguments.reopen.empty()) {
        return FoundParty{{QDir(parent).absoluteFilePath(QString::fromStdString(arguments.reopen))}};
    }
    const Venue venue = arguments.isPlaytest ? Venue::Playtest : Venue::Phones;
    if (arguments.isNew) {
        return makeParty(parent, pack, venue).map([](const PartyFolder& folder) { return FoundParty{folder}; });
    }
    return partyFor(parent, pack, venue, Finished::Reopen).map([](FoundParty found) {
        if (!found.isNew) {
            printNote(Cli::tr("The party %1 goes on. Add --new for another.").arg(QDir(found.folder.path).dirName()));
        } else if (found.unfinished) {
            found.notices << Cli::tr("The pack's puzzles have changed, so this is a new party. For the unfinished one, "
                                     "add --reopen %1.")
                                 .arg(QDir(found.unfinished->folder.path).dirName());
        }
        return found;
    });
}

void printDiskTrouble(const QString& trouble)
{
    printNote(trouble.isEmpty()
                  ? Cli::tr("The party is being stored again.")
                  : Cli::tr("The party cannot be stored, and the guests wait until it can: %1").arg(trouble));
}

void printLinks(const party::PartyServer::Links& links, bool asJson)
{
    if (asJson) {
        printJson({{"join", links.join},
                   {"screen", links.screen},
                   {"control", links.control},
                   {"presenter", links.presenter}});
    } else {
        print(Cli::tr("Guests join at: %1").arg(links.join));
        print(Cli::tr("The projector:  %1").arg(links.screen));
        print(Cli::tr("With a clicker: %1").arg(links.presenter));
        print(Cli::tr("Your controls:  %1").arg(links.control));
        print(Cli::tr(
            "Keep the last two to yourself. Ctrl+C stops the host, and the same command takes the party up again."));
    }
}

std::string publicUrlProblem(const std::string& text)
{
    const QUrl url(QString::fromStdString(text), QUrl::StrictMode);
    const bool isWeb = url.scheme() == u"http" || url.scheme() == u"https";
    return isWeb && !url.host().isEmpty() && !url.hasQuery() && !url.hasFragment()
               ? ""
               : "It must be an address such as https://example.org/party/";
}

} // namespace

Action declareHost(CLI::App& command)
{
    const auto arguments = std::make_shared<HostArguments>();
    arguments->input.declare(command);
    command
        .add_option("--listen", arguments->address,
                    "The IP address to listen at (default: this computer's on its network)")
        ->type_name("ADDRESS");
    command.add_option("--port", arguments->port, "0 picks a free one (default: 7777 if it is free)")
        ->check(CLI::Range(0, 65535))
        ->type_name("N");
    command.add_option("--public-url", arguments->publicUrl, "Where guests find the party, if that is behind a proxy")
        ->check(publicUrlProblem)
        ->type_name("URL");
    command.add_option("--data", arguments->data, "The folder in which parties are kept")->type_name("DIR");
    command.add_flag("--playtest", arguments->isPlaytest,
                     "Host a playtest: no places or points, and testers may comment");
    CLI::Option* isNew =
        command.add_flag("--new", arguments->isNew, "Begin another party, and do not go on with the last");
    command.add_option("--reopen", arguments->reopen, "Go on with the party in that folder of DIR")
        ->type_name("NAME")
        ->excludes(isNew);
    command.add_flag("--json", arguments->json, "Print one JSON object");
    return [arguments]() -> Result<Status> {
        const auto server = arguments->input.read().and_then([&](OpenedPack opened) {
            if (opened.pack.details.title.isEmpty()) {
                opened.pack.details.title = arguments->isPlaytest ? Cli::tr("Playtest") : Cli::tr("Puzzle Party");
            }
            return partyAskedFor(*arguments, opened.pack).and_then([](const party::FoundParty& found) {
                return party::PartyServer::open(found, printDiskTrouble);
            });
        });
        if (!server) {
            return failure(server.error());
        }
        std::ranges::for_each((*server)->notices(), printNote);
        const QString given = QString::fromStdString(arguments->address).replace("localhost", "127.0.0.1");
        const QString address = given.isEmpty() ? party::ownAddresses().constFirst().address : given;
        if (const QString advice = party::firewallAdvice(address); !advice.isEmpty()) {
            printNote(advice);
        }
        return (*server)
            ->listen(address, arguments->port, QString::fromStdString(arguments->publicUrl))
            .and_then([&](const party::PartyServer::Links& links) {
                party::WebServer::waitForInterrupt([&] { printLinks(links, arguments->json); });
                return (*server)->flush().map([] { return Status::Done; });
            });
    };
}

} // namespace puzzlewright::cli
