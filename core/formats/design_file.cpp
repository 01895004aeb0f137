#include "core/formats/design_file.h"

#include "core/agree/threshold_text.h"
#include "core/formats/json_lines.h"
#include "core/formats/line_reader.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gleaner {
namespace {

// Each `describe` names the keys of one object, for both reading and writing.

template <class Visitor>
void describe(Parameter& parameter, Visitor& field) {
    field("name", parameter.name);
    field("about", parameter.about);
    field("values", parameter.values);
    field("lead_in", parameter.leadIn);
    field("used", parameter.isUsed);
    field("required", parameter.isRequired);
    field("group", parameter.group);
    field.id("id", parameter.slot);
}

template <class Visitor>
void describe(Question& question, Visitor& field) {
    field("intent", question.intent);
    field("phrasing", question.phrasing);
    field("fits", question.fits);
}

/// A project has the places of the parameters, since the names in an unfinished design need not differ.
struct SequenceEntry {
    std::vector<std::string> parameters{};
    Sequence places{};
    bool isUsed = true;
    std::string example{};
};

template <class Visitor>
void describe(SequenceEntry& entry, Visitor& field) {
    field("parameters", entry.parameters);
    field.id("places", entry.places);
    field("used", entry.isUsed);
    field("example", entry.example);
}

std::vector<SequenceEntry> entriesOf(const IntentDesign& intent) {
    std::set<Sequence> sequences = intent.switchedOff;
    for (const auto& [sequence, example] : intent.examples) {
        sequences.insert(sequence);
    }
    std::vector<SequenceEntry> entries;
    for (const Sequence& sequence : sequences) {
        SequenceEntry& entry = entries.emplace_back(
            SequenceEntry{.places = sequence,
                          .isUsed = !intent.switchedOff.contains(sequence),
                          .example = intent.examples.contains(sequence) ? intent.examples.at(sequence) : ""});
        for (const int place : sequence) {
            entry.parameters.push_back(intent.parameters.at(place).name);
        }
    }
    return entries;
}

template <class Visitor>
void describe(IntentDesign& intent, Visitor& field) {
    field("name", intent.name);
    field("about", intent.about);
    field("phrase", intent.phrase);
    field("instructions", intent.instructions);
    field("used", intent.isUsed);
    field("update", intent.isUpdate);
    field("parameters", intent.parameters);
    field("longest", intent.longest);
    field("most_sequences", intent.mostSequences);
    field("cover", intent.prefersCover);
    field("bare", intent.asksBare);
    field.id("id", intent.id);
    field.sequences("sequences", intent);
}

template <class Visitor>
void describe(JobDesign& job, Visitor& field) {
    field("name", job.name);
    field("domain", job.domain);
    field("intents", job.intents);
    field("only_gaps", job.asksOnlyGaps);
    field("writers", job.writers);
    field("judges", job.judges);
    field("threshold", job.rule.threshold);
    field("weighted", job.rule.isWeighted);
    field("stop_early", job.stopsEarly);
    field("writing_price", job.writingPrice);
    field("judging_price", job.judgingPrice);
    field("budget", job.budget);
    field("distance_from_example", job.fromExample);
    field("distance_from_earlier", job.fromEarlier);
    field("check_language", job.checksLanguage);
    field("consent", job.consent);
    field("writing_instructions", job.writingInstructions);
    field("judging_instructions", job.judgingInstructions);
    field("questions", job.questions);
    field("questions_to_qualify", job.questionsToQualify);
    field("pass_mark", job.passMark);
    field("checks_percent", job.checksPercent);
    field("tasks_per_worker", job.tasksPerWorker);
    field("lease_minutes", job.leaseMinutes);
    field("invitation_only", job.needsInvitation);
}

class Writer {
public:
    explicit Writer(DesignFor reader) : m_reader(reader) {}

    template <class Value>
    void operator()(const char* key, Value& value) {
        m_object[QLatin1String(key)] = write(value);
    }
    template <class Value>
    void id(const char* key, Value& value) {
        if (m_reader == DesignFor::project) {
            (*this)(key, value);
        }
    }
    void sequences(const char* key, const IntentDesign& intent) {
        std::vector<SequenceEntry> entries = entriesOf(intent);
        (*this)(key, entries);
    }

    template <class Value>
    QJsonValue write(Value& value) const {
        if constexpr (std::is_arithmetic_v<Value>) {
            return value;
        } else if constexpr (std::is_same_v<Value, std::string>) {
            return qt(value);
        } else if constexpr (std::is_same_v<Value, Threshold>) {
            return qt(asFraction(value));
        } else if constexpr (std::ranges::range<Value>) {
            QJsonArray array;
            std::ranges::for_each(value, [&](auto& item) { array.append(write(item)); });
            return array;
        } else {
            Writer inner(m_reader);
            describe(value, inner);
            return inner.m_object;
        }
    }

private:
    DesignFor m_reader;
    QJsonObject m_object;
};

/// One value of the JSON. It takes each key out as it reads it, so that what is left is unknown.
class Reader {
public:
    Reader(const QString& source, QString path, DesignFor writer, QJsonValue json)
        : m_source(source), m_path(std::move(path)), m_writer(writer), m_json(std::move(json)) {}

    template <class Value>
    void operator()(const char* key, Value& value) {
        if (const auto found = m_keys.find(key); found != m_keys.end()) {
            if (!found->second.isNull()) {
                inner(m_path + (m_path.isEmpty() ? QString() : QStringLiteral(".")) + qt(key), found->second)
                    .read(value);
            }
            m_keys.erase(found);
        }
    }
    template <class Value>
    void id(const char* key, Value& value) {
        if (m_writer == DesignFor::project) {
            (*this)(key, value);
        }
    }
    void sequences(const char* key, IntentDesign& intent) {
        std::vector<SequenceEntry> entries;
        (*this)(key, entries);
        for (SequenceEntry& entry : entries) {
            for (const std::string& name : std::span(entry.parameters).subspan(entry.places.size())) {
                entry.places.push_back(placeOf(name, intent));
            }
            if (!entry.isUsed) {
                intent.switchedOff.insert(entry.places);
            }
            if (!entry.example.empty()) {
                intent.examples[entry.places] = entry.example;
            }
        }
    }

    void read(bool& value) const {
        require(m_json.isBool(), Tr::tr("it must be true or false"));
        value = m_json.toBool();
    }
    void read(int& value) const {
        require(m_json.isDouble() && m_json.toInt() == m_json.toDouble(), Tr::tr("it must be a whole number"));
        value = m_json.toInt();
    }
    void read(double& value) const {
        require(m_json.isDouble(), Tr::tr("it must be a number"));
        value = m_json.toDouble();
    }
    void read(std::string& value) const {
        require(m_json.isString() || m_json.isDouble(), Tr::tr("it must be a text"));
        value = m_json.toVariant().toString().toStdString();
    }
    void read(Threshold& value) const {
        const Result<Threshold> parsed = parseThreshold(m_json.toVariant().toString());
        require(parsed.has_value(), Tr::tr("it must be a share, such as \"2/3\""));
        value = *parsed;
    }
    template <class Item>
    void read(std::vector<Item>& items) const {
        require(m_json.isArray(), Tr::tr("it must be a list"));
        items.clear();
        for (const auto& item : m_json.toArray()) {
            const QString path = m_path + u'[' + QString::number(items.size()) + u']';
            inner(path, item).read(items.emplace_back());
        }
    }
    template <class Object>
        requires(std::is_aggregate_v<Object> && !std::is_same_v<Object, Threshold>)
    void read(Object& value) {
        require(m_json.isObject(), Tr::tr("it must be an object"));
        const QJsonObject object = m_json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            m_keys[plainKey(entry.key().toStdString())] = entry.value();
        }
        describe(value, *this);
        if (!m_keys.empty()) {
            require(false, Tr::tr("the key “%1” is unknown").arg(qt(m_keys.begin()->first)));
        }
    }

private:
    [[nodiscard]] Reader inner(QString path, const QJsonValue& json) const {
        return {m_source, std::move(path), m_writer, json};
    }

    void require(bool isSo, const QString& cause) const {
        if (!isSo) {
            fail(m_path.isEmpty() ? Tr::tr("%1: %2").arg(m_source, cause)
                                  : Tr::tr("%1: at “%2”: %3").arg(m_source, m_path, cause));
        }
    }

    [[nodiscard]] int placeOf(const std::string& name, const IntentDesign& intent) const {
        const auto found = std::ranges::find(intent.parameters, twinKeyOf(name),
                                             [](const Parameter& parameter) { return twinKeyOf(parameter.name); });
        require(found != intent.parameters.end(), Tr::tr("a sequence names “%1”, which is no parameter").arg(qt(name)));
        return static_cast<int>(found - intent.parameters.begin());
    }

    const QString& m_source;
    QString m_path;
    DesignFor m_writer;
    QJsonValue m_json;
    std::map<std::string, QJsonValue> m_keys;
};

} // namespace

std::string jsonOf(const JobDesign& job, DesignFor reader) {
    JobDesign copy = job;
    const auto layout = reader == DesignFor::person ? QJsonDocument::Indented : QJsonDocument::Compact;
    return QJsonDocument(Writer(reader).write(copy).toObject()).toJson(layout).trimmed().toStdString();
}

JobDesign designIn(std::string_view json, const QString& source, DesignFor writer, JobDesign defaults) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray(json.data(), std::ssize(json)), &error);
    if (error.error != QJsonParseError::NoError) {
        const auto line = 1 + std::ranges::count(json.substr(0, error.offset), '\n');
        fail(describe(BadRow{.file = source, .line = line, .cause = Tr::tr("bad JSON: %1").arg(error.errorString())}));
    }
    Reader(source, {}, writer, document.isObject() ? document.object() : QJsonValue()).read(defaults);
    return defaults;
}

JobDesign readDesign(const QString& path, JobDesign defaults) {
    constexpr std::size_t mostMegabytes = 64;
    LineReader lines(path);
    std::string json;
    for (; const auto line = lines.peek(); lines.advance()) {
        json.append(line->text).push_back('\n');
        if (json.size() > (mostMegabytes << 20U)) {
            lines.refuse(Tr::tr("a design can hold %1 MB").arg(mostMegabytes));
        }
    }
    return designIn(json, lines.name(), DesignFor::person, std::move(defaults));
}

} // namespace gleaner
