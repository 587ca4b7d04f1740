#include "core/render/legend.h"

#include "core/render/tile_atlas.h"
#include "core/sokoban/mechanics.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace puzzlewright {
namespace {

struct Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)
};

Board sampleOf(std::initializer_list<CellLayers> cells)
{
    Board sample(static_cast<int>(cells.size()), 1);
    int x = 0;
    for (const CellLayers& layers : cells) {
        sample.setLayers({x++, 0}, layers);
    }
    return sample;
}

/// In the colour or the direction of the first that the board has. It must have one.
LegendEntry entryFor(const Board& board, Mechanic mechanic)
{
    const std::vector<Point> cells = cellsOf(board, mechanic);
    const CellLayers first = board.layersAt(cells.front());
    const CellLayers alone{Cell::Floor, first.feature};
    switch (mechanic) {
    case Mechanic::Ice:
        return {sampleOf({alone}), Legend::tr("Ice"),
                Legend::tr("Whatever steps or is pushed onto ice slides until something stops it."), cells};
    case Mechanic::Hole:
        return {sampleOf({alone}), Legend::tr("Hole"),
                Legend::tr("You cannot cross a hole. A box fills it, and is gone."), cells};
    case Mechanic::OneWay:
        return {sampleOf({alone}), Legend::tr("One-way floor"),
                Legend::tr("It can be entered only in the arrow's direction."), cells};
    case Mechanic::Door:
        return {sampleOf({{Cell::Floor, {Feature::Kind::Switch, first.feature.colour}},
                          {Cell::Floor, {Feature::Kind::Door, first.feature.colour}}}),
                Legend::tr("Switch and door"),
                Legend::tr("A door is open while every switch with its sign is held down."), cells};
    case Mechanic::Teleport:
        return {sampleOf({alone, alone}), Legend::tr("Teleport"),
                Legend::tr("It sends you or a box to its twin, if that is free."), cells};
    case Mechanic::Exit:
        return {sampleOf({alone}), Legend::tr("Exit"), Legend::tr("Finish on an exit, with every target covered."),
                cells};
    case Mechanic::Colour:
        break;
    }
    const Colour colour = first.boxColour == Colour::None ? first.targetColour : first.boxColour;
    return {sampleOf({{.cell = Cell::Box, .boxColour = colour}, {.cell = Cell::Target, .targetColour = colour}}),
            Legend::tr("Coloured box"), Legend::tr("A target with a sign needs a box with the same sign."), cells};
}

LegendEntry spareBoxesEntry(const Board& board)
{
    return {sampleOf({{Cell::Box}}), Legend::tr("Spare boxes"), Legend::tr("Not every box needs a target."),
            board.cellsWhere(hasBox)};
}

LegendEntry markerEntry(const QString& text)
{
    return {sampleOf({{.cell = Cell::Floor, .markers = {"marker"}}}), Legend::tr("Marker"), text, {}};
}

QFont legendFont(QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(LegendLayout::fontSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting); // It is drawn at any scale.
    return font;
}

} // namespace

QList<LegendEntry> rulesOf(const Board& board)
{
    QList<LegendEntry> entries;
    const MechanicSet used = mechanicsOf(board);
    for (const Mechanic mechanic : allMechanics) {
        if (used.contains(mechanic)) {
            entries << entryFor(board, mechanic);
        }
    }
    if (board.hasSpareBoxes()) {
        entries << spareBoxesEntry(board);
    }
    return entries;
}

QList<LegendEntry> legendOf(const Board& board)
{
    constexpr int mostCharacters = 70;
    QList<LegendEntry> entries = rulesOf(board);
    QStringList names;
    for (const auto& [cell, markers] : board.markers()) {
        for (const std::string& name : markers) {
            names << QString::fromStdString(name).simplified();
        }
    }
    if (!names.isEmpty()) {
        names.removeDuplicates();
        const QString all = names.join(", ");
        entries << markerEntry(all.size() > mostCharacters ? all.left(mostCharacters) + u'…' : all);
    }
    return entries;
}

QList<LegendEntry> legendOf(const QList<Board>& boards)
{
    QList<LegendEntry> entries;
    for (const Mechanic mechanic : allMechanics) {
        const auto has = [mechanic](const Board& board) { return mechanicsOf(board).contains(mechanic); };
        if (const auto first = std::ranges::find_if(boards, has); first != boards.end()) {
            entries << entryFor(*first, mechanic);
        }
    }
    if (const auto first = std::ranges::find_if(boards, &Board::hasSpareBoxes); first != boards.end()) {
        entries << spareBoxesEntry(*first);
    }
    if (std::ranges::any_of(boards, [](const Board& board) { return !board.markers().empty(); })) {
        entries << markerEntry(Legend::tr("It changes nothing in play."));
    }
    return entries;
}

QSize LegendLayout::sizeOf(const QList<LegendEntry>& legend)
{
    if (legend.isEmpty()) {
        return {0, 0};
    }
    int widest = 0;
    for (const LegendEntry& entry : legend) {
        widest = std::max({widest, QFontMetrics(legendFont(QFont::Bold)).horizontalAdvance(entry.name),
                           QFontMetrics(legendFont(QFont::Normal)).horizontalAdvance(entry.rule)});
    }
    // With some room for a viewer of SVG whose font is wider.
    return {textLeft + widest * 108 / 100 + margin, topOf(legend.size() - 1) + sampleSide + margin};
}

QImage renderWithLegend(const Board& board, int cellSide, const Skin& skin)
{
    using Layout = LegendLayout;
    QImage drawn = renderBoard(board, cellSide, skin);
    const QList<LegendEntry> legend = legendOf(board);
    if (legend.isEmpty()) {
        return drawn;
    }
    const qreal scale = std::clamp(cellSide / 64.0, 0.75, 2.0); // Legible however small the cells are.
    const QSize panel = Layout::sizeOf(legend) * scale;
    QImage picture(std::max(drawn.width(), panel.width()), drawn.height() + panel.height(), drawn.format());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.drawImage((picture.width() - drawn.width()) / 2, 0, drawn);
    painter.translate(0, drawn.height());
    painter.fillRect(0, 0, picture.width(), panel.height(), Qt::white);
    painter.scale(scale, scale);
    painter.setPen(QColor(Layout::textInk));
    const TileAtlas atlas(skin, qRound(Layout::sampleSide * scale));
    for (qsizetype index = 0; index < legend.size(); ++index) {
        const LegendEntry& entry = legend[index];
        const int top = Layout::topOf(index);
        painter.drawImage(QRect(Layout::margin, top, entry.sample.width() * Layout::sampleSide, Layout::sampleSide),
                          atlas.draw(entry.sample, entry.sample.bounds()));
        painter.setFont(legendFont(QFont::Bold));
        painter.drawText(Layout::textLeft, top + Layout::nameBaseline, entry.name);
        painter.setFont(legendFont(QFont::Normal));
        painter.drawText(Layout::textLeft, top + Layout::ruleBaseline, entry.rule);
    }
    painter.end();
    return picture;
}

} // namespace puzzlewright
