#pragma once

#include <QByteArray>

namespace gleaner::test {

struct HttpAnswer {
    int status = 0; ///< 0 if the connection was refused or ended first.
    QByteArray head{};
    QByteArray body{};

    [[nodiscard]] QByteArray header(const QByteArray& name) const;
};

/// One connection to a port of this machine. It waits for its answers, and connects again when it has to.
class HttpClient {
public:
    explicit HttpClient(int port) : m_port(port) {}
    ~HttpClient() { close(); }
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    HttpAnswer ask(const QByteArray& method, const QByteArray& path, const QByteArray& body = {});

    /// Any bytes at all.
    bool send(const QByteArray& bytes);
    HttpAnswer receive(bool hasBody = true);

private:
    bool readMore();
    void close();

    int m_port;
    int m_socket = -1;
    QByteArray m_input;
};

} // namespace gleaner::test
