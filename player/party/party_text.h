#pragma once

#include "core/party/party_record.h"

#include <QCoreApplication>

namespace puzzlewright {

/// The wording of what a host reports, which the controls and the seat share.
class PartyText {
    Q_DECLARE_TR_FUNCTIONS(PartyText)

public:
    [[nodiscard]] static QString roundName(const QJsonObject& round, const QJsonObject& state);
    [[nodiscard]] static QString rules(const QJsonObject& round, const QJsonObject& state);
    [[nodiscard]] static QString pointsRule();
    [[nodiscard]] static QString achievement(const QJsonObject& result, const QJsonObject& round);
    /// What is left where there is a limit, or else what has passed.
    [[nodiscard]] static QString clock(party::Time now, const QJsonValue& from, const QJsonValue& until);
    /// Who is here, ready or playing.
    [[nodiscard]] static QString headCount(const QJsonObject& state);
    [[nodiscard]] static QString paceName(party::Pace pace);
};

[[nodiscard]] bool isPlaytest(const QJsonObject& state);
[[nodiscard]] party::Phase phaseOf(const QJsonObject& state);
/// The last of those on the stage. Empty if there is none.
[[nodiscard]] QJsonObject stagedRound(const QJsonObject& state);
[[nodiscard]] Aids aidsOf(const QJsonObject& round);

} // namespace puzzlewright
