#pragma once

#include "player/ui/theme.h"

#include <QSplitter>

class QStackedWidget;

namespace puzzlewright {

class Banner;
class Document;
class LevelEditor;
class LevelPanel;
class PropertiesPanel;
class SokobanEditor;

/// What the window shows between play-tests: the levels, the editor for the current one, and its properties.
class EditPage : public QSplitter {
    Q_OBJECT

public:
    explicit EditPage(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] LevelPanel& levelPanel() const { return *m_levelPanel; }
    [[nodiscard]] SokobanEditor& sokobanEditor() const { return *m_sokobanEditor; }
    /// Null while the pack is empty.
    [[nodiscard]] LevelEditor* currentEditor() const;
    /// Above the editor, for news that needs no dialog.
    [[nodiscard]] Banner& banner() const { return *m_banner; }

    /// Shows a message about the pack as it is now, until the next edit or change of level.
    void showPassingMessage(Tone tone, const QString& text);

    /// What the middle shows while the pack is empty.
    void setEmptyPage(QWidget* page);
    void focusEditor();

signals:
    void statusChanged(const QString& text);

private:
    void addEditor(LevelEditor* editor);
    void showCurrentLevel();
    void shareVerdict();

    Document& m_document;
    LevelPanel* m_levelPanel;
    Banner* m_banner;
    QStackedWidget* m_pages;
    PropertiesPanel* m_properties;
    SokobanEditor* m_sokobanEditor;
    QList<LevelEditor*> m_editors;
    int m_assistTab = 0;
    QString m_passingMessage;
    QWidget* m_emptyPage = nullptr;
};

} // namespace puzzlewright
