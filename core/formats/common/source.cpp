#include "core/formats/common/source.h"

#include "core/base/limits.h"
#include "core/sokoban/board_text.h"

#include <QStringDecoder>

#include <algorithm>

namespace puzzlewright {
namespace {

struct Sources {
    Q_DECLARE_TR_FUNCTIONS(Sources)
};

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

Result<Source> decoded(Source source)
{
    constexpr auto flags = QStringConverter::Flag::Stateless;
    const QString& named = source.options.encoding;
    QStringDecoder decoder =
        named.isEmpty()
            ? QStringDecoder(QStringConverter::encodingForData(source.bytes).value_or(QStringConverter::Utf8), flags)
            : QStringDecoder(qPrintable(named), flags);
    if (!decoder.isValid()) {
        return failure(
            Error{Sources::tr("The encoding “%1” is not known. Try Latin1, GBK, Big5 or Shift_JIS.").arg(named)});
    }
    source.text = decoder.decode(source.bytes);
    source.hasUndecodedText = decoder.hasError();
    if (source.text.contains(QChar::Null)) {
        return failure(Error{Sources::tr("It is neither a pack nor a text file of levels. If it is UTF-16 text "
                                         "without a byte order mark, name that encoding.")});
    }
    return source;
}

const Format& formatOf(const Source& source)
{
    const auto claims = [&source](const Format& format) { return format.recognises && format.recognises(source); };
    const auto claimant = std::ranges::find_if(formats(), claims);
    return claimant == formats().end() ? *formatNamed("grids") : *claimant;
}

void noteUndecodedText(const Source& source, OpenedPack& opened)
{
    if (opened.hasUndecodedText) {
        const QString encoding = source.options.encoding.isEmpty() ? "UTF-8" : source.options.encoding;
        const qsizetype place = source.text.indexOf(QChar::ReplacementCharacter);
        opened.warnings.prepend(
            {.message = Sources::tr("Some text is not valid %1, so titles and notes may be garbled. Reopen the file "
                                    "with its encoding, such as Latin1, GBK or Shift_JIS.")
                            .arg(encoding),
             .line = place < 0 ? 0 : static_cast<int>(QStringView(source.text).first(place).count(u'\n')) + 1});
    }
}

Error tooMuchText()
{
    return {Sources::tr("Together the files are larger than the limit of %1 MiB.").arg(limits::textFileBytes >> 20)};
}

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
