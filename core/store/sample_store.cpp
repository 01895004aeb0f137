#include "core/store/sample_store.h"

namespace gleaner::store {

void addSample(const Change& change, BatchId batch, const Sample& sample) {
    change.database().insertAll("sample_row", {"batch", "twin", "stratum", "weight"}, sample.size(),
                                [&](Values& insert, std::size_t row) {
                                    insert.bind(batch, sample[row].twin, sample[row].stratum, sample[row].weight);
                                });
}

std::vector<Sample> loadSamples(const Database& database) {
    std::vector<Sample> samples;
    Statement row =
        database.query("SELECT s.batch, twin, stratum, weight FROM sample_row s JOIN batch b ON b.id = s.batch "
                       "WHERE b.created NOT IN (SELECT revision FROM undone) ORDER BY s.batch, twin");
    for (BatchId batch = 0; row.next(); batch = row.integer(0)) {
        if (row.integer(0) != batch) {
            samples.emplace_back();
        }
        samples.back().push_back(
            {.twin = row.integer<TwinKey>(1), .stratum = row.integer<int>(2), .weight = row.real(3)});
    }
    return samples;
}

} // namespace gleaner::store
