#include "core/task/platform.h"

#include <csignal>

#ifdef Q_OS_WIN

#include <io.h>
#include <winsock2.h>

namespace gleaner::platform {

bool syncToDisk(const QFile& file) {
    return _commit(file.handle()) == 0;
}

void keepFromChildren(qintptr socket) {
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

bool waitForSocket(qintptr socket, std::chrono::milliseconds most, bool orRoom) {
    WSAPOLLFD wanted{static_cast<SOCKET>(socket), static_cast<short>(orRoom ? POLLIN | POLLOUT : POLLIN), 0};
    return WSAPoll(&wanted, 1, static_cast<int>(most.count())) > 0;
}

bool isStandardErrorATerminal() {
    return _isatty(2) != 0;
}

void onFirstInterrupt(void (*handler)(int)) {
    std::signal(SIGINT, handler);
}

} // namespace gleaner::platform

#else

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace gleaner::platform {

bool syncToDisk(const QFile& file) {
    return fsync(file.handle()) == 0;
}

void keepFromChildren(qintptr socket) {
    fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

bool waitForSocket(qintptr socket, std::chrono::milliseconds most, bool orRoom) {
    pollfd wanted{
        .fd = static_cast<int>(socket), .events = static_cast<short>(orRoom ? POLLIN | POLLOUT : POLLIN), .revents = 0};
    return poll(&wanted, 1, static_cast<int>(most.count())) > 0;
}

bool isStandardErrorATerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void onFirstInterrupt(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
}

} // namespace gleaner::platform

#endif
