#pragma once

#include <string>
#include <string_view>

namespace interfile::html {

/// A cell's text as a browser shows it: each run of white space is one space, and there is none around a line.
class ShownText {
public:
    void add(std::string_view text);
    /// For text that keeps its white space.
    void addVerbatim(std::string_view text);
    /// As `<br>` does.
    void breakLine() { ++breaks_; }
    /// As the start or the end of a paragraph does.
    void endLine() { breaks_ = std::max<std::size_t>(breaks_, 1); }

    std::size_t size() const { return text_.size() + breaks_; }
    /// Without the no-break spaces around it, with which pages pad their cells.
    std::string_view text() const;

private:
    std::string text_;
    /// These wait for more text.
    std::size_t breaks_ = 0;
    bool hasSpace_ = false;
};

} // namespace interfile::html
