#pragma once

namespace puzzlewright::solver {

/// Asks for memory that will soon be read. It is only a hint, so a compiler that has none does nothing.
inline void prefetchMemory([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace puzzlewright::solver
