#pragma once

#include "editor/document/selected.h"

#include <QDialog>

#include <optional>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace puzzlewright {

/// What the selected levels keep back until they are won, and the piece counts that they offer.
class GiftDialog : public QDialog {
    Q_OBJECT

public:
    GiftDialog(const Selected<Level>& levels, QWidget* parent);

    /// It changes only the fields that were touched, so that levels keep what they differ in.
    [[nodiscard]] LevelEdit edit() const;

private:
    void showLevels(const Selected<Level>& levels);
    /// Nothing unless the field holds a few numbers.
    [[nodiscard]] std::optional<QList<OtherCount>> counts() const;
    [[nodiscard]] QString problem() const;

    Level m_first;
    QCheckBox* m_mystery;
    QLineEdit* m_title;
    QLineEdit* m_counts;
    QPlainTextEdit* m_message;
    QLineEdit* m_link;
    bool m_isMysteryTouched = false;
};

} // namespace puzzlewright
