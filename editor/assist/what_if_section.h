#pragma once

#include "core/assist/what_if.h"
#include "player/ui/background_job.h"

#include <QWidget>

class QLabel;

namespace puzzlewright {

class Analysis;
class EditCanvas;
class JobStatus;
class WhatIfItem;

/// Keeps the what-if map on the canvas up to date with the board and the brush.
class WhatIfSection : public QWidget {
    Q_OBJECT

public:
    WhatIfSection(EditCanvas& canvas, const Analysis& analysis);

    [[nodiscard]] QAction* toggle() const { return m_toggle; }
    [[nodiscard]] const assist::WhatIfMap& map() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showMap(assist::WhatIfMap map);
    void finish();

    EditCanvas& m_canvas;
    const Analysis& m_analysis;
    QAction* m_toggle;
    QWidget* m_legend;
    QList<QLabel*> m_keys; ///< Of the legend.
    JobStatus* m_status;
    WhatIfItem* m_item;
    BackgroundJob m_job;
};

} // namespace puzzlewright
