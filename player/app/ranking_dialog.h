#pragma once

#include "core/pack/level.h"
#include "core/play/ranking.h"

#include <QDialog>

namespace puzzlewright {

/// One level's wins, the best first, with the latest selected.
class RankingDialog : public QDialog {
    Q_OBJECT

public:
    RankingDialog(const Level& level, QList<Score> ranking, QWidget* parent);

private:
    void exportCsv();

    QList<Score> m_ranking;
};

} // namespace puzzlewright
