#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;

namespace puzzlewright {

class Brushes;

/// Shows itself while a mechanic's brush is in hand, with its rule and its colours, directions or name.
class BrushStrip : public QWidget {
    Q_OBJECT

public:
    /// Enter in the name's field gives the focus back to `canvas`.
    BrushStrip(Brushes& brushes, QWidget& canvas, QWidget* parent);

private:
    void refresh();

    Brushes& m_brushes;
    QLabel* m_title;
    QButtonGroup* m_variants;
    QLineEdit* m_marker;
    QLabel* m_rule;
};

} // namespace puzzlewright
