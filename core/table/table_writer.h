#pragma once

#include "core/base/interface.h"
#include "core/base/message.h"

#include <string_view>

namespace interfile {

/// Writes a table in one format. Its header is written when it is made. One thread uses it at a time.
class TableWriter : public Interface {
public:
    /// Whole rows of row text, in a Buffer.
    virtual void write(std::string_view rows) = 0;
    /// Sends out whatever is still held back.
    virtual void finish() = 0;
    /// About the rows that it has been given so far.
    virtual std::vector<Message> notes() const { return {}; }
};

} // namespace interfile
