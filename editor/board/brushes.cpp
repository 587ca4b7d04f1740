#include "editor/board/brushes.h"

#include "core/render/sprite.h"
#include "core/report/mechanic_text.h"
#include "core/sokoban/mechanics.h"
#include "player/ui/widgets.h"

#include <QActionGroup>
#include <QPainter>
#include <QWidget>

namespace puzzlewright {
namespace {

constexpr int everydayBrushes = 6;
constexpr int brushIconSide = 96;
constexpr auto unnamedMarker = "marker";

QString ruleOfFeature(Feature::Kind kind)
{
    switch (kind) {
    case Feature::Kind::Ice:
        return Brushes::tr("What enters it slides on until it is stopped.");
    case Feature::Kind::Hole:
        return Brushes::tr("Stops the player. A box fills it, and is gone.");
    case Feature::Kind::OneWay:
        return Brushes::tr("Can be entered only the way that it points.");
    case Feature::Kind::Switch:
        return Brushes::tr("A box or the player holds it down.");
    case Feature::Kind::Door:
        return Brushes::tr("Open while every switch of its colour is held down.");
    case Feature::Kind::Teleport:
        return Brushes::tr("Sends what enters to its twin. Drag to make a pair.");
    case Feature::Kind::Exit:
        return Brushes::tr("The player must end on one.");
    case Feature::Kind::None:
        break;
    }
    return {};
}

Colour colourOfBrush(const PaintSettings& settings)
{
    if (settings.brush == Brush::Feature) {
        return settings.feature.colour;
    }
    return settings.brush == Brush::Box || settings.brush == Brush::Target ? settings.colour : Colour::None;
}

} // namespace

Brushes::Brushes(QWidget* page)
    : QObject(page)
    , m_actions(new QActionGroup(this))
    , m_nextVariant(makeAction(page, {}, tr("Next Colour or Direction"), {Qt::Key_8}))
    , m_marker(unnamedMarker)
{
    const QStringList names{tr("Wall"), tr("Floor"), tr("Target"), tr("Box"), tr("Start"), tr("Eraser")}; // By Brush.
    for (int index = 0; index < everydayBrushes; ++index) {
        add(page, names[index], {static_cast<Brush>(index)});
        setShortcuts(m_entries.last().action, {Qt::Key_1 + index});
    }
    for (const FeatureType* type : featureTypes()) {
        add(page, titleOf(type->kind), {Brush::Feature, type->kind, type->hasColour, ruleOfFeature(type->kind)});
    }
    add(page, tr("Coloured box"),
        {.brush = Brush::Box, .hasColour = true, .rule = tr("Fits a target of its colour, or a plain one.")});
    add(page, tr("Coloured target"),
        {.brush = Brush::Target, .hasColour = true, .rule = tr("Takes only a box of its colour.")});
    add(page, tr("Marker"), {.brush = Brush::Marker, .rule = tr("No rule: it names something in your own game.")});
    m_entries.first().action->setChecked(true);
    m_nextVariant->setEnabled(false);

    connect(m_actions, &QActionGroup::triggered, this, [this] {
        m_nextVariant->setEnabled(!variants().isEmpty());
        emit changed();
        emit taken();
    });
    connect(m_nextVariant, &QAction::triggered, this, [this] {
        const QList<Variant> all = variants();
        take(all[(std::ranges::find_if(all, &Variant::isInHand) - all.begin() + 1) % all.size()].settings);
    });
}

void Brushes::add(QWidget* page, const QString& name, Entry entry)
{
    entry.action = m_actions->addAction(makeAction(page, "eraser", name));
    entry.action->setCheckable(true);
    if (!entry.rule.isEmpty()) {
        entry.action->setIconText(name);
        entry.action->setText(name + QStringLiteral(" – ") + entry.rule);
    }
    m_entries << entry;
}

QList<QAction*> Brushes::everyday() const
{
    return m_actions->actions().first(everydayBrushes);
}

QList<QAction*> Brushes::more() const
{
    return m_actions->actions().sliced(everydayBrushes);
}

QString Brushes::name() const
{
    return entryInHand().action->iconText();
}

const Brushes::Entry& Brushes::entryInHand() const
{
    return *std::ranges::find(m_entries, m_actions->checkedAction(), &Entry::action);
}

PaintSettings Brushes::settingsOf(const Entry& entry) const
{
    PaintSettings settings{.brush = entry.brush, .feature = {entry.feature}};
    if (entry.hasColour) {
        (settings.feature ? settings.feature.colour : settings.colour) = m_colour;
    }
    if (settings.feature && typeOf(entry.feature).hasDirection) {
        settings.feature.towards = m_towards;
    }
    if (entry.brush == Brush::Marker) {
        settings.marker = m_marker;
    }
    return settings;
}

QList<Brushes::Variant> Brushes::variants() const
{
    QList<Variant> all;
    PaintSettings settings = inHand();
    if (entryInHand().hasColour) {
        for (const Colour colour : allColours) {
            (settings.feature ? settings.feature.colour : settings.colour) = colour;
            all << Variant{settings, titleOf(colour), colour == m_colour};
        }
    } else if (settings.feature && typeOf(settings.feature.kind).hasDirection) {
        const QStringList names{tr("Leftward"), tr("Upward"), tr("Rightward"), tr("Downward")}; // By Direction.
        for (const Direction towards : directions) {
            settings.feature.towards = towards;
            all << Variant{settings, names[static_cast<int>(towards)], towards == m_towards};
        }
    }
    return all;
}

void Brushes::take(const PaintSettings& settings)
{
    const Colour colour = colourOfBrush(settings);
    const Feature feature = settings.brush == Brush::Feature ? settings.feature : Feature();
    if (colour != Colour::None) {
        m_colour = colour;
    }
    if (feature && typeOf(feature.kind).hasDirection) {
        m_towards = feature.towards;
    }
    if (settings.brush == Brush::Marker) {
        m_marker = settings.marker;
    }
    refreshIcons();
    for (const Entry& entry : std::as_const(m_entries)) {
        if (entry.brush == settings.brush && entry.feature == feature.kind &&
            entry.hasColour == (colour != Colour::None)) {
            entry.action->trigger();
        }
    }
}

void Brushes::setMarker(const QString& name)
{
    m_marker = name.trimmed().isEmpty() ? unnamedMarker : name.trimmed().toStdString();
    emit changed();
}

void Brushes::setSkin(const Skin& skin)
{
    m_skin = skin;
    constexpr std::array sprites{Sprite::WallFront, Sprite::Floor, Sprite::Target, Sprite::Box, Sprite::Player};
    for (int index = 0; index < std::ssize(sprites); ++index) {
        m_entries[index].action->setIcon(QPixmap::fromImage(skin.image(sprites[index], brushIconSide)));
    }
    refreshIcons();
    emit changed();
}

void Brushes::refreshIcons()
{
    for (const Entry& entry : m_entries.sliced(everydayBrushes)) {
        entry.action->setIcon(iconOf(settingsOf(entry)));
    }
}

QIcon Brushes::iconOf(const PaintSettings& settings) const
{
    Board sample(2, 1);
    sample.set({}, Cell::Floor);
    sample.setFeature({1, 0}, {Feature::Kind::Switch, colourOfBrush(settings)}); // It keeps a door shut.
    Sketch sketch(sample);
    paint(sketch, std::array{Point()}, settings);

    QPixmap icon(brushIconSide, brushIconSide);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    for (const Sprite sprite : spritesAt(sketch.board(), {})) {
        painter.drawImage(0, 0, m_skin.image(sprite, brushIconSide));
    }
    painter.end();
    return icon;
}

} // namespace puzzlewright
