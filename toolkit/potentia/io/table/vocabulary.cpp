#include <potentia/io/table/vocabulary.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

std::vector<Caution> bill_cautions() {
    constexpr std::string_view idle = "|0|false|no|n|none";
    return {
        {"*scrap*|*waste*|*wastage*|*attrition*|*overage*|*loss|loss*|*loss %|*shrink*",
         "no loss is added; put it into the quantity",
         idle,
         {},
         {"columns", "scrap="}},
        {"*yield*|batch|batch size*|*base quantity*|*base qty*|product qty|servings",
         "one run makes one unit; divide the quantities",
         "|1",
         {},
         {"columns", "yield="}},
        {"dnp|dnf|dni|do not *|no pop|exclude*|optional|is optional|obsolete|reference only",
         "this row counts; remove the rows that are not to be built"},
        {"fitted|populate|populated|mounted|active|is active|enabled",
         "this row counts; remove the rows that are not to be built",
         {},
         "0|false|no|n|not *|dnp|dnf"},
        {"valid from|valid to|valid until|effective*|effectivity*|*start date|*end date|"
         "date from|date to|from date|to date|expir*|obsolete date|disable date",
         "rows of all dates count; keep only those that hold on the day", ""},
        {"alt group rank|alternate|alternative|alternative item*|is alternat*|substitute|"
         "is substitute|apply on variants|*lines apply on variants",
         "every alternative counts; keep the rows of one"},
        {"setup quantity|setup qty|fixed quantity|fixed qty|rounding multiple",
         "nothing is added for each order; add it to the plan yourself"},
        {"per|basis|qty basis|quantity basis|qty type",
         "a quantity for each lot counts for each unit; divide it by the size of the lot",
         {},
         "lot|batch|order|fixed|100|1000"},
        {"*multiplier", "the quantity is not multiplied; multiply it", "|1"},
        {"length|cut length|cut size",
         "pieces are counted, whatever their length; if the material is bought by length, multiply "
         "the quantities by it"},
        {"bom type|phantom|is phantom",
         "no item is a phantom by it; put 'phantom' under 'source'",
         {},
         "phantom|kit|true|yes|y|1"},
        {"available stock|free stock|available", "none is on hand; head it 'stock'"},
    };
}

std::vector<Role> make_table() {
    using enum Role::Kind;
    static const std::vector<Caution> of_bills = bill_cautions();
    static const std::vector<Caution> of_durations{
        {"probability|prob|p|transition probability",
         "a probability of 0 is an arc too; for a Markov chain give",
         {},
         "0",
         {"markov"}}};
    static const std::vector<Caution> of_minlens{
        {"*minlen*",
         "each arc spans at least 1; put it under 'minlen'",
         "|1",
         {},
         {"columns", "minlen="}}};
    static const std::vector<Caution> of_maxlens{
        {"*maxlen*",
         "an arc may be of any length; put it under 'maxlen'",
         "",
         {},
         {"columns", "maxlen="}}};
    static const std::vector<Caution> of_prices{
        {"per|price per|price unit|price quantity|price qty|pkg qty|pack size|pack qty",
         "each price is for one unit; divide the prices that are for more",
         "|1|ea|each|unit|pc|pcs|piece"}};
    static const std::vector<Caution> of_stock{
        {"*reserved*|*allocated*|*committed*|*blocked*", "all stock is free; subtract what is not"},
        {"*status|state",
         "all stock is free; remove the rows of what is not",
         {},
         "quarantin*|blocked|*hold|expired|damaged|reject*|scrap*"}};
    static const std::vector<Caution> of_orders{
        {"*received*|*delivered*|*shipped*",
         "each quantity counts in full; it must be what is still open"},
        {"*status|state",
         "this row counts; remove the rows that are no longer open",
         {},
         "cancel*|closed|complete*|done|void*|*received|*delivered|*shipped"}};
    static const std::vector<Caution> of_lead_times{
        {"lead time unit|lead time uom",
         "lead times are in days or periods; write the unit after each", "|d|day|days"}};
    return {
        // Graphs.
        {"from", {"source", "src", "tail", "origin", "from node", "from stop"}},
        {"to", {"target", "dst", "dest", "head", "destination", "to node", "to stop"}},
        {"type", {}, false, hint},
        {"weight", {"cost", "w"}, false, number},
        {"minlen", {"min length"}, false, number, of_minlens},
        {"maxlen", {"max length"}, false, number, of_maxlens},
        {"duration",
         {"time", "travel time", "minutes", "seconds", "delay", "length"},
         false,
         number,
         of_durations},
        {"probability",
         {"prob", "transition probability", "probability %", "p", "weight"},
         false,
         share},
        // Bills.
        {"material",
         {"component ipn",
          "bom lines component|bom line ids product id|components component",
          "item code items",
          "component|child|ingredient",
          "component reference",
          "component number",
          "component part number",
          "component item",
          "child item",
          "child part number",
          "part number|part no|pn",
          "part",
          "item number",
          "item no",
          "item code",
          words::item,
          "material",
          "input",
          "from",
          "source",
          "component name",
          "part name",
          "mpn",
          "name"}},
        {"product",
         {"parent", "assembly", "parent item", "parent bom reference", "parent part number",
          "parent part", "output", "to", "target", "parent bom name", "parent item number",
          "assembly number", "product tmpl id", "finished good", "recipe"}},
        {"quantity",
         {words::line_quantity, words::quantity, "quantity per|qty per",
          "quantity per assembly|qty per assembly|per assembly qty", "qnty", "amount", "count"},
         true,
         share,
         of_bills},
        {"yield",
         {"batch size", "batch quantity|batch qty", "base quantity|base qty",
          "output quantity|output qty", "yield %|yield percent|yield pct"},
         false,
         share},
        {"scrap",
         {"scrap|scrap %|scrap percent|scrap pct", "component scrap %", "waste %", "wastage %",
          "attrition %", "overage %"},
         false,
         percentage},
        {"level", {"bom level", "lvl", "depth", "explosion level"}, false},
        {"recipe", {"recipe name", "recipe id", "bom id", "bom no", words::version}, false, hint},
        // Of an item, in a bill or a side file.
        {"unit",
         {"uom items", "bom lines unit of measure|bom lines product unit of measure", "unit", "uom",
          "um", "unit of measure",
          "component unit|component uom|material unit|qty unit|quantity unit",
          "unit of measurement|unit of measure code|uom code", "stock uom|base unit|base uom",
          "units"},
         false,
         hint},
        {"description",
         {"component description|item description|part description", "desc",
          "component name|part name|item name", "name"},
         false,
         hint},
        {"supplier",
         {"vendor", "supplier name|vendor name", "default supplier", "supplier 1"},
         false,
         hint},
        {"source",
         {"make buy|make or buy", "procurement|procurement type", "replenishment system",
          "bom structure", "source"},
         false},
        {"safety stock", {"minimum stock|min stock", "safety qty|safety quantity"}, false, number},
        {"minimum order",
         {"min order", "moq", "minimum order quantity|minimum order qty|min order qty",
          "minimum lot size"},
         false,
         number},
        {"multiple", {"order multiple", "lot multiple", "rounding value"}, false, number},
        {"own cost", {"labour cost|labor cost"}, false, money},
        {"currency", {}, false, hint},
        {"lead time",
         {"lead time days|lead days", "planned delivery time", "*lead time*"},
         false,
         text,
         of_lead_times},
        // Side files.
        {"item",
         {"material", "component", "product", "part number", "part no", "part",
          "component reference", "sku", "pn", "item code", "item number", "ipn", "name"}},
        {"demand", {words::quantity, "demand", "amount", "count"}, true, number, of_orders},
        {"receipt",
         {"open quantity|open qty", words::quantity, "receipt", "on order", "amount", "count"},
         true,
         number,
         of_orders},
        {"date",
         {"due date|due", "need date|required date|expected date", "delivery date|receipt date",
          "ship date|eta", "date", "period|week|day"},
         false},
        {"stock",
         {words::quantity, "stock", "on hand", "qty on hand|quantity on hand", "in stock", "amount",
          "count"},
         true,
         number,
         of_stock},
        {"price", {"unit price", "unit cost", "cost", "price per unit"}, true, money, of_prices},
        {"vertex", {"node", "name"}},
        {"group", {"same"}, false},
        {"min", {"minimum", "min rank", "lowest"}, false, number},
        {"max", {"maximum", "max rank"}, false, number},
        {"rank", {"layer"}, false, number},
        {"delay", {"latency"}, true, number},
    };
}

}  // namespace

std::span<const Caution> item_list_cautions() {
    static const std::vector<Caution> cautions{
        {"lot size|order quantity|order qty|reorder*|max order*|maximum order*|shelf life*",
         "orders ignore it; the rules that count are 'safety stock', 'minimum order' and "
         "'multiple'"},
        {"quantity|qty|available*|free stock", "it is no stock; if it is, head it 'stock'"}};
    return cautions;
}

Role known_role(std::string_view name) {
    static const std::vector<Role> table = make_table();
    return table.at(std::ranges::find(table, name, &Role::name) - table.begin());
}

}  // namespace potentia::io::detail
