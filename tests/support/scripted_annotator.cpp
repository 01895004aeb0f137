#include "tests/support/scripted_annotator.h"

#include "ui/editor/annotation_editor.h"

#include <QRegularExpression>

namespace gleaner::test {
namespace {

using ui::Draft;

struct Move {
    QKeyCombination key;
    void (*act)(Draft&) = nullptr;
};

constexpr std::array travels{Move{Qt::Key_Right, [](Draft& draft) { draft.step(1); }},
                             Move{Qt::Key_Left, [](Draft& draft) { draft.step(-1); }},
                             Move{Qt::Key_End, [](Draft& draft) { draft.selectOutermost(1); }},
                             Move{Qt::Key_Home, [](Draft& draft) { draft.selectOutermost(-1); }},
                             Move{Qt::Key_Tab, [](Draft& draft) { draft.stepToSpan(1); }},
                             Move{Qt::SHIFT | Qt::Key_Tab, [](Draft& draft) { draft.stepToSpan(-1); }}};
constexpr Move endOn{Qt::SHIFT | Qt::Key_Right, [](Draft& draft) { draft.extend(1); }};
constexpr Move endBack{Qt::SHIFT | Qt::Key_Left, [](Draft& draft) { draft.extend(-1); }};
constexpr Move startOn{Qt::CTRL | Qt::Key_Right, [](Draft& draft) { draft.moveEdge(Draft::Edge::start, 1); }};
constexpr Move startBack{Qt::CTRL | Qt::Key_Left, [](Draft& draft) { draft.moveEdge(Draft::Edge::start, -1); }};
constexpr Move byCharacter{Qt::Key_F7, [](Draft& draft) { draft.setStepsByCharacter(!draft.stepsByCharacter()); }};
constexpr Move removal{Qt::Key_Delete, [](Draft& draft) { draft.untagSelection(); }};

/// Some keys, and the draft that they lead to.
struct Plan {
    Draft draft;
    std::vector<QKeyCombination> keys{};

    void make(const Move& move) {
        keys.push_back(move.key);
        move.act(draft);
    }
    [[nodiscard]] TextRange range() const { return draft.selection().value_or(TextRange()); }
};

/// The shortest way to every word and span.
std::vector<Plan> journeysFrom(const Plan& start) {
    std::vector<Plan> reached{start};
    for (std::size_t from = 0; from < reached.size(); ++from) {
        for (const Move& move : travels) {
            Plan next = reached[from];
            next.make(move);
            if (std::ranges::count(reached, next.range(), &Plan::range) == 0) {
                reached.push_back(std::move(next));
            }
        }
    }
    return reached;
}

class Planner {
public:
    Planner(ui::Session& session, const ui::Sheet& sheet, std::string domain, Meaning truth)
        : m_session(session), m_sheet(sheet), m_domain(std::move(domain)), m_truth(std::move(truth)) {}

    [[nodiscard]] Plan finish(Plan plan) const {
        if (const Meaning& has = plan.draft.annotation().meaning;
            has.domain != m_truth.domain || has.intent != m_truth.intent) {
            type(plan, m_truth.domain, m_truth.intent, [&](const ui::PickerQuery& query) {
                return ui::intentChoices(m_session.vocabulary(), m_domain, query);
            });
            plan.draft.setIntent(m_truth.domain, m_truth.intent);
        }
        for (const Span& wanted : m_truth.spans()) {
            while (const Span* extra = extraBefore(plan.draft, wanted.start)) {
                plan = removing(plan, *extra);
            }
            if (std::ranges::count(plan.draft.spans(), wanted) == 0) {
                plan = tagging(plan, wanted);
            }
        }
        while (const Span* extra = extraBefore(plan.draft, Offset{std::numeric_limits<std::int32_t>::max()})) {
            plan = removing(plan, *extra);
        }
        plan.keys.emplace_back(Qt::Key_Return);
        return plan;
    }

private:
    using Choices = std::function<std::vector<ui::LabelChoice>(const ui::PickerQuery&)>;

    [[nodiscard]] const Span* extraBefore(const Draft& draft, Offset end) const {
        const auto found = std::ranges::find_if(draft.spans(), [&](const Span& span) {
            return span.end <= end && std::ranges::count(m_truth.spans(), span) == 0;
        });
        return found == draft.spans().end() ? nullptr : &*found;
    }

    [[nodiscard]] bool isOffered(const std::string& slot) const {
        const Meaning intent{.domain = m_truth.domain, .intent = m_truth.intent};
        return std::ranges::count(ui::slotChoices(m_session.vocabulary(), intent, {}, {}), slot,
                                  &ui::LabelChoice::name) > 0;
    }

    static Plan removing(const Plan& from, const Span& extra) {
        const std::vector<Plan> journeys = journeysFrom(from);
        Plan plan = *std::ranges::find(journeys, TextRange{extra.start, extra.end}, &Plan::range);
        plan.make(removal);
        return plan;
    }

    [[nodiscard]] Plan tagging(const Plan& from, const Span& wanted) const {
        std::vector<Plan> ways;
        for (Plan& plan : journeysFrom(from)) {
            if (plan.range().start >= wanted.end || plan.range().end <= wanted.start || !fit(plan, wanted)) {
                continue;
            }
            const Span* span = plan.draft.selectedSpan();
            if (span == nullptr && m_sheet.likelySlot(plan.range()) == wanted.label && isOffered(wanted.label)) {
                plan.keys.emplace_back(Qt::Key_Return); // It is highlighted.
                plan.draft.tagSelection(wanted.label);
            } else if (span == nullptr || span->label != wanted.label) {
                const Adviser* adviser = m_session.advice().adviser();
                const auto rows = adviser->slotsOf(m_session.vocabulary().intentOf(m_truth).id);
                type(plan, {}, wanted.label, [&](const ui::PickerQuery& query) {
                    return ui::slotChoices(m_session.vocabulary(), plan.draft.annotation().meaning, rows, query);
                });
                plan.draft.tagSelection(wanted.label);
            }
            ways.push_back(std::move(plan));
        }
        if (ways.empty()) {
            qFatal("No keys select %d–%d of “%s”", codePoints(wanted.start), codePoints(wanted.end),
                   from.draft.text().c_str());
        }
        return std::ranges::min(ways, {}, [](const Plan& plan) { return plan.keys.size(); });
    }

    /// Moves the selection's edges to the span's, by character if that has one inside a word.
    static bool fit(Plan& plan, const Span& wanted) {
        for (int attempt = 0; attempt < 2; ++attempt) {
            const auto push = [&](const Move& move, const auto& isShort) {
                for (TextRange before; isShort() && std::exchange(before, plan.range()) != plan.range();) {
                    plan.make(move);
                }
            };
            push(endOn, [&] { return plan.range().end < wanted.end; });
            push(startBack, [&] { return plan.range().start > wanted.start; });
            push(endBack, [&] { return plan.range().end > wanted.end && !plan.draft.isOnePiece(); });
            push(startOn, [&] { return plan.range().start < wanted.start && !plan.draft.isOnePiece(); });
            const bool fits = plan.range() == TextRange{wanted.start, wanted.end};
            if (!fits || plan.draft.stepsByCharacter()) {
                plan.make(byCharacter);
            }
            if (fits) {
                return true;
            }
        }
        return false;
    }

    static void type(Plan& plan, const std::string& domain, const std::string& name, const Choices& choices) {
        QString initials;
        for (const QString& word : qt(name).split(QRegularExpression(qt("[_ ]")), Qt::SkipEmptyParts)) {
            initials += word.front();
        }
        const QString whole = qt(domain.empty() ? name : domain + '/' + name);
        for (qsizetype letters = 1; letters <= whole.size(); ++letters) {
            for (const QString& query : {qt(name).left(letters), initials.left(letters), whole.left(letters)}) {
                if (const ui::LabelChoice first = choices({.text = query}).front();
                    first.name == name && first.domain == domain) {
                    for (const QChar letter : query) {
                        plan.keys.emplace_back(static_cast<Qt::Key>(letter.toUpper().unicode()));
                    }
                    plan.keys.emplace_back(Qt::Key_Return);
                    return;
                }
            }
        }
        qFatal("No letters find %s", name.c_str());
    }

    ui::Session& m_session;
    const ui::Sheet& m_sheet;
    std::string m_domain;
    Meaning m_truth;
};

void press(WindowDriver& user, std::span<const QKeyCombination> keys, KeyCount& count) {
    Qt::KeyboardModifiers held;
    for (const QKeyCombination key : keys) {
        user.press(key.key(), key.keyboardModifiers());
        ++count.keys;
        count.modifiers += std::exchange(held, key.keyboardModifiers()) != held && held != Qt::NoModifier ? 1 : 0;
    }
}

} // namespace

KeyCount tagBatch(WindowDriver& user, std::int64_t size, const std::function<Meaning(const std::string&)>& truthOf,
                  Skill skill) {
    KeyCount count;
    const auto* editor = user.find<ui::AnnotationEditor>();
    user.waitForAdviser();
    for (; count.utterances < size; ++count.utterances) {
        const ui::Sheet sheet = editor->sheet();
        const Annotation truth{.meaning = truthOf(sheet.text)};
        if (!truth.meaning.isLabelled()) {
            press(user, std::array{QKeyCombination(Qt::Key_F3)}, count);
            continue;
        }
        const Planner planner(user.session(), sheet, editor->likelyDomain(), truth.meaning);
        Plan best = planner.finish({.draft = editor->draft()});
        for (int offer = 0; offer < std::ssize(sheet.offers); ++offer) {
            Plan plan = planner.finish({.draft = Draft(sheet.text, sheet.offers[offer].annotation),
                                        .keys = {static_cast<Qt::Key>(Qt::Key_1 + offer)}});
            const bool isRight = ui::looksSame(sheet.offers[offer].annotation, truth);
            if (plan.keys.size() < best.keys.size() && (isRight || skill == Skill::expert)) {
                best = std::move(plan);
            }
            (offer == 0 ? count.firstWasRight : count.anotherWasRight) += isRight ? 1 : 0;
        }
        press(user, std::span(best.keys).first(best.keys.size() - 1), count);
        if (!ui::looksSame(editor->draft().annotation(), truth)) {
            qFatal("The keys did not give the label of “%s”", sheet.text.c_str());
        }
        press(user, std::span(best.keys).last(1), count);
    }
    return count;
}

} // namespace gleaner::test
