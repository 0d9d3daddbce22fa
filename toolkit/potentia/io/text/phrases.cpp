#include <potentia/io/text/phrases.hpp>

#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>
#include <vector>

namespace potentia::io::detail {
namespace {

/// Bytes of a text.
constexpr std::size_t most_read = 200;

enum class Sign { gap, small, capital, digit, percent };

Sign sign_of(char c) {
    return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80 ? Sign::small
           : c >= 'A' && c <= 'Z'                                          ? Sign::capital
           : is_digit(c)                                                   ? Sign::digit
           : c == '%'                                                      ? Sign::percent
                                                                           : Sign::gap;
}

/// Words of other languages, and abbreviations, that have one sense in an export: the English, and
/// what stands for it.
constexpr auto other_words = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"active", "aktiv actif activo attivo actief"},
    {"allocated", "allocd alloué asignado"},
    {"available", "avl avbl verfügbar disponible disponibile beschikbaar"},
    {"base qty", "basismenge"},
    {"blocked",
     "blkd gesperrt sperrbestand sperrlager bloqué bloquée bloqueado bloccato "
     "geblokkeerd"},
    {"cancelled",
     "canc cncl cxl storniert storno annulé annulée cancelado cancelada anulado "
     "anulada annullato geannuleerd"},
    {"code", "código codigo codice"},
    {"component",
     "composant insumo componente komponente ingrédient ingrediente zutat rohstoff onderdeel "
     "grondstof"},
    {"component qty", "komponentenmenge"},
    {"date", "datum fecha termin"},
    {"days", "jours tage días dias giorni dagen"},
    {"deleted", "gelöscht löschkennzeichen supprimé eliminado"},
    {"delivered", "dlvd geliefert gelieferte livré livrée entregado entregada consegnato geleverd"},
    {"delivery", "livraison entrega consegna levering"},
    {"delivery date", "lieferdatum liefertermin leverdatum"},
    {"description", "bezeichnung désignation descripción descrizione omschrijving"},
    {"discount", "rabatt remise descuento dto sconto korting"},
    {"done", "erledigt abgeschlossen terminé terminée soldé soldée"},
    {"expiry", "mhd verfallsdatum dlc dluo péremption caducidad scadenza"},
    {"fixed", "fxd fixe fijo fija fisso"},
    {"fixed qty", "fixmenge festmenge"},
    {"free", "frei freier freie vrij vrije libre libero libera"},
    {"free issue", "beistellung beistellteil"},
    {"inactive", "inaktiv inactif inactivo"},
    {"item", "artikel article artículo articulo articolo"},
    {"item code", "artikelcode"},
    {"lead time", "ldtime lieferzeit wiederbeschaffungszeit levertijd délai plazo"},
    {"level", "niveau nivel nível livello"},
    {"loss",
     "ausschuss verschnitt schwund verlust perte pertes rebut merma desperdicio scarto "
     "sfrido uitval"},
    {"measure", "mesure medida misura"},
    {"minimum", "mini mínimo mínima minimo minima"},
    {"minimum order", "mindestbestellmenge mindestmenge"},
    {"obsolete", "entfällt entfallen veraltet ausgelaufen obsolète obsoleto vervallen"},
    {"on hand", "giacenza existencia existencias estoque"},
    {"open", "offen offene ouvert ouverte abierto"},
    {"order", "ord ordr commande pedido ordine bestellung auftrag"},
    {"pack size", "vpe gebinde conditionnement"},
    {"parent", "padre"},
    {"payment", "paiement pago pagamento"},
    {"price", "prix preis precio prezzo prijs preço"},
    {"price unit", "preiseinheit"},
    {"product", "producto produit produkt prodotto"},
    {"purchase", "pur purch achat compra acquisto"},
    {"purchase price", "einkaufspreis inkoopprijs kostprijs"},
    {"qty", "qté quantité menge cantidad quantità aantal qtà quantidade qtde"},
    {"quarantine", "quar quarantäne quarantaine cuarentena"},
    {"received", "reçu reçue recibido recibida ricevuto ontvangen"},
    {"remaining", "restmenge reliquat pendiente"},
    {"reserved",
     "rsvd resv reserviert réservé réservée reservado reservada comprometido riservato "
     "impegnato gereserveerd"},
    {"safety", "sfty sécurité seguridad sicurezza"},
    {"safety stock", "sicherheitsbestand mindestbestand"},
    {"scrap", "scrp scr"},
    {"servings", "raciones portionen porzioni porties"},
    {"shipped", "shpd expédié expédiée enviado"},
    {"status", "stat sts statut état estado stato"},
    {"stock", "voorraad scorta bestand"},
    {"supplier", "lieferant fournisseur proveedor fornitore leverancier"},
    {"unit", "einheit unité unidad unità eenheid unidade"},
    {"usable", "verwendbar utilisable"},
    {"valid", "gültig"},
    {"value", "wert valeur valor valore waarde"},
    {"weeks", "semaines wochen semanas settimane weken"},
    {"yield", "yld ausbeute rendement rendimiento"},
});

/// Empty for a word that is not among those.
std::string_view in_english(std::string_view word) {
    static const auto table = [] {
        std::unordered_map<std::string_view, std::string_view> all;
        for (const auto& row : other_words) {
            any_part(row.second, ' ',
                     [&](std::string_view it) { return !all.emplace(it, row.first).second; });
        }
        return all;
    }();
    const auto found = word.size() < 3 ? table.end() : table.find(word);
    return found == table.end() ? std::string_view() : found->second;
}

/// Databases run the words of a header together. One that is all made of these is taken apart.
void take_apart(std::string_view word, auto visit) {
    // Of two that begin alike, the longer is first.
    static constexpr auto usual = std::to_array<std::string_view>(
        {"assembly",  "available",   "batch",        "bom",       "cancelled", "code",
         "component", "constant",    "consumption",  "cost",      "date",      "delivered",
         "delivery",  "denominator", "due",          "effective", "end",       "expiry",
         "factor",    "fixed",       "from",         "id",        "is",        "item",
         "line",      "loss",        "manufactured", "material",  "number",    "num",
         "open",      "ordered",     "order",        "parent",    "part",      "percentage",
         "percent",   "per",         "price",        "product",   "qty",       "quantity",
         "received",  "remaining",   "required",     "reserved",  "revision",  "scrap",
         "setup",     "shipped",     "size",         "start",     "status",    "stock",
         "symbol",    "to",          "type",         "unit",      "valid",     "variable",
         "version"});
    const auto first_of = [](std::string_view rest) {
        return std::ranges::find_if(
            usual, [&](std::string_view it) { return it[0] == rest[0] && rest.starts_with(it); });
    };
    if (const std::string_view english = in_english(word); !english.empty()) {
        any_part(english, ' ', [&](std::string_view it) {
            visit(it);
            return false;
        });
        return;
    }
    std::string_view rest = word;
    while (word.size() > 6 && !rest.empty() && first_of(rest) != usual.end()) {
        rest.remove_prefix(first_of(rest)->size());
    }
    if (!rest.empty()) {
        visit(word);
        return;
    }
    for (rest = word; !rest.empty(); rest.remove_prefix(first_of(rest)->size())) {
        visit(*first_of(rest));
    }
}

/// Gives `visit` each, in its loose form.
void each_word(std::string_view text, auto visit) {
    text = text.substr(0, most_read);
    const bool is_plain = is_ascii(text);
    std::array<char, most_read> small;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::ranges::transform(text, small.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
    });
    Sign last = text.empty() ? Sign::gap : sign_of(text[0]);
    for (std::size_t start = 0, at = 1; at <= text.size(); ++at) {
        const Sign next = at < text.size() ? sign_of(text[at]) : Sign::gap;
        // BoM is one word, and partID two.
        const bool is_hump = last == Sign::small && next == Sign::capital && at - start < 3 &&
                             (at + 1 == text.size() || sign_of(text[at + 1]) != Sign::small);
        if (next != last && !is_hump && !(last == Sign::capital && next == Sign::small)) {
            if (last != Sign::gap && is_plain) {
                take_apart({&small[start], at - start}, visit);
            } else if (last != Sign::gap) {
                take_apart(loose_form(text.substr(start, at - start)), visit);
            }
            start = at;
        }
        last = next;
    }
}

/// A hash of a word's first two letters.
std::size_t opening_of(char first, char second) {
    return (static_cast<unsigned char>(first) * 37U + static_cast<unsigned char>(second)) % 1024;
}

bool is_one_of(const std::string& word, std::string_view term) {
    return any_part(term, '/', [&](std::string_view wanted) {
        return wanted.ends_with('*') ? word.starts_with(wanted.substr(0, wanted.size() - 1))
                                     : word == wanted;
    });
}

bool has_term(std::span<const std::string> all, std::string_view term) {
    const std::size_t then = term.find('>');
    for (std::size_t at = 0; at < all.size(); ++at) {
        if (is_one_of(all[at], term.substr(0, then)) &&
            (then == std::string_view::npos ||
             has_term(all.subspan(at + 1, std::min<std::size_t>(3, all.size() - at - 1)),
                      term.substr(then + 1)))) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool has_words(std::string_view text, std::string_view pattern) {
    if (pattern.empty()) {
        return false;
    }
    const std::vector<std::string> all = words_of(text);
    std::vector<std::string> joined(1);
    std::ranges::for_each(all, [&](const std::string& word) { joined[0] += word; });
    return any_part(pattern, '|', [&](std::string_view phrase) {
        return !any_part(phrase, ' ', [&](std::string_view term) {
            return term.starts_with('!')   ? has_term(all, term.substr(1))
                   : term.starts_with('=') ? !has_term(joined, term.substr(1))
                                           : !has_term(all, term);
        });
    });
}

std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> all;
    each_word(text, [&](std::string_view word) { all.emplace_back(word); });
    return all;
}

bool is_foreign(std::string_view text) {
    std::string own = loose_form(text.substr(0, most_read));
    std::erase_if(own, [](char c) { return sign_of(c) == Sign::gap; });
    std::string joined;
    each_word(text, [&](std::string_view word) { joined += word; });
    return joined != own;
}

void WordSieve::add(std::string_view pattern) {
    any_part(pattern, '|', [&](std::string_view phrase) {
        // A text must have one of the words of the first term.
        std::string_view term = phrase.substr(0, phrase.find_first_of(" >"));
        term.remove_prefix(term.starts_with('=') ? 1 : 0);
        takes_all_ |= term.starts_with('!');
        return any_part(term, '/', [&](std::string_view word) {
            if (word.size() > 1) {
                openings_.set(opening_of(word[0], word[1]));
            }
            if (word.ends_with('*')) {
                stems_[static_cast<unsigned char>(word[0])].push_back(
                    word.substr(0, word.size() - 1));
            } else {
                words_.insert(word);
            }
            return false;
        });
    });
}

bool WordSieve::has(std::string_view word) const {
    return !word.empty() &&
           (word.size() == 1 || openings_[opening_of(word[0], word[1])] ||
            openings_[opening_of(word[0], '*')]) &&
           (words_.contains(word) ||
            std::ranges::any_of(stems_[static_cast<unsigned char>(word[0])],
                                [&](std::string_view stem) { return word.starts_with(stem); }));
}

bool WordSieve::may_match(std::string_view text) const {
    std::string joined;
    bool is_found = takes_all_;
    each_word(text, [&](std::string_view word) {
        is_found = is_found || has(word);
        joined += word;
    });
    return is_found || has(joined);
}

bool is_ditto(std::string_view cell) {
    return cell.size() < 6 && !cell.empty() &&
           std::string_view("\"'dDi\xE2\xE3").find(cell[0]) != std::string_view::npos &&
           std::string_view(" \" \"\" '' ” “ ″ 〃 ditto Ditto do. dito idem ")
                   .find(' ' + std::string(cell) + ' ') != std::string_view::npos;
}

bool is_blank(std::string_view cell) {
    return cell.empty() ||
           (cell.size() < 5 &&
            std::string_view("-~nN\xE2").find(cell[0]) != std::string_view::npos &&
            std::string_view(" - -- – — ~ n/a na null nan ").find(' ' + lower_case(cell) + ' ') !=
                std::string_view::npos);
}

}  // namespace potentia::io::detail
