#include "core/learn/model_archive.h"

#include "core/task/error.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <QByteArray>

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

// The library finds these functions by their arguments, so they cannot be in the nameless namespace.
namespace cereal {

template <class Archive, class Scalar, int Rows, int Columns, int Options>
// NOLINTNEXTLINE(misc-use-anonymous-namespace)
static void serialize(Archive& archive, Eigen::Matrix<Scalar, Rows, Columns, Options>& matrix) {
    std::array shape{matrix.rows(), matrix.cols()};
    archive(shape[0], shape[1]);
    matrix.resize(shape[0], shape[1]);
    archive(binary_data(matrix.data(), static_cast<std::size_t>(matrix.size()) * sizeof(Scalar)));
}

} // namespace cereal

namespace gleaner {

template <class Archive>
static void serialize(Archive& archive, IntentModel::Class& one) { // NOLINT(misc-use-anonymous-namespace)
    archive(one.domain, one.intent);
}

template <class Archive>
static void serialize(Archive& archive, SlotSpan& span) { // NOLINT(misc-use-anonymous-namespace)
    archive(span.start, span.end, span.slot, span.details);
}

template <class Archive>
static void serialize(Archive& archive, Example& example) { // NOLINT(misc-use-anonymous-namespace)
    archive(example.text, example.label.domain, example.label.intent, example.label.slots);
}

namespace {

/// Count its last number up with any change to what a model stores, or to what that means.
std::string edition() {
    return std::string(GLEANER_VERSION " ").append(std::to_string(Tokenizer::version)).append(" 1");
}

} // namespace

std::vector<std::string> archived(const ArchivedModel& contents) {
    std::ostringstream stream;
    cereal::PortableBinaryOutputArchive archive(stream);
    archive(edition(), contents.model, contents.examples);
    const std::string bytes = std::move(stream).str();
    const Chunks chunks{.total = bytes.size(), .size = 4U << 20U};
    std::vector<std::string> parts(chunks.count());
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t) {
        const auto length = static_cast<qsizetype>(chunks.end(chunk) - chunks.begin(chunk));
        parts[chunk] = qCompress(QByteArray::fromRawData(&bytes[chunks.begin(chunk)], length), 1).toStdString();
    });
    return parts;
}

ArchivedModel unarchived(std::span<const std::string> parts) {
    const QString unreadable = Tr::tr("The published model is damaged, or of another version of Gleaner.");
    std::string bytes;
    for (const std::string& part : parts) {
        const QByteArray plain = qUncompress(QByteArray::fromRawData(part.data(), std::ssize(part)));
        if (plain.isEmpty()) {
            fail(unreadable);
        }
        bytes.append(plain.data(), plain.size());
    }
    std::istringstream stream(std::move(bytes));
    ArchivedModel contents;
    try {
        cereal::PortableBinaryInputArchive archive(stream);
        std::string found;
        archive(found);
        if (found != edition()) {
            fail(unreadable);
        }
        archive(contents.model, contents.examples);
    } catch (const cereal::Exception&) {
        fail(unreadable);
    }
    return contents;
}

} // namespace gleaner
