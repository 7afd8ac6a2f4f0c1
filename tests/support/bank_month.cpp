#include "tests/support/bank_month.h"

#include "tests/support/ledger_report.h"

#include <QDate>

namespace interfile::test {
namespace {

class Firm {
public:
    explicit Firm(int seed) : dice_(seed), size_(dice_.between(1, 4)) {}

    PerSide<std::vector<BankLine>> month() && {
        for (int day = -27; day <= lastDay; ++day) {
            if (isWorkday(day))
                work(day);
        }
        for (const Side side : bothSides) {
            dice_.shuffle(lines_[side]);
            std::ranges::stable_sort(lines_[side], {}, &BankLine::day);
        }
        return lines_;
    }

    static QDate dateOf(int day) { return QDate(2025, 2, 28).addDays(day); }

private:
    static constexpr int lastDay = 31;

    static bool isWorkday(int day) { return dateOf(day).dayOfWeek() <= Qt::Friday; }

    int upTo(int most) { return dice_.between(0, most * size_); }

    /// Small ones are the more common, and one in eight is a round figure.
    qint64 anyAmount() {
        if (dice_.oneIn(8))
            return dice_.pick({50, 100, 100, 150, 200, 250, 300, 500, 500, 750, 1000, 1500, 2000, 5000}) * 100;
        return dice_.between(500, dice_.pick({10'000, 50'000, 50'000, 250'000, 2'000'000}));
    }

    int workdayWithin(int day, int mostDays) {
        int later = day + dice_.between(0, mostDays);
        while (!isWorkday(later))
            later = day + dice_.between(0, mostDays);
        return later;
    }

    void work(int day) {
        for (int count = upTo(4); count > 0; --count)
            transfer(day, -anyAmount());
        for (int count = upTo(3); count > 0; --count)
            transfer(day, anyAmount());
        for (int count = upTo(2); count > 0; --count)
            transfer(day, dice_.pick({4990, 4990, 4990, 1999, 9900, 25'000, -8500}));
        for (int count = upTo(1); count > 0; --count)
            writeCheque(day);
        if (!dice_.oneIn(3))
            deposit(day);
        if (dice_.oneIn(4))
            chargeFee(day);
        if (dice_.oneIn(10))
            receiveLessFee(day);
    }

    /// What the bank booked before this month is settled, and what it books later is outstanding.
    void enter(std::vector<BankLine> inLedger, BankLine atBank) {
        if (atBank.day < 1)
            return;
        atBank.event = ++events_;
        for (BankLine& line : inLedger)
            line.event = events_;
        lines_.primary.insert(lines_.primary.end(), inLedger.begin(), inLedger.end());
        if (atBank.day <= lastDay)
            lines_.secondary.push_back(atBank);
    }

    /// Now and then one is entered and never paid.
    void transfer(int day, qint64 cents) {
        const bool isPaid = day < 1 || !dice_.oneIn(100);
        enter({{.day = day, .cents = cents}}, {.day = isPaid ? workdayWithin(day, 3) : lastDay + 1, .cents = cents});
    }

    /// It takes up to three weeks to clear, and the bank does not always show its number.
    void writeCheque(int day) {
        const BankLine written{.day = day, .cents = -anyAmount(), .reference = "CHQ" + QByteArray::number(++cheque_)};
        enter({written}, {.day = workdayWithin(day, dice_.pick({3, 7, 21})),
                          .cents = written.cents,
                          .reference = dice_.oneIn(20) ? QByteArray() : written.reference});
    }

    void deposit(int day) {
        std::vector<BankLine> receipts;
        BankLine whole{.day = workdayWithin(day, 3)};
        for (int count = dice_.between(2, 4 + size_); count > 0; --count) {
            receipts.push_back({.day = day, .cents = anyAmount(), .batch = dateOf(day).toString("'D'MMdd").toUtf8()});
            whole.cents += receipts.back().cents;
        }
        enter(receipts, whole);
    }

    void chargeFee(int day) { enter({}, {.day = day, .cents = -dice_.pick({35, 250, 1500, 1500, 2500, 5000})}); }

    void receiveLessFee(int day) {
        const qint64 cents = 10'000 + anyAmount();
        enter({{.day = day, .cents = cents}}, {.day = workdayWithin(day, 3), .cents = cents - 1500});
    }

    Dice dice_;
    int size_;
    int events_ = 0;
    int cheque_ = 1000;
    PerSide<std::vector<BankLine>> lines_;
};

} // namespace

PerSide<std::vector<BankLine>> randomBankMonth(int seed) {
    return Firm(seed).month();
}

QByteArray tableOfLines(const std::vector<BankLine>& lines) {
    QByteArray table = "line,date,amount,reference,batch\n";
    for (int number = 0; const BankLine& line : lines) {
        const QByteArrayList cells{QByteArray::number(number++), Firm::dateOf(line.day).toString(Qt::ISODate).toUtf8(),
                                   plainAmount(line.cents).toUtf8(), line.reference, line.batch};
        table += cells.join(',') + '\n';
    }
    return table;
}

} // namespace interfile::test
