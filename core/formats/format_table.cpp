#include "core/formats/arrays.h"
#include "core/formats/formats.h"
#include "core/formats/level_picture.h"
#include "core/formats/pdf.h"
#include "core/formats/photo_file.h"
#include "core/formats/piece_files.h"
#include "core/formats/slc.h"
#include "core/formats/sok.h"
#include "core/formats/text_board.h"
#include "core/formats/tiled.h"
#include "core/formats/web_page.h"
#include "core/pack/pack_file.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr int allKinds = Format::Sokoban | Format::Jigsaws | Format::Swaps;
constexpr int allText = Format::Titles | Format::Authors | Format::Notes;
constexpr int collection = Format::Sokoban | Format::ManyLevels | allText | Format::Solutions;
constexpr int everything = allKinds | collection | Format::Drafts;

QString filterFor(const QString& title, const QStringList& extensions)
{
    return title + " (*." + extensions.join(" *.") + ')';
}

} // namespace

std::span<const Format> formats()
{
    static const std::vector<Format> table{
        {.name = "pack",
         .label = QT_TRANSLATE_NOOP("Formats", "Puzzlewright pack"),
         .extensions = {"pwpack"},
         .holds = everything,
         .recognises = isZip,
         .read = readZippedPack,
         .writeFile = writeZippedPack},
        {.name = "folder",
         .label = QT_TRANSLATE_NOOP("Formats", "Puzzlewright pack folder"),
         .holds = everything,
         .recognises = isPackIndex,
         .read = readPackFolder,
         .writeFolder = writePackFolder,
         .folderIndex = packIndexName},
        {.name = "html",
         .label = QT_TRANSLATE_NOOP("Formats", "Web page"),
         .extensions = {"html", "htm"},
         .holds = allKinds | Format::ManyLevels,
         .writeFile = writeWebPage,
         .ownLosses = webPageLosses},
        {.name = "sok",
         .label = QT_TRANSLATE_NOOP("Formats", "Sokoban collection"),
         .extensions = {"sok", "txt"},
         .holds = collection,
         .read = readSok,
         .writeFile = writeSok,
         .ownLosses = textBoardLosses},
        {.name = "xsb",
         .label = QT_TRANSLATE_NOOP("Formats", "XSB levels"),
         .extensions = {"xsb"},
         .holds = collection,
         .read = readSok,
         .writeFile = writeXsb,
         .ownLosses = textBoardLosses},
        {.name = "rle",
         .label = QT_TRANSLATE_NOOP("Formats", "Run-length text"),
         .extensions = {"rle"},
         .holds = collection,
         .read = readSok,
         .writeFile = writeRle,
         .ownLosses = textBoardLosses},
        {.name = "slc",
         .label = QT_TRANSLATE_NOOP("Formats", "SLC collection"),
         .extensions = {"slc", "xml"},
         .holds = collection & ~Format::Solutions,
         .recognises = isSlc,
         .read = readSlc,
         .writeFile = writeSlc,
         .ownLosses = textBoardLosses},
        {.name = "tiled",
         .label = QT_TRANSLATE_NOOP("Formats", "Tiled map"),
         .extensions = {"tmx"},
         .holds = collection & ~Format::ManyLevels & ~Format::Solutions,
         .recognises = isTiled,
         .read = readTiled,
         .writeFile = writeTiled},
        {.name = "arrays",
         .label = QT_TRANSLATE_NOOP("Formats", "Number arrays"),
         .extensions = {"json", "js"},
         .holds = Format::Sokoban | Format::ManyLevels,
         .recognises = isArrays,
         .read = readArrays,
         .writeFile = writeArrays,
         .ownLosses = arrayLosses},
        {.name = "png",
         .label = QT_TRANSLATE_NOOP("Formats", "Picture of a level"),
         .extensions = {"png"},
         .holds = allKinds,
         .writeFile = writeLevelPng},
        {.name = "svg",
         .label = QT_TRANSLATE_NOOP("Formats", "SVG drawing or cut paths"),
         .extensions = {"svg"},
         .holds = allKinds,
         .writeFile = writeLevelSvg},
        {.name = "pdf",
         .label = QT_TRANSLATE_NOOP("Formats", "PDF for printing"),
         .extensions = {"pdf"},
         .holds = allKinds | Format::ManyLevels,
         .writeFile = writePdf},
        {.name = "palapeli",
         .label = QT_TRANSLATE_NOOP("Formats", "Palapeli jigsaw"),
         .extensions = {"puzzle"},
         .holds = Format::Jigsaws,
         .writeFile = writePalapeli},
        {.name = "pieces",
         .label = QT_TRANSLATE_NOOP("Formats", "Folder of piece pictures"),
         .holds = Format::Jigsaws | Format::Swaps,
         .writeFolder = writePieces,
         .folderIndex = piecesIndexName},
        // Last, so that a .png or .svg to be written finds its writer first.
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
    constexpr std::array contentByKind{Sokoban, Jigsaws, Swaps};
    return (holds & contentByKind[level.puzzle.index()]) != 0;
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
    filters.prepend(filterFor(QCoreApplication::translate("Formats", "All packs and levels"), extensions));
    return filters << QCoreApplication::translate("Formats", "All files") + " (*)";
}

} // namespace puzzlewright
