#include "editor/picture/swap_panel.h"

#include "core/base/limits.h"
#include "core/pack/presets.h"
#include "editor/picture/puzzle_edits.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace puzzlewright {

SwapPanel::SwapPanel(Document& document)
    : m_difficulty(new Choice({tr("Easy"), tr("Medium"), tr("Hard")}))
    , m_columns(numberBox(tr("Columns"), 1, limits::pieces))
    , m_rows(numberBox(tr("Rows"), 1, limits::pieces))
    , m_shuffle(slider(tr("Shuffle"), 1, 100))
    , m_numbers(new QCheckBox(tr("Tiles show numbers")))
{
    m_shuffle->setToolTip(tr("From a single swap to a thorough mix"));
    QFormLayout* form = formOn(this);
    form->addRow(headingLabel(tr("Tiles")));
    form->addRow(m_difficulty);
    form->addRow(tr("Grid"), timesRow(m_columns, m_rows));
    form->addRow(tr("Shuffle"), m_shuffle);
    form->addRow(m_numbers);

    const auto edit = [&document](const QString& text, auto change, bool merges = false) {
        editCurrent<SwapPuzzle>(document, text, change, merges);
    };
    connect(m_difficulty, &Choice::chosen, this, [edit](int index) {
        edit(tr("Set Difficulty"), [&](auto& puzzle) { puzzle = withDifficulty(puzzle, allDifficulties[index]); });
    });
    for (QSpinBox* box : {m_columns, m_rows}) {
        connect(box, &QSpinBox::valueChanged, this, [this, edit] {
            edit(tr("Change Grid"), [&](auto& puzzle) { puzzle.tiles = {m_columns->value(), m_rows->value()}; }, true);
        });
    }
    connect(m_shuffle, &QSlider::valueChanged, this,
            [edit](int value) { edit(tr("Change Shuffle"), [&](auto& puzzle) { puzzle.shuffle = value; }, true); });
    connect(m_numbers, &QCheckBox::clicked, this,
            [edit](bool isOn) { edit(tr("Change Tile Numbers"), [&](auto& puzzle) { puzzle.showsNumbers = isOn; }); });
}

void SwapPanel::showPuzzle(const SwapPuzzle& puzzle)
{
    m_difficulty->setChosen(difficultyIndexOf(puzzle));
    showValue(m_columns, puzzle.tiles.columns);
    showValue(m_rows, puzzle.tiles.rows);
    showValue(m_shuffle, puzzle.shuffle);
    m_numbers->setChecked(puzzle.showsNumbers);
}

} // namespace puzzlewright
