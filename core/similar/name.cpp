#include "core/similar/name.h"

#include "core/io/record_file.h"

namespace interfile::similar {
namespace {

struct WordHead {
    Word::Kind kind;
    std::uint8_t weight;
    bool isKnown;
    bool hasPoint;
    std::uint8_t size;
};

} // namespace

void appendName(Bytes& out, const Name& name) {
    for (const Word& word : name) {
        appendPlain(out, WordHead{word.kind, word.weight, word.isKnown, word.hasPoint,
                                  static_cast<std::uint8_t>(word.letters.size())});
        out.append(word.letters);
    }
}

void readName(std::string_view bytes, Name& name) {
    name.clear();
    while (!bytes.empty()) {
        const auto head = takePlain<WordHead>(bytes);
        name.push_back({std::string(bytes.substr(0, head.size)), head.kind, head.weight, head.isKnown, head.hasPoint});
        bytes.remove_prefix(head.size);
    }
}

} // namespace interfile::similar
