#pragma once

#include "core/similar/name.h"

namespace interfile::similar {

/// The words of `text`, without their weights. Case, accents, punctuation, and the way in which a number, a legal form
/// or a usual abbreviation is written, all make no difference. Empty for a text that is too long to be a name.
Name nameIn(std::string_view text);

} // namespace interfile::similar
