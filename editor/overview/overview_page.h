#pragma once

#include <QTimer>
#include <QWidget>

class QPushButton;
class QTableView;

namespace puzzlewright {

class Document;
class PackEvidence;
class JobStatus;
class LevelFilter;
class OverviewModel;
class PackRatings;

/// The pack at a glance: its ramp above a table that can be sorted, and whose selection is the document's.
/// The levels are rated while it is on show.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(Document& document, PackRatings& ratings, const PackEvidence& evidence, const LevelFilter& filter);

signals:
    /// For the selected levels.
    void editRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setUpTable();
    void showWhatTheKindsHave();
    void showTesters(bool hasAttempts);
    [[nodiscard]] QList<int> selectedRows() const;
    void followDocument();
    void tellDocument();
    void sortUnlessTyping();
    void followRatings();
    void rateRowsInView();

    Document& m_document;
    PackRatings& m_ratings;
    OverviewModel* m_model;
    QWidget* m_plotHeading;
    QWidget* m_plot;
    QTableView* m_table;
    JobStatus* m_status;
    QPushButton* m_useOrder;
    QTimer m_scrollRest;
    int m_column; ///< The current one, which a sort keeps.
    bool m_wasComplete = false;
    bool m_isFollowing = false;
    bool m_isSortDue = false;
};

} // namespace puzzlewright
