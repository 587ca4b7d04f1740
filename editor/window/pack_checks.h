#pragma once

#include <QObject>

class QAction;

namespace puzzlewright {

class Document;
class EditPage;

/// Check Pack and Find Duplicates.
class PackChecks : public QObject {
    Q_OBJECT

public:
    PackChecks(Document& document, EditPage& page);

    [[nodiscard]] QList<QAction*> actions() const { return {m_check, m_findDuplicates}; }

private:
    void check();
    void showDuplicates();

    Document& m_document;
    EditPage& m_page;
    QAction* m_check;
    QAction* m_findDuplicates;
};

} // namespace puzzlewright
