#include "core/party/host/round_files.h"

#include "core/formats/web/party_words.h"
#include "core/formats/web/web_data.h"
#include "core/formats/web/web_page.h"
#include "core/play/attempt_json.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace puzzlewright::party {
namespace {

WebFiles keptIn(Files& files)
{
    constexpr int phoneSide = 1280;
    const auto keep = [&files](const QByteArray& content, const QString& suffix) -> Result<QString> {
        return files.insert(addressByContent(content, suffix), content).key();
    };
    return {.keep = keep, .leastSide = phoneSide};
}

} // namespace

Result<RoundFiles> prepareRound(const Pack& pack, const Round& round, int pieces)
{
    Level level = levelOf(pack, round, pieces);
    WriteOptions writing;
    writing.options.set(solutionsOption, false);
    const WriteJob job = jobFor(*formatNamed("html"), {.levels = {level}}, writing);
    RoundFiles prepared{{.seed = QRandomGenerator::system()->generate(), .pieces = pieces}};
    QBuffer data;
    data.open(QIODevice::WriteOnly);
    const WebFiles files = keptIn(prepared.files);
    return writeWebData(job, {}, files, data)
        .and_then([&] {
            QJsonObject fields = QJsonDocument::fromJson(data.data())["levels"][0].toObject();
            fields["seed"] = qint64{prepared.deal.seed};
            return attemptFromJson(fields);
        })
        .and_then([&](Attempt attempt) {
            attempt.puzzle = level.key();
            prepared.deal.lookalikes = attempt.lookalikes;
            return Playthrough::replay(level.puzzle, attempt);
        })
        .map([&](const Playthrough&) {
            prepared.address = *files.keep(data.data(), "json");
            return prepared;
        })
        .map_error([&round](Error error) {
            error.level = round.level + 1;
            return error;
        });
}

Result<Files> preparePages(const Pack& pack, bool isPlaytest)
{
    WriteJob job = jobFor(*formatNamed("html"), {pack.details});
    job.pack.details.look.finalMessage.clear(); // Guests see it only at the podium.
    Files files;
    for (const auto& [address, module] : {std::pair("", "guest"), {"screen", "screen"}, {"control", "control"}}) {
        QBuffer page;
        page.open(QIODevice::WriteOnly);
        if (const Result<void> written =
                writePartyPage(job, keptIn(files), module, partyWords(isPlaytest), showsMechanics(pack), page);
            !written) {
            return failure(written.error());
        }
        files[address] = page.data();
    }
    return files;
}

} // namespace puzzlewright::party
