#pragma once

#include "core/task/error.h"

#include <QStringList>

namespace gleaner {

/// One kind of thing that Gleaner or a format cannot hold. A format declares those that only it has.
struct Loss {
    const char* key;      ///< For scripts.
    const char* sentence; ///< With the count and the rule that was applied.
    bool dropsRow = false;
};

/// Counts what a reader or writer could not carry over.
class Losses {
public:
    struct Entry {
        Loss loss;
        std::int64_t count = 0;
        QString file{}; ///< Where it was first met, when reading.
        std::int64_t line = 0;

        [[nodiscard]] QString sentence() const;
    };

    void note(const Loss& loss, std::int64_t count = 1, const QString& file = {}, std::int64_t line = 0);

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    [[nodiscard]] std::int64_t countOf(std::string_view key) const;
    [[nodiscard]] std::int64_t droppedRows() const;
    [[nodiscard]] QStringList sentences() const;

private:
    std::vector<Entry> m_entries;
};

/// An object with each key's count.
std::string jsonOf(const Losses& losses);

/// Those that several formats have.
namespace loss {

// Reading
inline constexpr Loss outerSpan{"nested_spans",
                                QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) held other spans. The innermost were kept.")};
inline constexpr Loss crossingSpan{"overlapping_spans",
                                   QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) overlapped an earlier one, which was kept.")};
inline constexpr Loss relation{"relations", QT_TRANSLATE_N_NOOP("Tr", "%Ln relation(s) between spans were left out.")};
inline constexpr Loss secondIntent{
    "second_intents",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) had several intents. The first is the label, and the others are metadata.")};
inline constexpr Loss prediction{"predictions",
                                 QT_TRANSLATE_N_NOOP("Tr", "%Ln prediction(s) of a model were not taken as labels.")};
inline constexpr Loss rejectedRow{
    "rejected", QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) were rejected or ignored there, and were left out."), true};
inline constexpr Loss textlessRow{"without_text",
                                  QT_TRANSLATE_N_NOOP("Tr", "%Ln record(s) had no text, and were left out."), true};
inline constexpr Loss pattern{
    "patterns", QT_TRANSLATE_N_NOOP("Tr", "%Ln pattern(s) or template(s) are no utterances, and were left out.")};

// Writing
inline constexpr Loss intentlessRow{
    "without_intent",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) have no intent, which this format needs, and were left out."), true};
inline constexpr Loss respeltName{
    "renamed",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln name(s) were respelt, since the format forbids them or would mix them up.")};
inline constexpr Loss domain{"domains",
                             QT_TRANSLATE_N_NOOP("Tr", "The format has no place for the domain of %Ln row(s).")};
inline constexpr Loss metadata{"metadata",
                               QT_TRANSLATE_N_NOOP("Tr", "The format has no place for the metadata of %Ln row(s).")};
inline constexpr Loss spanDetails{
    "span_details",
    QT_TRANSLATE_N_NOOP("Tr", "The format has no place for the role, group, value or other details of %Ln span(s).")};
inline constexpr Loss untaggedRow{
    "untagged",
    QT_TRANSLATE_N_NOOP("Tr", "Nobody has looked for slots in %Ln row(s). The format shows them as having none.")};
inline constexpr Loss entityList{
    "entity_lists",
    QT_TRANSLATE_N_NOOP("Tr", "The format has no place for %Ln list(s) of synonyms, patterns or values.")};
inline constexpr Loss spacing{
    "spacing", QT_TRANSLATE_N_NOOP(
                   "Tr", "The format cannot hold the line breaks or spacing of %Ln text(s). They have single spaces.")};

} // namespace loss
} // namespace gleaner
