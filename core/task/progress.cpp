#include "core/task/progress.h"

#include "core/task/error.h"
#include "core/task/tr.h"

namespace gleaner {

void Progress::begin(const QString& stage) {
    checkCancelled();
    const std::scoped_lock lock(m_mutex);
    m_stage = stage;
    m_fraction = -1;
}

void Progress::advance(double fraction) {
    checkCancelled();
    m_fraction = fraction;
}

void Progress::checkCancelled() const {
    if (isCancelled()) {
        failAsCancelled();
    }
}

void Progress::failAsCancelled() {
    fail({.message = Tr::tr("Cancelled. Nothing was changed."), .kind = Error::Kind::cancelled});
}

Progress::State Progress::state() const {
    const std::scoped_lock lock(m_mutex);
    return {.stage = m_stage, .fraction = m_fraction};
}

} // namespace gleaner
