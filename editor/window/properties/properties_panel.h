#pragma once

#include <QTabWidget>

namespace puzzlewright {

class Document;

/// The right of the window: a tab for the current level and one for the pack.
class PropertiesPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document, QWidget* parent = nullptr);

    /// Takes over the controls of one kind of level.
    void addKindPanel(QWidget* panel);
    void showKindPanel(QWidget* panel);
    /// Adds a tab whose content scrolls when the window is low.
    int addScrollingTab(QWidget* content, const QString& title);

    /// Opens the dialog for the pack's logo, colours and messages.
    [[nodiscard]] QAction* lookAction() const { return m_editLook; }
    /// Opens the dialog for what the selected levels keep back until they are won.
    [[nodiscard]] QAction* giftAction() const { return m_editGift; }
    void showPackTab() { setCurrentIndex(1); }

private:
    [[nodiscard]] QWidget* createLevelTab();
    [[nodiscard]] QWidget* createPackTab();

    Document& m_document;
    QWidget* m_kindPanels;
    QWidget* m_kindDivider;
    QAction* m_editLook;
    QAction* m_editGift;
};

} // namespace puzzlewright
