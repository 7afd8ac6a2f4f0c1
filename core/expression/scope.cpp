#include "core/expression/scope.h"

#include "core/expression/checker.h"
#include "core/expression/evaluator.h"

namespace interfile {
namespace {

using SharedProgram = std::shared_ptr<const expression::Program>;

enum class TestResult { Passes, Fails, CannotTell };

/// While or If. Every row passes one that has no program.
class RowTest {
public:
    explicit RowTest(const SharedProgram& program) {
        if (!program)
            return;
        ofRows_.emplace(program);
        ofBadRows_.emplace(program);
        readsOnlyOwnCells_ =
            program->fieldsFilled.empty() &&
            std::ranges::all_of(program->fieldsRead, [](const auto& read) { return read.second.expression.isEmpty(); });
    }

    void startBatch(RowBatch& rows) {
        evaluatedUpTo_ = 0;
        if (ofRows_)
            ofRows_->startBatch(rows);
    }

    /// Rows are asked for in ascending order. One that cannot be tested is condemned.
    TestResult judge(RowBatch& rows, std::size_t row) {
        if (!ofRows_)
            return TestResult::Passes;
        if (row >= evaluatedUpTo_)
            evaluatedUpTo_ = ofRows_->evaluate(rows, row);
        ofRows_->askAboutBlanks(rows, row);
        const TestResult verdict = verdictOf(*ofRows_, row);
        if (verdict == TestResult::CannotTell)
            rows.condemn(row, ofRows_->whyBad(row));
        return verdict;
    }

    /// A row that was condemned for one field's value still has its cells, though not all of its conversions.
    TestResult judge(const RowBatch& rows, const BadRow& row) {
        if (!ofBadRows_)
            return TestResult::Passes;
        if (!readsOnlyOwnCells_ || row.cells.empty() || row.reason.place.field.isEmpty())
            return TestResult::CannotTell;
        badRow_.reset(rows.fieldCount(), rows.origin());
        Bytes scratch;
        std::string_view rest = row.cells;
        for (std::size_t field = 0; field < rows.fieldCount() && !rest.empty(); ++field)
            badRow_.addCell(cellText(takeStoredCell(rest), scratch));
        badRow_.endRow(row.reason.place.line);
        ofBadRows_->evaluate(badRow_, 0);
        return verdictOf(*ofBadRows_, 0);
    }

private:
    static TestResult verdictOf(const expression::Evaluator& evaluator, std::size_t row) {
        return evaluator.isBad(row)    ? TestResult::CannotTell
               : evaluator.passes(row) ? TestResult::Passes
                                       : TestResult::Fails;
    }

    std::optional<expression::Evaluator> ofRows_;
    std::optional<expression::Evaluator> ofBadRows_;
    bool readsOnlyOwnCells_ = false;
    std::size_t evaluatedUpTo_ = 0;
    RowBatch badRow_;
};

class ScopeStage final : public RowStage {
public:
    ScopeStage(const Scope& scope, const SharedProgram& whileTest, const SharedProgram& ifTest, bool keepsOthers)
        : toSkip_(scope.from - 1), toTake_(scope.count), dependsOnEarlierRows_(scope != Scope{.ifTest = scope.ifTest}),
          keepsOthers_(keepsOthers), while_(whileTest), if_(ifTest) {}

    void apply(RowBatch& rows) override {
        if (dependsOnEarlierRows_)
            rows.findings.bookmark.reset();
        while_.startBatch(rows);
        if_.startBatch(rows);
        expression::orderBadRows(rows);
        std::vector<BadRow> badRows = std::exchange(rows.findings.badRows, {});
        auto nextBad = badRows.begin();
        leaving_.clear();
        for (std::size_t row = 0; row <= rows.size(); ++row) {
            for (; nextBad != badRows.end() && (row == rows.size() || nextBad->reason.place.line < rows.line(row));
                 ++nextBad) {
                if (judgeNext(rows, *nextBad) != TestResult::Fails)
                    rows.findings.badRows.push_back(std::move(*nextBad));
            }
            if (row < rows.size())
                settle(rows, row);
        }
        rows.remove(leaving_);
    }

private:
    void settle(RowBatch& rows, std::size_t row) {
        const TestResult result = judgeNext(rows, row);
        if (result != TestResult::Passes)
            leaving_.push_back(row);
        if (result != TestResult::Fails || !keepsOthers_)
            return;
        std::shared_ptr<RowBatch>& others = rows.findings.rowsOutOfScope;
        if (!others) {
            others = std::make_shared<RowBatch>();
            others->reset(rows.fieldCount(), rows.origin());
        }
        others->addRow(rows, row);
    }

    /// `row` is a row's number in the batch, or a BadRow. One that fails is counted as out of scope.
    template <typename Row>
    TestResult judgeNext(RowBatch& rows, const Row& row) {
        TestResult verdict = TestResult::Fails;
        if (nextIsInRange()) {
            verdict = while_.judge(rows, row);
            if (verdict == TestResult::Fails)
                toTake_ = 0;
        }
        if (verdict == TestResult::Passes)
            verdict = if_.judge(rows, row);
        rows.findings.outOfScope += verdict == TestResult::Fails ? 1 : 0;
        return verdict;
    }

    bool nextIsInRange() {
        if (toSkip_ > 0) {
            --toSkip_;
            return false;
        }
        return !toTake_ || (*toTake_)-- > 0;
    }

    std::int64_t toSkip_;
    std::optional<std::int64_t> toTake_;
    bool dependsOnEarlierRows_;
    bool keepsOthers_;
    RowTest while_;
    RowTest if_;
    std::vector<std::size_t> leaving_;
};

SharedProgram compileTest(const QString& test, const TableInfo& table) {
    return test.isEmpty() ? nullptr : expression::compile(test, table, FieldIndex(table.fields), ExpressionUse::Test);
}

} // namespace

SharedTable withScope(const SharedTable& table, const Scope& scope, bool keepsOthers) {
    if (scope == Scope())
        return table;
    const SharedProgram whileTest = compileTest(scope.whileTest, table->info);
    const SharedProgram ifTest = compileTest(scope.ifTest, table->info);
    auto scoped = std::make_shared<Table>(*table);
    scoped->stages.emplace_back([=] { return std::make_unique<ScopeStage>(scope, whileTest, ifTest, keepsOthers); });
    return scoped;
}

} // namespace interfile
