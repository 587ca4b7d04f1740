#include "editor/window/publishing/export_settings.h"

#include "editor/window/publishing/options_form.h"

#include <QBoxLayout>
#include <QCryptographicHash>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSettings>

namespace puzzlewright {
namespace {

OptionValues settingsFrom(const QVariant& stored, const Format* format)
{
    return OptionValues::fromJson(QJsonObject::fromVariantMap(stored.toMap()), format ? format->options : Options())
        .value_or(OptionValues());
}

QString pastExportKey(const QString& packPath)
{
    return "pastExports/" + QCryptographicHash::hash(packPath.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

std::optional<OptionValues> askExportSettings(QWidget* parent, const Format& format, const Pack& pack)
{
    const QString key = "exportOptions/" + format.name;
    QDialog dialog(parent);
    dialog.setWindowTitle(format.title());
    auto* form = new OptionsForm(format.options, pack, settingsFrom(QSettings().value(key), &format));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    layout->addWidget(buttons);
    QObject::connect(form, &OptionsForm::changed, buttons,
                     [form, buttons] { buttons->button(QDialogButtonBox::Ok)->setEnabled(form->problem().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (!form->values().toJson().isEmpty() && dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    QSettings().setValue(key, form->values().toJson().toVariantMap());
    return form->values();
}

std::optional<PastExport> PastExport::of(const QString& packPath)
{
    const QVariantMap stored = packPath.isEmpty() ? QVariantMap() : QSettings().value(pastExportKey(packPath)).toMap();
    PastExport past{formatNamed(stored["format"].toString()), stored["path"].toString()};
    past.settings = settingsFrom(stored["options"], past.format);
    for (const QString& id : stored["levels"].toStringList()) {
        past.levels << QUuid(id);
    }
    past.acceptedLosses = stored["losses"].toStringList();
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
                                                                  {"options", settings.toJson().toVariantMap()},
                                                                  {"levels", ids},
                                                                  {"losses", acceptedLosses}});
    }
}

} // namespace puzzlewright
