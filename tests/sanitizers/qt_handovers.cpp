// Debian's Qt is not built for the thread sanitizer, which therefore misses its futexes. These functions stand in front
// of those with which the core hands work to another thread, and tell the sanitizer the order that Qt guarantees.

#include <QObject>
#include <QSemaphore>
#include <QThreadPool>

#include <dlfcn.h>
#include <sched.h>

#include <memory>

extern "C" void tellAcquire(void* address) asm("__tsan_acquire");
extern "C" void tellRelease(void* address) asm("__tsan_release");
extern "C" const char* suppressions() asm("__tsan_default_suppressions");
using Cloner = int(int (*)(void*), void*, int, void*, int*, void*, int*);
extern "C" Cloner sanitizersClone asm("__interceptor_clone");
extern "C" Cloner cloneAsFork asm("clone");

/// A QProcess shares its parent's memory until it runs its program, which the sanitizer does not survive.
int cloneAsFork(int (*child)(void*), void* stack, int flags, void* argument, int* handle, void* storage, int* id) {
    return sanitizersClone(child, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, handle, storage, id);
}

/// It sees their allocations, and not the counts of references that guard them. And `removeDatabase` ends in a
/// jump to an unlock, which it takes for the caller's.
const char* suppressions() {
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Sql.so\ncalled_from_lib:libQt6Test.so\n"
           "mutex:gleaner::ServerConnection::close\n";
}

namespace {

template <class Function>
Function* real(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

std::function<void()> inOrder(QThreadPool* pool, std::function<void()> task) {
    auto* held = new std::function<void()>(std::move(task));
    tellRelease(held);
    return [pool, held] { // Small enough to travel inside the function itself.
        tellAcquire(held);
        (*std::unique_ptr<std::function<void()>>(held))();
        tellRelease(pool);
    };
}

void watchEvents() {
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** event) {
        tellAcquire(event[0]);
        return false;
    });
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(watchEvents) // NOLINT(bugprone-throwing-static-initialization, cert-err58-cpp)

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

void QSemaphore::release(int count) {
    tellRelease(this);
    real<void(QSemaphore*, int)>("_ZN10QSemaphore7releaseEi")(this, count);
}

void QSemaphore::acquire(int count) {
    real<void(QSemaphore*, int)>("_ZN10QSemaphore7acquireEi")(this, count);
    tellAcquire(this);
}

void QThreadPool::start(std::function<void()> task, int priority) {
    real<void(QThreadPool*, std::function<void()>, int)>("_ZN11QThreadPool5startESt8functionIFvvEEi")(
        this, inOrder(this, std::move(task)), priority);
}

bool QThreadPool::tryStart(std::function<void()> task) {
    return real<bool(QThreadPool*, std::function<void()>)>("_ZN11QThreadPool8tryStartESt8functionIFvvEE")(
        this, inOrder(this, std::move(task)));
}

bool QThreadPool::waitForDone(int milliseconds) {
    const bool isDone = real<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    tellAcquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* receiver, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result) {
    tellRelease(receiver);
    return real<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        receiver, slot, type, result);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
