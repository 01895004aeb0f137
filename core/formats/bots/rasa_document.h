#pragma once

#include "core/formats/bots/rasa_marks.h"
#include "core/formats/line_reader.h"
#include "core/formats/record.h"
#include "core/model/entity_list.h"

#include <array>
#include <map>
#include <memory>

namespace gleaner::rasa {

enum class Syntax : std::uint8_t { yaml, markdown, json };

struct Example {
    Record record{};
    std::string marked{}; ///< As a file has it. It is empty in JSON, and where it has yet to be written.
    QString fault{};      ///< Why it is a bad row.
    std::int64_t line = 0;
    bool isNew = false; ///< To the bot.
};

/// What is to become of one file's examples.
struct Changes {
    std::map<std::size_t, std::optional<Example>> edited{}; ///< By index. None removes it.
    std::vector<Example> added{};
};

/// What a file has besides its examples.
struct Remarks {
    struct OutsideTable {
        std::string name;
        QString path;
        std::int64_t line = 0;
    };

    std::vector<EntityList> lists{};
    std::vector<OutsideTable> outsideTables{};
    std::vector<std::pair<Loss, std::int64_t>> losses{}; ///< Each with its line.
    std::vector<std::pair<QString, std::int64_t>> faults{};

    /// To the last list, if that has this kind and name.
    void addEntry(EntityList::Kind kind, std::string_view name, std::string_view entry);
};

/// One file of training data, in memory.
class Document {
public:
    Document() = default;
    Document(const Document&) = delete;
    Document(Document&&) = delete;
    Document& operator=(const Document&) = delete;
    Document& operator=(Document&&) = delete;
    virtual ~Document() = default;

    [[nodiscard]] virtual const std::string& source() const = 0;
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual Example example(std::size_t index) const = 0;
    [[nodiscard]] virtual std::string rewritten(const Changes& changes, Losses& losses) const = 0;
    [[nodiscard]] const Remarks& remarks() const { return m_remarks; }

    struct Home {
        std::size_t block = 0;
        bool hasDomain = false;
    };
    /// The last block of that intent, and of that domain if there is one.
    [[nodiscard]] std::optional<Home> homeOf(const Meaning& meaning) const;

protected:
    Remarks& ownRemarks() { return m_remarks; }
    void addHome(std::string_view intent, const std::string& domain, std::size_t block);

private:
    Remarks m_remarks;
    std::map<std::pair<std::string, std::string>, std::size_t> m_homes; ///< Also under an empty domain.
};

std::unique_ptr<Document> readYaml(LineReader& lines);
std::unique_ptr<Document> readMarkdown(LineReader& lines);
std::unique_ptr<Document> readJson(LineReader& lines);
std::unique_ptr<Document> readDocument(LineReader& lines, Syntax syntax);

/// The words for lists, in the order of `EntityList::Kind`.
inline constexpr std::array<std::string_view, 3> listKeys{"synonym", "regex", "lookup"};

inline constexpr Loss strayLine{
    "stray_lines", QT_TRANSLATE_N_NOOP("Tr", "%Ln line(s) are no item of an intent or a list, and were left out."),
    true};

/// Whether to write it. The default domain is needed only where the intent would pass for a fallback without it.
bool needsDomain(const Meaning& meaning);

/// The key of `Record::place`.
std::string placeOf(const QString& file, std::size_t index);

/// Whether the row has the example's text and spans, but for overlapping ones that an import leaves out.
bool hasSameMarks(const Row& example, const Row& row);

} // namespace gleaner::rasa
