#pragma once

#include "core/pack/pack_look.h"
#include "player/ui/background_job.h"

#include <QImage>
#include <QWidget>

class QLabel;

/// Showing a pack's look.
namespace puzzlewright {

class NotesStrip;

/// Gives a widget and all within it the look's accent, and its background behind the boards.
void dress(QWidget& widget, const PackLook& look);

/// For the messages that a win reveals.
[[nodiscard]] NotesStrip* messageStrip();

/// The logo and the welcome, on the background. It hides while the look has none of them.
class PackHeader : public QWidget {
    Q_OBJECT

public:
    PackHeader();

    void setLook(const PackLook& look);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PackLook m_look;
    QWidget* m_card;
    QLabel* m_logo;
    NotesStrip* m_welcome;
    QImage m_background;
    BackgroundJob m_decoding;
};

} // namespace puzzlewright
