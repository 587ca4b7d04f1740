#pragma once

#include "core/formats/formats.h"

#include <QUuid>

#include <optional>

class QWidget;

namespace puzzlewright {

/// Asks for the format's own settings, if it has any, beginning with those chosen last. Empty if the user cancelled.
[[nodiscard]] std::optional<OptionValues> askExportSettings(QWidget* parent, const Format& format, const Pack& pack);

/// All that is needed to make an export again.
struct PastExport {
    const Format* format = nullptr;
    QString path;
    OptionValues settings;
    QList<QUuid> levels; ///< None for the whole pack.
    QStringList acceptedLosses;

    [[nodiscard]] WriteOptions options() const { return {settings}; }

    /// The last one of the pack at that path, from this run or an earlier one.
    [[nodiscard]] static std::optional<PastExport> of(const QString& packPath);
    void rememberFor(const QString& packPath) const;
};

} // namespace puzzlewright
