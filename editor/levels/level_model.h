#pragma once

#include "player/ui/thumbnail_cache.h"

#include <QAbstractListModel>
#include <QImage>

namespace puzzlewright {

class Document;
class PackVerdicts;

/// The document's levels as rows, with thumbnails and verdicts that fill in as they are looked at.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { NumberRole = Qt::UserRole, SummaryRole, ToneRole };

    static constexpr int thumbnailSide = 112; ///< Sharp at twice the scale.

    LevelModel(Document& document, PackVerdicts& verdicts, QObject* parent);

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
    [[nodiscard]] QString summaryOf(const Level& level) const;

    Document& m_document;
    mutable ThumbnailCache m_thumbnails;
    PackVerdicts& m_verdicts;
};

} // namespace puzzlewright
