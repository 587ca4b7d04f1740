#include "player/app/card_view.h"

#include "core/render/thumbnail.h"
#include "player/ui/icons.h"
#include "player/ui/theme.h"
#include "player/ui/thumbnail_cache.h"
#include "player/ui/widgets.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace puzzlewright {
namespace {

constexpr QSize coverSize(208, 144);
constexpr int gap = 8;
constexpr int padding = 10;
constexpr int radius = 8;

} // namespace

class CardView::Model : public QAbstractListModel {
public:
    Model(CardView* view, std::function<Card(int)> cardAt)
        : QAbstractListModel(view)
        , cardAt(std::move(cardAt))
        , covers(coverSize * 2, [view] { view->viewport()->update(); })
    {
    }

    void setCount(int count)
    {
        beginResetModel();
        m_count = count;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole:
            return cardAt(index.row()).title;
        case Qt::ToolTipRole:
            return plainToolTip(cardAt(index.row()).title);
        case Qt::AccessibleDescriptionRole:
            return cardAt(index.row()).detail;
        default:
            return {};
        }
    }

    [[nodiscard]] QImage coverOn(const Card& card)
    {
        if (!card.cover) {
            return {};
        }
        return card.cover->isMystery() && !card.isCoverWon ? coverOf(*card.cover, 2 * coverSize)
                                                           : covers.find(*card.cover, card.tiles);
    }

    std::function<Card(int)> cardAt;
    ThumbnailCache covers;

private:
    int m_count = 0;
};

class CardView::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(CardView* view)
        : QAbstractItemDelegate(view)
        , m_view(*view)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return coverSize + QSize(2 * (gap + padding), 2 * gap + 4 * padding + 2 * option.fontMetrics.height());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Card card = m_view.m_model->cardAt(index.row());
        const QPalette& palette = option.palette;
        const QRect frame = option.rect.adjusted(gap, gap, -gap, -gap);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(QPen(isCurrent || isHovered ? palette.highlight() : palette.mid(), isCurrent ? 2 : 1));
        painter->setBrush(palette.base());
        painter->drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

        const QRect cover(frame.topLeft() + QPoint(padding, padding), coverSize);
        if (const QImage image = m_view.m_model->coverOn(card); !image.isNull()) {
            QRect place({}, image.size().scaled(coverSize, Qt::KeepAspectRatio));
            place.moveCenter(cover.center());
            painter->drawImage(place, image);
        }
        paintCaption(*painter, option, card,
                     {cover.left(), cover.bottom() + padding, cover.width(), option.fontMetrics.height()});
        painter->restore();
    }

private:
    void paintCaption(QPainter& painter, const QStyleOptionViewItem& option, const Card& card, QRect line) const
    {
        const auto write = [&](const QString& text, const QColor& colour, QFont::Weight weight) {
            QFont font = option.font;
            font.setWeight(weight);
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(line, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height() + 2);
        };
        const QColor good = toneColour(Tone::Good, option.palette);
        const int width = line.width();
        if (card.done >= 1) {
            themedIcon("success", good)
                .paint(&painter, {line.right() - line.height(), line.top(), line.height(), line.height()});
            line.setWidth(width - line.height() - 4);
        }
        write(card.title, option.palette.color(QPalette::Text), QFont::DemiBold);
        write(card.detail, card.done >= 1 ? good : option.palette.color(QPalette::PlaceholderText), QFont::Normal);
        if (card.done > 0 && card.done < 1) {
            painter.fillRect(line.left(), line.top() + 2, width, 3, option.palette.mid());
            painter.fillRect(line.left(), line.top() + 2, std::max(3, qRound(width * card.done)), 3, good);
        }
    }

    CardView& m_view;
};

CardView::CardView(const QString& accessibleName, std::function<Card(int)> cardAt)
    : m_model(new Model(this, std::move(cardAt)))
{
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(30);
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void CardView::setCount(int count, int currentRow)
{
    m_model->setCount(count);
    setCurrentIndex(m_model->index(currentRow));
}

void CardView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        emit chosen(currentIndex().row());
    } else {
        QListView::keyPressEvent(event);
    }
}

void CardView::resizeEvent(QResizeEvent* event)
{
    // Centres the columns.
    constexpr int cardWidth = coverSize.width() + 2 * (gap + padding);
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const QMargins margins(room % cardWidth / 2, gap, 0, 0);
    if (margins != viewportMargins()) {
        setViewportMargins(margins);
    }
    QListView::resizeEvent(event);
}

} // namespace puzzlewright
