#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace puzzlewright {

class Document;

/// Copies the settings of the level on show, and pastes those that the designer picks onto the selected levels.
class SettingsClipboard : public QObject {
    Q_OBJECT

public:
    SettingsClipboard(Document& document, QWidget* page);

    [[nodiscard]] QList<QAction*> actions() const { return {m_copy, m_paste}; }

signals:
    void statusChanged(const QString& text);

private:
    void copy();
    void paste();

    Document& m_document;
    QWidget* m_page;
    QAction* m_copy;
    QAction* m_paste;
};

} // namespace puzzlewright
