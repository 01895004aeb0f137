#pragma once

#include "core/formats/outgoing.h"

#include <map>

/// What the readers and writers of LUIS, CLU, Alexa and Snips share.
namespace gleaner {

namespace loss {

inline constexpr Loss unusedIntent{"empty_intents",
                                   QT_TRANSLATE_N_NOOP("Tr", "%Ln intent(s) have no utterances, and were left out.")};
inline constexpr Loss definition{
    "definitions",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln prebuilt entities, phrase lists, ids of values or prompts were left out.")};
inline constexpr Loss renamedNegative{
    "renamed_negatives",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln negative(s) went under the service's own intent for what it cannot serve.")};

} // namespace loss

/// Gives things names that a service allows, and that differ whatever the letter case. It counts the changed ones.
class ServiceNames {
public:
    /// Makes an allowed name. From 2 on, `number` must show in it.
    using Respell = std::string (*)(std::string_view name, int number);

    ServiceNames(Respell respell, Losses& losses) : m_respell(respell), m_losses(&losses) {}

    /// The same name and variant always give the same answer.
    const std::string& of(const std::string& name, const std::string& variant = {});

private:
    Respell m_respell;
    Losses* m_losses;
    std::map<std::pair<std::string, std::string>, std::string> m_given;
    std::map<std::uint64_t, int> m_taken; ///< With the last number that was tried after each.
};

/// The rows under the intents' names in `names`. All negatives are under `fallback`, which comes last.
std::vector<IntentRows> rowsForService(const Outgoing& outgoing, const std::string& fallback, ServiceNames& names,
                                       Losses& losses);

/// A JSON list with each item on a line, for a key that is indented by `indent` spaces.
void writeListInLines(std::span<const std::string> items, std::size_t indent,
                      const std::function<void(std::string_view)>& write);
std::string jsonListInLines(std::span<const std::string> items, std::size_t indent);

} // namespace gleaner
