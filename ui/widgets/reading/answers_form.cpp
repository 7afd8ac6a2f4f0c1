#include "ui/widgets/reading/answers_form.h"

#include "ui/widgets/common/field_box.h"
#include "ui/widgets/reading/read_options_setting.h"

#include <QVBoxLayout>

namespace interfile {

AnswersForm::AnswersForm(QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(8);
    for (const AnswerOption& option : answerOptions()) {
        QComboBox* box = boxes_.emplace_back(new FieldBox);
        box->setObjectName(option.name);
        box->addItem(tr("Ask me if in doubt"), QString());
        for (const AnswerOption::Choice& choice : option.choices)
            box->addItem(choice.effect, choice.word);
        layout->addWidget(new ReadSetting(option.subject, {box}));
        connect(box, &QComboBox::activated, this, [this, box, &option] {
            Answers answers = answers_;
            answers.withdraw(option);
            if (const std::optional<Answer> answer = option.answerOf(box->currentData().toString()))
                answers.give(*answer);
            emit answersChosen(answers);
        });
    }
    layout->addStretch();
}

void AnswersForm::showAnswers(const Answers& answers) {
    answers_ = answers;
    auto box = boxes_.begin();
    for (const AnswerOption& option : answerOptions()) {
        const AnswerOption::Choice* given = answers.to(option);
        (*box)->setCurrentIndex(given ? (*box)->findData(given->word) : 0);
        ++box;
    }
}

} // namespace interfile
