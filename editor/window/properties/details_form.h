#pragma once

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace puzzlewright {

/// Title, author, notes and tags, of a level or of the pack.
class DetailsForm : public QWidget {
    Q_OBJECT

public:
    struct Texts {
        QString title;
        QString author;
        QString notes;
        QString designNotes;
        QStringList tags;
    };

    explicit DetailsForm(bool hasTags, QWidget* parent = nullptr);

    void setTexts(const Texts& texts);
    /// For several levels, which share no title. `mixed` names the fields in which they differ, as `edited` does.
    void setSeveral(bool isSeveral, const QStringList& mixed);
    /// The design notes and tags, for the foot of the tab, which takes them over.
    [[nodiscard]] QWidget* designersPart() const { return m_designersPart; }

signals:
    /// `field` is the same for keys typed in a row into one field.
    void edited(const puzzlewright::DetailsForm::Texts& texts, const QString& field);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Texts m_texts;
    QLineEdit* m_title;
    QLineEdit* m_author;
    QPlainTextEdit* m_notes;
    QPlainTextEdit* m_designNotes;
    QLineEdit* m_tags;
    QWidget* m_designersPart;
};

} // namespace puzzlewright
