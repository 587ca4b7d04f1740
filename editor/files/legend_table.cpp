#include "editor/files/legend_table.h"

#include "core/render/tile_atlas.h"
#include "core/report/mechanic_text.h"
#include "player/ui/icons.h"
#include "player/ui/widgets.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace puzzlewright {
namespace {

constexpr int symbolIconSide = 24;
constexpr int cellKinds = static_cast<int>(Cell::StartOnTarget) + 1;

QStringList cellTitles()
{
    return {LegendTable::tr("Void"),  LegendTable::tr("Wall"),
            LegendTable::tr("Floor"), LegendTable::tr("Target"),
            LegendTable::tr("Box"),   LegendTable::tr("Box on target"),
            LegendTable::tr("Start"), LegendTable::tr("Start on target")};
}

QIcon pictureOf(const Meaning& meaning, const TileAtlas& atlas)
{
    Board sample(1, 1);
    CellLayers layers = meaning;
    layers.cell = meaning.cell == Cell::Void ? Cell::Floor : meaning.cell;
    sample.setLayers({0, 0}, layers);
    return meaning == Meaning() ? themedIcon("eraser") : QPixmap::fromImage(atlas.draw(sample, sample.bounds()));
}

QString titleOfOther(const Meaning& meaning)
{
    if (meaning.cell != Cell::Void) {
        return meaningText(meaning);
    }
    if (meaning.feature.kind == Feature::Kind::OneWay) {
        return titleOf(meaning.feature.kind) + u' ' + QStringView(u"←↑→↓")[static_cast<int>(meaning.feature.towards)];
    }
    return meaning.feature ? titleOf(meaning.feature.kind) : LegendTable::tr("Marker");
}

QList<Meaning> otherMeaningsOf(const QString& symbol)
{
    using Kind = Feature::Kind;
    QList<Meaning> meanings{Meaning::marker(symbolText(symbol))};
    for (const Kind kind : {Kind::Ice, Kind::Hole, Kind::Exit}) {
        meanings << CellLayers{.feature = {kind}};
    }
    for (const Kind kind : {Kind::Switch, Kind::Door, Kind::Teleport}) {
        meanings << CellLayers{.feature = {kind, Colour::Red}};
    }
    for (const Direction towards : directions) {
        meanings << CellLayers{.feature = Feature::oneWay(towards)};
    }
    return meanings;
}

} // namespace

LegendTable::LegendTable(const QStringList& symbols, QWidget* parent)
    : QWidget(parent)
    , m_atlas({}, 2 * symbolIconSide)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    const QStringList headings = cellTitles() << tr("Other");
    for (int column = 0; column < headings.size(); ++column) {
        QLabel* heading = quietLabel(headings[column]);
        heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        grid->addWidget(heading, 0, column + 1);
        grid->setColumnStretch(column + 1, 1);
    }
    for (const QString& symbol : symbols) {
        addRow(symbol, *grid);
    }
    grid->setRowStretch(m_rows.size() + 1, 1);
}

void LegendTable::addRow(const QString& symbol, QGridLayout& grid)
{
    const qsizetype index = m_rows.size();
    const QString shown = symbol == u" " ? tr("space") : symbol.left(16);
    QLabel* label = headingLabel(shown);
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(2 * symbolIconSide);
    grid.addWidget(label, index + 1, 0);
    Row& row = m_rows.emplaceBack(Row{symbol, new QButtonGroup(this), new QComboBox, otherMeaningsOf(symbol)});
    const QStringList titles = cellTitles();
    for (int cell = 0; cell < cellKinds; ++cell) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setIconSize({symbolIconSide, symbolIconSide});
        button->setAccessibleName(shown + ": " + titles[cell]);
        button->setToolTip(plainToolTip(button->accessibleName()));
        row.cells->addButton(button, cell);
        grid.addWidget(button, index + 1, cell + 1, Qt::AlignCenter);
        // The chosen ones must stand out among so many tiles.
        const QIcon full = pictureOf(static_cast<Cell>(cell), m_atlas);
        const QIcon faint(full.pixmap(button->iconSize() * 2, QIcon::Disabled));
        button->setIcon(faint);
        connect(button, &QToolButton::toggled, button,
                [button, faint, full](bool isChosen) { button->setIcon(isChosen ? full : faint); });
    }
    row.others->setAccessibleName(shown + ": " + tr("Other"));
    row.others->setFocusPolicy(Qt::StrongFocus);
    for (const Meaning& meaning : std::as_const(row.otherMeanings)) {
        row.others->addItem(pictureOf(meaning, m_atlas), titleOfOther(meaning));
    }
    grid.addWidget(row.others, index + 1, cellKinds + 1);
    connect(row.cells, &QButtonGroup::idClicked, this, [this, index](int cell) {
        showMeaning(m_rows[index], static_cast<Cell>(cell));
        emit changed();
    });
    connect(row.others, &QComboBox::activated, this, [this, index](int other) {
        showMeaning(m_rows[index], m_rows[index].otherMeanings[other]);
        emit changed();
    });
}

void LegendTable::showMeaning(Row& row, const Meaning& meaning)
{
    if (!meaning.isPlain() && !row.otherMeanings.contains(meaning)) { // It has a name or a colour of its own.
        const auto alike = std::ranges::find(row.otherMeanings, titleOfOther(meaning), titleOfOther);
        if (alike == row.otherMeanings.end()) {
            row.otherMeanings << meaning;
            row.others->addItem(pictureOf(meaning, m_atlas), titleOfOther(meaning));
        } else {
            *alike = meaning;
            row.others->setItemIcon(alike - row.otherMeanings.begin(), pictureOf(meaning, m_atlas));
        }
    }
    row.others->setCurrentIndex(row.otherMeanings.indexOf(meaning));
    row.cells->setExclusive(false);
    for (int cell = 0; cell < cellKinds; ++cell) {
        row.cells->button(cell)->setChecked(meaning == Meaning(static_cast<Cell>(cell)));
    }
    row.cells->setExclusive(true);
}

void LegendTable::setLegend(const Legend& legend)
{
    for (Row& row : m_rows) {
        showMeaning(row, legend.contains(row.symbol) ? legend.at(row.symbol) : Meaning(Cell::Floor));
    }
}

Legend LegendTable::legend() const
{
    Legend chosen;
    for (const Row& row : m_rows) {
        const int other = row.others->currentIndex();
        chosen[row.symbol] = other < 0 ? Meaning(static_cast<Cell>(row.cells->checkedId())) : row.otherMeanings[other];
    }
    return chosen;
}

} // namespace puzzlewright
