#pragma once

#include "core/similar/name.h"

namespace interfile::similar {

/// The words and the numbers in `text`, and its signs, without case and accents. Single letters in a row are
/// one word, so "S.A." is "sa". What the words mean is not looked at.
Name splitIntoWords(std::string_view text);

} // namespace interfile::similar
