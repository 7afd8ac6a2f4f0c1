#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/formats/layouts.h"
#include "core/io/paths.h"

#include <QObject>

namespace interfile::cli {

Exit layoutCommand(const Request& request, const Context& context) {
    const Step& step = request.step();
    const fixed::FirstLines first = fixed::readFirstLines(step.tables.primary, Side::Primary, context);
    const fixed::Layout layout = fixed::suggestLayout(first.lines);
    fixed::saveLayout(layout, step.output.path, request.job.force ? IfExists::Replace : IfExists::Refuse,
                      step.tables.primary, *context.files);

    std::vector<Message> notes{
        {.text =
             QObject::tr("Check the layout: fields that touch, with no space between them, may be listed as one.")}};
    if (fixed::isHeaderOf(layout, first.lines.front())) {
        notes.push_back(
            {.text =
                 QObject::tr("The names are those of line %1. Skip it when you read the table.").arg(first.firstNumber),
             .fixes = {{Fix::Action::SkipLines, {}, QString::number(first.firstNumber)}}});
    }
    printNotes(notes, request);
    if (!request.quiet && !namesOpenFile(step.output.path))
        printToStandardError(QObject::tr("Wrote the layout to %1.").arg(step.output.path));
    return Exit::Done;
}

} // namespace interfile::cli
