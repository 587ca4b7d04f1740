#include "editor/picture/preset_row.h"

#include "core/pack/presets.h"
#include "editor/picture/puzzle_edits.h"

namespace puzzlewright {

PresetRow::PresetRow(Document& document)
    : MixedRow(new Choice({tr("Easy"), tr("Medium"), tr("Hard")}))
    , m_document(document)
    , m_choice(findChild<Choice*>())
{
    connect(m_choice, &Choice::chosen, this, [this](int index) {
        m_document.changeSelected(editOfEitherCut(
            tr("Set Difficulty"), [index](auto& puzzle) { puzzle = withDifficulty(puzzle, allDifficulties[index]); }));
    });
}

void PresetRow::showSelection()
{
    const Selected<JigsawPuzzle> jigsaws(m_document);
    const Selected<SwapPuzzle> swaps(m_document);
    const Setting<int> ofJigsaws = jigsaws.setting(difficultyIndexOf<JigsawPuzzle>);
    const Setting<int> ofSwaps = swaps.setting(difficultyIndexOf<SwapPuzzle>);
    Setting<int> preset = jigsaws.parts().isEmpty() ? ofSwaps : ofJigsaws;
    preset.isMixed |= !swaps.parts().isEmpty() && (ofSwaps.isMixed || ofSwaps.value != preset.value);
    showSetting(m_choice, preset);
}

} // namespace puzzlewright
