#pragma once

#include "core/job/step.h"
#include "core/similar/search.h"

namespace interfile {

/// One of the different keys of two tables. Its last part is a name, and the others are the group that it is sought in.
struct NamedKey {
    /// With this key. Only one that the secondary lacks is the primary's.
    PerSide<std::int64_t> rows;
    std::string encoded;
    /// How many of those bytes are the group's.
    std::size_t groupSize = 0;
    /// The key's cells in its first row, as row text.
    std::string cells;

    bool isLone() const { return rows.secondary == 0; }
    std::string_view encodedGroup() const { return std::string_view(encoded).substr(0, groupSize); }
    std::string_view encodedName() const { return std::string_view(encoded).substr(groupSize); }
    /// As its first row has it.
    std::string name() const;
};

/// The keys of two tables, and for each that only the primary has, the secondary's with a similar name. Decisions have
/// no part in it. Any thread may read it.
class SimilarKeys {
public:
    /// Reads both tables, and passes over their bad rows. Throws Failure or Cancelled.
    SimilarKeys(const PerSide<SharedTable>& tables, PerSide<Key> keys, similar::Spellings spellings,
                const Context& context);

    struct Candidate {
        NamedKey key;
        int percent = 0;
    };
    struct Found {
        NamedKey key;
        /// The best first. Only a lone key has any.
        std::vector<Candidate> candidates;
        /// About the best.
        similar::Doubt doubt = similar::Doubt::None;
    };

    /// In key order, without those whose name is blank.
    void forEach(const std::stop_token& stop, const std::function<void(const Found&)>& visit) const;

    const PerSide<Key> keys;
    const similar::Spellings spellings;

private:
    similar::NameList listKeys(const PerSide<SharedTable>& tables, const Context& context);

    RecordFile named_;
    RecordFile findings_;
};

/// An update's primary is a master table, which has each thing once.
similar::Spellings spellingsIn(const Step& step);

/// How many bytes of an encoded `key` come before its last part.
std::size_t groupSizeOf(std::string_view key, const Key& parts);

} // namespace interfile
