#include "ui/widgets/common/statement_grid.h"

#include "core/base/wording.h"
#include "ui/widgets/common/amounts.h"
#include "ui/widgets/common/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace interfile {

StatementGrid::StatementGrid(const Statement& statement, QWidget* parent) : QWidget(parent) {
    constexpr int widestHeading = 190;
    setObjectName("statement");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 20, 6);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(1);
    const auto add = [grid](int row, int column, const QString& text, Colour meaning, bool isHeavy) {
        QLabel* label = plainLabel(withVisibleControls(text), meaning, isHeavy ? Look::Heading : Look::Usual);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    };
    add(0, 0, statement.title, Colour::Accent, true);
    for (int column = 0; const QString& heading : statement.columns)
        add(0, ++column, fontMetrics().elidedText(heading, Qt::ElideMiddle, widestHeading), Colour::Muted, false);
    for (int row = 0; const auto& [label, figures, isTotal] : statement.lines) {
        add(++row, 0, label, Colour::Text, isTotal);
        for (std::size_t column = 0; column < figures.size(); ++column) {
            const Decimal model = statement.lines.front().figures[column].value_or(Decimal());
            add(row, static_cast<int>(column) + 1, figures[column] ? amountInWords(*figures[column], model) : "–",
                Colour::Text, isTotal);
        }
    }
}

} // namespace interfile
