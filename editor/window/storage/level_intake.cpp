#include "editor/window/storage/level_intake.h"

#include "editor/document/document.h"
#include "editor/window/edit_page.h"
#include "editor/window/storage/merging.h"
#include "player/ui/banner.h"

namespace puzzlewright {

LevelIntake::LevelIntake(EditPage& page, LevelReader read, ReadOptions options)
    : m_page(&page)
    , m_read(std::move(read))
    , m_options(std::move(options))
{
}

ReadOptions LevelIntake::firstOptions() const
{
    ReadOptions options = m_options;
    options.mayGuess = true;
    return options;
}

void LevelIntake::settle(const OpenedPack& opened, const Use& use) const
{
    if (opened.symbols && opened.symbols->isInDoubt) {
        ask(*opened.symbols, use);
    } else {
        deliver(opened, use);
    }
}

std::optional<OpenedPack> LevelIntake::settled(const OpenedPack& opened) const
{
    const bool isInDoubt = opened.symbols && opened.symbols->isInDoubt;
    return isInDoubt ? LegendDialog(m_read, m_options, *opened.symbols, m_page).ask() : opened;
}

LevelIntake::Use LevelIntake::adding(Document& document, const QString& undoText) const
{
    return [&document, page = m_page, undoText,
            added = std::make_shared<const QUndoCommand*>()](const OpenedPack& opened) {
        QUndoStack& stack = document.undoStack();
        if (*added && stack.command(stack.index() - 1) == *added && stack.undoText() == undoText) {
            stack.undo();
        }
        const bool isAdded = mergeLevels(document, *page, undoText, opened.pack, opened.warnings);
        *added = isAdded ? stack.command(stack.index() - 1) : nullptr;
        return isAdded;
    };
}

void LevelIntake::ask(const SymbolReading& reading, const Use& use) const
{
    if (std::optional<OpenedPack> opened = LegendDialog(m_read, m_options, reading, m_page).ask()) {
        if (opened->symbols && opened->warnings.isEmpty()) { // A correction may need correcting too.
            opened->warnings << Error{tr("It was read as %1.").arg(legendText(opened->symbols->legends.first()))};
        }
        m_page->banner().hide();
        deliver(*opened, use);
    }
}

void LevelIntake::deliver(const OpenedPack& opened, const Use& use) const
{
    if (use(opened) && opened.symbols && !opened.warnings.isEmpty()) {
        m_page->banner().offer(tr("Change Reading…"), [intake = *this, reading = *opened.symbols, use] {
            LevelIntake(intake).ask(SymbolReading(reading), Use(use)); // Copies, since this button is about to go.
        });
    }
}

} // namespace puzzlewright
