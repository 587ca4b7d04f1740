#include "core/party/host/secrets.h"

#include <QMessageAuthenticationCode>
#include <QtEndian>

namespace puzzlewright::party {
namespace {

QByteArray derivedSecret(const PartySettings& settings, const QByteArray& purpose)
{
    return QMessageAuthenticationCode::hash(purpose, settings.controlSecret, QCryptographicHash::Sha256);
}

} // namespace

QByteArray presenterSecretOf(const PartySettings& settings)
{
    return derivedSecret(settings, "presenter").first(16).toHex();
}

QString returnCodeOf(const PartySettings& settings, int guest)
{
    const QByteArray bits = derivedSecret(settings, "guest " + QByteArray::number(guest));
    return QString::number(qFromBigEndian<quint64>(bits.constData()) % 1'000'000).rightJustified(6, u'0');
}

bool areSameSecrets(const QString& given, const QString& secret)
{
    return QCryptographicHash::hash(given.toUtf8(), QCryptographicHash::Sha256) ==
           QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace puzzlewright::party
