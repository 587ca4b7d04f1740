#pragma once

#include "editor/window/publishing/export_settings.h"

#include <QObject>

class QAction;
class QMenu;

namespace puzzlewright {

class Document;
class DocumentFile;
class EditPage;

/// Checks the pack, on its own or on the way out into another format.
class PackExport : public QObject {
    Q_OBJECT

public:
    PackExport(Document& document, const DocumentFile& file, EditPage& page);

    /// An entry for each format that can be written.
    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] QList<QAction*> checkActions() const { return {m_check, m_findDuplicates}; }

private:
    bool exportAs(const Format& format, const QList<int>& rows);
    void embed();
    void exportAgain();
    [[nodiscard]] bool write(const PastExport& job, const Pack& pack);
    void setLast(std::optional<PastExport> last);
    [[nodiscard]] QList<int> rowsFor(const Format& format) const;
    [[nodiscard]] Pack packOf(const QList<int>& rows) const;
    void enableFormats();
    void check();
    void showDuplicates();

    Document& m_document;
    const DocumentFile& m_file;
    EditPage& m_page;
    QMenu* m_menu;
    QAction* m_again;
    std::optional<PastExport> m_last;
    QAction* m_onlySelected = nullptr;
    QAction* m_check;
    QAction* m_findDuplicates;
};

} // namespace puzzlewright
