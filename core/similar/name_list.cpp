#include "core/similar/name_list.h"

#include "core/base/failure.h"

namespace interfile::similar {

void NameList::add(const ListedName::Head& head, const Name& words) {
    record_.clear();
    appendPlain(record_, head);
    appendName(record_, words);
    records_.add(viewOf(record_));
    ++counts_[head.side];
}

void NameList::forEach(const Context& context, const std::function<void(ListedName&)>& visit) const {
    Reader reader(*this);
    for (ListedName name; reader.next() < size();) {
        throwIfStopped(context.stop);
        reader.read(reader.next(), name);
        visit(name);
        context.progress->advance(reader.next() - name.place, 1);
    }
}

void NameList::Reader::read(std::int64_t place, ListedName& name) {
    std::string_view record = records_.at(place);
    name.head = takePlain<ListedName::Head>(record);
    readName(record, name.words);
    name.place = place;
}

} // namespace interfile::similar
