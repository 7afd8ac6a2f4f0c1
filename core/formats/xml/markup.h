#pragma once

#include "core/base/failure.h"
#include "core/base/interface.h"

#include <span>

namespace interfile {

/// The text of an XML document or a web page, from front to back.
class Markup : public Interface {
public:
    /// Returns the count, which is 0 only at the end.
    virtual std::size_t read(std::span<char> buffer) = 0;
    /// From 0 to 1.
    virtual double shareRead() const = 0;
    /// Whether the text is UTF-8 by now, whatever it declares.
    virtual bool isDecoded() const = 0;
    /// `detail` says what the text is or does: "is missing".
    virtual Failure damaged(const QString& detail) const = 0;
};

} // namespace interfile
