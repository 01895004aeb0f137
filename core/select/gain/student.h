#pragma once

#include "core/learn/crf.h"
#include "core/learn/plain_rows.h"
#include "core/select/published.h"

namespace gleaner::gain {

/// A plain model of the target, which stands in for whatever the team will train on the labels: a classifier with a
/// class for each intent and a last one for all else, and a CRF.
class Student {
public:
    Student(const Round& round, const Target& target, const Presumed& presumed);

    /// The labelled rows in their order, and then the presumed ones.
    [[nodiscard]] const PlainRows& rows() const { return m_rows; }
    [[nodiscard]] int classOf(std::size_t row) const { return m_classes[row]; }
    [[nodiscard]] int outside() const { return m_outside; }

    [[nodiscard]] Eigen::ArrayXf score(Words words) const { return m_rows.score(words, m_classifier); }
    /// How far the best intent is ahead of all else. Below 0, the text is turned away.
    [[nodiscard]] float marginOf(const Eigen::ArrayXf& scores) const {
        return scores.head(m_outside).maxCoeff() - scores[m_outside];
    }
    /// That of each of its rows.
    [[nodiscard]] std::span<const float> margins() const { return m_margins; }

    [[nodiscard]] const Crf& tagger() const { return m_tagger; }

private:
    PlainRows m_rows;
    std::vector<int> m_classes;
    int m_outside = 0;
    MaxEnt m_classifier;
    std::vector<float> m_margins;
    Crf m_tagger;
};

} // namespace gleaner::gain
