#pragma once

#include "core/base/error.h"

#include <QHash>
#include <QString>

#include <vector>

namespace puzzlewright {

/// An array of numbers, or an array of such arrays.
struct NumberArray {
    QString name; ///< The variable or key that holds it, in lower case.
    int line = 0;
    std::vector<int> numbers;
    std::vector<NumberArray> children;
    bool isPure = true; ///< It holds nothing but whole numbers or arrays.

    /// 1 for numbers, 2 for arrays of numbers, and so on.
    [[nodiscard]] int depth() const { return children.empty() ? 1 : 1 + children.front().depth(); }
};

struct Literals {
    std::vector<NumberArray> arrays;
    QHash<QString, QString> settings; ///< The values given to `width` and `legend`.
};

/// Picks the literals out of JSON or JavaScript. It only scans: nothing is ever executed.
[[nodiscard]] Result<Literals> scanLiterals(QStringView text);

} // namespace puzzlewright
