#pragma once

#include "core/project/tagging.h"

namespace gleaner::test {

/// What the desk does for one person, without a window.
class WorkerAtDesk {
public:
    WorkerAtDesk(Project project, BatchId batch);

    /// The text of the item that they hold, or nothing.
    [[nodiscard]] std::string holds() const;
    [[nodiscard]] bool hasOpenItems() const;
    [[nodiscard]] const Project& project() const { return m_project; }

    Result<void> take();
    /// Answers the item that they hold, and takes the next. After a failure, it is the same answer again.
    Result<void> answer(const Meaning& meaning);

private:
    [[nodiscard]] Wishes wishes() const;
    void follow(const Deal& deal);

    Project m_project;
    BatchContents m_contents;
    int m_place = -1;
    std::string m_answer = newAnnotationId();
};

} // namespace gleaner::test
