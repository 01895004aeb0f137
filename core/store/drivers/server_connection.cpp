#include "core/store/drivers/server_connection.h"

#include "core/store/drivers/driver_errors.h"
#include "core/task/error.h"
#include "core/task/platform.h"
#include "core/task/tr.h"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QSqlDriver>
#include <QSqlError>
#include <QUuid>
#include <QVariant>

#include <libpq-fe.h>

namespace gleaner {
namespace {

using namespace Qt::StringLiterals;

// The statements were written for a planner that always takes an index, and a cached plan for an empty table must not
// scan it once it has grown. A client that vanishes must not keep the others from writing for long.
constexpr const char* settings =
    "SET search_path = gleaner; SET client_min_messages = error; SET synchronous_commit = on; SET jit = off;"
    "SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; SET work_mem = '64MB';"
    "SET max_parallel_workers_per_gather = 0; SET statement_timeout = 0; SET tcp_keepalives_idle = 5;"
    "SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5;";

QString connectionText(const ServerAddress& address, std::chrono::seconds timeout) {
    std::map<QString, QString> options = address.options;
    options.insert({{u"connect_timeout"_s, QString::number(timeout.count())},
                    {u"keepalives_idle"_s, u"5"_s},
                    {u"keepalives_interval"_s, u"2"_s},
                    {u"keepalives_count"_s, u"5"_s},
                    {u"tcp_user_timeout"_s, u"30000"_s},
                    {u"application_name"_s, u"Gleaner"_s}});
    QStringList text;
    for (auto& [keyword, value] : options) {
        text << keyword + u"='"_s + value.replace(u'\\', u"\\\\"_s).replace(u'\'', u"\\'"_s) + u'\'';
    }
    return text.join(u' ');
}

/// The library says first where it tried, and may add hints for its own tools on further lines.
QString causeIn(const QString& message) {
    const QString line = message.section(u'\n', 0, 0);
    return line.section(u" failed: "_s, line.contains(u" failed: ") ? 1 : 0).remove(u"FATAL:"_s).simplified();
}

bool hasFailed(const pg_result* result) {
    return PQresultStatus(result) == PGRES_FATAL_ERROR || PQresultStatus(result) == PGRES_PIPELINE_ABORTED;
}

} // namespace

void failAsUnreachable(const QString& project) {
    fail({.message = Tr::tr("The connection to %1 is lost.").arg(project), .kind = Error::Kind::unavailable});
}

ServerConnection::ServerConnection(const ServerAddress& address, std::chrono::seconds timeout)
    : m_project(address.shown) {
    if (!QSqlDatabase::isDriverAvailable(u"QPSQL"_s)) {
        fail(Tr::tr("Qt’s driver for PostgreSQL is not installed. In Debian it is libqt6sql6-psql."));
    }
    m_database = QSqlDatabase::addDatabase(u"QPSQL"_s, QUuid::createUuid().toString());
    auto closing = qScopeGuard([this] { close(); });
    open(address, timeout);
    closing.dismiss();
}

ServerConnection::~ServerConnection() {
    close();
}

void ServerConnection::open(const ServerAddress& address, std::chrono::seconds timeout) {
    const QString text = connectionText(address, timeout);
    m_database.setConnectOptions(text);
    const QDeadlineTimer nearTimeout(std::chrono::milliseconds(timeout) * 9 / 10);
    if (!m_database.open({}, address.password)) {
        const QString cause = causeIn(m_database.lastError().databaseText());
        if (cause.contains(u"no password supplied")) {
            fail({.message = Tr::tr("%1 needs your password.").arg(m_project), .kind = Error::Kind::needsLogin});
        }
        const bool answers = !nearTimeout.hasExpired() && PQping(text.toUtf8().constData()) == PQPING_OK;
        const bool isUntrusted = cause.contains(u"SSL") || cause.contains(u"certificate");
        fail({.message = Tr::tr("Cannot connect to %1: %2.").arg(m_project, cause) +
                         (isUntrusted ? u' ' + Tr::tr("Another machine must prove its name with a certificate. If your "
                                                      "own authority signed it, add ?sslrootcert=FILE to the address.")
                                      : QString()),
              .kind = answers && !isUntrusted ? Error::Kind::needsLogin : Error::Kind::unavailable});
    }
    m_database.driver()->moveToThread(nullptr); // Whichever thread needs a connection takes it.
    m_handle = *static_cast<PGconn* const*>(m_database.driver()->handle().constData());
    require(PQsetnonblocking(m_handle, 1) == 0 && PQenterPipelineMode(m_handle) == 1);
    runDirectly(settings, [&](std::chrono::milliseconds silence) { require(silence < timeout); });
}

void ServerConnection::close() {
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

std::shared_ptr<const ServerRows> ServerConnection::queue(const std::string& sql, const ServerValues& values) {
    require(m_isSound);
    const std::string name = prepare(sql, values);
    const auto [starts, lengths] = values.separately();
    constexpr int binary = 1;
    const std::vector formats(starts.size(), binary);
    require(PQsendQueryPrepared(m_handle, name.c_str(), static_cast<int>(starts.size()), starts.data(), lengths.data(),
                                formats.data(), binary) == 1);
    return m_queue.emplace_back(Queued{.rows = std::make_shared<ServerRows>()}).rows;
}

std::string ServerConnection::prepare(const std::string& sql, const ServerValues& values) {
    std::string key = sql;
    for (const Oid type : values.types()) {
        key.push_back(static_cast<char>(type));
    }
    if (const auto known = m_prepared.find(key); known != m_prepared.end()) {
        return known->second;
    }
    // Some texts have ids in them, and come only once. The nameless statement is not kept.
    const bool isKept = m_prepared.size() < 1000 && sql.size() < 5000;
    const std::string name = isKept ? std::to_string(++m_names) : std::string();
    require(PQsendPrepare(m_handle, name.c_str(), sql.c_str(), static_cast<int>(values.types().size()),
                          values.types().data()) == 1);
    if (!name.empty()) {
        m_prepared[key] = name;
    }
    m_queue.push_back({.prepared = std::move(key)});
    return name;
}

void ServerConnection::finish(const Watch& watch) {
    if (m_queue.empty()) {
        return;
    }
    require(std::exchange(m_isSound, false) && PQpipelineSync(m_handle) == 1);
    Result failure(nullptr, PQclear);
    for (const Queued& queued : std::exchange(m_queue, {})) {
        Result result = nextResult(watch);
        require(result != nullptr && nextResult(watch) == nullptr);
        if (hasFailed(result.get())) {
            m_prepared.erase(queued.prepared);
            failure = failure ? std::move(failure) : std::move(result);
        } else if (queued.rows) {
            queued.rows->reset(result.release());
        }
    }
    require(PQresultStatus(nextResult(watch).get()) == PGRES_PIPELINE_SYNC);
    m_isSound = true;
    if (failure) {
        failAs(*failure);
    }
}

void ServerConnection::runDirectly(const char* sql, const Watch& watch, std::string_view rows) {
    finish(watch);
    require(std::exchange(m_isSound, false) && PQexitPipelineMode(m_handle) == 1 && PQsendQuery(m_handle, sql) == 1);
    Result failure(nullptr, PQclear);
    while (Result result = nextResult(watch)) {
        if (PQresultStatus(result.get()) == PGRES_COPY_IN) {
            constexpr std::size_t piece = 1U << 16U; // The library moves all that is unsent after each write.
            for (; !rows.empty(); rows.remove_prefix(std::min(piece, rows.size()))) {
                require(PQputCopyData(m_handle, rows.data(), static_cast<int>(std::min(piece, rows.size()))) == 1);
                exchange(watch, [this] { return PQflush(m_handle) == 0; });
            }
            require(PQputCopyEnd(m_handle, nullptr) == 1);
        } else if (hasFailed(result.get()) && !failure) {
            failure = std::move(result);
        }
    }
    require(PQenterPipelineMode(m_handle) == 1);
    m_isSound = true;
    if (failure) {
        failAs(*failure);
    }
}

bool ServerConnection::isSound() const {
    return m_isSound;
}

bool ServerConnection::isStillOpen() {
    return m_isSound && !platform::waitForSocket(PQsocket(m_handle), {}); // Nothing else comes unasked.
}

ServerConnection::Result ServerConnection::nextResult(const Watch& watch) {
    exchange(watch, [this] { return PQisBusy(m_handle) == 0; });
    Result result(PQgetResult(m_handle), PQclear);
    require(PQstatus(m_handle) == CONNECTION_OK);
    return result;
}

void ServerConnection::exchange(const Watch& watch, const std::function<bool()>& isDone) {
    using Clock = std::chrono::steady_clock;
    for (auto heard = Clock::now(); !isDone();) {
        const int unsent = PQflush(m_handle);
        require(unsent >= 0);
        if (isDone()) { // Sending may have read something.
            return;
        }
        if (platform::waitForSocket(PQsocket(m_handle), std::chrono::milliseconds(50), unsent > 0)) {
            heard = Clock::now();
            require(PQconsumeInput(m_handle) == 1);
        }
        watch(std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - heard));
    }
}

void ServerConnection::require(bool isSent) {
    if (!isSent) {
        m_isSound = false;
        failAsUnreachable(m_project);
    }
}

// The codes are in the appendix "PostgreSQL Error Codes" of its manual. Those with GL are raised in server_rights.cpp.
void ServerConnection::failAs(const pg_result& result) {
    const QByteArray code = PQresultErrorField(&result, PG_DIAG_SQLSTATE);
    const QString detail = QString::fromUtf8(PQresultErrorField(&result, PG_DIAG_MESSAGE_PRIMARY));
    const QString login = QString::fromUtf8(PQuser(m_handle));
    require(!code.isEmpty() && !code.startsWith("08") && !code.startsWith("57P"));
    if (code == "GL001") {
        fail(Tr::tr("Only a lead can do that, and “%1” is an annotator.").arg(login));
    }
    if (code == "GL002") {
        fail(Tr::tr("The server has no login “%1”. Its administrator can make one with createuser.").arg(detail));
    }
    if (code == "42501") {
        fail(Tr::tr("The login “%1” may not do that in %2: %3.").arg(login, m_project, detail));
    }
    if (code == "55P03" || code == "40P01") {
        failAsBusy(m_project);
    }
    if (code == "53100") {
        failAsFull(m_project);
    }
    if (code == "25006") {
        fail(Tr::tr("%1 is read-only.").arg(m_project));
    }
    if (code == "XX001" || code == "XX002") {
        failAsDamaged(m_project, detail);
    }
    failToUse(m_project, detail);
}

} // namespace gleaner
