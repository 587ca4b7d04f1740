#pragma once

#include "core/formats/publication.h"

#include <QHash>
#include <QObject>

class QAction;

namespace puzzlewright {

class Document;
class DocumentFile;
class EditPage;
class PublishDialog;

/// The two commands that publish. They stop for real problems and for paths that need the user's leave, and nothing
/// else.
class Publisher : public QObject {
    Q_OBJECT

public:
    Publisher(Document& document, const DocumentFile& file, EditPage& page);

    [[nodiscard]] QAction* publishAction() const { return m_publish; }
    [[nodiscard]] QAction* publishAllAction() const { return m_publishAll; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Outcome {
        QStringList written; ///< Paths.
        QStringList failures;
        QStringList remarks;
    };

    void openDialog();
    void publishChoice(PublishDialog& dialog);
    void publishAll(QWidget* parent);
    /// The pack to publish, perhaps without its faulty levels. Nothing if the designer would rather mend them.
    [[nodiscard]] std::optional<Pack> checked(QWidget* parent, const QList<Target>& targets, Outcome& outcome);
    /// False if the designer cancels.
    [[nodiscard]] bool askForPermissions(QWidget* parent, const QList<Target>& targets) const;
    void write(QWidget* parent, const Pack& pack, const QList<Target>& targets, Outcome& outcome) const;
    void keep(Target target);
    void announce(const Outcome& outcome);

    Document& m_document;
    const DocumentFile& m_file;
    EditPage& m_page;
    QAction* m_publish;
    QAction* m_publishAll;
    QHash<QUuid, Puzzle> m_passed; ///< Levels as they were when they passed the check, or were published anyway.
};

} // namespace puzzlewright
