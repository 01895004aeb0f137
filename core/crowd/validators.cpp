#include "core/crowd/validators.h"

#include "core/crowd/task_text.h"
#include "core/task/tr.h"
#include "core/task/translations.h"
#include "core/text/edit_distance.h"
#include "core/text/language.h"
#include "core/text/name_words.h"
#include "core/text/offset_map.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <QLocale>
#include <QRegularExpression>

#include <ranges>

namespace gleaner {
namespace {

constexpr int noParameter = -1;

struct Value {
    std::string text;
    int parameter = noParameter;
    bool isNamed = false;
};

/// Reads a phrasing, and then puts it to one validator after another.
class Checker {
public:
    Checker(std::string_view typed, const IntentDesign& intent) : m_intent(intent) {
        constexpr int most = CheckedPhrasing::mostCharacters;
        // Names of slots may come on top of the text.
        const bool isHuge = std::ssize(typed) > std::ptrdiff_t{16} * most;
        read(isHuge ? QString() : qt(typed));
        if (isHuge || countCodePoints(m_checked.row.text) > most) {
            find(Fault::length, ToWorker::tr("That is too long. Say it in at most %L1 characters.").arg(most));
        } else if (maskedForm(m_checked.row).find_first_not_of({valueMark, U' '}) == std::u32string::npos) {
            find(Fault::length, ToWorker::tr("Write a whole request, with words of your own outside any braces."));
        }
    }

    void assignSlots(const Sequence* sequence) {
        for (std::size_t index = 0; Value & value : m_values) {
            if (!value.isNamed && sequence == nullptr) {
                value.parameter = onlyParameterFor(value.text);
            } else if (!value.isNamed && index < sequence->size()) {
                value.parameter = (*sequence)[index];
            }
            m_checked.sequence.push_back(value.parameter);
            m_spans[index++].label = value.parameter == noParameter ? std::string() : parameter(value.parameter).name;
        }
        m_checked.row.meaning.slots = m_spans;
        if (isSound()) {
            sequence != nullptr ? requireSequence(*sequence) : requireAnySequence();
        }
    }

    void checkValues() {
        for (const Value& value : m_values) {
            if (knows(value.parameter, value.text)) {
                continue;
            }
            const QString slot = wordsFor(value.parameter);
            if (inWords(value.text) == slot.toStdString()) {
                find(Fault::value, ToWorker::tr("Put a real value in the braces, instead of the word “%1”.").arg(slot));
            } else if (const int other = value.isNamed ? noParameter : otherKindOf(value); other != noParameter) {
                find(Fault::value,
                     ToWorker::tr("“%1” is a value for “%2”, but it stands in the place of “%3”. Change the "
                                  "order or the value. If you do mean it, write {%3: %1}.")
                         .arg(qt(value.text), wordsFor(other), slot));
            }
        }
    }

    void checkLanguage(const std::string& language) {
        if (isForeign(m_outside, language)) {
            const QLocale locale(qt(language));
            // Workers whose language has a translation read that one, so there it can be named.
            const QString name = translationFor(locale) == u"en"
                                     ? QLocale::languageToString(locale.language())
                                     : ToWorker::tr("English", "the name of the language of this translation");
            find(Fault::language,
                 ToWorker::tr("This does not look like %1. Write it in that language, and check the spelling.")
                     .arg(name));
        }
    }

    void checkDistances(const JobDesign& job, const EarlierPhrasings* earlier) {
        const std::u32string masked = maskedForm(m_checked.row);
        if (EditDistance(masked).to(maskedForm(writingTaskOf(job, m_intent, m_checked.sequence).row)) <
            job.fromExample) {
            find(
                Fault::likeExample,
                ToWorker::tr("This is too much like the example. Other values are not enough: say it in other words."));
        } else if (earlier != nullptr && earlier->hasNearer(masked, job.fromEarlier)) {
            find(Fault::likeEarlier,
                 ToWorker::tr("Somebody has already put it this way. Other values are not enough: change "
                              "the words around them."));
        }
    }

    [[nodiscard]] bool isSound() const { return m_checked.findings.empty(); }
    CheckedPhrasing finish() && { return std::move(m_checked); }

private:
    [[nodiscard]] const Parameter& parameter(int place) const { return m_intent.parameters.at(place); }
    [[nodiscard]] QString wordsFor(int place) const { return qt(inWords(parameter(place).name)); }
    void find(Fault fault, QString message) { m_checked.findings.push_back({fault, std::move(message)}); }

    void append(const QString& words) {
        std::string& text = m_checked.row.text;
        text += (words.startsWith(u' ') && (text.empty() || text.back() == ' ') ? words.mid(1) : words).toStdString();
    }

    void read(QString typed) {
        static const QRegularExpression controls(QStringLiteral(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])"));
        static const QRegularExpression braces(QStringLiteral(R"(\{([^{}]*)\})"));
        typed = typed.replace(controls, QStringLiteral(" ")).replace(u'｛', u'{').replace(u'｝', u'}').simplified();
        qsizetype from = 0;
        const auto takeUpTo = [&](qsizetype end) {
            append(typed.sliced(from, end - from));
            m_outside += typed.sliced(from, end - from).toStdString() + ' ';
        };
        for (const QRegularExpressionMatch& match : braces.globalMatch(typed)) {
            takeUpTo(match.capturedStart());
            readValue(match.captured(1));
            from = match.capturedEnd();
        }
        takeUpTo(typed.size());
        if (m_checked.row.text.ends_with(' ')) {
            m_checked.row.text.pop_back();
        }
        m_checked.row.meaning.slots = m_spans;
        if (m_outside.find_first_of("{}") != std::string::npos) {
            find(Fault::braces,
                 ToWorker::tr("A brace has no partner. Put one { before each value and one } after it, and no "
                              "braces inside braces."));
        }
    }

    void readValue(const QString& inside) {
        static const QRegularExpression colon(QStringLiteral("[:：]"));
        Value value;
        const qsizetype nameEnd = inside.indexOf(colon);
        if (nameEnd > 0) {
            value.parameter = parameterCalled(inside.first(nameEnd).toStdString());
            value.isNamed = value.parameter != noParameter;
        }
        const QString text = (value.isNamed ? inside.sliced(nameEnd + 1) : inside).trimmed();
        if (isBlank(text.toStdString())) {
            find(Fault::braces, ToWorker::tr("A pair of braces is empty. Put a value in it, or take it out."));
            return;
        }
        append(inside.startsWith(u' ') ? QStringLiteral(" ") : QString());
        const Offset start{countCodePoints(m_checked.row.text)};
        append(text);
        m_spans.push_back({.start = start, .end = Offset{countCodePoints(m_checked.row.text)}, .label = {}});
        append(inside.endsWith(u' ') ? QStringLiteral(" ") : QString());
        value.text = text.toStdString();
        m_values.push_back(std::move(value));
    }

    [[nodiscard]] std::vector<int> usedParameters() const {
        std::vector<int> used;
        for (int place = 0; place < std::ssize(m_intent.parameters); ++place) {
            if (parameter(place).isUsed) {
                used.push_back(place);
            }
        }
        return used;
    }

    [[nodiscard]] int parameterCalled(const std::string& name) const {
        const std::string words = inWords(name);
        for (const int place : usedParameters()) {
            if (inWords(parameter(place).name) == words) {
                return place;
            }
        }
        return noParameter;
    }

    [[nodiscard]] bool knows(int place, const std::string& value) const {
        return std::ranges::count(parameter(place).values, twinKeyOf(value), twinKeyOf) > 0;
    }

    [[nodiscard]] int onlyParameterFor(const std::string& value) const {
        std::vector<int> fitting = usedParameters();
        if (fitting.size() > 1) {
            std::erase_if(fitting, [&](int place) { return !knows(place, value); });
        }
        return fitting.size() == 1 ? fitting.front() : noParameter;
    }

    /// Numbers fit many slots, and slots that share a value, as two cities do, may share any.
    [[nodiscard]] int otherKindOf(const Value& value) const {
        if (std::ranges::none_of(qt(value.text), [](QChar character) { return character.isLetter(); })) {
            return noParameter;
        }
        const auto isOwn = [&](const std::string& known) { return knows(value.parameter, known); };
        for (const int other : usedParameters()) {
            if (knows(other, value.text) && std::ranges::none_of(parameter(other).values, isOwn)) {
                return other;
            }
        }
        return noParameter;
    }

    void requireSequence(const Sequence& sequence) {
        QStringList names;
        for (const int place : sequence) {
            names << wordsFor(place);
        }
        const QString order = names.join(ToWorker::tr(", then "));
        if (sequence.empty() && !m_values.empty()) {
            find(Fault::sequence,
                 ToWorker::tr("This request is to have no details, so leave out the values and braces."));
        } else if (m_values.size() < sequence.size()) {
            find(Fault::sequence, ToWorker::tr("A value is missing, or lacks its {braces}. Give: %1.").arg(order));
        } else if (m_values.size() > sequence.size()) {
            find(Fault::sequence, ToWorker::tr("There are too many values in braces. Give only: %1.").arg(order));
        } else if (m_checked.sequence != sequence) {
            find(Fault::sequence, ToWorker::tr("The values are in another order. Give: %1.").arg(order));
        }
    }

    void requireAnySequence() {
        std::set<int> seen;
        for (const Value& value : m_values) {
            if (value.parameter == noParameter) {
                find(Fault::sequence,
                     ToWorker::tr("It is not clear which slot “%1” is for. Write {slot: %1}.").arg(qt(value.text)));
            } else if (!seen.insert(value.parameter).second) {
                find(Fault::sequence, ToWorker::tr("Give only one value for “%1”.").arg(wordsFor(value.parameter)));
            }
        }
    }

    const IntentDesign& m_intent;
    CheckedPhrasing m_checked;
    std::vector<Value> m_values;
    std::vector<Span> m_spans; ///< Of each value.
    std::string m_outside;     ///< The text without its values, which may be in any language.
};

} // namespace

std::uint32_t bitsOf(std::span<const Finding> findings) {
    std::uint32_t bits = 0;
    for (const Finding& finding : findings) {
        bits |= 1U << static_cast<unsigned>(finding.fault);
    }
    return bits;
}

CheckedPhrasing readPhrasing(std::string_view typed, const IntentDesign& intent, const Sequence* sequence) {
    Checker checker(typed, intent);
    checker.assignSlots(sequence);
    return std::move(checker).finish();
}

CheckedPhrasing checkPhrasing(std::string_view typed, const JobDesign& job, const IntentDesign& intent,
                              const Sequence* sequence, const Surroundings& surroundings) {
    Checker checker(typed, intent);
    checker.assignSlots(sequence);
    if (checker.isSound()) { // Otherwise the values may stand in the wrong places only for that reason.
        checker.checkValues();
        if (job.checksLanguage) {
            checker.checkLanguage(surroundings.language);
        }
        checker.checkDistances(job, surroundings.earlier);
    }
    return std::move(checker).finish();
}

std::string withBraces(const Row& row, Naming naming) {
    QString text = qt(row.text);
    const OffsetMap offsets(text);
    for (const Span& span : row.meaning.spans() | std::views::reverse) {
        text.insert(offsets.position(span.end), u'}');
        text.insert(offsets.position(span.start), naming == Naming::named ? qt(span.label) + qt(": ") : QString());
        text.insert(offsets.position(span.start), u'{');
    }
    return text.toStdString();
}

QString nameOf(Fault fault) {
    return QStringList{Tr::tr("Too short or too long"),   Tr::tr("Braces"),   Tr::tr("Sequence"),
                       Tr::tr("Value of another slot"),   Tr::tr("Language"), Tr::tr("Like the example"),
                       Tr::tr("Like an earlier phrasing")}
        .at(static_cast<int>(fault));
}

} // namespace gleaner
