#pragma once

#include <QWidget>

namespace puzzlewright {

class PartyLink;

/// Where guests join, for those who stand by the computer. It hides until the party listens.
class InvitationStrip : public QWidget {
    Q_OBJECT

public:
    InvitationStrip(PartyLink& link, bool isPlaytest);
};

} // namespace puzzlewright
