#include "core/cli/input.h"

#include "core/base/limits.h"
#include "core/cli/output.h"
#include "core/report/credit.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace puzzlewright::cli {
namespace {

void append(OpenedPack& merged, const OpenedPack& other)
{
    QSet<QUuid> ids;
    for (const Level& level : std::as_const(merged.pack.levels)) {
        ids.insert(level.id);
    }
    for (Level level : creditedLevels(other.pack, merged.pack.details.author)) {
        while (ids.contains(level.id)) {
            level.id = QUuid::createUuidV5(level.id, QByteArray("copy"));
        }
        ids.insert(level.id);
        merged.pack.levels.append(level);
    }
    merged.skippedLevels += other.skippedLevels;
}

} // namespace

void Input::declare(CLI::App& command, Files files)
{
    CLI::Option* paths =
        command.add_option("file", m_paths, "A pack or a level file, or a folder or a zip of level files")->required();
    if (files == Files::One) {
        paths->expected(1)->allow_extra_args(false);
    }
    command.add_option("--encoding", m_encoding,
                       "The text's encoding, such as Latin1, GBK or Shift_JIS (default: UTF-8)");
    command.add_option("--array-width", m_arrays.width, "Cells to a row in a game's maps (default: 12)")
        ->check(CLI::Range(1, limits::boardSide));
    const auto storeLegend = [this](const std::string& text) {
        const Result<Legend> legend = parseLegend(QString::fromStdString(text));
        if (!legend) {
            throw CLI::ValidationError("--legend", legend.error().message.toStdString());
        }
        m_arrays.legend = *legend;
    };
    command.add_option_function<std::string>(
        "--legend", storeLegend,
        "What the symbols mean in a game's maps, such as 0=floor,1=wall or X=wall,space=floor");
}

void Input::declareLevel(CLI::App& command, const std::string& help)
{
    command.add_option_function<int>("--level", [this](int level) { m_level = level; }, help);
}

Result<OpenedPack> Input::readAll(Output* output, bool keepsOneLevel) const
{
    std::optional<OpenedPack> merged;
    QStringList paths;
    std::ranges::transform(m_paths, std::back_inserter(paths), QString::fromStdString);
    std::vector<Result<OpenedPack>> packs = readPacks(paths, {QString::fromStdString(m_encoding), m_arrays});
    for (qsizetype index = 0; index < paths.size(); ++index) {
        Result<OpenedPack> opened = std::move(packs[index]);
        if (!opened) {
            return opened;
        }
        for (const Error& warning : std::as_const(opened->warnings)) {
            printNote(Cli::tr("Warning: %1").arg(warning.text()));
        }
        if (opened->hasUndecodedText) {
            printNote(Cli::tr("Name the encoding with --encoding."));
        }
        const bool isTakenWhole = !keepsOneLevel || (m_paths.size() == 1 && opened->pack.levels.size() == 1);
        if (const auto noted = output ? output->noteSource(paths[index], *opened, isTakenWhole) : Result<void>();
            !noted) {
            return failure(noted.error());
        }
        if (merged) {
            append(*merged, *opened);
        } else {
            merged = std::move(*opened);
        }
        if (merged->pack.levels.size() > limits::levelsInPack) {
            return failure(
                Error{Cli::tr("Together the files have more than the limit of %L1 levels.").arg(limits::levelsInPack)});
        }
    }
    return std::move(*merged);
}

Result<QList<int>> Input::rowsIn(const Pack& pack) const
{
    const auto count = static_cast<int>(pack.levels.size());
    if (!m_level) {
        QList<int> rows(count);
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }
    if (*m_level < 1 || *m_level > count) {
        return failure(Error{Cli::tr("There is no level %1. The levels count from 1 to %2.").arg(*m_level).arg(count)});
    }
    return QList{*m_level - 1};
}

Result<Pack> Input::readChosen(Output* output) const
{
    return readAll(output, m_level.has_value()).and_then([this](OpenedPack opened) {
        return rowsIn(opened.pack).map([&](const QList<int>& rows) {
            if (m_level) {
                opened.pack.levels = {opened.pack.levels[rows.front()]};
            }
            return std::move(opened.pack);
        });
    });
}

} // namespace puzzlewright::cli
