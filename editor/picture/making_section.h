#pragma once

#include "editor/document/mixed_controls.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLabel;

namespace puzzlewright {

struct Making;

/// A jigsaw's real size, and how it would come out at that size.
class MakingSection : public QWidget {
    Q_OBJECT

public:
    explicit MakingSection(Document& document);

    void showSelection();
    /// The figures of the level on show. Null while they are not known.
    void showFigures(const Making* making);

private:
    Document& m_document;
    QFormLayout* m_form;
    QCheckBox* m_hasSize;
    MeasureBox* m_width;
    MeasureBox* m_height;
    MeasureBox* m_neck;
    QLabel* m_figures;
    QLabel* m_warnings;
};

} // namespace puzzlewright
