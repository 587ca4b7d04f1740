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

/// Whether every reader takes this line for a title and for nothing else.
bool isPlainTitle(const QString& title)
{
    return !title.isEmpty() && title.front().isLetterOrNumber() && kindOf(title) == Kind::Text &&
           !title.contains(u':') && !needsEscape(title) && !title.contains(u'#');
}

void writeProperty(QTextStream& out, const char* key, const QString& value)
{
    if (const QString line = oneLine(value); !line.isEmpty()) {
        out << key << ": " << line << '\n';
    }
}

void writeNotes(QTextStream& out, const QString& notes)
{
    if (notes.isEmpty()) {
        return;
    }
    const QStringList lines = linesOf(notes);
    const auto isProperty = [](const QString& line) {
        const Property property = propertyOf(line);
        return property.key == Key::Other && !property.value.isEmpty() && bareText(line) == line;
    };
    if (std::ranges::all_of(lines, isProperty)) {
        out << lines.join(u'\n') << '\n';
        return;
    }
    out << "Comment:\n";
    for (const QString& line : lines) {
        out << (needsEscape(line) ? "\\" : "") << line << '\n';
    }
    out << "Comment-End:\n";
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

void writeSolution(QTextStream& out, const Solution& solution, Dialect dialect)
{
    if (solution.moves.find_first_of("lurdLURD") == std::string::npos) {
        return;
    }
    const QString name = oneLine(solution.name);
    const bool namesItself = isPlainTitle(name) && announcesMoves(name) && name.toLower() != u"solution";
    out << '\n' << (namesItself ? name : "Solution") << '\n';
    writeMoves(out, dialect == Dialect::RunLength ? runLengthEncoded(solution.moves) : solution.moves);
    writeProperty(out, "Solution name", namesItself ? QString() : name);
    writeNotes(out, solution.notes);
}

void writeLevel(QTextStream& out, const Level& level, const Rows& rows, Dialect dialect)
{
    const QString title = oneLine(level.title);
    if (isPlainTitle(title)) {
        out << (dialect == Dialect::Xsb ? "; " : "") << title << "\n\n";
    }
    writeBoard(out, rows, dialect);
    writeProperty(out, "Title", isPlainTitle(title) ? QString() : title);
    writeProperty(out, "Author", level.author);
    writeNotes(out, level.notes);
    for (const Solution& solution : level.sokoban()->solutions) {
        writeSolution(out, solution, dialect);
    }
}

Result<void> write(const WriteJob& job, QIODevice& device, Dialect dialect)
{
    QTextStream out(&device);
    const PackDetails& details = job.pack.details;
    writeProperty(out, "Collection", details.title);
    writeProperty(out, "Author", details.author);
    writeNotes(out, details.notes);
    const bool hasHeader = !(details.title + details.author + details.notes).isEmpty();

    int done = 0;
    int written = 0;
    for (const Level& level : job.pack.levels) {
        if (!job.monitor.proceed(done++, static_cast<int>(job.pack.levels.size()))) {
            return failure(cancelled());
        }
        if (const auto rows = level.sokoban() ? rowsForText(level.sokoban()->board) : std::nullopt) {
            out << (written++ > 0 || hasHeader ? "\n" : "");
            writeLevel(out, level, *rows, dialect);
        }
    }
    if (written == 0) {
        return failure(nothingToWriteAsText());
    }
    return {};
}

} // namespace

Result<void> writeSok(const WriteJob& job, QIODevice& out)
{
    return write(job, out, Dialect::Sok);
}

Result<void> writeXsb(const WriteJob& job, QIODevice& out)
{
    return write(job, out, Dialect::Xsb);
}

Result<void> writeRle(const WriteJob& job, QIODevice& out)
{
    return write(job, out, Dialect::RunLength);
}

QString levelsAsText(const QList<Level>& levels)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return writeSok({{}, {{}, levels}}, buffer) ? QString::fromUtf8(buffer.data()) : QString();
}

} // namespace puzzlewright
