#include "editor/window/properties/settings_clipboard.h"

#include "core/formats/native/pack_file.h"
#include "core/pack/cut_settings.h"
#include "editor/document/selected.h"
#include "editor/document/tags.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>

namespace puzzlewright {
namespace {

/// A pack of one level, which has no board and no photo.
constexpr auto settingsMimeType = "application/x-puzzlewright-settings";

struct PastedParts {
    bool cut = false;
    bool author = false;
    bool tags = false;
    bool notes = false;
};

std::optional<PastedParts> askWhatToPaste(QWidget* parent, const Level& source, const Document& document)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(SettingsClipboard::tr("Paste Settings"));
    dialog.setMinimumWidth(360);
    auto* column = new QVBoxLayout(&dialog);
    const auto count = static_cast<int>(document.selectedRows().size());
    column->addWidget(headingLabel(SettingsClipboard::tr("Paste onto %Ln level(s)", nullptr, count)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    PastedParts parts;
    const auto shown = [&dialog](const QString& value) {
        QString line = dialog.fontMetrics().elidedText(value.simplified(), Qt::ElideRight, 260);
        return line.isEmpty() ? SettingsClipboard::tr("none") : line.replace('&', "&&");
    };
    const auto offer = [&](bool& part, const QString& text, bool isChosen) {
        auto* box = new QCheckBox(text);
        part = isChosen;
        box->setChecked(isChosen);
        QObject::connect(box, &QCheckBox::toggled, &dialog, [&part](bool isOn) { part = isOn; });
        column->addWidget(box);
    };
    const auto pictures = static_cast<int>(Selected<Picture>(document).parts().size());
    const bool offersCut = source.traits().isCut && pictures > 0;
    if (offersCut) {
        offer(parts.cut, SettingsClipboard::tr("&Kind, cut, play and real size"), true);
        if (pictures < count) {
            column->addWidget(quietLabel(
                SettingsClipboard::tr("%Ln level(s) without a picture cannot take these.", nullptr, count - pictures)));
        }
    }
    offer(parts.author, SettingsClipboard::tr("&Author: %1").arg(shown(source.author)),
          !offersCut && !source.author.isEmpty());
    offer(parts.tags, SettingsClipboard::tr("&Tags: %1").arg(shown(tagsText(source.tags))),
          !offersCut && !source.tags.isEmpty());
    offer(parts.notes, SettingsClipboard::tr("&Notes: %1").arg(shown(source.notes)), false);
    column->addSpacing(6);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(parts) : std::nullopt;
}

LevelEdit pastingOf(const Level& source, PastedParts parts)
{
    LevelEdit edit =
        editOf<Level>(SettingsClipboard::tr("Paste Settings"), [source, parts](Level& level) -> Result<void> {
            level.author = parts.author ? source.author : level.author;
            level.tags = parts.tags ? source.tags : level.tags;
            level.notes = parts.notes ? source.notes : level.notes;
            if (!parts.cut || !level.traits().isCut) {
                return {};
            }
            return withCutSettings(level.puzzle, source.puzzle).map([&level](const Puzzle& puzzle) {
                level.puzzle = puzzle;
            });
        });
    if (parts.cut && !parts.author && !parts.tags && !parts.notes) {
        edit.suits = [](const Level& level) { return level.traits().isCut; };
    }
    edit.isSlow = parts.cut && cutSettingsNeedStudy(source.puzzle);
    return edit;
}

} // namespace

SettingsClipboard::SettingsClipboard(Document& document, QWidget* page)
    : QObject(page)
    , m_document(document)
    , m_page(page)
    , m_copy(makeAction(page, {}, tr("Copy &Settings"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}))
    , m_paste(makeAction(page, {}, tr("Paste S&ettings…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}))
{
    connect(m_copy, &QAction::triggered, this, &SettingsClipboard::copy);
    connect(m_paste, &QAction::triggered, this, &SettingsClipboard::paste);
    const auto enable = [this] {
        for (QAction* action : actions()) {
            action->setEnabled(m_document.currentLevel() != nullptr);
        }
    };
    connect(&document, &Document::rearranged, this, enable);
    enable();
}

void SettingsClipboard::copy()
{
    const Level& level = *m_document.currentLevel();
    const Level settings{.author = level.author,
                         .notes = level.notes,
                         .puzzle =
                             level.traits().isCut ? cutSettingsOf(level.puzzle) : Puzzle(SokobanPuzzle{Board(1, 1)}),
                         .tags = level.tags};
    const Result<QByteArray> bytes = packToBytes({.levels = {settings}});
    if (!bytes) {
        emit m_document.refused(bytes.error().text());
        return;
    }
    auto data = std::make_unique<QMimeData>();
    data->setData(settingsMimeType, *bytes);
    QGuiApplication::clipboard()->setMimeData(data.release());
    emit statusChanged(tr("Copied the settings of level %L1.").arg(m_document.currentRow() + 1));
}

void SettingsClipboard::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Result<Pack> copied = packFromBytes(data ? data->data(settingsMimeType) : QByteArray());
    if (!copied || copied->levels.isEmpty()) {
        emit m_document.refused(tr("The clipboard holds no settings. Copy those of a level first."));
    } else if (const auto parts = askWhatToPaste(m_page, copied->levels.first(), m_document)) {
        m_document.changeSelected(pastingOf(copied->levels.first(), *parts));
    }
}

} // namespace puzzlewright
