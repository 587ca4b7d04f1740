#pragma once

#include <tl/expected.hpp>

namespace puzzlewright {

template <typename Value, typename Failure>
using Expected = tl::expected<Value, Failure>;

template <typename Failure>
[[nodiscard]] constexpr auto failure(Failure reason)
{
    return tl::unexpected<Failure>(std::move(reason));
}

} // namespace puzzlewright
