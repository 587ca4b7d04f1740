#pragma once

class QString;
class QWidget;

namespace puzzlewright {

/// Shows the HTML that puts the exported page at `path` into a site, ready to be copied.
void showEmbeddingSnippet(QWidget* parent, const QString& path, const QString& title);

} // namespace puzzlewright
