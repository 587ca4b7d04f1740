#include "core/formats/common/source.h"

#include "core/base/limits.h"
#include "core/sokoban/board_text.h"

namespace puzzlewright {
namespace {

constexpr int mostWarnings = 100;

QUuid derivedId(const Level& level, int index)
{
    QByteArray seed = QByteArray::number(index) + level.title.toUtf8();
    if (const SokobanPuzzle* puzzle = level.sokoban()) {
        for (const std::string& row : exactRowsOf(puzzle->board)) {
            seed += QByteArrayView(row);
        }
    }
    return QUuid::createUuidV5(QUuid(), seed);
}

} // namespace

PackCollector::PackCollector(const Source& source)
    : m_monitor(source.options.monitor)
{
    m_opened.hasUndecodedText = source.hasUndecodedText;
}

Result<void> PackCollector::add(Level level)
{
    if (levelCount() == limits::levelsInPack) {
        return failure(tooManyLevels());
    }
    if (!m_monitor.proceed(levelCount(), 0)) {
        return failure(cancelled());
    }
    if (level.id.isNull() || m_ids.contains(level.id)) {
        level.id = derivedId(level, levelCount());
    }
    m_ids.insert(level.id);
    m_opened.pack.levels.append(std::move(level));
    return {};
}

Result<void> PackCollector::reserve(qint64 size)
{
    m_decodedSize += size;
    if (m_decodedSize > limits::cellsAndMovesInPack) {
        return failure(Error{tr("The file's boards and solutions come to more than the limit of %L1 cells and moves.")
                                 .arg(limits::cellsAndMovesInPack)});
    }
    return {};
}

Error PackCollector::tooManyLevels()
{
    return {tr("The file has more than the limit of %L1 levels.").arg(limits::levelsInPack)};
}

void PackCollector::warn(const QString& message, int line)
{
    if (m_opened.warnings.size() < mostWarnings) {
        m_opened.warnings.append({.message = message, .line = line});
    } else {
        ++m_unlistedWarnings;
    }
}

void PackCollector::skip(const QString& reason, int line)
{
    ++m_opened.skippedLevels;
    warn(tr("A level was left out. %1").arg(reason), line);
}

Result<OpenedPack> PackCollector::finish(bool mayBeEmpty)
{
    if (m_opened.pack.levels.isEmpty() && !mayBeEmpty) {
        return failure(
            m_opened.warnings.value(0, {tr("No level was found. A Sokoban board is drawn with "
                                           "# for walls, $ for boxes, . for targets and @ for the start.")}));
    }
    if (m_unlistedWarnings > 0) {
        m_opened.warnings.append({tr("%n more warning(s) not listed.", nullptr, m_unlistedWarnings)});
    }
    return std::move(m_opened);
}

Level importedLevel(Board board)
{
    return {.id = QUuid(), .puzzle = SokobanPuzzle{std::move(board)}};
}

} // namespace puzzlewright
