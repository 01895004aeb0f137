#pragma once

#include "core/agree/row_case.h"
#include "core/store/database.h"

#include <array>

namespace gleaner::store {

/// What the three tables of the projection hold for one row.
struct Projected {
    struct Accepted {
        TwinKey twin = 0;
        Role role = Role::train;
        Revision revision = 0;
        std::optional<Verdict> verdict{}; ///< Of a negative that somebody made one.
        Label label{};

        bool operator==(const Accepted&) const = default;
    };
    struct SetAside {
        TwinKey twin = 0;
        bool isDeleted = false;
        Revision revision = 0;

        bool operator==(const SetAside&) const = default;
    };
    struct Undecided {
        TwinKey twin = 0;
        BatchId batch = 0;
        Acceptance state = Acceptance::pending;
        bool hasVotes = false;
        bool isHeldOut = false;

        bool operator==(const Undecided&) const = default;
    };

    std::optional<Accepted> accepted{};
    std::optional<SetAside> setAside{};
    std::optional<Undecided> undecided{};

    static Projected of(const Dossier& dossier, const RowCase& rowCase);

    bool operator==(const Projected&) const = default;
};

class ProjectedWriter {
public:
    explicit ProjectedWriter(const Database& database);

    void write(UtteranceId utterance, const Projected& projected);

private:
    std::array<Statement, 3> m_clear;
    Statement m_accepted;
    Statement m_setAside;
    Statement m_undecided;
};

class ProjectedReader {
public:
    explicit ProjectedReader(const Database& database);

    Projected read(UtteranceId utterance);

private:
    Statement m_accepted;
    Statement m_setAside;
    Statement m_undecided;
};

} // namespace gleaner::store
