#include "core/expression/evaluator.h"

#include "core/base/wording.h"
#include "core/table/answers.h"

namespace interfile::expression {
namespace {

/// Fewer for a very long expression, whose columns would otherwise fill the memory.
std::size_t sliceRowsFor(const Program& program) {
    return std::clamp<std::size_t>(16'384 / program.steps.size(), 1, 128);
}

/// `values` are the step's inputs. A length is always the last number among them.
QString faultInWords(Fault fault, const Step& step, const QStringList& values, const QString& lastNumber) {
    const auto pattern = [&] { return toQString(std::get<DateFormat>(step.constant).pattern()); };
    switch (fault) {
    case Fault::NotANumber:
        return QObject::tr("%1 is not a number of the form 1,234.5.").arg(values[0]);
    case Fault::NotADate:
        return QObject::tr("%1 is not a date of the form %2.").arg(values[0], pattern());
    case Fault::NotASerialDate:
        return QObject::tr("%1 is not the number of a day in a spreadsheet.").arg(values[0]);
    case Fault::TooManyDigits:
        return QObject::tr("The result for %1 would have more than 38 digits.").arg(values[0]);
    case Fault::DivisionByZero:
        return QObject::tr("%1 cannot be divided by zero.").arg(values[0]);
    case Fault::BadLength:
        return QObject::tr("%1 is not a length: a whole number from 0 to %2.")
            .arg(lastNumber, QString::number(maxRowBytes));
    case Fault::BadStart:
        return QObject::tr("%1 is not a start: a whole number from 1.").arg(values[1]);
    case Fault::BadInstance:
        return QObject::tr("%1 is not an instance: a whole number from 1.").arg(lastNumber);
    case Fault::BadDecimals:
        return QObject::tr("%1 is not a count of decimals: a whole number from -38 to 38.").arg(values[1]);
    case Fault::BadFill:
        return QObject::tr("The fill %1 is not one character.").arg(values[2]);
    case Fault::DoesNotFit:
        return QObject::tr("%1 does not fit in a length of %2.").arg(values[0], values[1]);
    case Fault::LosesDecimals:
        return QObject::tr("%1 has more decimals than the format implies.").arg(values[0]);
    case Fault::LosesPartOfDate:
        return QObject::tr("%1 would lose its time or its century if written as %2.").arg(values[0], pattern());
    case Fault::TooLong:
        return QObject::tr("The value would be longer than a row may be, which is %1.").arg(sizeInWords(maxRowBytes));
    case Fault::None:
    case Fault::Blank:
    case Fault::HiddenByBadRow:
        break;
    }
    return {};
}

} // namespace

Evaluator::Evaluator(std::shared_ptr<const Program> program)
    : program_(std::move(program)), columns_(program_->steps.size()), sliceRows_(sliceRowsFor(*program_)),
      mayAsk_(program_->blanks == BlankRule::Ask) {
    for (const auto& [field, conversions] : program_->fieldsFilled)
        filled_.try_emplace(field, field, conversions);
}

void Evaluator::startBatch(RowBatch& rows) {
    if (filled_.empty())
        return;
    rows.findings.bookmark.reset();
    orderBadRows(rows);
    for (auto& [field, cells] : filled_)
        cells.take(rows);
}

std::size_t Evaluator::evaluate(const RowBatch& rows, std::size_t first) {
    const std::size_t size = std::min(sliceRows_, rows.size() - first);
    first_ = first;
    const bool hasLoneBlank =
        Slice(*program_, columns_, rows, filled_, first, size, program_->blanks == BlankRule::IsZero).runSteps();
    hasAlternative_ = hasLoneBlank && mayAsk_;
    if (hasAlternative_) {
        alternative_.resize(columns_.size());
        Slice(*program_, alternative_, rows, filled_, first, size, true).runSteps();
    }
    return first + size;
}

std::size_t Evaluator::textMade() const {
    std::size_t bytes = 0;
    for (const Column& column : columns_)
        bytes += column.madeText.size();
    return bytes;
}

bool Evaluator::dependsOnBlanks(std::size_t index) const {
    const Column& one = columns_.back();
    const Column& other = alternative_.back();
    if (one.statuses[index].fault != Fault::None || other.statuses[index].fault != Fault::None)
        return one.statuses[index].fault != other.statuses[index].fault;
    return program_->steps.back().type == Type::Test
               ? one.values<bool>()[index] != other.values<bool>()[index]
               : one.values<std::string_view>()[index] != other.values<std::string_view>()[index];
}

void Evaluator::ask(RowBatch& rows, std::size_t row, const QString& field) {
    mayAsk_ = hasAlternative_ = false;
    rows.findings.questions.push_back(
        question(rows.origin().at(rows.line(row), field),
                 QObject::tr("In %1, a blank stands beside a number in a sum or a difference. Does it count as zero?")
                     .arg(quoted(program_->expression)),
                 {answering(Answer::BlankIsZero), answering(Answer::BlankStaysBlank)}, {rows.quoted(row)}));
}

Message Evaluator::whyBad(std::size_t row) const {
    const Status status = columns_.back().statuses[row - first_];
    const Step& step = program_->steps[status.step];
    if (step.field) {
        const Field& field = program_->fieldsRead.at(*step.field);
        if (status.fault == Fault::HiddenByBadRow) {
            return {{.field = field.name},
                    QObject::tr("The blank cannot be filled down, since the bad row on line %1 may hold its value.")
                        .arg(filled_.at(*step.field).hidingLine(row))};
        }
        const QString cell = toQString(columns_[step.inputs.front()].values<std::string_view>()[row - first_]);
        return field.refusalOf(step.type == Type::Date ? FieldType::Date : FieldType::Number, cell);
    }
    QStringList values;
    QString lastNumber;
    for (const std::size_t input : step.inputs) {
        values << shown(input, row - first_);
        if (program_->steps[input].type == Type::Number)
            lastNumber = values.back();
    }
    return {.text = faultInWords(status.fault, step, values, lastNumber)};
}

QString Evaluator::shown(std::size_t step, std::size_t row) const {
    const Column& column = columns_[step];
    const Type type = program_->steps[step].type;
    if (type == Type::Text)
        return quoted(toQString(column.values<std::string_view>()[row]));
    Bytes text;
    if (type == Type::Number)
        appendNumber(text, column.values<Decimal>()[row]);
    if (type == Type::Date)
        DateFormat().writeWithoutLoss(column.values<DateTime>()[row], text);
    return toQString(viewOf(text));
}

void orderBadRows(RowBatch& rows) {
    std::ranges::sort(rows.findings.badRows, {}, [](const BadRow& row) { return row.reason.place.line; });
}

} // namespace interfile::expression
