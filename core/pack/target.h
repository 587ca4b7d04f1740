#pragma once

#include <QJsonObject>
#include <QList>
#include <QUuid>

namespace puzzlewright {

/// A named export that is kept in the pack. It may come from a newer build, so its format and options are checked
/// only when it is published.
struct Target {
    QUuid id; ///< By which this computer knows that its user allowed the path. It may be null.
    QString name;
    QString format;
    QJsonObject options;
    QList<QUuid> levels; ///< None for the whole pack.
    QString path;        ///< From the folder of the pack. It is absolute until the pack has been saved.

    bool operator==(const Target&) const = default;
};

} // namespace puzzlewright
