#pragma once

#include <QList>
#include <QUrl>

/// The pages of docs/, as the build has packed them.
namespace puzzlewright {

struct ManualPage {
    QString title;
    QUrl address;
};

/// In the README's order. Empty if the manual's file is missing.
[[nodiscard]] QList<ManualPage> manualContents();
/// For a link as it would stand in a page, such as "intent.md#versions".
[[nodiscard]] QUrl manualAddress(const QString& link);
/// Where the editor looks for the manual.
[[nodiscard]] QString manualFile();

/// A page's Markdown as HTML, with GitHub's anchor on each heading. Links to files that the manual lacks become text.
[[nodiscard]] QString manualHtml(const QString& markdown, const QUrl& address);

} // namespace puzzlewright
