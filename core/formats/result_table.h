#pragma once

#include "core/model/team.h"
#include "core/task/error.h"
#include "core/task/progress.h"

#include <QStringList>

/// A crowd platform's results: a row for each piece of work that someone handed in, with one answer or several.
namespace gleaner {

/// The columns by their names, in any letter case.
struct ResultColumns {
    struct Answer {
        std::string answer{};
        /// The task or the phrasing that it is for, as `exportJob` wrote them. A phrasing can do without, if it has an
        /// intent.
        std::string task{};

        bool operator==(const Answer&) const = default;
    };

    std::string worker{};
    std::vector<Answer> answers{};
    std::string intent{};  ///< For answers without a task.
    std::string seconds{}; ///< That the whole row took.

    bool operator==(const ResultColumns&) const = default;
};

struct ResultPreview {
    std::vector<std::string> names{};
    std::vector<std::vector<std::string>> rows{}; ///< The first few.
    ResultColumns guessed{};                      ///< Any part may be empty.
};

Result<ResultPreview> previewResults(const QString& path);

struct OutsideAnswer {
    std::string worker{};
    std::string task{};
    std::string intent{};
    std::string answer{};
    std::int64_t milliseconds = 0;
    std::int64_t line = 0;
};

struct OutsideWork {
    QString file{};
    std::vector<OutsideAnswer> answers{}; ///< Without the empty ones.
    std::int64_t rejectedRows = 0;        ///< That the requester rejected on the platform. They are left out.
    BadRows badRows{};
};

/// What `columns` leaves empty is guessed. An answer's name may have a `*`.
OutsideWork readResults(const QString& path, ResultColumns columns, Progress& progress);

} // namespace gleaner
