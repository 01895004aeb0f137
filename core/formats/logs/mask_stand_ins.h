#pragma once

#include "core/formats/logs/mask_numbers.h"
#include "core/model/random.h"

#include <QByteArray>

#include <functional>
#include <optional>
#include <unordered_map>

namespace gleaner {

/// Makes up the values that replace personal ones. Each follows from the secret and the value.
class StandIns {
public:
    explicit StandIns(std::string_view secret);

    std::string forAddress(std::string_view address);
    /// `written` is the number as the text has it. Only its digits change. Unless it `isId`, it may share its stand-in.
    std::string forNumber(const PersonalNumber& number, std::string_view written, bool isId);
    /// Letters for letters and digits for digits.
    std::string forCode(std::string_view code);

private:
    [[nodiscard]] std::uint64_t seedOf(char kind, const std::string& value) const;
    /// Draws again if another value has that stand-in already.
    std::string draw(char kind, const std::string& value, const std::function<std::string(Random&)>& make);
    std::string forCard(const std::string& digits);
    /// None unless its spelling shows a country that has numbers for fiction.
    [[nodiscard]] std::optional<std::string> fromFiction(const PersonalNumber& number, std::string_view written) const;
    std::string forNationalPhone(const std::string& digits, bool mayBeAmerican);
    std::string forInternationalPhone(const std::string& digits);

    QByteArray m_secret;
    std::unordered_map<std::size_t, std::uint64_t> m_owners; ///< Hashes of each stand-in and of its value.
};

} // namespace gleaner
