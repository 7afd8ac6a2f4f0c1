#include "core/formats/xlsx/shared_strings.h"

#include "core/formats/xlsx/cell_text.h"
#include "core/formats/xml/xml_reader.h"

#include <QObject>

namespace interfile::xlsx {

/// Passes over the strings that an earlier one has added.
class SharedStrings::Parser final : public XmlReader {
public:
    Parser(const InputFile& file, const QString& part, SharedTexts& texts)
        : XmlReader(Package(file).open(part)), place_(file.place()), texts_(texts) {}

private:
    [[gnu::flatten]] void open(const XmlTag& tag) override {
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

    [[gnu::flatten]] void close(std::string_view name) override {
        text_.close(name);
        if (name == "si") {
            if (++count_ > texts_.size())
                texts_.add(text_.finish());
            text_.clear();
        }
    }

    Place place_;
    SharedTexts& texts_;
    std::size_t count_ = 0;
    CellText text_;
};

SharedStrings::SharedStrings(InputFile file, QString part, SharedStore store)
    : file_(std::move(file)), part_(std::move(part)), texts_(std::move(store)), isComplete_(part_.isEmpty()) {}

void SharedStrings::Reader::reach(std::size_t number, const std::stop_token& stop) {
    const std::scoped_lock lock(strings_.mutex_);
    while (!strings_.isComplete_ && number >= strings_.texts_.size()) {
        parser_ = strings_.parser_.lock();
        if (!parser_)
            strings_.parser_ = parser_ = std::make_shared<Parser>(strings_.file_, strings_.part_, strings_.texts_);
        try {
            if (parser_->parseOn(stop))
                continue;
        } catch (const Failure&) {
            strings_.parser_.reset();
            throw;
        }
        strings_.texts_.finish();
        strings_.isComplete_ = true;
    }
}

bool SharedStrings::Reader::appendTo(Bytes& out, std::size_t number) {
    const std::scoped_lock lock(strings_.mutex_);
    if (number >= strings_.texts_.size())
        return false;
    texts_.appendTo(out, number);
    return true;
}

} // namespace interfile::xlsx
