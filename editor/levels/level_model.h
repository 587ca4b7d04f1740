#pragma once

#include "core/report/pack_check.h"
#include "player/ui/thumbnail_cache.h"

#include <QAbstractListModel>
#include <QImage>

namespace puzzlewright {

class Document;

/// The document's levels as rows, with thumbnails and verdicts that fill in as they are looked at.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { NumberRole = Qt::UserRole, SummaryRole, ToneRole, SearchRole };

    static constexpr int thumbnailSide = 112; ///< Sharp at twice the scale.

    explicit LevelModel(Document& document, QObject* parent = nullptr);

    /// A verdict that was reached elsewhere, perhaps with more time than the list allows itself.
    void setVerdict(const Level& level, const LevelVerdict& verdict);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;

signals:
    /// A thumbnail or a verdict came in.
    void decorationsChanged();

private:
    /// Null until the level as it is now has been judged.
    [[nodiscard]] const LevelVerdict* verdictOf(const Level& level) const;
    [[nodiscard]] QString summaryOf(const Level& level) const;

    Document& m_document;
    mutable ThumbnailCache m_thumbnails;
    mutable LevelCache<LevelVerdict> m_verdicts;
};

} // namespace puzzlewright
