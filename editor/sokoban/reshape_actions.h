#pragma once

#include "core/sokoban/reshape.h"

#include <QObject>

class QAction;

namespace puzzlewright {

class Document;
class EditCanvas;
struct LevelEdit;

/// Rotate, flip, resize, trim and tidy, for all selected levels. The first two take the selected cells if there are
/// any.
class ReshapeActions : public QObject {
    Q_OBJECT

public:
    ReshapeActions(Document& document, EditCanvas& canvas, QWidget* page);

    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }

private:
    void turn(Turn turn, const QString& text);
    void resize();
    void reshape(const LevelEdit& edit);

    Document& m_document;
    EditCanvas& m_canvas;
    QList<QAction*> m_actions;
};

} // namespace puzzlewright
