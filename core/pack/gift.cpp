#include "core/pack/gift.h"

namespace puzzlewright {

QUrl Gift::url() const
{
    const QUrl typed(link.trimmed());
    // A name before the host would only make the address pass for another.
    const bool isWeb = (typed.scheme() == u"https" || typed.scheme() == u"http") && !typed.host().isEmpty() &&
                       typed.userInfo().isEmpty();
    const bool isMail = typed.scheme() == u"mailto" && !typed.path().isEmpty();
    return typed.isValid() && (isWeb || isMail) ? typed : QUrl();
}

} // namespace puzzlewright
