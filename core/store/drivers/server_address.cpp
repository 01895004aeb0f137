#include "core/store/drivers/server_address.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

#include <libpq-fe.h>

#include <memory>
#include <mutex>
#include <optional>

namespace gleaner {
namespace {

using namespace Qt::StringLiterals;
using Options = std::map<QString, QString>;

class Passwords {
public:
    static Passwords& all() {
        static Passwords passwords;
        return passwords;
    }
    void set(const QString& address, const QString& password) {
        const std::scoped_lock lock(m_mutex);
        m_passwords[address] = password;
    }
    QString of(const QString& address) {
        const std::scoped_lock lock(m_mutex);
        return m_passwords[address];
    }

private:
    std::mutex m_mutex;
    Options m_passwords;
};

std::optional<Options> optionsIn(const QString& url) {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
        PQconninfoParse(url.toUtf8().constData(), nullptr), PQconninfoFree);
    if (!parsed) {
        return std::nullopt;
    }
    Options options;
    for (const PQconninfoOption* option = parsed.get(); option->keyword != nullptr; ++option) {
        if (option->val != nullptr) {
            options[QString::fromUtf8(option->keyword)] = QString::fromUtf8(option->val);
        }
    }
    return options;
}

/// Takes the password out, or gives nothing. A password with a bare `/`, `?` or `#` would pass for a part of the rest.
std::optional<QString> split(const QString& address) {
    static const QRegularExpression parts(
        uR"(^(?i:postgres(?:ql)?)://(?:([^:/?#]*)(?::([^/?#]*))?@)?([^@/?#]*(?:/[^@/?#]*)?)/?(?:\?([^#]*))?$)"_s);
    const QRegularExpressionMatch match = parts.match(address.trimmed());
    QString password = QUrl::fromPercentEncoding(match.captured(2).toUtf8());
    QStringList settings;
    for (const QString& setting : match.captured(4).split(u'&', Qt::SkipEmptyParts)) {
        const QString key = QUrl::fromPercentEncoding(setting.section(u'=', 0, 0).toUtf8());
        if (key == u"password") {
            password = QUrl::fromPercentEncoding(setting.section(u'=', 1).toUtf8());
        } else if (key == u"sslpassword") {
            return std::nullopt;
        } else {
            settings << setting;
        }
    }
    const QString user = match.captured(1).replace(u'@', u"%40"_s);
    QString shown = u"postgresql://"_s + (user.isEmpty() ? QString() : user + u'@') + match.captured(3) +
                    (settings.isEmpty() ? QString() : u'?' + settings.join(u'&'));
    static const QRegularExpression ports(uR"(^[\d,]*$)"_s);
    std::optional<Options> options = optionsIn(shown);
    if (!match.hasMatch() || !options || options->contains(u"password"_s) ||
        !ports.match((*options)[u"port"_s]).hasMatch()) {
        return std::nullopt;
    }
    if (!password.isEmpty()) {
        usePassword(shown, password);
    }
    return shown;
}

/// The library knows only the user's own file of them, and not the system's.
QString systemAuthorities() {
    const bool hasOwn = qEnvironmentVariableIsSet("PGSSLROOTCERT") || QDir::home().exists(u".postgresql/root.crt"_s);
    for (const QString& file :
         {u"/etc/ssl/certs/ca-certificates.crt"_s, u"/etc/pki/tls/certs/ca-bundle.crt"_s, u"/etc/ssl/cert.pem"_s}) {
        if (!hasOwn && QFileInfo::exists(file)) {
            return file;
        }
    }
    return {};
}

} // namespace

bool isServerAddress(const QString& path) {
    const QStringView start = QStringView(path).trimmed();
    return start.startsWith(u"postgresql://", Qt::CaseInsensitive) ||
           start.startsWith(u"postgres://", Qt::CaseInsensitive);
}

QString withoutPassword(const QString& path) {
    return isServerAddress(path) ? split(path).value_or(u"postgresql://"_s) : path;
}

QString withoutLogin(const QString& path) {
    static const QRegularExpression login(u"(?<=//)[^/]*@"_s);
    return isServerAddress(path) ? withoutPassword(path).section(u'?', 0, 0).remove(login) : path;
}

void usePassword(const QString& address, const QString& password) {
    Passwords::all().set(address, password);
}

ServerAddress::ServerAddress(const QString& url)
    : shown(withoutPassword(url)), password(Passwords::all().of(shown)), options(optionsIn(shown).value_or(Options())) {
    if (!options.contains(u"dbname"_s)) {
        fail(Tr::tr("That is no address of a project. Write it as postgresql://LOGIN@HOST/DATABASE, and characters "
                    "such as / ? # in a password as %2F %3F %23."));
    }
    if (isLocal()) {
        return;
    }
    options.try_emplace(u"gssencmode"_s, u"disable"_s); // It would be tried in place of TLS.
    const QString& mode = options.try_emplace(u"sslmode"_s, u"verify-full"_s).first->second;
    if (const QString authorities = systemAuthorities(); mode == u"verify-full" && !authorities.isEmpty()) {
        options.try_emplace(u"sslrootcert"_s, authorities);
    }
}

bool ServerAddress::isLocal() const {
    const auto setting = [&](const QString& keyword, const char* variable) {
        return options.contains(keyword) ? options.at(keyword) : qEnvironmentVariable(variable);
    };
    // A socket's folder, or loopback.
    static const QRegularExpression here(uR"(^([/@].*|localhost|127(\.\d{1,3}){3}|::1|)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QStringList hosts =
        setting(u"host"_s, "PGHOST").split(u',') + setting(u"hostaddr"_s, "PGHOSTADDR").split(u',');
    return setting(u"service"_s, "PGSERVICE").isEmpty() && hosts.filter(here).size() == hosts.size();
}

} // namespace gleaner
