#pragma once

#include <QObject>

class QWidget;

namespace puzzlewright {

/// Opens the manual at the page for what a window shows. It also gives F1 to the dialogs of the main window and to a
/// party's window, where the menu's key does not reach.
class ContextHelp : public QObject {
    Q_OBJECT

public:
    explicit ContextHelp(QWidget& mainWindow);

    static void showFor(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static void showPage(QWidget& window, const QString& link);
};

} // namespace puzzlewright
