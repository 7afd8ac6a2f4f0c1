#include "core/job/option.h"

#include "core/base/failure.h"
#include "core/base/wording.h"

namespace interfile {

void Option::take(const QString& text) const {
    try {
        if (text.isEmpty() != value.placeholder.isEmpty())
            throw wrongCall(text.isEmpty() ? QObject::tr("The value is empty.") : QObject::tr("It takes no value."));
        if (!value.choices.isEmpty() && !value.choices.contains(text))
            throw wrongCall(QObject::tr("%1 is none of: %2.").arg(quoted(text), value.choices.join(", ")));
        value.take(text);
    } catch (const Failure& failure) {
        throw wrongCall(QString("--%1: %2").arg(name, failure.messages().front().located()));
    }
}

Option& Option::offeredIf(bool applies) {
    isOffered = applies;
    return idleIf(!applies);
}

Option& Option::idleIf(bool isIdle) {
    if (isIdle) {
        value.given.clear();
        sentences.clear();
    }
    return *this;
}

Option& Option::listedIf(bool shows) {
    isListed = shows;
    return *this;
}

Option& Option::told(const QString& subject, const QString& text, const QString& code) {
    sentences.push_back({subject, text, code});
    return *this;
}

Option& Option::toldIfGiven(const QString& subject, const QString& text, const QString& code) {
    return isGiven() ? told(subject, text, code) : *this;
}

Option& Option::answers(const QString& subject, const QString& text) {
    if (isGiven())
        sentences.push_back({.subject = subject, .text = text, .isAnswer = true});
    return *this;
}

Option& Options::add(const QString& name, Option::Value value, const QString& help) {
    return options_.emplace_back(Option{name, group_, std::move(value), help});
}

const Option* Options::find(const QString& name) const {
    const auto found = std::ranges::find(options_, name, &Option::name);
    return found == options_.end() ? nullptr : &*found;
}

void Options::take(const GivenOption& given) const {
    const Option* option = find(given.name);
    if (option == nullptr)
        throw wrongCall(QObject::tr("There is no option %1 here.").arg(quoted("--" + given.name)));
    option->take(given.value);
}

std::vector<GivenOption> Options::given() const {
    std::vector<GivenOption> all;
    for (const Option& option : options_) {
        for (const auto& [name, value] : option.value.given)
            all.push_back({name.isEmpty() ? option.name : name, value});
    }
    return all;
}

} // namespace interfile
