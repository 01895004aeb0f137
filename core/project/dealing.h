#pragma once

#include "core/model/batch.h"
#include "core/project/project.h"

/// Who gets which item of a batch. Each person holds a lease on the one that they are on, and a row has no more holders
/// than it still needs votes. A lease that is not renewed ends after two minutes.
namespace gleaner {

class Assignment;
namespace store {
class CaseReader;
}

/// The items that someone would take next, the best first.
struct Wishes {
    struct Wish {
        int place = 0;
        BatchItem item;
        bool isBegun = false; ///< They have unsaved edits on it, so it stays theirs whatever others do.
    };

    BatchId batch = 0;
    Revision seenAt = 0; ///< When the items were read.
    std::vector<Wish> items{};
    int otherwise = -1; ///< The place to remember if they get none.
};

/// The items that are open or begun, going round from the `first` place.
Wishes wishesAmong(const BatchContents& contents, int first, int except,
                   const std::function<bool(const BatchItem&)>& isBegun);

struct Deal {
    int place = -1;                      ///< Of the item that is theirs now, if any.
    std::vector<Wishes::Wish> changed{}; ///< As the work of others has left them.
    bool othersHoldSome = false;
};

/// Ends their earlier lease. Asking for the same item again renews it.
Result<Deal> takeNext(const Project& project, Wishes wishes);

/// The steps of `takeNext`, so that a save can share their transaction.
class Dealer {
public:
    /// Passes over what is taken or done already, while nobody is held up.
    Dealer(const Project& project, Wishes wishes);

    /// Inside `Database::readAhead`.
    void rehearse(store::CaseReader& reader, PersonId person);
    /// These two are for the writing transaction.
    void choose(store::CaseReader& reader, Assignment& assignment, PersonId person);
    Deal lease(PersonId person);

private:
    [[nodiscard]] bool isAlone(PersonId person) const;
    void moveToFree(store::CaseReader& reader, Assignment& assignment, PersonId person, bool readsAhead);

    const Database& m_database;
    Wishes m_wishes;
    std::size_t m_next = 0;
    Deal m_deal;
};

} // namespace gleaner
