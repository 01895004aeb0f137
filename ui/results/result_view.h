#pragma once

#include "core/project/measuring.h"
#include "core/report/panel.h"
#include "ui/session/session.h"

#include <QComboBox>

namespace gleaner::ui {

class SectionView;

/// All that the page's shared controls and the project decide.
struct ResultInputs {
    Revision revision = -1;
    MeasureRequest request{};

    bool operator==(const ResultInputs&) const = default;
};

/// One tab of the results page: a section that is worked out in the background, and the controls that narrow it.
class ResultView : public QWidget {
    Q_OBJECT

public:
    /// Which of the page's controls it heeds.
    struct Needs {
        bool model = false;
        bool rows = false;
        bool costs = false;
    };

    ResultView(Session& session, const char* name, Needs needs);

    [[nodiscard]] Needs needs() const { return m_needs; }
    /// For the page's row of controls.
    [[nodiscard]] QWidget* controls() const { return m_controls; }
    [[nodiscard]] SectionView* sectionView() const { return m_sections; }

    /// Loads again if anything that it heeds has changed.
    void follow(ResultInputs inputs);
    /// Drops what it holds, and loads again when it next follows.
    virtual void forget();

protected:
    virtual void load() = 0;
    /// After a cancellation.
    virtual void restart() { load(); }

    [[nodiscard]] Session& session() const { return m_session; }
    [[nodiscard]] const ResultInputs& inputs() const { return m_inputs; }
    Job& job() { return m_job; }
    QComboBox* addChoice(const char* name, const QString& title);

    /// Says why not, and offers to try again after a cancellation.
    template <class Value>
    bool isLoaded(const Result<Value>& result) {
        result ? m_notice->post({}) : explain(result.error());
        return result.has_value();
    }

private:
    void explain(const Error& error);

    Session& m_session;
    Needs m_needs;
    ResultInputs m_inputs;
    QWidget* m_controls;
    NoticeBar* m_notice;
    SectionView* m_sections;
    Job m_job;
};

/// "All intents", and then each of these by name. It keeps the choice.
void offerIntents(QComboBox* box, const Schema& schema, const std::set<IntentId>& intents);
std::optional<IntentId> chosenIntent(const QComboBox* box);

} // namespace gleaner::ui
