#pragma once

#include "editor/files/legend_dialog.h"

namespace puzzlewright {

class Document;
class EditPage;

/// Brings levels in from a file or from pasted text. It asks what their symbols mean only where that is in doubt,
/// and otherwise says how it read them, with a way to change that.
class LevelIntake {
    Q_DECLARE_TR_FUNCTIONS(LevelIntake)

public:
    /// Returns whether it took the levels. If so, it has shown the warnings.
    using Use = std::function<bool(const OpenedPack&)>;

    LevelIntake(EditPage& page, LevelReader read, ReadOptions options = {});

    /// What the first reading needs, for `settle` to have something to correct.
    [[nodiscard]] ReadOptions firstOptions() const;
    /// Has `use` take the levels, once any doubt is settled, and again whenever the reading is changed.
    void settle(const OpenedPack& opened, const Use& use) const;
    /// The levels once any doubt is settled, to be used with others. Nothing if the user gave up.
    [[nodiscard]] std::optional<OpenedPack> settled(const OpenedPack& opened) const;
    /// A use that adds the levels, in place of those that it added before if nothing was done since.
    [[nodiscard]] Use adding(Document& document, const QString& undoText) const;

private:
    void ask(const SymbolReading& reading, const Use& use) const;
    void deliver(const OpenedPack& opened, const Use& use) const;

    EditPage* m_page;
    LevelReader m_read;
    ReadOptions m_options;
};

} // namespace puzzlewright
