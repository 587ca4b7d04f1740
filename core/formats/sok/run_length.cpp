#include "core/formats/sok/run_length.h"

#include <algorithm>
#include <vector>

namespace puzzlewright {
namespace {

constexpr std::int64_t saturated = std::int64_t{1} << 30;
constexpr std::size_t deepestNesting = 64;

struct Group {
    std::int64_t start = 0;
    std::int64_t count = 1;
};

/// Calls `visit(symbol, count)` for each symbol and bracket until it returns false. True if all went well.
template <typename Visit>
bool forEachRun(QStringView text, Visit visit)
{
    std::optional<std::int64_t> count;
    for (const QChar character : text) {
        const char symbol = character.toLatin1();
        if (symbol >= '0' && symbol <= '9') {
            count = std::min(saturated, count.value_or(0) * 10 + (symbol - '0'));
            continue;
        }
        if (count == 0 || (count && symbol == ')') || !visit(symbol, count.value_or(1))) {
            return false;
        }
        count.reset();
    }
    return !count;
}

} // namespace

std::optional<std::int64_t> decodedLength(QStringView text)
{
    std::int64_t length = 0;
    std::vector<Group> open;
    const bool isWellFormed = forEachRun(text, [&](char symbol, std::int64_t count) {
        if (symbol == '(') {
            open.push_back({length, count});
            return open.size() <= deepestNesting;
        }
        if (symbol != ')') {
            length = std::min(saturated, length + count);
            return true;
        }
        if (open.empty()) {
            return false;
        }
        length = std::min(saturated, open.back().start + (length - open.back().start) * open.back().count);
        open.pop_back();
        return true;
    });
    return isWellFormed && open.empty() ? std::optional(length) : std::nullopt;
}

std::string runLengthDecoded(QStringView text)
{
    std::string decoded;
    std::vector<Group> open;
    forEachRun(text, [&](char symbol, std::int64_t count) {
        if (symbol == '(') {
            open.push_back({std::ssize(decoded), count});
        } else if (symbol == ')') {
            const std::string group = decoded.substr(open.back().start);
            for (std::int64_t copy = 1; copy < open.back().count && !group.empty(); ++copy) {
                decoded += group;
            }
            open.pop_back();
        } else {
            decoded.append(count, symbol);
        }
        return true;
    });
    return decoded;
}

std::string runLengthEncoded(std::string_view text)
{
    std::string encoded;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t count = std::min(text.find_first_not_of(text[start], start), text.size()) - start;
        encoded += count > 2 ? std::to_string(count) + text[start] : std::string(count, text[start]);
        start += count;
    }
    return encoded;
}

} // namespace puzzlewright
