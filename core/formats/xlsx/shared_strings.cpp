#include "core/formats/xlsx/shared_strings.h"

#include "core/formats/xlsx/cell_text.h"
#include "core/formats/xml/xml_reader.h"

#include <QObject>

namespace interfile::xlsx {

class SharedStrings::Reader final : public XmlReader {
public:
    Reader(const Package& package, const QString& part, SharedStrings& strings)
        : XmlReader(package.open(part)), place_(package.place()), strings_(strings) {}

private:
    void open(const XmlTag& tag) override {
        if (tag.name() == "si")
            text_.clear();
        text_.open(tag.name());
    }

    void addText(std::string_view text) override {
        text_.add(text);
        if (text_.isTooLong()) {
            throw Failure(Failure::Kind::Data,
                          {place_, QObject::tr("A cell is longer than the limit of 16 MiB for a row.")});
        }
    }

    void close(std::string_view name) override {
        text_.close(name);
        if (name == "si") {
            strings_.texts_.append(text_.finish());
            strings_.starts_.push_back(strings_.texts_.size());
            text_.clear();
        }
    }

    Place place_;
    SharedStrings& strings_;
    CellText text_;
};

SharedStrings::SharedStrings(const Package& package, const QString& part)
    : reader_(part.isEmpty() ? nullptr : std::make_unique<Reader>(package, part, *this)) {}

SharedStrings::~SharedStrings() = default;

bool SharedStrings::appendTo(Bytes& out, std::size_t index, const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    readUpTo(index, stop);
    if (index >= starts_.size() - 1)
        return false;
    out.append(viewOf(texts_).substr(starts_[index], starts_[index + 1] - starts_[index]));
    return true;
}

void SharedStrings::verify(const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    readUpTo(std::numeric_limits<std::size_t>::max(), stop);
}

void SharedStrings::readUpTo(std::size_t index, const std::stop_token& stop) {
    // Finishing a part that is all unpacked closes its file, of which a folder may have thousands.
    while (reader_ && (index >= starts_.size() - 1 || reader_->shareParsed() >= 1)) {
        if (!reader_->parseOn(stop))
            reader_.reset();
    }
}

} // namespace interfile::xlsx
