#pragma once

#include "core/pack/level.h"

#include <QObject>

class QAction;
class QMimeData;

namespace puzzlewright {

class Document;
class EditCanvas;
class EditPage;

/// Cut, copy, paste and delete: of the selected cells if there are any, else of the selected levels.
/// The clipboard always holds plain level text too, for a forum or another program.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(Document& document, EditPage& page);

    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }
    /// Takes in what was pasted or dropped: cells, levels, files, a picture, level text or a move string.
    void insert(const QMimeData& data);

signals:
    void filesReceived(const QStringList& paths);
    void watchRequested(const std::string& lurd);

private:
    [[nodiscard]] EditCanvas& canvas() const;
    [[nodiscard]] bool isEditingSokoban() const;
    [[nodiscard]] bool hasSelectedCells() const;
    [[nodiscard]] bool isListFocused() const;
    bool copy();
    void remove();
    void selectAll();
    void insertPack(const QByteArray& bytes);
    void insertText(const QString& text);
    void offerUsesOfMoves(const std::string& lurd);

    Document& m_document;
    EditPage& m_page;
    QList<QAction*> m_actions;
};

} // namespace puzzlewright
