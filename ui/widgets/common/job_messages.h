#pragma once

#include "ui/document/job_document.h"
#include "ui/widgets/common/message_view.h"

namespace interfile {

/// A view for messages about the document's job. Their fixes go to the document, and their rows to the `lineRequested`
/// signal of `owner`.
template <typename Owner>
MessageView* createJobMessages(const char* name, JobDocument* document, Owner* owner) {
    auto* view = new MessageView(owner);
    view->setObjectName(name);
    QObject::connect(view, &MessageView::fixChosen, document, &JobDocument::applyFix);
    QObject::connect(view, &MessageView::placeChosen, owner, [owner, document](const Place& place) {
        document->showStep(place.step.value_or(document->currentStep()));
        emit owner->lineRequested(*place.side, place.line);
    });
    return view;
}

} // namespace interfile
