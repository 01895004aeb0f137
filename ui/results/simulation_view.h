#pragma once

#include "core/evaluate/simulation.h"
#include "ui/results/result_view.h"

class QCheckBox;
class QPushButton;
class QSpinBox;

namespace gleaner::ui {

/// The selection paper's study, on the project's labels or on a file. It runs only when asked.
class SimulationView : public ResultView {
    Q_OBJECT

public:
    explicit SimulationView(Session& session);

    /// Of the last run.
    [[nodiscard]] const std::optional<Section>& section() const { return m_section; }

private:
    void load() override;
    void restart() override { run(); }
    void forget() override {} // It holds no texts, and follows no control of the page's.
    QLayout* makeForm();
    void chooseCorpus();
    void offerTargets(const Schema& schema);
    void run();
    [[nodiscard]] SimulationSettings settings() const;

    QString m_file; ///< Empty for the project.
    Schema m_fileSchema;
    QComboBox* m_corpus;
    QPushButton* m_targets;
    QPushButton* m_strategies;
    QSpinBox* m_start;
    QSpinBox* m_size;
    QSpinBox* m_rounds;
    QSpinBox* m_seeds;
    QSpinBox* m_noise;
    QCheckBox* m_oneRound;
    QPushButton* m_run;
    std::optional<Section> m_section;
};

} // namespace gleaner::ui
