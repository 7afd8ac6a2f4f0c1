#include "core/operations/reconcile/proposal.h"

#include "core/sort/key_encoder.h"
#include "core/structure/amounts.h"
#include "core/structure/first_rows.h"

#include "core/base/wording.h"
#include "core/expression/language.h"
#include "core/table/field_names.h"

#include <map>
#include <set>

#include <QRegularExpression>

namespace interfile {
namespace {

/// Of each kind, more fields than this are not tried.
constexpr std::size_t mostFieldsTried = 16;

/// Patterns whose group is the last number of three digits or more in a text, or else the first, without its zeros.
const std::array numberPatterns{".*(?<![0-9])(?=[0-9]{3})0*([0-9]+)", ".*?(?=[0-9]{3})0*([0-9]+)"};

/// A bank's text without a number, such as a fee, stays as it is, and so is never taken for a cheque unasked. In a
/// field of references, one without a number is no reference.
QString numberExpression(const QString& field, const QString& pattern, bool keepsOtherText) {
    return QString(R"(REGEXREPLACE(%1, "(?s)^%2.*", "$1"))")
        .arg(fieldInExpression(field), keepsOtherText ? pattern : "(?:" + pattern + ")?");
}

struct ByValue {
    bool operator()(Decimal left, Decimal right) const { return std::is_lt(compare(left, right)); }
};

struct AmountCandidate {
    QString name;
    std::optional<SignedAmount> parts;
    /// What its name and type speak for it, which decides only where the values do not.
    int merit = 0;
    /// Of each of the first rows; zero for a blank.
    std::vector<Decimal> values;
};

std::vector<Decimal> amountsIn(const FirstRows& first, std::size_t position) {
    std::vector<Decimal> values;
    values.reserve(first.rows.size());
    Bytes scratch;
    for (std::size_t row = 0; row < first.rows.size(); ++row)
        values.push_back(readNumber(first.rows.cell(row, position, scratch), first.field(position).format.number)
                             .value_or(WrittenNumber())
                             .value);
    return values;
}

AmountCandidate signedCandidate(const FirstRows& first, const SignedAmount& pair) {
    const FieldIndex index(first.info->fields);
    const QString name =
        uniqueNames(namesOf(first.info->fields)
                    << (index.find(QObject::tr("Amount")) ? QObject::tr("Signed amount") : QObject::tr("Amount")))
            .last();
    AmountCandidate candidate{name, pair, 2, amountsIn(first, *index.find(pair.positive.field))};
    const std::vector<Decimal> negatives = amountsIn(first, *index.find(pair.negative.field));
    for (std::size_t row = 0; Decimal & value : candidate.values) {
        const Decimal other = negatives[row++];
        value = sum(pair.positive.isWrittenNegative ? negated(value) : value,
                    pair.negative.isWrittenNegative ? other : negated(other))
                    .value_or(Decimal());
    }
    return candidate;
}

/// Whether some field mostly changes by these amounts from row to row, be the newest the first or the last.
bool movesABalance(const FirstRows& first, const SignedAmount& pair) {
    const std::vector<Decimal> amounts = signedCandidate(first, pair).values;
    for (std::size_t position = 0; position < first.info->fields.size(); ++position) {
        if (first.field(position).format.type != FieldType::Number)
            continue;
        const std::vector<Decimal> balances = amountsIn(first, position);
        const auto follows = [&](std::size_t earlier, std::size_t later) {
            const auto expected = sum(balances[earlier], amounts[later]);
            return amounts[later].units != 0 && balances[earlier].units != 0 && balances[later].units != 0 &&
                   expected && std::is_eq(compare(*expected, balances[later]));
        };
        std::size_t steps = 0;
        for (std::size_t row = 1; row < amounts.size(); ++row)
            steps += follows(row - 1, row) || follows(row, row - 1) ? 1U : 0U;
        if (2 * steps > amounts.size())
            return true;
    }
    return false;
}

std::vector<AmountCandidate> amountCandidatesOf(const FirstRows& first) {
    std::vector<AmountCandidate> candidates;
    // Numbers that do not look like money, such as those of the lines, agree by chance.
    for (const bool insists : {true, false}) {
        for (std::size_t position = 0; position < first.info->fields.size() && candidates.size() < mostFieldsTried;
             ++position) {
            const Field& field = first.field(position);
            if (insists ? looksLikeAmount(field) : field.format.type == FieldType::Number && mayNameAmounts(field.name))
                candidates.push_back({field.name,
                                      {},
                                      signInName(field.name) != 0   ? 0
                                      : isNamedAsAmount(field.name) ? 3
                                                                    : 1,
                                      amountsIn(first, position)});
        }
        if (!candidates.empty())
            break;
    }
    if (const auto pair = findSignedAmount(first))
        candidates.push_back(signedCandidate(first, *pair));
    return candidates;
}

/// How two lists of amounts meet.
struct Agreement {
    Agreement() = default;
    Agreement(const std::vector<Decimal>& primary, const std::vector<Decimal>& secondary, bool isOpposite)
        : amounts{primary, secondary} {
        if (isOpposite)
            std::ranges::transform(secondary, amounts.secondary.begin(), negated);
        for (const Side side : bothSides) {
            for (std::size_t row = 0; row < amounts[side].size(); ++row) {
                if (amounts[side][row].units != 0)
                    rows[amounts[side][row]][side].push_back(row);
            }
        }
        for (const auto& [amount, theirs] : rows) {
            pairs += std::min(theirs.primary.size(), theirs.secondary.size());
            if (theirs.primary.size() == 1 && theirs.secondary.size() == 1)
                anchors.push_back({theirs.primary.front(), theirs.secondary.front()});
        }
    }

    PerSide<std::vector<Decimal>> amounts;
    std::map<Decimal, PerSide<std::vector<std::size_t>>, ByValue> rows;
    std::size_t pairs = 0;
    /// Rows with an amount that each table has once. They are nearly all true partners.
    std::vector<PerSide<std::size_t>> anchors;
};

class Proposer {
public:
    Proposer(const PerSide<SharedTable>& tables, const Context& context)
        : first_{FirstRows(*tables.primary, context), FirstRows(*tables.secondary, context)}, stop_(context.stop) {}

    ReconcileProposal propose() && {
        proposeAmounts();
        if (settings_.amount.primary.isEmpty())
            return {};
        proposeReferences();
        proposeDates();
        for (const Side side : bothSides)
            proposeBatches(side);
        for (const Side side : bothSides)
            proposeSignOfPair(side);
        return std::move(proposal_);
    }

private:
    std::vector<std::size_t> fieldsThat(Side side, bool (*test)(const Field&)) const {
        std::vector<std::size_t> positions;
        for (std::size_t position = 0;
             position < first_[side].info->fields.size() && positions.size() < mostFieldsTried; ++position) {
            if (test(first_[side].field(position)))
                positions.push_back(position);
        }
        return positions;
    }

    /// Calls `visit` with the positions and the names of each pair of such fields.
    void forEachPair(bool (*test)(const Field&),
                     const std::function<void(PerSide<std::size_t>, const NamedPair&)>& visit) const {
        for (const std::size_t primary : fieldsThat(Side::Primary, test)) {
            throwIfStopped(stop_);
            for (const std::size_t secondary : fieldsThat(Side::Secondary, test))
                visit({primary, secondary},
                      {first_.primary.field(primary).name, first_.secondary.field(secondary).name});
        }
    }

    static bool isDate(const Field& field) { return field.format.type == FieldType::Date; }
    static bool isCode(const Field& field) {
        return !isDate(field) && !looksLikeAmount(field) && field.sample.hasValues;
    }
    std::string cell(Side side, std::size_t row, std::size_t position) {
        return std::string(trimmed(first_[side].rows.cell(row, position, scratch_)));
    }

    void proposeAmounts() {
        const std::vector<AmountCandidate> others = amountCandidatesOf(first_.secondary);
        std::pair<std::size_t, int> best{0, -1};
        for (const AmountCandidate& primary : amountCandidatesOf(first_.primary)) {
            for (const AmountCandidate& secondary : others) {
                throwIfStopped(stop_);
                for (const bool isOpposite : {false, true}) {
                    Agreement agreement(primary.values, secondary.values, isOpposite);
                    if (const std::pair score(agreement.pairs, primary.merit + secondary.merit); score > best) {
                        best = score;
                        agreement_ = std::move(agreement);
                        settings_.amount = {primary.name, secondary.name};
                        settings_.opposite = isOpposite;
                        proposal_.signedAmounts = {primary.parts, secondary.parts};
                    }
                }
            }
        }
    }

    /// A debit and a credit field have no sign of their own. They take that of a running balance, or else that of the
    /// other table's amounts.
    void proposeSignOfPair(Side side) {
        std::optional<SignedAmount>& pair = proposal_.signedAmounts[side];
        if (!pair || movesABalance(first_[side], *pair))
            return;
        if (movesABalance(first_[side], pair->swapped()) ||
            (settings_.opposite && !proposal_.signedAmounts[otherSide(side)])) {
            pair = pair->swapped();
            settings_.opposite = !settings_.opposite;
        }
    }

    /// The pair that lies closest, and a span that covers nine anchors in ten.
    void proposeDates() {
        constexpr std::int64_t usualSpan = 3;
        constexpr std::int64_t widestSpan = 7;
        std::optional<std::int64_t> least;
        forEachPair(isDate, [&](PerSide<std::size_t> fields, const NamedPair& names) {
            std::vector<std::int64_t> gaps;
            for (const PerSide<std::size_t> rows : agreement_.anchors) {
                const auto dateIn = [&](Side side) {
                    return first_[side].field(fields[side]).format.date.read(cell(side, rows[side], fields[side]));
                };
                const auto one = dateIn(Side::Primary);
                const auto other = dateIn(Side::Secondary);
                gaps.push_back(one && other ? std::abs(one->seconds() / secondsInDay - other->seconds() / secondsInDay)
                                            : Reconcile::longestSpan);
            }
            std::ranges::sort(gaps);
            const std::int64_t gap = gaps.empty() ? 0 : gaps[(gaps.size() - 1) * 9 / 10];
            if (least && gap >= least)
                return;
            least = gap;
            const auto days = static_cast<int>(std::clamp(gap, usualSpan, widestSpan));
            settings_.date = names;
            settings_.days = {-days, days};
        });
    }

    /// How well a way of reading two fields serves as a reference.
    struct ReferenceTrial {
        std::size_t agreeing = 1;
        std::vector<PerSide<std::size_t>> unreferenced;
    };

    /// Anchors must agree in it nearly always where both have one, and with values of their own, unlike a currency.
    /// Returns whether it is better than `best`, which it then replaces.
    bool beats(ReferenceTrial& best, PerSide<std::size_t> fields,
               const std::function<std::string(const std::string&)>& referenceIn) {
        std::size_t filled = 0;
        std::set<std::string> agreeing;
        std::vector<PerSide<std::size_t>> rest;
        for (const PerSide<std::size_t> rows : agreement_.anchors) {
            const std::string one = referenceIn(cell(Side::Primary, rows.primary, fields.primary));
            const std::string other = referenceIn(cell(Side::Secondary, rows.secondary, fields.secondary));
            filled += !one.empty() && !other.empty() ? 1U : 0U;
            if (!one.empty() && one == other)
                agreeing.insert(one);
            else
                rest.push_back(rows);
        }
        if (agreeing.size() <= best.agreeing || 10 * agreeing.size() < 9 * filled)
            return false;
        best = {agreeing.size(), std::move(rest)};
        return true;
    }

    void proposeReferences() {
        ReferenceTrial best;
        forEachPair(isCode, [&](PerSide<std::size_t> fields, const NamedPair& names) {
            for (const KeyOptions& options : {KeyOptions(), KeyOptions{.ignoreZeros = true},
                                              KeyOptions{.ignoreCase = true, .ignoreSymbols = true}}) {
                TextForm form(options);
                if (beats(best, fields, [&](const std::string& text) { return std::string(form.of(text)); }))
                    settings_.reference = {names, options};
            }
        });
        if (settings_.reference.field.primary.isEmpty())
            proposeNumbersInText(best);
        // Rows with a reference match however far apart they are, so the others say how wide a span is needed.
        if (!best.unreferenced.empty())
            agreement_.anchors = best.unreferenced;
    }

    /// As in "CHEQUE PAID NO 001017" and "1017".
    void proposeNumbersInText(ReferenceTrial& best) {
        for (const QString pattern : numberPatterns) {
            const QRegularExpression number("(?s)^" + pattern);
            const auto numberIn = [&](const std::string& text) {
                return number.match(toQString(text)).captured(1).toStdString();
            };
            forEachPair(isCode, [&](PerSide<std::size_t> fields, const NamedPair& names) {
                if (!beats(best, fields, numberIn))
                    return;
                proposal_.textsWithReferences = names;
                for (const Side side : bothSides) {
                    const Side other = otherSide(side);
                    const bool isLonger = first_[side].field(fields[side]).sample.length >
                                          first_[other].field(fields[other]).sample.length;
                    proposal_.referenceExpressions[side] = numberExpression(names[side], pattern, isLonger);
                    settings_.reference.field[side] =
                        uniqueNames(namesOf(first_[side].info->fields) << QObject::tr("Reference")).last();
                }
            });
        }
    }

    /// A field by which rows without a partner mostly add up to such rows of the other table. Of two that do equally
    /// well, it is the one that fewer rows fill, as with a deposit slip and a description.
    void proposeBatches(Side side) {
        const auto isAlone = [&](Decimal amount, Side whose) {
            const auto found = agreement_.rows.find(amount);
            return found != agreement_.rows.end() && found->second[otherSide(whose)].empty();
        };
        std::pair<std::size_t, std::size_t> best;
        for (const std::size_t position : fieldsThat(side, isCode)) {
            std::size_t blanks = 0;
            std::map<std::string, std::pair<Decimal, int>> batches;
            for (std::size_t row = 0; const Decimal amount : agreement_.amounts[side]) {
                const std::string name = cell(side, row++, position);
                blanks += name.empty() ? 1U : 0U;
                if (!name.empty() && isAlone(amount, side))
                    batches[name] = {sum(batches[name].first, amount).value_or(Decimal()), batches[name].second + 1};
            }
            std::erase_if(batches, [](const auto& batch) { return batch.second.second < 2; });
            const auto hits = static_cast<std::size_t>(std::ranges::count_if(
                batches, [&](const auto& batch) { return isAlone(batch.second.first, otherSide(side)); }));
            if (hits > 0 && std::pair(hits, blanks) > best && 2 * hits >= batches.size()) {
                best = {hits, blanks};
                settings_.group[side] = first_[side].field(position).name;
            }
        }
    }

    PerSide<FirstRows> first_;
    std::stop_token stop_;
    ReconcileProposal proposal_;
    Reconcile& settings_ = proposal_.settings;
    Agreement agreement_;
    Bytes scratch_;
};

} // namespace

void ReconcileProposal::adoptIn(Step& step) const {
    step.operation = settings;
    for (const Side side : bothSides) {
        if (signedAmounts[side])
            step.conversions[side].push_back(
                {Conversion::Kind::Compute, settings.amount[side], signedAmounts[side]->expression()});
        if (!referenceExpressions[side].isEmpty())
            step.conversions[side].push_back(
                {Conversion::Kind::Compute, settings.reference.field[side], referenceExpressions[side]});
    }
}

ReconcileProposal proposeReconciliation(const PerSide<SharedTable>& tables, const Context& context) {
    return Proposer(tables, context).propose();
}

} // namespace interfile
