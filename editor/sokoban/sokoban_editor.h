#pragma once

#include "core/render/skin.h"
#include "editor/assist/pack_ratings.h"
#include "editor/board/analysis.h"
#include "editor/document/level_editor.h"

class QMenu;

namespace puzzlewright {

class AssistPanel;
class Document;
class EditCanvas;
class IntentPanel;
class SokobanPanel;
class ToolBox;

/// The page that edits a Sokoban level: tools around a canvas, and the verdict under it.
class SokobanEditor : public LevelEditor {
    Q_OBJECT

public:
    explicit SokobanEditor(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] bool handles(const Level& level) const override { return level.sokoban(); }
    [[nodiscard]] QList<LevelMaker> levelMakers() override;
    void showLevel(const Level& level) override;
    [[nodiscard]] QWidget* propertiesPanel() override;
    void zoomBy(int steps) override;
    void zoomToFit() override;

    /// All of this page's actions. They are enabled only while it is on show.
    [[nodiscard]] QMenu* menu() const { return m_menu; }
    /// Those that change whole boards, and so need no canvas.
    [[nodiscard]] const QList<QAction*>& reshapeActions() const { return m_reshapeActions; }
    [[nodiscard]] EditCanvas& canvas() const { return *m_canvas; }
    [[nodiscard]] const Analysis& analysis() const { return m_analysis; }
    [[nodiscard]] PackRatings& ratings() { return m_ratings; }
    /// The level with the suggestion that the canvas shows, if it shows one.
    [[nodiscard]] std::optional<SokobanPuzzle> proposal() const;
    /// For tabs beside the page. The window takes them over.
    [[nodiscard]] AssistPanel* assistPanel() const { return m_assist; }
    [[nodiscard]] IntentPanel* intentPanel() const { return m_intent; }
    void setSkin(const Skin& skin);
    void selectAll();
    void addVersionActions(const QList<QAction*>& actions);

signals:
    void playFromRequested(puzzlewright::Point cell);
    void watchRequested(const std::string& lurd);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] const SokobanPuzzle& puzzle() const;
    [[nodiscard]] QList<QAction*> createSolutionActions();
    [[nodiscard]] QAction* createSpareBoxesAction();
    void setSpareBoxes(bool hasSpareBoxes);
    void connectCanvas();
    void studyShownBoard();
    void watchBypass(const assist::Ruling& bypass);

    Document& m_document;
    Analysis m_analysis;
    PackRatings m_ratings;
    EditCanvas* m_canvas;
    ToolBox* m_toolBox;
    SokobanPanel* m_panel;
    AssistPanel* m_assist;
    IntentPanel* m_intent;
    QMenu* m_menu;
    QList<QAction*> m_reshapeActions;
    QUuid m_levelId;
    bool m_isPatched = false; ///< The level that comes next was changed by a stroke, so the view stays still.
};

} // namespace puzzlewright
