#include "editor/window/properties/tile_set_section.h"

#include "core/formats/pictures/tile_sheet.h"
#include "editor/document/document.h"
#include "editor/picture/picture_import.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace puzzlewright {

TileSetSection::TileSetSection(Document& document)
    : m_document(document)
    , m_strip(new QLabel)
    , m_reset(new QPushButton(tr("Use the Standard Tiles")))
{
    auto* chooser = new QPushButton(tr("Choose…"));
    auto* saver = new QPushButton(tr("Save as Template…"));
    m_strip->setAccessibleName(tr("Sokoban tiles"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(chooser);
    buttons->addWidget(saver);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("Sokoban tiles")));
    layout->addWidget(m_strip);
    layout->addWidget(quietLabel(
        tr("One picture with the tiles in a row: wall, floor, target, box and player, or all those of the template.")));
    layout->addLayout(buttons);
    layout->addWidget(m_reset);
    layout->addWidget(divider());

    connect(chooser, &QPushButton::clicked, this, &TileSetSection::choose);
    connect(saver, &QPushButton::clicked, this, &TileSetSection::saveTemplate);
    connect(m_reset, &QPushButton::clicked, this, [this] { use({}); });
    connect(&document, &Document::tilesChanged, this, &TileSetSection::refresh);
    connect(&document, &Document::rearranged, this, [this] {
        setVisible(m_document.pack().has(&KindTraits::usesTiles) || m_document.pack().details.tiles != Photo());
    });
    refresh();
}

void TileSetSection::refresh()
{
    constexpr int shownSide = 23;
    const Photo& tiles = m_document.pack().details.tiles;
    QImage strip = Skin(tiles).strip().scaledToHeight(qRound(shownSide * devicePixelRatio()), Qt::SmoothTransformation);
    strip.setDevicePixelRatio(devicePixelRatio());
    m_strip->setPixmap(QPixmap::fromImage(strip));
    m_reset->setVisible(tiles != Photo());
}

void TileSetSection::choose()
{
    const QString path = askForPhoto(this);
    const auto read = [&path](const Monitor&) { return readTileSet(path); };
    const auto tiles = path.isEmpty() ? std::nullopt : runWithProgress(this, tr("Opening the picture…"), read);
    if (tiles && *tiles) {
        use(**tiles);
    } else if (tiles) {
        showFailure(this, tr("The picture cannot be a tile set."), tiles->error().message);
    }
}

void TileSetSection::saveTemplate()
{
    const QString path = askPathToWrite(this, tr("Save as Template"), *formatNamed("png"), tr("Tiles"));
    const Skin skin(m_document.pack().details.tiles);
    const bool isSheet = skin.isSheet() || std::ranges::any_of(m_document.pack().levels, [](const Level& level) {
                             return level.sokoban() && !level.sokoban()->board.isPlain();
                         });
    if (const auto written = path.isEmpty() ? Result<void>() : writePng(isSheet ? skin.sheet() : skin.strip(), path);
        !written) {
        showFailure(this, tr("The template could not be saved."), written.error().text());
    }
}

void TileSetSection::use(const Photo& tiles)
{
    PackDetails details = m_document.pack().details;
    details.tiles = tiles;
    m_document.changeDetails(tr("Change Tiles"), details);
}

} // namespace puzzlewright
