#include "editor/window/properties/help_section.h"

#include "editor/document/document.h"
#include "player/ui/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QVBoxLayout>

namespace puzzlewright {

HelpSection::HelpSection(Document& document)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("Help for players")));
    const auto addSwitch = [&](bool PlayerHelp::* field, const QString& text, const QString& toolTip) {
        auto* box = new QCheckBox(text);
        box->setToolTip(toolTip);
        box->setChecked(document.pack().details.help.*field);
        layout->addWidget(box);
        connect(box, &QCheckBox::clicked, &document, [&document, field](bool isOn) {
            PackDetails details = document.pack().details;
            details.help.*field = isOn;
            document.changeDetails(tr("Edit Pack Details"), details);
        });
        connect(&document, &Document::detailsChanged, box,
                [&document, field, box] { box->setChecked(document.pack().details.help.*field); });
    };
    addSwitch(&PlayerHelp::hints, tr("Allow hints"), tr("Players may ask for the next move."));
    addSwitch(&PlayerHelp::solutions, tr("Allow solutions"),
              tr("Players may watch stored solutions, and paste their own."));
    addSwitch(&PlayerHelp::lostWarning, tr("Warn of a lost position"),
              tr("Turn it off to measure how long testers play on before they notice."));
}

} // namespace puzzlewright
