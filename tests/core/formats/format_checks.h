#pragma once

#include "core/formats/common/file_io.h"
#include "core/formats/formats.h"
#include "tests/support/boards.h"

#include <QDir>
#include <QTemporaryDir>

namespace puzzlewright::test {

inline Level levelOf(const QString& rows, const QString& title = {})
{
    return {.title = title, .puzzle = SokobanPuzzle{boardOf(rows)}};
}

inline Pack packIn(const QString& text, const ReadOptions& options = {})
{
    return readPackFromText(text, options).value_or(OpenedPack()).pack;
}

inline QString errorIn(const QString& text)
{
    const auto opened = readPackFromText(text);
    return opened ? QString() : opened.error().text();
}

/// As a pack would store them. One that the format does not take ends the test program.
inline WriteOptions optionsOf(const QString& format, const QJsonObject& values)
{
    return {OptionValues::fromJson(values, formatNamed(format)->options).value()};
}

/// Written to a real file and read again. A failure gives a pack whose title is the error.
inline Pack through(const QString& format, const Pack& pack, const QJsonObject& options = {})
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("levels");
    const auto opened = writePack(*formatNamed(format), pack, path, optionsOf(format, options)).and_then([&] {
        return readPack(path);
    });
    return opened ? opened->pack : Pack{{opened.error().text()}};
}

/// Makes the folders too.
inline void putFiles(const QString& folder, const QMap<QString, QString>& files)
{
    for (const auto [name, content] : files.asKeyValueRange()) {
        QDir(folder).mkpath(QFileInfo(name).path());
        std::ignore = writeStagedFile(QDir(folder).filePath(name), content.toUtf8());
    }
}

inline QString messagesIn(const Result<OpenedPack>& opened)
{
    QStringList texts;
    for (const Error& warning : opened ? opened->warnings : QList{opened.error()}) {
        texts << warning.text();
    }
    return texts.join('\n');
}

inline QStringList boardsOf(const Pack& pack)
{
    QStringList boards;
    for (const Level& level : pack.levels) {
        boards << textOf(level.sokoban()->board);
    }
    return boards;
}

/// Or the error.
inline QStringList boardsIn(const Result<OpenedPack>& opened)
{
    return opened ? boardsOf(opened->pack) : QStringList{opened.error().text()};
}

inline QStringList titlesOf(const Pack& pack)
{
    QStringList titles;
    for (const Level& level : pack.levels) {
        titles << level.title;
    }
    return titles;
}

} // namespace puzzlewright::test
