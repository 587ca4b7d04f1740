#include "player/picture/table/holders.h"

#include "player/picture/piece_tray.h"
#include "player/ui/controls.h"
#include "player/ui/widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace puzzlewright {

Holders::Holders(const PieceSet& pieces, const TableGame& game)
    : m_game(game)
    , m_buttons(new QButtonGroup(this))
    , m_tray(new PieceTray(pieces, {[this] { return piecesIn(std::max(0, m_buttons->checkedId())); },
                                    [&game](int piece) { return game.groupOf(piece).turns; }, game.rotatesPieces()}))
    , m_advice(quietLabel(tr("To sort pieces, drag them into a holder, or press its number.")))
    , m_empty(makeAction(this, {}, tr("Lay Them on the Table")))
{
    constexpr int columns = 3;
    auto* buttons = new QGridLayout;
    buttons->setContentsMargins(10, 0, 10, 0);
    buttons->setSpacing(4);
    for (int holder = 0; holder < TableGame::holderCount; ++holder) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(tr("Holder %1").arg(holder + 1));
        m_buttons->addButton(button, holder);
        buttons->addWidget(button, holder / columns, holder % columns);
    }
    QToolButton* emptier = textButton(m_empty);
    emptier->setFocusPolicy(Qt::TabFocus);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(10, 0, 10, 8);
    foot->addWidget(emptier);
    m_advice->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_advice->setMargin(10);
    m_tray->setAccessibleName(tr("Pieces in the holder"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(m_advice, 1);
    layout->addWidget(m_tray, 1);
    layout->addLayout(foot);

    connect(m_buttons, &QButtonGroup::idClicked, this, &Holders::open);
    connect(m_empty, &QAction::triggered, this, [this] { emit emptyingRequested(QList(m_tray->shownPieces())); });
    connect(m_tray, &PieceTray::pickedUp, this, [this](int piece) { emit emptyingRequested({piece}); });
    open(0);
}

QList<int> Holders::piecesIn(int holder) const
{
    QList<int> pieces;
    for (const PieceGroup& group : m_game.groups()) {
        if (group.holder == holder) {
            pieces += group.pieces;
        }
    }
    return pieces;
}

void Holders::refresh()
{
    for (int holder = 0; holder < TableGame::holderCount; ++holder) {
        const qsizetype count = piecesIn(holder).size();
        const QString number = QString::number(holder + 1);
        m_buttons->button(holder)->setText(count == 0 ? number : tr("%1 (%L2)").arg(number).arg(count));
    }
    m_tray->refresh();
    const bool isEmpty = m_tray->shownPieces().isEmpty();
    m_tray->setHidden(isEmpty);
    m_advice->setVisible(isEmpty);
    m_empty->setEnabled(!isEmpty);
}

void Holders::open(int holder)
{
    m_buttons->button(holder)->setChecked(true);
    refresh();
}

int Holders::draggedPiece() const
{
    return m_tray->draggedPiece();
}

int Holders::holderAt(QPoint global) const
{
    const QPoint point = mapFromGlobal(global);
    const int pointedAt = m_buttons->id(qobject_cast<QAbstractButton*>(childAt(point)));
    return pointedAt < 0 && rect().contains(point) ? m_buttons->checkedId() : pointedAt;
}

void Holders::light(int holder)
{
    for (QAbstractButton* button : m_buttons->buttons()) {
        button->setDown(m_buttons->id(button) == holder);
    }
}

} // namespace puzzlewright
