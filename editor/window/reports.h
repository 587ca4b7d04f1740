#pragma once

#include "core/base/error.h"
#include "core/report/pack_check.h"
#include "player/ui/theme.h"

#include <QDialog>

class QDialogButtonBox;
class QListWidget;

namespace puzzlewright {

class Banner;
class Document;

inline constexpr std::chrono::seconds checkTimePerLevel{1};

/// Lists what a check found, or what was left out. Choosing a level's entry shows that level.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int alternative = Accepted + 1;
    static constexpr int mostEntries = 2000;

    ReportDialog(const QString& title, const QString& summary, QWidget* parent);

    void addRemarks(const QStringList& remarks, Tone tone = Tone::Neutral);
    void addFindings(const QList<Finding>& findings, Document& document);
    /// Turns Close into Cancel, beside a button that accepts the dialog.
    void offer(const QString& text);
    /// Another way to go on, which ends the dialog with `alternative`.
    void offerAlternative(const QString& text);

private:
    QListWidget* m_list;
    QDialogButtonBox* m_buttons;
};

/// Shows the first of a reader's warnings after `news`, with the rest a click away. Does nothing if there are none.
void showWarnings(Banner& banner, const QList<Error>& warnings, const QString& news = {});

} // namespace puzzlewright
