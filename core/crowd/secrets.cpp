#include "core/crowd/secrets.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace gleaner {

std::string newSecret(int length) {
    constexpr std::string_view alphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    std::string secret(length, ' ');
    std::ranges::generate(secret, [&] { return alphabet[QRandomGenerator::system()->generate() % alphabet.size()]; });
    return secret;
}

std::string hashOfKey(std::string_view key) {
    return QCryptographicHash::hash(QByteArrayView(key), QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace gleaner
