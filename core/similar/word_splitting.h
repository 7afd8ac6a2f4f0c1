#pragma once

#include "core/similar/name.h"

namespace interfile::similar {

/// The runs of letters and of digits in `written`, and its signs, without case and accents. Single letters in a row are
/// one word, so "S.A." is "sa". What the words mean is not looked at.
Name splitIntoWords(std::string_view written);

} // namespace interfile::similar
