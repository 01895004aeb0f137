#include "core/store/drivers/file_locks.h"

#include <QtGlobal>

#ifdef Q_OS_LINUX

#include <sqlite3.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdarg>
#include <map>
#include <mutex>

// Linux also has locks that belong to one open file. Each of SQLite's files gets one holder of such locks, shared by
// all connections, so SQLite still sees the locks of a whole process, as it expects.

namespace gleaner {
namespace {

struct Holders {
    std::mutex mutex;
    std::map<std::pair<dev_t, ino_t>, int> descriptors;
};

Holders& holders() {
    static auto* const all = new Holders; // Never destroyed, since connections may close during exit.
    return *all;
}

std::pair<dev_t, ino_t> identityOf(int descriptor) {
    struct stat status{};
    fstat(descriptor, &status);
    return {status.st_dev, status.st_ino};
}

// NOLINTNEXTLINE(cert-dcl50-cpp, modernize-avoid-variadic-functions): it stands in for fcntl
int controlFile(int descriptor, int command, ...) {
    va_list arguments;
    va_start(arguments, command);
    void* const argument = va_arg(arguments, void*); // As the C library does, whatever the command.
    va_end(arguments);
    if (command != F_SETLK && command != F_GETLK) {
        return fcntl(descriptor, command, argument);
    }
    const std::scoped_lock guard(holders().mutex);
    int& holder = holders().descriptors.try_emplace(identityOf(descriptor), -1).first->second;
    if (holder < 0) {
        holder = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    }
    static_cast<struct flock*>(argument)->l_pid = 0;
    return fcntl(holder, command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK, argument);
}

/// SQLite closes a file only when none of its connections holds a lock on it.
int closeFile(int descriptor) {
    const std::scoped_lock guard(holders().mutex);
    if (const auto holder = holders().descriptors.extract(identityOf(descriptor))) {
        struct flock everything{};
        everything.l_type = F_UNLCK;
        fcntl(holder.mapped(), F_OFD_SETLK, &everything);
        close(holder.mapped());
    }
    return close(descriptor);
}

} // namespace

void protectFileLocks() {
    static std::once_flag done;
    std::call_once(done, [] {
        sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
        if (system->iVersion >= 3 && system->xSetSystemCall != nullptr &&
            system->xSetSystemCall(system, "close", reinterpret_cast<sqlite3_syscall_ptr>(closeFile)) == SQLITE_OK) {
            system->xSetSystemCall(system, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(controlFile));
        }
    });
}

} // namespace gleaner

#else

void gleaner::protectFileLocks() {}

#endif
