#pragma once

#include "core/model/hypothesis.h"
#include "core/model/schema.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

/// What the labels so far can tell an annotator. It never changes: train another when there are more. It speaks in ids,
/// so pass what it says through `Schema::current`. All answers come within a millisecond or so.
class Adviser {
public:
    /// In great haste, a project with very many labels gets a rough adviser, from a few of the newest.
    enum class Haste : std::uint8_t { none, great };

    /// Test rows, gold rows and their twins take no part, so that nothing here gives them away.
    static Result<std::shared_ptr<const Adviser>> train(const Project& project, Progress& progress,
                                                        Haste haste = Haste::none);

    /// The one that a lead has published on the server, or null. That is `held` itself while there is no newer one.
    static Result<std::shared_ptr<const Adviser>> fetch(const Project& project, std::shared_ptr<const Adviser> held);
    /// For the annotators of a project on a server. Only a lead can.
    [[nodiscard]] Result<void> publish(const Project& project, Progress& progress) const;

    [[nodiscard]] Revision revision() const { return m_revision; }
    [[nodiscard]] bool isRough() const { return m_isRough; }

    struct Knowledge;
    Adviser(std::unique_ptr<const Knowledge> knowledge, Revision revision, bool isRough = false);
    ~Adviser();
    Adviser(const Adviser&) = delete;
    Adviser& operator=(const Adviser&) = delete;

    /// The model's likeliest whole readings, best first. None while there are no labels.
    [[nodiscard]] std::vector<Hypothesis> readingsOf(std::string_view text, std::size_t count) const;
    /// The accepted utterances worded most like the text, without its own twin and the hidden texts.
    [[nodiscard]] std::vector<Example> similarTo(std::string_view text, std::size_t count,
                                                 const std::set<TwinKey>& hidden = {}) const;
    /// A few that differ from each other, without the hidden texts.
    [[nodiscard]] std::vector<Example> examplesOf(NameId name, const std::set<TwinKey>& hidden) const;
    /// How many rows of the intent have each slot.
    [[nodiscard]] std::map<SlotId, std::int64_t> slotsOf(IntentId intent) const;

private:
    std::unique_ptr<const Knowledge> m_knowledge;
    Revision m_revision;
    bool m_isRough;
};

enum class Publish : std::uint8_t { ifNone, ifOutdated };
/// Trains an adviser and publishes it. Returns whether it had to.
Result<bool> publishAdviser(const Project& project, Publish when, Progress& progress);

} // namespace gleaner
