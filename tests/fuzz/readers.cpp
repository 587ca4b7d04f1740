#include "tests/fuzz/readers.h"

#include "core/formats/common/source.h"
#include "core/formats/grids/literals/value_tree.h"
#include "core/formats/native/pack_file.h"

#include <QImage>

namespace puzzlewright::test {
namespace {

QString faultInPhoto(const QByteArray& bytes)
{
    const Result<Photo> photo = Photo::fromBytes(bytes);
    if (!photo) {
        return {};
    }
    std::ignore = photo->decode({32, 32});
    const Result<Photo> again = Photo::fromBytes(photo->bytes());
    return again && *again == *photo ? QString() : "A stored photo does not come back as itself.";
}

/// Every value lies in the text, and the items of a group come to its weight.
bool isSound(literals::Value group, QStringView text)
{
    int weight = 0;
    for (const literals::Value item : group) {
        const QStringView spelling = item.spelling();
        weight += (item.key().isNull() ? 1 : 2) + item.weight();
        std::ignore = std::tuple(item.toString(), item.toInt(), item.line());
        if (spelling.begin() < text.begin() || spelling.end() > text.end() || !isSound(item, text)) {
            return false;
        }
    }
    return weight == group.weight();
}

QString faultInLiterals(const QString& text)
{
    const Result<literals::ValueTree> tree = literals::ValueTree::parse(text);
    return !tree || isSound(tree->root(), text) ? QString() : "The tree of values does not fit its text.";
}

Result<Pack> read(const QString& reader, const QByteArray& bytes)
{
    if (reader == "pack") {
        return packFromBytes(bytes);
    }
    const Source source{
        .bytes = bytes, .text = QString::fromUtf8(bytes), .options = {.mayGuess = bytes.size() % 2 == 1}};
    if (reader == "sok") {
        std::ignore = movesFromText(source.text);
    }
    const Format& format = *formatNamed(reader);
    if (format.recognises) {
        format.recognises(source);
    }
    return format.read(source).map([](const OpenedPack& opened) { return opened.pack; });
}

} // namespace

QString faultInReading(const QString& reader, const QByteArray& bytes)
{
    if (reader == "photo") {
        return faultInPhoto(bytes);
    }
    if (reader == "literals") {
        return faultInLiterals(QString::fromUtf8(bytes));
    }
    if (reader == "playtest") {
        return faultInPlaytest(bytes);
    }
    if (reader == "party") {
        return faultInPartyMessages(bytes);
    }
    const Result<Pack> pack = read(reader, bytes);
    if (!pack) {
        return pack.error().message.isEmpty() ? "Refused without a reason." : QString();
    }
    const Result<Pack> reopened = packToBytes(*pack).and_then(packFromBytes);
    if (!reopened) {
        return "What was read cannot be saved and reopened: " + reopened.error().text();
    }
    std::ignore = readPackFromText(levelsAsText(pack->levels));
    return *reopened == *pack ? QString() : "What was read changes in a save.";
}

} // namespace puzzlewright::test
