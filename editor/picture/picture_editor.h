#pragma once

#include "editor/document/level_editor.h"

#include <QHash>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QToolBar;

namespace puzzlewright {

class Banner;
class CaptionBar;
class Choice;
class Document;
class JigsawPanel;
class MakingSection;
template <typename Box>
class MixedBox;
class PictureCanvas;
class SwapPanel;

/// The page for jigsaws and swap puzzles: framing tools above the canvas, and the cut in figures below it.
class PictureEditor : public LevelEditor {
    Q_OBJECT

public:
    explicit PictureEditor(Document& document);

    [[nodiscard]] bool handles(const Level& level) const override { return level.traits().isCut; }
    [[nodiscard]] QList<LevelMaker> levelMakers() override;
    void showLevel(const Level& level) override;
    [[nodiscard]] QWidget* propertiesPanel() override { return m_panel; }
    /// The kind and its settings, for a tab beside the page. The window takes it over.
    [[nodiscard]] QWidget* puzzlePanel() const { return m_puzzlePanel; }
    /// As a button at the foot of that panel.
    void addSetting(QAction* action);
    void zoomBy(int steps) override;
    void zoomToFit() override;
    [[nodiscard]] PictureCanvas& canvas() const { return *m_canvas; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QToolBar* makeToolBar();
    void fillPanels();
    void addShapingTools(QToolBar& bar);
    void takeCropTool();
    void setCrop(const QRect& crop, bool merges);
    void chooseRatio();
    void showRatio(const Puzzle& puzzle);
    void chooseBackdrop();
    void changeKind(bool toJigsaw);
    void showSummary();

    Document& m_document;
    QUuid m_levelId;
    /// By level, without their pictures: what a change back to the other kind restores.
    QHash<QUuid, std::pair<JigsawPuzzle, SwapPuzzle>> m_earlierCuts;
    PictureCanvas* m_canvas;
    CaptionBar* m_captionBar;
    QComboBox* m_ratio;
    MixedBox<QDoubleSpinBox>* m_tilt;
    QAction* m_reset = nullptr;
    QAction* m_backdrop = nullptr;
    QAction* m_addCaption = nullptr;
    QAction* m_nextCaption = nullptr;
    QList<QAction*> m_shapingActions; ///< The crop's tool is the first.
    Banner* m_problem;
    QLabel* m_summary;
    QLabel* m_flatNote;
    QWidget* m_panel;
    QWidget* m_puzzlePanel;
    Choice* m_kind;
    JigsawPanel* m_jigsawPanel;
    MakingSection* m_making;
    SwapPanel* m_swapPanel;
};

} // namespace puzzlewright
