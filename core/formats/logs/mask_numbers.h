#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gleaner {

/// What the place of a text says about the digits in it.
enum class NumberSetting : std::uint8_t {
    prose,
    phone,  ///< A field for a phone number.
    person, ///< The id of a user or a conversation, which some channels make of the phone number.
    id,     ///< Any other id. Only a plus sign shows a phone number there.
};

struct PersonalNumber {
    enum class Kind : std::uint8_t { card, national, international };

    Kind kind = Kind::national;
    std::size_t begin = 0; ///< Bytes into the text, from the first digit to the last.
    std::size_t end = 0;
    std::string digits{}; ///< In ASCII.
    std::string shape{};  ///< A character for the size of each group of digits: "334".
};

/// The card and phone numbers of a text, in order.
std::vector<PersonalNumber> personalNumbersIn(std::string_view text, NumberSetting setting);

bool passesLuhn(std::string_view digits);

} // namespace gleaner
