#include "editor/picture/swap_panel.h"

#include "core/base/limits.h"
#include "editor/picture/preset_row.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace puzzlewright {

SwapPanel::SwapPanel(Document& document)
    : m_document(document)
    , m_presets(new PresetRow(document))
    , m_columns(countBox(tr("Columns"), 1, limits::pieces))
    , m_rows(countBox(tr("Rows"), 1, limits::pieces))
    , m_shuffle(slider(tr("Shuffle"), 1, 100))
    , m_numbers(new QCheckBox(tr("Tiles show numbers")))
{
    m_shuffle->setToolTip(tr("From a single swap to a thorough mix"));
    QFormLayout* form = formOn(this);
    form->addRow(headingLabel(tr("Tiles")));
    form->addRow(m_presets);
    form->addRow(tr("Grid"), timesRow(m_columns, m_rows));
    form->addRow(tr("Shuffle"), new MixedRow(m_shuffle));
    form->addRow(m_numbers);

    const auto edit = [&document](const QString& text, auto change, bool merges = false) {
        document.changeSelected(editOf<SwapPuzzle>(text, change, merges));
    };
    for (const auto& [box, side] : {std::pair(m_columns, &GridSize::columns), std::pair(m_rows, &GridSize::rows)}) {
        box->onEntered([edit, side = side](int count) {
            edit(tr("Change Grid"), [&](SwapPuzzle& puzzle) { puzzle.tiles.*side = count; }, true);
        });
    }
    connect(m_shuffle, &QSlider::valueChanged, this,
            [edit](int value) { edit(tr("Change Shuffle"), [&](auto& puzzle) { puzzle.shuffle = value; }, true); });
    connect(m_numbers, &QCheckBox::clicked, this,
            [edit](bool isOn) { edit(tr("Change Tile Numbers"), [&](auto& puzzle) { puzzle.showsNumbers = isOn; }); });
}

void SwapPanel::showSelection()
{
    const Selected<SwapPuzzle> swaps(m_document);
    m_presets->showSelection();
    m_columns->showSetting(swaps.setting([](const SwapPuzzle& puzzle) { return puzzle.tiles.columns; }));
    m_rows->showSetting(swaps.setting([](const SwapPuzzle& puzzle) { return puzzle.tiles.rows; }));
    showSetting(m_shuffle, swaps.setting(&SwapPuzzle::shuffle));
    showSetting(m_numbers, swaps.setting(&SwapPuzzle::showsNumbers));
}

} // namespace puzzlewright
