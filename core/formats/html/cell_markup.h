#pragma once

#include "core/formats/html/shown_text.h"
#include "core/formats/html/tokenizer.h"

namespace interfile::html {

/// Whether the element is not displayed, by its own attributes.
bool isHidden(const Token& tag);

/// Follows the markup within a cell, and gives the cell what a reader would see of it.
class CellMarkup {
public:
    /// Of the page's head, which names the program that saved it.
    void seeMeta(const Token& tag);
    /// At each tag of a table, which ends whatever a cell has left open.
    void restart(const Token& tableTag);
    void addTag(const Token& tag, ShownText& cell);
    void addText(std::string_view text, ShownText& cell) const;

private:
    enum class Program { Other, Excel, LibreOffice };

    bool isUnseen(const Token& tag);

    Program program_ = Program::Other;
    bool keepsSpaces_ = false;
    bool isRaised_ = false;
    bool isInOtherOption_ = false;
    std::string unseenName_;
    int unseenDepth_ = 0;
};

} // namespace interfile::html
