#include "editor/levels/level_delegate.h"

#include "editor/levels/level_model.h"
#include "player/ui/banner.h"

#include <QPainter>

namespace puzzlewright {
namespace {

constexpr int thumbnailSide = LevelModel::thumbnailSide / 2;

QRect titleRect(const QStyleOptionViewItem& option)
{
    const int height = option.fontMetrics.height() + 2;
    return {option.rect.left() + thumbnailSide + 22, option.rect.center().y() - height,
            option.rect.width() - thumbnailSide - 32, height};
}

void drawElided(QPainter* painter, const QRect& rect, const QString& text)
{
    painter->drawText(rect, Qt::AlignVCenter, painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
}

} // namespace

void LevelDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QColor accent = option.palette.color(QPalette::Highlight);
    const QColor ink = option.palette.color(QPalette::WindowText);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent) : Qt::NoPen);
        painter->setBrush(isSelected ? withAlpha(accent, 0.18F) : withAlpha(ink, 0.06F));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(5.5, 1.5, -5.5, -1.5), 7, 7);
    }

    const auto thumbnail = index.data(Qt::DecorationRole).value<QImage>();
    if (!thumbnail.isNull()) {
        QRect place({}, thumbnail.size().scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio));
        place.moveCenter({option.rect.left() + 12 + thumbnailSide / 2, option.rect.center().y()});
        painter->drawImage(place, thumbnail);
    }

    const QRect title = titleRect(option);
    const QString number = index.data(LevelModel::NumberRole).toString() + "  ";
    painter->setPen(option.palette.color(QPalette::PlaceholderText));
    drawElided(painter, title, number);
    const QRect summary = title.translated(0, title.height() + 1);
    const auto tone = static_cast<Tone>(index.data(LevelModel::ToneRole).toInt());
    if (tone != Tone::Neutral) {
        toneIcon(tone, option.palette).paint(painter, QRect(summary.left(), summary.center().y() - 6, 14, 14));
    }
    drawElided(painter, summary.adjusted(19, 0, 0, 0), index.data(LevelModel::SummaryRole).toString());
    painter->setPen(ink);
    drawElided(painter, title.adjusted(option.fontMetrics.horizontalAdvance(number), 0, 0, 0), index.data().toString());
    painter->restore();
}

QSize LevelDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {thumbnailSide, std::max(thumbnailSide, 2 * option.fontMetrics.height()) + 12};
}

void LevelDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex& /*index*/) const
{
    editor->setGeometry(titleRect(option).adjusted(-3, -4, 0, 2));
}

} // namespace puzzlewright
