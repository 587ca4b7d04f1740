#pragma once

#include "core/base/error.h"
#include "core/party/party_record.h"

#include <QHash>

namespace puzzlewright::party {

/// By their addresses, which are relative to the party's.
using Files = QHash<QString, QByteArray>;

/// What a phone needs to show a round, and the deal that goes with those very pixels.
struct RoundFiles {
    Deal deal;
    QString address; ///< Of the file that names the others.
    Files files;
};

/// It decodes the picture, which takes time. The files hold no solution and nothing private.
[[nodiscard]] Result<RoundFiles> prepareRound(const Pack& pack, const Round& round, int pieces);

/// The three pages, and the pack's logo and background. They hold no level.
[[nodiscard]] Result<Files> preparePages(const Pack& pack, bool isPlaytest = false);

} // namespace puzzlewright::party
