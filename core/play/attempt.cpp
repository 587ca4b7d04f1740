#include "core/play/attempt.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QUuid>

namespace puzzlewright {

Attempt Attempt::fresh(const Puzzle& puzzle, const Lookalikes& lookalikes)
{
    return {.puzzle = puzzleKey(puzzle),
            .seed = QRandomGenerator::global()->generate(),
            .lookalikes = lookalikes.likenesses(),
            .id = QUuid::createUuid().toString(QUuid::Id128)};
}

Error damagedAttempt(const char* field)
{
    return {QCoreApplication::translate("Attempt", "The attempt is damaged: see its “%1”.").arg(field)};
}

QStringList namesOf(const Aids& aids)
{
    QStringList names;
    for (const Aid aid : aids) {
        names << aidNames[static_cast<std::size_t>(aid)];
    }
    return names;
}

Aids aidsNamed(const QStringList& names)
{
    Aids aids;
    for (std::size_t aid = 0; aid < aidNames.size(); ++aid) {
        if (names.contains(QLatin1String(aidNames[aid]))) {
            aids.insert(static_cast<Aid>(aid));
        }
    }
    return aids;
}

} // namespace puzzlewright
