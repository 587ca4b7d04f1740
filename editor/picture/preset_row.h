#pragma once

#include "editor/document/mixed_controls.h"

#include <QCoreApplication>

namespace puzzlewright {

/// Easy, Medium and Hard, for the selected jigsaws and swap puzzles alike.
class PresetRow : public MixedRow {
    Q_DECLARE_TR_FUNCTIONS(PresetRow)

public:
    explicit PresetRow(Document& document);

    void showSelection();

private:
    Document& m_document;
    Choice* m_choice;
};

} // namespace puzzlewright
