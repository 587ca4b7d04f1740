#pragma once

#include "core/formats/formats.h"
#include "core/formats/print/pdf_chapters.h"
#include "core/formats/print/pdf_pages.h"
#include "core/formats/print/pdf_settings.h"

#include <memory>

namespace puzzlewright::pdf {

/// Lays a job out as pages. Both the file and its preview draw those.
class Book {
public:
    explicit Book(const WriteJob& job);

    [[nodiscard]] bool hasSolutions() const;
    /// Quick: it reads no photo, makes no cut and solves nothing.
    [[nodiscard]] Result<void> layOutPuzzles();
    /// After the puzzles. It may take a search for each level.
    [[nodiscard]] Result<void> layOutSolutions(const Monitor& monitor);
    [[nodiscard]] QList<Page> takePages() { return m_pages.takeAll(); }

private:
    [[nodiscard]] bool hasContents() const { return m_chapters.size() > 1; }
    void layOutOpening();
    void layOutTitle();
    void layOutContents();
    [[nodiscard]] Result<void> layOutChapter(const Chapter& chapter);

    const WriteJob& m_job;
    Settings m_settings;
    QList<Chapter> m_chapters;
    PdfPages m_pages;
    /// Of each chapter, then of the solutions. The contents come before them, and read this once they are drawn.
    std::shared_ptr<QList<int>> m_firstPages = std::make_shared<QList<int>>();
};

} // namespace puzzlewright::pdf
