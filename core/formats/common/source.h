#pragma once

#include "core/formats/formats.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>

#include <memory>

namespace puzzlewright {

/// What a reader is given.
struct Source {
    QString path;     ///< Empty for text from memory.
    QByteArray bytes; ///< Empty for text from memory, and only the first few for an archive.
    QString text;     ///< The bytes, decoded.
    bool hasUndecodedText = false;
    ReadOptions options;
    /// If it lies in a zip: that zip's text files, by paths that begin with the zip's absolute one.
    std::shared_ptr<const QHash<QString, QByteArray>> zipped;
};

/// With its `text`. Fails for what is no text.
[[nodiscard]] Result<Source> decoded(Source source);
/// The first that recognises it, else the one for any text.
[[nodiscard]] const Format& formatOf(const Source& source);
/// Puts a warning first, if some of the source's text could not be decoded.
void noteUndecodedText(const Source& source, OpenedPack& opened);
/// For files that are read together.
[[nodiscard]] Error tooMuchText();

/// Gathers what a reader finds, and holds every reader to the same limits.
class PackCollector {
    Q_DECLARE_TR_FUNCTIONS(PackCollector)

public:
    explicit PackCollector(const Source& source);

    [[nodiscard]] PackDetails& details() { return m_opened.pack.details; }
    [[nodiscard]] int levelCount() const { return static_cast<int>(m_opened.pack.levels.size()); }

    /// Fails once the file is past a limit, or reading was cancelled. A level whose id is null or
    /// taken gets one made from its place and board, so that the same file always gives the same pack.
    [[nodiscard]] Result<void> add(Level level);
    /// Claims room for a board's cells or for moves: a few bytes can stand for millions.
    [[nodiscard]] Result<void> reserve(qint64 size);

    [[nodiscard]] static Error tooManyLevels();

    void warn(const QString& message, int line = 0);
    /// Reports a level that is left out.
    void skip(const QString& reason, int line = 0);

    /// An error if there is no level, unless the format `mayBeEmpty`.
    [[nodiscard]] Result<OpenedPack> finish(bool mayBeEmpty = false);

private:
    Monitor m_monitor;
    OpenedPack m_opened;
    QSet<QUuid> m_ids;
    qint64 m_decodedSize = 0;
    int m_unlistedWarnings = 0;
};

/// A Sokoban level that has no id yet.
[[nodiscard]] Level importedLevel(Board board);

} // namespace puzzlewright
