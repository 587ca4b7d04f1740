#include "editor/levels/level_model.h"

#include "core/report/intent_text.h"
#include "core/report/problem_text.h"
#include "editor/document/document.h"
#include "editor/levels/pack_verdicts.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

#include <QMimeData>

namespace puzzlewright {
namespace {

using solver::Verdict;

Tone toneOf(const LevelVerdict* judged)
{
    if (!judged) {
        return Tone::Neutral;
    }
    if (judged->verdict == Verdict::Solvable) {
        return judged->intent.standing() > assist::Standing::Proved ? Tone::Warning : Tone::Good;
    }
    return judged->verdict == Verdict::Unknown ? Tone::Warning : Tone::Bad;
}

} // namespace

LevelModel::LevelModel(Document& document, PackVerdicts& verdicts, QObject* parent)
    : QAbstractListModel(parent)
    , m_document(document)
    , m_thumbnails({thumbnailSide, thumbnailSide}, [this] { emit decorationsChanged(); })
    , m_verdicts(verdicts)
{
    connect(&verdicts, &PackVerdicts::changed, this, &LevelModel::decorationsChanged);
    connect(&document, &Document::aboutToRearrange, this, &LevelModel::beginResetModel);
    connect(&document, &Document::rearranged, this, &LevelModel::endResetModel);
    connect(&document, &Document::tilesChanged, this, &LevelModel::decorationsChanged);
    connect(&document, &Document::levelChanged, this, [this](int row) { emit dataChanged(index(row), index(row)); });
}

int LevelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_document.pack().levels.size());
}

QVariant LevelModel::data(const QModelIndex& index, int role) const
{
    const Level& level = m_document.pack().levels.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return level.title.isEmpty() ? tr("Untitled") : level.title.simplified();
    case Qt::EditRole:
        return level.title;
    case Qt::DecorationRole:
        return m_thumbnails.find(level, m_document.pack().details.tiles);
    case Qt::ToolTipRole: {
        const LevelVerdict* judged = m_verdicts.findOrRequest(level);
        QStringList lines{level.title};
        if (judged) {
            lines << judged->reason
                  << (level.sokoban() ? warningOf(judged->intent, level.sokoban()->board) : QString());
        }
        lines.removeAll(QString());
        return plainToolTip(lines.join('\n'));
    }
    case NumberRole:
        return index.row() + 1;
    case SummaryRole:
    case Qt::AccessibleDescriptionRole:
        return summaryOf(level);
    case ToneRole:
        return static_cast<int>(toneOf(m_verdicts.findOrRequest(level)));
    default:
        return {};
    }
}

bool LevelModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    Level level = m_document.pack().levels.at(index.row());
    level.title = value.toString();
    m_document.changeLevel(tr("Rename Level"), index.row(), std::move(level));
    return true;
}

Qt::ItemFlags LevelModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
                           : Qt::ItemIsDropEnabled;
}

/// A drag only reorders the selection, so it needs to carry nothing.
QMimeData* LevelModel::mimeData(const QModelIndexList& /*indexes*/) const
{
    auto* data = new QMimeData;
    data->setData(mimeTypes().constFirst(), {});
    return data;
}

QString LevelModel::summaryOf(const Level& level) const
{
    const LevelVerdict* judged = m_verdicts.findOrRequest(level);
    if (!judged) {
        return tr("Checking…");
    }
    if (judged->verdict != Verdict::Solvable) {
        return verdictText(judged->verdict);
    }
    return judged->intent.standing() ? puzzlewright::summaryOf(judged->intent) : puzzlewright::summaryOf(level.puzzle);
}

} // namespace puzzlewright
