#include "core/server/http_listener.h"

#include "core/task/error.h"
#include "core/task/platform.h"
#include "core/task/tr.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include <list>
#include <optional>
#include <thread>

namespace gleaner {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::beast::bind_front_handler;
using boost::system::error_code;
using namespace std::chrono_literals;

tcp::endpoint endpointOf(const std::string& host, int port) {
    error_code error;
    const asio::ip::address address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
    if (error) {
        fail(Tr::tr("“%1” is not an IP address. Use one of this machine's, such as 127.0.0.1.").arg(qt(host)));
    }
    if (!std::in_range<std::uint16_t>(port)) {
        fail(Tr::tr("A port is a number from 0 to 65535."));
    }
    return {address, static_cast<std::uint16_t>(port)};
}

std::string urlOf(const tcp::endpoint& endpoint) {
    const asio::ip::address address = endpoint.address();
    const std::string number = address.is_v6() ? '[' + address.to_string() + ']' : address.to_string();
    return "http://" + (address.is_unspecified() ? asio::ip::host_name() : number) + ':' +
           std::to_string(endpoint.port());
}

HttpRequest::Method methodOf(http::verb verb) {
    if (verb == http::verb::get || verb == http::verb::head) {
        return HttpRequest::Method::get;
    }
    return verb == http::verb::post ? HttpRequest::Method::post : HttpRequest::Method::other;
}

/// None where the other side has left.
std::optional<HttpResponse::Status> refusalFor(const error_code& error) {
    if (error == http::error::body_limit) {
        return HttpResponse::tooLarge;
    }
    if (error == http::error::header_limit || error == http::error::buffer_overflow) {
        return HttpResponse::headerTooLarge;
    }
    const bool isOfHttp = error.category() == make_error_code(http::error::bad_version).category();
    const bool hasLeft = !isOfHttp || error == http::error::end_of_stream || error == http::error::partial_message;
    return hasLeft ? std::nullopt : std::optional(HttpResponse::badRequest);
}

http::response<http::string_body> messageOf(HttpResponse response) {
    http::response<http::string_body> message;
    message.result(response.status);
    message.set(http::field::content_type, response.type + "; charset=utf-8");
    message.set(http::field::cache_control, "no-store");
    message.set("Content-Security-Policy", response.policy);
    message.set("Referrer-Policy", "no-referrer");
    message.set("X-Content-Type-Options", "nosniff");
    message.set("X-Robots-Tag", "noindex");
    if (response.status == HttpResponse::tooOften || response.status == HttpResponse::unavailable) {
        message.set(http::field::retry_after, "1");
    }
    message.body() = response.body.empty() ? std::string(message.reason()) + '\n' : std::move(response.body);
    message.prepare_payload();
    return message;
}

} // namespace

struct HttpListener::Loop {
    void accept();
    void admit(const error_code& error, tcp::socket socket);
    void run();

    HttpLimits limits;
    Handler handler;
    std::string address;
    bool isOnLoopback = false;
    // The context's handlers own the connections, so these lists must outlive it.
    std::list<Connection*> idle; ///< Those that wait for the other side, the longest first.
    std::list<Connection*> busy; ///< Those that wait for the handler.
    std::list<Connection*> closed;
    asio::io_context context{1};
    tcp::acceptor acceptor{context};
    asio::steady_timer pause{context};
    std::thread thread;
};

class HttpListener::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Loop& loop, tcp::socket socket)
        : m_loop(loop), m_socket(std::move(socket)), m_deadline(loop.context),
          m_buffer(loop.limits.headerBytes + loop.limits.bodyBytes), m_list(&loop.idle),
          m_place(m_list->insert(m_list->end(), this)) {
        error_code ignored;
        m_peer = m_socket.remote_endpoint(ignored).address().to_string();
        ignored = m_socket.set_option(tcp::no_delay(true), ignored);
        platform::keepFromChildren(m_socket.native_handle());
    }

    ~Connection() { m_list->erase(m_place); }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void read() {
        Parser& parser = *(m_parser = std::make_unique<Parser>());
        parser.header_limit(m_loop.limits.headerBytes);
        parser.body_limit(m_loop.limits.bodyBytes);
        waitAtMost(m_loop.limits.patience);
        http::async_read(m_socket, m_buffer, parser, bind_front_handler(&Connection::handle, shared_from_this()));
    }

    void close() {
        error_code ignored;
        ignored = m_socket.close(ignored);
        moveTo(m_loop.closed);
    }

private:
    using Parser = http::request_parser<http::string_body>;

    void moveTo(std::list<Connection*>& list) {
        list.splice(list.end(), *m_list, m_place);
        m_list = &list;
    }

    void waitAtMost(std::chrono::milliseconds time) {
        moveTo(m_socket.is_open() ? m_loop.idle : m_loop.closed);
        m_deadline.expires_after(time);
        m_deadline.async_wait([weak = weak_from_this()](const error_code& /*cancelled*/) {
            // It may have run out just before it was moved.
            if (const auto self = weak.lock(); self && self->m_deadline.expiry() <= std::chrono::steady_clock::now()) {
                self->close();
            }
        });
    }

    void handle(const error_code& error, std::size_t /*bytes*/) {
        if (error) {
            if (const auto refusal = refusalFor(error)) {
                write({.status = *refusal}, false);
            }
            return;
        }
        moveTo(m_loop.busy);
        m_deadline.expires_at(std::chrono::steady_clock::time_point::max());
        auto& message = m_parser->get();
        m_loop.handler({.method = methodOf(message.method()),
                        .path = std::string(message.target().substr(0, message.target().find('?'))),
                        .body = std::move(message.body()),
                        .peer = m_peer},
                       [self = shared_from_this(), staysOpen = message.keep_alive()](HttpResponse response) {
                           self->write(std::move(response), staysOpen);
                       });
    }

    void write(HttpResponse response, bool staysOpen) {
        m_response = messageOf(std::move(response));
        m_response.keep_alive(staysOpen);
        if (m_parser->get().method() == http::verb::head) {
            m_response.body().clear();
        }
        waitAtMost(m_loop.limits.patience);
        http::async_write(m_socket, m_response, bind_front_handler(&Connection::goOn, shared_from_this()));
    }

    void goOn(error_code error, std::size_t /*bytes*/) {
        if (error) {
            return;
        }
        if (m_response.keep_alive()) {
            read();
            return;
        }
        error = m_socket.shutdown(tcp::socket::shutdown_send, error);
        waitAtMost(2s);
        m_buffer.clear();
        drain(error, 0);
    }

    /// Closing with unread input resets the connection, and the other side would never see why it was refused.
    void drain(const error_code& error, std::size_t /*bytes*/) {
        if (!error) {
            m_socket.async_read_some(m_buffer.prepare(m_buffer.max_size()),
                                     bind_front_handler(&Connection::drain, shared_from_this()));
        }
    }

    Loop& m_loop;
    tcp::socket m_socket;
    asio::steady_timer m_deadline;
    boost::beast::flat_buffer m_buffer;
    std::unique_ptr<Parser> m_parser;
    http::response<http::string_body> m_response;
    std::string m_peer;
    std::list<Connection*>* m_list;
    std::list<Connection*>::iterator m_place;
};

void HttpListener::Loop::accept() {
    acceptor.async_accept(bind_front_handler(&Loop::admit, this));
}

void HttpListener::Loop::admit(const error_code& error, tcp::socket socket) {
    const auto isFull = [&] { return idle.size() + busy.size() >= limits.connections; };
    // So those who connect and say nothing cannot keep the workers out.
    if ((isFull() || error == asio::error::no_descriptors) && !idle.empty()) {
        idle.front()->close();
    }
    if (error) {
        pause.expires_after(10ms);
        pause.async_wait([this](const error_code& /*cancelled*/) { accept(); });
        return;
    }
    accept();
    if (!isFull()) {
        std::make_shared<Connection>(*this, std::move(socket))->read();
    }
}

void HttpListener::Loop::run() {
    while (!guarded([&] { context.run(); })) {
        // An exception has dropped the one connection that it came from.
    }
}

HttpListener::HttpListener(const std::string& host, int port, const HttpLimits& limits)
    : m_loop(std::make_unique<Loop>()) {
    const tcp::endpoint endpoint = endpointOf(host, port);
    tcp::acceptor& acceptor = m_loop->acceptor;
    try {
        acceptor.open(endpoint.protocol());
        platform::keepFromChildren(acceptor.native_handle());
        acceptor.set_option(tcp::acceptor::reuse_address(true)); // For a restart while old connections linger.
        acceptor.bind(endpoint);
        acceptor.listen();
    } catch (const boost::system::system_error& error) {
        fail(error.code() == asio::error::address_in_use
                 ? Tr::tr("Port %1 is in use. Stop the server that has it, or choose another.").arg(port)
                 : Tr::tr("Cannot listen on port %1 of %2: %3").arg(port).arg(qt(host), qt(error.code().message())));
    }
    m_loop->limits = limits;
    m_loop->address = urlOf(acceptor.local_endpoint());
    m_loop->isOnLoopback = endpoint.address().is_loopback();
}

HttpListener::~HttpListener() {
    stop();
}

void HttpListener::start(Handler handler) {
    m_loop->handler = std::move(handler);
    m_loop->accept();
    m_loop->thread = std::thread(&Loop::run, m_loop.get());
}

void HttpListener::stop() {
    m_loop->context.stop();
    if (m_loop->thread.joinable()) {
        m_loop->thread.join();
    }
}

void HttpListener::post(std::function<void()> work) {
    asio::post(m_loop->context, std::move(work));
}

const std::string& HttpListener::address() const {
    return m_loop->address;
}

bool HttpListener::isOnLoopback() const {
    return m_loop->isOnLoopback;
}

} // namespace gleaner
