#pragma once

#include "core/formats/format.h"
#include "core/formats/json_writer.h"
#include "core/formats/work_rows.h"

#include <set>

/// What the labelling tools' formats share, besides spans.
namespace gleaner {

/// In lower case.
using KeyNames = std::initializer_list<std::string_view>;

bool isAmong(std::string_view key, KeyNames names);

/// Gathers a row's metadata or a span's details. Of two values under one key, the first stays.
class OtherKeys {
public:
    enum class Of : std::uint8_t { row, span };

    explicit OtherKeys(Of owner = Of::row) : m_owner(owner) {}

    void add(std::string_view key, TreeValue value);
    void addText(std::string_view key, std::string_view text);
    void addMembers(TreeValue object, KeyNames except = {});
    /// The members of its "meta" first, and then its own.
    void addWithMeta(TreeValue object, KeyNames except);

    [[nodiscard]] std::string json() const { return m_object.jsonOrEmpty(); }
    /// Sets the metadata, and the domain and person where the record has none.
    void giveTo(Record& record) const;

private:
    void addJson(std::string_view key, std::string_view json);

    Of m_owner;
    JsonObject m_object;
    std::set<std::string> m_keys;
    std::string m_domain;
    std::string m_annotator;
};

/// The first is the label.
void addIntent(Record& record, std::string_view name);
/// A tool's account, as a name, a number or an object. It is empty for none.
std::string personOf(TreeValue account);
/// Counts a record without one.
bool requireText(TreeValue text, RowSink& sink, std::int64_t line);

/// Whether it has a key of Gleaner's own rows, so that only a tool's unmistakable keys may claim it.
bool hasRowKeys(TreeValue record);
/// The best of the file's first records.
Fit bestFitOf(Input& input, Fit (*fitOfRecord)(TreeValue));
/// Whether it is what corpora call one of their parts, such as "train".
bool isSplitName(const QString& name);

/// The domain and the metadata as one object, or an empty string. It goes under "meta", where no key of the user's can
/// be mistaken for one of the tool's.
std::string metaOf(const Row& row);
/// The row as someone's work, if its metadata names an annotator.
std::optional<Work> workOf(const Row& row);
/// Nothing for an empty string.
void addMeta(JsonObject& object, std::string_view meta);

namespace loss {
inline constexpr Loss fileBeside{
    "files_beside",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln file(s) in the folder are no part of its format, and were passed over.")};
} // namespace loss

} // namespace gleaner
