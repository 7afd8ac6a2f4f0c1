#pragma once

#include "core/formats/html/hiding.h"
#include "core/formats/html/shown_text.h"

namespace interfile::html {

/// Follows the markup within a cell, and gives the cell what a reader would see of it.
class CellMarkup {
public:
    /// `hiding` must outlive this.
    explicit CellMarkup(const Hiding& hiding) : hiding_(hiding) {}

    /// Of the page's head, which names the program that saved it.
    void seeMeta(const Token& tag);
    /// At each tag of a table, which ends whatever a cell has left open.
    void restart(const Token& tableTag);
    void addTag(const Token& tag, ShownText& cell);
    void addText(std::string_view text, ShownText& cell) const;

private:
    enum class Program { Other, Excel, LibreOffice };

    bool isUnseen(const Token& tag);

    const Hiding& hiding_;
    Program program_ = Program::Other;
    bool keepsSpaces_ = false;
    bool isRaised_ = false;
    bool isInOtherOption_ = false;
    std::string unseenName_;
    int unseenDepth_ = 0;
};

} // namespace interfile::html
