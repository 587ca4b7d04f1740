#pragma once

#include <QWidget>

class QBoxLayout;

namespace puzzlewright {

/// What an empty pack shows: the ways to begin.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// `newLevelActions` add a level of each kind.
    WelcomePage(const QList<QAction*>& newLevelActions, QAction* open, QWidget* parent = nullptr);

signals:
    void packChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addLinks(QBoxLayout* columns, const QString& heading, const QStringList& paths);

    QBoxLayout* m_layout;
    QWidget* m_links = nullptr;
};

} // namespace puzzlewright
