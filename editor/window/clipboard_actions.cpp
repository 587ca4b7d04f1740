#include "editor/window/clipboard_actions.h"

#include "core/formats/formats.h"
#include "core/formats/native/features_json.h"
#include "core/formats/native/pack_file.h"
#include "core/pack/solutions.h"
#include "core/report/credit.h"
#include "core/sokoban/board_text.h"
#include "core/sokoban/implied_level.h"
#include "editor/board/edit_canvas.h"
#include "editor/document/document.h"
#include "editor/levels/level_list.h"
#include "editor/levels/level_panel.h"
#include "editor/picture/picture_import.h"
#include "editor/scan/picture_intake.h"
#include "editor/sokoban/sokoban_editor.h"
#include "editor/window/edit_page.h"
#include "editor/window/storage/level_intake.h"
#include "editor/window/storage/merging.h"
#include "player/ui/banner.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

namespace puzzlewright {
namespace {

constexpr auto cellsMimeType = "application/x-puzzlewright-cells+json";
constexpr auto packMimeType = "application/x-puzzlewright-pack";

QByteArray joined(const Rows& rows)
{
    QByteArrayList lines;
    std::ranges::transform(rows, std::back_inserter(lines), QByteArray::fromStdString);
    return lines.join('\n');
}

/// Their numbers, as a list.
QString selectedWithMechanics(const Document& document)
{
    QStringList numbers;
    for (const int row : document.selectedRows()) {
        if (const SokobanPuzzle* puzzle = document.pack().levels.at(row).sokoban();
            puzzle && !puzzle->board.isClassic()) {
            numbers << QString::number(row + 1);
        }
    }
    return QLocale().createSeparatedList(numbers);
}

Result<Board> cellsIn(const QMimeData& data)
{
    FieldTaker fields(QJsonDocument::fromJson(data.data(cellsMimeType)).object());
    return takeBoard(fields);
}

QStringList localFilesOf(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

ClipboardActions::ClipboardActions(Document& document, EditPage& page)
    : QObject(&page)
    , m_document(document)
    , m_page(page)
{
    const auto add = [&](const QString& iconName, const QString& text, QKeySequence::StandardKey key, auto handler) {
        m_actions << makeAction(&page, iconName, text,
                                QKeySequence::keyBindings(key).mid(0, key == QKeySequence::Delete ? 1 : 2));
        connect(m_actions.last(), &QAction::triggered, this, handler);
    };
    add("cut", tr("Cu&t"), QKeySequence::Cut, [this] {
        if (copy()) {
            remove();
        }
    });
    add("copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    add("paste", tr("&Paste"), QKeySequence::Paste, [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
            insert(*data);
        }
    });
    add("delete", tr("&Delete"), QKeySequence::Delete, [this] { remove(); });
    add("select", tr("Select &All"), QKeySequence::SelectAll, [this] { selectAll(); });
}

EditCanvas& ClipboardActions::canvas() const
{
    return m_page.sokobanEditor().canvas();
}

bool ClipboardActions::isEditingSokoban() const
{
    return m_page.currentEditor() == &m_page.sokobanEditor();
}

bool ClipboardActions::hasSelectedCells() const
{
    return isEditingSokoban() && !canvas().selection().isEmpty() && !isListFocused();
}

bool ClipboardActions::isListFocused() const
{
    return m_page.focusedLevels() != nullptr;
}

bool ClipboardActions::copy()
{
    auto data = std::make_unique<QMimeData>();
    if (hasSelectedCells()) {
        Board clip = reframed(canvas().board(), canvas().selection());
        clip.setSpareBoxes(false); // That belongs to the level, not to its cells.
        data->setData(cellsMimeType, QJsonDocument(boardJson(clip)).toJson(QJsonDocument::Compact));
        if (clip.isClassic()) { // Any other would pass for plain Sokoban as text.
            data->setText(QString::fromLatin1(joined(rowsOf(clip))) + '\n');
        }
    } else {
        const Pack pack{{.author = m_document.pack().details.author}, m_page.levelPanel().selectedLevels()};
        const auto copied = runWithProgress(&m_page, tr("Copying…"), [&pack](const Monitor&) {
            return std::pair(packToBytes(pack), levelsAsText(creditedLevels(pack, {})));
        });
        if (pack.levels.isEmpty() || !copied) {
            return false;
        }
        if (!copied->first) {
            emit m_document.refused(copied->first.error().text());
            return false;
        }
        data->setData(packMimeType, *copied->first);
        data->setText(copied->second);
        QString status = tr("Copied %n level(s).", nullptr, static_cast<int>(pack.levels.size()));
        if (const QString numbers = selectedWithMechanics(m_document); !numbers.isEmpty()) {
            status += u' ' + tr("With mechanics, and so only for pasting into Puzzlewright: level %1").arg(numbers);
        }
        emit m_page.statusChanged(status);
    }
    QGuiApplication::clipboard()->setMimeData(data.release());
    return true;
}

void ClipboardActions::remove()
{
    if (hasSelectedCells()) {
        Sketch sketch(canvas().board());
        lift(sketch, canvas().selection());
        canvas().commit(sketch, tr("Delete Cells"));
    } else if (isListFocused() && m_page.focusedLevels()->selectionModel()->hasSelection()) {
        // A stray key must not take the level on the canvas, or one that the search hides.
        m_page.levelPanel().deleteSelectedLevels();
    }
}

void ClipboardActions::selectAll()
{
    if (isEditingSokoban() && !isListFocused()) {
        m_page.sokobanEditor().selectAll();
    } else {
        m_page.levelPanel().list().selectAll();
    }
}

void ClipboardActions::insert(const QMimeData& data)
{
    if (data.hasFormat(cellsMimeType)) {
        const Result<Board> clip = cellsIn(data);
        if (!clip) {
            emit m_document.refused(tr("Nothing was pasted. %1").arg(clip.error().text()));
        } else if (isEditingSokoban()) {
            canvas().startPasting(*clip);
        } else {
            m_document.addLevels(tr("Paste"), {Level{.puzzle = SokobanPuzzle{*clip}}});
        }
    } else if (data.hasFormat(packMimeType)) {
        insertPack(data.data(packMimeType));
    } else if (const QStringList paths = localFilesOf(data); !paths.isEmpty()) {
        emit filesReceived(paths);
    } else if (data.hasImage() || data.hasFormat("image/png")) {
        // Later, so that the program that it was dragged from does not wait for the answer to a dialog.
        QTimer::singleShot(0, this,
                           [this, picture = HandedPicture(data)] { receivePicture(&m_page, m_document, picture); });
    } else if (data.hasText()) {
        insertText(data.text());
    }
}

void ClipboardActions::insertPack(const QByteArray& bytes)
{
    const auto pack =
        runWithProgress(&m_page, tr("Pasting…"), [&bytes](const Monitor&) { return packFromBytes(bytes); });
    if (pack && *pack) {
        mergeLevels(m_document, m_page, tr("Paste"), **pack);
    } else if (pack) {
        emit m_document.refused(pack->error().text());
    }
}

void ClipboardActions::insertText(const QString& text)
{
    const LevelReader read = [text](const ReadOptions& options) { return readPackFromText(text, options); };
    const LevelIntake intake(m_page, read);
    const auto outcome = runWithProgress(&m_page, tr("Pasting…"), [&](const Monitor& monitor) {
        ReadOptions options = intake.firstOptions();
        options.monitor = monitor;
        Result<OpenedPack> opened = read(options);
        const bool isSure = opened && !(opened->symbols && opened->symbols->isInDoubt);
        return std::pair(std::move(opened), isSure ? failure(Error()) : movesFromText(text));
    });
    if (!outcome) {
        return;
    }
    if (const auto& [opened, moves] = *outcome; moves) {
        offerUsesOfMoves(*moves);
    } else if (opened) {
        intake.settle(*opened, intake.adding(m_document, tr("Paste")));
    } else {
        emit m_document.refused(tr("Nothing was pasted. %1").arg(opened.error().text()));
    }
}

void ClipboardActions::offerUsesOfMoves(const std::string& lurd)
{
    const std::optional<Board> implied = levelImpliedBy(lurd);
    const Replay played = isEditingSokoban() ? replay(canvas().board(), lurd) : Replay{};
    const auto count = static_cast<int>(lurd.size());
    Banner& banner = m_page.banner();
    if (played.solves) {
        m_page.showPassingMessage(Tone::Good, tr("The %n pasted move(s) solve this level.", nullptr, count));
    } else {
        m_page.showPassingMessage(Tone::Neutral, tr("The %n pasted move(s) do not solve this level.", nullptr, count));
    }
    if (!played.moves.empty()) {
        banner.offer(tr("Replay"), [this, lurd] { emit watchRequested(lurd); });
    }
    if (played.solves && isNewSolution(*m_document.currentLevel()->sokoban(), played.moves)) {
        banner.offer(tr("Store"), [this, moves = played.moves] {
            m_document.changeCurrentPuzzle(tr("Store Solution"),
                                           withSolution(*m_document.currentLevel()->sokoban(), tr("Pasted"), moves));
        });
    }
    if (implied) {
        banner.offer(tr("Make a Level from Them"), [this, puzzle = SokobanPuzzle{*implied, {{tr("Pasted"), lurd}}}] {
            m_document.addLevels(tr("Paste"), {Level{.puzzle = puzzle}});
        });
    }
}

} // namespace puzzlewright
