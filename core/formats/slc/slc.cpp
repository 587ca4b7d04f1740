#include "core/formats/slc/slc.h"

#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/formats/common/xml.h"

#include <QUrl>
#include <QXmlStreamWriter>

namespace puzzlewright {
namespace {

/// SLC has no place for a level's notes. Other programs pass over a processing instruction, even validating ones.
constexpr QLatin1String notesInstruction("puzzlewright-notes");

bool isAt(const QXmlStreamReader& xml, QStringView element)
{
    return xml.isStartElement() && xml.name().compare(element, Qt::CaseInsensitive) == 0;
}

QString attribute(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& candidate : xml.attributes()) {
        if (candidate.name().compare(name, Qt::CaseInsensitive) == 0) {
            return candidate.value().trimmed().toString();
        }
    }
    return {};
}

Result<void> readLevel(QXmlStreamReader& xml, const QString& collectionAuthor, PackCollector& collector)
{
    const auto line = static_cast<int>(xml.lineNumber());
    Level level = importedLevel({});
    level.title = attribute(xml, u"Id");
    level.author = attribute(xml, u"Copyright");
    if (level.author.isEmpty() && collectionAuthor != collector.details().author) {
        level.author = collectionAuthor;
    }
    Rows rows;
    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.atEnd()) {
        if (isAt(xml, u"L") && rows.size() <= limits::boardSide) {
            rows.push_back(xml.readElementText().replace(QChar::Nbsp, u' ').toStdString());
        } else if (xml.isStartElement()) {
            xml.skipCurrentElement();
        } else if (xml.processingInstructionTarget() == notesInstruction) {
            level.notes = QUrl::fromPercentEncoding(xml.processingInstructionData().toUtf8());
        }
    }
    Result<Board> board = boardFromText(std::move(rows));
    if (!board) {
        collector.skip(board.error().message, line);
        return {};
    }
    const int cells = board->width() * board->height();
    level.sokoban()->board = std::move(*board);
    return collector.reserve(cells).and_then([&] { return collector.add(std::move(level)); });
}

Result<void> readCollections(QXmlStreamReader& xml, PackCollector& collector)
{
    PackDetails& details = collector.details();
    QStringList notes;
    QString collectionAuthor;
    while (xml.readNext() != QXmlStreamReader::Invalid && !xml.atEnd()) {
        const auto text = [&xml] { return xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed(); };
        if (isAt(xml, u"Level")) {
            if (auto added = readLevel(xml, collectionAuthor, collector); !added) {
                return added;
            }
        } else if (isAt(xml, u"LevelCollection")) {
            collectionAuthor = attribute(xml, u"Copyright");
            details.author = collector.levelCount() == 0 ? collectionAuthor : details.author;
        } else if (isAt(xml, u"Title")) {
            details.title = text();
        } else if (isAt(xml, u"Description")) {
            notes << text();
        } else if (isAt(xml, u"Email") || isAt(xml, u"Url")) {
            const QString key = xml.name().toString() + ": ";
            const QString value = text();
            notes << (value.isEmpty() ? value : key + value);
        }
    }
    notes.removeAll(QString());
    details.notes = notes.join(u'\n');
    return {};
}

int widthOf(const Rows& rows)
{
    return static_cast<int>(std::ranges::max(rows, {}, &std::string::size).size());
}

/// Reading made the last lines of the notes out of Email and Url.
void writeDescription(QXmlStreamWriter& xml, const QString& notes)
{
    QStringList lines = xmlSafe(notes).split(u'\n');
    const auto takeLast = [&lines](const QString& key) {
        const bool isThere = !lines.isEmpty() && lines.last().startsWith(key + ": ", Qt::CaseInsensitive);
        return isThere ? lines.takeLast().sliced(key.size() + 2) : QString();
    };
    const QString url = takeLast("Url");
    const QString email = takeLast("Email");
    xml.writeTextElement("Description", lines.join(u'\n'));
    if (!email.isEmpty()) {
        xml.writeTextElement("Email", email);
    }
    if (!url.isEmpty()) {
        xml.writeTextElement("Url", url);
    }
}

void writeLevel(QXmlStreamWriter& xml, const Level& level, const Rows& rows)
{
    xml.writeStartElement("Level");
    xml.writeAttribute("Id", xmlSafe(level.title));
    xml.writeAttribute("Width", QString::number(widthOf(rows)));
    xml.writeAttribute("Height", QString::number(rows.size()));
    if (!level.author.isEmpty()) {
        xml.writeAttribute("Copyright", xmlSafe(level.author));
    }
    for (const std::string& row : rows) {
        xml.writeTextElement("L", QString::fromStdString(row));
    }
    if (!level.notes.isEmpty()) {
        xml.writeProcessingInstruction(notesInstruction, QUrl::toPercentEncoding(level.notes));
    }
    xml.writeEndElement();
}

} // namespace

bool isSlc(const Source& source)
{
    return hasXmlRoot(source, u"SokobanLevels") || hasXmlRoot(source, u"LevelCollection");
}

Result<OpenedPack> readSlc(const Source& source)
{
    PackCollector collector(source);
    return readXml(source, [&collector](QXmlStreamReader& xml) { return readCollections(xml, collector); })
        .and_then([&collector] { return collector.finish(); })
        .map([&source](OpenedPack opened) {
            opened.hasUndecodedText = opened.hasUndecodedText && !source.options.encoding.isEmpty();
            return opened;
        });
}

Result<void> writeSlc(const WriteJob& job, QIODevice& out)
{
    std::vector<std::pair<const Level*, Rows>> boards;
    QSize largest(0, 0);
    for (const Level& level : job.pack.levels) {
        if (!job.monitor.proceed(static_cast<int>(boards.size()), static_cast<int>(job.pack.levels.size()))) {
            return failure(cancelled());
        }
        if (auto rows = rowsToWrite(level.sokoban()->board)) {
            largest = largest.expandedTo({widthOf(*rows), static_cast<int>(rows->size())});
            boards.emplace_back(&level, std::move(*rows));
        }
    }
    if (boards.empty()) {
        return failure(nothingToWriteAsText());
    }
    QXmlStreamWriter xml(&out);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("SokobanLevels");
    xml.writeTextElement("Title", xmlSafe(job.pack.details.title));
    writeDescription(xml, job.pack.details.notes);
    xml.writeStartElement("LevelCollection");
    xml.writeAttribute("Copyright", xmlSafe(job.pack.details.author));
    xml.writeAttribute("MaxWidth", QString::number(largest.width()));
    xml.writeAttribute("MaxHeight", QString::number(largest.height()));
    for (const auto& [level, rows] : boards) {
        writeLevel(xml, *level, rows);
    }
    xml.writeEndDocument();
    return {};
}

} // namespace puzzlewright
