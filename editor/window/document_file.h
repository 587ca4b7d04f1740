#pragma once

#include "core/formats/formats.h"

#include <QDateTime>
#include <QObject>

namespace puzzlewright {

class Document;
class EditPage;

/// The file that the document came from and is saved to, and the questions that keep work from being lost.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    DocumentFile(Document& document, EditPage& page);

    /// Empty for a pack that was never saved.
    [[nodiscard]] const QString& path() const { return m_path; }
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
    /// Takes up unsaved work from a run that ended badly. `path` is where it belongs, if anywhere.
    void adopt(Pack pack, const QString& path, const QDateTime& leftAt);

    bool save();
    bool saveAs(const Format& format);

signals:
    void pathChanged();

private:
    /// Tells whether something else has written the file since we did.
    struct Stamp {
        QDateTime modified;
        qint64 size = 0;
        bool operator==(const Stamp&) const = default;
    };

    [[nodiscard]] Stamp stampOnDisk() const;
    [[nodiscard]] QStringList reasonsNotToOverwrite();
    bool writeTo(const QString& path, const Format& format);
    void setFile(const QString& path, const Format* format);

    Document& m_document;
    EditPage& m_page;
    QString m_path;
    const Format* m_format = nullptr; ///< Null if `m_path` must not be written.
    Stamp m_stamp;
    QStringList m_lostInReading;
};

} // namespace puzzlewright
