// The headers that give a column its role.

#include <potentia/task/requirements/vocabulary.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

using Holds = Role::Kind;

// A long phrase goes on over two lines.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
std::vector<Role> roles_of_a_bill() {
    return {
        {.name = "material",
         .synonyms = {"component ipn",
                      "bom lines component|bom line ids product id|components component",
                      "item code items",
                      "component|child|ingredient",
                      "komponentennummer|lignes de nomenclature composant",
                      "component reference",
                      "component number",
                      "component part number",
                      "component item",
                      "component code|component id|component no|component sku",
                      "child item",
                      "child part number",
                      "child part|child id|child sku",
                      "~component/ingredient/child/mtl/member code/sku/id/number/num/no/item/part "
                      "!supplier !vendor !manufactur* !line !parent",
                      "part number|part no|pn|part num|artikelnummer|teilenummer|sachnummer",
                      words::german_number,
                      "part",
                      "item number",
                      "item no",
                      "item code",
                      words::item,
                      "material",
                      "input",
                      "raw material",
                      "from",
                      "source",
                      "number",
                      "component name",
                      "part name",
                      "mpn",
                      "name",
                      "part id",
                      "part code",
                      "item id",
                      "material code|material number",
                      "item name",
                      "our part no|our part number",
                      "~part/item number/identifier !supplier !vendor !line",
                      "no",
                      "reagent|chemical|supply|consumable",
                      "sku",
                      "code",
                      "stock code",
                      "description"},
         .may_be_total = true},
        {.name = "product",
         .synonyms = {"parent", "assembly", "parent item", "parent bom reference",
                      "parent part number", "parent part", "output", "to", "target",
                      "parent bom name", "parent item number", "assembly number", "product tmpl id",
                      "finished good", "recipe",
                      "used in|used on|goes into|part of|next assembly|next higher assembly",
                      "~parent id/no/number/code/sku/pn/name/article"},
         .carries_down = true},
        {.name = "quantity",
         .synonyms =
             {words::line_quantity, words::quantity_per, words::quantity, "qnty",
              "bom quantity|bom qty",
              "~qty/quantity/usage/consumption per/required/req/reqd/needed/used !pack* !reel !box "
              "!total",
              "~qty/quantity total/ext/extended/cumulative", "usage|consumption|anzahl",
              "~qty/quantity 100/1000/g/kg/ml/l/m/mm/pcs !stock !order* !batch !output",
              "unit qty|unit quantity|no off|number off|how many|% ww|wt %",
              "~units in/per bundle/kit/set", "~req/reqd/required/needed !date !by",
              "~qty/quantity !stock !order* !min* !max* !pack* !pkg !hand !avail* !batch !base",
              "amount|input amount|ingredient amount", "count", "~volume per", "portion|how much"},
         .kind = Holds::share,
         .has_units = true},
        {.name = "yield",
         .synonyms =
             {"batch size", "batch quantity|batch qty", "base quantity|base qty",
              "output quantity|output qty", "servings|serves|portions|makes",
              "~batch/output/produced/base/run qty/quantity/size/amount/output/yield !min* !max*",
              "~yield*/servings/portions qty/quantity/amount/units/per/recipe/no/number/g/kg/l/ml",
              "final volume|batch volume|batch weight", "product qty|product quantity",
              "yield %|yield percent|yield pct"},
         .required = false,
         .kind = Holds::share,
         .has_units = true},
        {"yield unit",
         {"~yield/batch/output/product/parent unit/uom/um !lines !cost !price !qty !quantity !per"},
         false,
         Holds::hint},
        {"scrap",
         {"scrap|scrap %|scrap percent|scrap pct", "component scrap %", "waste %", "wastage %",
          "attrition %", "overage %", "est scrap|estimated scrap"},
         false,
         Holds::percentage},
        {"level",
         {"bom level", "lvl", "depth", "explosion level",
          "lev|indent|indent level|structure level|assembly level|item level|bom lvl|level "
          "no|stufe|ebene|auflösungsstufe|baustufe|stücklistenstufe|strukturstufe|strukturebene"},
         false},
        {.name = "recipe",
         .synonyms = {"recipe name", "recipe id", "bom id", "bom no", words::version},
         .required = false,
         .kind = Holds::hint,
         .has_names = true},
    };
}

std::vector<Role> roles_of_an_item() {
    return {
        {.name = "stock",
         .synonyms =
             {"~available/avail/free/unrestricted/usable !substitute !variant !date !from "
              "!supplier !external !value !lead !issue !%",
              words::quantity, "stock", "on hand", "qty on hand|quantity on hand",
              "in stock|stock physique",
              "~hand/onhand/soh/qoh/inventoried !value !cost "
              "!days|=inventory/actualqty/actualquantity/stocklevel/currentstock|stock/inventory "
              "qty/quantity/count/balance !min* !max* !safety !reserved !blocked "
              "!supplier|=balanceqty/balancequantity/closingstock/closingbalance/closingqty",

              "have|already have|qty have|have qty|owned|qty owned|got", "amount", "count",
              "counted|qty counted|counted qty|physical count|stocktake|stock "
              "réel|lagerbestand|qty remaining|remaining qty|amount remaining|qty left|in store|on "
              "the shelf|on shelf",
              words::left},
         .kind = Holds::number,
         .has_units = true},
        {.name = "safety stock",
         .synonyms = {"minimum stock|min stock", "safety qty|safety quantity",
                      "~safety/buffer stock/stk/level/inventory/qty !days|=ss/safety/safetystk"},
         .kind = Holds::number,
         .has_units = true},
        {.name = "minimum order",
         .synonyms = {"min order", "moq", "minimum order quantity|minimum order qty|min order qty",
                      "minimum lot size",
                      "~min/minimum order/lot/size/purchase/batch/buy !value !amount"},
         .kind = Holds::number,
         .has_units = true},
        {.name = "multiple",
         .synonyms = {"order multiple", "lot multiple", "rounding value", "spq",
                      "~multiple/multiples/increment|lot/order multiplier/mult/mul"},
         .kind = Holds::number,
         .has_units = true},
        {.name = "own cost",
         .synonyms = {"labour cost|labor cost"},
         .kind = Holds::money,
         .has_units = true},
        {.name = "price",
         .synonyms = {"net price", "unit price|base unit price|base price", "price", "unit cost",
                      "cost", "price per unit|quoted cost|quoted price",
                      "prix unitaire|prix unitaire ht|einzelpreis|precio unitario",
                      "~price/cost per/each/100/1000/kg/purchase/standard/std !total !sale* !sell* "
                      "!order !board !assembly !run !batch !portion !serving !line|unit price/cost "
                      "eur/usd/gbp/chf"},
         .kind = Holds::money,
         .has_units = true},
        {.name = "lead time",
         .synonyms =
             {"lead time days|lead days|lt", "planned delivery time",
              "~lead/leadtime/lt time/days/weeks/wks !unit !uom !pre* !post* !safety "
              "!payment|leadtime "
              "!unit|=lt/lead|purchase/supplier/vendor/total lt|deliv*/replenish*/procure*/supply "
              "time/days/weeks"},
         .kind = Holds::digits},
        {"source",
         {"make buy|make or buy|buy make|mb", "procurement|procurement type",
          "replenishment system", "bom structure", "source", "sourcing|supply method|supply type"}},
        {"unit",
         {"uom items", "bom lines unit of measure|bom lines product unit of measure", "unit", "uom",
          "um", "unit of measure",
          "component unit|component uom|material unit|qty unit|quantity unit",
          "unit of measurement|product unit symbol|base unit of measure|unit of measure code|uom "
          "code",
          "stock uom|base unit|base uom", "units|ud|me|basis me|kme|bme",
          "~uom/measure !price !lead !purchas* "
          "!weight|ingredient/usage/issue/order/stock/item/part/child/line unit !price !cost !qty "
          "!quantity !per"},
         false,
         Holds::hint},
        {"base unit",
         {"stock uom|base uom|stock unit|inventory unit|inventory uom"},
         false,
         Holds::hint},
        {"lead time unit", {"lead time uom|lead unit|lt unit|time unit"}, false, Holds::hint},
        {"currency", {"curr|ccy|currency code"}, false, Holds::hint},
        {"description",
         {"component description|item description|part description", "desc",
          "component name|part name|item name|display name", "name"},
         false,
         Holds::hint},
        {"supplier",
         {"vendor", "supplier name|vendor name", "default supplier", "supplier 1",
          "preferred vendor|preferred supplier|pref vendor|primary vendor|primary supplier|main "
          "supplier|default vendor|supplier principal"},
         false,
         Holds::hint},
    };
}

std::vector<Role> roles_of_a_list() {
    constexpr std::string_view still_open =
        "~open/outstanding/remaining/backlog/undelivered/unshipped/unfulfilled !date !amount "
        "!balance "
        "!value !days|qty/quantity due/balance/left/pending|=balance|to>deliver*/receive*/ship* "
        "!date !address";
    constexpr std::string_view ordered =
        "~qty/quantity !ship* !receiv* !rcv* !deliver* !cancel* !complete* !invoiced !billed "
        "!pack* !case !min*|=ordered/forecast";
    return {
        {.name = "item",
         .synonyms = {"material",
                      "component",
                      "product",
                      "part number",
                      "part no",
                      "part",
                      "component reference",
                      "sku",
                      "pn",
                      "item code",
                      "item number",
                      "ipn",
                      "internal reference",
                      "name",
                      "ingredient|item no|item id|part id|product code|material code|mpn|part num",
                      "artikelnummer|teilenummer|sachnummer|référence|referencia",
                      words::german_number,
                      "no",
                      "reagent|chemical|supply|consumable|number|code|stock code",
                      "~sku",
                      "item name|product name|part name",
                      "product service|style|style no|model|model no",
                      "~our/internal/manufacturer/mfr part/item no/number/code",
                      "assembly|finished good|recipe|menu item|dish|bundle|kit|lineitem sku"},
         .may_be_total = true},
        {.name = "demand",
         .synonyms = {still_open, words::quantity, "demand", ordered, "amount", "count",
                      "how many|no off|number off|covers|portions|servings|run length"},
         .kind = Holds::number,
         .has_units = true},
        {.name = "receipt",
         .synonyms = {still_open, words::quantity, "receipt", "on order", ordered, "amount",
                      "count"},
         .kind = Holds::number,
         .has_units = true},
        {"date",
         {"due date|due", "need date|required date|expected date", "delivery date|receipt date",
          "ship date|eta",
          "~due/promise*/confirmed/deadline/expected/eta !qty !quantity !amount !price !start "
          "!payment",
          "~need*/req*/request*/wanted/deliv*/ship*/arriv*/finish/completion date/by/on/week "
          "!delivered !shipped|=ship/shipby/delivery/arrival",
          "date", "period|week|day", "week commencing|week starting|week of|wc"},
         false,
         Holds::digits},
    };
}

// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace

Role planning_role(std::string_view name) {
    static const std::vector<std::vector<Role>> tables{roles_of_a_bill(), roles_of_an_item(),
                                                       roles_of_a_list()};
    for (const std::vector<Role>& table : tables) {
        if (const auto found = std::ranges::find(table, name, &Role::name); found != table.end()) {
            Role role = *found;
            role.meanings = meanings_for(name);
            return role;
        }
    }
    throw std::out_of_range("there is no such role");
}

}  // namespace potentia::io::detail
