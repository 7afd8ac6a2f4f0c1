#pragma once

#include <string_view>

// What is known of the words of names. Each text lists groups, with a semicolon after each. A group lists the spellings
// of one thing, with commas between them. Case, accents and points do not matter.

namespace interfile::similar::vocabulary {

/// These never start a name.
extern const std::string_view legalForms;
/// These may.
extern const std::string_view leadingLegalForms;
/// The word in full comes first.
extern const std::string_view abbreviations;
/// The same.
extern const std::string_view divisions;
/// At the start of a name these may be initials, as in "LA Fitness", and are then words like any other.
extern const std::string_view fillers;
extern const std::string_view leadingFillers;
/// The digits come first.
extern const std::string_view numbers;
/// The same, for those that are initials at the start of a name.
extern const std::string_view lettersAsNumbers;

} // namespace interfile::similar::vocabulary
