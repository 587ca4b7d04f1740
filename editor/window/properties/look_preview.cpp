#include "editor/window/properties/look_preview.h"

#include "core/render/thumbnail.h"
#include "player/ui/banner.h"
#include "player/ui/notes_strip.h"
#include "player/ui/pack_dress.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace puzzlewright {

LookPreview::LookPreview(const Pack& pack)
    : m_header(new PackHeader)
    , m_message(messageStrip())
{
    setAccessibleName(tr("Preview"));
    setFrameShape(QFrame::StyledPanel);
    QLabel* title = headingLabel(pack.details.title.isEmpty() ? tr("Preview") : pack.details.title.simplified());
    title->setAlignment(Qt::AlignCenter);
    title->setMargin(8);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* board = new QLabel;
    board->setAlignment(Qt::AlignCenter);
    board->setBackgroundRole(canvasRole);
    board->setAutoFillBackground(true);
    board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* banner = new Banner;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(title);
    layout->addWidget(m_header);
    layout->addWidget(banner);
    layout->addWidget(m_message);
    layout->addWidget(board, 1);
    banner->showMessage(Tone::Good, tr("Solved!"));
    QPushButton* next = banner->offer(tr("Next Level"), [] {});
    makePrimary(next);
    next->setAutoDefault(false);
    next->setFocusPolicy(Qt::NoFocus);
    next->setAttribute(Qt::WA_TransparentForMouseEvents);

    if (!pack.levels.isEmpty()) {
        m_drawing.start([level = pack.levels.first(), tiles = pack.details.tiles, ratio = devicePixelRatio()](
                            const std::stop_token&) { return centredThumbnail(level, {260, 170}, ratio, Skin(tiles)); },
                        [board](const QImage& image) { board->setPixmap(QPixmap::fromImage(image)); });
    }
}

void LookPreview::setLook(const PackLook& look)
{
    dress(*this, look);
    m_header->setLook(look);
    m_message->setNotes(look.winMessage + u'\n' + look.finalMessage);
}

} // namespace puzzlewright
