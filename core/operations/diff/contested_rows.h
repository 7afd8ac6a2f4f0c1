#pragma once

#include "core/combine/numbering.h"
#include "core/operations/diff/version_pairing.h"
#include "core/sort/external_sort.h"

namespace interfile {

/// Pairs rows as `pairVersions` does, by sorting them. Each is known by a number, which rises with its place.
class ContestedRows {
public:
    /// `versions` must outlive this.
    ContestedRows(const Versions& versions, std::size_t memory, const Context& context);

    /// In the order of each side. `key` is empty if the tables have none.
    void add(Side side, std::int64_t number, std::string_view key, std::string_view row);
    /// After the last row. Gives `sink` the pairs that are the same.
    void settle(VersionSink& sink);

    /// Whether a row is in such a pair or, of the secondary, in any.
    bool isSettled(Side side, std::int64_t number) const { return settled_[side].contains(number); }
    /// That of a primary row that has changed. Ask with rising numbers; it lasts until the next call.
    std::optional<std::string_view> partnerOf(std::int64_t number);
    std::int64_t pairsByOrder() const { return pairsByOrder_; }

private:
    /// What stands before a row's text in the first sort. Its key there is the table's key, its class and its rank.
    struct Head {
        std::int64_t number = 0;
        std::uint32_t keySize = 0;
        std::uint32_t rankStart = 0;
    };

    /// A row without an equal, which a later one of the other table may yet be close enough to.
    struct Candidate {
        Bytes key;
        Bytes row;
    };

    static Head headOf(std::string_view entry);
    static std::string_view classOf(std::string_view key, std::string_view entry) {
        return key.substr(0, headOf(entry).rankStart);
    }
    void pairTheSame(VersionSink& sink);
    bool pairIfSame(PerSide<std::string_view> entries, VersionSink& sink);
    void seekWithinTolerance(Side side, PerSide<MergingCursor>& cursors, VersionSink& sink);
    void leaveOver(Side side, std::string_view key, std::string_view entry);
    void pairInOrder();

    const Versions& versions_;
    std::size_t memory_;
    const Context& context_;
    RowContrast contrast_;
    PerSide<std::optional<ExternalSort>> byContent_;
    PerSide<std::deque<Candidate>> candidates_;
    PerSide<std::optional<ExternalSort>> leftOver_;
    std::optional<ExternalSort> partners_;
    std::optional<MergingCursor> nextPartner_;
    PerSide<NumberSet> settled_;
    std::int64_t pairsByOrder_ = 0;
    Bytes key_;
};

} // namespace interfile
