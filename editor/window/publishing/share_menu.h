#pragma once

#include "core/formats/formats.h"

#include <QMenu>

namespace puzzlewright {

class Document;
class DocumentFile;
class EditPage;

/// The ways to pass on the current level, one click each. It shows those that fit the level's kind.
class ShareMenu : public QMenu {
    Q_OBJECT

public:
    ShareMenu(Document& document, const DocumentFile& file, EditPage& page);

private:
    /// It is on show for the levels that the format of that name can hold.
    void addWay(const QString& text, const QString& format, void (ShareMenu::*share)());

    void copyPicture();
    void copyBoard();
    void copyPost();
    void saveAnimation();
    void copyLink();
    void changeAddress();
    void embed();

    /// What `make` gives for the current level alone, off the GUI thread. Nothing if the user cancelled, or was told
    /// why.
    template <typename Make>
    auto prepared(Make make);
    /// Asks where. The path, or nothing if it was not written.
    [[nodiscard]] QString save(const QString& caption, const QString& format, const QByteArray& content);

    Document& m_document;
    const DocumentFile& m_file;
    EditPage& m_page;
};

} // namespace puzzlewright
