#pragma once

#include "core/model/random.h"
#include "core/model/row.h"

#include <QString>

#include <functional>

namespace gleaner {

/// Templates that expand into labelled rows. `docs/enrichment.md` describes their syntax.
class Grammar {
public:
    static constexpr std::size_t mostBytes = std::size_t{1} << 20U;
    /// Of brackets and rules inside each other.
    static constexpr int mostDepth = 32;

    struct Intent {
        std::string domain;
        std::string name;
        std::vector<std::size_t> templates{};
    };
    /// A value for a slot that has no rule, if there is any.
    using ValueOf = std::function<std::optional<QString>(const std::string& slot)>;

    /// Fails with the line and the cause of the first fault, under the name of the file.
    explicit Grammar(const QString& source, QString file = {});
    static Grammar read(const QString& path);

    [[nodiscard]] std::span<const Intent> intents() const { return m_intents; }
    [[nodiscard]] std::vector<std::string> domains() const;
    [[nodiscard]] std::vector<Intent> intentsOf(std::string_view domain) const;
    /// Some may come more than once.
    [[nodiscard]] std::vector<std::string> slotNames() const;

    /// One random row, from the first `share` of the intent's templates.
    Row expand(const Intent& intent, double share, Random& random, const ValueOf& valueOf = {}) const;

private:
    /// Words, or else a pattern to expand, which may fill a slot.
    struct Part {
        QString words{};
        std::size_t pattern = 0;
        std::string slot{};
    };
    /// A template, a rule, or what stands between round brackets.
    struct Pattern {
        std::vector<std::vector<Part>> choices{}; ///< None for a rule that is used but not defined.
        std::int64_t line = 0;
        QString rule{};
    };
    class Parser;
    class Checker;

    [[noreturn]] void refuse(std::int64_t line, const QString& cause) const;
    void expand(const Pattern& pattern, Random& random, const ValueOf& valueOf, Row& row) const;

    QString m_file;
    std::vector<Pattern> m_patterns;
    std::vector<Intent> m_intents;
};

} // namespace gleaner
