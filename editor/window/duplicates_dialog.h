#pragma once

#include "core/report/duplicates.h"
#include "player/ui/thumbnail_cache.h"

#include <QDialog>

class QListWidget;
class QPushButton;

namespace puzzlewright {

/// Lets the designer choose which level of each set stays, and shows what it would gain from the others.
class DuplicatesDialog : public QDialog {
    Q_OBJECT

public:
    DuplicatesDialog(const Pack& pack, const Arrivals& arrivals, QList<DuplicateSet> sets, QWidget* parent);

    /// Those that are ticked, with the survivors that were chosen.
    [[nodiscard]] QList<DuplicateSet> chosenSets() const;

private:
    [[nodiscard]] QString nameOf(int row) const;
    [[nodiscard]] QString describeSet(const DuplicateSet& set) const;
    [[nodiscard]] QString describeLevel(int row) const;
    void showSet();
    void chooseSurvivor(int index);
    void showOutcome();

    const Pack& m_pack;
    const Arrivals& m_arrivals;
    QList<DuplicateSet> m_sets;
    QListWidget* m_setList;
    QListWidget* m_levelList;
    QListWidget* m_outcome;
    QPushButton* m_remove = nullptr;
    ThumbnailCache m_thumbnails;
    BackgroundJob m_job;
};

} // namespace puzzlewright
