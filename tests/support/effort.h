#pragma once

#include <QtGlobal>

#include <algorithm>

namespace puzzlewright::test {

/// How many random cases to try, or to expect something of. TEST_PERCENT scales them: up to hunt for a rare fault, and
/// down where a sanitizer makes each case slow.
[[nodiscard]] inline int scaled(int usual)
{
    const int percent = qEnvironmentVariableIntValue("TEST_PERCENT");
    return percent > 0 ? std::max(1, usual * percent / 100) : usual;
}

/// A smaller sample need not meet the rarest kinds of case.
[[nodiscard]] inline bool isSmallSample()
{
    return scaled(100) < 100;
}

} // namespace puzzlewright::test
