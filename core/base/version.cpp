#include "core/base/version.h"

namespace puzzlewright {

const char* version()
{
    return PUZZLEWRIGHT_VERSION;
}

} // namespace puzzlewright
