#include "core/project/conversations.h"

#include "core/formats/json_lines.h"
#include "core/formats/json_reader.h"
#include "core/formats/json_writer.h"
#include "core/store/listing_store.h"
#include "core/task/tr.h"

#include <QDateTime>

#include <set>

namespace gleaner {
namespace {

using Fields = std::vector<JsonField>;

/// The field with the earliest of these names, however it is spaced and capitalised, or null.
const JsonField* fieldNamed(const Fields& fields, std::initializer_list<std::string_view> names) {
    const JsonField* best = nullptr;
    const auto* bestName = names.end();
    for (const JsonField& field : fields) {
        std::string key = plainKey(field.name);
        std::erase(key, '_');
        const bool hasValue = field.type != JsonField::Type::null && !field.display().empty();
        if (const auto* name = std::find(names.begin(), bestName, key); name != bestName && hasValue) {
            best = &field;
            bestName = name;
        }
    }
    return best;
}

const JsonField* conversationIn(const Fields& fields) {
    return fieldNamed(fields, {"conversationid", "conversation", "convid", "dialogueid", "dialogid", "sessionid",
                               "session", "chatid", "threadid", "senderid"});
}

std::optional<double> momentIn(const Fields& fields) {
    const JsonField* field =
        fieldNamed(fields, {"turn", "turnid", "turnindex", "turnnumber", "timestamp", "createdat", "datetime", "time"});
    if (field == nullptr) {
        return {};
    }
    const QString value = qt(field->display());
    bool isNumber = false;
    if (const double number = value.toDouble(&isNumber); isNumber && std::isfinite(number)) {
        return number;
    }
    const QDateTime time = QDateTime::fromString(value, Qt::ISODateWithMs);
    return time.isValid() ? std::optional(static_cast<double>(time.toMSecsSinceEpoch())) : std::nullopt;
}

/// Enough of a JSON value to tell it from most others without parsing.
std::string_view startOf(std::string_view json) {
    return json.substr(0, json.find_first_of(",}"));
}

/// The conversations that are wanted from one import.
class Collector {
public:
    void want(const JsonField& conversation) {
        std::string key;
        appendJsonString(key, conversation.name);
        m_starts[key + ": "].emplace(startOf(conversation.json));
        m_turns[conversation.display()];
    }

    void consider(const store::Utterance& utterance) {
        if (!mayBeWanted(utterance.metadata)) {
            return;
        }
        const Fields fields = fieldsOf(utterance.metadata);
        const JsonField* conversation = conversationIn(fields);
        if (const auto turns = conversation != nullptr ? m_turns.find(conversation->display()) : m_turns.end();
            turns != m_turns.end()) {
            const JsonField* speaker = fieldNamed(fields, {"speaker", "role", "sender", "from"});
            turns->second.push_back({.utterance = utterance.id,
                                     .moment = momentIn(fields),
                                     .turn = {.speaker = speaker != nullptr ? speaker->display() : std::string(),
                                              .text = std::string(utterance.text)}});
        }
    }

    void finish(const std::map<UtteranceId, std::string>& wanted,
                std::map<UtteranceId, std::vector<EarlierTurn>>& before) {
        constexpr std::size_t mostTurns = 4;
        for (auto& [conversation, turns] : m_turns) {
            if (std::ranges::all_of(turns, [](const Found& found) { return found.moment.has_value(); })) {
                std::ranges::stable_sort(turns, {}, &Found::moment);
            }
            for (std::size_t place = 1; place < turns.size(); ++place) {
                for (std::size_t earlier = place - std::min(place, mostTurns);
                     earlier < place && wanted.contains(turns[place].utterance); ++earlier) {
                    before[turns[place].utterance].push_back(turns[earlier].turn);
                }
            }
        }
    }

private:
    struct Found {
        UtteranceId utterance;
        std::optional<double> moment;
        EarlierTurn turn;
    };

    [[nodiscard]] bool mayBeWanted(std::string_view metadata) const {
        for (const auto& [key, starts] : m_starts) {
            for (auto at = metadata.find(key); at != std::string_view::npos; at = metadata.find(key, at + 1)) {
                if (starts.contains(startOf(metadata.substr(at + key.size())))) {
                    return true;
                }
            }
        }
        return false;
    }

    std::map<std::string, std::set<std::string, std::less<>>> m_starts; ///< Of the wanted ids, by their key.
    std::map<std::string, std::vector<Found>> m_turns;
};

} // namespace

// One scan serves a whole batch. An index of conversations would slow down every import instead.
Result<std::map<UtteranceId, std::vector<EarlierTurn>>>
turnsBefore(const Project& project, const std::map<UtteranceId, std::string>& utterances, Progress& progress) {
    return guarded([&] {
        std::map<ImportId, Collector> imports;
        for (const auto& [utterance, metadata] : utterances) {
            progress.checkCancelled();
            const Fields fields = fieldsOf(metadata);
            if (const JsonField* conversation = conversationIn(fields)) {
                imports[importOf(utterance)].want(*conversation);
            }
        }
        std::map<UtteranceId, std::vector<EarlierTurn>> before;
        for (auto& import : imports) {
            store::visitRowsWithMetadata(project.database(), import.first, [&](const store::Utterance& utterance) {
                progress.checkCancelled();
                import.second.consider(utterance);
            });
            import.second.finish(utterances, before);
        }
        return before;
    });
}

} // namespace gleaner
