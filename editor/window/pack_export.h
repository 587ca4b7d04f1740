#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace puzzlewright {

class Document;
class EditPage;
struct Format;
struct Pack;

/// Checks the pack, on its own or on the way out into another format.
class PackExport : public QObject {
    Q_OBJECT

public:
    PackExport(Document& document, EditPage& page);

    /// An entry for each format that can be written.
    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] QList<QAction*> checkActions() const { return {m_check, m_findDuplicates}; }

private:
    void exportAs(const Format& format);
    [[nodiscard]] Pack packFor(const Format& format) const;
    void enableFormats();
    void check();
    void showDuplicates();

    Document& m_document;
    EditPage& m_page;
    QMenu* m_menu;
    QAction* m_check;
    QAction* m_findDuplicates;
};

} // namespace puzzlewright
