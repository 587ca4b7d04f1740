#include "core/formats/print/pdf_settings.h"

#include "core/formats/laser/cut_sheets.h"

#include <QLocale>

#include <array>

namespace puzzlewright::pdf {
namespace {

using Choice = option::OneOf::Choice;

constexpr std::array paperSizes{QPageSize::A5, QPageSize::A4,     QPageSize::A3,    QPageSize::A2,
                                QPageSize::A1, QPageSize::Letter, QPageSize::Legal, QPageSize::Tabloid};
constexpr std::array<Choice, paperSizes.size()> papers{{{"a5", "A5"},
                                                        {"a4", "A4"},
                                                        {"a3", "A3"},
                                                        {"a2", "A2"},
                                                        {"a1", "A1"},
                                                        {"letter", "Letter"},
                                                        {"legal", "Legal"},
                                                        {"tabloid", "Tabloid"}}};
constexpr std::array covers{Choice{"auto", QT_TRANSLATE_NOOP("Options", "Automatic")},
                            Choice{"light", QT_TRANSLATE_NOOP("Options", "Light on ink")},
                            Choice{"full", QT_TRANSLATE_NOOP("Options", "Full colour")},
                            Choice{"none", QT_TRANSLATE_NOOP("Options", "No cover")}};
constexpr std::array lineStyles{Choice{"bold", QT_TRANSLATE_NOOP("Options", "Bold")},
                                Choice{"dashed", QT_TRANSLATE_NOOP("Options", "Dashed")},
                                Choice{"fine", QT_TRANSLATE_NOOP("Options", "Fine")}};

QJsonArray localPaper(const Pack& /*pack*/, const QJsonValue& last)
{
    return {!last.isUndefined()                                                  ? last
            : QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? "letter"
                                                                                 : "a4"};
}

constexpr OptionOf<option::OneOf> paperOption{{.name = "paper",
                                               .label = QT_TRANSLATE_NOOP("Options", "Paper"),
                                               .help = QT_TRANSLATE_NOOP("Options", "The paper size"),
                                               .proposals = localPaper},
                                              {papers, 1}};
constexpr OptionOf<option::OneOf> coverOption{
    {.name = "cover",
     .label = QT_TRANSLATE_NOOP("Options", "Cover"),
     .help = QT_TRANSLATE_NOOP("Options",
                               "A cover in the pack's look. By default a light one, and none for a single level")},
    {covers}};
constexpr OptionOf<option::Count> perPageOption{
    {.name = "per-page",
     .label = QT_TRANSLATE_NOOP("Options", "Levels to a page"),
     .help = QT_TRANSLATE_NOOP("Options", "Sokoban levels to a page. A large board or a long note takes more room"),
     .needs = &KindTraits::usesTiles},
    {.least = 1, .most = 6, .usual = 4}};
constexpr OptionOf<option::Switch> chaptersOption{
    {.name = "chapters",
     .label = QT_TRANSLATE_NOOP("Options", "Chapters by tag"),
     .help = QT_TRANSLATE_NOOP("Options", "Each level's first tag names its chapter, and so is printed"),
     .suitsOtherPacks = false},
    {}};
constexpr OptionOf<option::OneOf> cutLinesOption{
    {.name = "cut-lines",
     .label = QT_TRANSLATE_NOOP("Options", "Cut lines"),
     .help = QT_TRANSLATE_NOOP("Options", "The lines on a picture: bold or dashed for scissors, fine for a knife"),
     .needs = &KindTraits::isCut},
    {lineStyles}};
constexpr OptionOf<option::Switch> baseSheetOption{
    {.name = "base-sheet",
     .label = QT_TRANSLATE_NOOP("Options", "A base sheet to lay the pieces on"),
     .help = QT_TRANSLATE_NOOP("Options", "After each picture, its pieces' outlines at the same size"),
     .needs = &KindTraits::isCut},
    {}};

} // namespace

Options Settings::options()
{
    return {&paperOption,     &coverOption,    &perPageOption, &widthOption,    &cutLinesOption,
            &baseSheetOption, &chaptersOption, &notesOption,   &solutionsOption};
}

Settings Settings::from(const OptionValues& options, const Pack& pack)
{
    const auto cover = static_cast<Cover>(options[coverOption]);
    const Cover automatic = pack.levels.size() > 1 ? Cover::Light : Cover::None;
    return {.paper = paperSizes[options[paperOption]],
            .cover = cover == Cover::Automatic ? automatic : cover,
            .levelsPerPage = options[perPageOption],
            .hasChapters = options[chaptersOption],
            .pictureWidth = options[widthOption],
            .cutLines = static_cast<CutLines>(options[cutLinesOption]),
            .hasBaseSheet = options[baseSheetOption]};
}

} // namespace puzzlewright::pdf
