#include "core/task/error.h"

#include "core/task/tr.h"

#include <new>

namespace gleaner {
namespace {

struct Failure : std::exception {
    explicit Failure(Error cause) : error(std::move(cause)) {}
    Error error;
};

} // namespace

QString describe(const BadRow& row) {
    return QStringLiteral("%1:%2: %3").arg(row.file, QString::number(row.line), row.cause);
}

void BadRows::add(BadRow row) {
    ++count;
    if (listed.size() < mostListed) {
        listed.push_back(std::move(row));
    }
}

void fail(Error error) {
    throw Failure(std::move(error));
}

void fail(QString message) {
    fail(Error{.message = std::move(message)});
}

Error toError(const std::exception& exception) {
    if (const auto* failure = dynamic_cast<const Failure*>(&exception)) {
        return failure->error;
    }
    if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr) {
        return {.message = Tr::tr("There is not enough memory for this.")};
    }
    return {.message = Tr::tr("Internal error: %1").arg(QString::fromUtf8(exception.what()))};
}

} // namespace gleaner
