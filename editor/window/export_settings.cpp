#include "editor/window/export_settings.h"

#include "editor/files/arrays_dialogs.h"
#include "editor/picture/export_dialogs.h"

#include <QHash>

namespace puzzlewright {

std::optional<std::any> askExportSettings(QWidget* parent, const Format& format, const Pack& pack)
{
    using Ask = std::optional<std::any> (*)(QWidget*, const Pack&);
    static const QHash<QString, Ask> dialogs{
        {"arrays", askArraySettings}, {"pdf", askPdfSettings}, {"svg", askSvgSettings}};
    const Ask ask = dialogs.value(format.name);
    return ask ? ask(parent, pack) : std::make_optional<std::any>();
}

} // namespace puzzlewright
