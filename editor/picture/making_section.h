#pragma once

#include "editor/document/mixed_controls.h"
#include "player/ui/background_job.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLabel;

namespace puzzlewright {

/// A jigsaw's real size, and how it would come out at that size.
class MakingSection : public QWidget {
    Q_OBJECT

public:
    explicit MakingSection(Document& document);

    void showSelection();
    /// The figures of the level on show. `cut` is null while there is none.
    void showFigures(const JigsawPuzzle& puzzle, const Cut* cut);

private:
    Document& m_document;
    QFormLayout* m_form;
    QCheckBox* m_hasSize;
    MeasureBox* m_width;
    MeasureBox* m_height;
    MeasureBox* m_neck;
    QLabel* m_figures;
    QLabel* m_warnings;
    BackgroundJob m_measuring;
};

} // namespace puzzlewright
