#pragma once

#include <QString>

#include <map>

namespace gleaner {

/// Whether it begins as a PostgreSQL URL does.
bool isServerAddress(const QString& path);

/// The address as it may be shown and stored. Its password, if it has one, is kept in memory for this program's
/// connections to that address. Any other path stays as it is. A malformed address is cut down to its scheme, since
/// any part of it could be a password.
QString withoutPassword(const QString& path);

/// The same without the login and the settings, which differ between the members of a team.
QString withoutLogin(const QString& path);

/// For this program's connections to the address.
void usePassword(const QString& address, const QString& password);

/// All that is needed to connect.
struct ServerAddress {
    /// Fails for a malformed URL, without repeating it.
    explicit ServerAddress(const QString& url);

    /// Whether no bytes would leave this machine.
    [[nodiscard]] bool isLocal() const;

    QString shown;
    QString password; ///< If it is empty, PostgreSQL's library looks in `PGPASSWORD` and `~/.pgpass`.
    /// By that library's keywords. Unless the URL says otherwise, another machine must prove its name by TLS.
    std::map<QString, QString> options;
};

} // namespace gleaner
