#pragma once

#include "core/formats/formats.h"
#include "player/ui/background_job.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace puzzlewright {

class LegendTable;

/// Reads the same file or text each time. It runs off the GUI thread, so it must capture by value.
using LevelReader = std::function<Result<OpenedPack>(const ReadOptions&)>;

/// Shows the readings of a file's symbols that fit side by side, and a legend to correct by clicking.
class LegendDialog : public QDialog {
    Q_OBJECT

public:
    LegendDialog(LevelReader read, ReadOptions options, const SymbolReading& reading, QWidget* parent);

    /// The levels under the reading on show, once the user has accepted it.
    [[nodiscard]] std::optional<OpenedPack> ask();

private:
    struct Preview;

    [[nodiscard]] QWidget* createChoices();
    [[nodiscard]] ReadOptions optionsWith(const Legend& legend) const;
    void tryLegend();
    void showPreview(const Preview& preview);

    LevelReader m_read;
    ReadOptions m_options;
    QList<Legend> m_legends;
    QButtonGroup* m_choices;
    LegendTable* m_table;
    QSpinBox* m_width;
    QComboBox* m_pairs;
    QListWidget* m_levels;
    QLabel* m_remarks;
    QDialogButtonBox* m_buttons;
    std::optional<OpenedPack> m_opened;
    BackgroundJob m_choicesJob;
    BackgroundJob m_job;
};

} // namespace puzzlewright
