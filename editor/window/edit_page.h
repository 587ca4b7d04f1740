#pragma once

#include "player/ui/theme.h"

#include <QHash>
#include <QSplitter>

class QAbstractItemView;
class QStackedWidget;

namespace puzzlewright {

class Banner;
class Document;
class LevelEditor;
class LevelPanel;
class OverviewPage;
class PackEvidence;
class PictureEditor;
class PropertiesPanel;
class SokobanEditor;

/// What the window shows between play-tests: the levels, the editor for the current one, and its properties.
class EditPage : public QSplitter {
    Q_OBJECT

public:
    explicit EditPage(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] LevelPanel& levelPanel() const { return *m_levelPanel; }
    [[nodiscard]] SokobanEditor& sokobanEditor() const { return *m_sokobanEditor; }
    [[nodiscard]] PackEvidence& evidence() const { return *m_evidence; }
    /// Null while the pack is empty, or the overview is on show.
    [[nodiscard]] LevelEditor* currentEditor() const;
    /// The list or the overview's table, whichever has the focus. Null if neither has.
    [[nodiscard]] QAbstractItemView* focusedLevels() const;
    /// Above the editor, for news that needs no dialog.
    [[nodiscard]] Banner& banner() const { return *m_banner; }

    /// Shows a message about the pack as it is now, until the next edit or change of level.
    void showPassingMessage(Tone tone, const QString& text);

    /// What the middle shows while the pack is empty.
    void setEmptyPage(QWidget* page);
    void focusEditor();
    /// While it is checked, the pack's table takes the place of the editor and the properties.
    [[nodiscard]] QAction* overviewToggle() const { return m_showOverview; }
    /// Brings the Pack tab to the front, also from the overview.
    void showPackSettings();
    [[nodiscard]] PropertiesPanel& properties() const { return *m_properties; }
    /// To take a snapshot, and to compare versions or the two selected levels.
    [[nodiscard]] const QList<QAction*>& versionActions() const { return m_versionActions; }

signals:
    void statusChanged(const QString& text);
    /// A tester's attempt or a trap, from after so many of its moves.
    void watchRequested(const std::string& lurd, int from);

private:
    void addEditor(LevelEditor* editor);
    template <typename Content>
    void addSokobanTab(Content* panel, const QString& title);
    void showTabsOf(LevelEditor* editor);
    void setUpOverview();
    void createVersionActions();
    void addTestersTab(PictureEditor& pictures);
    void showCurrentLevel();
    void shareVerdict();

    Document& m_document;
    Banner* m_banner;
    QStackedWidget* m_pages;
    PropertiesPanel* m_properties;
    SokobanEditor* m_sokobanEditor;
    LevelPanel* m_levelPanel;
    PackEvidence* m_evidence;
    QList<LevelEditor*> m_editors;
    OverviewPage* m_overview;
    QAction* m_showOverview;
    QList<QAction*> m_versionActions;
    QHash<int, LevelEditor*> m_tabOwners; ///< Of the tabs that only one kind of level has.
    QHash<LevelEditor*, int> m_lastTabs;  ///< Level, or one of its own.
    LevelEditor* m_editorOfTabs = nullptr;
    QString m_passingMessage;
    QWidget* m_emptyPage = nullptr;
};

} // namespace puzzlewright
