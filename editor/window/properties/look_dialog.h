#pragma once

#include "core/pack/pack.h"

#include <QDialog>

class QFormLayout;

namespace puzzlewright {

/// Sets a pack's look, beside a preview of it.
class LookDialog : public QDialog {
    Q_OBJECT

public:
    LookDialog(const Pack& pack, QWidget* parent);

    [[nodiscard]] const PackLook& look() const { return m_look; }

signals:
    void changed();

private:
    void addPhotoRow(const QString& name, Photo PackLook::* photo);
    void addColourRow(const QString& name, QColor PackLook::* colour);
    void addTextRow(const QString& name, const QString& example, QString PackLook::* text);
    /// A button that chooses, with one beside it that clears. Gives both.
    std::pair<QPushButton*, QAction*> addChooserRow(const QString& name);

    PackLook m_look;
    QFormLayout* m_form;
};

} // namespace puzzlewright
