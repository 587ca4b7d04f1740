#include "core/formats/web/level_link.h"

#include "core/formats/native/features_json.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>
#include <string_view>
#include <vector>

namespace puzzlewright {
namespace {

/// The largest board takes half of it. The page has the same limit.
constexpr int longestFragment = 65'000;

/// Values of so many bits, as many to a letter of base64url as fit, the first in the lowest bits.
QByteArray packedLetters(const std::vector<int>& values, int bits)
{
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const int perLetter = 6 / bits;
    QByteArray text;
    for (int first = 0; first < std::ssize(values); first += perLetter) {
        int digit = 0;
        for (int place = 0; place < perLetter && first + place < std::ssize(values); ++place) {
            digit |= values[first + place] << (place * bits);
        }
        text += letters[digit];
    }
    return text;
}

QByteArray lettersOf(const Board& board)
{
    std::vector<int> cells;
    for (const Point point : board.bounds()) {
        cells.push_back(static_cast<int>(board.at(point)));
    }
    return packedLetters(cells, 3);
}

QByteArray lettersOf(const Moves& moves)
{
    std::vector<int> steps;
    for (const Move move : moves) {
        steps.push_back(static_cast<int>(move.direction));
    }
    return packedLetters(steps, 2);
}

/// Cells, counted in reading order, by names such as "ice" and "door red".
QJsonObject groupedFeatures(const Board& board)
{
    std::map<QString, QJsonArray> cellsByName;
    for (const QJsonArray features = featuresJson(board); const QJsonValue feature : features) {
        const QString name =
            feature["is"].toString() + u' ' + feature["colour"].toString(feature["towards"].toString());
        cellsByName[name.trimmed()].append(feature["cell"][1].toInt() * board.width() + feature["cell"][0].toInt());
    }
    QJsonObject groups;
    for (const auto& [name, cells] : cellsByName) {
        groups[name] = cells;
    }
    return groups;
}

/// FNV-1a, which is three lines for a page too. A page on plain HTTP has no SHA.
QByteArray linkChecksum(const QByteArray& text)
{
    quint32 hash = 0x811c9dc5;
    for (const char letter : text) {
        hash = (hash ^ static_cast<quint8>(letter)) * 0x01000193;
    }
    return QByteArray::number(hash, 16).rightJustified(8, '0');
}

} // namespace

QUrl pageAddressFrom(const QString& text)
{
    const QString typed = text.trimmed();
    const QUrl address(typed.contains("://") ? typed : "https://" + typed);
    const bool isOnWeb = (address.scheme() == u"https" || address.scheme() == u"http") &&
                         (address.host().contains(u'.') || address.host() == u"localhost");
    const bool isFile = address.isLocalFile() && !address.fileName().isEmpty();
    return address.isValid() && (isOnWeb || isFile) ? address.adjusted(QUrl::RemoveFragment | QUrl::RemoveUserInfo)
                                                    : QUrl();
}

Result<QString> levelLink(const WriteJob& job, const QUrl& page)
{
    const Level& level = job.pack.levels.front();
    const Board board = trimmed(withoutMarkers(level.sokoban()->board));
    const Moves solution = job.parOf(level);
    const bool allowsHints = job.pack.details.help.hints;
    QJsonArray facts{board.width(),       board.height(),      static_cast<int>(solution.size()),
                     pushCount(solution), allowsHints ? 1 : 0, level.title,
                     level.author,        level.notes};
    if (!board.isClassic()) {
        facts << (board.hasSpareBoxes() ? 1 : 0) << groupedFeatures(board);
    }
    // An older page refuses the second form, and so never plays the level without its mechanics.
    const QByteArray head = (board.isClassic() ? "level=1." : "level=2.") +
                            QJsonDocument(facts)
                                .toJson(QJsonDocument::Compact)
                                .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) +
                            '.' + lettersOf(board);
    // The solution serves only the hints, so the level goes without one that does not fit.
    for (const QByteArray& steps :
         {job.showsSolutions && allowsHints ? lettersOf(solution) : QByteArray(), QByteArray()}) {
        const QByteArray body = head + steps;
        if (const QByteArray fragment = body + '.' + linkChecksum(body); fragment.size() <= longestFragment) {
            return QString::fromLatin1(page.toEncoded() + '#' + fragment);
        }
    }
    if (QJsonDocument(groupedFeatures(board)).toJson(QJsonDocument::Compact).size() > longestFragment / 3) {
        return failure(Error{QCoreApplication::translate(
            "LevelLink", "The level has too many cells with mechanics for a link. Publish a page.")});
    }
    return failure(Error{QCoreApplication::translate(
        "LevelLink", "The level's title and notes are too long for a link. Shorten them, or publish a page.")});
}

} // namespace puzzlewright
