#include "tests/support/http_client.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace gleaner::test {

QByteArray HttpAnswer::header(const QByteArray& name) const {
    const qsizetype line = head.indexOf("\r\n" + name + ": ");
    const qsizetype start = line + name.size() + 4;
    return line < 0 ? QByteArray() : head.mid(start, head.indexOf('\r', start) - start);
}

HttpAnswer HttpClient::ask(const QByteArray& method, const QByteArray& path, const QByteArray& body) {
    const bool isSent = send(method + ' ' + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " +
                             QByteArray::number(body.size()) + "\r\n\r\n" + body);
    return isSent ? receive(method != "HEAD") : HttpAnswer();
}

bool HttpClient::send(const QByteArray& bytes) {
    bool isConnected = m_socket >= 0;
    if (!isConnected) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(m_port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        m_socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const int yes = 1; // Or a socket that happens to get the server's port as its own keeps it from restarting.
        isConnected = m_socket >= 0 && setsockopt(m_socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
                      connect(m_socket, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
    }
    if (!isConnected || ::send(m_socket, bytes.constData(), bytes.size(), MSG_NOSIGNAL) != bytes.size()) {
        close();
        return false;
    }
    return true;
}

HttpAnswer HttpClient::receive(bool hasBody) {
    while (!m_input.contains("\r\n\r\n")) {
        if (!readMore()) {
            return {};
        }
    }
    HttpAnswer answer{.status = m_input.mid(9, 3).toInt(), .head = m_input.left(m_input.indexOf("\r\n\r\n") + 4)};
    const qsizetype size = hasBody ? answer.header("Content-Length").toLongLong() : 0;
    while (m_input.size() < answer.head.size() + size) {
        if (!readMore()) {
            return {};
        }
    }
    answer.body = m_input.mid(answer.head.size(), size);
    m_input.remove(0, answer.head.size() + size);
    if (answer.status == 0 || answer.header("Connection") == "close") {
        close();
    }
    return answer;
}

bool HttpClient::readMore() {
    std::array<char, 4096> bytes{};
    const ssize_t count = recv(m_socket, bytes.data(), bytes.size(), 0);
    if (count <= 0) {
        close();
        return false;
    }
    m_input.append(bytes.data(), count);
    return true;
}

void HttpClient::close() {
    if (m_socket >= 0) {
        ::close(m_socket);
    }
    m_socket = -1;
    m_input.clear();
}

} // namespace gleaner::test
