#include "core/report/pooling.h"

#include "core/base/limits.h"
#include "core/pack/fitting.h"
#include "core/pack/snapshots.h"
#include "core/pack/solutions.h"
#include "core/report/assist_text.h"
#include "core/report/credit.h"
#include "core/report/length_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright {
namespace {

/// False if there was nothing new to add.
bool addParagraph(QString& text, const QString& paragraph)
{
    if (text.contains(paragraph.trimmed())) {
        return false;
    }
    text += text.isEmpty() ? paragraph : "\n\n" + paragraph;
    return true;
}

class Pool {
    Q_DECLARE_TR_FUNCTIONS(Pool)

public:
    Pool(const Level& survivor, QString packAuthor)
        : m_before(survivor)
        , m_level(survivor)
        , m_packAuthor(std::move(packAuthor))
    {
    }

    void add(const Level& other)
    {
        addTexts(other);
        addAuthor(other.author);
        addUnknownFields(other.unknownFields);
        for (Snapshot snapshot : other.snapshots) {
            if (!m_level.snapshots.contains(snapshot)) {
                snapshot.name = snapshot.name.isEmpty() ? tr("From a duplicate") : snapshot.name;
                m_level.snapshots << snapshot;
            }
        }
        if (other.sokoban()) {
            addPuzzle(*other.sokoban());
        } else if (other.puzzle != m_level.puzzle) {
            m_remarks << tr("Their settings differ, though they play the same. Only this level's stay.");
        }
    }

    [[nodiscard]] Pooled finish()
    {
        std::ranges::stable_sort(m_level.snapshots, {}, &Snapshot::taken);
        m_remarks.removeDuplicates();
        return {m_level, gains() + m_remarks};
    }

private:
    void addTexts(const Level& other)
    {
        if (m_level.title.isEmpty() && !other.title.isEmpty()) {
            m_level.title = other.title;
            m_remarks << tr("It takes the title “%1”.").arg(other.title.simplified());
        }
        if (m_level.notes.isEmpty() && !other.notes.isEmpty()) {
            m_level.notes = other.notes;
            m_remarks << tr("It gains notes for players.");
        } else if (!m_level.notes.contains(other.notes.trimmed())) {
            addParagraph(m_level.designNotes, tr("A duplicate's notes for players: %1").arg(other.notes));
            m_remarks << tr("Its own notes for players stay, and the others go into its design notes.");
        }
        if (addParagraph(m_level.designNotes, other.designNotes)) {
            m_remarks << tr("It gains design notes.");
        }
        for (const QString& tag : other.tags) {
            if (!m_level.tags.contains(tag)) {
                m_level.tags << tag;
            }
        }
    }

    void addAuthor(const QString& author)
    {
        const auto nameOf = [this](const QString& own) {
            const QString name = (own.isEmpty() ? m_packAuthor : own).simplified();
            return name == anonymousAuthor() ? QString() : name;
        };
        const QString name = nameOf(author);
        if (name.isEmpty() || name == nameOf(m_level.author)) {
            return;
        }
        if (nameOf(m_level.author).isEmpty()) {
            m_level.author = author;
            m_remarks << tr("It is credited to %1.").arg(name);
        } else {
            addParagraph(m_level.designNotes, tr("A duplicate was credited to %1.").arg(name));
            m_remarks << tr("It keeps its author, and its design notes name %1.").arg(name);
        }
    }

    void addUnknownFields(const QJsonObject& fields)
    {
        for (const QString& name : fields.keys()) {
            if (!m_level.unknownFields.contains(name)) {
                m_level.unknownFields.insert(name, fields[name]);
            } else if (m_level.unknownFields.value(name) != fields[name]) {
                m_remarks << tr("Another program's field “%1” keeps only this level's value.").arg(name);
            }
        }
    }

    void addPuzzle(const SokobanPuzzle& other)
    {
        SokobanPuzzle& puzzle = *m_level.sokoban();
        const std::optional<Fitted> fitted = fittedTo(other, puzzle.board);
        const bool haveRulesFitted = fitted && addRules(fitted->puzzle.rules);
        const bool haveMarkersFitted = fitted && addMarkers(fitted->markers);
        if (!haveRulesFitted || !haveMarkersFitted) {
            m_level.snapshots << snapshotOf(other, tr("From a duplicate"));
            m_remarks << tr("What does not fit is kept as a snapshot.");
        }
        if (!fitted) {
            return;
        }
        puzzle.locks.insert(fitted->puzzle.locks.begin(), fitted->puzzle.locks.end());
        const QList<Solution>& solutions = fitted->puzzle.solutions;
        for (const Solution& solution : fitted->startsElsewhere ? withoutClaims(solutions) : solutions) {
            addSolution(solution);
        }
    }

    /// False if some found no room.
    bool addRules(const Rules& others)
    {
        Rules& rules = m_level.sokoban()->rules;
        for (const Rule& rule : others) {
            const auto same = std::ranges::find_if(rules, [&rule](const Rule& own) {
                return own == rule || (own.kind == rule.kind && rule.kind == Rule::Kind::AtLeastPushes);
            });
            if (same == rules.end()) {
                if (std::ssize(rules) >= limits::rulesInLevel) {
                    return false;
                }
                rules.push_back(rule);
            } else if (same->pushes != rule.pushes) {
                same->pushes = std::max(same->pushes, rule.pushes);
                m_remarks << tr("Of the rules on the least number of pushes, the strictest stays.");
            }
        }
        return true;
    }

    /// False if some found no floor.
    bool addMarkers(const std::map<Point, Markers>& others)
    {
        Board& board = m_level.sokoban()->board;
        bool haveAllFitted = true;
        for (const auto& [cell, names] : others) {
            Markers own = board.layersAt(cell).markers;
            if (std::ranges::includes(own, names)) {
                continue;
            }
            if (!isGround(board.at(cell))) {
                haveAllFitted = false;
                continue;
            }
            own.insert(names.begin(), names.end());
            board.setMarkers(cell, std::move(own));
            m_remarks << tr("It gains markers.");
        }
        return haveAllFitted;
    }

    void addSolution(const Solution& solution)
    {
        SokobanPuzzle& puzzle = *m_level.sokoban();
        const auto hasItsMoves = [moves = QByteArrayView(solution.moves)](const Solution& own) {
            return moves.compare(own.moves, Qt::CaseInsensitive) == 0;
        };
        const qsizetype index = std::ranges::find_if(puzzle.solutions, hasItsMoves) - puzzle.solutions.begin();
        if (index == puzzle.solutions.size()) {
            puzzle.solutions << Solution{.moves = solution.moves};
        }
        Solution& own = puzzle.solutions[index];
        own.name = own.name.isEmpty() ? solution.name : own.name;
        addParagraph(own.notes, solution.notes);
        if (!solution.isIntended || own.isIntended) {
            return;
        }
        if (intendedIndex(puzzle) < 0) {
            own.isIntended = true;
            m_remarks << tr("It gains an intended solution.");
        } else {
            addParagraph(own.notes, tr("This was a duplicate's intended solution."));
            m_remarks << tr("The intended solutions differ. Its own stays so, and the other is stored beside it.");
        }
    }

    [[nodiscard]] QStringList gains() const
    {
        const auto gain = [](const auto& before, const auto& after) {
            return static_cast<int>(after.size() - before.size());
        };
        QStringList sentences;
        if (const SokobanPuzzle* puzzle = m_level.sokoban()) {
            const SokobanPuzzle& before = *m_before.sokoban();
            if (const int count = gain(before.solutions, puzzle->solutions); count > 0) {
                sentences << tr("It gains %n solution(s), made to fit its board.", nullptr, count);
            }
            if (const int count = gain(before.rules, puzzle->rules); count > 0) {
                sentences << tr("It gains %n rule(s).", nullptr, count);
            }
            if (const int count = gain(before.locks, puzzle->locks); count > 0) {
                sentences << tr("It gains %n locked cell(s).", nullptr, count);
            }
        }
        if (const int count = gain(m_before.snapshots, m_level.snapshots); count > 0) {
            sentences << tr("It gains %n snapshot(s).", nullptr, count);
        }
        if (const QStringList tags = m_level.tags.sliced(m_before.tags.size()); !tags.isEmpty()) {
            sentences << tr("It gains tags: %1.").arg(abridged(tags));
        }
        return sentences;
    }

    const Level& m_before;
    Level m_level;
    QString m_packAuthor;
    QStringList m_remarks;
};

} // namespace

Pooled pooled(const Pack& pack, const DuplicateSet& set)
{
    Pool pool(pack.levels[set.survivor], pack.details.author);
    for (const int row : set.rows) {
        if (row != set.survivor) {
            pool.add(pack.levels[row]);
        }
    }
    return pool.finish();
}

} // namespace puzzlewright
