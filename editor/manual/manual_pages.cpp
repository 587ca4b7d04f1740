#include "editor/manual/manual_pages.h"

#include "core/base/places.h"

#include <QCoreApplication>
#include <QFile>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QResource>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace puzzlewright {
namespace {

QString manualText(const QString& path)
{
    QFile file(":/manual/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void dressBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setNonBreakableLines(false);
        format.setBackground(QGuiApplication::palette().alternateBase());
    }
    cursor.setBlockFormat(format);
}

void dropDeadLinks(const QTextBlock& block, const QUrl& address)
{
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        const QUrl target = address.resolved(range.format.anchorHref());
        if (range.format.isAnchor() && target.scheme() == address.scheme() && !QFile::exists(u':' + target.path())) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat({});
        }
    }
}

void dressTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(QGuiApplication::palette().mid());
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
}

} // namespace

QString manualFile()
{
    // The build tree has the same layout as an installation.
    return shippedPath("manual.rcc");
}

QUrl manualAddress(const QString& link)
{
    return QUrl("qrc:/manual/docs/").resolved(link);
}

QList<ManualPage> manualContents()
{
    if (!QFile::exists(":/manual")) {
        QResource::registerResource(manualFile());
    }
    static const QRegularExpression row(R"(^\| \[([^\]]+)\]\(docs/([^)]+)\))", QRegularExpression::MultilineOption);
    QList<ManualPage> pages;
    for (const QRegularExpressionMatch& match : row.globalMatch(manualText("README.md"))) {
        pages << ManualPage{match.captured(1), manualAddress(match.captured(2))};
    }
    return pages;
}

QString manualHtml(const QString& markdown, const QUrl& address)
{
    QTextDocument document;
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        dropDeadLinks(block, address);
        dressBlock(block);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table);
        }
    }
    return document.toHtml();
}

} // namespace puzzlewright
