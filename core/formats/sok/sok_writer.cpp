#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/formats/sok/run_length.h"
#include "core/formats/sok/sok.h"
#include "core/formats/sok/sok_lines.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace puzzlewright {
namespace {

using namespace sok;

enum class Dialect { Sok, Xsb, RunLength };

constexpr std::size_t movesPerLine = 70;

QStringList linesOf(const QString& text)
{
    static const QRegularExpression lineEnd("\r\n|[\r\n]");
    return text.split(lineEnd);
}

QString oneLine(const QString& text)
{
    return linesOf(text).join(u' ').trimmed();
}

/// Whether every reader takes this line, set apart above a board, for a title and for nothing else.
bool isPlainTitle(const QString& title)
{
    return !title.isEmpty() && title.front().isLetterOrNumber() && !needsEscape(title) && !title.contains(u'#') &&
           bareTitle(title) == title && (kindOf(title) == Kind::Text || propertyOf(title).key == Key::Other);
}

QStringList propertyLines(const char* key, const QString& value)
{
    const QString line = oneLine(value);
    return line.isEmpty() ? QStringList() : QStringList{key + (": " + line)};
}

QStringList noteLines(const QString& notes)
{
    QStringList lines = notes.isEmpty() ? QStringList() : linesOf(notes);
    const auto isProperty = [](const QString& line) {
        const Property property = propertyOf(line);
        return property.key == Key::Other && !property.value.isEmpty() && bareText(line) == line;
    };
    if (std::ranges::all_of(lines, isProperty)) {
        return lines;
    }
    while (!lines.isEmpty() &&
           lines.last().trimmed().isEmpty()) { // Or the end mark would stand alone, as a title does.
        lines.removeLast();
    }
    for (QString& line : lines) {
        line.prepend(needsEscape(line) ? "\\" : "");
    }
    return QStringList{"Comment:"} + lines + QStringList{"Comment-End:"};
}

void writeBoard(QTextStream& out, Rows rows, Dialect dialect)
{
    for (std::string& row : rows) {
        row = row.empty() ? "-" : row;
        if (dialect == Dialect::RunLength) {
            std::ranges::replace(row, ' ', '-');
            out << runLengthEncoded(row).c_str() << (&row == &rows.back() ? '\n' : '|');
        } else {
            out << row.c_str() << '\n';
        }
    }
}

void writeMoves(QTextStream& out, std::string_view moves)
{
    // Each line needs a letter, or a reader will not take it for moves.
    const std::size_t lastLetter = moves.find_last_of("lurdLURD");
    for (std::size_t start = 0; start < moves.size();) {
        std::size_t end = moves.find_first_of("lurdLURD", start + movesPerLine - 1);
        end = end >= lastLetter ? moves.size() : end + 1;
        out << QLatin1String(moves.data() + start, static_cast<qsizetype>(end - start)) << '\n';
        start = end;
    }
}

class CollectionWriter {
public:
    CollectionWriter(QIODevice& device, Dialect dialect)
        : m_device(device)
        , m_dialect(dialect)
    {
    }

    Result<void> write(const WriteJob& job)
    {
        const PackDetails& details = job.pack.details;
        writeNotes(propertyLines("Collection", details.title) + propertyLines("Author", details.author) +
                   noteLines(details.notes));
        int done = 0;
        bool hasLevel = false;
        for (const Level& level : job.pack.levels) {
            if (!job.monitor.proceed(done++, static_cast<int>(job.pack.levels.size()))) {
                return failure(cancelled());
            }
            if (const auto rows = level.sokoban() ? rowsToWrite(level.sokoban()->board) : std::nullopt) {
                writeLevel(level, *rows);
                hasLevel = true;
            }
            m_lineCount += m_text.count(u'\n');
            m_device.write(m_text.toUtf8());
            m_text.resize(0);
            if (m_lineCount > limits::textFileLines) {
                return failure(unreadableOutput());
            }
        }
        return hasLevel ? Result<void>() : failure(nothingToWriteAsText());
    }

private:
    void writeNotes(const QStringList& lines)
    {
        for (const QString& line : lines) {
            m_out << line << '\n';
        }
        m_lastNoteCount = lines.size();
    }

    void writeSolution(const Solution& solution)
    {
        const QString name = oneLine(solution.name);
        const bool namesItself =
            isPlainTitle(name) && !name.contains(u':') && announcesMoves(name) && name.toLower() != u"solution";
        m_out << '\n' << (namesItself ? name : "Solution") << '\n';
        writeMoves(m_out, m_dialect == Dialect::RunLength ? runLengthEncoded(solution.moves) : solution.moves);
        writeNotes(propertyLines("Solution name", namesItself ? QString() : name) + noteLines(solution.notes));
    }

    void writeLevel(const Level& level, const Rows& rows)
    {
        const QString title = oneLine(level.title);
        const bool hasTitleLine = isPlainTitle(title);
        if (!hasTitleLine && m_lastNoteCount == 1) { // By the specification, that one line would be this level's title.
            m_out << "Comment:\nComment-End:\n";
        }
        m_out << (m_lineCount > 0 || !m_text.isEmpty() ? "\n" : "");
        if (hasTitleLine) {
            m_out << (m_dialect == Dialect::Xsb ? "; " : "") << title << "\n\n";
        }
        writeBoard(m_out, rows, m_dialect);
        writeNotes(propertyLines("Title", hasTitleLine ? QString() : title) + propertyLines("Author", level.author) +
                   noteLines(level.notes));
        for (const Solution& solution : level.sokoban()->solutions) {
            if (solution.moves.find_first_of("lurdLURD") != std::string::npos) {
                writeSolution(solution);
            }
        }
    }

    QIODevice& m_device;
    Dialect m_dialect;
    QString m_text; ///< Of the level in hand.
    QTextStream m_out{&m_text};
    qsizetype m_lineCount = 0;
    qsizetype m_lastNoteCount = 0;
};

} // namespace

Result<void> writeSok(const WriteJob& job, QIODevice& out)
{
    return CollectionWriter(out, Dialect::Sok).write(job);
}

Result<void> writeXsb(const WriteJob& job, QIODevice& out)
{
    return CollectionWriter(out, Dialect::Xsb).write(job);
}

Result<void> writeRle(const WriteJob& job, QIODevice& out)
{
    return CollectionWriter(out, Dialect::RunLength).write(job);
}

QString levelsAsText(const QList<Level>& levels)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return writeSok({{}, {{}, levels}}, buffer) ? QString::fromUtf8(buffer.data()) : QString();
}

} // namespace puzzlewright
