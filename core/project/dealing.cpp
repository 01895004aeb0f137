#include "core/project/dealing.h"

#include "core/project/assignment.h"
#include "core/project/people.h"
#include "core/store/lease_store.h"
#include "core/store/person_store.h"

namespace gleaner {

Wishes wishesAmong(const BatchContents& contents, int first, int except,
                   const std::function<bool(const BatchItem&)>& isBegun) {
    constexpr std::size_t most = 200; // More than a team takes between two of one person's answers.
    const auto count = static_cast<int>(contents.items.size());
    Wishes wishes{.batch = contents.batch.id, .seenAt = contents.revision};
    for (int ahead = 0; ahead < count && wishes.items.size() < most; ++ahead) {
        const int place = (first + ahead) % count;
        if (const BatchItem& one = contents.items[place]; place != except && (!one.isDone() || isBegun(one))) {
            wishes.items.push_back({.place = place, .item = one, .isBegun = isBegun(one)});
        }
    }
    return wishes;
}

Result<Deal> takeNext(const Project& project, Wishes wishes) {
    return guarded([&] {
        const Database& database = project.database();
        const BatchId batch = wishes.batch;
        Dealer dealer(project, std::move(wishes));
        Transaction transaction(database, Transaction::writing);
        const PersonId person = store::personNamed(database, project.person(), store::IfNew::lead);
        store::CaseReader reader(database);
        Assignment assignment(database, reader, batch, userOf(project));
        dealer.choose(reader, assignment, person);
        Deal deal = dealer.lease(person);
        transaction.commit();
        return deal;
    });
}

Dealer::Dealer(const Project& project, Wishes wishes) : m_database(project.database()), m_wishes(std::move(wishes)) {
    if (m_wishes.items.size() < 2) {
        return;
    }
    const Transaction snapshot(m_database, Transaction::reading);
    const Person person = userOf(project);
    m_database.readAhead([&] {
        store::CaseReader reader(m_database);
        rehearse(reader, person.id);
        store::inboxRead(m_database, person.id);
    });
    if (!isAlone(person.id)) {
        store::CaseReader reader(m_database);
        Assignment assignment(m_database, reader, m_wishes.batch, person);
        moveToFree(reader, assignment, person.id, true);
    }
}

void Dealer::rehearse(store::CaseReader& reader, PersonId person) {
    if (m_next < m_wishes.items.size()) {
        store::othersWroteSince(m_database, person, m_wishes.seenAt);
        store::leasesOfOthers(m_database, m_wishes.batch, person);
        reader.rehearse(m_wishes.items[m_next].item.utterance);
    }
}

void Dealer::choose(store::CaseReader& reader, Assignment& assignment, PersonId person) {
    if (m_next < m_wishes.items.size() && !isAlone(person)) {
        moveToFree(reader, assignment, person, false);
    }
}

Deal Dealer::lease(PersonId person) {
    Bookmark bookmark{.batch = m_wishes.batch, .place = m_wishes.otherwise};
    if (m_next < m_wishes.items.size()) {
        bookmark.place = m_deal.place = m_wishes.items[m_next].place;
        bookmark.utterance = m_wishes.items[m_next].item.utterance;
    }
    store::setBookmark(m_database, person, bookmark, m_deal.place >= 0 ? store::Hold::leased : store::Hold::none);
    return std::move(m_deal);
}

bool Dealer::isAlone(PersonId person) const {
    return !store::othersWroteSince(m_database, person, m_wishes.seenAt) &&
           store::leasesOfOthers(m_database, m_wishes.batch, person).empty();
}

void Dealer::moveToFree(store::CaseReader& reader, Assignment& assignment, PersonId person, bool readsAhead) {
    std::map<UtteranceId, int> holders = store::leasesOfOthers(m_database, m_wishes.batch, person);
    const Policy& policy = assignment.policy();
    const int mostVotes = std::max({policy.annotations, policy.judgments, policy.doubledPercent > 0 ? 2 : 1});
    const auto isFull = [&](const Wishes::Wish& wish) { return holders[wish.item.utterance] >= mostVotes; };
    for (std::size_t readUpTo = m_next; m_next < m_wishes.items.size(); ++m_next) {
        Wishes::Wish& wish = m_wishes.items[m_next];
        if (wish.isBegun || wish.item.kind != AnswerKind::vote) { // Everybody gets the same checks.
            return;
        }
        if (isFull(wish)) {
            m_deal.othersHoldSome = true;
            continue;
        }
        if (readsAhead && m_next >= readUpTo) {
            m_database.readAhead([&] {
                readUpTo = m_next;
                for (int asked = 0; readUpTo < m_wishes.items.size() && asked < 16; ++readUpTo) {
                    if (!isFull(m_wishes.items[readUpTo])) {
                        reader.rehearse(m_wishes.items[readUpTo].item.utterance);
                        ++asked;
                    }
                }
            });
        }
        const int needed = assignment.refresh(wish.item);
        m_deal.changed.push_back(wish);
        if (!wish.item.isDone() && holders[wish.item.utterance] < std::max(1, needed)) {
            return;
        }
        m_deal.othersHoldSome |= !wish.item.isDone();
    }
}

} // namespace gleaner
