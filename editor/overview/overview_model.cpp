#include "editor/overview/overview_model.h"

#include "core/playtest/evidence_text.h"
#include "core/report/assist_text.h"
#include "core/report/intent_text.h"
#include "core/report/kind_report.h"
#include "core/report/problem_text.h"
#include "editor/assist/pack_ratings.h"
#include "editor/document/document.h"
#include "editor/document/selected.h"
#include "editor/document/tags.h"
#include "editor/levels/level_filter.h"
#include "editor/playtests/pack_evidence.h"
#include "player/ui/banner.h"
#include "player/ui/widgets.h"

#include <QCollator>
#include <QGuiApplication>

#include <numeric>

namespace puzzlewright {

OverviewModel::OverviewModel(Document& document, const PackRatings& ratings, const PackEvidence& evidence,
                             const LevelFilter& filter, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_ratings(ratings)
    , m_evidence(evidence)
    , m_filter(filter)
{
    connect(&filter, &LevelFilter::queryChanged, this, &OverviewModel::sortAgain);
    // Rows stay still while more are found.
    connect(&filter, &LevelFilter::rowsFound, this, [this](const QList<int>& rows) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
        m_order << rows;
        endInsertRows();
    });
    connect(&document, &Document::aboutToRearrange, this, &OverviewModel::beginResetModel);
    connect(&document, &Document::rearranged, this, [this] {
        arrange();
        endResetModel();
    });
    connect(&ratings, &PackRatings::changed, this, [this] {
        m_jumps = assist::jumpsIn(m_ratings.scores());
        if (!m_order.isEmpty()) {
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        }
    });
}

QList<int> OverviewModel::packOrder() const
{
    QList<int> order;
    auto shown = m_order.begin();
    for (int row = 0; row < m_document.pack().levels.size(); ++row) {
        order << (m_filter.shows(row) ? *shown++ : row);
    }
    return order;
}

int OverviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int OverviewModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant OverviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("No."),
                           tr("Title"),
                           tr("Pushes"),
                           tr("Moves"),
                           m_document.pack().has(&KindTraits::hasSolutions) ? tr("Difficulty") : tr("Puzzle"),
                           tr("Testers"),
                           tr("Intent"),
                           tr("Tags")}
            .at(section);
    }
    if (role == Qt::TextAlignmentRole) {
        const bool isNumber = section == Number || section == Pushes || section == MoveCount;
        return ((isNumber ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }
    return {};
}

QVariant OverviewModel::data(const QModelIndex& index, int role) const
{
    const int row = m_order.at(index.row());
    const int column = index.column();
    if (role == Qt::EditRole && isOneOfSeveral(row)) {
        return tagsText(tagsOnAll(Selected<Level>(m_document)));
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return textAt(row, column);
    }
    if (role == Qt::TextAlignmentRole) {
        return headerData(column, Qt::Horizontal, role);
    }
    const Level& level = m_document.pack().levels.at(row);
    if (const auto* played = column == Testers && role == Qt::ToolTipRole ? m_evidence.find(level) : nullptr) {
        return plainToolTip(digestText(*played));
    }
    const Rating* rating = role == Qt::DecorationRole || role == Qt::ToolTipRole ? m_ratings.find(level) : nullptr;
    if (!rating) {
        return {};
    }
    if (role == Qt::DecorationRole) {
        constexpr std::array tones{Tone::Good, Tone::Neutral, Tone::Warning}; // By Standing.
        const std::optional<assist::Standing> standing = rating->intent.standing();
        return column == IntentState && standing
                   ? toneIcon(tones[static_cast<int>(*standing)], QGuiApplication::palette())
                   : QVariant();
    }
    if ((column == Pushes || column == MoveCount) && !rating->difficulty.solution.empty()) {
        return rating->difficulty.isOptimal ? tr("No solution has fewer pushes.")
                                            : tr("The shortest solution that was found.");
    }
    return column == IntentState  ? plainToolTip(warningOf(rating->intent, level.sokoban()->board))
           : column == Difficulty ? measuresText(rating->difficulty)
                                  : QString();
}

bool OverviewModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    const int row = m_order.at(index.row());
    const QStringList tags = tagsIn(value.toString());
    if (isOneOfSeveral(row)) { // The field held the tags that all share, and each keeps its others.
        const QStringList shared = tagsOnAll(Selected<Level>(m_document));
        m_document.changeSelected(editOf<Level>(tr("Edit Tags"), [&](Level& level) {
            level.tags.removeIf([&](const QString& tag) { return shared.contains(tag) && !tags.contains(tag); });
            level.tags << tags;
            level.tags.removeDuplicates();
        }));
        return true;
    }
    Level level = m_document.pack().levels.at(row);
    level.tags = tags;
    m_document.changeLevel(tr("Edit Tags"), row, std::move(level));
    return true;
}

Qt::ItemFlags OverviewModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Tags);
}

void OverviewModel::sort(int column, Qt::SortOrder direction)
{
    m_sortColumn = column;
    m_direction = direction;
    beginResetModel();
    arrange();
    endResetModel();
}

QString OverviewModel::textAt(int row, int column) const
{
    const Level& level = m_document.pack().levels.at(row);
    if (column == Title) {
        return level.title.isEmpty() ? tr("Untitled") : level.title.simplified();
    }
    if (column == Tags) {
        return tagsText(level.tags);
    }
    if (column == Testers) {
        const playtest::LevelEvidence* played = m_evidence.find(level);
        return played ? summaryText(*played) : QString();
    }
    const Rating* rating = m_ratings.find(level);
    if (column == IntentState) {
        return rating ? summaryOf(rating->intent) : QString();
    }
    if (column != Difficulty) {
        const std::optional<double> number = numberAt(row, column);
        return number ? QString::number(qRound(*number)) : QString();
    }
    if (!rating) {
        return level.traits().hasSolutions ? tr("Rating…") : summaryOf(level.puzzle);
    }
    if (rating->difficulty.verdict != solver::Verdict::Solvable) {
        return verdictText(rating->difficulty.verdict);
    }
    const std::optional<double> jump = jumpAt(row);
    return gradeText(rating->difficulty) + (jump ? tr("  ▲ up %L1").arg(*jump, 0, 'f', 1) : QString());
}

std::optional<double> OverviewModel::numberAt(int row, int column) const
{
    if (column == Number || column == Difficulty) {
        return column == Number ? row + 1 : m_ratings.scores().at(row);
    }
    if (column == Testers) { // Where most left comes first.
        const playtest::LevelEvidence* played = m_evidence.find(m_document.pack().levels.at(row));
        return played ? std::optional(-played->leftHere) : std::nullopt;
    }
    const Rating* rating = m_ratings.find(m_document.pack().levels.at(row));
    if (!rating || rating->difficulty.solution.empty()) {
        return std::nullopt;
    }
    if (column == IntentState) { // What needs a look comes first.
        const std::optional<assist::Standing> standing = rating->intent.standing();
        return standing ? std::optional(-static_cast<int>(*standing)) : std::nullopt;
    }
    const Moves& solution = rating->difficulty.solution;
    return column == Pushes ? pushCount(solution) : std::ssize(solution);
}

std::optional<double> OverviewModel::jumpAt(int row) const
{
    const auto found = std::ranges::lower_bound(m_jumps, row, {}, &assist::Jump::index);
    return found != m_jumps.end() && found->index == row ? std::optional(found->rise) : std::nullopt;
}

bool OverviewModel::isOneOfSeveral(int row) const
{
    return m_document.selectedRows().size() > 1 && std::ranges::binary_search(m_document.selectedRows(), row);
}

void OverviewModel::arrange()
{
    m_order.resize(m_document.pack().levels.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    m_order.removeIf([this](int row) { return !m_filter.shows(row); });
    const auto sortBy = [this](auto keyOf) {
        std::vector<decltype(keyOf(0))> keys(m_document.pack().levels.size());
        for (const int row : std::as_const(m_order)) {
            keys[row] = keyOf(row);
        }
        std::ranges::stable_sort(m_order, [&](int a, int b) {
            if (!keys[a] || !keys[b]) {
                return keys[a].has_value() && !keys[b];
            }
            return m_direction == Qt::AscendingOrder ? *keys[a] < *keys[b] : *keys[b] < *keys[a];
        });
    };
    if (m_sortColumn != Title && m_sortColumn != Tags) {
        sortBy([this](int row) { return numberAt(row, m_sortColumn); });
        return;
    }
    // The C locale would put "Level 10" before "Level 2".
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    sortBy([&](int row) {
        const QString text = textAt(row, m_sortColumn);
        return text.isEmpty() ? std::nullopt : std::optional(collator.sortKey(text));
    });
}

} // namespace puzzlewright
