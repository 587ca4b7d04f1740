#include "core/formats/common/source.h"
#include "core/formats/common/text_board.h"
#include "core/formats/engines/game_json.h"
#include "core/formats/engines/puzzlescript.h"
#include "core/formats/formats.h"
#include "core/formats/godot/godot.h"
#include "core/formats/grids/any_text.h"
#include "core/formats/grids/arrays.h"
#include "core/formats/laser/cut_paths.h"
#include "core/formats/laser/print_and_cut.h"
#include "core/formats/maps/ldtk.h"
#include "core/formats/maps/pico8.h"
#include "core/formats/native/pack_file.h"
#include "core/formats/pictures/level_picture.h"
#include "core/formats/pictures/photo_file.h"
#include "core/formats/pictures/piece_files.h"
#include "core/formats/pictures/solution_gif.h"
#include "core/formats/print/pdf.h"
#include "core/formats/slc/slc.h"
#include "core/formats/sok/sok.h"
#include "core/formats/tiled/tiled.h"
#include "core/formats/web/first_screen.h"
#include "core/formats/web/web_page.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr int allText = Format::Titles | Format::Authors | Format::Notes;
constexpr int described = Format::ManyLevels | allText;
constexpr int everyday = described | Format::Solutions | Format::Everyday | Format::Text;
constexpr int playable = described | Format::Solutions | Format::Tiles | Format::Look;
constexpr int everything = playable | Format::Everyday | Format::DesignWork | Format::Tags | Format::Mechanics;

QString filterFor(const QString& title, const QStringList& extensions)
{
    return title + " (*." + extensions.join(" *.") + ')';
}

template <auto readTogether>
Result<OpenedPack> readAlone(const Source& source)
{
    return std::move(readTogether({&source, 1}).front());
}

} // namespace

std::span<const Format> formats()
{
    static const QStringList everyKind = kindNames();
    static const QStringList sokoban{SokobanPuzzle::kind};
    static const QStringList pictures = kindNames(&KindTraits::isCut);
    static const Options texts{&notesOption, &solutionsOption};
    static const std::vector<Format> table{
        {.name = "pack",
         .label = QT_TRANSLATE_NOOP("Formats", "Puzzlewright pack"),
         .extensions = {"pwpack"},
         .kinds = everyKind,
         .holds = everything,
         .options = texts + Options{&privateOption},
         .recognises = isZip,
         .read = readZippedPack,
         .writeFile = writeZippedPack},
        {.name = "folder",
         .label = QT_TRANSLATE_NOOP("Formats", "Puzzlewright pack folder"),
         .kinds = everyKind,
         .holds = everything,
         .options = texts + Options{&privateOption},
         .recognises = isPackIndex,
         .read = readPackFolder,
         .writeFolder = writePackFolder,
         .folderIndex = packIndexName},
        {.name = "html",
         .label = QT_TRANSLATE_NOOP("Formats", "Web page"),
         .extensions = {"html", "htm"},
         .kinds = sokoban + pictures,
         .holds = playable | Format::Mechanics,
         .options = texts,
         .uses = {{Purpose::Play,
                   QT_TRANSLATE_NOOP("Formats", "One file that plays in any browser. Mail it, or upload it.")}},
         .writeFile = writeWebPage,
         .preview = previewFirstScreen},
        {.name = "site",
         .label = QT_TRANSLATE_NOOP("Formats", "Web site folder"),
         .kinds = sokoban + pictures,
         .holds = playable | Format::Mechanics,
         .options = texts,
         .uses = {{Purpose::Play,
                   QT_TRANSLATE_NOOP("Formats", "For your own site. Loads quickly, then plays offline.")}},
         .writeFolder = writeWebSite,
         .folderIndex = siteIndexName,
         .preview = previewFirstScreen},
        {.name = "published",
         .label = QT_TRANSLATE_NOOP("Formats", "Published pack"),
         .extensions = {"pwpub"},
         .kinds = everyKind,
         .holds = playable | Format::Mechanics,
         .options = texts,
         .uses = {{Purpose::Play, QT_TRANSLATE_NOOP("Formats", "For people who have the Puzzlewright player.")}},
         .read = readZippedPack,
         .writeFile = writeZippedPack,
         .preview = previewFirstScreen},
        {.name = "sok",
         .label = QT_TRANSLATE_NOOP("Formats", "Sokoban collection"),
         .extensions = {"sok", "txt"},
         .kinds = sokoban,
         .holds = everyday,
         .options = texts,
         .uses = {{Purpose::OtherPrograms,
                   QT_TRANSLATE_NOOP("Formats", "For YASC, JSoko and most others. Holds solutions.")}},
         .read = readSok,
         .writeFile = writeSok,
         .ownLosses = textBoardLosses},
        {.name = "xsb",
         .label = QT_TRANSLATE_NOOP("Formats", "XSB levels"),
         .extensions = {"xsb"},
         .kinds = sokoban,
         .holds = everyday,
         .options = texts,
         .uses = {{Purpose::OtherPrograms, QT_TRANSLATE_NOOP("Formats", "Plain boards, for older programs.")}},
         .read = readSok,
         .writeFile = writeXsb,
         .ownLosses = textBoardLosses},
        {.name = "rle",
         .label = QT_TRANSLATE_NOOP("Formats", "Run-length text"),
         .extensions = {"rle"},
         .kinds = sokoban,
         .holds = everyday,
         .options = texts,
         .uses = {{Purpose::OtherPrograms, QT_TRANSLATE_NOOP("Formats", "One short line for each board.")}},
         .read = readSok,
         .writeFile = writeRle,
         .ownLosses = textBoardLosses},
        {.name = "slc",
         .label = QT_TRANSLATE_NOOP("Formats", "SLC collection"),
         .extensions = {"slc", "xml"},
         .kinds = sokoban,
         .holds = everyday & ~Format::Solutions,
         .options = {&notesOption},
         .uses = {{Purpose::OtherPrograms, QT_TRANSLATE_NOOP("Formats", "XML, for many apps and collection sites.")}},
         .recognises = isSlc,
         .read = readSlc,
         .writeFile = writeSlc,
         .ownLosses = textBoardLosses},
        {.name = "tiled",
         .label = QT_TRANSLATE_NOOP("Formats", "Tiled map"),
         .extensions = {"tmx"},
         .kinds = sokoban,
         .holds = described | Format::Tiles | Format::Mechanics,
         .options = {&notesOption},
         .uses = {{Purpose::Engine, QT_TRANSLATE_NOOP("Formats", "For Tiled, and the engines that import its maps.")}},
         .recognises = isTiled,
         .read = readAlone<readTiled>,
         .readTogether = readTiled,
         .writeFile = writeTiled,
         .ownLosses = tiledRemarks,
         .preview = previewLevel},
        {.name = "arrays",
         .label = QT_TRANSLATE_NOOP("Formats", "Number arrays"),
         .extensions = {"json", "js"},
         .kinds = sokoban,
         .holds = Format::ManyLevels | Format::Text,
         .options = arrayOptions(),
         .uses = {{Purpose::Engine, QT_TRANSLATE_NOOP("Formats", "For a web game that keeps its maps in arrays.")}},
         .read = readAnyText,
         .writeFile = writeArrays,
         .ownLosses = arrayLosses},
        {.name = "game",
         .label = QT_TRANSLATE_NOOP("Formats", "JSON for a game engine"),
         .extensions = {"json"},
         .kinds = sokoban,
         .holds = described | Format::Solutions | Format::Tags | Format::Tiles | Format::Text | Format::Mechanics,
         .options = gameOptions(),
         .uses = {{Purpose::Engine,
                   QT_TRANSLATE_NOOP("Formats", "For Godot, Unity or your own code, with par and difficulty."), nullptr,
                   true}},
         .recognises = isGameJson,
         .read = readGameJson,
         .writeFile = writeGameJson,
         .ownLosses = gameLosses},
        {.name = "puzzlescript",
         .label = QT_TRANSLATE_NOOP("Formats", "PuzzleScript game"),
         .extensions = {"txt"},
         .kinds = sokoban,
         .holds = described | Format::Tiles | Format::Text | Format::Mechanics,
         .options = {&notesOption},
         .uses = {{Purpose::Engine, QT_TRANSLATE_NOOP("Formats", "A whole game, to play and change in PuzzleScript.")}},
         .recognises = isPuzzleScript,
         .read = readPuzzleScript,
         .writeFile = writePuzzleScript,
         .holdsRulesOf = puzzleScriptHolds,
         .ownLosses = puzzleScriptLosses},
        {.name = "tiled-json",
         .label = QT_TRANSLATE_NOOP("Formats", "Tiled map in JSON or Lua"),
         .extensions = {"tmj"},
         .read = readAlone<readTiled>},
        {.name = "ldtk",
         .label = QT_TRANSLATE_NOOP("Formats", "LDtk project"),
         .extensions = {"ldtk", "ldtkl"},
         .recognises = isLdtk,
         .read = readAlone<readLdtk>,
         .readTogether = readLdtk},
        {.name = "godot",
         .label = QT_TRANSLATE_NOOP("Formats", "Godot scene"),
         .extensions = {"tscn"},
         .recognises = isGodotScene,
         .read = readAlone<readGodotScenes>,
         .readTogether = readGodotScenes},
        {.name = "pico8",
         .label = QT_TRANSLATE_NOOP("Formats", "PICO-8 cartridge"),
         .extensions = {"p8"},
         .recognises = isPico8,
         .read = readPico8},
        {.name = "files",
         .label = QT_TRANSLATE_NOOP("Formats", "Zip of level files"),
         .extensions = {"zip"},
         .read = readZippedPack},
        {.name = "grids",
         .label = QT_TRANSLATE_NOOP("Formats", "Levels in a game's source or data"),
         .extensions = {"c", "cpp", "cs", "csv", "gd", "h", "java", "levels", "lua", "lvl", "py", "rs", "ts"},
         .read = readAnyText,
         .readTogether = readAnyTexts},
        {.name = "pdf",
         .label = QT_TRANSLATE_NOOP("Formats", "PDF for printing"),
         .extensions = {"pdf"},
         .kinds = sokoban + pictures,
         .holds = described | Format::Solutions | Format::Tiles | Format::Look | Format::Tags | Format::Mechanics,
         .options = pdfOptions(),
         .uses = {{Purpose::Paper, QT_TRANSLATE_NOOP("Formats", "A puzzle book, or pictures to cut with scissors.")}},
         .writeFile = writePdf,
         .ownLosses = pdfRemarks,
         .preview = previewPdf},
        {.name = "png",
         .label = QT_TRANSLATE_NOOP("Formats", "Picture of a level"),
         .extensions = {"png"},
         .kinds = sokoban + pictures,
         .holds = Format::Mechanics,
         .options = pngOptions(),
         .uses = {{Purpose::Paper, QT_TRANSLATE_NOOP("Formats", "One level, for a worksheet or a slide.")}},
         .writeFile = writeLevelPng,
         .preview = previewLevel},
        {.name = "gif",
         .label = QT_TRANSLATE_NOOP("Formats", "Animation of a solution"),
         .extensions = {"gif"},
         .kinds = sokoban,
         .holds = Format::Mechanics,
         .writeFile = writeSolutionGif},
        {.name = "print-and-cut",
         .label = QT_TRANSLATE_NOOP("Formats", "Print and cut files for a laser"),
         .kinds = pictures,
         .options = printAndCutOptions(),
         .uses = {{Purpose::Laser,
                   QT_TRANSLATE_NOOP("Formats", "A print with bleed, and cut files with the same marks.")}},
         .writeFolder = writePrintAndCut,
         .folderIndex = printAndCutIndexName,
         .ownLosses = makingWarnings,
         .preview = previewPrintAndCut},
        {.name = "svg",
         .label = QT_TRANSLATE_NOOP("Formats", "SVG drawing or cut paths"),
         .extensions = {"svg"},
         .kinds = sokoban + pictures,
         .holds = Format::Mechanics,
         .options = svgOptions(),
         .uses = {{Purpose::Paper, QT_TRANSLATE_NOOP("Formats", "One board that stays sharp at any size."),
                   &KindTraits::usesTiles},
                  {Purpose::Laser,
                   QT_TRANSLATE_NOOP("Formats", "The lines alone, for LightBurn, Glowforge or a plotter."),
                   &KindTraits::isCut}},
         .writeFile = writeLevelSvg,
         .ownLosses = cutPathWarnings,
         .preview = previewLevelSvg},
        {.name = "dxf",
         .label = QT_TRANSLATE_NOOP("Formats", "DXF cut paths"),
         .extensions = {"dxf"},
         .kinds = pictures,
         .options = cutPathOptions(),
         .uses = {{Purpose::Laser, QT_TRANSLATE_NOOP("Formats", "The lines alone, for a shop that asks for DXF.")}},
         .writeFile = writeCutDxf,
         .ownLosses = cutPathWarnings,
         .preview = previewCutPaths},
        {.name = "palapeli",
         .label = QT_TRANSLATE_NOOP("Formats", "Palapeli jigsaw"),
         .extensions = {"puzzle"},
         .kinds = {JigsawPuzzle::kind},
         .options = {&notesOption},
         .uses = {{Purpose::Play, QT_TRANSLATE_NOOP("Formats", "One jigsaw, for people who have KDE's Palapeli.")}},
         .writeFile = writePalapeli,
         .ownLosses = tinyPieceWarnings,
         .preview = previewPieces},
        {.name = "pieces",
         .label = QT_TRANSLATE_NOOP("Formats", "Folder of piece pictures"),
         .kinds = pictures,
         .uses = {{Purpose::Engine,
                   QT_TRANSLATE_NOOP("Formats", "A picture of each piece, with its place and neighbours.")}},
         .writeFolder = writePieces,
         .folderIndex = piecesIndexName,
         .ownLosses = tinyPieceWarnings,
         .preview = previewPieces},
        // Last, so that a .png, .gif or .svg to be written finds its writer first.
        {.name = "photo",
         .label = QT_TRANSLATE_NOOP("Formats", "Photo"),
         .extensions = Photo::readableSuffixes(),
         .recognises = isPhotoFile,
         .read = readPhotoFile},
    };
    return table;
}

QString Format::title() const
{
    return QCoreApplication::translate("Formats", label);
}

QString Format::nameFilter() const
{
    return extensions.isEmpty() ? title() + " (" + folderIndex + ')' : filterFor(title(), extensions);
}

bool Format::canHold(const Level& level) const
{
    const SokobanPuzzle* puzzle = level.sokoban();
    if (puzzle && !puzzle->board.isClassic() &&
        (!(holds & Mechanics) || (holdsRulesOf && !holdsRulesOf(puzzle->board)))) {
        return false;
    }
    return kinds.contains(kindOf(level.puzzle));
}

const Format* formatNamed(const QString& name)
{
    const auto found = std::ranges::find(formats(), name.toLower(), &Format::name);
    return found == formats().end() ? nullptr : &*found;
}

const Format* formatForPath(const QString& path)
{
    const QFileInfo place(path);
    const QString extension = place.suffix().toLower();
    if (place.isDir() || extension.isEmpty() || place.fileName() == packIndexName) {
        return formatNamed("folder");
    }
    const auto found =
        std::ranges::find_if(formats(), [&](const Format& f) { return f.extensions.contains(extension); });
    return found == formats().end() ? nullptr : &*found;
}

QStringList openFilters()
{
    QStringList extensions;
    QStringList filters;
    for (const Format& format : formats()) {
        if (format.read) {
            extensions += format.extensions;
            filters << format.nameFilter();
        }
    }
    extensions.removeDuplicates();
    filters.prepend(filterFor(QCoreApplication::translate("Formats", "All packs and levels"), extensions));
    return filters << QCoreApplication::translate("Formats", "All files") + " (*)";
}

} // namespace puzzlewright
