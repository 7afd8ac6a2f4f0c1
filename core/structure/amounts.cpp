#include "core/structure/amounts.h"

#include "core/structure/likeness.h"

namespace interfile {
namespace {

/// Words in several languages. A star stands for the rest of a compound, or of a script without spaces.
class Vocabulary {
public:
    explicit Vocabulary(const QString& entries) {
        for (const QString& entry : entries.split(' '))
            entries_.push_back({NameWords(entry).words().join(QString()), entry.startsWith('*'), entry.endsWith('*')});
    }

    bool has(const QString& word) const {
        return std::ranges::any_of(entries_, [&](const Entry& entry) {
            if (entry.isOpenAtStart)
                return entry.isOpenAtEnd ? word.contains(entry.letters) : word.endsWith(entry.letters);
            return entry.isOpenAtEnd ? word.startsWith(entry.letters) : word == entry.letters;
        });
    }

    bool hasAny(const QStringList& words) const {
        return std::ranges::any_of(words, [this](const QString& word) { return has(word); });
    }

private:
    struct Entry {
        QString letters;
        bool isOpenAtStart = false;
        bool isOpenAtEnd = false;
    };

    std::vector<Entry> entries_;
};

const Vocabulary& debitWords() {
    static const Vocabulary words(
        "debit debits dr soll sollbetrag sollumsatz debe debito dare debet winien borç дебет *借方* *차변*");
    return words;
}

const Vocabulary& creditWords() {
    static const Vocabulary words("credit credits cr haben habenbetrag habenumsatz haber credito avere kredit kredyt "
                                  "alacak кредит *贷方* *貸方* *대변*");
    return words;
}

const Vocabulary& incomingWords() {
    static const Vocabulary words("deposit deposits receipts inflow income einnahme* *eingang gutschrift recette* "
                                  "ingreso* abono* entrada* entrate приход *收入* *入金* *입금*");
    return words;
}

const Vocabulary& outgoingWords() {
    static const Vocabulary words("withdrawal* payments outflow expense expenses ausgabe* *ausgang belastung dépense* "
                                  "gasto* cargo cargos saída* uscite расход *支出* *出金* *출금*");
    return words;
}

bool isAmountWord(const QString& word) {
    static const Vocabulary words(
        "*amount amounts amt sum total subtotal net gross tax vat fee fees cost costs pay paid payment payable "
        "receivable "
        "salary wage wages revenue sales turnover charge charges refund freight "
        "*betrag *summe *umsatz netto brutto *steuer mwst *kosten *gebühr *lohn *gehalt "
        "montant somme ht ttc tva importe monto neto bruto iva importo totale imponibile valor montante "
        "*bedrag totaal *belopp *beløb *beløp summa kwota částka összeg tutar сумма итого "
        "*金额* *金額* *合计* *合計* *税额* *税額* *금액* *مبلغ*");
    return words.has(word) || debitWords().has(word) || creditWords().has(word) || incomingWords().has(word) ||
           outgoingWords().has(word);
}

/// Figures whose sum means nothing, whatever else their name says.
bool namesNoSum(const QString& name, const QStringList& words) {
    static const Vocabulary figures(
        "*balance balances bal running cumulative ytd *saldo solde *stand остаток сальдо *余额* *餘額* *残高* *잔액* "
        "rate rates ratio percent* pct perc factor average avg mean median unit per index score version "
        "lat latitude lon long lng longitude temperature "
        "*satz *kurs *prozent* *quote *faktor einzelpreis stückpreis taux pourcent* cours unitaire tasa porcentaje "
        "cambio unitario taxa tasso aliquota koers ставка курс процент* *率* *单价* *単価* *율*");
    return name.contains('%') || figures.hasAny(words);
}

/// Quantities and prices go with identifiers: they are amounts only under a name such as "Total price".
bool namesIdentifier(const QString& name, const QStringList& words) {
    static const Vocabulary identifiers(
        "id no nr num number code key ref reference account acct center centre zip postcode postal phone year fy month "
        "period day days date time count qty quantity price *preis prix precio prezzo "
        "*nummer *nr *konto *jahr plz postleitzahl *stelle *schlüssel *datum *menge anzahl compte année numéro cuenta "
        "código año conta conto codice anno rekening jaar номер код счет год *号* *码* *番号* *コード* *科目* *年度* "
        "*번호*");
    return name.contains('#') || identifiers.hasAny(words);
}

/// "Net amount", "Amount JPY" and "Montant facture", but not "Sales region" or "Payment terms".
bool centresOnAmount(QStringList words) {
    static const Vocabulary currencies(
        "in usd eur gbp chf jpy cny krw inr cad aud sek nok dkk pln czk huf rub brl mxn");
    static const Vocabulary leading("amount amt betrag montant importe monto importo bedrag kwota сумма");
    words.removeIf([](const QString& word) { return currencies.has(word); });
    return !words.isEmpty() && (isAmountWord(words.last()) || leading.has(words.first()));
}

} // namespace

bool isNamedAsAmount(const QString& name) {
    return std::ranges::any_of(NameWords(name).words(), isAmountWord);
}

bool mayNameAmounts(const QString& name) {
    const QStringList words = NameWords(name).words();
    return !namesNoSum(name, words) && !namesIdentifier(name, words);
}

bool looksLikeAmount(const Field& field) {
    if (field.format.type != FieldType::Number)
        return false;
    const QStringList words = NameWords(field.name).words();
    if (namesNoSum(field.name, words))
        return false;
    const int decimals = std::max(field.format.number.impliedDecimals, field.sample.decimals);
    if (field.sample.hasCurrency || (decimals > 0 && isNamedAsAmount(field.name)))
        return true;
    return !namesIdentifier(field.name, words) && (decimals == 2 || centresOnAmount(words));
}

int signInName(const QString& name) {
    const QStringList words = NameWords(name).words();
    // By themselves these two say too little to make a field an amount.
    const QString last = words.value(words.size() - 1);
    const bool isPositive = debitWords().hasAny(words) || incomingWords().hasAny(words) || last == "in";
    const bool isNegative = creditWords().hasAny(words) || outgoingWords().hasAny(words) || last == "out";
    return static_cast<int>(isPositive) - static_cast<int>(isNegative);
}

} // namespace interfile
