#pragma once

#include "core/similar/name.h"

namespace interfile::similar {

/// From 0 to below 1: how well a typing mistake or a shortening explains that two words differ.
float likenessOfWords(const Word& one, const Word& other);

} // namespace interfile::similar
