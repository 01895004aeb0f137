#pragma once

#include "core/evaluate/payoff.h"
#include "ui/results/result_view.h"

namespace gleaner::ui {

/// Is the labelling paying off, and should we go on?
class ProgressView : public ResultView {
    Q_OBJECT

public:
    explicit ProgressView(Session& session);
    void forget() override;

private:
    void load() override;
    void showTarget();

    QComboBox* m_target;
    Payoffs m_payoffs;
    std::shared_ptr<PayoffMemo> m_memo = std::make_shared<PayoffMemo>(); ///< Only the job's thread uses it.
};

/// What each round picked, and why.
class SelectionView : public ResultView {
    Q_OBJECT

public:
    explicit SelectionView(Session& session);

private:
    void load() override;

    QComboBox* m_batch;
};

} // namespace gleaner::ui
