#include "player/party/seat_ranking.h"

#include "core/render/thumbnail.h"
#include "player/party/party_link.h"
#include "player/party/party_text.h"
#include "player/ui/widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QLabel>
#include <QTreeWidget>

namespace puzzlewright {
namespace {

constexpr int mostRoundsOnShow = 3;

} // namespace

SeatRanking::SeatRanking(Pack pack, PartyLink& controls)
    : m_pack(std::move(pack))
    , m_table(new QTreeWidget)
    , m_note(quietLabel())
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    auto* rounds = new QWidget;
    auto* grid = new QGridLayout(rounds);
    grid->setContentsMargins({});
    for (int column = 0; column < mostRoundsOnShow; ++column) {
        grid->addWidget(m_pictures.emplaceBack(new QLabel), 0, column, Qt::AlignCenter);
        grid->addWidget(m_captions.emplaceBack(plainLabel()), 1, column, Qt::AlignTop);
    }
    for (QLabel* label : m_captions + QList{m_note}) {
        label->setFont(small);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignCenter);
    }
    m_table->setAccessibleName(tr("Ranking"));
    m_table->setColumnCount(3);
    m_table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_table->setRootIsDecorated(false);
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    add(rounds);
    add(m_table);
    add(m_note);
    hide();
    controls.on("state", this, [this](const QJsonObject& state) {
        showRounds(state);
        showTable(state);
        setVisible(!m_levels.isEmpty() || m_table->topLevelItemCount() > 0);
    });
}

void SeatRanking::showRounds(const QJsonObject& state)
{
    const QJsonArray rounds = state["rounds"].toArray();
    QList<int> levels;
    for (int column = 0; column < mostRoundsOnShow; ++column) {
        const QJsonObject round = rounds.at(column).toObject();
        const QJsonObject best = round["best"].toObject();
        const bool isOnShow = round["pace"] == "own"; // Any other must stay unseen until its countdown.
        QStringList lines{round["title"].toString()};
        if (best["solved"] == 1 && rounds.size() > 1) {
            lines << best["name"].toString() << PartyText::achievement(best, round);
        }
        m_captions[column]->setText(lines.join(u'\n'));
        m_captions[column]->setVisible(isOnShow);
        m_pictures[column]->setVisible(isOnShow);
        if (isOnShow) {
            levels << round["level"].toInt();
        }
    }
    if (levels != m_levels) {
        m_levels = levels;
        drawPictures();
    }
}

void SeatRanking::drawPictures()
{
    const int side = width() / std::max(1, static_cast<int>(m_levels.size())) - fontMetrics().height();
    const QSize bounds(side, std::min(side, 9 * fontMetrics().height()));
    m_drawing.start(
        [pack = m_pack, levels = m_levels, bounds, ratio = devicePixelRatio()](const std::stop_token&) {
            QList<QImage> images;
            for (const int level : levels) {
                images << coverOf(pack.levels[level], bounds * ratio, Skin(pack.details.tiles));
                images.last().setDevicePixelRatio(ratio);
            }
            return images;
        },
        [this](const QList<QImage>& images) {
            for (int column = 0; column < images.size(); ++column) {
                m_pictures[column]->setPixmap(QPixmap::fromImage(images[column]));
            }
        });
}

void SeatRanking::showTable(const QJsonObject& state)
{
    // A single round is ranked by just what it promises. Only several need points.
    const bool isByResult = state["roundCount"] == 1 && state.contains("live");
    const int rowHeight = fontMetrics().height() * 3 / 2;
    m_table->clear();
    m_table->setHeaderLabels({tr("Rank"), tr("Name"), isByResult ? tr("Result") : tr("Points")});
    for (const auto& entry : (isByResult ? state["live"]["leaders"] : state["totals"]).toArray()) {
        if (const QJsonObject result = entry.toObject(); result["points"].toInt() > 0) {
            auto* row =
                new QTreeWidgetItem(m_table, {QString::number(result["place"].toInt()), result["name"].toString(),
                                              isByResult ? PartyText::achievement(result, stagedRound(state))
                                                         : QString::number(result["points"].toInt())});
            row->setSizeHint(0, {0, rowHeight});
        }
    }
    const int rows = m_table->topLevelItemCount();
    m_table->setFixedHeight(rows * rowHeight + m_table->header()->sizeHint().height() + 2 * m_table->frameWidth());
    m_table->setVisible(rows > 0);
    m_note->setText(isPlaytest(state) ? QString()
                    : rows == 0       ? tr("Nobody is in the ranking yet. Be the first!")
                    : isByResult      ? PartyText::rules(stagedRound(state), state)
                                      : PartyText::pointsRule());
}

} // namespace puzzlewright
