#pragma once

#include "editor/manual/manual_pages.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace puzzlewright {

/// The manual: its contents beside a page, with Back, Forward and a search of the page. It is not modal.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    ManualWindow(QList<ManualPage> contents, QWidget* parent);

    void showPage(const QUrl& address);

private:
    void markPage(const QUrl& address);
    void findNext();

    QList<ManualPage> m_contents;
    QListWidget* m_list;
    QTextBrowser* m_browser;
    QLineEdit* m_search;
};

} // namespace puzzlewright
