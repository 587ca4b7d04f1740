#include "editor/window/storage/merging.h"

#include "core/base/languages.h"
#include "core/report/credit.h"
#include "core/report/duplicates.h"
#include "core/report/length_text.h"
#include "editor/document/document.h"
#include "editor/levels/level_panel.h"
#include "editor/window/edit_page.h"
#include "editor/window/pack_checks.h"
#include "editor/window/reports.h"
#include "player/ui/banner.h"
#include "player/ui/progress.h"

#include <QCoreApplication>

#include <numeric>

namespace puzzlewright {
namespace {

struct Merging {
    Q_DECLARE_TR_FUNCTIONS(Merging)
};

/// `repeated` has the present row of each old level that a new one repeats.
QString newsOf(const Pack& pack, const QList<int>& added, QList<int> repeated)
{
    const auto count = static_cast<int>(added.size());
    QStringList sentences{count == 1 ? Merging::tr("Added level %1.").arg(added.first() + 1)
                                     : Merging::tr("Added %Ln level(s), from %1 to %2.", nullptr, count)
                                           .arg(added.first() + 1)
                                           .arg(added.last() + 1)};
    QStringList authors;
    for (const int row : added) {
        authors << pack.levels[row].author.simplified();
    }
    authors.removeDuplicates();
    authors.removeAll(QString());
    if (!authors.isEmpty()) {
        sentences << Merging::tr("Credited to %1.").arg(abridged(authors));
    }
    if (!repeated.isEmpty()) {
        std::ranges::sort(repeated);
        QStringList numbers;
        for (const int row : std::as_const(repeated)) {
            numbers << QString::number(row + 1);
        }
        numbers.removeDuplicates();
        sentences << Merging::tr("The pack had %Ln of them already, as level(s) %1.", nullptr,
                                 static_cast<int>(repeated.size()))
                         .arg(abridged(numbers));
    }
    return paragraphOf(sentences);
}

/// The designer may want to look at the levels first, and the numbers hold until they move.
void warnUntilRearranged(Banner& banner, const QString& text, const Document& document)
{
    banner.showMessage(Tone::Warning, text);
    banner.offerDismiss();
    const auto withdraw = [&banner, text] {
        if (banner.text() == text) {
            banner.hide();
        }
    };
    QObject::connect(&document, &Document::rearranged, &banner, withdraw, Qt::SingleShotConnection);
}

} // namespace

bool mergeLevels(Document& document, EditPage& page, const QString& undoText, const Pack& source,
                 const QList<Error>& warnings)
{
    const Pack& pack = document.pack();
    QList<Level> levels;
    QList<int> repeated;
    if (!waitWithProgress(&page, Merging::tr("Looking for duplicates…"), [&](const Monitor& monitor) {
            levels = creditedLevels(source, pack.details.author);
            repeated = rowsRepeatedBy(levels, pack, monitor);
        })) {
        return false;
    }
    const qsizetype countBefore = pack.levels.size();
    QList<int> added(levels.size());
    std::iota(added.begin(), added.end(), document.currentRow() + 1);
    document.addLevels(undoText, std::move(levels));
    if (pack.levels.size() == countBefore) {
        return false;
    }
    page.levelPanel().clearSearch();

    QSet<QUuid> repeats;
    QList<int> oldRows;
    for (int index = 0; index < repeated.size(); ++index) {
        if (const int row = repeated[index]; row >= 0) {
            repeats << pack.levels[added[index]].id;
            oldRows << (row < added.first() ? row : row + static_cast<int>(added.size()));
        }
    }
    const QString news = newsOf(pack, added, oldRows);
    if (!warnings.isEmpty()) {
        showWarnings(page.banner(), warnings, news);
    } else if (repeats.isEmpty()) {
        page.showPassingMessage(Tone::Good, news);
    } else {
        warnUntilRearranged(page.banner(), news, document);
    }
    if (!repeats.isEmpty()) {
        page.banner().offer(Merging::tr("Remove Duplicates…"), [&document, &page, repeats] {
            reviewDuplicates(document, page, QSet(repeats)); // A copy, since this button is about to go.
        });
    }
    return true;
}

} // namespace puzzlewright
