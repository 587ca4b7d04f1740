#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace puzzlewright {

class Document;
class DocumentFile;
class EditPage;
struct Format;
struct Pack;

/// Checks the pack, on its own or on the way out into another format.
class PackExport : public QObject {
    Q_OBJECT

public:
    PackExport(Document& document, const DocumentFile& file, EditPage& page);

    /// An entry for each format that can be written.
    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] QList<QAction*> checkActions() const { return {m_check, m_findDuplicates}; }

private:
    void exportAs(const Format& format);
    [[nodiscard]] QList<int> rowsFor(const Format& format) const;
    [[nodiscard]] Pack packFor(const Format& format) const;
    void enableFormats();
    void check();
    void showDuplicates();

    Document& m_document;
    const DocumentFile& m_file;
    EditPage& m_page;
    QMenu* m_menu;
    QAction* m_onlySelected = nullptr;
    QAction* m_check;
    QAction* m_findDuplicates;
};

} // namespace puzzlewright
