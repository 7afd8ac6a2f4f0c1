#pragma once

#include <string>
#include <string_view>

namespace interfile::html {

/// Appends the character of `&euro;`, `&#8364;` or the like. `written` is an ampersand with the letters, digits and
/// marks that follow it. What is no reference stays as it is.
void appendReference(std::string& text, std::string_view written);

} // namespace interfile::html
