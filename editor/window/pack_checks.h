#pragma once

#include <QObject>
#include <QSet>
#include <QUuid>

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

    Document& m_document;
    EditPage& m_page;
    QAction* m_check;
    QAction* m_findDuplicates;
};

/// Shows the pack's duplicates, or those of the levels with these ids, and removes the chosen ones as one undo step.
void reviewDuplicates(Document& document, EditPage& page, const QSet<QUuid>& ids = {});

} // namespace puzzlewright
