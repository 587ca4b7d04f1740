#pragma once

namespace puzzlewright::party {

/// For std::visit.
template <typename... Handlers>
struct Overloads : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloads(Handlers...) -> Overloads<Handlers...>;

} // namespace puzzlewright::party
