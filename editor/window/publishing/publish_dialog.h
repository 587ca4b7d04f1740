#pragma once

#include "core/formats/publication.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace puzzlewright {

class Document;
class DocumentFile;
class FormatChoice;
class OptionsForm;
class PublishPreview;
class TargetList;

/// Makes a target: by its purpose, a format with its options, the levels and a path. It writes nothing itself.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(Document& document, const DocumentFile& file, const QList<int>& selectedRows, QWidget* parent);

    /// With the id and name of the saved target that it changes, or with no id if it is new.
    [[nodiscard]] Target target() const;
    [[nodiscard]] bool isToBeKept() const;
    /// So that the next pack begins with them.
    void rememberChoices() const;

signals:
    void publishRequested();
    void publishAllRequested();

protected:
    bool focusNextPrevChild(bool isForwards) override;

private:
    [[nodiscard]] QLayout* createColumns();
    [[nodiscard]] QLayout* createFooter();
    void listPurposes();
    [[nodiscard]] Purpose purpose() const;
    [[nodiscard]] OptionValues lastOptions(const Format& format) const;
    void showPurpose();
    void showFormat(const std::optional<Target>& saved = {});
    void showTarget(int index);
    void listLevels(const QList<QUuid>& saved);
    void proposePath();
    void browse();
    void updatePreview();

    Document& m_document;
    const DocumentFile& m_file;
    QList<QUuid> m_selected;
    QListWidget* m_purposes;
    TargetList* m_targets;
    FormatChoice* m_formats;
    QComboBox* m_levels;
    QScrollArea* m_optionsArea;
    OptionsForm* m_options = nullptr;
    PublishPreview* m_preview;
    QLineEdit* m_path;
    QCheckBox* m_keeps;
    QPushButton* m_publish = nullptr;
    QMap<Purpose, QVariantMap> m_carried; ///< Options go along from one format to another of the same purpose.
    QString m_folder;
    std::optional<Target> m_saved; ///< The one that is being changed.
};

} // namespace puzzlewright
