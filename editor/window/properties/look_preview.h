#pragma once

#include "core/pack/pack.h"
#include "player/ui/background_job.h"

#include <QFrame>

namespace puzzlewright {

class NotesStrip;
class PackHeader;

/// A look on the player's own widgets: the head of the list of levels, and the first level as it is won.
class LookPreview : public QFrame {
    Q_OBJECT

public:
    explicit LookPreview(const Pack& pack);

    void setLook(const PackLook& look);

private:
    PackHeader* m_header;
    NotesStrip* m_message;
    BackgroundJob m_drawing;
};

} // namespace puzzlewright
