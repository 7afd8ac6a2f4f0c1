#pragma once

#include "core/pipeline/summary.h"
#include "ui/widgets/common/theme.h"

#include <QTableView>

namespace interfile {

/// A few labelled lines of figures, in words.
struct Figures {
    struct Line {
        /// The first is its label.
        QStringList cells;
        bool isTotal = false;
        Colour meaning = Colour::Text;
    };

    /// The first is the title, above the labels.
    QStringList headings;
    Colour colourOfTitle = Colour::Accent;
    std::vector<Line> lines;
};

Figures figuresOf(const Statement& statement);

/// Shows all of its figures without scrolling. It is a real table, so the keyboard moves in it and a screen reader says
/// each figure with its heading. Copy takes the selected cells, or all of them unless several are selected.
class FigureTable : public QTableView {
public:
    FigureTable(const char* name, Figures figures, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void copy() const;
};

} // namespace interfile
