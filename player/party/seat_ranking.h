#pragma once

#include "core/pack/pack.h"
#include "player/party/seat_card.h"
#include "player/ui/background_job.h"

#include <QJsonObject>

class QLabel;
class QTreeWidget;

namespace puzzlewright {

class PartyLink;

/// What a seat shows to those who pass by: the rounds' pictures, the results to beat, and the top ten.
class SeatRanking : public SeatCard {
    Q_OBJECT

public:
    SeatRanking(Pack pack, PartyLink& controls);

private:
    void showRounds(const QJsonObject& state);
    void drawPictures();
    void showTable(const QJsonObject& state);

    Pack m_pack;
    QList<int> m_levels; ///< Those on show.
    QList<QLabel*> m_pictures;
    QList<QLabel*> m_captions;
    QTreeWidget* m_table;
    QLabel* m_note;
    BackgroundJob m_drawing;
};

} // namespace puzzlewright
