#include "editor/window/publishing/export_settings.h"

#include "core/formats/print/cut_paths.h"
#include "core/formats/print/pdf.h"
#include "editor/files/arrays_dialog.h"
#include "editor/picture/export_dialogs.h"

#include <QCryptographicHash>
#include <QHash>
#include <QSettings>

namespace puzzlewright {
namespace {

QVariantMap storedForm(const std::any& settings)
{
    if (const auto* arrays = std::any_cast<ArrayLayout>(&settings)) {
        return {{"width", arrays->width}, {"legend", legendText(arrays->legend)}, {"nestsRows", arrays->nestsRows}};
    }
    if (const auto* pdf = std::any_cast<PdfSettings>(&settings)) {
        return {{"paper", int{pdf->paper}}, {"width", pdf->width}, {"solutions", pdf->printsSolutions}};
    }
    if (const auto* cut = std::any_cast<CutPathSettings>(&settings)) {
        return {
            {"width", cut->width}, {"lineWidth", cut->lineWidth}, {"closed", cut->closesPieces},    {"kerf", cut->kerf},
            {"bed", cut->bed},     {"bleed", cut->bleed},         {"numbers", cut->engravesNumbers}};
    }
    return {};
}

std::any settingsFrom(const QVariantMap& stored)
{
    if (stored.contains("legend")) {
        return ArrayLayout{stored["width"].toInt(), parseLegend(stored["legend"].toString()).value_or(Legend()),
                           stored["nestsRows"].toBool()};
    }
    if (const auto* paper = std::ranges::find(pdfPapers, stored.value("paper", -1).toInt()); paper != pdfPapers.end()) {
        return PdfSettings{*paper, stored["width"].toDouble(), stored["solutions"].toBool()};
    }
    if (stored.contains("kerf")) {
        return CutPathSettings{stored["width"].toDouble(), stored["lineWidth"].toDouble(),
                               stored["closed"].toBool(),  stored["kerf"].toDouble(),
                               stored["bed"].toSizeF(),    stored.value("bleed", CutPathSettings().bleed).toDouble(),
                               stored["numbers"].toBool()};
    }
    return {};
}

QString pastExportKey(const QString& packPath)
{
    return "pastExports/" + QCryptographicHash::hash(packPath.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

std::optional<std::any> askExportSettings(QWidget* parent, const Format& format, const Pack& pack)
{
    using Ask = std::optional<std::any> (*)(QWidget*, const Pack&, const std::any& last);
    static const QHash<QString, Ask> dialogs{{"arrays", askArraySettings},
                                             {"pdf", askPdfSettings},
                                             {"svg", askSvgSettings},
                                             {"dxf", askSvgSettings},
                                             {"print-and-cut", askPrintAndCutSettings}};
    const Ask ask = dialogs.value(format.name);
    const QString key = "exportSettings/" + format.name;
    std::optional<std::any> chosen =
        ask ? ask(parent, pack, settingsFrom(QSettings().value(key).toMap())) : std::make_optional<std::any>();
    if (chosen && chosen->has_value()) {
        QSettings().setValue(key, storedForm(*chosen));
    }
    return chosen;
}

std::optional<PastExport> PastExport::of(const QString& packPath)
{
    const QVariantMap stored = packPath.isEmpty() ? QVariantMap() : QSettings().value(pastExportKey(packPath)).toMap();
    PastExport past{formatNamed(stored["format"].toString()), stored["path"].toString(),
                    settingsFrom(stored["settings"].toMap())};
    for (const QString& id : stored["levels"].toStringList()) {
        past.levels << QUuid(id);
    }
    past.acceptedLosses = stored["losses"].toStringList();
    past.omissions = {stored["noNotes"].toBool(), stored["noSolutions"].toBool(), stored["noPrivate"].toBool()};
    return past.format ? std::optional(past) : std::nullopt;
}

void PastExport::rememberFor(const QString& packPath) const
{
    QStringList ids;
    for (const QUuid& id : levels) {
        ids << id.toString();
    }
    if (!packPath.isEmpty()) {
        QSettings().setValue(pastExportKey(packPath), QVariantMap{{"format", format->name},
                                                                  {"path", path},
                                                                  {"settings", storedForm(settings)},
                                                                  {"levels", ids},
                                                                  {"losses", acceptedLosses},
                                                                  {"noNotes", omissions.notes},
                                                                  {"noSolutions", omissions.solutions},
                                                                  {"noPrivate", omissions.privateWork}});
    }
}

} // namespace puzzlewright
