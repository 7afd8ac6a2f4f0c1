#include "core/expression/slice.h"

#include "core/base/failure.h"
#include "core/base/wording.h"

namespace interfile::expression {

void refuseTooMuchText(const RowBatch& rows, std::size_t row) {
    throw Failure(Failure::Kind::Data,
                  Message{rows.origin().at(rows.line(row)),
                          QObject::tr("An expression makes more than %1 of text from the rows around this one. Check "
                                      "the lengths in it.")
                              .arg(sizeInWords(maxTextPerBatch))});
}

bool Slice::runSteps() {
    for (step_ = 0; step_ < program_.steps.size(); ++step_) {
        output().statuses.resize(size_);
        output().madeText.resize(0);
        step().kernel(*this);
        textMade_ += output().madeText.size();
        if (textMade_ > maxTextPerBatch)
            refuseTooMuchText(rows_, first_);
    }
    return hasLoneBlank_;
}

void Slice::settleLoneBlanks(bool subtracts) {
    auto& results = std::get<Buffer<Decimal>>(output().buffers);
    Status* statuses = output().statuses.data();
    for (std::size_t row = 0; row < size_; ++row) {
        if (statuses[row].fault != Fault::Blank || input(0).statuses[row].fault == input(1).statuses[row].fault)
            [[likely]]
            continue;
        hasLoneBlank_ = true;
        if (!blankIsZero_)
            continue;
        const bool isLeftBlank = input(0).statuses[row].fault == Fault::Blank;
        const Decimal number = input(isLeftBlank ? 1 : 0).values<Decimal>()[row];
        results[row] = isLeftBlank && subtracts ? negated(number) : number;
        statuses[row] = {};
    }
}

void Slice::settleBlanks(bool outcome) {
    auto& outcomes = std::get<Buffer<bool>>(output().buffers);
    for (std::size_t row = 0; row < size_; ++row) {
        if (Status& status = output().statuses[row]; status.fault == Fault::Blank) {
            status = {};
            outcomes[row] = outcome;
        }
    }
}

Status* Slice::inheritStatuses() {
    const std::span<Status> statuses = output().statuses.span();
    for (const std::size_t earlier : step().inputs) {
        const Status* inherited = columns_[earlier].statuses.data();
        for (std::size_t row = 0; row < statuses.size(); ++row) {
            if (inherited[row].fault != Fault::None && statuses[row].fault <= Fault::Blank) [[unlikely]]
                statuses[row] = inherited[row];
        }
    }
    return statuses.data();
}

Fault Slice::limitText(Fault fault, std::size_t start) {
    Bytes& text = output().madeText;
    if (fault == Fault::None && text.size() - start > maxRowBytes)
        fault = Fault::TooLong;
    if (fault != Fault::None)
        text.resize(start);
    if (textMade_ + text.size() > maxTextPerBatch)
        refuseTooMuchText(rows_, currentRow());
    return fault;
}

void Slice::placeText(std::string_view* values) {
    const char* next = output().madeText.data();
    Status* statuses = output().statuses.data();
    for (std::size_t row = 0, size = size_; row < size; ++row) {
        values[row] = {next, values[row].size()};
        next += values[row].size();
        if (statuses[row].fault == Fault::Blank)
            statuses[row] = {};
    }
}

} // namespace interfile::expression
