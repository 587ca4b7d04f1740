#pragma once

#include "core/formats/common/source.h"

#include <QHash>

namespace puzzlewright {

/// The files that maps refer to: tilesets, templates, scenes and levels. A map in a zip sees only that zip, and pasted
/// text sees nothing. Each is read once, and together they keep to the limit for one text file.
class Neighbours {
    Q_DECLARE_TR_FUNCTIONS(Neighbours)

public:
    /// Where `name` leads from the folder of `source`.
    [[nodiscard]] static QString pathOf(const Source& source, const QString& name);
    [[nodiscard]] static bool exists(const Source& source, const QString& name);

    /// An error names the file, and says that it is missing or why it cannot be used.
    [[nodiscard]] Result<Source> open(const Source& source, const QString& name);
    [[nodiscard]] static Error unusable(const QString& name, const Error& cause);

private:
    QHash<QString, Result<Source>> m_opened;
    qint64 m_size = 0;
};

} // namespace puzzlewright
