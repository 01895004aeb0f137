#pragma once

#include "ui/results/result_view.h"

namespace gleaner::ui {

class CostEditor;

/// A view of the chosen model's outcomes. They take a while to get, so such views share them.
class ComparisonView : public ResultView {
    Q_OBJECT

public:
    struct Shared {
        ResultInputs inputs;
        Comparison comparison;
    };

    ComparisonView(Session& session, const char* name, bool needsCosts, Shared& shared);
    void forget() override;

protected:
    /// Empty until it is loaded.
    [[nodiscard]] const Comparison& comparison() const { return m_comparison; }
    virtual void showComparison() = 0;

private:
    void load() override;
    void adopt(Comparison comparison);

    Shared& m_shared;
    Comparison m_comparison;
};

/// Where is the model wrong?
class ErrorsView : public ComparisonView {
    Q_OBJECT

public:
    ErrorsView(Session& session, Shared& shared);

private:
    void showComparison() override;
    void showErrors();

    QComboBox* m_scope;
};

/// Which threshold do we ship?
class ThresholdView : public ComparisonView {
    Q_OBJECT

public:
    ThresholdView(Session& session, Shared& shared, const CostEditor& costs);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showComparison() override;
    void weigh();

    const CostEditor& m_costs;
    QComboBox* m_intent;
    Job m_weighing;
};

/// Learning curves, and the cheapest threshold along them.
class CurvesView : public ResultView {
    Q_OBJECT

public:
    CurvesView(Session& session, const CostEditor& costs);
    void forget() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load() override;
    void weigh();

    const CostEditor& m_costs;
    QComboBox* m_intent;
    std::shared_ptr<const LearningCurve> m_curve;
    Job m_weighing;
};

} // namespace gleaner::ui
