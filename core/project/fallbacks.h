#pragma once

#include "core/formats/record.h"
#include "core/model/label.h"
#include "core/model/row.h"
#include "core/project/project.h"

#include <set>

namespace gleaner {

namespace store {
struct Utterance;
} // namespace store

/// By its mark or its name. A domain shows that the intent is one of Gleaner's, whatever its name.
bool isFallback(const Record& record);

/// The intents under which bots keep what they cannot serve, and under which negatives go back to them.
class Fallbacks {
public:
    using Visitor = std::function<void(const Row&)>;

    explicit Fallbacks(const Project& project);

    /// That imported bots use.
    [[nodiscard]] const std::set<std::string>& names() const { return m_names; }
    /// The negatives that came under those names.
    [[nodiscard]] std::int64_t rows() const { return m_rows; }
    /// The one with the most rows, or else "out_of_scope".
    [[nodiscard]] std::string usualName() const;
    /// The intent and spans that a negative came with, if that intent was a fallback.
    static std::optional<Meaning> ownLabelOf(const store::Utterance& negative);

    /// Every negative, under its own name or the usual one.
    void visitAll(const Project& project, const Visitor& visit) const;
    /// Those that came from a bot and, if there are any, those that people have turned down since.
    void visitThoseOfTheBot(const Project& project, bool leavesOutTested,
                            const std::function<void(const Row&, UtteranceId)>& visit) const;

private:
    [[nodiscard]] Row rowOf(const store::Utterance& negative) const;

    std::set<std::string> m_names;
    std::string m_usualName;
    std::int64_t m_rows = 0;
};

} // namespace gleaner
