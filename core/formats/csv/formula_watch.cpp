#include "core/formats/csv/formula_watch.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/csv/formula_clues.h"
#include "core/formats/csv/scanner.h"
#include "core/table/formula_text.h"
#include "core/table/output_spec.h"

namespace interfile::csv {
namespace {

class FormulaWatch final : public TableWriter {
public:
    FormulaWatch(std::unique_ptr<TableWriter> writer, QStringList names, const QString& fileName)
        : writer_(std::move(writer)), names_(std::move(names)), place_{.table = fileName} {}

    void write(std::string_view rows) override {
        examineHeaderOnce();
        examine(rows);
        writer_->write(rows);
    }

    void finish() override {
        examineHeaderOnce();
        writer_->finish();
    }

private:
    void examineHeaderOnce() {
        if (line_ > 1)
            return;
        std::vector<std::string> header;
        std::ranges::transform(names_, std::back_inserter(header), &QString::toStdString);
        examine(viewOf(rowTextOf(header)));
    }

    void examine(std::string_view rows) {
        const FormulaClues clues = formulaCluesIn(rows);
        if (clues.mayHoldFormula)
            examineCells(rows);
        line_ += clues.lineFeeds;
    }

    void examineCells(std::string_view rows) {
        scan(rows, {.unwrapsText = false}, scan_);
        for (std::size_t cell = 0; cell + 1 < scan_.starts.size(); ++cell) {
            const std::size_t start = scan_.starts[cell];
            const std::string_view stored(rows.data() + start, scan_.starts[cell + 1] - start - 1);
            if (isLiveFormula(stored.substr(rows[start] == '"' ? 1 : 0))) [[unlikely]]
                ask(rows.substr(0, start), cell, stored);
        }
    }

    [[noreturn]] void ask(std::string_view textBefore, std::size_t cell, std::string_view stored) const {
        Bytes scratch;
        const QString& field = names_[static_cast<qsizetype>(cell) % names_.size()];
        throw Failure(Failure::Kind::Data,
                      question(place_.at(line_ + std::ranges::count(textBefore, '\n'), field),
                               QObject::tr("A spreadsheet that opens this file would run %1 as a formula. Should such "
                                           "cells be written so that it shows them as text?")
                                   .arg(quoted(toQString(cellText(stored, scratch)))),
                               {{Fix::Action::ChooseDialect, {}, spell(OutputDialect::Excel)},
                                {Fix::Action::ChooseDialect, {}, spell(OutputDialect::Standard)}}));
    }

    std::unique_ptr<TableWriter> writer_;
    QStringList names_;
    Place place_;
    /// Of the file that is written, where the next row starts.
    std::int64_t line_ = 1;
    Scan scan_;
};

} // namespace

std::unique_ptr<TableWriter> askingAboutFormulas(std::unique_ptr<TableWriter> writer, const QStringList& names,
                                                 const QString& fileName) {
    return std::make_unique<FormulaWatch>(std::move(writer), names, fileName);
}

} // namespace interfile::csv
