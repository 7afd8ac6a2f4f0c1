#include "core/similar/neighbours.h"

#include "core/base/failure.h"
#include "core/combine/numbering.h"
#include "core/similar/likeness.h"

#include <deque>

namespace interfile::similar {
namespace {

/// On either side of a key.
constexpr std::size_t reach = 8;
constexpr std::size_t mostNeighbours = 3;
constexpr float leastScore = 0.15F;

/// A key is the group, the direction, some letters and a zero.
constexpr std::size_t keyHead = sizeof(std::uint32_t) + 1;
constexpr std::size_t keyLetters = 26;
constexpr std::size_t leastSharedLetters = 2;

/// Lists a name under each of its keys.
class Keys {
public:
    /// Returns how many those are.
    std::int64_t add(const ListedName& name, ExternalSort& index) {
        words_.clear();
        for (const Word& word : name.words) {
            if (word.tells())
                words_.emplace_back(word.letters);
        }
        row_.clear();
        appendSortable(row_, name.place);
        appendName(row_, name.words);
        count_ = 0;
        const auto addKey = [&](bool isBackwards) { addTo(index, name.head.group, isBackwards); };
        for (std::size_t turn = 0; turn < words_.size(); ++turn) {
            join(std::string::npos);
            addKey(false);
            std::ranges::reverse(letters_);
            addKey(true);
            std::ranges::rotate(words_, words_.begin() + 1);
        }
        // The turns of two words are all their orders.
        if (words_.size() > 2) {
            join(1);
            addKey(false);
            std::ranges::sort(words_);
            join(std::string::npos);
            addKey(false);
        }
        return count_;
    }

private:
    void join(std::size_t lettersOfEach) {
        letters_.clear();
        for (const std::string_view word : words_)
            letters_ += word.substr(0, lettersOfEach);
    }

    void addTo(ExternalSort& index, std::uint32_t group, bool isBackwards) {
        Bytes& key = index.nextKey();
        qToBigEndian(group, key.extend(sizeof group));
        key.push(isBackwards ? 1 : 0);
        key.append(std::string_view(letters_).substr(0, keyLetters));
        key.push(0);
        appendFromBuffer(index.nextRow(), viewOf(row_));
        index.endRow();
        ++count_;
    }

    std::vector<std::string_view> words_;
    std::string letters_;
    Bytes row_;
    std::int64_t count_ = 0;
};

/// The entries of the index around a key. It only moves forwards.
class Surroundings {
public:
    explicit Surroundings(KeyedSource& index) : index_(index) {}

    void moveTo(std::string_view key) {
        while (!index_.atEnd() && (count_ < reach || viewOf(fromEnd(reach).key) < key)) {
            Entry& entry = entries_[count_++ % entries_.size()];
            entry.key.clear();
            appendFromBuffer(entry.key, index_.key());
            entry.row.clear();
            appendFromBuffer(entry.row, index_.row());
            entry.words.clear();
            index_.advance();
        }
    }

    /// Those that start as `key` does.
    template <typename Visit>
    void forEachLike(std::string_view key, const Visit& visit) {
        const std::string_view start = key.substr(0, keyHead + leastSharedLetters);
        for (Entry& entry : std::span(entries_).first(std::min(count_, entries_.size()))) {
            if (!viewOf(entry.key).starts_with(start))
                continue;
            if (entry.words.empty())
                readName(viewOf(entry.row).substr(sortableSize), entry.words);
            visit(sortableAt(viewOf(entry.row)), entry.words);
        }
    }

private:
    struct Entry {
        Bytes key;
        Bytes row;
        /// Empty until it is compared.
        Name words;
    };

    const Entry& fromEnd(std::size_t distance) const { return entries_[(count_ - distance) % entries_.size()]; }

    MergingCursor index_;
    std::array<Entry, 2 * reach> entries_;
    std::size_t count_ = 0;
};

void keepNearest(std::vector<Neighbour>& nearest, Neighbour neighbour) {
    const auto isNearer = [](const Neighbour& one, const Neighbour& other) {
        return std::tie(other.score, one.place) < std::tie(one.score, other.place);
    };
    if (neighbour.score < leastScore || std::ranges::count(nearest, neighbour.place, &Neighbour::place) > 0)
        return;
    nearest.insert(std::ranges::upper_bound(nearest, neighbour, isNearer), neighbour);
    nearest.resize(std::min(nearest.size(), mostNeighbours));
}

} // namespace

Neighbours::Neighbours(const NameList& names, const std::function<bool(const ListedName&)>& isSought,
                       const Context& context)
    : bySought_(context.resources.sortMemory() / 8, context) {
    ExternalSort index(context.resources.sortMemory() / 2, context);
    ExternalSort sought(context.resources.sortMemory() / 8, context);
    Keys keys;
    std::int64_t keysLeft = 0;
    names.forEach(context, [&](const ListedName& name) {
        if (name.head.side == Side::Secondary)
            keys.add(name, index);
        if (isSought(name))
            keysLeft += keys.add(name, sought);
    });

    Surroundings around(index);
    std::int64_t workLeft = (passes - 1) * names.size();
    Name words;
    std::vector<Neighbour> nearest;
    for (MergingCursor cursor(sought); !cursor.atEnd(); cursor.advance()) {
        throwIfStopped(context.stop);
        const std::int64_t place = sortableAt(cursor.row());
        readName(cursor.row().substr(sortableSize), words);
        nearest.clear();
        around.moveTo(cursor.key());
        around.forEachLike(cursor.key(), [&](std::int64_t otherPlace, const Name& other) {
            if (otherPlace != place)
                keepNearest(nearest, {otherPlace, compare(words, other).score()});
        });
        if (!nearest.empty()) {
            appendSortable(bySought_.nextKey(), place);
            for (const Neighbour& neighbour : nearest)
                appendPlain(bySought_.nextRow(), neighbour);
            bySought_.endRow();
        }
        const std::int64_t work = workLeft / keysLeft--;
        workLeft -= work;
        context.progress->advance(work, 0);
    }
    cursor_.emplace(bySought_);
}

std::optional<Neighbours::Found> Neighbours::next() {
    if (cursor_->atEnd())
        return std::nullopt;
    Found found{sortableAt(cursor_->key())};
    for (; !cursor_->atEnd() && sortableAt(cursor_->key()) == found.sought; cursor_->advance()) {
        for (std::string_view row = cursor_->row(); !row.empty();)
            keepNearest(found.nearest, takePlain<Neighbour>(row));
    }
    return found;
}

} // namespace interfile::similar
