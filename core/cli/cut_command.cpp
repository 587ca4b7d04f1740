#include "core/base/limits.h"
#include "core/cli/output.h"
#include "core/cut/shaped/figure_forms.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/formats/laser/cut_sheets.h"
#include "core/formats/publication.h"
#include "core/pack/level.h"
#include "core/pack/shaping_edits.h"

#include <QColor>
#include <QFileInfo>
#include <QFontDatabase>

#include <span>

namespace puzzlewright::cli {
namespace {

struct CutArguments {
    std::string photo;
    Output output;
    std::string title;
    std::string kind = "jigsaw";
    QSize pieceSize;
    QSize grid;
    int pieces = 0;
    CutStyle style;
    const CLI::Option* connector = nullptr;
    std::string mode = "tray";
    bool rotatesPieces = false;
    int shuffle = SwapPuzzle().shuffle;
    bool showsNumbers = false;
    std::string backdrop = "white";
    std::string outline = outlineNames[0];
    std::vector<std::string> figures;
    double leastNeck = 0;
    Parts parts = Parts::Near;
    std::string font;
    bool separatesLetters = false;
};

std::optional<CutSize> cutSizeOf(const CutArguments& arguments)
{
    if (arguments.pieceSize.isValid()) {
        return PieceSize{arguments.pieceSize.width(), arguments.pieceSize.height()};
    }
    if (arguments.grid.isValid()) {
        return GridSize{arguments.grid.width(), arguments.grid.height()};
    }
    return arguments.pieces > 0 ? std::optional<CutSize>(PieceCount{arguments.pieces}) : std::nullopt;
}

Puzzle puzzleOf(const CutArguments& arguments, const Picture& picture)
{
    const std::optional<CutSize> size = cutSizeOf(arguments);
    if (arguments.kind == "swap") {
        return SwapPuzzle{picture, CutPlan{picture.size(), size.value_or(SwapPuzzle().tiles)}.grid(), arguments.shuffle,
                          arguments.showsNumbers};
    }
    return JigsawPuzzle{picture, size.value_or(JigsawPuzzle().cutSize), arguments.style,
                        arguments.mode == "table" ? JigsawMode::Table : JigsawMode::Tray, arguments.rotatesPieces};
}

Result<Shape> drawingIn(const QString& path, DrawingUse use, Parts parts, const QStringList& names)
{
    if (!QFileInfo::exists(path)) {
        return failure(Error{Cli::tr("“%1” is no file, and none of these: %2.").arg(path, names.join(", "))});
    }
    return silhouetteOfSvg(path, use, parts)
        .map_error([&path](const DrawingFault& fault) { return Error{fault.message, path}; })
        .map([&path](const Silhouette& silhouette) {
            for (const QString& note : silhouette.notes) {
                printNote(Error{note, path}.text());
            }
            return silhouette.shape;
        });
}

Result<Shape> figureIn(const QString& given, const CutArguments& arguments)
{
    if (given.startsWith("text:")) {
        const QString font = QString::fromStdString(arguments.font);
        if (!font.isEmpty() && !QFontDatabase::hasFamily(font)) {
            return failure(Error{Cli::tr("The font “%1” is not installed.").arg(font)});
        }
        return silhouetteOfLetters(given.mid(5), {font, arguments.separatesLetters});
    }
    return figureNames().contains(given.toLower())
               ? figureNamed(given.toLower())
               : drawingIn(given, DrawingUse::Figure, arguments.parts, figureNames() << "text:LETTERS");
}

/// For an enumeration whose values have these names.
template <typename Enum>
void addNamedOption(CLI::App& command, const std::string& flag, Enum& value, std::span<const char* const> names,
                    const std::string& help)
{
    const std::vector<std::string> allowed(names.begin(), names.end());
    const auto choose = [&value, allowed](const std::string& name) {
        value = static_cast<Enum>(std::ranges::find(allowed, name) - allowed.begin());
    };
    command.add_option_function<std::string>(flag, choose, help)->check(CLI::IsMember(allowed));
}

Result<JigsawPuzzle> shaped(JigsawPuzzle jigsaw, const CutArguments& arguments)
{
    jigsaw.millimetresWide = arguments.output.options()[widthOption];
    if (arguments.leastNeck > 0) {
        jigsaw.millimetresWide = CutPathSettings().widthOf(jigsaw);
        jigsaw.leastNeck = arguments.leastNeck;
    }
    QStringList names(outlineNames.begin(), outlineNames.end());
    const QString outline = QString::fromStdString(arguments.outline);
    jigsaw.shaping.outline =
        names.contains(outline.toLower()) ? static_cast<Outline>(names.indexOf(outline.toLower())) : Outline::Drawn;
    names.removeAt(static_cast<int>(Outline::Drawn));
    const Result<Shape> rings = jigsaw.shaping.outline == Outline::Drawn
                                    ? drawingIn(outline, DrawingUse::Outline, arguments.parts, names)
                                    : Shape();
    Result<JigsawPuzzle> made = rings.and_then([&jigsaw](const Shape& shape) {
        jigsaw.shaping.rings = shape;
        return withPhotoRedrawn(jigsaw).and_then(withPhotoStudied);
    });
    for (const std::string& figure : arguments.figures) {
        made = made.and_then([&](const JigsawPuzzle& before) {
            return figureIn(QString::fromStdString(figure), arguments).map([&before](const Shape& shape) {
                return withFigure(before, shape);
            });
        });
    }
    return made;
}

Error refusesConnector(const CutFamily& family)
{
    QStringList others;
    for (const CutFamily& other : cutFamilies()) {
        if (other.takesConnector()) {
            others << other.name;
        }
    }
    return {
        Cli::tr("The shape “%1” has no choice of connector. Leave out --connector, or choose one of these shapes: %2.")
            .arg(family.name, others.join(", "))};
}

Result<Status> cut(const CutArguments& arguments)
{
    const QString path = QString::fromStdString(arguments.photo);
    const QColor backdrop = QColor::fromString(QString::fromStdString(arguments.backdrop));
    if (!backdrop.isValid()) {
        return failure(Error{Cli::tr("The backdrop must be a colour such as white or #204060.")});
    }
    if (arguments.connector->count() > 0 && !arguments.style.family->takesConnector()) {
        return failure(refusesConnector(*arguments.style.family));
    }
    std::vector<std::string> sources = arguments.figures;
    sources.insert(sources.end(), {arguments.photo, arguments.outline});
    const auto isReplaced = [&arguments](const std::string& source) {
        const QString name = QString::fromStdString(source);
        return QFileInfo(name).isFile() && wouldReplace(arguments.output.path(), name);
    };
    if (std::ranges::any_of(sources, isReplaced)) {
        return failure(replacesSource(arguments.output.path()));
    }
    return arguments.output.format()
        .and_then([&](const Format*) { return Photo::fromFile(path); })
        .and_then([&](const Photo& photo) -> Result<Status> {
            const QString title =
                arguments.title.empty() ? QFileInfo(path).completeBaseName() : QString::fromStdString(arguments.title);
            Level level{.title = title, .puzzle = puzzleOf(arguments, {.photo = photo, .backdrop = backdrop.rgb()})};
            if (const auto* jigsaw = std::get_if<JigsawPuzzle>(&level.puzzle)) {
                const Result<JigsawPuzzle> made = shaped(*jigsaw, arguments);
                if (!made) {
                    return failure(made.error());
                }
                level.puzzle = *made;
            }
            const CutPlan plan = cutPlanOf(level.puzzle);
            if (const auto problem = plan.problem()) {
                return failure(Error{*problem, path});
            }
            // The same call writes the same file.
            level.id = QUuid::createUuidV5({}, QStringLiteral("%1 %2 %3 %4 %5")
                                                   .arg(photo.id(), kindOf(level.puzzle))
                                                   .arg(plan.grid().columns)
                                                   .arg(plan.grid().rows)
                                                   .arg(arguments.style.seed));
            return arguments.output.write({.details = {.title = title}, .levels = {level}}, {}, {figureLossesOf(plan)});
        });
}

} // namespace

Action declareCut(CLI::App& command)
{
    const auto arguments = std::make_shared<CutArguments>();
    command.add_option("photo", arguments->photo, "A JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF, BMP or SVG file")
        ->required();
    arguments->output.declare(command);
    command.add_option("--title", arguments->title, "The level's title (default: the photo's name)");
    command.add_option("--kind", arguments->kind, "The kind of puzzle (default: jigsaw)")
        ->check(CLI::IsMember({"jigsaw", "swap"}));
    CLI::Option* pieceSize = addSizeOption(command, "--piece-size", arguments->pieceSize, "A piece's size in pixels");
    CLI::Option* grid = addSizeOption(command, "--grid", arguments->grid, "Columns and rows (default for swap: 3x3)");
    grid->excludes(pieceSize);
    command.add_option("--pieces", arguments->pieces, "About this many pieces (default for jigsaw: 24)")
        ->check(CLI::Range(2, limits::pieces))
        ->excludes(pieceSize, grid);
    command.add_option("--backdrop", arguments->backdrop, "The colour behind a transparent photo (default: white)");

    const auto chooseShape = [arguments](const std::string& name) {
        const Result<const CutFamily*> family = cutFamilyNamed(QString::fromStdString(name));
        if (!family) {
            throw CLI::ValidationError("--shape", family.error().message.toStdString());
        }
        arguments->style.family = *family;
    };
    command.add_option_function<std::string>("--shape", chooseShape, "Jigsaw: the pieces' shape (default: classic)")
        ->type_name(cutFamilyNames().join('|').toStdString());
    command.add_option("--outline", arguments->outline, "Jigsaw: rounded, circle, heart, transparency, or an SVG file")
        ->type_name("NAME|FILE.svg");
    command
        .add_option("--figure", arguments->figures,
                    "Jigsaw: a piece shaped like " + figureNames().join(", ").toStdString() +
                        ", text:LETTERS or an SVG file")
        ->allow_extra_args(false)
        ->type_name("NAME|FILE.svg");
    addNamedOption(command, "--parts", arguments->parts, partsNames,
                   "Jigsaw: join a drawing's near parts (default), join all, or keep the largest");
    command.add_option("--font", arguments->font, "Jigsaw: the family of the letters' font");
    command.add_flag("--separate-letters", arguments->separatesLetters, "Jigsaw: each letter is a piece");
    addNamedOption(command, "--connector", arguments->style.connector, connectorNames,
                   "Jigsaw: the form of the tabs, unless the shape is square or flowing (default: knob)");
    arguments->connector = command.get_option("--connector");
    command
        .add_option("--least-neck-mm", arguments->leastNeck, "Jigsaw: no tab is thinner, at the puzzle's real width")
        ->check(CLI::Range(0.0, JigsawPuzzle::widestLeastNeck));
    command.add_option("--seed", arguments->style.seed, "Jigsaw: another seed draws other tabs (default: 1)");
    command.add_option("--tab-size", arguments->style.tabSize, "Jigsaw (default: 60)")->check(CLI::Range(0, 100));
    command.add_option("--irregularity", arguments->style.irregularity, "Jigsaw (default: 50)")
        ->check(CLI::Range(0, 100));
    command.add_option("--mode", arguments->mode, "Jigsaw: how it is played (default: tray)")
        ->check(CLI::IsMember({"tray", "table"}));
    command.add_flag("--rotate-pieces", arguments->rotatesPieces, "Jigsaw: pieces start turned");
    command.add_option("--shuffle", arguments->shuffle, "Swap: how far the tiles are mixed (default: 100)")
        ->check(CLI::Range(1, 100));
    command.add_flag("--numbers", arguments->showsNumbers, "Swap: tiles show numbers");
    return [arguments] { return cut(*arguments); };
}

} // namespace puzzlewright::cli
