#include "core/plan/field_binding.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/job/saved_format.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

/// More would say nothing but that this is another table, and likely names take time to find.
constexpr std::size_t mostDifferences = 20;

class Binder {
public:
    Binder(const TableInfo& table, const std::vector<ExpectedField>& expected)
        : table_(table), expected_(expected), positions_(expected.size()), isTaken_(table.fields.size()) {}

    FieldBinding bind() && {
        // A name that the user has accepted wins over a field's own.
        claimBy(&ExpectedField::foundAs);
        claimBy(&ExpectedField::name);
        refuseIfUnsplit();
        for (std::size_t position = 0; position < isTaken_.size(); ++position) {
            if (!isTaken_[position])
                newFields_.push_back(position);
        }
        for (std::size_t index = 0; index < expected_.size() && differences_.size() < mostDifferences; ++index) {
            if (positions_[index])
                bindPresent(expected_[index], *positions_[index]);
            else
                bindMissing(expected_[index], index);
        }
        if (!differences_.empty())
            throw Failure(Failure::Kind::Data, differences_);
        addNewFields();
        return std::move(binding_);
    }

private:
    void claimBy(QString ExpectedField::*name) {
        const FieldIndex fields(table_.fields);
        for (std::size_t index = 0; index < expected_.size(); ++index) {
            const auto position = positions_[index] ? std::nullopt : fields.find(expected_[index].*name);
            if (position && !isTaken_[*position]) {
                positions_[index] = position;
                isTaken_[*position] = true;
            }
        }
    }

    void refuseIfUnsplit() const {
        if (table_.fields.size() > 1 || expected_.size() <= 1 || isTaken_.front())
            return;
        throw Failure(
            Failure::Kind::Data,
            {table_.place, QObject::tr("The saved job expects %1 fields, and the table has only one, %2. It may have "
                                       "another separator.")
                               .arg(grouped(std::ssize(expected_)), quoted(table_.fields.front().name))});
    }

    void bindPresent(const ExpectedField& expected, std::size_t position) {
        const Field& found = table_.fields[position];
        const Place place = table_.place.at(0, expected.name);
        std::optional<Field> field = inSavedFormat(found, expected.format);
        if (!field) {
            const QString format = savedFormatOf(found);
            differences_.push_back(
                {place,
                 QObject::tr("The format has changed. The saved job expects %1, and the table has %2, such as %3.")
                     .arg(expected.format, format.isEmpty() ? QObject::tr("another") : format,
                          quoted(found.sample.example)),
                 {{Fix::Action::AcceptDrift, expected.name}}});
            return;
        }
        if (isSameName(found.name, expected.foundAs))
            binding_.notes.push_back({place, QObject::tr("It is now called %1, as accepted.").arg(quoted(found.name))});
        if (found.expression.isEmpty())
            field->madeFrom = {found.name};
        field->name = expected.name;
        binding_.fields.push_back(*field);
        binding_.sources.push_back(position);
    }

    void bindMissing(const ExpectedField& expected, std::size_t index) {
        Message message{table_.place.at(0, expected.name)};
        if (expected.format == anyFormat) {
            message.text = QObject::tr("It is no longer in the table, as accepted.");
            binding_.notes.push_back(message);
            return;
        }
        message.text = expected.foundAs.isEmpty()
                           ? QObject::tr("The saved job expects this field, and it is missing.")
                           : QObject::tr("The saved job expects this field, or %1 in its place, and both are missing.")
                                 .arg(quoted(expected.foundAs));
        if (const auto likely = likelyReplacement(expected, index)) {
            const QString& name = table_.fields[*likely].name;
            message.text += ' ' + QObject::tr("The new field %1 may have replaced it.").arg(quoted(name));
            message.fixes.push_back({Fix::Action::AcceptDrift, expected.name, name});
        } else if (!newFields_.empty()) {
            message.text += ' ' + QObject::tr("The new fields are: %1.").arg(newFieldsInWords());
        }
        message.fixes.push_back({Fix::Action::AcceptDrift, expected.name});
        differences_.push_back(message);
    }

    /// By its name, or by its format together with its position or with being the only new field.
    std::optional<std::size_t> likelyReplacement(const ExpectedField& expected, std::size_t index) const {
        std::optional<std::size_t> best;
        double bestScore = 0.49;
        for (const std::size_t position : newFields_) {
            const Field& field = table_.fields[position];
            double score = nameSimilarity(expected.name, field.name);
            if (position == index || newFields_.size() == 1)
                score += inSavedFormat(field, expected.format) ? 0.6 : 0.3;
            if (score > bestScore) {
                best = position;
                bestScore = score;
            }
        }
        return best;
    }

    QString newFieldsInWords() const {
        QStringList names;
        for (const std::size_t position : std::span(newFields_).first(std::min(newFields_.size(), mostDifferences)))
            names << quoted(table_.fields[position].name);
        if (const qsizetype more = std::ssize(newFields_) - names.size(); more > 0)
            names << QObject::tr("and %1 more").arg(grouped(more));
        return names.join(", ");
    }

    void addNewFields() {
        for (const std::size_t position : newFields_) {
            binding_.fields.push_back(table_.fields[position]);
            binding_.sources.push_back(position);
        }
        binding_.fields = withUniqueNames(std::move(binding_.fields));
        if (newFields_.empty())
            return;
        const QString text = newFields_.size() == 1 ? QObject::tr("The field %1 is new since the job was saved.")
                                                    : QObject::tr("These fields are new since the job was saved: %1.");
        binding_.notes.push_back({table_.place, text.arg(newFieldsInWords())});
    }

    const TableInfo& table_;
    const std::vector<ExpectedField>& expected_;
    /// For each expected field, where the table has it.
    std::vector<std::optional<std::size_t>> positions_;
    std::vector<bool> isTaken_;
    std::vector<std::size_t> newFields_;
    std::vector<Message> differences_;
    FieldBinding binding_;
};

} // namespace

FieldBinding bindFields(const TableInfo& table, const std::vector<ExpectedField>& expected) {
    return Binder(table, expected).bind();
}

} // namespace interfile
