#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace gleaner {

struct HttpLimits {
    std::size_t connections = 900; ///< A process may commonly have 1,024 files open.
    std::uint32_t headerBytes = 16 * 1024;
    std::uint32_t bodyBytes = 16 * 1024;
    /// For a whole request to arrive, and for an answer to be taken.
    std::chrono::milliseconds patience = std::chrono::seconds(30);
};

struct HttpRequest {
    enum class Method : std::uint8_t { get, post, other };

    Method method = Method::other;
    std::string path{}; ///< Without the query.
    std::string body{};
    std::string peer{}; ///< Its address. Behind a proxy that is the proxy's.
};

struct HttpResponse {
    enum Status : std::uint16_t {
        ok = 200,
        badRequest = 400,
        notFound = 404,
        tooLarge = 413,
        tooOften = 429,
        headerTooLarge = 431,
        unavailable = 503,
    };

    Status status = ok;
    std::string body{}; ///< Without one, the name of the status.
    std::string type = "text/plain";
    std::string policy = "default-src 'none'; frame-ancestors 'none'"; ///< For content security.
};

/// Speaks HTTP/1.1 on a thread of its own, within limits. It lets nothing be cached, and logs nothing.
class HttpListener {
public:
    using Reply = std::function<void(HttpResponse)>;
    /// Runs on the listener's thread, and must reply there once: now, or in something that is posted.
    using Handler = std::function<void(const HttpRequest&, const Reply&)>;

    /// Takes the port, or fails. Connections wait until `start`.
    HttpListener(const std::string& host, int port, const HttpLimits& limits);
    ~HttpListener();
    HttpListener(const HttpListener&) = delete;
    HttpListener& operator=(const HttpListener&) = delete;

    void start(Handler handler);
    /// Once it returns, neither the handler nor anything posted runs.
    void stop();

    /// From any thread.
    void post(std::function<void()> work);

    [[nodiscard]] const std::string& address() const;
    [[nodiscard]] bool isOnLoopback() const;

private:
    class Connection;
    struct Loop;

    std::unique_ptr<Loop> m_loop;
};

} // namespace gleaner
