#pragma once

#include "core/pack/level.h"

#include <QWidget>

#include <functional>

namespace puzzlewright {

/// A command that adds levels of one kind.
struct LevelMaker {
    QString iconName;
    QString text;
    std::function<void()> add;
};

/// The page in the middle of the window that edits some kinds of level. It changes them through the Document.
class LevelEditor : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    [[nodiscard]] virtual bool handles(const Level& level) const = 0;
    [[nodiscard]] virtual QList<LevelMaker> levelMakers() = 0;
    /// Shows the current level: another one, or the same one after an edit or an undo. Its id tells which.
    virtual void showLevel(const Level& level) = 0;
    /// The controls that go beside the page, under the level's title. The window takes them over.
    [[nodiscard]] virtual QWidget* propertiesPanel() = 0;

    /// The View menu's commands.
    virtual void zoomBy(int /*steps*/) {}
    virtual void zoomToFit() {}

signals:
    /// A passing remark for the status bar.
    void statusChanged(const QString& text);
};

} // namespace puzzlewright
