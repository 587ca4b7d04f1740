#include "editor/window/publishing/format_choice.h"

#include "player/ui/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr auto suitsRole = Qt::AccessibleDescriptionRole;

class FormatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(accent, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
            painter->setBrush(withAlpha(accent, 0.12F));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
        }
        const QRect text = option.rect.adjusted(10, 7, -8, -7);
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(
            text, Qt::AlignBottom,
            option.fontMetrics.elidedText(index.data(suitsRole).toString(), Qt::ElideRight, text.width()));
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(text, Qt::AlignTop, index.data().toString());
        painter->restore();
    }
};

} // namespace

bool suits(const Format& format, const Format::Use& use, const Level& level)
{
    return format.canHold(level) && (!use.needs || level.traits().*use.needs);
}

FormatChoice::FormatChoice()
{
    setObjectName("formats");
    setAccessibleName(tr("Format"));
    setItemDelegate(new FormatDelegate(this));
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, &FormatChoice::chosen);
}

FormatChoice::Offers FormatChoice::offeredFor(Purpose purpose, const Pack& pack)
{
    Offers offers;
    for (const Format& format : formats()) {
        for (const Format::Use& use : format.uses) {
            if (use.purpose == purpose &&
                std::ranges::any_of(pack.levels, [&](const Level& level) { return suits(format, use, level); })) {
                offers.emplaceBack(&format, &use);
            }
        }
    }
    std::ranges::stable_partition(offers, [](const auto& offer) { return offer.second->isUsual; });
    return offers;
}

void FormatChoice::offer(Purpose purpose, const Pack& pack, const Format* wanted)
{
    const QSignalBlocker quiet(this);
    clear();
    m_offered = offeredFor(purpose, pack);
    for (const auto& [format, use] : std::as_const(m_offered)) {
        auto* item = new QListWidgetItem(format->title(), this);
        item->setData(suitsRole, QCoreApplication::translate("Formats", use->suits));
        item->setToolTip(item->data(suitsRole).toString());
        item->setData(Qt::UserRole, format->name);
        if (count() == 1 || format == wanted) {
            setCurrentItem(item);
        }
    }
    setFixedHeight(count() * sizeHintForRow(0));
}

} // namespace puzzlewright
