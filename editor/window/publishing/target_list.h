#pragma once

#include "player/ui/background_job.h"

#include <QWidget>

class QListWidget;

namespace puzzlewright {

class Document;

/// The pack's targets, each with whether its file is up to date. They can be renamed and removed here.
class TargetList : public QWidget {
    Q_OBJECT

public:
    TargetList(Document& document, QString packPath);

    void clearChoice();

signals:
    void chosen(int index);
    void publishAllRequested();

private:
    void refresh();
    void rename();
    void remove();

    Document& m_document;
    QString m_packPath;
    QListWidget* m_list;
    BackgroundJob m_job;
};

} // namespace puzzlewright
