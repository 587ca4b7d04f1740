#include "core/cli/command.h"
#include "core/formats/publication.h"

namespace puzzlewright::cli {
namespace {

struct PublishArguments {
    std::string path;
    std::vector<std::string> names;
    bool allowsOutside = false;
};

Result<QList<Target>> chosenTargets(const QList<Target>& all, const PublishArguments& arguments)
{
    if (all.isEmpty()) {
        return failure(Error{Cli::tr("It has no targets. Publish it once in the editor and save it, or use convert."),
                             QString::fromStdString(arguments.path)});
    }
    QList<Target> chosen = arguments.names.empty() ? all : QList<Target>();
    for (const std::string& given : arguments.names) {
        const QString name = QString::fromStdString(given);
        const auto found = std::ranges::find_if(
            all, [&name](const Target& target) { return target.name.compare(name, Qt::CaseInsensitive) == 0; });
        if (found == all.end()) {
            QStringList names;
            std::ranges::transform(all, std::back_inserter(names), &Target::name);
            return failure(
                Error{Cli::tr("There is no target “%1”. The pack has these: %2.").arg(name, names.join(", "))});
        }
        chosen << *found;
    }
    return chosen;
}

Result<void> publishOne(const Target& target, const Publication& publication, const PublishArguments& arguments)
{
    if (!arguments.allowsOutside && publication.needsPermission()) {
        return failure(Error{Cli::tr("It is outside the pack's folder, hidden, linked or of another type. If that is "
                                     "meant, give --allow-outside."),
                             publication.path()});
    }
    for (const QString& loss : losses(publication.format(), publication.pack(), {publication.options()})) {
        printNote(Cli::tr("Warning: %1: %2").arg(target.name, loss));
    }
    return publication.write().map(
        [&] { print(Cli::tr("%1: wrote %2").arg(target.name, QDir::toNativeSeparators(publication.path()))); });
}

Result<Status> publish(const Pack& pack, const PublishArguments& arguments)
{
    return chosenTargets(pack.details.targets, arguments).map([&](const QList<Target>& targets) {
        Status status = Status::Done;
        for (const Target& target : targets) {
            const Result<void> written = Publication::of(target, pack, QString::fromStdString(arguments.path))
                                             .and_then([&](const Publication& publication) {
                                                 return publishOne(target, publication, arguments);
                                             });
            if (!written) {
                printNote(
                    Cli::tr("Error: the target “%1” was not published. %2").arg(target.name, written.error().text()));
                status = Status::Refused;
            }
        }
        return status;
    });
}

} // namespace

Action declarePublish(CLI::App& command)
{
    const auto arguments = std::make_shared<PublishArguments>();
    command.add_option("file", arguments->path, "A pack or a pack folder")->required();
    command.add_option("--target", arguments->names, "Write only this target; may be repeated")
        ->allow_extra_args(false)
        ->type_name("NAME");
    command.add_flag("--allow-outside", arguments->allowsOutside, "Let the pack's targets write outside its folder");
    return [arguments] {
        return readPack(QString::fromStdString(arguments->path)).and_then([&](const OpenedPack& opened) {
            for (const Error& warning : opened.warnings) {
                printNote(Cli::tr("Warning: %1").arg(warning.text()));
            }
            return publish(opened.pack, *arguments);
        });
    };
}

} // namespace puzzlewright::cli
