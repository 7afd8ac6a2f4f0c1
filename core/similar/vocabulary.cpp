#include "core/similar/vocabulary.h"

namespace interfile::similar::vocabulary {

constexpr std::string_view legalForms =
    // English
    "ltd, limited, limitée, ltée, limi, limite, limted, limitd, lt; inc, incorporated, incorp, incorpora, incorporate;"
    "corp, corporation, corpn, corpo, corpor, corpora, corporat, corporati, corporatio; co, company, compan, cie, "
    "compagnie, cia,"
    "compañía, companhia; llc, limited liability company, limited liability co; llp, limited liability partnership;"
    "lp, limited partnership; plc, public limited company; pty, proprietary; pte ltd, pvt ltd, pvt limited, private "
    "ltd, private limited; pllc; ulc; sdn, sendirian;"
    "bhd, berhad;"
    // German
    "gmbh, gmb, mbh, gesmbh, ges mbh, gesellschaft mit beschränkter haftung, gesellschaft mbh; ggmbh;"
    "ag, aktiengesellschaft; kg, kommanditgesellschaft; kgaa; ohg, offene handelsgesellschaft; gbr;"
    "ug, ug haftungsbeschränkt; ev, eingetragener verein; eg; ek, e kfm; se, societas europaea;"
    // French, Spanish, Portuguese and Italian
    "sa, société anonyme, sociedad anónima, sociedade anónima, spółka akcyjna; snc; eurl; sasu; sprl;"
    "sl, sociedad limitada; slu; sau; cv, de cv; ltda, limitada, lda; eireli; spa, società per azioni;"
    "srl, società a responsabilità limitata, sociedad de responsabilidad limitada, s de rl;"
    // Northern, central and eastern Europe
    "bv, besloten vennootschap; nv, naamloze vennootschap; vof; bvba; as, aksjeselskap, aktieselskab, anonim şirketi;"
    "asa; aps, anpartsselskab; oyj; ehf; sp z oo, spzoo, spółka z oo, sp zoo, spółka z ograniczoną odpowiedzialnością;"
    "sro, spol s ro, spol sro; kft; zrt; nyrt; doo; eood; ood; ltd şti, limited şirketi;"
    // Asia
    "kk, kabushiki kaisha; 有限公司, 有限责任公司; 股份有限公司; tbk; fze; fzco; wll;";

constexpr std::string_view leadingLegalForms =
    "sarl, société à responsabilité limitée; sas, société par actions simplifiée; ab, aktiebolag, aktiebolaget;"
    "oy, osakeyhtiö; uab; sia; pt; ооо, ooo, общество с ограниченной ответственностью; ао, акционерное общество; оао;"
    "зао; пао; тов; 株式会社, 株; 有限会社; 合同会社; 주식회사;";

constexpr std::string_view abbreviations =
    // English
    "international, intl, internatl; national, natl; services, svcs, svc, service; manufacturing, mfg;"
    "management, mgmt, mgt; brothers, bros; department, dept; government, govt; group, grp;"
    "association, assn; technologies, technology; systems, sys; laboratories, labs, lab, laboratory; equipment, eqpt;"
    "centre, center, ctr; saint, st, sankt; mount, mt; fort, ft; road, rd; avenue, ave; building, bldg; market, mkt;"
    "marketing, mktg; trading, trdg; engineering, engg; university, univ; institute, inst; doctor, dr;"
    " insurance, ins; finance, fin; products, prods; distribution, distr; bank, bk;"
    // German and Dutch
    "gebrüder, gebr, gebroeders; gesellschaft, ges; straße, str; nachfolger, nachf; inhaber, inh;"
    // French, Spanish, Portuguese and Italian
    "société, sté; établissements, ets, éts; entreprise, entr; frères, frs; hermanos, hnos; viuda, vda;"
    "comercial, coml; fratelli, flli, f lli;";

constexpr std::string_view divisions =
    "holdings, holding, hldgs, hldg; north, nord, norte, noord; south, süd, sur, zuid; east, ost, est, este, oost;"
    "west, ouest, oeste, ovest; northern; southern; eastern; western; left; right; upper; lower; plus; junior, jr;"
    "senior, sr; january, jan; february, feb; march, mar; april, apr; may; june, jun; july, jul; august, aug;"
    "september, sep, sept; october, oct; november, nov; december, dec;";

constexpr std::string_view fillers =
    "and, und, et; of; for; at; in; on; der; die; das; für; von; van; de; du; des; del; della; di; da; do; dos; la;"
    "le; les; el; los; las; il; en; och; og; и; no, nr, number;";

constexpr std::string_view leadingFillers = "the; firma; messrs;";

constexpr std::string_view numbers =
    "1, one, first; 2, two, second, ii; 3, three, third, iii; 4, four, fourth, iv; 5, five, fifth; 6, six, sixth, vi;"
    "7, seven, seventh, vii; 8, eight, eighth, viii; 9, nine, ninth, ix; 10, ten, tenth; 11, eleven, xi; 12, twelve, "
    "xii;"
    "13, xiii; 14, xiv; 15, xv; 16, xvi; 17, xvii; 18, xviii; 19, xix; 20, twenty, xx; 21, xxi; 22, xxii; 23, xxiii;"
    "24, xxiv; 25, xxv; 26, xxvi; 27, xxvii; 28, xxviii; 29, xxix; 30, thirty, xxx;";

constexpr std::string_view lettersAsNumbers = "1, i; 5, v; 10, x;";

} // namespace interfile::similar::vocabulary
