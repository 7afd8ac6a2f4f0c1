#include "core/formats/folder_formats.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/decimal.h"
#include "core/table/wrapped_file.h"

#include <QObject>

namespace interfile {
namespace {

bool hasTypedValues(const Field& field) {
    return field.sample.hasValues && field.format.type != FieldType::Text;
}

bool isInDoubt(const Field& field) {
    return !field.openChoices(field.format.type).isEmpty();
}

bool conflicts(const Field& model, const Field& other) {
    if (!hasTypedValues(model) || !hasTypedValues(other))
        return false;
    if (model.format.type != other.format.type)
        return true;
    return model.format.type == FieldType::Date ? datesDiffer(model, other) : decimalMarksDiffer(model, other);
}

void takeIn(Field& whole, const Field& ofFile) {
    Field::Sample& sample = whole.sample;
    sample.length = std::max(sample.length, ofFile.sample.length);
    sample.decimals = std::max(sample.decimals, ofFile.sample.decimals);
    sample.hasCurrency |= ofFile.sample.hasCurrency;
    sample.isOpen |= ofFile.sample.isOpen;
    if (!ofFile.sample.hasValues || conflicts(whole, ofFile))
        return;
    const bool doubtsMark = !ofFile.openChoices(FieldType::Number).isEmpty() || decimalMarksDiffer(whole, ofFile);
    if (doubtsMark) {
        whole.format.number.decimalMark = NumberFormat::Mark::Unknown;
        sample.isWhole = false;
    }
    const bool doubtsDate = ofFile.rivalDates.size() > whole.rivalDates.size();
    if (doubtsDate) {
        whole.format.date = ofFile.format.date;
        whole.rivalDates = ofFile.rivalDates;
    }
    if (doubtsMark || doubtsDate)
        sample.example = ofFile.sample.example;
}

struct Rewriting {
    std::size_t position = 0;
    Field own;
    Field model;
};

class RewritingStage final : public RowStage {
public:
    explicit RewritingStage(std::vector<Rewriting> rewritings) : rewritings_(std::move(rewritings)) {}

    void apply(RowBatch& rows) override {
        rewritten_.reset(rows.fieldCount(), rows.origin());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rewrite(rows, row))
                rewritten_.endRow(rows.line(row));
            else
                rewritten_.truncate(rewritten_.size());
        }
        rows.rewrite(rewritten_);
        std::ranges::sort(rows.findings.badRows, {}, [](const BadRow& row) { return row.reason.place.line; });
    }

private:
    /// False, with the row condemned, if a value cannot be rewritten. Blanks and marks pass through.
    bool rewrite(RowBatch& rows, std::size_t row) {
        auto next = rewritings_.begin();
        for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
            const Rewriting* rewriting = next != rewritings_.end() && next->position == field ? &*next++ : nullptr;
            const std::string_view cell = rows.cell(row, field, scratch_);
            if (rewriting == nullptr || std::ranges::none_of(cell, isDigit)) {
                rewritten_.addStoredCell(rows.stored(row, field));
            } else if (const QString fault = write(cell, *rewriting); fault.isEmpty()) {
                rewritten_.addCell(viewOf(value_));
            } else {
                rows.condemn(row, rewriting->own.name, fault);
                return false;
            }
        }
        return true;
    }

    /// Returns why it cannot, if it cannot.
    QString write(std::string_view cell, const Rewriting& rewriting) {
        const auto& [position, own, model] = rewriting;
        value_.resize(0);
        if (const auto date = own.format.type == FieldType::Date ? own.format.date.read(cell) : std::nullopt) {
            return model.format.date.writeWithoutLoss(*date, value_)
                       ? QString()
                       : QObject::tr("%1 would lose its time or its century if written as %2.")
                             .arg(quoted(toQString(cell)), model.formatInWords());
        }
        const auto number = own.format.type == FieldType::Number ? readNumber(cell, own.format.number) : std::nullopt;
        if (!number)
            return own.whyNot(own.format.type, toQString(cell));
        const bool hasComma = model.format.number.decimalMark == NumberFormat::Mark::Comma;
        const Currency currency = currencyOf(cell);
        value_.append(std::string_view(number->value.units < 0 ? "-" : ""));
        value_.append(currency.before);
        NumberMarks marks{hasComma ? ',' : '.'};
        if (model.sample.hasThousandsMarks)
            marks.thousands = hasComma ? '.' : ',';
        appendNumber(value_, magnitude(number->value), marks);
        value_.append(currency.after);
        return {};
    }

    /// By position.
    std::vector<Rewriting> rewritings_;
    RowBatch rewritten_;
    Bytes value_;
    Bytes scratch_;
};

class FolderJudge {
public:
    FolderJudge(const Table& folder, MixedFormats rule)
        : folder_(folder), rule_(rule), aligned_(folder), rewritings_(folder.files.size()) {}

    SharedTable judge() && {
        for (std::size_t position = 0; position < folder_.info.fields.size(); ++position)
            judgeField(position);
        if (!questions_.empty())
            throw Failure(Failure::Kind::Data, questions_);
        for (std::size_t file = 0; file < rewritings_.size(); ++file) {
            if (!rewritings_[file].empty())
                aligned_.files[file] = withStage(
                    folder_.files[file], [own = rewritings_[file]] { return std::make_unique<RewritingStage>(own); });
        }
        aligned_.fieldsOfFiles.clear();
        return std::make_shared<Table>(std::move(aligned_));
    }

private:
    const Field& fieldOf(std::size_t file, std::size_t position) const { return folder_.fieldsOfFiles[file][position]; }
    const Place& placeOf(std::size_t file) const { return folder_.files[file]->info().place; }

    void judgeField(std::size_t position) {
        const std::size_t model = modelOf(folder_.fieldsOfFiles, position);
        std::vector<std::size_t> others;
        for (std::size_t file = 0; file < folder_.files.size(); ++file) {
            if (conflicts(fieldOf(model, position), fieldOf(file, position)))
                others.push_back(file);
        }
        if (others.empty())
            return;
        const auto otherType = std::ranges::find_if(
            others, [&](std::size_t file) { return !canRewrite(fieldOf(file, position), fieldOf(model, position)); });
        const Message difference =
            differenceOf(position, model, otherType == others.end() ? others.front() : *otherType);
        if (rule_ == MixedFormats::PassAsIs)
            passAsIs(position, fieldOf(others.front(), position), difference);
        else if (otherType != others.end())
            ask(difference, {Fix::Action::DeclareField, difference.place.field, typeName(FieldType::Text)});
        else if (rule_ == MixedFormats::Ask)
            ask(difference, {Fix::Action::Harmonize});
        else
            harmonize(position, model, others);
    }

    static bool canRewrite(const Field& field, const Field& model) {
        return field.format.type == model.format.type && model.format.number.impliedDecimals == 0;
    }

    Message differenceOf(std::size_t position, std::size_t model, std::size_t file) const {
        const auto inWords = [&](std::size_t one) {
            const Field& field = fieldOf(one, position);
            return (field.format.type == FieldType::Date ? QObject::tr("dates such as %1 (%2)")
                                                         : QObject::tr("numbers such as %1 (%2)"))
                .arg(quoted(field.sample.example), field.formatInWords());
        };
        return {
            placeOf(file).at(0, fieldOf(file, position).name),
            QObject::tr("This file has %1, and %2 has %3.").arg(inWords(file), placeOf(model).table, inWords(model))};
    }

    void ask(const Message& difference, const Fix& cure) {
        questions_.push_back(question(
            difference.place, difference.text + ' ' + QObject::tr("The folder's table would mix the two."), {cure}));
    }

    void passAsIs(std::size_t position, const Field& other, const Message& difference) {
        mixFormats(aligned_.info.fields[position], other);
        aligned_.info.notes.push_back(
            {difference.place, difference.text + ' ' + QObject::tr("The cells pass through as they are.")});
    }

    void harmonize(std::size_t position, std::size_t model, std::span<const std::size_t> others) {
        for (std::size_t file = 0; file < folder_.files.size(); ++file) {
            if (const Field& field = fieldOf(file, position); isInDoubt(field)) {
                questions_.push_back(openChoiceMessage(field, field.format.type, placeOf(file)));
                return;
            }
        }
        const Field& format = fieldOf(model, position);
        for (const std::size_t file : others) {
            rewritings_[file].push_back({position, fieldOf(file, position), format});
            aligned_.info.notes.push_back(
                {placeOf(file).at(0, format.name), QObject::tr("Harmonized: written as %1, as in %2.")
                                                       .arg(format.formatInWords(), placeOf(model).table)});
        }
    }

    const Table& folder_;
    MixedFormats rule_;
    Table aligned_;
    std::vector<std::vector<Rewriting>> rewritings_;
    std::vector<Message> questions_;
};

} // namespace

std::size_t modelOf(std::span<const Fields> files, std::size_t position) {
    const auto certainty = [position](const Fields& fields) {
        const Field& field = fields[position];
        if (!hasTypedValues(field))
            return field.sample.hasValues ? 1 : 0;
        return field.format.type == FieldType::Number && field.sample.isWhole ? 2 : isInDoubt(field) ? 3 : 4;
    };
    return static_cast<std::size_t>(std::ranges::max_element(files, {}, certainty) - files.begin());
}

Fields fieldsOfFolder(std::span<const Fields> files) {
    Fields fields;
    for (std::size_t position = 0; position < files.front().size(); ++position) {
        Field& whole = fields.emplace_back(files[modelOf(files, position)][position]);
        bool hasText = false;
        for (const Fields& file : files) {
            takeIn(whole, file[position]);
            hasText |= file[position].sample.hasValues && file[position].format.type == FieldType::Text;
        }
        if (hasText)
            whole.format.type = FieldType::Text;
    }
    return fields;
}

void mixFormats(Field& field, const Field& other) {
    if (field.format.type == FieldType::Date && other.format.type == FieldType::Date)
        field.rivalDates.push_back(other.format.date);
    field.format.type = FieldType::Text;
    field.format.number.decimalMark = NumberFormat::Mark::Unknown;
    field.sample.isWhole = false;
}

SharedTable withOneFormatEach(const SharedTable& table, MixedFormats rule) {
    return table->fieldsOfFiles.empty() ? table : FolderJudge(*table, rule).judge();
}

} // namespace interfile
