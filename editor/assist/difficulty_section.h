#pragma once

#include "editor/assist/pack_ratings.h"

#include <QWidget>

class QLabel;

namespace puzzlewright {

/// The current level's grade and what it is made of.
class DifficultySection : public QWidget {
    Q_OBJECT

public:
    DifficultySection(const Document& document, PackRatings& ratings);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    const Document& m_document;
    PackRatings& m_ratings;
    QLabel* m_grade;
    QLabel* m_measures;
};

} // namespace puzzlewright
