#pragma once

#include <QObject>

namespace puzzlewright {

/// macOS hands a program the files to open as events, and not as arguments.
class FileRequests : public QObject {
    Q_OBJECT

public:
    explicit FileRequests(QObject* parent);

signals:
    void opened(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace puzzlewright
