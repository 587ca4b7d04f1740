#pragma once

#include "core/formats/formats.h"
#include "editor/recovery/origin.h"

#include <QObject>

namespace puzzlewright {

class Document;
class EditPage;

/// The file that the document came from and is saved to, and the questions that keep work from being lost.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    DocumentFile(Document& document, EditPage& page);

    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] const QString& path() const { return m_origin.path; }
    [[nodiscard]] QString displayName() const;
    /// What to propose for a copy or an export, without a suffix. It may be empty.
    [[nodiscard]] QString baseName() const;
    /// True for a collection whose encoding the user may have to name.
    [[nodiscard]] bool isText() const;

    /// Offers to save changes. False if the user would rather go on working.
    [[nodiscard]] bool mayDiscard();
    void newPack();
    /// If the file cannot be read, the open pack stays as it was.
    void open(const QString& path, const ReadOptions& options = {});
    void reopenWithEncoding();
    /// Opens one pack or, with several or with photos, adds their levels to the open one.
    void receive(const QStringList& paths);
    void addLevelsFrom(const QString& path);
    /// Takes up unsaved work from a run that ended badly.
    void adopt(Pack pack, Origin origin);

    bool save();
    bool saveAs(const Format& format);

signals:
    void pathChanged();

private:
    void take(const QString& path, const OpenedPack& opened);
    /// In their order, as one undo step.
    void addLevelsFromAll(const QStringList& paths);
    [[nodiscard]] Origin::Stamp stampOnDisk() const;
    [[nodiscard]] QStringList reasonsNotToOverwrite();
    bool writeTo(const QString& path, const Format& format);
    void setFile(const QString& path, const Format* format);

    Document& m_document;
    EditPage& m_page;
    Origin m_origin;
};

/// A table's cell hands over what was typed only when the focus leaves it.
void finishTyping();

} // namespace puzzlewright
