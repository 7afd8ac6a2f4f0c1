// An input is an expression. One that passes its check is worked out for a few rows.

#include "core/base/failure.h"
#include "core/expression/conversion.h"
#include "core/expression/language.h"
#include "tests/fuzz/fuzz_input.h"

void fuzz(const QByteArray& input) {
    using namespace interfile;
    static const SharedTable table = test::openBytesAsTable("Name,Amount,Posted\n"
                                                            "Åsa,1250.00,2024-01-31\n"
                                                            "\"a,\"\"b\",-0.001,1900-03-01 17:30:00\n"
                                                            "007,,\n",
                                                            {});
    const QString expression = QString::fromUtf8(input);
    if (const auto error = checkExpression(expression, table->info.fields, ExpressionUse::Value)) {
        if (error->position < 0 || error->position > expression.size())
            qFatal("The error lies outside the expression");
        return;
    }
    const auto computed = attempt([&] {
        return withConversions(table, {{Conversion::Kind::Compute, "Result", expression}}, {});
    });
    if (const auto* result = std::get_if<SharedTable>(&computed))
        test::checkReading(**result);
}
