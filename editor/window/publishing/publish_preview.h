#pragma once

#include "core/formats/publication.h"
#include "player/ui/background_job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace puzzlewright {

/// What would be published: a look at it, its size, and what is left out. The size is that of a trial run.
class PublishPreview : public QWidget {
    Q_OBJECT

public:
    PublishPreview();

    /// Once the choices have been still for a moment.
    void showPublication(const Publication& publication);
    void showProblem(const QString& problem);

signals:
    /// The writer cannot do what is asked.
    void trialFailed();

private:
    struct Part;

    void start();
    void showPart(const Part& part);

    std::optional<Publication> m_publication;
    QStackedWidget* m_pages;
    QLabel* m_picture;
    QPlainTextEdit* m_text;
    QLabel* m_message;
    QLabel* m_size;
    QLabel* m_leftOut;
    QTimer m_rest;
    BackgroundJob m_job;
};

} // namespace puzzlewright
