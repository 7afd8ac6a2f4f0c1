#include "core/job/operation.h"

namespace interfile {

Options AnyOperation::options() {
    Options options;
    operation_->describe(options);
    return options;
}

bool AnyOperation::operator==(const AnyOperation& other) const {
    if (!operation_ || !other.operation_)
        return operation_ == other.operation_;
    return name() == other.name() && AnyOperation(*this).options().given() == AnyOperation(other).options().given();
}

} // namespace interfile
