#include "editor/picture/making_section.h"

#include "core/formats/laser/cut_sheets.h"
#include "core/report/making_report.h"
#include "editor/picture/crop_geometry.h"
#include "player/ui/controls.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace puzzlewright {
namespace {

MeasureBox* millimetreBox(const QString& name, double least, double most)
{
    auto* box = new MeasureBox(name, least, most);
    box->setDecimals(1);
    box->setSingleStep(most > 100 ? 10 : 0.5);
    box->setSuffix(MakingSection::tr(" mm"));
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

MakingSection::MakingSection(Document& document)
    : m_document(document)
    , m_form(formOn(this))
    , m_hasSize(new QCheckBox(tr("It has a real size")))
    , m_width(millimetreBox(tr("Width"), 10, JigsawPuzzle::mostMillimetres))
    , m_height(millimetreBox(tr("Height"), 1, 10 * JigsawPuzzle::mostMillimetres))
    , m_neck(millimetreBox(tr("Least neck"), 0, JigsawPuzzle::widestLeastNeck))
    , m_figures(quietLabel())
    , m_warnings(plainLabel())
{
    m_height->setToolTip(tr("The picture is cropped to this ratio"));
    m_neck->setSpecialValueText(tr("Any"));
    m_neck->setToolTip(tr("Thinner tabs and figures are widened. A tab that then has no room is left out."));
    m_warnings->setWordWrap(true);
    m_form->addRow(headingLabel(tr("Print and cut")));
    m_form->addRow(m_hasSize);
    for (MeasureBox* box : {m_width, m_height, m_neck}) {
        m_form->addRow(box->accessibleName(), box);
    }
    m_form->addRow(m_figures);
    m_form->addRow(m_warnings);

    const auto edit = [this](auto change) {
        m_document.changeSelected(editOf<JigsawPuzzle>(tr("Change Real Size"), change, true));
    };
    connect(m_hasSize, &QCheckBox::clicked, this, [edit](bool isOn) {
        edit([isOn](JigsawPuzzle& puzzle) {
            if (isOn != (puzzle.millimetresWide > 0)) {
                puzzle.millimetresWide = isOn ? std::max(10, qRound(CutPathSettings().widthOf(puzzle))) : 0;
                puzzle.leastNeck = 0;
            }
        });
    });
    m_width->onEntered(
        [edit](double width) { edit([width](JigsawPuzzle& puzzle) { puzzle.millimetresWide = width; }); });
    m_neck->onEntered([edit](double neck) {
        edit([neck](JigsawPuzzle& puzzle) { puzzle.leastNeck = puzzle.millimetresWide > 0 ? neck : 0; });
    });
    m_height->onEntered([edit](double height) {
        edit([height](JigsawPuzzle& puzzle) { cropToRealSize(puzzle, {puzzle.millimetresWide, height}); });
    });
}

void MakingSection::showSelection()
{
    const Selected<JigsawPuzzle> jigsaws(m_document);
    const Setting<bool> hasSize = jigsaws.setting([](const JigsawPuzzle& each) { return each.millimetresWide > 0; });
    showSetting(m_hasSize, hasSize);
    for (QWidget* row : {m_width, m_height, m_neck}) {
        m_form->setRowVisible(row, hasSize.value || hasSize.isMixed);
    }
    m_form->setRowVisible(m_figures, hasSize.value);
    m_width->showSetting(jigsaws.setting(&JigsawPuzzle::millimetresWide));
    m_height->showSetting(jigsaws.setting([](const JigsawPuzzle& each) { return realSizeOf(each).height(); }));
    m_neck->showSetting(jigsaws.setting(&JigsawPuzzle::leastNeck));
}

void MakingSection::showFigures(const Making* making)
{
    const bool isReal = making && making->scale > 0;
    QPalette warning = palette();
    warning.setColor(QPalette::WindowText, toneColour(Tone::Warning, palette()));
    m_warnings->setPalette(warning);
    m_figures->setText(isReal ? making->figures() : QString());
    m_warnings->setText(isReal ? making->warnings().join(u'\n') : QString());
    m_form->setRowVisible(m_warnings, !m_warnings->text().isEmpty());
}

} // namespace puzzlewright
