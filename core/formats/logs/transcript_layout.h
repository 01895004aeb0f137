#pragma once

#include "core/formats/logs/turn_facts.h"
#include "core/formats/table_columns.h"

namespace gleaner {

/// Which column of a chat transcript is what, going by the names and the first rows.
class TranscriptLayout {
public:
    using Column = Columns::Column;
    enum class Side : std::uint8_t { user, bot, system, unknown };

    /// None for a file without a header. It does not move on in the table.
    static std::optional<TranscriptLayout> of(TableText table, const ReadOptions& options);

    /// Whether the table shows that it is a transcript, without anybody saying so.
    [[nodiscard]] bool isEvident() const;
    /// Why it cannot be read as one, or an empty string.
    [[nodiscard]] QString fault() const;

    [[nodiscard]] Column operator[](Fact fact) const { return m_facts[static_cast<std::size_t>(fact)]; }
    [[nodiscard]] Side sideOf(std::span<const std::string> cells) const;
    /// By a column with the type of the message.
    [[nodiscard]] bool isPayload(std::span<const std::string> cells) const;

    TableHeader header;
    Columns columns;
    Column reply; ///< The bot's, in a table with a row for each exchange.
    bool hasPercentages = false;
    bool namesUsers = false; ///< The speaker is the bot, or else a user's name.

private:
    using Rows = std::vector<std::vector<std::string>>;
    using Sides = std::array<std::int64_t, 4>;

    Column& column(Fact fact) { return m_facts[static_cast<std::size_t>(fact)]; }
    [[nodiscard]] Column firstNamed(std::span<const std::string_view> names) const;
    void findFacts();
    void findSpeaker(const Rows& rows);
    void setSpeaker(Column speaker);
    void checkConfidences(const Rows& rows);

    std::vector<std::string> m_names; ///< Squeezed.
    std::array<Column, factCount> m_facts{};
    std::vector<std::size_t> m_types;
    Sides m_sides{};                 ///< In the first rows.
    std::optional<bool> m_userIsYes; ///< Where the speaker is a yes or a no.
};

/// To choose a sheet by. It must not outlive the options.
std::function<bool(TableText)> isTranscript(const ReadOptions& options);

} // namespace gleaner
