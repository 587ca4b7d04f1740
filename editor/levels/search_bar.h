#pragma once

#include <QWidget>

class QLineEdit;
class QMenu;

namespace puzzlewright {

class Document;
class JobStatus;
class LevelFilter;

/// The search field, a menu that writes filters into it, and a line that says how the search stands.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    SearchBar(const Document& document, LevelFilter& filter);

    void clear();
    /// Takes the focus, with the text selected.
    void begin();

signals:
    /// Enter was pressed.
    void accepted();

private:
    void fillMenu();
    void showProgress();

    const Document& m_document;
    LevelFilter& m_filter;
    QLineEdit* m_field;
    QMenu* m_menu;
    JobStatus* m_status;
};

} // namespace puzzlewright
