#pragma once

#include "editor/window/properties/details_form.h"

#include <QHash>
#include <QMap>
#include <QUuid>

#include <optional>

class QPushButton;

namespace puzzlewright {

class Document;

/// The details of the selected levels. The tags' field has those that all of them share, and each keeps its others.
class LevelDetails : public DetailsForm {
    Q_OBJECT

public:
    explicit LevelDetails(Document& document);

private:
    void refresh();
    void change(const Texts& texts, const QString& field);
    void setSharedTags(const QStringList& tags);
    void offerOtherTags();
    /// How many of the selected levels have each tag.
    [[nodiscard]] QMap<QString, int> tagCounts() const;

    Document& m_document;
    QPushButton* m_otherTags;
    /// By level, the tags that were not shared when typing began. Typing "hardest" passes through "hard", and must
    /// not take that from the levels that had it.
    std::optional<QHash<QUuid, QStringList>> m_ownTags;
    bool m_isTypingTags = false;
};

} // namespace puzzlewright
