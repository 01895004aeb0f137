#include "core/project/courier.h"

#include "core/project/tagging.h"
#include "core/store/change.h"

namespace gleaner {

using namespace std::chrono_literals;

Courier::Courier(const Project& project)
    : m_thread(&Courier::work, this, [this, path = project.path(), person = project.person()] {
          return Project::open(path, person, &m_life).map([](Project own) {
              own.setPatience(Patience::brief);
              tuneForTagging(own);
              return own;
          });
      }) {}

Courier::~Courier() {
    {
        const std::scoped_lock lock(m_mutex);
        m_life.cancel();
    }
    m_news.notify_one();
    m_thread.join();
}

void Courier::send(const std::shared_ptr<Parcel>& parcel, bool insists) {
    parcel->insists = insists;
    const std::future<void> attempted = parcel->attempted.get_future();
    {
        const std::scoped_lock lock(m_mutex);
        m_parcels.push_back(parcel);
    }
    m_news.notify_one();
    // Going on at once keeps the keys that are typed meanwhile for the next utterance.
    const bool isWorthWaiting = insists && m_undelivered++ == 0 && m_hindrance.isEmpty();
    if (isWorthWaiting && attempted.wait_for(100ms) == std::future_status::ready) {
        finish(*parcel);
    }
}

void Courier::finish(Parcel& parcel) {
    if (const std::function<void()> tell = std::exchange(parcel.finish, nullptr)) {
        m_undelivered -= parcel.insists ? 1 : 0;
        tell();
    }
}

void Courier::work(const std::function<Result<Project>()>& open) {
    Result<Project> project = open();
    std::unique_lock lock(m_mutex);
    for (auto nextLook = std::chrono::steady_clock::now() + 1s;;) {
        m_news.wait_until(lock, nextLook, [this] { return !m_parcels.empty() || m_life.isCancelled(); });
        const std::shared_ptr<Parcel> parcel = m_parcels.empty() ? nullptr : m_parcels.front();
        if (!parcel && m_life.isCancelled()) {
            return;
        }
        lock.unlock();
        if (!project && !m_life.isCancelled()) {
            project = open();
        }
        if (!parcel) {
            nextLook = std::chrono::steady_clock::now() + 1s;
            isHindered(project.and_then([this](const Project& own) {
                return guarded([&] { Q_EMIT revisionSeen(store::latestRevision(own.database())); });
            }));
            lock.lock();
            continue;
        }
        const bool mustWait = isHindered(parcel->attempt(project));
        lock.lock();
        if (mustWait && m_life.isCancelled()) {
            return;
        }
        if (mustWait && parcel->insists) {
            m_news.wait_for(lock, 500ms, [this] { return m_life.isCancelled(); });
        } else {
            m_parcels.pop_front();
            parcel->attempted.set_value();
            QMetaObject::invokeMethod(this, [this, parcel] { finish(*parcel); }, Qt::QueuedConnection);
        }
    }
}

bool Courier::isHindered(const Result<void>& outcome) {
    const bool isSo = !outcome && (outcome.error().kind == Error::Kind::unavailable ||
                                   outcome.error().kind == Error::Kind::needsLogin);
    const auto tell = [this, hindrance = isSo ? outcome.error().message : QString()] {
        if (std::exchange(m_hindrance, hindrance) != hindrance) {
            Q_EMIT hindranceChanged();
        }
    };
    QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    return isSo;
}

} // namespace gleaner
